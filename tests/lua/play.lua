-- Stands in as main.lua, and plays the sample game, which the test has renamed sample.lua. Its arguments are the
-- game's, and then a folder for screenshots.
function love.errorhandler(message)
  io.stderr:write(debug.traceback(tostring(message)), "\n")
  os.exit(1)
end

local Scenery = require("scenery")
local art = require("art")
local game = require("sample")
local update = love.update
local FRAME = 1 / 60
local PIXELS_A_TILE = 32

local function position()
  local x, y = game.player:position()
  return { x = x, y = y }
end

local function click(tile)
  local width, height = love.graphics.getDimensions()
  local from = position()
  love.mousepressed(width / 2 + (tile.x + 0.5 - from.x) * PIXELS_A_TILE,
    height / 2 + (tile.y + 0.5 - from.y) * PIXELS_A_TILE)
  return #game.player.path > 0
end

local function walk_the_path()
  for _ = 1, 10000 do
    update(FRAME)
    if #game.player.path == 0 then
      return
    end
  end
  error("the player is stuck")
end

-- luacheck: globals love.keyboard.isScancodeDown
local function hold(key, frames)
  local is_down = love.keyboard.isScancodeDown
  love.keyboard.isScancodeDown = function(scancode) return scancode == key end
  for _ = 1, frames do
    update(FRAME)
  end
  love.keyboard.isScancodeDown = is_down
end

local function screenshot(path)
  love.graphics.captureScreenshot(function(image)
    local file = assert(io.open(path, "wb"))
    file:write(image:encode("png"):getString())
    file:close()
  end)
  coroutine.yield()
end

local function this_world()
  local journey = game.journey
  local world = require("drunkard").world(journey.recipe, { seed = journey.seed, set = { depth = journey.depth } })
  return world:with_edits(journey.edits)
end

-- The pixels of the tiles round the player.
local function view()
  local canvas = love.graphics.newCanvas(20 * art.TILE, 20 * art.TILE)
  canvas:renderTo(function()
    love.graphics.push()
    love.graphics.scale(art.TILE)
    love.graphics.translate(10 - game.tile.x, 10 - game.tile.y)
    for _, patch in pairs(game.place.patches) do
      patch:draw_tiles()
    end
    love.graphics.pop()
  end)
  return canvas:newImageData():getString()
end

-- Digs, and checks that painting the few cells round the hole gave what painting everything does.
local function dig_ahead()
  local before = view()
  local cells = 0
  local set = Scenery.set
  Scenery.set = function(...)
    cells = cells + 1
    set(...)
  end
  love.keypressed("space")
  Scenery.set = set
  assert(cells == 9 * 4, "only nine cells of each layer are repainted")

  local repainted = view()
  for _, patch in pairs(game.place.patches) do
    local map = patch.map
    patch.scenery = Scenery.new(map.width, map.height)
    patch.scenery:show(map.x and art.skin:paint_world(this_world(), map.x, map.y, map.width, map.height)
      or art.skin:paint(map), 0, 0)
  end
  assert(repainted ~= before and repainted == view(), "a repaint is a whole painting's part")
  return game.player:tile_ahead()
end

-- Steps off the stairs that the player has come by, and onto them again.
local function take_the_stairs_again()
  local x, y = game.tile.x, game.tile.y
  hold("none", 20)
  assert(click({ x = x + 1, y = y }) or click({ x = x - 1, y = y }) or click({ x = x, y = y + 1 }))
  walk_the_path()
  assert(click({ x = x, y = y }))
  walk_the_path()
end

local function play_the_keep(folder)
  local patch = game.place.patches[1]
  local level = patch.map
  hold("up", 300)
  local stopped = position()
  assert(stopped.y < level.stairs.up.y, "the key moves the player")
  assert(level:is_walkable(stopped.x, stopped.y) and not level:is_walkable(stopped.x, stopped.y - 0.5), "a wall stops")
  assert(not click(level.stairs.down), "gates bar the way down")
  local hole = dig_ahead()

  local keys = 0
  repeat
    local keys_before = keys
    for _, thing in ipairs(level.things) do
      if thing.kind == "key" and not patch.edits:is_taken(thing) and click(thing) then
        keys = keys + 1
        if keys == 2 then
          hold("none", 150)
          screenshot(folder .. "/keep.png")
        end
        walk_the_path()
      end
    end
  until keys == keys_before
  assert(keys >= 2 and click(level.stairs.down), "keys open the way down")
  walk_the_path()
  assert(game.journey.depth == 2, "the stairs lead to the next level")

  take_the_stairs_again()
  assert(game.journey.depth == 1 and game.tile.x == level.stairs.down.x, "the stairs lead back")
  assert(game.place.patches[1]:kind_at(hole.x, hole.y).name == "floor", "the hole is still there")
  for _, thing in ipairs(game.place.patches[1].things) do
    assert(thing.kind ~= "key", "the keys stay taken")
  end
end

local function play_the_wilds(folder)
  love.keypressed("tab")
  hold("none", 20)
  screenshot(folder .. "/wilds.png")
  local start = position()
  local x, y = math.floor(start.x), math.floor(start.y)
  assert(click({ x = x + 1, y = y }) or click({ x = x - 1, y = y }) or click({ x = x, y = y + 1 })
    or click({ x = x, y = y - 1 }), "the start is not walled in")
  walk_the_path()
  assert(math.floor(position().x) ~= x or math.floor(position().y) ~= y, "a click leads the player")

  local first_key = next(game.place.patches)
  game.player.body:setPosition(start.x + 1000, start.y)
  hold("none", 20)
  assert(next(game.place.patches) and not game.place.patches[first_key], "chunks follow the player")
end

local function put_the_player_at(x, y)
  game.player.body:setPosition(x + 0.5, y + 0.5)
  hold("none", 20)
end

local function play_the_underworld()
  love.keypressed("r")
  local world = this_world()
  -- A wall in a chunk's last row, so that the repaint reaches the chunk below.
  local edge = world:rect(0, -1, 1000, 2)
  local x = 0
  while edge:kind_at(x, 0).name ~= "wall" or not edge:is_walkable(x, 1) do
    x = x + 1
  end
  put_the_player_at(x, 0)
  hold("up", 20)
  local hole = dig_ahead()
  hold("up", 20)
  assert(game.tile.y == hole.y, "the hole can be walked into")
  local with_the_hole = view()

  local stairs = world:nearest("stairs_down", 0, 0)
  put_the_player_at(stairs.x - 1, stairs.y)
  assert(click(stairs))
  walk_the_path()
  assert(game.journey.depth == 2, "the stairs lead down")
  take_the_stairs_again()
  assert(game.journey.depth == 1, "the stairs lead back")
  put_the_player_at(hole.x, hole.y)
  assert(view() == with_the_hole, "the hole is still there")
end

local function visit_every_recipe()
  love.keypressed("tab")
  local recipes = require("drunkard").RECIPES
  local seen = {}
  for _ = 1, #recipes do
    love.keypressed("r")
    assert(not seen[game.journey.recipe], "each recipe comes once")
    seen[game.journey.recipe] = true
    -- So that it is drawn.
    coroutine.yield()
  end
end

local play = coroutine.wrap(function()
  local folder = arg[#arg]
  play_the_keep(folder)
  play_the_wilds(folder)
  play_the_underworld()
  visit_every_recipe()
  print("played")
  love.event.quit()
  coroutine.yield()
end)

function love.update()
  play()
end

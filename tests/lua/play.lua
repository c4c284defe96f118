-- Stands in as main.lua, and plays the sample game, which the test has renamed sample.lua. Its arguments are the
-- game's, and then a folder for screenshots.
function love.errorhandler(message)
  io.stderr:write(debug.traceback(tostring(message)), "\n")
  os.exit(1)
end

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

local function play_the_keep(folder)
  local patch = game.place.patches[1]
  local level = patch.map
  local seed = game.seed
  hold("up", 300)
  local stopped = position()
  assert(stopped.y < level.stairs.up.y, "the key moves the player")
  assert(level:is_walkable(stopped.x, stopped.y) and not level:is_walkable(stopped.x, stopped.y - 0.5), "a wall stops")
  assert(not click(level.stairs.down), "gates bar the way down")

  local keys = 0
  repeat
    local keys_before = keys
    for _, thing in ipairs(level.things) do
      if thing.kind == "key" and not patch:is_gone(thing) and click(thing) then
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
  assert(game.seed == seed + 1, "the stairs lead to the next level")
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

local function visit_every_recipe()
  local recipes = require("drunkard").RECIPES
  local seen = {}
  for _ = 1, #recipes do
    love.keypressed("r")
    assert(not seen[game.recipe], "each recipe comes once")
    seen[game.recipe] = true
    -- So that it is drawn.
    coroutine.yield()
  end
end

local play = coroutine.wrap(function()
  local folder = arg[#arg]
  play_the_keep(folder)
  play_the_wilds(folder)
  visit_every_recipe()
  print("played")
  love.event.quit()
  coroutine.yield()
end)

function love.update()
  play()
end

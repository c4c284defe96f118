-- Walk round a keep, or an endless world. `love . 7` starts from seed 7, and any other word will do as well.
local drunkard = require("drunkard")
local Player = require("player")
local art = require("art")
local places = require("places")

local PIXELS_A_TILE = 2 * art.TILE
-- A slow frame must not carry the player past a step of the path.
local LONGEST_STEP = 1 / 30
local HELP = "Arrows, WASD, click: walk    Space: dig    N: next    R: recipe    Tab: level or world"
local SORTS = {
  level = { recipes = drunkard.RECIPES, first_recipe = "keep", other = "world" },
  world = { recipes = drunkard.WORLDS, first_recipe = "wilds", other = "level" },
}
local UNDIGGABLE = { water = true, lava = true, chasm = true, sewage = true, space = true }
local FLOORS_DOWN = { stairs_down = 1, stairs_up = -1 }

local game = { finds = 0 }

local function enter(depth, from)
  if game.physics then
    game.physics:destroy()
  end
  local journey = game.journey
  local is_climbing = depth < journey.depth
  journey.depth = depth
  game.physics = love.physics.newWorld(0, 0)
  game.place = places[journey.sort](journey, game.physics)
  game.tile = game.place.arrival(from, is_climbing)
  game.player = Player.new(game.physics, game.tile)
  game.place.update(game.player:position())
end

local function set_out(sort, recipe, seed)
  game.journey = { sort = sort, recipe = recipe, seed = seed, depth = 1, floors = {}, edits = drunkard.edits() }
  enter(1)
end

-- The first comes after the last.
local function name_after(name, names)
  for index = 1, #names do
    if names[index] == name then
      return names[index % #names + 1]
    end
  end
end

-- It is nil until the tile's chunk has loaded.
local function kind_at(tile)
  for _, patch in pairs(game.place.patches) do
    local kind = patch:kind_at(tile.x, tile.y)
    if kind then
      return kind
    end
  end
end

local function dig(tile)
  local kind = kind_at(tile)
  if kind and not kind.walkable and not UNDIGGABLE[kind.name] then
    game.place.set_tile(tile.x, tile.y, "floor")
  end
end

-- A gate has its key's id.
local function open_gates(patch)
  for gate in pairs(patch.gates) do
    if patch.edits:is_taken({ kind = "key", id = gate.id }) then
      game.place.set_tile(gate.x, gate.y, "floor")
    end
  end
end

local function step_onto(tile)
  game.tile = tile
  for _, patch in pairs(game.place.patches) do
    if patch:take_at(tile.x, tile.y) then
      game.finds = game.finds + 1
    end
    open_gates(patch)
  end
  local kind = kind_at(tile)
  local floors = kind and FLOORS_DOWN[kind.name]
  if floors and game.journey.depth + floors >= 1 then
    enter(game.journey.depth + floors, tile)
  end
end

-- From tiles to pixels. It moves by whole pixels, or lines would show between the tiles.
local function camera()
  local x, y = game.player:position()
  local width, height = love.graphics.getDimensions()
  local left = math.floor(width / 2 - x * PIXELS_A_TILE)
  local top = math.floor(height / 2 - y * PIXELS_A_TILE)
  return love.math.newTransform(left, top, 0, PIXELS_A_TILE)
end

function love.load(arguments)
  love.physics.setMeter(1)
  love.graphics.setBackgroundColor(0.1, 0.09, 0.13)
  set_out("level", SORTS.level.first_recipe, drunkard.seed_from(arguments[1] or love.math.random(1000000)))
end

function love.update(seconds)
  game.player:steer()
  game.physics:update(math.min(seconds, LONGEST_STEP))
  game.place.update(game.player:position())
  local tile = game.player:tile()
  if tile.x ~= game.tile.x or tile.y ~= game.tile.y then
    step_onto(tile)
  end
end

function love.keypressed(key)
  local journey = game.journey
  local sort = SORTS[journey.sort]
  if key == "space" then
    dig(game.player:tile_ahead())
  elseif key == "n" then
    set_out(journey.sort, journey.recipe, drunkard.seed_from(journey.seed + 1))
  elseif key == "r" then
    set_out(journey.sort, name_after(journey.recipe, sort.recipes), journey.seed)
  elseif key == "tab" then
    set_out(sort.other, SORTS[sort.other].first_recipe, journey.seed)
  elseif key == "escape" then
    love.event.quit()
  end
end

function love.mousepressed(pixel_x, pixel_y)
  local x, y = game.player:position()
  local to_x, to_y = camera():inverseTransformPoint(pixel_x, pixel_y)
  game.player.path = game.place.path({ x = x, y = y }, { x = to_x, y = to_y }) or {}
end

local function draw_status()
  local width = love.graphics.getWidth()
  love.graphics.setColor(0, 0, 0, 0.7)
  love.graphics.rectangle("fill", 0, 0, width, 26)
  love.graphics.setColor(1, 1, 1)
  love.graphics.print(("%s    Seed %.0f    Finds: %d"):format(game.place.title, game.journey.seed, game.finds), 8, 6)
  love.graphics.printf(HELP, 0, 6, width - 8, "right")
end

function love.draw()
  love.graphics.push()
  love.graphics.applyTransform(camera())
  for _, patch in pairs(game.place.patches) do
    patch:draw_tiles()
  end
  -- After all the tiles, since furniture may reach into the next chunk.
  for _, patch in pairs(game.place.patches) do
    patch:draw_things()
  end
  game.player:draw()
  love.graphics.pop()
  draw_status()
end

return game

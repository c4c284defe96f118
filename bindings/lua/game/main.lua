-- Walk round a keep, or an endless world. `love . 7` starts from seed 7.
local Player = require("player")
local art = require("art")
local places = require("places")

local PIXELS_A_TILE = 2 * art.TILE
-- A slow frame must not carry the player past a step of the path.
local LONGEST_STEP = 1 / 30
local HELP = "Arrows, WASD or a click: walk     N: next     R: recipe     Tab: level or wilds"

local game = { finds = 0, recipe = "keep" }

local function enter(make_place, seed)
  if game.physics then
    game.physics:destroy()
  end
  game.make_place = make_place
  game.seed = seed
  game.physics = love.physics.newWorld(0, 0)
  game.place = make_place(seed, game.physics, game.recipe)
  game.player = Player.new(game.physics, game.place.start)
  game.place.update(game.player:position())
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
  enter(places.level, tonumber(arguments[1]) or love.math.random(1000000))
end

function love.update(seconds)
  game.player:steer()
  game.physics:update(math.min(seconds, LONGEST_STEP))
  local x, y = game.player:position()
  for _, patch in pairs(game.place.patches) do
    if patch:visit(x, y) then
      game.finds = game.finds + 1
    end
  end
  if game.place.update(x, y) then
    enter(game.make_place, game.seed + 1)
  end
end

function love.keypressed(key)
  if key == "n" then
    enter(game.make_place, game.seed + 1)
  elseif key == "r" then
    game.recipe = places.recipe_after(game.recipe)
    enter(places.level, game.seed)
  elseif key == "tab" then
    enter(game.make_place == places.level and places.world or places.level, game.seed)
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
  love.graphics.print(("%s     Seed %.0f     Finds: %d"):format(game.place.title, game.seed, game.finds), 8, 6)
  love.graphics.printf(HELP, 0, 6, width - 8, "right")
end

function love.draw()
  love.graphics.push()
  love.graphics.applyTransform(camera())
  for _, patch in pairs(game.place.patches) do
    patch:draw()
  end
  game.player:draw()
  love.graphics.pop()
  draw_status()
end

return game

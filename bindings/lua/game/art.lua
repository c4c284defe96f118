-- Turns maps into sprites from art.png, whose pictures count from 0, row by row. One unit is one tile.
local sprites = require("sprites")

local art = { TILE = 16 }

local FIRST_WALL = 0
local FIRST_LIQUID = 48
local PICTURES = {
  flagstones = 96, soil = 97, door = 98, gate = 99, stairs_up = 100, stairs_down = 101, tree = 102,
  player = 103, key = 104, treasure = 105, monster = 106, other = 107, reeds = 108,
}
local LIQUIDS = { water = true, lava = true, chasm = true, sewage = true }
local PLANTS = { tree = true, reeds = true }
-- These have a texture on the shared sheet, and look better with this game's own pictures.
local OWN_LOOKS = { brick = true, door = true, gate = true, stairs_up = true, stairs_down = true, secret_door = true }
local WHITE = { 1, 1, 1 }
local STONE = { 0.62, 0.62, 0.74 }
local GRASS = { 0.42, 0.6, 0.3 }

local sheet = love.graphics.newImage("art.png")
sheet:setFilter("nearest")

local quads = {}
for y = 0, sheet:getHeight() - 1, art.TILE do
  for x = 0, sheet:getWidth() - 1, art.TILE do
    table.insert(quads, love.graphics.newQuad(x, y, art.TILE, art.TILE, sheet:getDimensions()))
  end
end

local function is_textured(kind)
  return not (OWN_LOOKS[kind.name] or LIQUIDS[kind.name] or PLANTS[kind.name]) and sprites.texture_of(kind.name)
end

local function is_wall(kind)
  return not kind.walkable and not LIQUIDS[kind.name] and not PLANTS[kind.name] and not is_textured(kind)
end

local function is_liquid(kind)
  return LIQUIDS[kind.name]
end

local function autotile(map, is_solid)
  local solid = {}
  for name, kind in pairs(map.tile_kinds) do
    if is_solid(kind) then
      table.insert(solid, name)
    end
  end
  return map:autotile("blob47", { solid = solid })
end

--- All of a map's tiles, to draw in one call.
function art.batch(map)
  local batch = love.graphics.newSpriteBatch(sheet, 2 * map.width * map.height, "static")
  local function add(picture, colour, x, y)
    batch:setColor(colour)
    batch:add(quads[picture + 1], x, y, 0, 1 / art.TILE)
  end
  local walls = autotile(map, is_wall)
  local liquids = autotile(map, is_liquid)
  local floor_colour = map.tile_kinds.floor.colour
  for y = 0, map.height - 1 do
    for x = 0, map.width - 1 do
      local kind = map:kind_at(x, y)
      if walls:get(x, y) then
        add(FIRST_WALL + walls:get(x, y), kind.name == "wall" and STONE or kind.colour, x, y)
      elseif liquids:get(x, y) then
        add(PICTURES.soil, floor_colour, x, y)
        add(FIRST_LIQUID + liquids:get(x, y), kind.colour, x, y)
      elseif PLANTS[kind.name] then
        add(PICTURES.soil, GRASS, x, y)
        add(PICTURES[kind.name], WHITE, x, y)
      elseif kind.name == "floor" or kind.name == "gate" then
        -- A gate is drawn as a thing, until it is opened.
        add(PICTURES.flagstones, floor_colour, x, y)
      elseif PICTURES[kind.name] and not is_textured(kind) then
        add(PICTURES[kind.name], WHITE, x, y)
      else
        add(PICTURES.soil, kind.colour, x, y)
      end
    end
  end
  return batch
end

--- The textures that go over those tiles, to draw in a second call.
function art.textures(map)
  local batch = love.graphics.newSpriteBatch(sprites.sheet, map.width * map.height, "static")
  for y = 0, map.height - 1 do
    for x = 0, map.width - 1 do
      local kind = map:kind_at(x, y)
      if is_textured(kind) then
        batch:add(sprites.texture_of(kind.name), x, y, 0, 1 / art.TILE)
      end
    end
  end
  return batch
end

function art.draw(name, x, y)
  love.graphics.draw(sheet, quads[(PICTURES[name] or PICTURES.other) + 1], x, y, 0, 1 / art.TILE)
end

function art.draw_thing(thing)
  local has_own_picture = PICTURES[thing.kind] and not thing.facing
  if has_own_picture or not sprites.draw(thing) then
    art.draw(thing.kind, thing.x, thing.y)
  end
end

return art

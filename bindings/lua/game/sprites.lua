-- Draws furniture from sheet.png, which every front end shares. One unit is one tile.
local index = require("sheet")

local sprites = {}

local SIDE = index.side
-- For a kind with no sprite, in tiles: the floor that shows round its box, and the band along its front.
local INSET = 1 / 8
local BAND = 3 / 16
local BOX_COLOUR = { 0.24, 0.44, 0.82 }
local BAND_COLOUR = { 0.1, 0.09, 0.13 }

local sheet = love.graphics.newImage("sheet.png")
sheet:setFilter("nearest")

local quad = love.graphics.newQuad(0, 0, SIDE, SIDE, sheet:getDimensions())

-- Each end is half a tile, or a quarter if there would be no middle. So the middle repeats in step with the tiles.
local function stretched(length, room)
  local cap = length > SIDE and SIDE / 2 or SIDE / 4
  local spans = { { from = 0, size = cap, to = 0 }, { from = length - cap, size = cap, to = room - cap } }
  for to = cap, room - cap - 1, length - 2 * cap do
    table.insert(spans, { from = cap, size = math.min(length - 2 * cap, room - cap - to), to = to })
  end
  return spans
end

-- Each copy is in the middle of an equal share of the room.
local function repeated(length, room, zoom)
  local drawn = math.floor(length * zoom + 0.5)
  local copies = math.floor(room / drawn)
  local spans = {}
  for copy = 1, copies do
    spans[copy] = { from = 0, size = length, to = (copy - 0.5) * room / copies - drawn / 2 }
  end
  return spans
end

-- The quarter turns clockwise, and the pixels that the sprite has to fill before it is turned.
local function pose(sprite, thing)
  local turns = index.turns[sprite.view][thing.facing]
  local across, deep = thing.width * SIDE, thing.height * SIDE
  if turns % 2 == 1 then
    return turns, deep, across
  end
  return turns, across, deep
end

-- The largest of its kind's sprites that fits it, or else the smallest.
local function sprite_of(thing)
  local sizes = index.things[thing.kind] or {}
  local chosen = sizes[1]
  for _, sprite in ipairs(sizes) do
    local _, across, deep = pose(sprite, thing)
    if sprite.width <= across and sprite.height <= deep then
      chosen = sprite
    end
  end
  return chosen
end

local function draw_sprite(sprite, thing)
  local turns, across, deep = pose(sprite, thing)
  local zoom, spans = 1, stretched
  if sprite.fit ~= "stretch" then
    zoom = math.min(across / sprite.width, deep / sprite.height, sprite.fit == "grow" and math.huge or 1)
    spans = repeated
  end
  love.graphics.push()
  love.graphics.translate(thing.x + thing.width / 2, thing.y + thing.height / 2)
  love.graphics.rotate(turns * math.pi / 2)
  love.graphics.scale(1 / SIDE)
  for _, row in ipairs(spans(sprite.height, deep, zoom)) do
    for _, column in ipairs(spans(sprite.width, across, zoom)) do
      quad:setViewport(sprite.x + column.from, sprite.y + row.from, column.size, row.size)
      love.graphics.draw(sheet, quad, column.to - across / 2, row.to - deep / 2, 0, zoom)
    end
  end
  love.graphics.pop()
end

local function draw_box(piece)
  local x, y, width, height = piece.x + INSET, piece.y + INSET, piece.width - 2 * INSET, piece.height - 2 * INSET
  local fronts = {
    north = { x, y, width, BAND },
    south = { x, y + height - BAND, width, BAND },
    west = { x, y, BAND, height },
    east = { x + width - BAND, y, BAND, height },
  }
  love.graphics.setColor(BOX_COLOUR)
  love.graphics.rectangle("fill", x, y, width, height)
  love.graphics.setColor(BAND_COLOUR)
  love.graphics.rectangle("fill", unpack(fronts[piece.facing]))
  love.graphics.setColor(1, 1, 1)
end

--- Draws a piece of furniture, sized and turned.
function sprites.draw(thing)
  local sprite = sprite_of(thing)
  if sprite then
    draw_sprite(sprite, thing)
  else
    draw_box(thing)
  end
end

return sprites

-- The skin, and its pictures. One unit is one tile.
local drunkard = require("drunkard")
local sprites = require("sprites")

local art = { skin = drunkard.load_skin("skin.toml") }
art.TILE = art.skin.tile_width
art.sheet = love.graphics.newImage(art.skin:locate(0).image)
art.sheet:setFilter("nearest")

local quads = {}

function art.quad(picture)
  if not quads[picture] then
    local rect = art.skin:locate(picture).rect
    quads[picture] = love.graphics.newQuad(rect.x, rect.y, rect.width, rect.height, art.sheet:getDimensions())
  end
  return quads[picture]
end

function art.draw(kind, x, y)
  local picture = art.skin:thing_picture(kind) or art.skin:thing_picture("other")
  love.graphics.draw(art.sheet, art.quad(picture), x, y, 0, 1 / art.TILE)
end

--- Only furniture has a facing. It has sprites of its own, since a skin's pictures are neither sized nor turned.
function art.draw_thing(thing)
  if thing.facing then
    sprites.draw(thing)
  else
    art.draw(thing.kind, thing.x, thing.y)
  end
end

return art

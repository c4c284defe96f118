-- What has been painted on a map, as a sprite batch for each layer. It draws skins like the default one, which have
-- one sheet, at most one picture in a layer's cell, and no flips, offsets or nudges.
local art = require("art")

local Scenery = {}
Scenery.__index = Scenery

function Scenery.new(width, height)
  return setmetatable({ width = width, height = height, layers = {} }, Scenery)
end

-- A cell gets a sprite when it first has a picture. A batch cannot remove one, so it is shrunk to nothing instead.
function Scenery:set(layer, x, y, picture)
  local cell = y * self.width + x
  local sprite = layer.sprites[cell]
  if sprite then
    layer.batch:set(sprite, art.quad(picture or 0), x, y, 0, picture and 1 / art.TILE or 0)
  elseif picture then
    layer.sprites[cell] = layer.batch:add(art.quad(picture), x, y, 0, 1 / art.TILE)
  end
end

--- Replaces the cells that a painting covers. Its cell (0, 0) goes at (left, top), and may be off this map.
function Scenery:show(painting, left, top)
  for place, painted in ipairs(painting) do
    self.layers[place] = self.layers[place] or { batch = love.graphics.newSpriteBatch(art.sheet), sprites = {} }
    local cells = painted.cells
    local first_x = left + cells.x
    local first_y = top + cells.y
    for y = math.max(first_y, 0), math.min(first_y + cells.height, self.height) - 1 do
      for x = math.max(first_x, 0), math.min(first_x + cells.width, self.width) - 1 do
        self:set(self.layers[place], x, y, painted.pictures:get(x - first_x, y - first_y))
      end
    end
  end
end

function Scenery:draw(x, y)
  for _, layer in ipairs(self.layers) do
    love.graphics.draw(layer.batch, x, y)
  end
end

function Scenery:release()
  for _, layer in ipairs(self.layers) do
    layer.batch:release()
  end
end

return Scenery

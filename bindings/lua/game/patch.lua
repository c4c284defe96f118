-- A level or a chunk in play: its scenery, its walls, and the things that are left on it.
local Scenery = require("scenery")
local art = require("art")

local Patch = {}
Patch.__index = Patch

local function add_block(body, x, y, width, height)
  love.physics.newFixture(body, love.physics.newRectangleShape(x + width / 2, y + height / 2, width, height))
end

--- `edits` says which things the player has had, and outlasts a chunk.
function Patch.new(map, painting, physics, edits)
  local patch = setmetatable({ map = map, x = map.x or 0, y = map.y or 0, physics = physics, edits = edits }, Patch)
  patch.scenery = Scenery.new(map.width, map.height)
  patch.scenery:show(painting, 0, 0)
  patch:sort_things()
  patch:build_walls()
  return patch
end

--- The kind of tile at a position in the world, or nil if that is not on this patch.
function Patch:kind_at(x, y)
  return self.map:kind_at(x - self.x, y - self.y)
end

-- A gate is drawn as a tile, and is closed for as long as that tile is there.
function Patch:sort_things()
  self.things = {}
  self.gates = {}
  for _, thing in ipairs(self.map.things) do
    if thing.kind == "gate" then
      self.gates[thing] = self:kind_at(thing.x, thing.y).name == "gate" or nil
    elseif not self.edits:is_taken(thing) then
      table.insert(self.things, thing)
    end
  end
end

function Patch:build_walls()
  if self.body then
    self.body:destroy()
  end
  self.body = love.physics.newBody(self.physics, self.x, self.y)
  for _, rect in ipairs(self.map:wall_rects()) do
    add_block(self.body, rect.x, rect.y, rect.width, rect.height)
  end
  for gate in pairs(self.gates) do
    add_block(self.body, gate.x - self.x, gate.y - self.y, 1, 1)
  end
end

--- Changes the tile at a position in the world, if that is on this patch. The caller repaints.
function Patch:set_tile(x, y, tile)
  if self:kind_at(x, y) then
    self.map:set(x - self.x, y - self.y, tile)
    self:sort_things()
    self:build_walls()
  end
end

--- Takes what is on a tile, unless it is furniture, which has a facing. Returns what it took.
function Patch:take_at(x, y)
  for _, thing in ipairs(self.things) do
    if thing.x == x and thing.y == y and not thing.facing then
      self.edits:take(thing)
      self:sort_things()
      return thing
    end
  end
end

function Patch:draw_tiles()
  self.scenery:draw(self.x, self.y)
end

function Patch:draw_things()
  for _, thing in ipairs(self.things) do
    art.draw_thing(thing)
  end
end

function Patch:destroy()
  self.body:destroy()
  self.scenery:release()
end

return Patch

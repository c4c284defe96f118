-- A level or a chunk in play: its sprites, its walls, and the things that are left on it.
local art = require("art")

local Patch = {}
Patch.__index = Patch

local function add_block(body, x, y, width, height)
  return love.physics.newFixture(body, love.physics.newRectangleShape(x + width / 2, y + height / 2, width, height))
end

local function name_of(thing)
  return ("%s %.0f"):format(thing.kind, thing.id)
end

--- `taken` is the set of things that the player has had, which outlasts a chunk.
function Patch.new(map, physics, taken)
  local patch = setmetatable({ map = map, x = map.x or 0, y = map.y or 0, taken = taken, gates = {} }, Patch)
  patch.batch = art.batch(map)
  patch.textures = art.textures(map)
  patch.body = love.physics.newBody(physics, patch.x, patch.y)
  for _, rect in ipairs(map:wall_rects()) do
    add_block(patch.body, rect.x, rect.y, rect.width, rect.height)
  end
  for _, thing in ipairs(map.things) do
    if thing.kind == "gate" then
      patch.gates[thing] = add_block(patch.body, thing.x - patch.x, thing.y - patch.y, 1, 1)
    end
  end
  return patch
end

-- A gate has its key's id.
function Patch:is_gone(thing)
  return self.taken[name_of(thing.kind == "gate" and { kind = "key", id = thing.id } or thing)]
end

--- Takes what is on the player's tile, and opens the gates whose keys have been found. Returns what it took.
function Patch:visit(x, y)
  local found
  for _, thing in ipairs(self.map.things) do
    if thing.x == math.floor(x) and thing.y == math.floor(y) and thing.kind ~= "gate" and not self:is_gone(thing) then
      self.taken[name_of(thing)] = true
      found = thing
    end
  end
  for gate, fixture in pairs(self.gates) do
    if self:is_gone(gate) then
      fixture:destroy()
      self.gates[gate] = nil
      self.map:set(gate.x - self.x, gate.y - self.y, "floor")
    end
  end
  return found
end

function Patch:draw()
  love.graphics.draw(self.batch, self.x, self.y)
  love.graphics.draw(self.textures, self.x, self.y)
  for _, thing in ipairs(self.map.things) do
    if not self:is_gone(thing) then
      art.draw_thing(thing)
    end
  end
end

function Patch:destroy()
  self.body:destroy()
  self.batch:release()
  self.textures:release()
end

return Patch

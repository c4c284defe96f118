-- A round body that walks by the keys, or along a path.
local art = require("art")

local Player = {}
Player.__index = Player

local RADIUS = 0.35
local TILES_A_SECOND = 7
local NEAR_ENOUGH = 0.25

function Player.new(physics, tile)
  local body = love.physics.newBody(physics, tile.x + 0.5, tile.y + 0.5, "dynamic")
  body:setFixedRotation(true)
  love.physics.newFixture(body, love.physics.newCircleShape(RADIUS)):setFriction(0)
  return setmetatable({ body = body, path = {}, facing = { x = 0, y = 1 } }, Player)
end

function Player:position()
  return self.body:getPosition()
end

function Player:tile()
  local x, y = self:position()
  return { x = math.floor(x), y = math.floor(y) }
end

function Player:tile_ahead()
  local tile = self:tile()
  return { x = tile.x + self.facing.x, y = tile.y + self.facing.y }
end

local function held(...)
  return love.keyboard.isScancodeDown(...) and 1 or 0
end

function Player:heading()
  local dx = held("right", "d") - held("left", "a")
  local dy = held("down", "s") - held("up", "w")
  if dx ~= 0 or dy ~= 0 then
    self.path = {}
    self.facing = dx ~= 0 and { x = dx, y = 0 } or { x = 0, y = dy }
  end
  local x, y = self:position()
  while self.path[1] do
    local to_x = self.path[1].x + 0.5 - x
    local to_y = self.path[1].y + 0.5 - y
    if to_x ^ 2 + to_y ^ 2 > NEAR_ENOUGH ^ 2 then
      return to_x, to_y
    end
    table.remove(self.path, 1)
  end
  return dx, dy
end

function Player:steer()
  local dx, dy = self:heading()
  local length = math.sqrt(dx ^ 2 + dy ^ 2)
  local scale = length > 0 and TILES_A_SECOND / length or 0
  self.body:setLinearVelocity(dx * scale, dy * scale)
end

function Player:draw()
  for _, step in ipairs(self.path) do
    love.graphics.circle("fill", step.x + 0.5, step.y + 0.5, 0.08, 8)
  end
  local x, y = self:position()
  art.draw("hero", x - 0.5, y - 0.6)
end

return Player

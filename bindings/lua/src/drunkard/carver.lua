-- The classic API: a map, and the walker that carves it. Most of its methods are generated, in classic.lua.
local folder = (...):match("^.*%.")
local C = require(folder .. "library")
local Map = require(folder .. "map")
local Plans = require(folder .. "plans")
local calls = require(folder .. "calls")
local check = require(folder .. "check")
local class = require(folder .. "class")
local classic = require(folder .. "classic")
local fail = require(folder .. "fail")

local Carver = class("carver", Map)

for name, method in pairs(classic) do
  Carver[name] = method
end

function Carver.new(width, height, seed)
  local carver = Map.new(Carver, width, height)
  if seed ~= nil then
    carver:seed(seed)
  end
  return carver
end

function Carver:set_open_threshold(threshold)
  classic.set_open_threshold(self, threshold)
  self._threshold = threshold
end

--- The x and y of a random opened tile, or 0, 0 if there is none.
function Carver:random_opened()
  check.object(self, "carver")
  local tile = calls.array("unsigned", 2)
  C.drunkard_random_opened(self:_handle(), tile, tile + 1)
  return tile[0], tile[1]
end

--- Makes the opened tiles exactly the walkable ones, after `set` has changed some.
function Carver:adopt_tiles()
  check.object(self, "carver")
  calls.succeed(C.drunkard_adopt_tiles(self:_handle()))
end

function Carver:carve_plans(plans)
  check.object(self, "carver")
  if not check.is(plans, "plans") then
    check.refuse(plans, "plans", "what drunkard.plans returns")
  end
  Plans._carve(plans, self)
end

function Carver:release()
  if Plans._is_carving(self) then
    fail("a pattern cannot release the carver that is running it")
  end
  Map.release(self)
end

return Carver

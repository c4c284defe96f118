-- The classic plans: weighted patterns, and when to stop carving with them.
local ffi = require("ffi")
local folder = (...):match("^.*%.")
local C = require(folder .. "library")
local calls = require(folder .. "calls")
local check = require(folder .. "check")
local class = require(folder .. "class")
local fail = require(folder .. "fail")
local owner = require(folder .. "owner")

local Plans = class("plans")

local FIELD_CHECKS = {
  min_percent_open = check.number,
  max_iterations = check.unsigned,
  first_open_tile = check.unsigned,
  default_floor_tile = check.unsigned,
}
local PATTERN_BYTES = 64
-- A stack that overflowed on the way into a callback would throw through the library.
local DEEPEST = 16

local NativePlans = ffi.typeof("struct drunkard_plans")
local PatternFunction = ffi.typeof("drunkard_pattern_func *")

local function copy_fields(plans, native)
  for name, check_field in pairs(FIELD_CHECKS) do
    native[name] = check_field(plans[name], name)
  end
end

function Plans.new(options)
  options = check.options(options, FIELD_CHECKS)
  local defaults = C.drunkard_make_plans()
  local plans = setmetatable({ _patterns = {} }, Plans)
  for name, check_field in pairs(FIELD_CHECKS) do
    plans[name] = options[name] == nil and defaults[name] or check_field(options[name], name)
  end
  return plans
end

-- The library makes a pattern only as part of a plan, so each of its own is kept in a plan of one.
local function add_built_in(plans, add, weight, floor_tile, ...)
  local pattern = { weight = check.unsigned(weight, "weight") }
  check.unsigned(floor_tile, "floor_tile")
  owner.adopt(pattern, NativePlans(C.drunkard_make_plans()), C.drunkard_unmake_plans, PATTERN_BYTES)
  if not add(owner.pointer(pattern, "plan"), weight, floor_tile, ...) then
    calls.succeed(C.DRUNKARD_ERROR_OUT_OF_MEMORY)
  end
  table.insert(plans._patterns, pattern)
  return plans
end

function Plans:add_cave(weight, floor_tile, wavey)
  check.object(self, "plans")
  if check.number(wavey, "wavey") < 0 or wavey ~= wavey then
    check.refuse(wavey, "wavey", "0 or more")
  end
  return add_built_in(self, C.drunkard_plans_add_cave, weight, floor_tile, wavey)
end

function Plans:add_room_and_corridor(weight, floor_tile, minsize, maxsize)
  check.object(self, "plans")
  check.unsigned(minsize, "minsize")
  check.unsigned(maxsize, "maxsize")
  return add_built_in(self, C.drunkard_plans_add_room_and_corridor, weight, floor_tile, minsize, maxsize)
end

--- Adds a function of the carver. It may change the plans' fields; an error in it ends the carving.
function Plans:add_pattern(weight, carve)
  check.object(self, "plans")
  local pattern = { weight = check.unsigned(weight, "weight"), carve = check.callback(carve, "the pattern") }
  table.insert(self._patterns, pattern)
  return self
end

-- The carvings in progress, innermost last, since a pattern may carve with other plans. This also keeps what C is
-- using from the collector.
local carvings = {}

local function run_pattern(carving, place)
  carving.plans._patterns[place].carve(carving.carver)
  copy_fields(carving.plans, carving.native)
end

-- No error may pass through the library, so one stops the plan and is raised afterwards.
local function on_pattern(_, place)
  local carving = carvings[#carvings]
  local succeeded, problem = pcall(run_pattern, carving, tonumber(ffi.cast("size_t", place)))
  if not succeeded then
    carving.has_failed = true
    carving.problem = problem
    carving.native.max_iterations = 0
  end
end

-- One serves every pattern, since LuaJIT has few callbacks and never collects them. It is made on first use, since
-- some platforms have none.
local callback

local function link_nodes(patterns, native)
  local nodes = calls.array("struct drunkard_pattern", #patterns)
  for place, pattern in ipairs(patterns) do
    local node = nodes + (place - 1)
    if pattern.carve then
      callback = callback or ffi.cast(PatternFunction, on_pattern)
      node.pattern_func = callback
      node.args = ffi.cast("void *", place)
    else
      node[0] = owner.pointer(pattern, "plan").patterns[0]
    end
    node.weight = pattern.weight
    node.prev = native.patterns
    native.patterns = node
  end
  return nodes
end

local function carve_natively(handle, native)
  C.drunkard_carve_plans(handle, native)
end
-- LuaJIT aborts if a C call from compiled code calls back.
jit.off(carve_natively)

function Plans._carve(plans, carver)
  local handle = carver:_handle()
  local native = NativePlans(C.drunkard_make_plans())
  copy_fields(plans, native)
  local carving = { plans = plans, carver = carver, native = native, nodes = link_nodes(plans._patterns, native) }
  if #carvings >= DEEPEST then
    fail("patterns may carve with plans at most %d deep", DEEPEST)
  end
  if #plans._patterns > 0 then
    carver:set_open_threshold(native.first_open_tile)
  end
  table.insert(carvings, carving)
  local finished, problem = pcall(carve_natively, handle, native)
  table.remove(carvings)
  if not finished then
    error(problem, 0)
  elseif carving.has_failed then
    error(carving.problem, 0)
  end
end

function Plans._is_carving(carver)
  for _, carving in ipairs(carvings) do
    if carving.carver == carver then
      return true
    end
  end
  return false
end

return Plans

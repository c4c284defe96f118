-- Says which of a world's chunks to load and to drop.
local folder = (...):match("^.*%.")
local C = require(folder .. "library")
local calls = require(folder .. "calls")
local check = require(folder .. "check")
local class = require(folder .. "class")
local owner = require(folder .. "owner")
local values = require(folder .. "values")

local Tracker = class("tracker")

local VIEW_NUMBERS = { "angle", "distance", "around" }
local OPTIONS = { facing = true, angle = true, distance = true, around = true, budget = true }
local DEFAULT_BUDGET = 4
-- More than the widest view has.
local LARGEST_BUDGET = 2 ^ 20
local TRACKER_BYTES = 4000

function Tracker.new(chunk_size)
  local made = calls.array("struct drunkard_tracker *", 1)
  calls.succeed(C.drunkard_tracker_create(check.unsigned(chunk_size, "chunk_size"), made))
  local tracker = setmetatable({}, Tracker)
  owner.adopt(tracker, made[0], C.drunkard_tracker_destroy, TRACKER_BYTES)
  return tracker
end

local function native_view(x, y, options)
  local view = calls.options("view")
  view.position.x = check.number(x, "x")
  view.position.y = check.number(y, "y")
  if options.facing ~= nil then
    view.facing.x, view.facing.y = check.point(options.facing, "facing")
  end
  for _, name in ipairs(VIEW_NUMBERS) do
    if options[name] ~= nil then
      view[name] = check.number(options[name], name)
    end
  end
  return view
end

-- A string, since the library's 64-bit key would not work as a table's.
function Tracker.chunk_key(chunk_x, chunk_y)
  return ("%d,%d"):format(check.int(chunk_x, "chunk_x"), check.int(chunk_y, "chunk_y"))
end

local function chunk_value(native)
  local chunk = values.point(native)
  chunk.key = Tracker.chunk_key(chunk.x, chunk.y)
  return chunk
end

--- The chunks to load, nearest first, and those to drop, for a viewer at (x, y). Each list has at most `budget`.
function Tracker:update(x, y, options)
  check.object(self, "tracker")
  options = check.options(options, OPTIONS)
  local view = native_view(x, y, options)
  local budget = check.whole(options.budget or DEFAULT_BUDGET, "budget", 0, LARGEST_BUDGET)
  local to_load = calls.array("struct drunkard_chunk", budget)
  local to_drop = calls.array("struct drunkard_chunk", budget)
  local counts = calls.array("size_t", 2)
  local tracker = owner.pointer(self, "tracker")
  calls.succeed(C.drunkard_tracker_update(tracker, view, to_load, budget, counts, to_drop, budget, counts + 1))
  return calls.convert(to_load, 0, tonumber(counts[0]), chunk_value),
    calls.convert(to_drop, 0, tonumber(counts[1]), chunk_value)
end

function Tracker:release()
  check.object(self, "tracker")
  owner.release(self)
end

return Tracker

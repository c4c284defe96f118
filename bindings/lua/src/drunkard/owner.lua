-- Ties a native object's life to a Lua object's.
local ffi = require("ffi")
local folder = (...):match("^.*%.")
local fail = require(folder .. "fail")

local owner = {}

-- The collector sees a native object as one pointer, and would let gigabytes of them pile up. So it is made to do
-- the work that allocating as much in Lua would have caused, in steps that are worth the call.
local STEP_BYTES = 256 * 1024
local unseen_bytes = 0

local function count_unseen(bytes)
  unseen_bytes = unseen_bytes + bytes
  -- A step would restart a collector that the game has stopped.
  if unseen_bytes >= STEP_BYTES and collectgarbage("isrunning") then
    local kilobytes = math.min(unseen_bytes / 1024, 2 ^ 20)
    unseen_bytes = 0
    collectgarbage("step", kilobytes)
  end
end

--- Has `destroy(pointer)` called once `object` is released or collected. `bytes` is roughly what that frees.
-- `borrowed` is anything of Lua's that the native object points to.
function owner.adopt(object, pointer, destroy, bytes, borrowed)
  -- The finaliser must not refer to the object, or neither would ever be collected. It leaves word here instead,
  -- since one of the game's own finalisers may run later and still use the object.
  local life = { borrowed = borrowed }
  function life.finish(dying)
    life.is_over = true
    life.borrowed = nil
    destroy(dying)
  end
  object._life = life
  -- The finaliser is on the very value that calls are given, so it cannot run between `owner.pointer` and the call.
  object._pointer = ffi.gc(pointer, life.finish)
  count_unseen(bytes)
end

function owner.pointer(object, name)
  if object._life.is_over then
    fail("this %s has been released", name)
  end
  return object._pointer
end

function owner.release(object)
  local life = object._life
  if not life then
    object._life = { is_over = true }
  elseif not life.is_over then
    life.finish(ffi.gc(object._pointer, nil))
  end
end

return owner

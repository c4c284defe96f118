-- The tiles that a player has changed and the things that they have taken, on every floor of a world.
local ffi = require("ffi")
local folder = (...):match("^.*%.")
local C = require(folder .. "library")
local calls = require(folder .. "calls")
local check = require(folder .. "check")
local class = require(folder .. "class")
local owner = require(folder .. "owner")

local Edits = class("edits")

-- Roughly what they hold, beyond their text.
local EDITS_BYTES = 1000

--- Starts with none, or with those of a text that `save` gave.
function Edits.new(saved)
  local made = calls.array("struct drunkard_edits *", 1)
  if saved == nil then
    calls.succeed(C.drunkard_edits_create(made))
  else
    calls.succeed(C.drunkard_edits_load(check.string(saved, "saved edits"), #saved, made))
  end
  local edits = setmetatable({}, Edits)
  owner.adopt(edits, made[0], C.drunkard_edits_destroy, EDITS_BYTES + #(saved or ""))
  return edits
end

function Edits:_native()
  return owner.pointer(self, "record of edits")
end

--- Changes a tile of that world's floor, to the tile of this name or value.
function Edits:set_tile(world, x, y, tile)
  check.object(self, "edits")
  local recipe = check.instance(world, "the world", "world")._recipe
  local value = type(tile) == "string" and check.choice(tile, "a tile", recipe._legend.by_name).value
    or check.unsigned(tile, "a tile")
  calls.succeed(C.drunkard_edits_set_tile(self:_native(), recipe:_native(),
    check.world_coordinate(x, "x"), check.world_coordinate(y, "y"), value))
end

local function kind_and_id(thing)
  check.table(thing, "a thing")
  return check.c_string(thing.kind, "a thing's kind"), check.whole(thing.id, "a thing's id", 0, 2 ^ 53 - 1)
end

--- Takes a thing out of the world.
function Edits:take(thing)
  check.object(self, "edits")
  calls.succeed(C.drunkard_edits_take(self:_native(), kind_and_id(thing)))
end

function Edits:is_taken(thing)
  check.object(self, "edits")
  return (C.drunkard_edits_is_taken(self:_native(), kind_and_id(thing)))
end

--- Text for a save file, which every language and every later release can load.
function Edits:save()
  check.object(self, "edits")
  local text, length, status = calls.fill("char", EDITS_BYTES, function(bytes, room, count)
    return C.drunkard_edits_save(self:_native(), bytes, room, count)
  end)
  calls.succeed(status)
  return ffi.string(text, length)
end

function Edits:release()
  check.object(self, "edits")
  owner.release(self)
end

return Edits

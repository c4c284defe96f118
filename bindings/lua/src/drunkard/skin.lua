-- Says which of a game's pictures draw which tiles. One skin serves any recipe.
local ffi = require("ffi")
local folder = (...):match("^.*%.")
local C = require(folder .. "library")
local calls = require(folder .. "calls")
local check = require(folder .. "check")
local class = require(folder .. "class")
local owner = require(folder .. "owner")
local paint = require(folder .. "paint")
local values = require(folder .. "values")

local Skin = class("skin")

local WORLD_OPTIONS = { seed = true }
-- Roughly what a skin holds.
local BYTES_PER_CHARACTER = 4

local Facts = ffi.typeof("struct drunkard_skin_facts")
local PictureSource = ffi.typeof("struct drunkard_picture_source")

--- `name` is optional, and starts each of its errors.
function Skin.parse(text, name)
  check.string(text, "a skin's text")
  local source = name and check.string(name, "a skin's name")
  local made = calls.array("struct drunkard_skin *", 1)
  calls.succeed_in_recipe(C.drunkard_skin_parse(text, #text, made, calls.mistake), source)
  local skin = setmetatable({}, Skin)
  owner.adopt(skin, made[0], C.drunkard_skin_destroy, BYTES_PER_CHARACTER * #text)

  local facts = Facts()
  calls.succeed(C.drunkard_skin_get_facts(skin:_native(), facts))
  skin.tile_width = facts.tile_width
  skin.tile_height = facts.tile_height
  skin.margin = facts.margin
  skin.isometric = facts.isometric
  return skin
end

function Skin:_native()
  return owner.pointer(self, "skin")
end

--- The image of a picture's sheet, and its rectangle there.
function Skin:locate(picture)
  check.object(self, "skin")
  local source = PictureSource()
  calls.succeed(C.drunkard_skin_locate(self:_native(), check.unsigned(picture, "a picture"), source))
  local found = { image = ffi.string(source.image), rect = values.rect(source.rect) }
  -- The image's name belongs to the skin, which must not be collected until it has been read.
  self:_native()
  return found
end

--- The picture for a kind of thing, or nil.
function Skin:thing_picture(kind)
  check.object(self, "skin")
  local picture = calls.array("unsigned", 1)
  local status = C.drunkard_skin_thing_picture(self:_native(), check.c_string(kind, "a thing's kind"), picture)
  if status == C.DRUNKARD_ERROR_NO_PICTURE then
    return nil
  end
  calls.succeed(status)
  return picture[0]
end

--- The layers for a map's tiles as they are now, from the bottom up.
function Skin:paint(map, options)
  check.object(self, "skin")
  return (paint(self, check.instance(map, "the map", "map"), options))
end

--- The layers for a rectangle of a world, whose cells count from its top left tile. They have no seams.
function Skin:paint_world(world, x, y, width, height, options)
  check.object(self, "skin")
  check.instance(world, "the world", "world")
  local seed = check.options(options, WORLD_OPTIONS).seed
  local origin = { x = check.world_coordinate(x, "x"), y = check.world_coordinate(y, "y") }
  local margin = self.margin
  local tiles = world:rect(origin.x - margin, origin.y - margin,
    check.unsigned(width, "width") + 2 * margin, check.unsigned(height, "height") + 2 * margin)
  return (paint(self, tiles, { origin = origin, beyond = "margin", seed = seed }))
end

function Skin:release()
  check.object(self, "skin")
  owner.release(self)
end

return Skin

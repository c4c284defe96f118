-- Reads a recipe's or a skin's file: one of the LÖVE game's, wherever that is packed, or else one on disk.
local folder = (...):match("^.*%.")
local check = require(folder .. "check")
local fail = require(folder .. "fail")

-- One more than either may have, so that the library refuses a longer file without all of it being read.
local MOST_BYTES = 2 ^ 20 + 1

local function read_from_disk(path)
  local file, problem = io.open(path, "rb")
  if not file then
    fail("cannot read %s", problem)
  end
  local text, read_problem = file:read(MOST_BYTES)
  file:close()
  -- An empty file gives neither.
  return text or (not read_problem and ""), read_problem
end

return function(path)
  check.c_string(path, "the path")
  local text, problem
  if love and love.filesystem and love.filesystem.getInfo(path) then
    text, problem = love.filesystem.read(path)
  else
    text, problem = read_from_disk(path)
  end
  return text or fail("cannot read %s: %s", path, problem)
end

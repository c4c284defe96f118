-- Makes a seed from any text or whole number, the same in every language.
local ffi = require("ffi")
local folder = (...):match("^.*%.")
local C = require(folder .. "library")
local calls = require(folder .. "calls")
local check = require(folder .. "check")

local function spelled(value)
  if type(value) == "string" then
    return value
  elseif type(value) == "number" and value % 1 == 0 then
    -- Zero may have a sign, which other languages leave out.
    return value == 0 and "0" or ("%.0f"):format(value)
  elseif type(value) == "cdata" and (ffi.istype("int64_t", value) or ffi.istype("uint64_t", value)) then
    return (tostring(value):gsub("U?LL$", ""))
  end
  check.refuse(value, "a seed's source", "a string or a whole number")
end

return function(value)
  local text = spelled(value)
  local seed = calls.array("uint64_t", 1)
  calls.succeed(C.drunkard_seed_from(text, #text, seed))
  return tonumber(seed[0])
end

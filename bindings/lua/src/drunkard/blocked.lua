-- The tiles that furniture blocks, as a set of their places in a map's data. A map that has none has no set.
local folder = (...):match("^.*%.")
local calls = require(folder .. "calls")

local blocked = {}

-- Every run needs this, and a new one each time would slow the quickest recipes.
local count = calls.array("size_t", 1)

--- `list` is the library's call that lists them for `source`.
function blocked.read(list, source)
  calls.succeed(list(source, nil, 0, count))
  local length = tonumber(count[0])
  if length == 0 then
    return nil
  end
  local places = calls.array("unsigned", length)
  calls.succeed(list(source, places, length, nil))
  local set = {}
  for index = 0, length - 1 do
    set[places[index]] = true
  end
  return set
end

--- Those of a map that is one tile larger on every side, as places in the map inside it.
function blocked.inside_margin(outer)
  local width = outer._width
  local set
  for place in pairs(outer._blocked or {}) do
    local x = place % width
    local y = math.floor(place / width)
    if x > 0 and y > 0 and x < width - 1 and y < outer._height - 1 then
      set = set or {}
      set[(y - 1) * (width - 2) + x - 1] = true
    end
  end
  return set
end

return blocked

-- Checks arguments before the FFI sees them, since it would wrap or truncate a bad number in silence.
local folder = (...):match("^.*%.")
local fail = require(folder .. "fail")

local check = {}

local function describe(value)
  if type(value) == "string" then
    return ("%q"):format(value)
  elseif type(value) == "number" then
    return ("%.16g"):format(value)
  elseif value == nil or type(value) == "boolean" then
    return tostring(value)
  end
  return type(value) == "table" and "this table" or "a " .. type(value)
end

function check.refuse(value, name, expected)
  fail("%s must be %s, not %s", name, expected, describe(value))
end

local function of_type(expected)
  return function(value, name)
    if type(value) ~= expected then
      check.refuse(value, name, "a " .. expected)
    end
    return value
  end
end

check.boolean = of_type("boolean")
check.callback = of_type("function")
check.number = of_type("number")
check.string = of_type("string")
check.table = of_type("table")

function check.list(value, name)
  if type(value) ~= "table" or (#value == 0 and next(value) ~= nil) then
    check.refuse(value, name, "a list")
  end
  return value
end

function check.whole(value, name, least, most)
  if type(value) ~= "number" or not (value >= least and value <= most) or value % 1 ~= 0 then
    check.refuse(value, name, ("a whole number from %.0f to %.0f"):format(least, most))
  end
  return value
end

function check.int(value, name)
  return check.whole(value, name, -2 ^ 31, 2 ^ 31 - 1)
end

function check.unsigned(value, name)
  return check.whole(value, name, 0, 2 ^ 32 - 1)
end

function check.seed(value)
  return check.whole(value, "seed", 0, 2 ^ 53 - 1)
end

local WORLD_LIMIT = 2 ^ 34

--- Of the tile of a world that holds a position.
function check.world_coordinate(value, name)
  return check.whole(math.floor(check.number(value, name)), name, -WORLD_LIMIT, WORLD_LIMIT - 1)
end

--- A string that C reads up to its first NUL.
function check.c_string(value, name)
  if check.string(value, name):find("\0", 1, true) then
    fail("%s must not hold a NUL", name)
  end
  return value
end

--- The coordinates of { x = 1, y = 2 } or { 1, 2 }.
function check.point(value, name)
  local x = check.table(value, name).x or value[1]
  local y = value.y or value[2]
  if type(x) ~= "number" or type(y) ~= "number" then
    fail("%s must be a point, such as { x = 1, y = 2 } or { 1, 2 }", name)
  end
  return x, y
end

function check.sorted_keys(map)
  local keys = {}
  for key in pairs(map) do
    keys[#keys + 1] = key
  end
  table.sort(keys, function(one, other) return tostring(one) < tostring(other) end)
  return keys
end

--- What `choices` has under the name `value`.
function check.choice(value, name, choices)
  return choices[value] or check.refuse(value, name, "one of " .. table.concat(check.sorted_keys(choices), ", "))
end

local NO_OPTIONS = {}

--- A table of options, or nil for none. `known` is the set of their names, so that a misspelt one is not ignored.
function check.options(options, known)
  if options == nil then
    return NO_OPTIONS
  end
  for key in pairs(check.table(options, "options")) do
    if not known[key] then
      fail("there is no option %s; there are %s", describe(key), table.concat(check.sorted_keys(known), ", "))
    end
  end
  return options
end

--- Whether the value's class is, or extends, the one of that name.
function check.is(value, class_name)
  local class = type(value) == "table" and getmetatable(value)
  return type(class) == "table" and class.drunkard_classes ~= nil and class.drunkard_classes[class_name] == true
end

function check.instance(value, name, class_name)
  if not check.is(value, class_name) then
    check.refuse(value, name, ("one of drunkard's %s objects"):format(class_name))
  end
  return value
end

--- A method's `self`.
function check.object(value, class_name)
  if not check.is(value, class_name) then
    fail("this is a method of a %s: call it with a colon, as in %s:method()", class_name, class_name)
  end
end

return check

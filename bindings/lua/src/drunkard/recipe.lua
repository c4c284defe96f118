-- The design of a level or a world.
local ffi = require("ffi")
local folder = (...):match("^.*%.")
local C = require(folder .. "library")
local calls = require(folder .. "calls")
local check = require(folder .. "check")
local class = require(folder .. "class")
local owner = require(folder .. "owner")
local settings = require(folder .. "settings")
local values = require(folder .. "values")

local Recipe = class("recipe")

-- Roughly what a checked recipe holds.
local RECIPE_BYTES = 32000

-- Reads what a setting can change. Levels keep the tables that they were made with.
local function describe(recipe)
  recipe.is_world = C.drunkard_recipe_is_world(recipe:_native())
  if not recipe.is_world then
    local size = calls.array("unsigned", 2)
    calls.succeed(C.drunkard_recipe_size(recipe:_native(), size, size + 1))
    recipe.width = size[0]
    recipe.height = size[1]
  end
  local kinds = calls.list("struct drunkard_tile_kind", 32, values.tile_kind, function(items, length, count)
    return C.drunkard_recipe_tiles(recipe:_native(), items, length, count)
  end)
  recipe._legend = values.legend(kinds)
  recipe.tile_kinds = recipe._legend.by_name
end

-- `make` is given the place for the new recipe's pointer, and returns a status.
local function new(name, make)
  local made = calls.array("struct drunkard_recipe *", 1)
  calls.succeed_in_recipe(make(made), name)
  local recipe = setmetatable({ name = name }, Recipe)
  owner.adopt(recipe, made[0], C.drunkard_recipe_destroy, RECIPE_BYTES)
  recipe.text = ffi.string(C.drunkard_recipe_text(recipe:_native()))
  describe(recipe)
  return recipe
end

--- `name` is optional, and starts each of its errors.
function Recipe.parse(text, name)
  check.string(text, "a recipe's text")
  return new(name and check.string(name, "a recipe's name"), function(made)
    return C.drunkard_recipe_parse(text, #text, made, calls.mistake)
  end)
end

function Recipe.built_in(name)
  check.c_string(name, "a built-in recipe's name")
  local recipe = new(nil, function(made) return C.drunkard_recipe_built_in(name, made, calls.mistake) end)
  recipe.name = name
  return recipe
end

-- Reading a recipe can take as long as running it. The game never sees these, so none is ever changed.
local built_in = {}

--- A recipe, given one or the name of a built-in one.
function Recipe.resolve(recipe)
  if type(recipe) == "string" then
    built_in[recipe] = built_in[recipe] or Recipe.built_in(recipe)
    return built_in[recipe]
  elseif not check.is(recipe, "recipe") then
    check.refuse(recipe, "the recipe", "a recipe, or the name of a built-in one")
  end
  return recipe
end

function Recipe:_native()
  return owner.pointer(self, "recipe")
end

function Recipe:copy()
  check.object(self, "recipe")
  return new(self.name, function(made)
    calls.succeed(C.drunkard_recipe_copy(self:_native(), made))
    return C.DRUNKARD_OK
  end)
end

local function set_keys(recipe, given, keys)
  for _, key in ipairs(keys) do
    check.c_string(key, "a setting's key")
  end
  local status = C.drunkard_recipe_set_values(recipe:_native(), settings.native(given, keys), #keys, calls.mistake)
  calls.succeed_in_recipe(status, recipe.name)
  describe(recipe)
  return recipe
end

--- Replaces a parameter, a stage's option or any other value. Returns the recipe.
function Recipe:set(key, value)
  check.object(self, "recipe")
  return set_keys(self, { [check.c_string(key, "a setting's key")] = value }, { key })
end

--- As `set`, for a table of keys and values, which are checked together. If any is refused, none is set.
function Recipe:set_all(given)
  check.object(self, "recipe")
  -- Sorted, so that a key is set before any key inside it, and the same mistake is reported every time.
  return set_keys(self, given, check.sorted_keys(check.table(given, "settings")))
end

--- A copy, with a table of settings.
function Recipe:_with(given)
  check.table(given, "set")
  local copy = self:copy()
  if next(given) ~= nil then
    copy:set_all(given)
  end
  return copy
end

function Recipe:release()
  check.object(self, "recipe")
  owner.release(self)
end

return Recipe

-- A level's design.
local ffi = require("ffi")
local folder = (...):match("^.*%.")
local C = require(folder .. "library")
local calls = require(folder .. "calls")
local check = require(folder .. "check")
local class = require(folder .. "class")
local owner = require(folder .. "owner")
local to_toml = require(folder .. "toml")
local values = require(folder .. "values")

local Recipe = class("recipe")

-- Roughly what a checked recipe holds.
local RECIPE_BYTES = 32000

-- Reads what a setting can change. Levels keep the tables that they were made with.
local function describe(recipe)
  local size = calls.array("unsigned", 2)
  calls.succeed(C.drunkard_recipe_size(recipe:_native(), size, size + 1))
  local kinds = calls.list("struct drunkard_tile_kind", 32, values.tile_kind, function(items, length, count)
    return C.drunkard_recipe_tiles(recipe:_native(), items, length, count)
  end)
  recipe.width = size[0]
  recipe.height = size[1]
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

--- Replaces a parameter, a stage's option or any other value. Returns the recipe.
function Recipe:set(key, value)
  check.object(self, "recipe")
  check.c_string(key, "a setting's key")
  calls.succeed_in_recipe(C.drunkard_recipe_set(self:_native(), key, to_toml(value), calls.mistake), self.name)
  describe(self)
  return self
end

function Recipe:release()
  check.object(self, "recipe")
  owner.release(self)
end

return Recipe

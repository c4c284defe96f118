-- drunkard: levels and endless worlds for LuaJIT and LÖVE. Keep this file beside the folder of the same name.
-- Tiles' coordinates count from 0, and lists from 1.
if not jit then
  error("drunkard needs LuaJIT or LÖVE, for the FFI", 2)
end

local folder = (...):gsub("/", ".") .. "."
local C = require(folder .. "library")
local Carver = require(folder .. "carver")
local Edits = require(folder .. "edits")
local Level = require(folder .. "level")
local Map = require(folder .. "map")
local Plans = require(folder .. "plans")
local Recipe = require(folder .. "recipe")
local Skin = require(folder .. "skin")
local Tracker = require(folder .. "tracker")
local World = require(folder .. "world")
local calls = require(folder .. "calls")
local declarations = require(folder .. "declarations")
local read_file = require(folder .. "read_file")
local scene = require(folder .. "scene")
local seed_from = require(folder .. "seed_from")
local settings = require(folder .. "settings")

local drunkard = {
  VERSION = declarations.version,
  RECIPES = calls.names(C.drunkard_recipe_built_in_name),
  WORLDS = calls.names(C.drunkard_recipe_built_in_world_name),

  recipe = Recipe.built_in,
  parse_recipe = Recipe.parse,
  toml = settings.toml,
  run = Level.run,

  world = World.new,
  chunk_key = Tracker.chunk_key,
  edits = Edits.new,
  seed_from = seed_from,

  parse_skin = Skin.parse,

  map = Map.from_rows,
  autotile_masks = scene.autotile_masks,

  carver = Carver.new,
  plans = Plans.new,
}

function drunkard.load_recipe(path)
  return Recipe.parse(read_file(path), path)
end

function drunkard.load_skin(path)
  return Skin.parse(read_file(path), path)
end

return drunkard

-- Measures the time that the package adds to levels and paintings. Run it with luajit, in the unpacked zip.
local ffi = require("ffi")
local drunkard = require("drunkard")
local C = require("drunkard.library")

local ROUNDS = 9
local CAVE = 'stage = [{ use = "carve_cave" }, { use = "place_stairs" }, { use = "pick_spawns", count = 10 }]'
local BSP = 'stage = [{ use = "carve_bsp" }, { use = "place_doors" }, { use = "place_stairs" }]'

-- The least that a C program would do. Its tiles are allocated once, outside the timing.
local function bare_calls(recipe, width, height)
  local tiles = ffi.new("unsigned[?]", width * height)
  return function(seed)
    local handle = C.drunkard_create(tiles, width, height)
    assert(C.drunkard_run(handle, recipe:_native(), seed, nil) == C.DRUNKARD_OK)
    C.drunkard_destroy(handle)
  end
end

-- In processor time, and with the collection of all the garbage.
local function seconds_each(make, seeds)
  local start = os.clock()
  for seed = 1, seeds do
    make(seed)
  end
  collectgarbage()
  return (os.clock() - start) / seeds
end

local function best_seconds(ways, repeats)
  local best = {}
  for _ = 1, ROUNDS do
    for place, way in ipairs(ways) do
      best[place] = math.min(best[place] or math.huge, seconds_each(way, repeats))
    end
  end
  return best
end

local function measure(name, recipe, width, height, seeds)
  local function run(seed)
    return drunkard.run(recipe, { seed = seed, width = width, height = height })
  end
  local function run_and_read(seed)
    local level = run(seed)
    return level.things, level.rooms, level.links, level.doors
  end
  local best = best_seconds({ bare_calls(recipe, width, height), run, run_and_read }, seeds)
  print(("| %s | %dx%d | %.3f ms | %+.1f%% | %+.1f%% |"):format(name, width, height, 1000 * best[1],
    100 * (best[2] / best[1] - 1), 100 * (best[3] / best[1] - 1)))
end

print("| Recipe | Size | Bare C calls | `drunkard.run` adds | With things, rooms, links and doors read |")
print("|---|---|---|---|---|")
measure("`dungeon`", drunkard.recipe("dungeon"), 80, 50, 100)
measure("`caverns`", drunkard.recipe("caverns"), 80, 50, 100)
measure("A plain cave, with 10 things", drunkard.parse_recipe(CAVE), 80, 50, 1000)
measure("Plain BSP rooms", drunkard.parse_recipe(BSP), 80, 50, 1000)
measure("`dungeon`", drunkard.recipe("dungeon"), 1024, 1024, 1)
measure("`caverns`", drunkard.recipe("caverns"), 1024, 1024, 1)
measure("A plain cave, with 10 things", drunkard.parse_recipe(CAVE), 1024, 1024, 4)
measure("Plain BSP rooms", drunkard.parse_recipe(BSP), 1024, 1024, 4)

local function bare_painting(skin, recipe, level, changed)
  local MOST_KINDS = 256
  local kinds = ffi.new("struct drunkard_tile_kind[?]", MOST_KINDS)
  local count = ffi.new("size_t[1]")
  assert(C.drunkard_recipe_tiles(recipe:_native(), kinds, MOST_KINDS, count) == C.DRUNKARD_OK)
  local rect = changed and ffi.new("struct drunkard_rect[1]", { changed })
  local options = ffi.new("struct drunkard_paint_options")
  C.drunkard_paint_options_init(options, ffi.sizeof(options))
  local painting = ffi.new("struct drunkard_painting *[1]")
  return function()
    options.kinds, options.kind_count, options.changed = kinds, count[0], rect
    assert(C.drunkard_paint(skin:_native(), level.data, level.width, level.height, options, painting) == C.DRUNKARD_OK)
    C.drunkard_painting_destroy(painting[0])
  end
end

local function measure_painting(name, width, height, repeats, changed)
  local skin = drunkard.load_skin("skin.toml")
  local recipe = drunkard.recipe("dungeon")
  local level = drunkard.run(recipe, { seed = 1, width = width, height = height })
  local function paint()
    return skin:paint(level, { changed = changed })
  end
  local best = best_seconds({ bare_painting(skin, recipe, level, changed), paint }, repeats)
  print(("| %s | %dx%d | %.4f ms | %+.1f%% |"):format(name, width, height, 1000 * best[1],
    100 * (best[2] / best[1] - 1)))
end

local ONE_TILE = { x = 40, y = 25, width = 1, height = 1 }
print("\n| The default skin | Size | Bare C calls | `skin:paint` adds |")
print("|---|---|---|---|")
measure_painting("A whole `dungeon`", 80, 50, 300)
measure_painting("Round one tile", 80, 50, 3000, ONE_TILE)
measure_painting("A whole `dungeon`", 1024, 1024, 3)
measure_painting("Round one tile", 1024, 1024, 3000, ONE_TILE)

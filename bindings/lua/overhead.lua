-- Measures what the package adds to a level's time. Run it with luajit, in the folder of the unpacked zip.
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

local function measure(name, recipe, width, height, seeds)
  local function run(seed)
    return drunkard.run(recipe, { seed = seed, width = width, height = height })
  end
  local function run_and_read(seed)
    local level = run(seed)
    return level.things, level.rooms, level.links, level.doors
  end
  local ways = { bare_calls(recipe, width, height), run, run_and_read }
  local best = { math.huge, math.huge, math.huge }
  for _ = 1, ROUNDS do
    for place, way in ipairs(ways) do
      best[place] = math.min(best[place], seconds_each(way, seeds))
    end
  end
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

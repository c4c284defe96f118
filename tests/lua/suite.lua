-- Tests of the package that need no other program. It prints how many passed, or raises the failures.
local ffi = require("ffi")
local drunkard = require("drunkard")

local tests = {}

local function same(one, other)
  if type(one) ~= "table" or type(other) ~= "table" then
    assert(one == other, ("%s is not %s"):format(tostring(one), tostring(other)))
    return
  end
  for key in pairs(one) do
    same(one[key], other[key])
  end
  for key in pairs(other) do
    assert(one[key] ~= nil, "no " .. tostring(key))
  end
end

local function refused(words, call, ...)
  local succeeded, message = pcall(call, ...)
  assert(not succeeded and message:find(words, 1, true), ("wanted %q, got %s"):format(words, tostring(message)))
end

local RATS = [[
  params.depth = 1
  tiles.moss = { symbol = "é", colour = "#ff0033" }
  tiles.ice = { symbol = "❄" }
  tiles.fire = { symbol = "🔥" }
  stage = [{ use = "carve_cave" }, { use = "pick_spawns", name = "rats", kind = "rat", count = "depth" }]
]]
local RING = { { 0, 0, 0, 1 }, { 0, 1, 0, 1 }, { 0, 0, 0, 1 } }

function tests.settings_take_lua_values_and_leave_the_recipe_alone()
  local recipe = drunkard.parse_recipe(RATS)
  same(#drunkard.run(recipe, { set = { depth = 4 } }).things, 4)
  same(#drunkard.run(recipe).things, 1)
  local by_depth = { by = "depth", [0.5] = 2, [1] = 3, [9] = 11 }
  local copy = recipe:copy():set("rats.count", by_depth):set("size", { 30, 20 }):set("rats.kind", 'a "rat"')
  local level = drunkard.run(copy, { set = { depth = 5 } })
  same({ level.width, level.height, #level.things, level.things[1].kind }, { 30, 20, 7, 'a "rat"' })
  same({ recipe.width, recipe.text, level.stairs }, { 80, RATS })
end

function tests.settings_given_together_are_checked_together()
  local recipe = drunkard.parse_recipe([=[
    [[stage]]
    use = "arrange_rooms"
    rooms = [{ name = "hall", size = [5, 4] }, { name = "den", size = [3, 3] }]
    links = [["hall", "den"]]
  ]=])
  local rooms = { { name = "porch", size = { 4, 4 } }, { name = "crypt", size = { 5, 5 } } }
  local links = { { "porch", "crypt" } }
  local graph = { ["arrange_rooms.rooms"] = rooms, ["arrange_rooms.links"] = links }
  refused("hall", recipe.set, recipe, "arrange_rooms.rooms", rooms)
  refused("porch", recipe.set, recipe, "arrange_rooms.links", links)
  refused("sise", recipe.set_all, recipe, { size = { 30, 30 }, sise = 1 })
  refused("a setting's key", recipe.set_all, recipe, { "size" })
  refused("settings", recipe.set_all, recipe, "size")
  local unchanged = drunkard.run(recipe:set_all({}))
  same({ unchanged.width, unchanged.rooms[1].name }, { 80, "hall" })

  same(drunkard.run(recipe, { set = graph }).rooms[1].name, "porch")
  same(drunkard.run(recipe:set_all(graph)).rooms[2].name, "crypt")
  same(recipe:set_all({ size = { 30, 20 } }).width, 30)
end

function tests.an_area_may_be_percentages()
  local function cave_in(area)
    local options = { seed = 7, width = 60, height = 30, set = { ["carve_cave.area"] = area } }
    return drunkard.run(drunkard.parse_recipe(RATS), options):rows()
  end
  -- Shares leave out the map's outermost tiles.
  same(cave_in({ "50%", 0, "50%", "100%" }), cave_in({ 30, 1, 29, 28 }))
  same(cave_in({ 0, 0, "100%", "100%" }), cave_in({ 1, 1, 58, 28 }))
end

function tests.a_level_records_the_seed_that_it_picked()
  local level = drunkard.run("crypt")
  same(drunkard.run("crypt", { seed = level.seed }):rows(), level:rows())
  assert(drunkard.run("crypt").seed ~= level.seed and drunkard.world("wilds").seed ~= drunkard.world("wilds").seed)
end

function tests.tile_kinds_have_symbols_and_colours()
  local kinds = drunkard.parse_recipe(RATS).tile_kinds
  same(kinds.moss, { name = "moss", value = 7, symbol = "é", colour = { 1, 0, 0.2 }, walkable = true })
  same({ kinds.ice.symbol, kinds.fire.symbol }, { "❄", "🔥" })
end

function tests.coordinates_count_from_0_and_rows_from_1()
  local map = drunkard.map(RING)
  same({ map:get(1, 1), map:get(3.9, 0.5), map:get(0, 0), map.data[7] }, { 1, 1, 0, 1 })
  same({ map:get(-0.5, 0), map:get(4, 0), map:get(0, 3), map:get(0 / 0, 0) }, {})
  same(map:rows(), RING)
  same(tostring(map), "###.\n#.#.\n###.")
end

function tests.lists_are_of_the_level_as_it_was_made()
  local made = drunkard.run("keep", { seed = 7 })
  local changed = drunkard.run("keep", { seed = 7 })
  changed:set(made.stairs.up.x, made.stairs.up.y, "wall")
  changed:release()
  same({ changed.stairs, changed.things, changed.rooms }, { made.stairs, made.things, made.rooms })
  same(changed:kind_at(made.stairs.up.x, made.stairs.up.y).name, "wall")
end

function tests.rooms_have_their_names()
  local recipe = drunkard.parse_recipe([=[
    [[stage]]
    use = "arrange_rooms"
    rooms = [{ name = "hall", size = [5, 4] }, { name = "den", size = [3, 3] }]
    links = [["hall", "den"]]
  ]=])
  local rooms = drunkard.run(recipe, { seed = 1 }).rooms
  same({ [rooms[1].name] = true, [rooms[2].name] = true }, { hall = true, den = true })
end

local SHRINE = [=[
  size = [48, 30]
  stage = [
    { use = "add_vaults", turn = false, vaults = [
      { name = "shrine", tags = ["holy"], props = { rooms = 5 }, art = "#####\n#...#\n#...#\n##.##" },
    ] },
    { use = "place_rooms", count = 4 },
    { use = "link_rooms" },
    { use = "connect" },
    { use = "place_doors" },
    { use = "add_things", name = "rats", kind = "rat", count = 6, props = { level = 3, mood = "é", tame = false } },
  ]
]=]

local function make_shrine(settings)
  return drunkard.run(drunkard.parse_recipe(SHRINE), { seed = 7, set = settings })
end

function tests.things_have_props_in_levels_and_worlds()
  same(make_shrine().things[1].props, { level = 3, mood = "é", tame = false })
  same(drunkard.run(drunkard.parse_recipe(RATS)).things[1].props, {})
  local text = "biome = [{ name = 'a' }]\nthings = [{ kind = 'rat', every = 60, props.speed = 0.5 }]"
  local world = drunkard.world(drunkard.parse_recipe(text), { seed = 7 })
  same(world:chunk(0, 0, { margin = true }).things[1].props, { speed = 0.5 })
end

function tests.a_vault_is_a_room_after_the_listed_ones()
  local level = make_shrine()
  same({ #level.rooms, level.all_rooms[4].x, level.all_rooms[4].origin }, { 4, level.rooms[4].x, "listed" })
  local vault = level.all_rooms[5]
  same({ vault.index, vault.origin, vault.name, vault.mirror, vault.quarter_turns }, { 5, "vault", "shrine", false, 0 })
  same({ vault.tags, vault.props, level.notes }, { { "holy" }, { rooms = 5 }, {} })
end

function tests.rooms_doors_and_the_room_map_count_from_1()
  local level = make_shrine()
  for index, room in ipairs(level.all_rooms) do
    local tiles = level:room_tiles(room)
    same({ #tiles, level.room_map:get(room.centre.x, room.centre.y) }, { room.size, index })
    assert(level:room_at(tiles[#tiles].x + 0.5, tiles[#tiles].y) == room)
    assert(level.all_rooms[room.neighbours[1]] and room.neighbours[1] ~= index)
  end
  local steps = { north = { 0, -1 }, east = { 1, 0 }, south = { 0, 1 }, west = { -1, 0 } }
  assert(#level.all_doors > 0)
  for _, door in ipairs(level.all_doors) do
    local step = steps[door.facing]
    same(level:room_at(door.x - step[1], door.y - step[2]).index, door.rooms[1])
  end
  same({ level:room_at(0, 0), level:room_at(-1, 99) }, {})
  refused("all_rooms", level.room_tiles, level, level.rooms[1])
end

function tests.a_released_level_keeps_all_but_unread_rooms()
  local unread = make_shrine()
  unread:release()
  same({ #unread.things, unread.notes }, { 6, {} })
  refused("released", unread.room_at, unread, 1, 1)
  local read = make_shrine()
  local rooms = read.all_rooms
  read:release()
  same({ #read.things, read:room_at(rooms[1].centre.x, rooms[1].centre.y) }, { 6, rooms[1] })
end

function tests.a_stage_that_is_aimed_at_no_room_leaves_a_note()
  local holy = make_shrine({ ["rats.where"] = { tag = { "holy" } } })
  same(holy:room_at(holy.things[1].x, holy.things[1].y).name, "shrine")
  local lost = make_shrine({ ["rats.where"] = { tag = "crypt" } })
  same({ lost.things, #lost.notes, lost.notes[1]:match("placed 0 of 6") }, { {}, 1, "placed 0 of 6" })
end

function tests.settings_may_hold_props_and_odds()
  local props = { level = { 5, 5 }, code = "42", said = { "true" }, speed = drunkard.toml("[0.0, 1.0]") }
  local thing = make_shrine({ ["rats.props"] = props, ["rats.kind"] = { odds = { bat = 1, rat = 0 } } }).things[1]
  same({ thing.kind, thing.props.level, thing.props.code, thing.props.said }, { "bat", 5, "42", "true" })
  assert(thing.props.speed > 0 and thing.props.speed < 1)
  same(make_shrine({ ["rats.props"] = {} }).things[1].props, {})
  local rooms, links = { { name = "r1", size = { 3, 3 } } }, {}
  for place = 2, 12 do
    rooms[place] = { name = "r" .. place, size = { 3, 3 } }
    links[place - 1] = { "r" .. (place - 1), "r" .. place }
  end
  local row = drunkard.parse_recipe("stage = [{ use = 'arrange_rooms', rooms = [{ name = 'a', size = [3, 3] }] }]")
  row:set_all({ ["arrange_rooms.rooms"] = rooms, ["arrange_rooms.links"] = links })
  same(drunkard.run(row, { seed = 1 }).rooms[10].name, "r10")
end

function tests.scenes_take_their_options()
  local map = drunkard.map(RING)
  same(map:wall_rects({ solid = { 1 } })[2].width, 1)
  same(map:wall_rects({ solid = {} }), {})
  same(map:autotile("edge16", { beyond = "open" }):rows()[1], { 6, 10, 12, false })
  same(map:autotile("edge16", { beyond = "margin" }):rows(), { { false, 5 } })
  same(drunkard.map(RING, { threshold = 2 }):wall_rects(), { { x = 0, y = 0, width = 4, height = 3 } })
end

function tests.lists_longer_than_their_first_guess_are_whole()
  local rows = {}
  for y = 1, 40 do
    rows[y] = {}
    for x = 1, 40 do
      rows[y][x] = (x + y) % 2
    end
  end
  same({ #drunkard.map(rows):wall_rects(), #drunkard.map(rows):wall_outlines() }, { 800, 800 })
  local maze = drunkard.run(drunkard.parse_recipe('stage = [{ use = "carve_maze" }, { use = "place_stairs" }]'),
    { seed = 1, width = 201, height = 201 })
  assert(maze.stairs.distance > 4 * (201 + 201))
  same(#maze:path(maze.stairs.up, maze.stairs.down), maze.stairs.distance + 1)
end

function tests.paths_and_distances_agree_with_the_stairs()
  local level = drunkard.run("keep", { seed = 7 })
  local up, down = level.stairs.up, level.stairs.down
  local path, cost = level:path(up, down)
  same({ path[1], path[#path], cost }, { up, down, level.stairs.distance })
  same(level:distances(up):get(down.x, down.y), cost)
  same(level:distances({ up, { down.x, down.y } }):get(down.x, down.y), 0)
  same(level:distances(up):get(0, 0), nil)
  assert(level:distances(up, { neighbours = 8 }):get(down.x, down.y) < cost)
  assert(#level:path(up, down, { neighbours = 8 }) < #path)
  same({ level:path(up, down, { costs = { gate = 0 } }) }, { nil, "there is no path between the points" })
end

function tests.chunks_with_margins_are_parts_of_a_larger_rectangle()
  local world = drunkard.world("underworld", { seed = 7 })
  local side = world.chunk_size
  local chunk = world:chunk(-1, 2, { margin = true, biomes = true })
  local plain = world:chunk(-1, 2)
  same({ chunk.x, chunk.y, chunk:rows(), chunk.things }, { -side, 2 * side, plain:rows(), plain.things })
  same({ world:address(-0.5, 2 * side) }, { -1, 2, side - 1, 0 })
  local larger = world:rect(chunk.x - 3, chunk.y - 3, side + 6, side + 6)
  chunk:set(0, 5, "wall")
  larger:set(3, 8, "wall")
  local indices, expected = chunk:autotile("blob47"), larger:autotile("blob47")
  for y = 0, side - 1 do
    for x = 0, side - 1 do
      same(indices:get(x, y), expected:get(x + 3, y + 3))
    end
    same(world.biomes[chunk.biomes:get(y, y)], world:biome_at(chunk.x + y, chunk.y + y))
  end
end

function tests.worlds_find_spawns_and_stairs()
  local world = drunkard.world("underworld", { seed = 7 })
  local x, y = world:spawn(2 ^ 33, -2 ^ 33)
  assert(world:rect(x, y, 1, 1):is_walkable(0, 0) and math.abs(x - 2 ^ 33) < 1000)
  local stairs = world:nearest("stairs_down", x, y)
  same(world:rect(stairs.x, stairs.y, 1, 1):kind_at(0, 0).name, "stairs_down")
  assert(#world.landmarks > 0 and stairs.bounds.x <= stairs.x)
end

function tests.the_tracker_loads_and_drops_within_its_budget()
  local tracker = drunkard.world("wilds"):tracker()
  local view = { distance = 1, around = 1, budget = 1, facing = { 0, 1 }, angle = 90 }
  local chunk = { x = -1, y = 0, key = drunkard.chunk_key(-1, 0) }
  same({ tracker:update(-8, 8, view) }, { { chunk }, {} })
  same({ tracker:update(-8, 8, view) }, { {}, {} })
  local to_load, to_drop = tracker:update(100000, 0, view)
  same({ #to_load, to_drop }, { 1, { chunk } })
end

function tests.the_carver_has_thresholds_and_adopts_tiles()
  local carver = drunkard.carver(5, 4, 7)
  carver:set_open_threshold(3)
  carver:set(1, 2, 3)
  carver:set(2, 2, 2)
  carver:adopt_tiles()
  same({ carver:count_opened(), carver:is_walkable(2, 2), carver:random_opened() }, { 1, false, 1, 2 })
end

function tests.a_pattern_may_fail_or_stop_its_plan()
  local carver = drunkard.carver(30, 20, 7)
  local function carve(pattern)
    carver:carve_plans(drunkard.plans():add_pattern(1, pattern))
  end
  refused("mine", carve, function() error("mine") end)
  refused("cannot release", carve, carver.release)
  refused("yield", coroutine.wrap(carve), coroutine.yield)
  local function again()
    carve(again)
  end
  refused("at most 16 deep", again)

  local rounds = 0
  local plans = drunkard.plans()
  plans:add_pattern(1, function()
    rounds = rounds + 1
    plans.max_iterations = 0
  end)
  -- Often enough to be compiled, and to run out of callbacks if each took one.
  for _ = 1, 3000 do
    plans.max_iterations = 5
    carver:carve_plans(plans)
  end
  same(rounds, 3000)
end

function tests.mistakes_are_named()
  local level, world, carver = drunkard.run("crypt"), drunkard.world("wilds"), drunkard.carver(9, 9)
  local endless = {}
  endless[1] = endless
  refused('typo.toml: line 1, column 32: carve_cave has no key "opn_share"; did you mean "open_share"?',
    drunkard.parse_recipe, 'stage = [{ use = "carve_cave", opn_share = 1 }]', "typo.toml")
  refused("crypt, seed 7: ", drunkard.run, "crypt", { seed = 7, set = { ["require.rooms"] = 999 } })
  refused("kep", drunkard.run, "kep")
  refused('there is no option "sead"; there are height, seed, set, width', drunkard.run, "keep", { sead = 1 })
  for _, seed in ipairs({ -1, 0.5, 2 ^ 53, 0 / 0, "7", false }) do
    refused("seed must be a whole number from 0 to 9007199254740991", drunkard.run, "keep", { seed = seed })
  end
  refused("at most 2^30", drunkard.run, "keep", { width = 2 ^ 16, height = 2 ^ 16 })
  refused("out of memory", drunkard.carver, 2 ^ 15, 2 ^ 15)
  refused("not a level", drunkard.run, "wilds")
  refused("makes a level", drunkard.world, "keep")
  refused("at most 40 deep", drunkard.run, "keep", { set = { size = endless } })
  refused("NUL", drunkard.recipe, "keep\0")
  refused("cannot read missing.toml", drunkard.load_recipe, "missing.toml")
  refused("with a colon", level.get, 1, 2)
  refused("x must be a whole number from 0 to 79, not 80", level.set, level, 80, 0, "wall")
  refused("one of blob47, dual, edge16", level.autotile, level, "blob")
  refused("solid must be a list", level.wall_rects, level, { solid = "wall" })
  refused("must lie on the map", level.path, level, { -1, 0 }, { 1, 1 })
  refused("neighbours must be 4, 8 or 6", level.distances, level, { 1, 1 }, { neighbours = 5 })
  refused("row 2 has 1 tiles", drunkard.map, { { 1, 1 }, { 1 } })
  refused("2^34", world.chunk, world, 2 ^ 31 - 1, 0)
  refused("no landmark of that name", world.nearest, world, "nowhere", 0, 0)
  refused("tile must be a whole number", carver.mark_1, carver, -1)
end

function tests.errors_point_at_the_callers_line()
  local line = debug.getinfo(1, "l").currentline + 2
  refused("suite.lua:" .. line .. ": keep, seed 1: ", function()
    drunkard.run("keep", { seed = 1, width = 9 })
  end)
end

local function public_functions(object)
  local functions = {}
  local is_internal = { new = true, run = object ~= drunkard, resolve = true, release = true }
  for name, value in pairs(getmetatable(object) or object) do
    if type(value) == "function" and not name:find("^_") and not is_internal[name] then
      functions[name] = value
    end
  end
  return functions
end

function tests.any_arguments_give_a_result_or_an_error_of_ours()
  local world = drunkard.world("wilds")
  local objects = {
    drunkard, drunkard.run("crypt"), drunkard.recipe("keep"), drunkard.carver(9, 9), drunkard.plans(), world,
    world:chunk(0, 0, { margin = true }), world:tracker(),
  }
  local odd = { 0, 3, -1, 0.5, 2 ^ 40, 1 / 0, 0 / 0, "", "dual", true, false, {}, { 1, 1 }, { x = 1 }, print, world }
  math.randomseed(1)
  local function any()
    return odd[math.random(#odd + 4)]
  end
  for _, object in ipairs(objects) do
    for name, call in pairs(public_functions(object)) do
      for round = 1, 60 do
        local first = (object == drunkard or round <= 10) and { any() } or { object }
        local succeeded, message = pcall(call, first[1], any(), any(), any(), any())
        assert(succeeded or not message:find("drunkard[/%w_]*%.lua:"), name .. ": " .. tostring(message))
      end
    end
  end
end

function tests.released_objects_refuse_work()
  local level, recipe, world = drunkard.run("crypt"), drunkard.recipe("keep"), drunkard.world("wilds")
  local tracker, carver = world:tracker(), drunkard.carver(9, 9)
  for _, object in ipairs({ level, recipe, world, tracker, carver }) do
    object:release()
    object:release()
  end
  refused("released", level.distances, level, { 1, 1 })
  refused("released", drunkard.run, recipe)
  refused("released", world.chunk, world, 0, 0)
  refused("released", tracker.update, tracker, 0, 0)
  refused("released", carver.step_random, carver)
  local unused = drunkard.carver(9, 9)
  unused:release()
  refused("released", unused.step_random, unused)
end

function tests.a_finaliser_that_runs_after_ours_gets_an_error()
  local outcomes = {}
  local function abandon()
    local proxy = newproxy(true)
    local carver = drunkard.carver(9, 9, 1)
    getmetatable(proxy).__gc = function() outcomes[1] = carver end
  end
  abandon()
  collectgarbage()
  collectgarbage()
  local succeeded, result = pcall(outcomes[1].get_seed, outcomes[1])
  assert(succeeded and result == 1 or result:find("released"), result)
end

function tests.a_stopped_collector_stays_stopped()
  collectgarbage("stop")
  drunkard.carver(500, 500, 1)
  local is_running = collectgarbage("isrunning")
  collectgarbage("restart")
  same(is_running, false)
end

ffi.cdef([[
  struct heap_use { size_t arena, free_chunks, fast_bins, maps, mapped, unused[2], allocated, rest[2]; };
  struct heap_use mallinfo2(void);
]])

local function native_megabytes()
  local use = ffi.C.mallinfo2()
  return tonumber(use.allocated + use.mapped) / 2 ^ 20
end

function tests.native_memory_stays_small_beside_a_large_lua_heap()
  local ballast = ffi.new("char[?]", 200 * 2 ^ 20)
  collectgarbage()
  local before = native_megabytes()
  local most = 0
  for seed = 1, 20000 do
    drunkard.carver(8, 8, seed)
    most = seed % 100 == 0 and math.max(most, native_megabytes() - before) or most
  end
  collectgarbage()
  collectgarbage()
  assert(most < 40 and native_megabytes() - before < 1 and ballast[0] == 0, most)
end

function tests.the_details_of_forgotten_levels_are_freed()
  local recipe = drunkard.parse_recipe(SHRINE):set("rats.props.story", ("x"):rep(4000))
  collectgarbage()
  local before = native_megabytes()
  for seed = 1, 200 do
    local level = drunkard.run(recipe, { seed = seed })
    assert(seed % 2 == 0 or level.all_rooms[1])
  end
  collectgarbage()
  collectgarbage()
  -- The stories of the levels whose rooms were not read come to over 2 MB.
  assert(native_megabytes() - before < 1)
end

local WALLS = 'layer = [{ name = "walls", paint = [{ tiles = "wall", pictures = 5 }] }]'

function tests.a_painting_outlasts_its_skin_and_has_gaps()
  local skin = drunkard.parse_skin(WALLS)
  local map = drunkard.map(RING)
  local layer = skin:paint(map)[1]
  same(skin:paint(map, { changed = { x = 90, y = 0, width = 1, height = 1 } })[1].pictures:get(0, 0), nil)
  same(skin:thing_picture("rat"), nil)
  skin:release()
  collectgarbage()
  same({ layer.name, layer.index_in_skin, layer.pictures:rows()[2] }, { "walls", 1, { 5, false, 5, false } })
  refused("this skin has been released", skin.paint, skin, map)
end

function tests.mistakes_in_skins_and_in_painting_are_refused()
  refused("cellar: line 3", drunkard.parse_skin, '[[layer]]\nname = "a"\npiant = []', "cellar")
  local skin = drunkard.parse_skin(WALLS)
  local map = drunkard.map(RING)
  refused("no such picture", skin.locate, skin, 5)
  refused("the map must be", skin.paint, skin, RING)
  refused("the world must be", skin.paint_world, skin, map, 0, 0, 9, 9)
  refused("changed.width must be", skin.paint, skin, map, { changed = { x = 1, y = 1 } })
  refused('no option "sede"', skin.paint, skin, map, { sede = 1 })
  refused("call it with a colon", skin.paint, map)
end

function tests.edits_show_only_in_the_world_that_was_given_them()
  local edits = drunkard.edits()
  local plain = drunkard.world("underworld", { seed = 7 })
  local edited = plain:with_edits(edits)
  edits:set_tile(plain, -0.5, 3, "lava")
  same(edited:chunk(-1, 0, { margin = true }):kind_at(edited.chunk_size - 1, 3).name, "lava")
  assert(plain:rect(-1, 3, 1, 1):kind_at(0, 0).name ~= "lava")
  plain:release()
  edits:take({ kind = "rat", id = 2 ^ 53 - 1 })
  local loaded = drunkard.edits((edits:save():gsub("\n", "\r\n")))
  assert(loaded:is_taken({ kind = "rat", id = 2 ^ 53 - 1 }) and not loaded:is_taken({ kind = "rat", id = 1 }))
  edits:release()
  refused("has been released", edited.chunk, edited, 0, 0)
end

function tests.bad_edits_and_seeds_are_refused()
  local edits = drunkard.edits()
  local empty = edits:save()
  local world = drunkard.world("underworld")
  refused("one of ash", edits.set_tile, edits, world, 0, 0, "lavva")
  refused("the world must be", edits.set_tile, edits, drunkard.map(RING), 0, 0, 1)
  refused("a thing's id", edits.take, edits, { kind = "rat" })
  assert(not pcall(edits.set_tile, edits, world, 0, 0, 9999) and not pcall(drunkard.edits, empty:sub(1, -4)))
  same(edits:save(), empty)
  refused("the edits must be", world.with_edits, world, empty)
  for _, value in ipairs({ 0.5, 0 / 0, math.huge, true, ffi.new("double") }) do
    refused("a string or a whole number", drunkard.seed_from, value)
  end
  refused("UTF-8", drunkard.seed_from, "\255")
end

local names = {}
for name in pairs(tests) do
  table.insert(names, name)
end
table.sort(names)
local failures = {}
for _, name in ipairs(names) do
  local passed, problem = xpcall(tests[name], debug.traceback)
  if not passed then
    table.insert(failures, name .. ": " .. tostring(problem))
  end
end
assert(#failures == 0, table.concat(failures, "\n\n"))
print(#names .. " passed")

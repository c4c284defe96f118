"""Recipes from Python."""

import copy
import enum
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from fractions import Fraction

import drunkard
import numpy as np
import pytest
from drunkard import Drunkard, Recipe, RecipeError
from tools import ROOT, run

LANGUAGE = ROOT / "tests/pinned/language.toml"
DUNGEON = """
size = [40, 24]
params.depth = 2
tiles.water = { symbol = "≈", colour = "#2b6cb0", walkable = false }
stage = [
    { use = "stamp_vault", name = "pool", art = "≈≈", lock = true },
    { use = "generate", style = "rooms" },
    { use = "pick_spawns", name = "rats", kind = "rat", count = "depth", repeat = 2 },
]
"""
CAVE = Recipe('stage = [{ use = "generate", style = "cave" }]')
# Fails for about one seed in twenty.
FICKLE = """
size = [12, 12]
stage = [{ use = "carve_cave" }, { use = "pick_spawns", count = [0, 19] }]
require = { things = 1, attempts = 1 }
"""


def parts(level):
    names = ("style", "seed", "rooms", "links", "doors", "stairs", "things", "tile_kinds")
    return level.tiles.tolist(), str(level), [getattr(level, name) for name in names]


def pickled(value):
    return pickle.loads(pickle.dumps(value))


def test_levels_are_cs(link):
    program = link(ROOT / "tests/c/print_recipe.c")

    def from_c(*arguments):
        return [list(map(int, row.split())) for row in run(program, *arguments).splitlines()]

    for name in drunkard.RECIPES:
        assert drunkard.run(name, seed=7).tiles.tolist() == from_c(Recipe.built_in(name).text, 7)
    level = drunkard.run(Recipe.from_file(LANGUAGE), seed=drunkard.MAX_SEED, depth=6, settings={"size": (70, 44)})
    assert level.tiles.tolist() == from_c(LANGUAGE.read_text(), 2**53 - 1, "depth", 6, "size", "[70, 44]")
    assert level.style == "language" and set(drunkard.RECIPES) >= {"dungeon", "caverns", "keep"}


def test_a_level_has_its_lists_and_its_tiles_meanings():
    level = drunkard.run(Recipe(DUNGEON), seed=7)
    kinds = level.tile_kinds
    assert kinds["water"] == ("water", 1, "≈", 0x2B6CB0, False) and kinds["floor"].walkable
    assert [kind.value for kind in kinds.values()] == list(range(8))
    assert [(thing.kind, thing.id) for thing in level.things] == [("rat", 1), ("rat", 2), ("rat", 3), ("rat", 4)]
    assert level.rooms and level.links and level.doors
    rows = str(level).splitlines()
    assert {rows[thing.y][thing.x] for thing in level.things} == {"."}
    assert {rows[door.y][door.x] for door in level.doors} == {"+"}
    assert rows[level.stairs.up.y][level.stairs.up.x] == "<" and str(level).count("≈") == 2
    assert parts(pickled(level)) == parts(level)


def test_size_and_seed_have_defaults():
    recipe = Recipe(DUNGEON)
    first, second = drunkard.run(recipe), drunkard.run(recipe)
    assert first.tiles.shape == (24, 40) and first.seed != second.seed
    assert parts(drunkard.run(recipe, seed=first.seed)) == parts(first)
    assert drunkard.run(recipe, width=np.int64(50), seed=np.uint64(7)).tiles.shape == (24, 50)


def test_a_calls_settings_last_only_for_that_call():
    recipe = Recipe(DUNGEON)
    assert len(drunkard.run(recipe, seed=7, depth=5, settings={"rats.repeat": 3}).things) == 15
    assert len(drunkard.run(recipe, seed=7).things) == 4
    Recipe.built_in("keep").set("size", [9, 9])
    assert drunkard.run("keep", settings={"size": [70, 30]}).tiles.shape == (30, 70)
    assert drunkard.run("keep").tiles.shape == (50, 80)


def test_settings_given_together_are_checked_together():
    recipe = Recipe("""
        [[stage]]
        use = "arrange_rooms"
        rooms = [{ name = "hall", size = [5, 4] }, { name = "den", size = [3, 3] }]
        links = [["hall", "den"]]
    """)
    graph = {
        "arrange_rooms.rooms": [{"name": "porch", "size": [4, 4]}, {"name": "crypt", "size": [5, 5]}],
        "arrange_rooms.links": [("porch", "crypt")],
    }
    for key, value in graph.items():
        with pytest.raises(RecipeError):
            recipe.set(key, value)
    with pytest.raises(RecipeError, match="sise"):
        recipe.set_all(graph | {"sise": [30, 30]})
    assert drunkard.run(recipe, seed=1).room_names == {0: "hall", 1: "den"}

    level = drunkard.run(recipe, seed=1, settings=graph)
    assert level.room_names == {0: "porch", 1: "crypt"}
    assert np.array_equal(drunkard.run_many(recipe, [1], settings=dict(reversed(graph.items())))[0], level.tiles)
    recipe.set_all(graph)
    assert parts(drunkard.run(pickled(recipe), seed=1)) == parts(level)


def test_an_area_may_be_percentages():
    recipe = Recipe('stage = [{ use = "carve_cave" }]')

    def cave_in(area):
        return drunkard.run(recipe, 60, 30, seed=7, settings={"carve_cave.area": area}).tiles

    right_half = cave_in(["50%", 0, "50%", "100%"])
    # Shares leave out the map's outermost tiles.
    assert right_half[:, 30:].any() and np.array_equal(right_half, cave_in([30, 1, 29, 28]))


class Depth(enum.IntEnum):
    DEEP = 9


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([True, np.False_, 1, Depth.DEEP, np.uint64(10**15)], [True, False, 1, 9, 10**15]),
        ([0.1, 1e-7, 1.0, np.float32(0.5), Fraction(1, 4)], [0.1, 1e-7, 1.0, 0.5, 0.25]),
        (['"\\\n\t≈🐀', np.str_("true"), "", "[1, 3]", "12"], ['"\\\n\t≈🐀', "true", "", "[1, 3]", "12"]),
        ([np.array([3, 3]), np.array(3), ("only",)], [3, 3, "only"]),
    ],
)
def test_values_reach_the_library_as_they_are(values, expected):
    def as_a_property(value):
        return drunkard.run("dungeon", seed=1, settings={"monsters.props": {"a.b": value}}).things

    found = [next(thing.props["a.b"] for thing in as_a_property(value) if thing.props) for value in values]
    # By repr, since True == 1 == 1.0.
    assert repr(found) == repr(expected)


@pytest.mark.parametrize("value", [10**400, -np.inf, np.nan, "a\0b"])
def test_values_that_no_option_takes_are_refused(value):
    with pytest.raises(drunkard.RecipeError):
        drunkard.run("dungeon", settings={"monsters.props.level": value})


def test_a_recipe_that_was_pickled_with_settings_in_toml_still_loads():
    earlier = drunkard._snapshot.replayed(DUNGEON, (("size", "[30, 20]"),))
    assert pickle.loads(pickle.dumps(earlier)).size == (30, 20)


def test_the_library_reads_those_values():
    recipe = Recipe(DUNGEON)
    recipe.set("rats.count", {"by": "depth", 0.5: 1, np.int32(4): np.int8(8)})
    recipe.set("rats.kind", "true")
    recipe.set("tiles.nest", {"symbol": "🐀", "walkable": np.False_})
    recipe.set("pool.legend", {'"': "nest", "\\": "water"})
    recipe.set("pool.art", '"\\\n""')
    level = drunkard.run(recipe, seed=7, depth=np.float32(2.5))
    assert [thing.kind for thing in level.things] == ["true"] * 10 and str(level).count("🐀") == 3


@pytest.mark.parametrize("duplicate", [pickled, copy.copy, copy.deepcopy, Recipe.copy])
def test_a_duplicate_has_all_that_was_set_and_goes_its_own_way(duplicate):
    recipe = Recipe(DUNGEON, "sewer")
    recipe.set("depth", 5)
    recipe.set("tiles.lava", {"symbol": "~"})
    recipe.set("pool.art", "~~")
    recipe.set("tiles.lava", {"symbol": "~", "walkable": False})  # Now it comes after the art that needs it.
    with pytest.raises(RecipeError):
        recipe.set("depth", -1)
    twin = duplicate(recipe)
    assert parts(drunkard.run(twin, seed=7)) == parts(drunkard.run(recipe, seed=7))
    assert (twin.name, twin.text, twin.tile_kinds["lava"].walkable) == ("sewer", DUNGEON, False)
    twin.set("depth", 1)
    assert [len(drunkard.run(each, seed=7).things) for each in (recipe, twin)] == [10, 2]


def test_setting_the_same_keys_again_does_not_grow_a_recipe():
    recipe = Recipe(DUNGEON)
    for floor in range(300):
        recipe.set("depth", floor)
        recipe.set("rats.spacing", floor)
    assert len(pickle.dumps(recipe)) < 2 * len(DUNGEON)


def test_recipes_levels_and_errors_cross_between_processes():
    recipe = Recipe(DUNGEON)
    recipe.set("depth", 5)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        level = pool.submit(drunkard.run, recipe, seed=7).result()
        error = pool.submit(drunkard.run, recipe, seed=8, depth=-1).exception()
    assert parts(level) == parts(drunkard.run(recipe, seed=7))
    assert (type(error), error.status, error.line, error.column) == (RecipeError, 90, 8, 65)
    assert str(error).startswith("line 8, column 65: count must be")


def test_threads_may_run_a_recipe_while_others_change_it():
    recipe = Recipe(DUNGEON)
    expected = [parts(drunkard.run(recipe, seed=7, depth=depth)) for depth in (2, 3)]

    def work(turn):
        recipe.set("depth", 2 + turn % 2)
        return parts(drunkard.run(recipe, seed=7))

    with ThreadPoolExecutor(8) as pool:
        assert all(level in expected for level in pool.map(work, range(200)))


def test_no_change_is_lost_to_another_thread():
    recipe = Recipe(DUNGEON)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: recipe.set(f"tiles.t{n}", {"symbol": chr(0x100 + n)}), range(64)))
    assert len(recipe.tile_kinds) == 8 + 64


def test_running_on_your_own_array():
    recipe = Recipe(DUNGEON)
    level = drunkard.run(recipe, seed=7, depth=3)
    d = Drunkard(np.full((24, 40), 9, np.uint32), seed=7)
    assert d.things == [] and d.run(recipe, depth=3) == 7
    assert np.array_equal(d.tiles, level.tiles) and (d.things, d.rooms) == (level.things, level.rooms)
    assert d.cheapest_path(d.stairs.up, d.stairs.down).cost == level.stairs.distance
    with pytest.raises(RecipeError, match="missed things") as raised:
        d.run(recipe, 8, settings={"require.things": 99})
    assert raised.value.seed == 8 and np.array_equal(d.tiles, level.tiles) and d.things == level.things
    assert d.run_until(recipe, 7, stage=1) == "generate" and d.things == []
    assert d.run_until(recipe, 7, stage=2**40) is None and len(d.things) == 4


def test_the_level_after_each_stage():
    recipe = Recipe(DUNGEON)
    stages = drunkard.run_stages(recipe)
    recipe.set("depth", 9)
    names, levels = zip(*stages, strict=True)
    assert names == ("pool", "generate", "rats", "rats")
    assert [len(level.things) for level in levels] == [0, 0, 2, 4] and set(str(levels[0])) == set("#≈\n")
    assert parts(levels[-1]) == parts(drunkard.run(recipe, seed=levels[0].seed, depth=2))


@pytest.mark.parametrize("threads", [None, 1, 5])
def test_a_batch_is_each_seeds_level(threads):
    seeds = [*range(100, 0, -1), drunkard.MAX_SEED]
    settings = {"generate.style": "maze"}
    batch = drunkard.run_many(CAVE, iter(seeds), 21, 15, threads=threads, settings=settings)
    assert (batch.shape, batch.dtype) == ((101, 15, 21), np.uint32)
    assert np.array_equal(batch, [drunkard.run(CAVE, 21, 15, seed, settings=settings).tiles for seed in seeds])
    assert drunkard.run_many(CAVE, np.arange(0), threads=threads).shape == (0, 50, 80)


@pytest.mark.parametrize("threads", [1, 5])
def test_a_batch_names_the_first_seed_that_fails(threads):
    recipe = Recipe(FICKLE)
    passing, failing = [], []
    for seed in range(300):
        has_things = drunkard.run(recipe, seed=seed, settings={"require.things": 0}).things
        (passing if has_things else failing).append(seed)
    with pytest.raises(RecipeError, match=f"^seed {failing[0]}: line 4, .* missed things") as raised:
        drunkard.run_many(recipe, passing + failing, threads=threads)
    assert (pickled(raised.value).seed, raised.value.line) == (failing[0], 4)


def test_a_mistake_in_a_file_has_its_place(tmp_path):
    path = tmp_path / "crypt.toml"
    path.write_bytes(b"\xef\xbb\xbf[[stage]]\r\n# caf\xe9")
    with pytest.raises(drunkard.Error, match="not UTF-8") as raised:
        Recipe.from_file(path)
    assert (raised.value.line, raised.value.column, raised.value.__notes__) == (2, 6, [f"in {path}"])


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: Recipe('[[stage]]\nuse = "conect"'), RecipeError, 'line 2, column 7: .* mean "connect"'),
        (lambda: Recipe("# \ud800"), RecipeError, "not UTF-8"),
        (lambda: Recipe(DUNGEON + "\0"), RecipeError, "line 10"),
        (lambda: Recipe(LANGUAGE), TypeError, "from_file"),
        (lambda: drunkard.run("kep"), RecipeError, 'did you mean "keep"'),
        (lambda: drunkard.run("keep\0x"), RecipeError, "NUL"),
        (lambda: drunkard.run(None), TypeError, "Recipe or .* not NoneType"),
        (lambda: drunkard.run(CAVE, seed=-1), RecipeError, r"0 to 2\^53 - 1, not -1"),
        (lambda: drunkard.run(CAVE, seed=2**53), RecipeError, r"0 to 2\^53 - 1"),
        (lambda: drunkard.run(CAVE, seed=7.0), TypeError, "seed must be an integer, not float"),
        (lambda: drunkard.run(CAVE, seed=True), TypeError, "not bool"),
        (lambda: drunkard.run(CAVE, width="80"), TypeError, "width must be an integer"),
        (lambda: drunkard.run(CAVE, 2, 2), RecipeError, "3x3"),
        (lambda: drunkard.run(Recipe(DUNGEON), dept=1), RecipeError, 'did you mean "depth"'),
        (lambda: drunkard.run(CAVE, settings=["size"]), TypeError, "must be a dict"),
        (lambda: CAVE.set_all(None), TypeError, "must be a dict"),
        (lambda: drunkard.run(CAVE, settings={1: 2}), TypeError, "key must be a str"),
        (lambda: drunkard.run(CAVE, settings={"size\0x": [9, 9]}), RecipeError, "NUL"),
        (lambda: drunkard.run(CAVE, size=[9, None]), TypeError, "'size': .* not NoneType"),
        (lambda: drunkard.run(CAVE, tiles={None: 1}), TypeError, "table's key"),
        (lambda: drunkard.run_stages(CAVE, seed=-1), RecipeError, "not -1"),
        (lambda: Drunkard(np.zeros((9, 9), np.uint32)).run(CAVE, 2**64), RecipeError, r"2\^53"),
        (lambda: Drunkard(np.zeros((9, 9), np.uint32)).run_until(CAVE, stage=-1), drunkard.Error, "at least 0"),
        (lambda: drunkard.run_many(CAVE, 100), TypeError, r"range\(100\)"),
        (lambda: drunkard.run_many(CAVE, np.array([1, -1])), RecipeError, "not -1"),
        (lambda: drunkard.run_many(CAVE, np.array([1.5])), TypeError, "not float64"),
        (lambda: drunkard.run_many(CAVE, [1], -1), drunkard.Error, "not negative"),
        (lambda: drunkard.run_many(CAVE, [1], 0, 0), RecipeError, "3x3"),
        (lambda: drunkard.run_many(CAVE, [1], threads=0), drunkard.Error, "at least 1"),
    ],
)
def test_errors_name_their_cause(call, kind, message):
    with pytest.raises(kind, match=message):
        call()


def test_rooms_have_the_names_that_a_graph_gave_them():
    recipe = Recipe("""
        [[stage]]
        use = "add_room"
        bounds = [1, 1, 3, 3]

        [[stage]]
        use = "arrange_rooms"
        rooms = [{ name = "hall", size = [9, 7] }, { name = "crypté", size = [4, 5] }]
        links = [["hall", "crypté"]]
    """)
    level = drunkard.run(recipe, seed=1)
    assert level.room_names == {1: "hall", 2: "crypté"}
    assert [(room.width, room.height) for room in level.rooms] == [(3, 3), (9, 7), (4, 5)]

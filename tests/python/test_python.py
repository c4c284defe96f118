"""The Python package. scripts/test installs it from a wheel."""

import copy
import gc
import multiprocessing
import pickle
import re
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import drunkard
import numpy as np
import pytest
from drunkard import Drunkard
from tools import HEADERS, ROOT, declared, run


def blank(width=72, height=24, seed=7):
    return Drunkard(np.zeros((height, width), np.uint32), seed)


def text(tiles, symbols):
    return "".join("".join(symbols[tile] for tile in row) + "\n" for row in tiles)


@pytest.mark.parametrize("style", drunkard.STYLES)
def test_levels_are_cs(style, c_level):
    level = pickle.loads(pickle.dumps(drunkard.generate(style, width=72, height=24, seed=7)))
    assert (level.tiles.shape, level.tiles.dtype, f"{level}\n") == ((24, 72), np.uint32, c_level(7, style))
    assert level.tiles[level.stairs.down.y, level.stairs.down.x] == drunkard.STAIRS_DOWN
    assert [[door.y, door.x] for door in level.doors] == np.argwhere(level.tiles == drunkard.DOOR).tolist()
    assert bool(level.rooms) == bool(level.links) == (style in ("scatter", "rooms", "bsp", "mixed"))


def test_every_c_function_is_reachable():
    package = "".join(path.read_text() for path in Path(drunkard.__file__).parent.glob("_[!f]*.py"))
    names = {name for name in declared(*HEADERS) if "_init" not in name}
    done_another_way = {"drunkard_style_from_name", "drunkard_recipe_copy"}
    done_another_way |= {"drunkard_recipe_set", "drunkard_recipe_set_number"}
    # Their cancellable forms are used instead.
    done_another_way |= {"drunkard_run", "drunkard_run_until", "drunkard_run_many"}
    # Python reads these as JSON, which is quicker than calling C for each value.
    done_another_way |= {"drunkard_details_get", "drunkard_value_get", "drunkard_get_things"}
    done_another_way |= {"drunkard_world_things_get", "drunkard_world_things_values"}
    assert names - set(re.findall(r"lib\.(\w+)", package)) == done_another_way


def test_classic_calls_carve_in_place(link):
    d = blank(72, 20)
    d.set_border(True)
    d.start_fixed(36, 10)
    d.mark_1(1)
    d.flush_marks()
    while d.percent_opened() < 0.4:
        d.start_random()
        d.target_random_opened()
        while not d.is_on_opened():
            d.mark_plus(1)
            d.step_to_target(0.7)
        d.flush_marks()
    assert text(d.tiles, "#.") == run(link(ROOT / "examples/cave.c"), 7)
    assert d.is_opened(*d.random_opened())


def test_plans_with_a_python_pattern(link):
    def grotto(d):
        d.start_random_opened()
        d.mark_circle(d.rng_range(1, 3), 2)
        d.flush_marks()

    d, plans = blank(), drunkard.Plans(min_percent_open=0.35)
    plans.add_cave(2, 1, 0.5)
    plans.add_room_and_corridor(20, 1, 2, 3)
    plans.add_pattern(1, grotto)
    d.carve_plans(plans)
    assert text(d.tiles, '#."') == run(link(ROOT / "examples/plans.c"), 7)
    plans.add_pattern(1000, lambda d: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        blank().carve_plans(plans)


def test_level_tools():
    d = blank(60, 40)
    d.palette = drunkard.Palette(door=9)
    assert d.place_rooms(count=4) == 4 and d.add_room((1, 1, 5, 5), "disc") == 4
    assert d.link_rooms(corridors="a_star").groups == 1 and d.place_doors() == len(d.doors) == (d.tiles == 9).sum()
    assert d.stamp_vault("###\n#$#\n###", {"$": 7}, at=(56, 36), lock=True) == (56, 36, 3, 3)
    assert d.connect(costs={0: 2}).unjoined == (57, 37) and d.count_locked((0, 0, 60, 40)) == 9
    labels, count = d.label_regions()
    assert count == labels.max() == 2 and d.stairs is None
    stairs = d.place_stairs()
    assert d.distance_map([stairs.up])[stairs.down.y, stairs.down.x] == stairs.distance
    assert d.cheapest_path(stairs.up, stairs.down).cost == stairs.distance
    assert d.cheapest_path(stairs.up, (57, 37)) is None and len(d.pick_spawns(3, spacing=4)) == 3
    assert blank().carve_walker(history=99, steps=5, start=(3, 4)).history[0] == (3, 4)
    assert drunkard.spanning_tree([(0, 0), (5, 0), (1, 0)]) == [(0, 2), (1, 2)]


def test_a_long_path_comes_back_whole():
    level = drunkard.generate("maze", 201, 201, 1, loop_share=0)
    route = Drunkard(level.tiles).cheapest_path(level.stairs.up, level.stairs.down)
    assert len(route.points) == level.stairs.distance + 1 > 4 * 402


def test_worlds():
    world = drunkard.World(7, chunk_size=16)
    assert (world.rect(-16, 0, 32, 16) == np.hstack([world.chunk(-1, 0), world.chunk(0, 0)])).all()
    assert world.address(-17, 0) == world.address(-16.5, 0.5) == ((-2, 0), (15, 0))
    assert world.rect(*world.spawn_near(10**9, 0), 1, 1) == drunkard.FLOOR
    view = {"position": (8, 8), "angle": 90, "distance": 40}
    assert drunkard.Tracker(16).update(3, **view) == (world.chunks_in_view(**view)[:3], [])


@pytest.mark.parametrize("start_method", ["fork", "spawn"])
def test_worlds_levels_and_errors_cross_between_processes(start_method):
    world = drunkard.World(7, style="rooms", chunk_size=32, density=0.9, floor=5)
    level = drunkard.generate("rooms", seed=7)
    with ProcessPoolExecutor(1, multiprocessing.get_context(start_method)) as pool:
        chunk = pool.submit(world.chunk, -1, 2).result()
        their_level = pool.submit(drunkard.generate, "rooms", seed=7).result()
        error = pool.submit(drunkard.generate, "cave", weight=2).exception()
    assert np.array_equal(chunk, world.chunk(-1, 2))
    assert np.array_equal(their_level.tiles, level.tiles)
    for part in ("style", "seed", "stairs", "rooms", "links", "doors"):
        assert getattr(their_level, part) == getattr(level, part)
    assert (type(error), error.status) == (drunkard.Error, 41) and "0.55 to 1" in str(error)


def test_out_of_memory_pickles():
    error = pickle.loads(pickle.dumps(drunkard.OutOfMemory("out of memory", 1)))
    assert (type(error), str(error), error.status) == (drunkard.OutOfMemory, "out of memory", 1)


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: drunkard.generate("castle"), drunkard.Error, "cave, walker"),
        (lambda: drunkard.generate("cave", weight=2), drunkard.Error, "0.55 to 1"),
        (lambda: drunkard.generate("cave", wieght=1), TypeError, "wieght"),
        (lambda: drunkard.generate("rooms", min_room=-1), OverflowError, "min_room"),
        (lambda: drunkard.generate("cave", 10**6, 10**6), drunkard.Error, r"2\^30"),
        (lambda: blank().stamp_vault("..\n.?"), drunkard.Error, "line 2, column 2"),
        (lambda: blank().lock((1, 2)), drunkard.Error, "width, height"),
        (lambda: blank().carve_cave(area=("50%", 0, "50%", "100%")), TypeError, "percentages are only for recipes"),
        (lambda: drunkard.World(chunk_size=1), drunkard.Error, "chunk_size"),
        (lambda: copy.copy(blank()), TypeError, "copied"),
    ],
)
def test_errors_name_their_cause(call, kind, message):
    with pytest.raises(kind, match=message):
        call()


@pytest.mark.parametrize(
    ("tiles", "cause"),
    [
        (np.zeros((4, 4), np.int64), "int64"),
        (np.zeros((4, 4), np.int32), "int32"),
        (np.zeros((4, 4), np.dtype(np.uint32).newbyteorder()), "byte order"),
        ([[0, 0]], "list"),
        (np.zeros(4, np.uint32), "two dimensions"),
        (np.zeros((4, 6), np.uint32).T, "contiguous"),
        (np.zeros((4, 6), np.uint32)[:, :3], "contiguous"),
        (np.frombuffer(bytes(16), np.uint32).reshape(2, 2), "read-only"),
        (np.frombuffer(bytearray(17), np.uint32, offset=1).reshape(2, 2), "aligned"),
        (np.ma.zeros((4, 4), np.uint32), "MaskedArray"),
    ],
)
def test_an_array_that_cannot_be_carved_is_refused(tiles, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        Drunkard(tiles)


def test_the_array_cannot_be_pulled_away():
    tiles = np.zeros((50, 50), np.uint32)
    d = Drunkard(tiles[10:])
    with pytest.raises(ValueError, match="resize"):
        tiles.resize((900, 900), refcheck=False)
    del tiles
    gc.collect()
    d.generate("cave")
    assert d.count_regions() == 1 and blank(0, 0).count_regions() == 0


def test_threads_may_share_a_handle():
    d = blank(120, 90)

    def work(turn):
        d.generate(drunkard.STYLES[turn % 8])
        for _ in range(50):
            d.start_random_opened()
            d.mark_circle(3, turn % 2)
            d.flush_marks()

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(work, range(200)))
    assert d.count_opened() == np.count_nonzero(d.tiles)


def test_long_calls_release_the_gil():
    d = blank(2048, 2048)
    worker = threading.Thread(target=d.generate, args=("maze",))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # Now the worker keeps the GIL until it gives it up itself.
    try:
        worker.start()
        assert worker.is_alive()
    finally:
        sys.setswitchinterval(interval)
        worker.join()

"""Unusual sizes and awkward points, where growth that outruns the input shows as a larger figure."""

import math
import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import drunkard
import graphs
from timing import heading, row, shown

SIZES = [(33, 21), (700, 700), (1500, 1500), (24, 20000), (20000, 24)]
# Small maps are made again until they have about this many tiles in all, so that the clock can tell.
LEAST_TILES = 50_000
EXAMPLE = (Path(__file__).parent / "examples/cave-open.txt").read_text()

# For each start, the stages that are timed after it: a name, then any options.
STAGES_AFTER = {
    "": [
        *("carve_cave", "carve_walker", "carve_maze", "fill_noise", "carve_noise", "carve_cells", "aggregate"),
        *("accrete_rooms", "place_rooms", "scatter_rooms", "carve_bsp", "add_room", "lock"),
        f"imitate example = '''{EXAMPLE}'''",
    ],
    "carve_bsp": [
        *("add_loops", "tidy", "roughen_edges", "add_stairs", "add_doors", "place_doors", "place_stairs"),
        "add_terrain tile = 'water', every = 1500",
        "add_gates every = 3000",
        "add_secret_doors every = 3000",
        "add_vaults every = 500, vaults = [{ art = '#.#' }]",
        "add_things every = 100",
        "stamp_vault art = '#.#', repeat = 100",
        "pick_spawns count = 100000, spacing = 4",
    ],
    "fill_noise": ["smooth", "connect", "keep_largest_region", "fill_small_regions"],
    "place_rooms": ["link_rooms"],
}

# Each turns two random shares into a point.
FIGURES: dict[str, Callable[[float, float], tuple[float, float]]] = {
    "a square": lambda a, b: (a, b),
    "a circle": lambda a, _: (math.cos(math.tau * a), math.sin(math.tau * a)),
    "two lines that cross": lambda a, b: (a, 0.5) if b < 0.5 else (0.5, a),
}
POINT_COUNTS = [4_000, 40_000, 400_000]


def processor_time(call: Callable[[], object]) -> int:
    start = time.process_time_ns()
    call()
    return time.process_time_ns() - start


def recipe_of(*stages: str) -> drunkard.Recipe:
    parts = (stage.partition(" ") for stage in stages if stage)
    tables = "".join(f"{{ use = '{name}'{options and ', '}{options} }}," for name, _, options in parts)
    return drunkard.Recipe(f"tileset = 'common'\nstage = [{tables}]")


def recipes() -> Iterator[tuple[str, drunkard.Recipe]]:
    for name in drunkard.RECIPES:
        yield name, drunkard.Recipe.built_in(name)
    yield "arrange_rooms", drunkard.Recipe(graphs.recipe(graphs.dungeon(3, 2, 1)))
    for start, stages in STAGES_AFTER.items():
        for stage in stages:
            yield f"{start} {stage.split()[0]}".strip(), recipe_of(start, stage)


def time_per_tile(recipe: drunkard.Recipe, width: int, height: int) -> str:
    levels = max(1, LEAST_TILES // (width * height))
    try:
        nanoseconds = processor_time(partial(drunkard.run_many, recipe, range(levels), width, height, threads=1))
    except drunkard.RecipeError:
        return "refused"
    return f"{nanoseconds / (levels * width * height):.0f}"


def odd_sizes() -> None:
    heading("Nanoseconds for each tile", *(f"{width}x{height}" for width, height in SIZES))
    for title, recipe in recipes():
        row(title, *(time_per_tile(recipe, *size) for size in SIZES))


def trees() -> None:
    heading("Spanning tree from Python, of points on", *(f"{count:,}" for count in POINT_COUNTS))
    share = random.Random(1).random
    for title, figure in FIGURES.items():
        points = [figure(share(), share()) for _ in range(max(POINT_COUNTS))]
        row(title, *(shown(processor_time(partial(drunkard.spanning_tree, points[:count]))) for count in POINT_COUNTS))

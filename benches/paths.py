"""The path jobs of versus.py."""

import shutil
import subprocess
from collections.abc import Callable
from functools import partial
from pathlib import Path

import drunkard
import numpy as np
import pyastar2d
import tcod.path
from timing import TARGET, Round, Size, Tiles, Timing, nanoseconds_of, output_of, repeats_for, run_job, saved

# What `jobs routes` takes in place of a seed.
QUICK = 1
SHORT_STEPS = 20
SHORT_PAIRS = 300
LONG_PAIRS = 20
# A long path's goal is among this share of the tiles that are farthest from its start.
FARTHEST_SHARE = 0.25


def build_gruid(checkout: Path) -> None:
    """Our driver, against a checkout of gruid. It needs Go 1.22 or later."""
    folder = TARGET / "bench/go"
    folder.mkdir(exist_ok=True)
    driver = shutil.copy(Path(__file__).parent / "peers/gruid.go", folder)
    module = "github.com/anaseto/gruid"
    (folder / "go.mod").write_text(
        f'module driver\ngo 1.22\nrequire {module} v0.0.0\nreplace {module} => "{checkout}"\n'
    )
    if output_of("gofmt", "-l", driver):
        raise SystemExit("Run gofmt on benches/peers/gruid.go.")
    for command in (["vet"], ["build", "-o", "../gruid"]):
        subprocess.run(["go", *command], cwd=folder, check=True)


def dear_ground(is_quick: bool, size: Size, seed: int) -> Round:
    costs = np.random.default_rng(seed).integers(1, 10, (size[1], size[0]), np.uint32)
    corner = size[1] - 1, size[0] - 1
    weights = costs.astype(np.float32)
    peers: list[Callable[[], list[tuple[int, int]]]] = [
        partial(tcod.path.AStar(costs.astype(np.int8), diagonal=0).get_path, 0, 0, *corner),
        lambda: pyastar2d.astar_path(weights, (0, 0), corner)[1:],
    ]
    mine = run_job("jobs", "path", size, seed, repeats_for(size), saved(costs), int(is_quick))
    theirs = min(nanoseconds_of(peer, repeats_for(size) // 4) for peer in peers)
    return Round(mine, Timing(theirs), all(mine.items == sum(int(costs[y, x]) for y, x in peer()) for peer in peers))


def saved_pairs(tiles: Tiles, seed: int, count: int, is_goal: Callable[[Tiles], Tiles], reach: int) -> Path:
    """`is_goal` gets the distances from a start, in a window of that reach round it."""
    choose = np.random.default_rng(seed).choice
    pairs = []
    for y, x in choose(np.argwhere(tiles), count):
        top, left = max(0, y - reach), max(0, x - reach)
        window = drunkard.Drunkard(tiles[top : y + reach + 1, left : x + reach + 1].copy())
        goals = np.argwhere(is_goal(window.distance_map([(x - left, y - top)])))
        pairs += [[x, y, *(choose(goals)[::-1] + (left, top))]] if len(goals) else []
    path = TARGET / "bench/pairs.i32"
    np.array(pairs, np.int32).tofile(path)
    return path


def is_far(steps: Tiles) -> Tiles:
    reached = steps != drunkard.UNREACHABLE
    return reached & (steps >= np.quantile(steps[reached], 1 - FARTHEST_SHARE))  # type: ignore[no-any-return]


def race(peer: str, size: Size, repeats: int, *files: Path) -> Round:
    mine, theirs = (run_job(program, "routes", size, QUICK, repeats, *files) for program in ("jobs", peer))
    return Round(mine, theirs, mine.total == theirs.total)


def short_paths(style: str, size: Size, seed: int) -> Round:
    tiles = drunkard.generate(style, *size, seed).tiles
    pairs = saved_pairs(tiles, seed, SHORT_PAIRS, lambda steps: steps == SHORT_STEPS, SHORT_STEPS)
    return race("release/routes", size, 30, saved(tiles), pairs)


def long_paths(style: str, size: Size, seed: int) -> Round:
    tiles = drunkard.generate(style, *size, seed).tiles
    pairs = saved_pairs(tiles, seed, LONG_PAIRS, is_far, max(size))
    return race("gruid", size, repeats_for(size) // 4, saved(tiles), pairs)

"""Times what has no peer: every style, tool and export, on large, thin and hostile maps, through every interface."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import drunkard
import graphs
import numpy as np
from sweep import odd_sizes, trees
from timing import TARGET, Tiles, heading, nanoseconds_of, output_of, row, run_job, saved, shown
from worlds import worlds

Size = tuple[int, int]
SIZES = [(80, 50), (256, 256), (1024, 1024), (4096, 4096), (16, 65536), (65536, 16)]
NAMES = [f"{width}x{height}" for width, height in SIZES]


def repeats_for(size: Size) -> int:
    return max(2, 3_000_000 // (size[0] * size[1]))


def checkerboard(width: int, height: int) -> Tiles:
    return np.asarray(np.add.outer(np.arange(height), np.arange(width)) % 2, np.uint32)


def spiral(width: int, height: int) -> Tiles:
    tiles = np.zeros((height, width), np.uint32)
    for ring in range(1, min(width, height) // 2 - 1, 2):
        tiles[ring, max(1, ring - 2) : -ring] = tiles[-ring - 1, ring:-ring] = 1
        tiles[ring:-ring, -ring - 1] = tiles[ring + 2 : -ring, ring] = 1
    return tiles


def caves(width: int, height: int) -> Tiles:
    carver = drunkard.Drunkard(np.zeros((height, width), np.uint32), 1)
    carver.fill_noise(open_share=0.48)
    carver.smooth()
    return carver.tiles


def two_corners(width: int, height: int) -> Tiles:
    tiles = np.zeros((height, width), np.uint32)
    tiles[1, 1] = tiles[-2, -2] = 1
    return tiles


def command(*arguments: object) -> None:
    words = [str(word) for word in (TARGET / "release/drunkard", *arguments)]
    subprocess.run(words, check=True, stdout=subprocess.DEVNULL)


def styles() -> None:
    heading("Style, from C", *NAMES)
    for number, name in enumerate(drunkard.STYLES):
        row(
            name,
            *(shown(run_job("jobs", "style", size, 1, repeats_for(size), "-", number).nanoseconds) for size in SIZES),
        )
    row("world rectangle", *(shown(run_job("jobs", "world", size, 1, repeats_for(size)).nanoseconds) for size in SIZES))


def tools() -> None:
    heading("Tool, from C", "Map", *NAMES)
    jobs = ["labels", "largest", "distances", "path", "connect", "stairs", "spawns", "stamp"]
    for source in (caves, checkerboard, spiral, two_corners):
        columns = []
        for size in SIZES:
            path = saved(source(*size))
            columns.append([shown(run_job("jobs", job, size, 1, repeats_for(size), path).nanoseconds) for job in jobs])
        for job, *times in zip(jobs, *columns, strict=True):
            row(job, source.__name__.replace("_", " "), *times)


def by_side(sides: list[int], *arguments: str) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {}
    for side in sides:
        for line in output_of(TARGET / "bench/small", side, *arguments).splitlines():
            nanoseconds, job = line.split(maxsplit=1)
            times.setdefault(job, []).append(float(nanoseconds))
    return times


def small_jobs() -> None:
    heading("Small job", "64x64", "256x256", "2048x2048", "Largest over smallest")
    for job, times in by_side([64, 256, 2048]).items():
        row(job, *map(shown, times), f"{times[-1] / times[0]:.1f}x")


def locks() -> None:
    heading("Job with locks", "256x256", "1024x1024", "2048x2048")
    for job, times in by_side([256, 1024, 2048], "locks").items():
        row(job, *map(shown, times))


def recipes() -> None:
    heading("Stages", "Size", "As C calls", "As a recipe")
    for width, height, levels in [(80, 50, 5001), (1024, 1024, 31)]:
        for line in output_of(TARGET / "bench/recipes", width, height, levels).splitlines():
            *times, job = line.split(maxsplit=2)
            calls, recipe = map(float, times)
            row(job, f"{width}x{height}", shown(calls), f"{shown(recipe)} ({recipe / calls - 1:+.0%})")


def built_in() -> None:
    heading("Recipe", "79x29", "Against rooms at 80x50", "256x256", "1024x1024", "For 16 times the tiles")
    for name in drunkard.RECIPES:
        (small, yardstick), (middle, _), (large, _) = (
            map(float, output_of(TARGET / "bench/built_in", name, *job).split())
            for job in [(79, 29, 1000), (256, 256, 30), (1024, 1024, 3)]
        )
        row(name, shown(small), f"{small / yardstick:.1f}x", shown(middle), shown(large), f"{large / middle:.0f}x")


def arranged() -> None:
    heading("Graph", "Map", "Mean from Python")
    for title, links, width, height, levels in graphs.JOBS:
        recipe = drunkard.Recipe(graphs.recipe(links))
        start = time.process_time_ns()
        drunkard.run_many(recipe, range(levels), width, height, threads=1)
        row(title, f"{width}x{height}", shown((time.process_time_ns() - start) / levels))


def chunks() -> None:
    heading("64x64 chunk", "Tiles from the origin", "Median", "99th percentile", "Mean from Python")
    for style in ("cave", "rooms"):
        world = drunkard.World(style=style)
        for distance in (0, 10**9):
            timing = run_job("jobs", f"chunk-{style}", (64, 64), distance, 20_000)
            in_python = statistics.mean(
                nanoseconds_of(partial(world.chunk, distance // 64 + i, 0), 1) for i in range(5000)
            )
            row(style, f"{distance:,}", shown(timing.nanoseconds), shown(timing.total), shown(in_python))


def scenes() -> None:
    heading("Scene, from C", "Size", "edge16", "blob47", "dual", "Rectangles", "Outlines")
    for name in ("dungeon", "caverns"):
        for width, height in [(80, 50), (1024, 1024)]:
            lines = output_of(TARGET / "bench/scenes", name, width, height).splitlines()
            row(name, f"{width}x{height}", *(shown(float(line.split()[1]) * 1e3) for line in lines))


def front_ends() -> None:
    """Each makes the same 1024x1024 levels. A cold C program is the command's equal: both start a process."""
    heading("1024x1024 level", "C", "Python", "C, whole process", "Command, as text")
    for number, name in enumerate(drunkard.STYLES):
        rounds = [
            (
                run_job("jobs", "style", (1024, 1024), seed, 3, "-", number).nanoseconds,
                statistics.mean(
                    nanoseconds_of(partial(drunkard.generate, name, 1024, 1024, seed + i), 1) for i in range(3)
                ),
                nanoseconds_of(partial(subprocess.run, [TARGET / "bench/once", name, str(seed)], check=True), 1),
                nanoseconds_of(partial(command, "generate", name, "--size", "1024x1024", "--seed", seed), 1),
            )
            for seed in range(11)
        ]
        c, python, cold, cli = (statistics.median(times) for times in zip(*rounds, strict=True))
        row(
            name,
            shown(c),
            f"{shown(python)} ({python / c - 1:+.0%})",
            shown(cold),
            f"{shown(cli)} ({cli / cold - 1:+.0%})",
        )


def exports() -> None:
    heading("Command: a bsp level as", *NAMES)
    for kind in ("txt", "png", "csv", "json", "tmx"):
        output = ["--seed", 1, "--scale", 1, "-o", TARGET / f"bench/level.{kind}"]
        row(
            kind,
            *(shown(nanoseconds_of(partial(command, "generate", "bsp", "--size", name, *output), 3)) for name in NAMES),
        )


TABLES: list[Callable[[], None]] = [
    styles,
    tools,
    small_jobs,
    locks,
    recipes,
    built_in,
    arranged,
    chunks,
    worlds,
    scenes,
    front_ends,
    exports,
    odd_sizes,
    trees,
]

if __name__ == "__main__":
    for table in TABLES:
        if table.__name__ in sys.argv[1:] or not sys.argv[1:]:
            table()

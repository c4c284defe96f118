"""Times the built-in worlds against the plain cave world."""

import time
from collections.abc import Callable

import drunkard
import numpy as np
from numpy.typing import NDArray
from timing import TARGET, heading, output_of, row, shown

# As in worlds.c.
SEED, ACROSS = 7, 100
CHUNKS = 5000
RECTANGLES = [(256, 256, 300), (1024, 1024, 20), (4096, 4096, 3), (16, 65536, 10), (65536, 16, 10)]

# A row for each rectangle: the nanoseconds of the recipe's, and of the cave's.
Times = NDArray[np.float64]


def from_c(name: str, width: int, height: int, count: int) -> Times:
    return np.array(output_of(TARGET / "bench/worlds", name, width, height, count).split(), float).reshape(-1, 2)


def thread_time(make: Callable[[int, int], object], x: int, y: int) -> int:
    start = time.thread_time_ns()
    make(x, y)
    return time.thread_time_ns() - start


def chunks_from_python(name: str) -> Times:
    makers = (drunkard.RecipeWorld(name, SEED).chunk, drunkard.World(SEED).chunk)
    places = ((index % ACROSS, index // ACROSS) for index in range(CHUNKS))
    return np.array([[thread_time(make, *place) for make in makers] for place in places])


def worlds() -> None:
    heading("64x64 chunk", "From", "Cave's median", "Median", "99th percentile")
    for name in drunkard.WORLDS:
        for language, times in [("C", from_c(name, 64, 64, CHUNKS)), ("Python", chunks_from_python(name))]:
            cave = float(np.median(times[:, 1]))
            own = np.percentile(times[:, 0], [50, 99])
            row(name, language, shown(cave), *(f"{shown(taken)} ({taken / cave:.1f}x)" for taken in own))

    heading("Rectangle, from C", *(f"{width}x{height}" for width, height, _ in RECTANGLES))
    for name in drunkard.WORLDS:
        medians = [(np.median(from_c(name, *job)[:, 0]), job[0] * job[1]) for job in RECTANGLES]
        row(name, *(f"{shown(taken)} ({taken / area:.1f} ns a tile)" for taken, area in medians))

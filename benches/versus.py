"""One table of ours, the fastest peer and the ratio. Exits 1 if the two sides did different work."""

import argparse
import statistics
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cc3d
import cv2
import drunkard
import numpy as np
import paths
from timing import (
    TARGET,
    Round,
    Size,
    Tiles,
    Timing,
    heading,
    nanoseconds_of,
    output_of,
    repeats_for,
    row,
    run_job,
    saved,
    shown,
)

SIZES = [(80, 50), (256, 256), (1024, 1024)]
CLASSIC_SIZES = [(80, 24), *SIZES]
CLASSIC_JOBS = ["cave", "dungeon", "plans", "wander", "pillars", "regenerate"]
QUADRATIC_IN_THE_ORIGINAL = {"pillars", "regenerate"}  # 15 s and more a map at 1024x1024
NANOSECONDS_PER_CLASSIC_RUN = 50e6


def ours(job: str, size: Size, seed: int, *more: object) -> Timing:
    return run_job("jobs", job, size, seed, repeats_for(size), *more)


def rust_peer(job: str, size: Size, seed: int, *more: object) -> Timing:
    return run_job("release/peers", job, size, seed, repeats_for(size), *more)


def shares_agree(a: Timing, b: Timing, size: Size, within: float) -> bool:
    return abs(a.total - b.total) <= within * size[0] * size[1]


def noise(size: Size, seed: int) -> Tiles:
    return np.pad(np.random.default_rng(seed).integers(0, 2, (size[1] - 2, size[0] - 2), np.uint32), 1)


def caverns(size: Size, seed: int) -> Tiles:
    return drunkard.generate("cellular", *size, seed, stairs=False).tiles


def pockets(size: Size, seed: int) -> Tiles:
    carver = drunkard.Drunkard(noise(size, seed))
    carver.smooth()
    return carver.tiles


def classic(job: str, size: Size, seed: int) -> Round:
    def run(side: str, maps: int) -> list[str]:
        return output_of(TARGET / "bench" / side, job, *size, maps, seed).split()

    maps = max(2, int(NANOSECONDS_PER_CLASSIC_RUN / float(run("original", 1)[0])))
    theirs, mine = run("original", maps), run("ours", maps)
    return Round(Timing(float(mine[0])), Timing(float(theirs[0])), mine[1] == theirs[1])


def generator(job: str, size: Size, seed: int) -> Round:
    mine, theirs = ours(job, size, seed), rust_peer(job, size, seed)
    return Round(mine, theirs, shares_agree(mine, theirs, size, 0 if job == "maze" else 0.015))


def bsp(size: Size, seed: int) -> Round:
    """The two cut differently, so ours gets the largest rooms that still make as many."""
    theirs = rust_peer("bsp", size, seed)
    tries = (ours("bsp", size, seed, "-", max_room) for max_room in range(40, 8, -1))
    mine = next(timing for timing in tries if timing.items >= theirs.items)
    return Round(mine, theirs, shares_agree(mine, theirs, size, 0.08))


def median(size: Size, seed: int) -> Round:
    tiles = noise(size, seed)
    image = tiles.astype(np.uint8)

    def blur(keep_edge: bool) -> Tiles:
        result = image
        for _ in range(10):
            result = cv2.medianBlur(result, 3)
            if keep_edge:
                result = np.pad(result[1:-1, 1:-1], 1)
        return result  # type: ignore[return-value]

    # Ours keeps the outer wall. Making OpenCV do so is for the check alone, and is not timed.
    mine, theirs = ours("median", size, seed, saved(tiles)), nanoseconds_of(lambda: blur(False), repeats_for(size))
    return Round(mine, Timing(theirs), mine.total == blur(True).sum())


def labels(source: Callable[[Size, int], Tiles], size: Size, seed: int) -> Round:
    tiles = source(size, seed)
    image, mask = tiles.astype(np.uint8), tiles > 0
    peers: list[Callable[[], int]] = [
        lambda: cv2.connectedComponents(image, connectivity=4)[0] - 1,
        lambda: cc3d.connected_components(mask, connectivity=4, return_N=True)[1],
    ]
    mine, theirs = (
        ours("labels", size, seed, saved(tiles)),
        min(nanoseconds_of(peer, repeats_for(size)) for peer in peers),
    )
    return Round(mine, Timing(theirs), all(peer() == mine.items for peer in peers))


def distances(size: Size, seed: int) -> Round:
    path = saved(caverns(size, seed))
    mine, theirs = ours("distances", size, seed, path), rust_peer("distances", size, seed, path)
    return Round(mine, theirs, mine.total == theirs.total)


JOBS: list[tuple[str, str, Callable[[Size, int], Round]]] = [
    ("Cave to 40% open", "terrain-forge", partial(generator, "cave")),
    ("Automaton x10, majority", "OpenCV", median),
    ("Automaton x10, another rule", "terrain-forge", partial(generator, "rule")),
    ("BSP with corridors", "mapgen", bsp),
    ("Maze", "terrain-forge", partial(generator, "maze")),
    ("Region labels, caves", "OpenCV or cc3d", partial(labels, pockets)),
    ("Region labels, noise", "OpenCV or cc3d", partial(labels, noise)),
    ("Distance map", "terrain-forge", distances),
    ("Path, costs 1 to 9", "pyastar2d or tcod", partial(paths.dear_ground, False)),
    ("Path, costs 1 to 9, quick", "pyastar2d or tcod", partial(paths.dear_ground, True)),
    ("Path of 20 steps, caves, quick", "grid_search_cardinal", partial(paths.short_paths, "cellular")),
    ("Path of 20 steps, rooms, quick", "grid_search_cardinal", partial(paths.short_paths, "rooms")),
    ("Long path, caves, quick", "gruid", partial(paths.long_paths, "cellular")),
    ("Long path, rooms, quick", "gruid", partial(paths.long_paths, "rooms")),
]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--original", action="store_true", help="scripts/bench has linked the original")
    parser.add_argument("--gruid", type=Path, help="the full path of a checkout of gruid; it needs Go")
    parser.add_argument("--only", default="", help="run the jobs whose names hold this")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()
    cv2.setNumThreads(1)
    if args.gruid:
        paths.build_gruid(args.gruid)

    cases: list[tuple[str, str, Callable[[Size, int], Round], Size]] = [
        (f"Classic {job}", "libdrunkard", partial(classic, job), size)
        for job in (CLASSIC_JOBS if args.original else [])
        for size in CLASSIC_SIZES
        if job not in QUADRATIC_IN_THE_ORIGINAL or size[0] < 1024
    ]
    cases += [(name, peer, play, size) for name, peer, play in JOBS for size in SIZES if args.gruid or peer != "gruid"]
    all_same, classic_ratios = True, []
    heading("Job", "Size", "Ours", "Peer", "Its time", "Ratio")
    for name, peer, play, size in cases:
        if args.only.lower() in name.lower():
            rounds = [play(size, args.seed + 1000 * turn) for turn in range(args.rounds)]
            ratio = statistics.median(each.theirs.nanoseconds / each.ours.nanoseconds for each in rounds)
            mine = statistics.median(each.ours.nanoseconds for each in rounds)
            theirs = statistics.median(each.theirs.nanoseconds for each in rounds)
            is_same = all(each.is_same_work for each in rounds)
            row(
                name,
                f"{size[0]}x{size[1]}",
                shown(mine),
                peer,
                shown(theirs),
                f"{ratio:.1f}x" + " DIFFERENT WORK" * (not is_same),
            )
            all_same &= is_same
            classic_ratios += [ratio] * (peer == "libdrunkard" and size != (80, 50))
    if classic_ratios:
        print(f"\nGeometric mean of the classic rows, 80x50 aside: {statistics.geometric_mean(classic_ratios):.1f}x")
    if not args.original:
        print("\nThe classic jobs were not run: pass the path of the original's libdrunkard.a.")
    if not args.gruid:
        print("\nThe long paths were not run: pass --gruid.")
    return 0 if all_same else 1


if __name__ == "__main__":
    raise SystemExit(main())

"""The `dungeon` recipe beside Brogue CE, whose seed catalog makes whole levels of 79x29 with no screen.

Each side makes the same depths of the same number of games. Times are processor time for each level, and ours includes
making Python's objects. Exits 1 unless both sides made and furnished every level.
"""

import argparse
import csv
import itertools
import resource
import statistics
import tempfile
import time
from collections import Counter
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

import drunkard
from timing import heading, output_of, row, shown

# Brogue's only size.
WIDTH, HEIGHT = 79, 29
# Down to the amulet. Below it, Brogue's levels are stocked by other rules.
DEPTHS = range(1, 27)
# Enough that starting Brogue's process is under a hundredth of a round.
GAMES_PER_ROUND = 4


class Round(NamedTuple):
    nanoseconds: float
    # How many things each level has, by seed and depth.
    things: Counter[tuple[int, int]]


def nanoseconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (usage.ru_utime + usage.ru_stime) * 1e9


def play_brogue(program: Path, seeds: range) -> Round:
    # It may write files where it runs.
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        start = nanoseconds_of_children()
        catalog = output_of(program, "--csv", "--print-seed-catalog", seeds.start, len(seeds), len(DEPTHS))
        nanoseconds = nanoseconds_of_children() - start
    entries = csv.DictReader(catalog.splitlines())
    return Round(nanoseconds, Counter((int(entry["seed"]), int(entry["depth"])) for entry in entries))


def play_ours(seeds: range) -> Round:
    start = time.process_time_ns()
    levels = {
        (seed, depth): drunkard.run("dungeon", WIDTH, HEIGHT, seed, depth=depth)
        for seed, depth in itertools.product(seeds, DEPTHS)
    }
    nanoseconds = time.process_time_ns() - start
    return Round(nanoseconds, Counter({key: len(level.things) for key, level in levels.items() if level.stairs}))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--seed", type=int, default=1, help="the first, from 1")
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()

    ours, theirs = [], []
    for turn in range(args.rounds):
        seeds = range(args.seed + turn * GAMES_PER_ROUND, args.seed + (turn + 1) * GAMES_PER_ROUND)
        ours.append(play_ours(seeds))
        theirs.append(play_brogue(args.program, seeds))

    version = output_of(args.program, "--version").splitlines()[0]
    all_good, levels_per_round = True, GAMES_PER_ROUND * len(DEPTHS)
    heading(f"A level of {WIDTH}x{HEIGHT}", "Time", "Over ours", "Furnished levels", "Things listed for each")
    for side, rounds in [("dungeon", ours), (version, theirs)]:
        nanoseconds = statistics.median(each.nanoseconds for each in rounds) / levels_per_round
        ratio = statistics.median(each.nanoseconds / our.nanoseconds for each, our in zip(rounds, ours, strict=True))
        things = [count for each in rounds for count in each.things.values() if count]
        wanted = levels_per_round * args.rounds
        row(side, shown(nanoseconds), f"{ratio:.1f}x", f"{len(things)} of {wanted}", f"{statistics.mean(things):.1f}")
        all_good &= len(things) == wanted
    return 0 if all_good else 1


if __name__ == "__main__":
    raise SystemExit(main())

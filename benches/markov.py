"""The stage `rewrite` beside MarkovJunior, on five of its models. Our rules for the same jobs are in rules/.

Times are mean processor time on one thread. Ours is `drunkard_run`, and MarkovJunior's is its interpreter's run. Both
sides leave out starting up, loading the rules and making the grid.

Exits 1 unless both sides leave, on average, the same share of the map as each kind of tile.
"""

import argparse
import json
import math
import statistics
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import drunkard
from timing import TARGET, Size, dotnet_driver, heading, output_of, row, shown

# For each model, MarkovJunior's letter for each of our symbols.
MODELS = {
    "MazeGrowth": {"#": "B", "o": "W", "-": "A"},
    "MazeBacktracker": {"#": "B", "@": "R", "o": "W"},
    "Growth": {"g": "W"},
    "NystromDungeon": {"#": "B", "_": "W"},
    "River": {"~": "U", "m": "G", "T": "E"},
}
# With how many seeds to run in each round.
SIZES = {(79, 51): 200, (255, 255): 30}
# How far two means of a tile's share may differ by chance. River's meadows vary most.
SHARE_TOLERANCE = 0.04


class Result(NamedTuple):
    nanoseconds: float
    counts: dict[str, float]


def play_ours(model: str, size: Size, seeds: range) -> Result:
    recipe = drunkard.Recipe.from_file(Path(__file__).parent / f"rules/{model}.toml")
    # As on its side, the rules may change the outermost tiles too.
    settings = ["rules.area", [0, 0, *size]]
    if 'name = "origin"' in recipe.text:
        settings += ["origin.at", [side // 2 for side in size]]
    printed = output_of(TARGET / "bench/rules", recipe.text, *size, seeds.start, len(seeds), *settings)
    nanoseconds, *of_values = map(float, printed.split())
    counts = defaultdict[str, float](float)
    for tile in recipe.tile_kinds.values():
        counts[MODELS[model].get(tile.symbol, tile.symbol)] += of_values[tile.value]
    return Result(nanoseconds, counts)


def largest_difference(ours: list[Result], theirs: list[Result], size: Size) -> float:
    def share(results: list[Result], letter: str) -> float:
        return statistics.mean(result.counts.get(letter, 0) for result in results) / math.prod(size)

    letters = {letter for result in ours + theirs for letter in result.counts}
    return max(abs(share(ours, letter) - share(theirs, letter)) for letter in letters)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dll", type=Path)
    parser.add_argument("models", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()

    driver, ratios, all_good = dotnet_driver("markov"), [], True
    heading("Model", "Size", "Ours", "MarkovJunior", "Ratio", "Largest difference in a tile's share")
    for model in MODELS:
        for size, count in SIZES.items():
            ours, theirs = [], []
            for first in range(args.seed, args.seed + args.rounds * count, count):
                ours.append(play_ours(model, size, range(first, first + count)))
                answer = output_of(*driver, args.dll, args.models / f"{model}.xml", *size, first, count)
                theirs.append(Result(**json.loads(answer)))
            our_time, their_time = (statistics.median(each.nanoseconds for each in side) for side in (ours, theirs))
            difference = largest_difference(ours, theirs, size)
            ratios.append(their_time / our_time)
            row(
                model,
                "{}x{}".format(*size),
                shown(our_time),
                shown(their_time),
                f"{ratios[-1]:.1f}x",
                f"{difference:.2%}",
            )
            all_good &= difference <= SHARE_TOLERANCE
    print(f"\nThe geometric mean is {statistics.geometric_mean(ratios):.1f}x.")
    return 0 if all_good else 1


if __name__ == "__main__":
    raise SystemExit(main())

"""The stage `imitate` beside other overlapping wave function collapses: 3x3 windows, 8 symmetries, no wrapping.

Times are means, so that attempts which failed count in full, and each map learns the example afresh. Exits 1 if ours
made no map from a seed, or a side made a window that is not in the example.
"""

import argparse
import itertools
import subprocess
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from timing import TARGET, heading, row, shown

Size = tuple[int, int]
Symbols = NDArray[np.uint8]
EXAMPLES = sorted((Path(__file__).parent / "examples").glob("*.txt"))
MAPS_PER_ROUND = {(80, 50): 10, (256, 256): 1}
WINDOW = 3
WALL = ord("#")
COMMANDS = {
    "ours": ["imitate"],
    "fast-wfc": ["fast_wfc"],
    "wfc": ["release/imitators", "wfc"],
    "terrain-forge": ["release/imitators", "terrain-forge"],
}
# It matches only the edges of windows, so its maps are not expected to follow the example.
UNFAITHFUL = "terrain-forge"


class Run(NamedTuple):
    nanoseconds: float
    symbols: Symbols | None


def read_example(path: Path) -> Symbols:
    example = np.array([list(line) for line in path.read_bytes().splitlines()], np.uint8)
    if not is_connected(example) or (example != WALL).sum() != (example[1:-1, 1:-1] != WALL).sum():
        raise SystemExit(f"{path} must be walled and connected.")
    return example


def padded(example: Symbols) -> Symbols:
    return np.pad(example, WINDOW - 1, constant_values=WALL)


def windows(symbols: Symbols) -> set[bytes]:
    flat = np.ascontiguousarray(sliding_window_view(symbols, (WINDOW, WINDOW))).reshape(-1, WINDOW * WINDOW)
    return set(flat.view(f"S{WINDOW * WINDOW}").ravel().tolist())


def patterns(example: Symbols) -> set[bytes]:
    turns = [np.rot90(side, turn) for side in (padded(example), padded(example).T) for turn in range(4)]
    return set().union(*map(windows, turns))


def is_connected(symbols: Symbols) -> bool:
    return bool(cv2.connectedComponents((symbols != WALL).astype(np.uint8), connectivity=4)[0] == 2)


def maps_of(runs: list[Run]) -> list[Symbols]:
    return [run.symbols for run in runs if run.symbols is not None]


def nanoseconds_per_map(runs: list[Run]) -> float | None:
    count = len(maps_of(runs))
    return sum(run.nanoseconds for run in runs) / count if count else None


def play_round(side: str, example: Symbols, size: Size, seed: int, patience: float) -> list[Run]:
    """Those of a round's runs that the side finishes in `patience` seconds."""
    # Ours surrounds the example with wall by itself.
    art = "".join(line.tobytes().decode() + "\n" for line in (example if side == "ours" else padded(example)))
    program, *words = COMMANDS[side]
    command = [str(word) for word in (TARGET / "bench" / program, *words, *size, seed, MAPS_PER_ROUND[size], art)]
    try:
        output = subprocess.run(command, check=True, stdout=subprocess.PIPE, timeout=patience).stdout
    except subprocess.TimeoutExpired as late:
        output = late.stdout or b""
    lines = (line.split(b" ") for line in output.split(b"\n")[:-1])
    return [
        Run(float(time), np.frombuffer(text, np.uint8).reshape(size[::-1]) if text else None) for time, text in lines
    ]


def take_turns(example: Symbols, size: Size, args: argparse.Namespace) -> dict[str, list[Run]]:
    runs_of: dict[str, list[Run]] = {side: [] for side in args.sides}
    for turn in range(args.rounds):
        for side, runs in runs_of.items():
            # A side that ran out of time sits out the other rounds.
            if len(runs) == turn * MAPS_PER_ROUND[size]:
                runs += play_round(side, example, size, args.seed + 1000 * turn, args.patience)
    return runs_of


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sides", nargs="+", choices=COMMANDS, default=list(COMMANDS))
    parser.add_argument("--only", default="", help="run the rows whose example or size holds this")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--patience", type=float, default=10, help="the seconds that a side may take over a round")
    args = parser.parse_args()

    all_good = True
    heading("Example", "Patterns", "Size", "Side", "Time", "Over ours", "Maps", "Faithful", "Connected", "Open")
    for size, path in itertools.product(MAPS_PER_ROUND, EXAMPLES):
        size_name = f"{size[0]}x{size[1]}"
        if args.only not in f"{path.stem} {size_name}":
            continue
        example = read_example(path)
        known, runs_of = patterns(example), take_turns(example, size, args)
        ours = nanoseconds_per_map(runs_of.get("ours", []))
        for side, runs in runs_of.items():
            maps, time = maps_of(runs), nanoseconds_per_map(runs)
            case, made = (path.stem, len(known), size_name, side), f"{len(maps)} of {len(runs)}"
            faithful = sum(windows(each) <= known for each in maps)
            if time:
                ratio, open_share = f"{time / ours:.1f}x" if ours else "", f"{np.mean(np.array(maps) != WALL):.0%}"
                row(*case, shown(time), ratio, made, faithful, sum(map(is_connected, maps)), open_share)
            else:
                row(*case, "failed" if runs else f"over {args.patience:g} s", "", made, "", "", "")
            all_good &= (faithful == len(runs) or side == UNFAITHFUL) and (bool(runs) or side != "ours")
    return 0 if all_good else 1


if __name__ == "__main__":
    raise SystemExit(main())

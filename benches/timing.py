"""What the benchmarks share. scripts/bench builds the programs that they run."""

import os
import runpy
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

TARGET = Path(__file__).resolve().parent.parent / "target"
Tiles = NDArray[np.uint32]
Size = tuple[int, int]


class Timing(NamedTuple):
    """The mean time of a job, and two figures that show what work it did."""

    nanoseconds: float
    total: float = 0
    items: float = 0


class Round(NamedTuple):
    ours: Timing
    theirs: Timing
    is_same_work: bool


def repeats_for(size: Size) -> int:
    return max(4, 3_000_000 // (size[0] * size[1]))


def output_of(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, capture_output=True, text=True).stdout


def dotnet_driver(peer: str, *properties: str) -> list[Path]:
    """Builds our driver for a peer that is written in C#, and gives the command that runs it."""
    sdk = runpy.run_path(str(TARGET.parent / "bindings/csharp/sdk.py"))
    dotnet, project, built = sdk["find"](), Path(__file__).parent / "peers" / peer, TARGET / "bench" / peer
    os.environ.update(sdk["settings"](dotnet))
    # It needs no packages, and naming a folder as their source keeps NuGet off the network.
    folders = ["--source", project, "--artifacts-path", built, "--output", built]
    output_of(dotnet, "build", project, "--configuration", "Release", *properties, *folders)
    return [dotnet, built / "Driver.dll"]


def run_job(program: str, job: str, size: tuple[int, int], seed: int, repeats: int, *more: object) -> Timing:
    return Timing(*map(float, output_of(TARGET / "bench" / program, job, *size, seed, repeats, *more).split()))


def saved(tiles: Tiles) -> Path:
    path = TARGET / "bench/tiles.u32"
    tiles.astype(np.uint32).tofile(path)
    return path


def nanoseconds_of(call: Callable[[], object], repeats: int) -> float:
    start = time.perf_counter_ns()
    for _ in range(repeats):
        call()
    return (time.perf_counter_ns() - start) / repeats


def shown(nanoseconds: float) -> str:
    value, unit = (nanoseconds / 1e3, "µs") if nanoseconds < 1e6 else (nanoseconds / 1e6, "ms")
    return f"{value:.{2 if value < 10 else 1 if value < 100 else 0}f} {unit}"


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: object) -> None:
    print()
    row(*cells)
    print("|" + "---|" * len(cells))

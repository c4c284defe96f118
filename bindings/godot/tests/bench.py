"""Times the add-on in an exported game, for scripts/godot. Arguments choose among levels, painting and streaming."""

import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from godot_project import HERE, PREFIX, Project

ROUNDS = 7
MOST_ADDED = 0.1
CASES = [(recipe, *size) for size in [(80, 50, 100), (1024, 1024, 1)] for recipe in ("dungeon", "caverns", "keep")]
LEAST_SPEED_UP = 50
# A width, a height, and how many levels. The first is the one that must reach the speed-up.
PAINTED_SIZES = [(80, 50, 7), (24, 16, 15), (256, 160, 3)]
WALKS = 3


class Bench:
    def __init__(self, folder: Path) -> None:
        self.project = Project(folder)
        self.game = [self.project.export(), "--headless", "--"]

    def rows(self, *command: object) -> list[list[float]]:
        """The microseconds on each line that a command prints."""
        lines = re.findall(r"^time (.+)", self.project.run(*command), re.MULTILINE)
        return [[float(time) for time in line.split()] for line in lines]

    def times(self, *command: object) -> list[float]:
        return [row[0] for row in self.rows(*command)]

    def levels(self) -> str | None:
        """Against C. Each seed counts by its best round."""
        in_c = self.project.folder / "bench"
        build = ["cc", "-O2", "-Wall", "-Wextra", "-Werror", f"-I{PREFIX}/include", f"{HERE}/bench.c"]
        subprocess.run([*build, PREFIX / "lib/libdrunkard.a", "-o", in_c], check=True)
        worst = 0.0
        print("| Recipe | Size | C | Godot | With things, rooms, links and doors read |\n|---|---|---|---|---|")
        for case in CASES:
            ways = [[in_c, *case], [*self.game, "bench", *case], [*self.game, "bench", *case, "lists"]]
            rounds = [[self.times(*way) for way in ways] for _ in range(ROUNDS)]
            c, godot, lists = (sum(map(min, *way)) / case[3] / 1000 for way in zip(*rounds, strict=True))
            worst = max(worst, godot / c - 1)
            figures = f"{c:.3f} ms | {godot / c - 1:+.1%} | {lists / c - 1:+.1%}"
            print(f"| `{case[0]}` | {case[1]}x{case[2]} | {figures} |", flush=True)
        return f"the add-on adds {worst:.1%}" if worst > MOST_ADDED else None

    def painting(self) -> str | None:
        """Against Godot's own terrains, on the same levels in the same run. Each figure is a median."""
        print("| Size | `set_cells_terrain_connect` | Ours | Ratio | With the tile set read too | Ratio |")
        print("|---|---|---|---|---|---|")
        ratios = []
        for size in PAINTED_SIZES:
            columns = zip(*self.rows(*self.game, "painting", *size), strict=True)
            theirs, reading, ours = (statistics.median(column) / 1000 for column in columns)
            ratios.append(theirs / (reading + ours))
            figures = f"{ours:.2f} ms | {theirs / ours:.0f}x | {reading + ours:.2f} ms | {ratios[-1]:.0f}x"
            print(f"| {size[0]}x{size[1]} | {theirs:.1f} ms | {figures} |", flush=True)
        return f"painting is only {ratios[0]:.0f} times as fast" if ratios[0] < LEAST_SPEED_UP else None

    def streaming(self) -> None:
        """The frames of a walk, with nothing rendered. Each figure is the least of several walks."""
        print("| Art | Clock | Median frame | 99th percentile | Worst |\n|---|---|---|---|---|")
        for art in ("default", "polygons"):
            walks = [self.rows(*self.game, "stream", art) for _ in range(WALKS)]
            for column, clock in enumerate(["Elapsed", "Main thread"]):
                frames = [sorted(row[column] / 1000 for row in walk) for walk in walks]
                least = [min(walk[round(share * (len(walk) - 1))] for walk in frames) for share in (0.5, 0.99, 1)]
                print(f"| {art} | {clock} | {' | '.join(f'{time:.2f} ms' for time in least)} |", flush=True)


def main() -> None:
    parts = {part.__name__: part for part in (Bench.levels, Bench.painting, Bench.streaming)}
    if not set(sys.argv[1:]) <= set(parts):
        sys.exit(f"error: choose among {', '.join(parts)}")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        failures = [failure for name in sys.argv[1:] or parts if (failure := parts[name](bench))]
    if failures:
        sys.exit(f"error: {'; '.join(failures)}")


main()

"""Times levels in an exported game against C, for scripts/godot. Each seed counts by its best round."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from godot_project import HERE, PREFIX, Project

ROUNDS = 7
MOST_ADDED = 0.1
CASES = [(recipe, *size) for size in [(80, 50, 100), (1024, 1024, 1)] for recipe in ("dungeon", "caverns", "keep")]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        project = Project(Path(folder))
        game = [project.export(), "--headless", "--", "bench"]
        in_c = Path(folder, "bench")
        build = ["cc", "-O2", "-Wall", "-Wextra", "-Werror", f"-I{PREFIX}/include", f"{HERE}/bench.c"]
        subprocess.run([*build, PREFIX / "lib/libdrunkard.a", "-o", in_c], check=True)

        def times(*command: object) -> list[float]:
            return [float(time) for time in re.findall(r"^time (.+)", project.run(*command), re.MULTILINE)]

        worst = 0.0
        print("| Recipe | Size | C | Godot | With things, rooms, links and doors read |\n|---|---|---|---|---|")
        for case in CASES:
            rounds = [[times(in_c, *case), times(*game, *case), times(*game, *case, "lists")] for _ in range(ROUNDS)]
            c, godot, lists = (sum(map(min, *way)) / case[3] / 1000 for way in zip(*rounds, strict=True))
            worst = max(worst, godot / c - 1)
            figures = f"{c:.3f} ms | {godot / c - 1:+.1%} | {lists / c - 1:+.1%}"
            print(f"| `{case[0]}` | {case[1]}x{case[2]} | {figures} |", flush=True)
    if worst > MOST_ADDED:
        sys.exit(f"error: the add-on adds {worst:.1%}")


main()

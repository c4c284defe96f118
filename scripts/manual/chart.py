"""Draws the first table of docs/reference/performance.md, as docs/pictures/speed.png. It needs matplotlib."""

import re

import matplotlib.pyplot as plt
from pages import DOCS

# Shapes as well as colours, for eyes that confuse those.
MARKS = [("o", "#0072b2"), ("s", "#e69f00"), ("^", "#444444")]
TICKS = [0.5, 1, 2, 5, 10, 20, 50, 100]
INCHES_PER_ROW = 0.29


def main() -> None:
    table = re.findall(r"(?:^\|.*\n)+", (DOCS / "reference/performance.md").read_text(), re.MULTILINE)[0]
    heading, _, *rows = ([cell.strip() for cell in line.strip("|").split("|")] for line in table.splitlines())
    figure, axes = plt.subplots(figsize=(10, 1 + INCHES_PER_ROW * len(rows)), layout="constrained")
    for column, (shape, colour) in enumerate(MARKS, 2):
        found = [(float(row[column].strip("*x")), place) for place, row in enumerate(rows) if "x" in row[column]]
        axes.scatter(*zip(*found, strict=True), marker=shape, color=colour, label=heading[column], zorder=3)
    axes.set_yticks(range(len(rows)), [f"{job} ({peer})".replace("`", "") for job, peer, *_ in rows])
    axes.invert_yaxis()
    axes.set_xscale("log")
    axes.set_xticks(TICKS, [f"{tick}x" for tick in TICKS])
    axes.set_xlabel("Our speed over the peer's")
    axes.axvline(1, color="black")
    axes.grid(color="#e4e4e4")
    axes.legend(loc="lower right")
    figure.savefig(DOCS / "pictures/speed.png", dpi=100)


if __name__ == "__main__":
    main()

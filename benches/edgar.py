"""The stage `arrange_rooms` beside Edgar, on the same graphs, with the same sizes of room and doorways of one tile.

Times are mean processor time, so that hard seeds count in full. Ours is a whole level from Python, on a map of fixed
size. Edgar's is only the search for a layout, on an endless plane: compiling, setting up its generator and drawing
tiles are left out.

Exits 1 unless the tiles of every level have exactly the graph.
"""

import argparse
import itertools
import json
import statistics
import time
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import drunkard
import graphs
import numpy as np
from numpy.typing import NDArray
from timing import dotnet_driver, heading, output_of, row, shown

Box = tuple[int, int, int, int]
SIZES = list(itertools.product(*(range(least, most + 1) for least, most in (graphs.WIDTHS, graphs.HEIGHTS))))
# The graphs of 15 and 30 rooms.
JOBS = graphs.JOBS[:2]
# Enough that starting .NET is a small part of the wait.
LEVELS_PER_ROUND = 20
# Our option `corridor`, and the lengths that Edgar may choose from. With none, its rooms share their walls.
JOINS: dict[str, tuple[int, list[int]]] = {"corridors": (3, [2, 3, 4]), "shared walls": (1, [])}


class Layout(NamedTuple):
    nanoseconds: float
    is_open: NDArray[np.bool_]
    rooms: list[Box]


def tiles_of(box: Box, margin: int = 0) -> tuple[slice, slice]:
    x, y, width, height = box
    return slice(y - margin, y + height + margin), slice(x - margin, x + width + margin)


def has_graph(layout: Layout, links: graphs.Links) -> bool:
    """Whether the rooms are whole and of allowed sizes, and the rest of the floor is one passage for each link."""
    passages = layout.is_open.astype(np.uint8)
    for box in layout.rooms:
        if box[2:] not in SIZES or not passages[tiles_of(box)].all():
            return False
        passages[tiles_of(box)] = 0
    _, labels = cv2.connectedComponents(passages, connectivity=4)
    rooms_beside = defaultdict(list)
    for room, box in enumerate(layout.rooms):
        for passage in set(labels[tiles_of(box, margin=1)].flat) - {0}:
            rooms_beside[passage].append(room)
    return sorted(rooms_beside.values()) == sorted(map(sorted, links))


def play_ours(job: graphs.Job, corridor: int, seeds: range) -> list[Layout]:
    recipe = drunkard.Recipe(f"{graphs.recipe(job.links)}corridor = {corridor}\n")
    layouts = []
    for seed in seeds:
        start = time.process_time_ns()
        level = drunkard.run(recipe, job.width, job.height, seed)
        nanoseconds = time.process_time_ns() - start
        boxes = [(room.x, room.y, room.width, room.height) for room in level.rooms]
        layouts.append(Layout(nanoseconds, level.tiles != 0, boxes))
    return layouts


def play_edgar(driver: list[Path], job: graphs.Job, corridors: list[int], seeds: range) -> list[Layout]:
    rooms = graphs.room_count(job.links)
    request = {"rooms": rooms, "links": job.links, "sizes": SIZES, "corridors": corridors, "seeds": list(seeds)}
    return [drawn(json.loads(line), rooms) for line in output_of(*driver, json.dumps(request)).splitlines()]


def drawn(answer: dict[str, Any], rooms: int) -> Layout:
    """The driver lists the rooms' floors, then the corridors'."""
    boxes = np.array(answer["floors"] + [[x, y, 1, 1] for x, y in answer["doors"]])
    boxes[:, :2] += 1 - boxes[:, :2].min(axis=0)
    width, height = (boxes[:, :2] + boxes[:, 2:]).max(axis=0) + 1
    is_open = np.zeros((height, width), np.bool_)
    for box in boxes:
        is_open[tiles_of(box)] = True
    return Layout(answer["nanoseconds"], is_open, [tuple(box) for box in boxes[:rooms]])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("edgar", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()

    driver, all_good = dotnet_driver("edgar", f"-p:Edgar={args.edgar}"), True
    heading("Graph", "Joined by", "Side", "Mean", "Over ours", "Median", "Levels with exactly the graph")
    for job, (join, (corridor, corridors)) in itertools.product(JOBS, JOINS.items()):
        ours, theirs = [], []
        for turn in range(args.rounds):
            seeds = range(args.seed + turn * LEVELS_PER_ROUND, args.seed + (turn + 1) * LEVELS_PER_ROUND)
            ours += play_ours(job, corridor, seeds)
            theirs += play_edgar(driver, job, corridors, seeds)
        our_mean = statistics.mean(layout.nanoseconds for layout in ours)
        for side, layouts in [("ours", ours), ("Edgar", theirs)]:
            times = [layout.nanoseconds for layout in layouts]
            mean, median = statistics.mean(times), statistics.median(times)
            exact = sum(has_graph(layout, job.links) for layout in layouts)
            row(job.title, join, side, shown(mean), f"{mean / our_mean:.1f}x", shown(median), f"{exact} of {len(ours)}")
            all_good &= exact == len(ours)
    return 0 if all_good else 1


if __name__ == "__main__":
    raise SystemExit(main())

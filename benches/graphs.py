"""Recipes for graphs of rooms, for timing `arrange_rooms`."""

import random
from typing import NamedTuple

Links = list[tuple[int, int]]
# The least and the most of a room's floor, in tiles.
WIDTHS, HEIGHTS = [5, 9], [4, 7]


def grid(width: int, height: int) -> Links:
    across = [(room, room + 1) for room in range(width * height) if (room + 1) % width]
    return across + [(room - width, room) for room in range(width, width * height)]


def mesh(width: int, height: int) -> Links:
    """A grid with a diagonal in each square."""
    choose = random.Random(1).choice
    squares = [room for room in range(width * (height - 1)) if (room + 1) % width]
    return grid(width, height) + [choose([(room, room + width + 1), (room + 1, room + width)]) for room in squares]


def dungeon(width: int, height: int, loops: int) -> Links:
    """A random spanning tree of a mesh, and some more of its links."""
    links, groups = mesh(width, height), list(range(width * height))
    random.Random(1).shuffle(links)
    tree: Links = []
    others: Links = []
    for a, b in links:
        (others if groups[a] == groups[b] else tree).append((a, b))
        groups = [groups[b] if group == groups[a] else group for group in groups]
    return tree + others[:loops]


def room_count(links: Links) -> int:
    return max(map(max, links)) + 1


def recipe(links: Links) -> str:
    rooms = ", ".join(f'{{ name = "{room}", size = [{WIDTHS}, {HEIGHTS}] }}' for room in range(room_count(links)))
    pairs = ", ".join(f'["{a}", "{b}"]' for a, b in links)
    return f'[[stage]]\nuse = "arrange_rooms"\nrooms = [{rooms}]\nlinks = [{pairs}]\n'


class Job(NamedTuple):
    title: str
    links: Links
    width: int
    height: int
    levels: int


JOBS = [
    Job("15 rooms, 2 loops", dungeon(5, 3, 2), 80, 50, 1000),
    Job("30 rooms, 4 loops", dungeon(6, 5, 4), 100, 70, 300),
    Job("200 rooms, 25 loops", dungeon(20, 10, 25), 256, 256, 20),
    Job("10x10 grid", grid(10, 10), 140, 120, 30),
    Job("6x6 grid of triangles", mesh(6, 6), 120, 100, 50),
]

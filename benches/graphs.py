"""Recipes for graphs of rooms, for timing `arrange_rooms`."""

import random
from collections.abc import Iterator

Links = list[tuple[int, int]]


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


def recipe(links: Links) -> str:
    count = max(map(max, links)) + 1
    rooms = ", ".join(f'{{ name = "{room}", size = [[5, 9], [4, 7]] }}' for room in range(count))
    pairs = ", ".join(f'["{a}", "{b}"]' for a, b in links)
    return f'[[stage]]\nuse = "arrange_rooms"\nrooms = [{rooms}]\nlinks = [{pairs}]\n'


def jobs() -> Iterator[tuple[str, str, int, int, int]]:
    """Each one's title and recipe, its map's width and height, and how many levels to make."""
    yield "15 rooms, 2 loops", recipe(dungeon(5, 3, 2)), 80, 50, 1000
    yield "30 rooms, 4 loops", recipe(dungeon(6, 5, 4)), 100, 70, 300
    yield "200 rooms, 25 loops", recipe(dungeon(20, 10, 25)), 256, 256, 20
    yield "10x10 grid", recipe(grid(10, 10)), 140, 120, 30
    yield "6x6 grid of triangles", recipe(mesh(6, 6)), 120, 100, 50

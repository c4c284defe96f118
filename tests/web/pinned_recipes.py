"""The recipes, sizes and seeds of tests/pinned, as recipes.rs and sweep.rs make them."""

import json
import re

import drunkard
from tools import ROOT

PINNED = ROOT / "tests/pinned"
SOURCE = (PINNED / "recipes.rs").read_text()
CHOSEN_SIZES = [(80, 24), (80, 50), (79, 29), (21, 16), (62, 17), (64, 33), (65, 48), (129, 19)]


def strings_of(constant):
    return re.findall(r'"(.*?)"', re.search(rf"const {constant}: .*? = \[(.*?)\n\];", SOURCE, re.DOTALL)[1])


def nested_loops():
    rooms = ", ".join(f"{{ name = '{room}', size = [6, 5] }}" for room in range(9))
    links = [[str(other), str(room)] for room in range(9) for other in range(max(0, room - 3), room)]
    return f"[[stage]]\nuse = 'arrange_rooms'\nrooms = [{rooms}]\nlinks = {links}"


def levels():
    """Each is a name or a text, and its settings."""
    for name in drunkard.RECIPES:
        yield name, {}
        yield name, {"depth": 9, "body": 2, "up": [1, 7]}
    first = "{ name = 'first', use = 'accrete_rooms', open_share = 0.3 }, { name = 'stairs', use = 'add_stairs' }"
    for stage in strings_of("DESIGNING_STAGES"):
        for body in (1, 3):
            yield f"tileset = 'common'\nrequire.attempts = 2\nstage = [{first}, {{ use = {stage} }}]", {"body": body}
    examples = strings_of("EXAMPLES")
    for file, options in zip(examples[::2], examples[1::2], strict=True):
        yield f"stage = [{{ use = 'imitate', {options}, example = {json.dumps((PINNED / file).read_text())} }}]", {}
    for settings in ({}, {"body": 2, "up": [1, 7]}):
        yield (PINNED / "graph.toml").read_text(), settings
    yield nested_loops(), {}
    for depth in (1, 2.5, 3, 7, 12):
        yield (PINNED / "language.toml").read_text(), {"depth": depth}
    rooms = "{ name = 'first', use = 'carve_bsp', max_room = 6, min_room = 2, area = [0, 0, 0.5, 1] }"
    more = "{ use = 'place_rooms', name = 'more', count = 2 }"
    for stage in strings_of("STAGES"):
        art = ", art = '#.S'" if stage == "stamp_vault" else ""
        last = "{ name = 'last', use = 'carve_walker', steps = 9 }"
        yield f"stage = [{rooms}, {more}, {{ use = '{stage}'{art} }}, {last}]", {}
    for recipe in (PINNED / "recipes.txt").read_text().split("\n\n"):
        yield recipe, {}


def worlds():
    for recipe in (*drunkard.WORLDS, (PINNED / "world.toml").read_text()):
        yield recipe, {}
        yield recipe, {"depth": 9, "body": 2}


def size_and_seed(turn):
    odd = (21 + drunkard.derive_seed(1, turn) % 110, 16 + drunkard.derive_seed(2, turn) % 60)
    width, height = CHOSEN_SIZES[turn % 16] if turn % 16 < len(CHOSEN_SIZES) else odd
    return width, height, drunkard.derive_seed(3, turn) << 21 | width


def count(start):
    """How many pins have names with that start."""
    return sum(line.startswith(start) for line in (PINNED / "expected.txt").read_text().splitlines())

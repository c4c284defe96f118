"""What this machine's own build makes, for the downloads to match."""

import json
import os
from functools import cache

from machines import ROOT, run

COMMAND = os.environ["DRUNKARD"]
SEEDS = (7, 2**52 + 2**32 + 7)
RECIPES = sorted(path.stem for path in (ROOT / "recipes").glob("*.toml"))
WORLDS = ("underworld", "wilds")
# For programs that are slow to start under emulation.
FEW_CASES = [("keep", SEEDS[0]), ("volcano", SEEDS[1]), ("underworld", SEEDS[1]), ("wilds", SEEDS[0])]


def arguments(recipe, seed):
    """Has the command make what the programs in game/ do."""
    if recipe in WORLDS:
        return ["world", "--recipe", recipe, "--seed", seed, "--region=-40,-30,96,64", "--format", "json"]
    return ["run", recipe, "--seed", seed, "--size", "96x64", "--format", "json"]


@cache
def as_json(recipe, seed):
    return run(COMMAND, *arguments(recipe, seed))


def as_printed(recipe, seed):
    made = json.loads(as_json(recipe, seed))
    rows = [" ".join(map(str, row)) for row in made["tiles"]]
    return rows + ["{kind} {id} {x} {y}".format(**thing) for thing in made["things"]]


def check_game(*command, **environment):
    for recipe, seed in FEW_CASES:
        assert run(*command, recipe, seed, **environment).splitlines() == as_printed(recipe, seed), (recipe, seed)

"""The options of paths and distance maps, from Python."""

import math
from functools import partial

import drunkard
import numpy as np
import pytest

# A pillar between two corners, and mud below it.
TILES = np.array([[1, 1, 1], [1, 0, 1], [1, 2, 1]], np.uint32)


@pytest.mark.parametrize(
    ("how", "cost"),
    [
        ({}, 3),
        ({"quick": True}, 3),
        ({"true_diagonals": True}, 2 + math.sqrt(2)),
        ({"cut_corners": False}, 4),
        ({"cut_corners": False, "true_diagonals": True, "costs": {1: 5}}, 16),
    ],
)
def test_a_path_and_a_distance_map_agree(how, cost):
    costs = {2: 1} | how.get("costs", {})
    carver = drunkard.Drunkard(TILES.copy())
    route = carver.cheapest_path((0, 0), (2, 2), neighbours=8, **how)
    assert route.cost == pytest.approx(cost, abs=1e-9)
    assert isinstance(route.cost, float) == ("true_diagonals" in how)
    rules = {name: value for name, value in how.items() if name != "quick"} | {"costs": costs}
    distances = carver.distance_map([(0, 0)], 8, **rules)
    assert (distances[2, 2], distances[1, 1]) == (route.cost, math.inf)


def test_a_limit_leaves_out_what_is_farther():
    carver = drunkard.Drunkard(TILES.copy())
    assert np.isfinite(carver.distance_map([(0, 0)], limit=2)).sum() == 5
    with pytest.raises(drunkard.Error, match="limit must be 0 or more"):
        carver.distance_map([(0, 0)], limit=-1)
    with pytest.raises(TypeError, match="unknown option 'limt'; the options are .*limit"):
        carver.distance_map([(0, 0)], limt=2)
    assert np.isfinite(carver.distance_map([(0, 0)], limit=None)).sum() == 8


@pytest.mark.parametrize("recipe", drunkard.RECIPES)
def test_a_levels_paths_keep_to_what_its_recipe_calls_walkable(recipe):
    level = drunkard.run(recipe, seed=1)
    up, down, distance = level.stairs
    walkable = np.isin(level.walking_tiles, [kind.value for kind in level.tile_kinds.values() if kind.walkable])
    route = level.cheapest_path(up, down)
    assert route.cost == distance and all(walkable[y, x] for x, y in route.points)
    assert ((level.distance_map([up]) != drunkard.UNREACHABLE) == walkable).all()


def test_a_levels_costs_may_name_tiles_and_follow_edits():
    level = drunkard.run("keep", seed=7)
    up, down, _ = level.stairs
    assert level.cheapest_path(up, down, {"gate": 0}) is None
    assert level.distance_map([up], costs={"gate": 0})[down.y, down.x] == math.inf
    level.tiles[level.tiles == level.tile_kinds["gate"].value] = level.tile_kinds["floor"].value
    assert level.cheapest_path(up, down, {"gate": 0}).cost == level.stairs.distance


@pytest.mark.parametrize(
    ("make", "costs", "message"),
    [
        (partial(drunkard.run, "keep"), {"mud": 2}, "no tile 'mud'; it has wall"),
        (partial(drunkard.generate, "rooms"), {"door": 2}, "give a value in place of 'door'"),
        (partial(drunkard.generate, "rooms"), {1: -1}, "costs must map tile values to whole numbers from 0 to 10000"),
    ],
)
def test_wrong_costs_are_named(make, costs, message):
    level = make(seed=7)
    with pytest.raises((drunkard.Error, OverflowError), match=message):
        level.cheapest_path(level.stairs.up, level.stairs.down, costs)

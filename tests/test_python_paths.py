"""The options of paths and distance maps, from Python."""

import math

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
    distances = carver.distance_map([(0, 0)], 8, **how | {"costs": costs})
    assert (distances[2, 2], distances[1, 1]) == (route.cost, math.inf)


def test_a_limit_leaves_out_what_is_farther():
    carver = drunkard.Drunkard(TILES.copy())
    assert np.isfinite(carver.distance_map([(0, 0)], limit=2)).sum() == 5
    with pytest.raises(drunkard.Error, match="limit must be 0 or more"):
        carver.distance_map([(0, 0)], limit=-1)
    with pytest.raises(TypeError, match="unknown option 'limt'"):
        carver.distance_map([(0, 0)], limt=2)

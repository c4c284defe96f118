"""Furniture, and all that must go round it."""

import pickle

import drunkard
import numpy as np
import pytest
from furnished import LEVEL, WORLD, blocked_by, covered

RECIPE = drunkard.Recipe.from_file(LEVEL)


def blocked_in(things, corner=(0, 0)):
    return blocked_by(vars(thing) | {"x": thing.x - corner[0], "y": thing.y - corner[1]} for thing in things)


def points(mask):
    return {(x, y) for y, x in np.argwhere(mask).tolist()}


@pytest.fixture
def level():
    return drunkard.run(RECIPE, seed=7)


def test_every_thing_has_a_size_and_only_furniture_a_facing(level):
    table, bench, rat = (next(each for each in level.things if each.kind == kind) for kind in ("table", "bench", "rat"))
    assert (table.width, table.height) == ((4, 2) if table.facing in ("north", "south") else (2, 4))
    assert table.blocks is True and bench.blocks is False and bench.facing
    assert (rat.width, rat.height, rat.facing, rat.blocks) == (1, 1, None, False)
    assert vars(rat) == {"props": {}} and rat._replace(blocks=True).blocks


def test_paths_go_round_furniture(level):
    blocked, up = blocked_in(level.things), level.stairs.up
    bare = drunkard.Drunkard(level.tiles)
    goals = points(level.tiles != level.tile_kinds["wall"].value) - blocked
    assert any(blocked & set(bare.cheapest_path(up, goal).points) for goal in goals)
    for copy in (level, pickle.loads(pickle.dumps(level))):
        assert not any(blocked & set(copy.cheapest_path(up, goal).points) for goal in goals)
    assert level.cheapest_path(up, min(blocked)) is None
    assert points(level.distance_map([up]) != drunkard.UNREACHABLE) == goals
    assert points(np.isfinite(level.distance_map([up], costs={"planks": 2}))) == goals
    assert points(level.survey().zone_map) == goals and not level.survey().flaws.misplaced_things


def test_collision_covers_furniture_and_follows_edits(level):
    wall, blocked = level.tile_kinds["wall"].value, blocked_in(level.things)
    assert points(level.walking_tiles != level.tiles) == blocked
    level.tiles[0, 3] = level.tile_kinds["floor"].value
    rects = [dict(zip(("x", "y", "width", "height"), rect, strict=True)) for rect in level.wall_rects().tolist()]
    assert covered(rects) == points(level.tiles == wall) | blocked
    assert len(level.wall_outlines()) > len(drunkard.wall_outlines(level.tiles == wall))


def test_a_handle_has_the_same_walking_tiles(level):
    carver = drunkard.Drunkard(np.zeros_like(level.tiles))
    carver.run(RECIPE, 7)
    assert np.array_equal(carver.walking_tiles, level.walking_tiles)
    assert not points(carver.label_regions()[0]) & blocked_in(level.things)


def test_a_patch_is_blocked_by_a_piece_that_reaches_in():
    world = drunkard.RecipeWorld(drunkard.Recipe.from_file(WORLD), seed=7)
    hall = world.rect(*world.nearest("hall", 0, 0).bounds)
    for copy in (hall, pickle.loads(pickle.dumps(hall)), hall._replace(things=[])):
        assert points(copy.walking_tiles != copy.tiles) == blocked_in(hall.things, hall.corner)
    table = next(thing for thing in hall.things if thing.kind == "table")
    _, tiles, _, things = corner = world.rect(table.x + 1, table.y + 1, 1, 1)
    assert things == [] and tiles[0, 0] != corner.walking_tiles[0, 0] == world.tile_kinds["wall"].value

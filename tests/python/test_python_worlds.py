"""Worlds from recipes, in Python."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import drunkard
import numpy as np
import pytest

SEED, FAR = 2**52 + 7, -(10**10)


def plain(patch):
    return patch.corner, patch.tiles.tolist(), patch.biomes.tolist(), patch.things


@pytest.mark.parametrize("name", drunkard.WORLDS)
def test_tracked_chunks_are_parts_of_one_rectangle(name):
    world = drunkard.RecipeWorld(name, SEED)
    load, _ = drunkard.Tracker(world.chunk_size).update(budget=99, position=(FAR, FAR), distance=90, around=90)
    whole = world.rect(FAR - 256, FAR - 256, 512, 512)
    assert len(load) >= 9 and load[0] in world.chunks_in_view(position=(FAR, FAR), distance=90, around=90)
    for chunk in load:
        patch = world.chunk(*chunk)
        x, y = patch.corner
        assert world.address(x, y) == (chunk, (0, 0))
        part = np.s_[y - whole.corner.y : y - whole.corner.y + 64, x - whole.corner.x : x - whole.corner.x + 64]
        assert (patch.tiles == whole.tiles[part]).all() and (patch.biomes == whole.biomes[part]).all()
        assert patch.things == [thing for thing in whole.things if 0 <= thing.x - x < 64 and 0 <= thing.y - y < 64]
        assert world.biome_at(x + 9, y + 2) == patch.biomes[2, 9] < len(world.biome_names)
    assert whole.things


def test_stairs_landmarks_and_spawns_are_where_it_says():
    upper, lower = (drunkard.RecipeWorld("underworld", SEED, depth=depth) for depth in (1, 2))
    assert upper.nearest("stairs_up", 0, 0) is None
    stairs = upper.nearest("stairs_down", FAR, FAR)
    assert lower.nearest("stairs_up", FAR, FAR) == stairs
    assert lower.rect(*stairs.bounds).tiles.tolist() == [[lower.tile_kinds["stairs_up"].value]]
    assert "keep" in upper.landmark_names
    assert "key" in {thing.kind for thing in upper.rect(*upper.nearest("keep", 0, 0).bounds).things}
    walkable = {kind.value for kind in upper.tile_kinds.values() if kind.walkable}
    assert upper.rect(*upper.spawn_near(FAR, 5), 1, 1).tiles[0, 0] in walkable


def test_a_world_keeps_its_settings_when_pickled_or_its_recipe_changes():
    recipe = drunkard.Recipe.built_in("underworld")
    assert recipe.is_world and not drunkard.Recipe.built_in("keep").is_world
    world = drunkard.RecipeWorld(recipe, SEED, depth=3, settings={"chunk_size": 100})
    before = plain(world.chunk(1, -1))
    recipe.set("body", 2)
    assert plain(pickle.loads(pickle.dumps(world)).chunk(1, -1)) == plain(world.chunk(1, -1)) == before
    assert before[0] == (100, -100) and before != plain(
        drunkard.RecipeWorld("underworld", SEED).rect(100, -100, 100, 100)
    )


def test_threads_agree_with_one():
    world = drunkard.RecipeWorld("wilds", SEED)
    with ThreadPoolExecutor(4) as pool:
        patches = list(pool.map(world.chunk, range(40), range(40)))
    assert [plain(patch) for patch in patches] == [plain(world.chunk(i, i)) for i in range(40)]


def test_an_empty_rectangle_is_empty():
    assert plain(drunkard.RecipeWorld("wilds").rect(3, 4, 5, 0)) == ((3, 4), [], [], [])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda _: drunkard.RecipeWorld("keep"), "makes a level"),
        (lambda _: drunkard.run("wilds"), "endless world"),
        (lambda _: drunkard.RecipeWorld("wilds", 2**53), "seed"),
        (lambda _: drunkard.RecipeWorld("wilds", depth=-1), "depth"),
        (lambda world: world.nearest("nowhere", 0, 0), "no landmark"),
        (lambda world: world.nearest("keep\0", 0, 0), "NUL"),
        (lambda world: world.rect(2**34, 0, 1, 1), "position"),
        (lambda world: world.rect(0, 0, -1, 1), "negative"),
    ],
)
def test_refusals_say_why(call, message):
    with pytest.raises(drunkard.Error, match=message):
        call(drunkard.RecipeWorld("underworld"))

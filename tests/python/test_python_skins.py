"""Skins, a world's edits, and seeds from text."""

import pickle
import re

import drunkard
import numpy as np
import pytest
from tools import ROOT

SKIN = ROOT / "tests/common/every_paint.skin.toml"
WALLS = 'layer = [{ name = "walls", paint = { tiles = "wall", template = "blob47" } }]'


def lowest(layers, name):
    return next(layer for layer in layers if layer.name == name)


@pytest.mark.parametrize(
    "level", [drunkard.run("delve", seed=7), drunkard.generate("cave", seed=7)], ids=["recipe", "style"]
)
def test_a_template_draws_what_is_in_the_way(level):
    kinds = getattr(level, "tile_kinds", {}).values()
    walls = [kind.value for kind in kinds if not kind.walkable or kind.name == "secret_door"] or [drunkard.WALL]
    indices = drunkard.autotile(level.tiles, "blob47", solid=walls).astype(int)
    (layer,) = drunkard.Skin(WALLS).paint(level)
    assert np.array_equal(layer.pictures, np.where(indices == drunkard.NO_TILE, drunkard.NO_PICTURE, indices))
    assert (layer.cells, layer.nudges, layer.flips.any()) == ((0, 0, 80, 50), None, False)


def test_a_skin_says_what_a_game_needs_to_draw():
    skin = pickle.loads(pickle.dumps(drunkard.Skin.from_file(SKIN)))
    assert (skin.tile_size, skin.margin, skin.isometric, skin.thing_picture("rat")) == ((16, 16), 4, False, None)
    assert skin.locate(skin.thing_picture("key")) == ("every_paint.png", (32, 176, 16, 16))
    layers = skin.paint(drunkard.run("dungeon", seed=7))
    water, walls = lowest(layers, "water"), lowest(layers, "walls")
    assert (water.on_corners, water.offset, water.opacity, water.pictures.shape) == (True, (-8, -8), 0.5, (51, 81))
    assert set(np.unique(walls.nudges["opacity"])) == {204, 255} and set(np.unique(layers[0].flips)) == {0, 5}


def test_pieces_of_a_world_have_no_seams():
    skin, world = drunkard.Skin.from_file(SKIN), drunkard.RecipeWorld("wilds", seed=7)
    whole, left, right = (skin.paint_world(world, x, -20, width, 40) for x, width in [(-50, 99), (-50, 50), (0, 49)])
    for name in ("ground", "water", "walls"):
        joined = np.hstack([lowest(left, name).pictures, lowest(right, name).pictures])
        assert np.array_equal(joined, lowest(whole, name).pictures)


def test_only_the_cells_round_an_edit_are_painted_again():
    skin, level = drunkard.Skin(WALLS), drunkard.generate("cave", seed=7)
    level.tiles[0, 5] = drunkard.FLOOR
    (near,), (whole,) = skin.paint(level, changed=(5, 0, 1, 1)), skin.paint(level)
    assert near.cells == (4, 0, 3, 2) and np.array_equal(near.pictures, whole.pictures[:2, 4:7])
    assert skin.paint(level, changed=(500, 0, 1, 1))[0].pictures.size == 0


def test_a_mistake_in_a_skin_has_its_place():
    with pytest.raises(drunkard.RecipeError, match='did you mean "blob47"') as raised:
        drunkard.Skin(WALLS.replace("blob47", "blob"))
    assert (raised.value.line, raised.value.column) == (1, 65)


def test_edits_come_back_from_a_save():
    edits = drunkard.Edits()
    world = drunkard.RecipeWorld("underworld", seed=7)
    edited = world.with_edits(edits)
    first, *others = world.chunk(-1, 0).things
    edits.take(first)
    edits.set_tile(world, -64, 2, "lava")
    for patch in (edited.chunk(-1, 0), world.with_edits(drunkard.Edits(edits.save())).chunk(-1, 0)):
        assert (patch.things, patch.tiles[2, 0]) == (others, world.tile_kinds["lava"].value)
    assert pickle.loads(pickle.dumps(edits)).is_taken(first) and first in world.chunk(-1, 0).things
    with pytest.raises(drunkard.Error, match="not the text of saved edits"):
        drunkard.Edits(edits.save()[:-5])


def test_seeds_are_those_that_the_library_has_pinned():
    pins = re.findall(
        r'^seed from "(.*)" (\w+)$', (ROOT / "tests/pinned/expected.txt").read_text("utf-8"), re.MULTILINE
    )
    assert pins and all(drunkard.seed_from(text) == int(seed, 16) for text, seed in pins)
    assert [drunkard.seed_from(number) for number in (7, -7)] == [7, drunkard.seed_from("-7")]

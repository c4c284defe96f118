"""The skin that every package ships."""

import sys
import tomllib

import drunkard
import numpy as np
import pytest
from PIL import Image
from tools import ROOT, run

FILE = ROOT / "art/default/skin.toml"
SKIN = drunkard.Skin.from_file(FILE)
OPACITY = np.asarray(Image.open(FILE.with_suffix(".png")))[:, :, 3]
PAINTS = [paint for layer in tomllib.loads(FILE.read_text())["layer"] for paint in layer["paint"]]
NAMED = {name for paint in PAINTS for name in np.ravel(paint.get("tiles", []))}
RECIPES = sorted(path.stem for path in ROOT.glob("recipes/*.toml"))


def is_solid(picture):
    x, y, width, height = SKIN.locate(int(picture)).rect
    return (OPACITY[y : y + height, x : x + width] == 255).all()


def test_it_has_not_drifted_from_the_drawings():
    run(sys.executable, ROOT / "art/skin.py", "--check")


@pytest.mark.parametrize("name", RECIPES)
def test_it_draws_all_of_a_built_in_recipe_with_plain_layers(name):
    if drunkard.Recipe.built_in(name).is_world:
        source = drunkard.RecipeWorld(name, 7)
        layers, things = SKIN.paint_world(source, 0, 0, 600, 600), source.rect(0, 0, 600, 600).things
    else:
        source = drunkard.run(name, seed=7)
        layers, things = SKIN.paint(source), source.things

    # A secret door must look like any wall.
    assert set(source.tile_kinds) - NAMED == {"secret_door"}
    assert [thing.kind for thing in things if SKIN.thing_picture(thing.kind) is None] == []
    assert all(map(is_solid, np.unique(layers[0].pictures)))
    assert [layer.name for layer in layers] == ["ground", "banks", "edges", "walls"]
    for layer in layers:
        assert (layer.nudges, layer.offset, layer.opacity, layer.flips.any()) == (None, (0, 0), 1, False)

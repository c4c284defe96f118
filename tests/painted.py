"""What a front end's script must report of painting, edits and seeds. Python and the pins are its model."""

import re

import drunkard
from tools import ROOT

EVERY_PAINT = ROOT / "tests/common/every_paint.skin.toml"
DEFAULT_SKIN = ROOT / "art/default/skin.toml"
PINS = (ROOT / "tests/pinned/expected.txt").read_text("utf-8")
PINNED_SEEDS = {text: int(seed, 16) for text, seed in re.findall(r'^seed from "(.*)" (\w+)$', PINS, re.MULTILINE)}
# Each is exact as a double.
NUMBERS = [0, 7, -7, 2**53 - 1, 2**53, -(2**63), 2**100]
FAR = (-(2**33), 77)
PIECE = (*FAR, 150, 100)


def plain(layer):
    nudges = layer.nudges is not None and {key: layer.nudges[key].ravel().tolist() for key in ("x", "y", "opacity")}
    return layer._asdict() | {
        "cells": layer.cells._asdict(),
        "offset": layer.offset._asdict(),
        "pictures": layer.pictures.ravel().tolist(),
        "flips": layer.flips.ravel().tolist(),
        "nudges": nudges,
    }


def digest_of(layers):
    """As tests/pinned/skins.rs has it."""
    digest = 0
    for layer in layers:
        nudges = zip(*(layer["nudges"][key] for key in ("x", "y", "opacity")), strict=True) if layer["nudges"] else []
        for value in [*layer["pictures"], *layer["flips"], *(part for nudge in nudges for part in nudge)]:
            mixed = (digest ^ value % 2**32) * 0x100_0000_01B3 % 2**64
            digest = (mixed << 17 | mixed >> 47) % 2**64
    return digest


def edited_world():
    """The scripts make the same edits."""
    edits = drunkard.Edits()
    upper, lower = (drunkard.RecipeWorld("underworld", 7, depth=depth).with_edits(edits) for depth in (1, 2))
    for step in range(100):
        edits.set_tile(upper, FAR[0] + step, FAR[1] + step, "water")
        edits.set_tile(lower, FAR[0] + step, FAR[1] + 5, "lava")
    edits.take(upper.rect(*PIECE).things[0])
    return upper, edits


def assert_agrees(report):
    assert f"\npainting {digest_of(report['pinned']):016x}\n" in PINS
    assert len(PINNED_SEEDS) > 1 and report["text_seeds"] == list(PINNED_SEEDS.values())
    assert report["number_seeds"] == list(map(drunkard.seed_from, NUMBERS))

    skin, default = drunkard.Skin.from_file(EVERY_PAINT), drunkard.Skin.from_file(DEFAULT_SKIN)
    forest = drunkard.run("forest", seed=7)
    world, edits = edited_world()
    paintings = {
        "pinned": skin.paint_tiles(forest.tiles, forest.tile_kinds, origin=FAR, seed=drunkard.MAX_SEED),
        "changed": skin.paint(forest, changed=(30, 20, 3, 2)),
        "furnished": default.paint(drunkard.run("sewers", seed=7)),
        "own_tiles": default.paint_tiles([[0, 1, 2, 3], [4, 5, 6, 1]], beyond="nearest"),
        "world": skin.paint_world(world, *PIECE, seed=3),
    }
    for name, layers in paintings.items():
        assert report[name] == list(map(plain, layers)), name
    assert report["saved"] == edits.save()
    assert report["things_left"] == [thing.id for thing in world.rect(*PIECE).things]
    image, rect = default.locate(default.thing_picture("hero"))
    assert report["hero"] == {"image": image, "rect": rect._asdict()}
    assert report["facts"] == [*skin.tile_size, skin.margin, skin.isometric]

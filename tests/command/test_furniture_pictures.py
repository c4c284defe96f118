"""Pictures of furnished levels."""

import json
import sys

import pytest
from PIL import Image
from showroom import (
    RECIPE,
    SEED,
    SHEET,
    SIDE,
    SPRITE_COLOURS,
    WITHOUT_A_SPRITE,
    darkest_side,
    level_of,
    part_for,
    picture_of,
    pixels_in,
)
from tools import ROOT, run

INDEX = json.loads((ROOT / "cli/formats/art/sheet.json").read_text())
ANTICLOCKWISE = {"south": 0, "east": 90, "north": 180, "west": 270}


@pytest.fixture(scope="module")
def level(drunkard):
    return level_of(drunkard)


@pytest.fixture(scope="module")
def picture(drunkard):
    return picture_of(drunkard)


def sprite(kind):
    place = INDEX["things"][kind][-1]
    return SHEET.crop((place["x"], place["y"], place["x"] + place["width"], place["y"] + place["height"]))


def pieces(level, kind):
    found = [thing for thing in level["things"] if thing["kind"] == kind]
    assert found
    return found


def assert_shows(part, expected):
    """Each tile's top left pixel is left out, since it keeps the tile's colour."""
    assert part.size == expected.size
    for y in range(part.height):
        for x in range(part.width):
            *colour, opacity = expected.getpixel((x, y))
            assert opacity < 255 or (x % SIDE, y % SIDE) == (0, 0) or part.getpixel((x, y)) == tuple(colour)


def test_the_sheet_has_not_drifted_from_the_drawings():
    run(sys.executable, ROOT / "art/sheet.py", "--check")


def test_what_is_seen_from_above_turns_with_its_facing(level, picture):
    assert {bed["facing"] for bed in pieces(level, "bed")} == set(ANTICLOCKWISE)
    for kind in ("bed", "shuttle", "chair"):
        for piece in pieces(level, kind):
            assert_shows(part_for(picture, piece), sprite(kind).rotate(ANTICLOCKWISE[piece["facing"]], expand=True))


def test_a_longer_shelf_repeats_its_middle_and_is_never_upside_down(level, picture):
    shelf, longer = sprite("bookshelf"), Image.new("RGBA", (3 * SIDE, SIDE))
    longer.paste(shelf, (0, 0))
    longer.paste(shelf.crop((SIDE // 2, 0, 2 * SIDE, SIDE)), (3 * SIDE // 2, 0))
    for piece in pieces(level, "bookshelf"):
        angle = (ANTICLOCKWISE | {"north": 0})[piece["facing"]]
        assert_shows(part_for(picture, piece), longer.rotate(angle, expand=True))


def test_upright_things_repeat_or_grow(level, picture):
    for piece in pieces(level, "barrel"):
        last = {"x": piece["x"] + piece["width"] - 1, "y": piece["y"] + piece["height"] - 1}
        assert_shows(part_for(picture, last), sprite("barrel"))
    for piece in pieces(level, "statue"):
        assert_shows(part_for(picture, piece), sprite("statue").resize((2 * SIDE, 2 * SIDE), Image.Resampling.NEAREST))
    for rat in pieces(level, "rat"):
        assert_shows(part_for(picture, rat), sprite("rat"))


def test_a_kind_with_no_sprite_is_a_box_that_shows_its_facing(level, picture):
    for piece in pieces(level, WITHOUT_A_SPRITE):
        part = part_for(picture, piece)
        assert darkest_side(part) == piece["facing"]
        assert part.getpixel((8, 8)) == part.getpixel((part.width - 8, part.height - 8))


def test_a_small_picture_has_marks_for_sprites(drunkard, level):
    small = picture_of(drunkard, "--scale", 8)
    for piece in pieces(level, "shuttle") + pieces(level, "bed"):
        part = part_for(small, piece, 8)
        assert len(part.getcolors()) == 3 and darkest_side(part) == piece["facing"]


def test_only_furniture_that_is_drawn_raises_the_scale(drunkard, level, picture):
    assert picture.size == (level["width"] * SIDE, level["height"] * SIDE)
    bare = picture_of(drunkard, "--no-things")
    assert bare.width == level["width"] * 4 and len(bare.getcolors()) == 2
    assert picture_of(drunkard, "--size", "600x440").width == 600 * 4


@pytest.mark.parametrize("scale", [1, 2, 5, 12, 16, 23])
def test_the_tiles_can_be_read_back(drunkard, tmp_path, scale):
    run(drunkard, "run", RECIPE, "--seed", SEED, "--scale", scale, "-o", tmp_path / "level.png")
    expected = run(drunkard, "run", RECIPE, "--seed", SEED, "--format", "csv")
    assert run(drunkard, "convert", tmp_path / "level.png", "--format", "csv") == expected


@pytest.mark.parametrize("words", [["--count", 2], ["--frames"]])
def test_sheets_have_sprites(drunkard, picture, words):
    sheet = picture_of(drunkard, *words, "--columns", 1)
    assert sheet.width == picture.width
    last = sheet.crop((0, sheet.height - picture.height, *sheet.size))
    assert set(pixels_in(last)) & SPRITE_COLOURS == set(pixels_in(picture)) & SPRITE_COLOURS

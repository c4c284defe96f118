"""A furnished level, for the tests of every front end that draws one. The command's picture is their model."""

import io
import json
import subprocess

from PIL import Image
from tools import ROOT, run

RECIPE = ROOT / "tests/common/showroom.toml"
SEED = 7
SIDE = 16
WITHOUT_A_SPRITE = "contraption"
PLANKS = (0xC4, 0x9C, 0x6C)
SHEET = Image.open(ROOT / "cli/formats/art/sheet.png").convert("RGBA")
SPRITE_COLOURS = {colour[:3] for _, colour in SHEET.getcolors() if colour[3] == 255}


def level_of(drunkard):
    return json.loads(run(drunkard, "run", RECIPE, "--seed", SEED, "--format", "json"))


def picture_of(drunkard, *words):
    command = [drunkard, "run", RECIPE, "--seed", SEED, "--format", "png", *words]
    return Image.open(io.BytesIO(subprocess.check_output(list(map(str, command))))).convert("RGB")


def part_for(picture, thing, scale=SIDE):
    x, y = thing["x"], thing["y"]
    return picture.crop([scale * edge for edge in (x, y, x + thing.get("width", 1), y + thing.get("height", 1))])


def pixels_in(picture):
    return [picture.getpixel((x, y)) for y in range(picture.height) for x in range(picture.width)]


def darkest_side(part):
    """The facing that a plain box shows, by its band."""
    width, height = part.size
    halves = {
        "north": (0, 0, width, height // 2),
        "south": (0, height // 2, width, height),
        "west": (0, 0, width // 2, height),
        "east": (width // 2, 0, width, height),
    }
    return max(halves, key=lambda side: sum(max(pixel) < 50 for pixel in pixels_in(part.crop(halves[side]))))


def assert_shows_the_furniture(picture, drunkard):
    """`picture` is of the whole level, at 16 pixels to a tile."""
    model, picture = picture_of(drunkard), picture.convert("RGB")
    assert picture.size == model.size
    for thing in level_of(drunkard)["things"]:
        if thing["kind"] == WITHOUT_A_SPRITE:
            assert darkest_side(part_for(picture, thing)) == thing["facing"], thing
            continue
        pairs = zip(pixels_in(part_for(picture, thing)), pixels_in(part_for(model, thing)), strict=True)
        drawn = [(ours, theirs) for ours, theirs in pairs if theirs in SPRITE_COLOURS]
        assert drawn and all(ours == theirs for ours, theirs in drawn), thing

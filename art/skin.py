"""Makes the default skin, default/skin.toml and default/skin.png, from the drawings. It needs Pillow.

Its layers have no offsets, nudges or flips, and at most one picture in a cell, so that they are easy to draw.
"""

import argparse
import itertools
import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import skin_pictures as draw
from drawings import HERE, SIDE, TILE_HEADING, read_file, read_things, read_tiles
from PIL import Image
from sheet import pixels_of
from skin_pictures import EAST, NORTH, SOUTH, WEST, Picture

TEXT = HERE / "default/skin.toml"
IMAGE = TEXT.with_suffix(".png")
COLUMNS = 24
# The shape of the blob47 template, and the rows at the top of the sheet that are kept for those.
BLOB_COLUMNS = 8
BLOB_ROWS = 6
ROWS_OF_BLOBS = 12
VARIANTS = 3

# The skin's own drawings come last, and so replace the shared ones of the same name.
DRAWINGS = {
    drawing.name: draw.inked(drawing) for drawing in read_tiles() + read_file(HERE / "skin_drawings.txt", TILE_HEADING)
}


class Ground(NamedTuple):
    colour: int
    texture: str


class Bank(NamedTuple):
    tiles: list[str]
    colour: int
    foam: draw.Colour
    # How far its tiles lie below the ground, in pixels.
    drop: int


FLOOR = 0xA89C88
WOOD = 0xA06C3C
WALLS = {
    "wall": (0x8480A0, draw.blocks),
    "masonry": (0x7888A8, draw.bricks),
    "brick": (0xA86850, draw.bricks),
    "hull": (0x7890B0, draw.panels),
    "crag": (0x948C80, draw.rock),
    "mesa": (0xD08850, draw.rock),
    "basalt": (0x785458, draw.rock),
}
# Floors that were laid by hand, whose patterns must line up.
LAID = {
    "bridge": Ground(WOOD, "bridge"),
    "planks": Ground(0xB88C5C, "planks"),
    "carpet": Ground(0xA44C50, "carpet"),
    "blue_carpet": Ground(0x6880B4, "blue_carpet"),
    "marble": Ground(0xD4D4DC, "marble"),
    "flagstones": Ground(0xA09E9C, "flagstones"),
    "paving": Ground(0xA4A8B8, "flagstones"),
    "walkway": Ground(0x88867C, "walkway"),
    "plating": Ground(0x98A4B4, "plating"),
    "grating": Ground(0x788688, "grating"),
    "white_tiles": Ground(0xD0E0E0, "white_tiles"),
    "hazard": Ground(0xD0B040, "hazard"),
}
# Each of these reaches a little way over its neighbours that come later here, and over pools and plain floor.
SOFT = {
    "grass": Ground(0x74A850, "grass"),
    "earth": Ground(0x5C8844, "moss"),
    "moss": Ground(0x5C8C6C, "moss"),
    "sand": Ground(0xD8C488, "sand"),
    "road": Ground(0xB89868, "dirt"),
    "ash": Ground(0x806C68, "dirt"),
    "rubble": Ground(0x948A7C, "rubble"),
}
STREWN = {
    "straw": Ground(0xC8B468, "straw"),
    "dirt": Ground(0x987C60, "dirt"),
    "blood": Ground(0x8C3C3C, "blood"),
    "slime": Ground(0x8C9C48, "slime"),
    "space": Ground(0x080A1A, "space"),
}
POOLS = {
    "shallows": Ground(0x68A4CC, "shallows"),
    "water": Ground(0x3470B4, "water"),
    "sewage": Ground(0x54602C, "sewage"),
    "lava": Ground(0xE05018, "lava"),
}
BANKS = [
    Bank(["water", "shallows"], 0x64584C, draw.light(100), drop=2),
    Bank(["sewage"], 0x484440, draw.shade(70), drop=2),
    Bank(["lava"], 0x482828, draw.colour(0xFCC040), drop=2),
    Bank(["chasm"], 0x4C4448, draw.colour(0x201A24), drop=5),
]
SUNKEN = [tile for bank in BANKS for tile in bank.tiles]
# The ground that each plant grows on, and its drawings.
PLANTS = {
    "tree": ("earth", ["tree", "tree", "pine"]),
    "flowers": ("grass", ["flowers"]),
    "reeds": ("moss", ["reeds"]),
    "fungus": ("moss", ["fungus"]),
}
FIXTURES = ["door", "gate", "stairs_up", "stairs_down", "bars"]
# A window is set into a wall, which has no edge there.
SOLID = [*WALLS, "window"]
OWN_THINGS = ["hero", "other", "gate", "villager", "horse", "deer", "pearl"]
# Kinds of thing that borrow a drawing.
LOOK_ALIKES = {"relic": "idol", "tomb": "gravestone", "innkeeper": "merchant"}

Paint = dict[str, object]


class Sheet:
    """Gives each picture its number."""

    def __init__(self) -> None:
        self.pictures: dict[int, Picture] = {}
        self.blobs = 0
        self.numbers: dict[bytes, int] = {}

    def add(self, picture: Picture) -> int:
        number = self.numbers.setdefault(picture.tobytes(), ROWS_OF_BLOBS * COLUMNS + len(self.numbers))
        self.pictures[number] = picture
        return number

    def add_blob(self, picture_for: Callable[[int], Picture]) -> int:
        """Gives the number of the top left one."""
        band, block = divmod(self.blobs, COLUMNS // BLOB_COLUMNS)
        assert (band + 1) * BLOB_ROWS <= ROWS_OF_BLOBS, "raise ROWS_OF_BLOBS"
        self.blobs += 1
        first = band * BLOB_ROWS * COLUMNS + block * BLOB_COLUMNS
        for index, mask in enumerate(draw.BLOB_MASKS):
            row, column = divmod(index, BLOB_COLUMNS)
            self.pictures[first + row * COLUMNS + column] = picture_for(mask)
        return first

    def rows(self) -> int:
        return max(self.pictures) // COLUMNS + 1

    def image(self) -> Image.Image:
        image = Image.new("RGBA", (COLUMNS * SIDE, self.rows() * SIDE))
        for number, picture in self.pictures.items():
            row, column = divmod(number, COLUMNS)
            image.paste(picture, (column * SIDE, row * SIDE))
        return image


def with_plants(ground: str) -> list[str]:
    return [ground, *(plant for plant, (soil, _) in PLANTS.items() if soil == ground)]


def variants(sheet: Sheet, rgb: int, texture: str) -> list[int]:
    textured = [draw.textured(rgb, DRAWINGS[texture], variant) for variant in range(VARIANTS)]
    return [sheet.add(picture) for picture in [*textured, draw.plain(rgb)]]


def ground_paints(sheet: Sheet) -> Iterator[Paint]:
    for name, (rgb, relief) in WALLS.items():
        front = sheet.add(draw.wall_front(rgb, relief))
        yield {"tiles": name, "pattern": "*\n*\no", "legend": {"o": {"not": SOLID}}, "pictures": front}
        yield {"tiles": name, "pictures": sheet.add(draw.wall_top(rgb))}
    bare = [{"picture": sheet.add(draw.plain(FLOOR, variant)), "odds": 4} for variant in range(VARIANTS)]
    worn = [sheet.add(draw.textured(FLOOR, DRAWINGS[mark])) for mark in ("crack", "pebbles", "dirt", "sand")]
    yield {"tiles": "floor", "pictures": [*bare, *worn]}
    yield {"tiles": FIXTURES, "pictures": sheet.add(draw.textured(0x88868C, DRAWINGS["flagstones"]))}
    yield {"tiles": "window", "pictures": sheet.add(draw.textured(0x3C78A8, DRAWINGS["window"]))}
    for name, ground in LAID.items():
        yield {"tiles": name, "pictures": sheet.add(draw.textured(ground.colour, DRAWINGS[ground.texture]))}
    for name, ground in (SOFT | STREWN | POOLS).items():
        yield {"tiles": with_plants(name), "pictures": variants(sheet, *ground)}
    yield {"tiles": "chasm", "pictures": sheet.add(draw.plain(0x08060E))}


def bank_paints(sheet: Sheet) -> Iterator[Paint]:
    # A template draws only the cells that are still bare. So it joins up with these, and leaves them alone.
    bankless = ["bridge", *SOLID]
    yield {"tiles": bankless, "pictures": []}
    for bank in BANKS:
        picture_for = partial(draw.bank, lip=FLOOR, rgb=bank.colour, foam=bank.foam, drop=bank.drop)
        yield {"tiles": [*bank.tiles, *bankless], "template": "blob47", "first": sheet.add_blob(picture_for)}


def side_paints(sheet: Sheet, tiles: list[str], beside: list[str], edge: Callable[[int], Picture]) -> Iterator[Paint]:
    """An edge along each side of `tiles` that touches one of `beside`. The first to fit wins, so most sides go first."""
    sides = [NORTH, WEST, EAST, SOUTH]
    for count in range(len(sides), 0, -1):
        for touching in itertools.combinations(sides, count):
            pattern = "*{}*\n{}*{}\n*{}*".format(*("o" if side in touching else "*" for side in sides))
            picture = sheet.add(edge(sum(sides) - sum(touching)))
            yield {"tiles": tiles, "pattern": pattern, "legend": {"o": beside}, "pictures": picture}


def edge_paints(sheet: Sheet) -> Iterator[Paint]:
    yield from side_paints(sheet, ["bridge"], SUNKEN, partial(draw.rails, rgb=WOOD))
    for place, (name, ground) in enumerate(SOFT.items(), 1):
        lower = [tile for later in list(SOFT)[place:] for tile in with_plants(later)]
        fringe = partial(draw.fringe, rgb=ground.colour)
        yield from side_paints(sheet, [*lower, "floor", *SUNKEN], with_plants(name), fringe)
    yield from side_paints(sheet, ["water"], ["shallows"], partial(draw.fringe, rgb=POOLS["shallows"].colour))


def wall_paints(sheet: Sheet) -> Iterator[Paint]:
    yield {"tiles": ["window", "space"], "pictures": []}
    yield {"tiles": SOLID, "template": "blob47", "first": sheet.add_blob(draw.wall_lighting)}
    for pattern in ("o**", "o\n*\n*"):
        hatch = sheet.add(DRAWINGS["hatch"])
        yield {"tiles": "door", "pattern": pattern, "legend": {"o": "hull"}, "outside": False, "pictures": hatch}
    for name in FIXTURES:
        yield {"tiles": name, "pictures": sheet.add(DRAWINGS[name])}
    for name, (_, drawings) in PLANTS.items():
        yield {"tiles": name, "pictures": [sheet.add(DRAWINGS[drawing]) for drawing in drawings]}
    yield {"pattern": "o\n*\n*", "legend": {"o": SOLID}, "outside": False, "pictures": sheet.add(draw.wall_shadow())}


def thing_pictures(sheet: Sheet) -> dict[str, int]:
    largest_first = sorted(read_things(), key=lambda drawing: drawing.size, reverse=True)
    smallest = {drawing.name: drawing for drawing in largest_first}
    pictures = {name: draw.in_one_tile(drawing) for name, drawing in smallest.items()}
    pictures |= {name: DRAWINGS[name] for name in OWN_THINGS}
    pictures |= {name: pictures[other] for name, other in LOOK_ALIKES.items()}
    return {name: sheet.add(pictures[name]) for name in sorted(pictures)}


def as_toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {as_toml(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(as_toml, value)) + "]"
    return json.dumps(value)


def layer_text(name: str, comment: str, paints: Iterator[Paint]) -> str:
    lines = "".join(f"    {as_toml(paint)},\n" for paint in paints)
    return f'# {comment}\n[[layer]]\nname = "{name}"\npaint = [\n{lines}]\n'


def skin_text(sheet: Sheet) -> str:
    layers = [
        layer_text("ground", "A solid picture for every cell.", ground_paints(sheet)),
        layer_text("banks", "The banks of water, lava and chasms.", bank_paints(sheet)),
        layer_text(
            "edges", "The rails of bridges, and soft ground that reaches over its neighbours.", edge_paints(sheet)
        ),
        layer_text("walls", "The light and shadow of walls, and all that stands on the ground.", wall_paints(sheet)),
    ]
    things = "".join(f"{kind} = {number}\n" for kind, number in thing_pictures(sheet).items())
    parts = [
        f"# drunkard's default skin, made by art/skin.py. BSD-3-Clause.\ntile_size = [{SIDE}, {SIDE}]\n",
        f'[[sheet]]\nimage = "{IMAGE.name}"\ncolumns = {COLUMNS}\nrows = {sheet.rows()}\n',
        *layers,
        f"# `hero` is for the player, and `other` for any kind that is not here.\n[things]\n{things}",
    ]
    return "\n".join(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the files have drifted")
    arguments = parser.parse_args()
    sheet = Sheet()
    text = skin_text(sheet)
    if not arguments.check:
        sheet.image().save(IMAGE, optimize=True)
        TEXT.write_text(text, "utf-8")
    elif TEXT.read_text("utf-8") != text or pixels_of(Image.open(IMAGE)) != pixels_of(sheet.image()):
        raise SystemExit("error: the default skin has drifted from the drawings: run python art/skin.py")


if __name__ == "__main__":
    main()

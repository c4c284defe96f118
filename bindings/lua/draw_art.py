"""Draws game/art.png, the sample game's pictures. It needs Pillow. game/art.lua says where each one is."""

import random
from collections.abc import Callable
from pathlib import Path

from PIL import Image

SIDE = 16
COLUMNS = 16
Colour = tuple[int, int, int, int]
CLEAR = (0, 0, 0, 0)
NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST = (1 << bit for bit in range(8))
# Each corner's bit, the bits of the sides beside it, and its pixel.
CORNERS = [
    (NORTH_EAST, NORTH | EAST, (SIDE - 1, 0)),
    (SOUTH_EAST, SOUTH | EAST, (SIDE - 1, SIDE - 1)),
    (SOUTH_WEST, SOUTH | WEST, (0, SIDE - 1)),
    (NORTH_WEST, NORTH | WEST, (0, 0)),
]
FACE_HEIGHT = 7

PALETTE = {
    " ": CLEAR,
    "k": (28, 22, 34, 255),
    "w": (244, 240, 228, 255),
    "l": (196, 196, 204, 255),
    "m": (140, 140, 152, 255),
    "d": (84, 82, 98, 255),
    "b": (150, 96, 50, 255),
    "n": (100, 60, 36, 255),
    "y": (250, 206, 70, 255),
    "r": (204, 64, 60, 255),
    "s": (240, 190, 150, 255),
    "u": (60, 110, 200, 255),
    "g": (84, 160, 76, 255),
    "f": (44, 108, 60, 255),
}
# Eight pixels a side, drawn at twice the size, in the order of game/art.lua.
SPRITES = {
    "door": "knnnnnnk/nbbnbbbn/nbbnbbbn/dddddddd/nbbnbybn/nbbnbbbn/dddddddd/nbbnbbbn",
    "gate": "dddddddd/l l  l l/l l  l l/mmmyymmm/l lyyl l/l l  l l/mmmmmmmm/l l  l l",
    "stairs_up": "kkkkkkww/kkkkkkll/kkkkwwll/kkkkllmm/kkwwllmm/kkllmmdd/wwllmmdd/llmmdddd",
    "stairs_down": "dddddddd/dlkkkkkd/dlmkkkkd/dlmdkkkd/dlmdkkkd/dlmdkdkd/dlmdkdkd/dddddddd",
    "tree": "  fggf  / fggggf /fgggfggf/fgfggggf/ffgggfff/ ffffff /   nb   /  knbk  ",
    "player": "  rrrr  / rrrrrr /  sksk  /  ssss  / uuuuuu /s uyyu s/  uuuu  /  n  n  ",
    "key": "        /        /yyy     /y yyyyyy/yyynnyny/nnn  y y/        /        ",
    "treasure": "        / nnnnnn /nbbbbbbn/nbbbbbbn/yyyyyyyy/nbbyybbn/nbbbbbbn/kkkkkkkk",
    "monster": "        /r      r/ rrrrrr /rwkrrwkr/rrrrrrrr/rrwkkwrr/ rrrrrr / r    r ",
    "other": "        /        /   ww   /  wuuu  / wuuuuk /  uuuk  /   uk   /        ",
    "reeds": " b    b / b  b b / f  b f /gf  f fg/gf gf fg/ffgff ff/ffgffgff/kfkkfkfk",
}


def grey(level: int) -> Colour:
    """The game tints these with each tile's colour."""
    return (level, level, level, 255)


def blob_masks() -> list[int]:
    """In the library's order. A corner counts only between two solid sides."""
    return [mask for mask in range(256) if all(mask & sides == sides for corner, sides, _ in CORNERS if mask & corner)]


def depth(mask: int, x: int, y: int) -> int:
    """How many pixels lie between this one and an open neighbour."""
    sides = {NORTH: y, EAST: SIDE - 1 - x, SOUTH: SIDE - 1 - y, WEST: x}
    gaps = [gap for side, gap in sides.items() if not mask & side]
    gaps += [max(abs(x - at[0]), abs(y - at[1])) for corner, _, at in CORNERS if not mask & corner]
    return min(gaps, default=SIDE)


def grain(x: int, y: int, strength: int) -> int:
    return int(random.Random(y * SIDE + x).random() * strength)


def wall(mask: int, x: int, y: int) -> Colour:
    face_row = y - (SIDE - FACE_HEIGHT)
    if not mask & SOUTH and face_row >= 0:
        course, row = divmod(face_row, 4)
        is_mortar = row == 3 or (x + 4 * course) % 8 == 0
        return grey(105 if is_mortar else 205 - 35 * course - grain(x, y, 25))
    if depth(mask, x, y) < 2 or (not mask & SOUTH and face_row >= -2):
        return grey(255 - grain(x, y, 30))
    return grey(110 - grain(x, y, 16))


def liquid(mask: int, x: int, y: int) -> Colour:
    if depth(mask, x, y) < 2:
        return CLEAR if depth(mask, x, y) == 0 else grey(255)
    is_ripple = y % 8 == 3 and (x + y) % SIDE < 5
    return grey(245 if is_ripple else 200 - grain(x, y, 10))


def flagstones(x: int, y: int) -> Colour:
    is_joint = y % 8 == 7 or (x + y // 8 * 5) % SIDE == 0
    return grey(165 if is_joint else 205 - grain(x, y, 14))


def soil(x: int, y: int) -> Colour:
    is_tuft = grain(x, y // 2, 100) < 6
    return grey(255 if is_tuft else 220 - grain(x, y, 18))


def picture(colour_at: Callable[[int, int], Colour]) -> Image.Image:
    image = Image.new("RGBA", (SIDE, SIDE))
    image.putdata([colour_at(x, y) for y in range(SIDE) for x in range(SIDE)])
    return image


def blob(colour_at: Callable[[int, int, int], Colour], mask: int) -> Image.Image:
    return picture(lambda x, y: colour_at(mask, x, y))


def sprite(art: str) -> Image.Image:
    rows = art.split("/")
    return picture(lambda x, y: PALETTE[rows[y // 2][x // 2]])


def main() -> None:
    # Each block starts on a row of its own.
    blocks = {
        0: [blob(wall, mask) for mask in blob_masks()],
        48: [blob(liquid, mask) for mask in blob_masks()],
        96: [picture(flagstones), picture(soil), *map(sprite, SPRITES.values())],
    }
    sheet = Image.new("RGBA", (COLUMNS * SIDE, 7 * SIDE))
    for first, pictures in blocks.items():
        for index, image in enumerate(pictures, first):
            sheet.paste(image, (index % COLUMNS * SIDE, index // COLUMNS * SIDE))
    sheet.save(Path(__file__).parent / "game/art.png", optimize=True)


if __name__ == "__main__":
    main()

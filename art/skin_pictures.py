"""Draws each sort of picture in the default skin. skin.py says which tiles they are for."""

import math
import struct
import zlib
from collections.abc import Callable

from drawings import SIDE, Drawing, read_palette
from PIL import Image, ImageChops

Picture = Image.Image
Colour = tuple[int, int, int, int]
# How bright a material is at a pixel, where 1 is its own colour.
Relief = Callable[[int, int], float]

CLEAR = (0, 0, 0, 0)
LAST = SIDE - 1
PALETTE = read_palette()
# An autotile's mask has a bit for each neighbour that it joins.
NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST = (1 << bit for bit in range(8))
CORNERS = {NORTH_EAST: (NORTH, EAST), SOUTH_EAST: (SOUTH, EAST), SOUTH_WEST: (SOUTH, WEST), NORTH_WEST: (NORTH, WEST)}
ALL_CORNERS = sum(CORNERS)
# In the library's order. A corner counts only between two sides that join.
BLOB_MASKS = [
    mask
    for mask in range(256)
    if all(mask & one and mask & other for corner, (one, other) in CORNERS.items() if mask & corner)
]

# These are all in pixels.
FACE_HEIGHT = 9
FACE_TOP = SIDE - FACE_HEIGHT
# How far soft ground reaches over its neighbour. A bank's lip is as wide, so that the ground hides it.
FRINGE = 2
# Its dark line lies just beyond the most ragged fringe.
BANK_WIDTH = FRINGE + 2
SHORE_ROUNDING = 8


def colour(rgb: int, brightness: float = 1, opacity: int = 255) -> Colour:
    red, green, blue = (min(255, round(part * brightness)) for part in rgb.to_bytes(3, "big"))
    return red, green, blue, opacity


def shade(opacity: int) -> Colour:
    return colour(0x100C1C, opacity=opacity)


def light(opacity: int) -> Colour:
    return colour(0xFFFFFF, opacity=opacity)


def noise(*place: int) -> float:
    """From 0 to 1, and the same on every machine."""
    checksum = zlib.crc32(struct.pack(f"<{len(place)}i", *place))
    return (checksum * 2654435761 >> 12) % 1024 / 1024


def picture(colour_at: Callable[[int, int], Colour]) -> Picture:
    pixels = [colour_at(x, y) for y in range(SIDE) for x in range(SIDE)]
    return Image.frombytes("RGBA", (SIDE, SIDE), b"".join(map(bytes, pixels)))


def inked(drawing: Drawing) -> Picture:
    return Image.frombytes("RGBA", drawing.size, b"".join(PALETTE[ink] for ink in "".join(drawing.rows)))


def plain(rgb: int, variant: int = 0) -> Picture:
    """With a faint grain, so that a wide floor does not look flat."""
    return picture(lambda x, y: colour(rgb, 0.96 if noise(variant, x // 2, y) < 0.2 else 1))


def textured(rgb: int, texture: Picture, variant: int = 0) -> Picture:
    """Each variant moves the texture, which wraps round."""
    return Image.alpha_composite(plain(rgb, variant), ImageChops.offset(texture, 5 * variant, 7 * variant))


def gap_to_edge(mask: int, x: int, y: int, rounding: int = 0, top: int = 0, bottom: int = LAST) -> float:
    """The pixels between a point and the nearest neighbour that it does not join. It is negative beyond the edge."""
    gaps = {NORTH: y - top, EAST: LAST - x, SOUTH: bottom - y, WEST: x}
    found: list[float] = [gap for side, gap in gaps.items() if not mask & side]
    for corner, (one, other) in CORNERS.items():
        if not mask & (one | other) and max(gaps[one], gaps[other]) < rounding:
            found.append(rounding - math.sqrt((rounding - gaps[one]) ** 2 + (rounding - gaps[other]) ** 2))
        elif not mask & corner and mask & one and mask & other:
            found.append(math.sqrt(max(gaps[one], 0) ** 2 + gaps[other] ** 2))
    return min(found, default=SIDE)


def blocks(x: int, y: int) -> float:
    course, row = divmod(y, 4)
    block, column = divmod(x + 4 * course, 8)
    if row == 3 or column == 7:
        return 0.55
    return 0.8 + 0.16 * noise(block % 2, course) + (0.1 if row == 0 else 0)


def bricks(x: int, y: int) -> float:
    course, row = divmod(y, 3)
    brick, column = divmod(x + 2 * course, 4)
    return 0.55 if row == 2 or column == 3 else 0.8 + 0.22 * noise(brick % 4, course)


def rock(x: int, y: int) -> float:
    return 0.62 + 0.36 * noise(x // 2, (y + x // 2) // 4) - 0.012 * y


def panels(x: int, y: int) -> float:
    if x % 8 == 7:
        return 0.55
    return {2: 1.1, 3: 0.62, 4: 0.62}.get(y, 0.86) if 0 < x % 8 < 6 else 0.86


def wall_top(rgb: int) -> Picture:
    return picture(lambda x, y: colour(rgb, 0.94 + 0.12 * noise(x // 2, y // 2)))


def wall_front(rgb: int, relief: Relief) -> Picture:
    front = picture(lambda x, y: colour(rgb, relief(x, y - FACE_TOP)) if y >= FACE_TOP else CLEAR)
    return Image.alpha_composite(wall_top(rgb), front)


def wall_lighting(mask: int) -> Picture:
    """A bright rim round a dark top. It is see-through, so one set joins up walls of every material."""
    has_face = not mask & SOUTH

    def colour_at(x: int, y: int) -> Colour:
        if has_face and y >= FACE_TOP:
            is_outline = y == LAST or (x == 0 and not mask & WEST) or (x == LAST and not mask & EAST)
            return shade(190 if is_outline else 60 if y == FACE_TOP else 0)
        gap = int(gap_to_edge(mask, x, y, bottom=FACE_TOP))
        if gap == 0 and mask & SOUTH and gap_to_edge(mask, x, y) >= 1:
            # This is the end of the neighbour's face.
            return shade(150)
        # Godot's importer recolours any pixel whose opacity is under 20.
        return {0: shade(190), 1: light(60), 2: light(20), 3: shade(110), 4: shade(165)}.get(gap, shade(190))

    return picture(colour_at)


def wall_shadow() -> Picture:
    return picture(lambda x, y: shade({0: 100, 1: 80, 2: 55, 3: 25}.get(y, 0)))


def bank(mask: int, lip: int, rgb: int, foam: Colour, drop: int) -> Picture:
    """Of a liquid or a pit. We look from the south, so the north bank shows its face, which is `drop` pixels high."""

    def colour_at(x: int, y: int) -> Colour:
        if gap_to_edge(mask | ALL_CORNERS, x, y, SHORE_ROUNDING) < FRINGE:
            return colour(lip)
        gap = gap_to_edge(mask, x, y, SHORE_ROUNDING)
        if gap < BANK_WIDTH:
            return colour(lip, 0.8) if gap < BANK_WIDTH - 1 else colour(rgb, 0.8)
        gap_below_face = gap_to_edge(mask, x, y, SHORE_ROUNDING, top=drop)
        if gap_below_face < BANK_WIDTH:
            return colour(rgb, 0.4 + rock(x, y))
        return foam if gap_below_face < BANK_WIDTH + 1 else CLEAR

    return picture(colour_at)


def fringe(mask: int, rgb: int) -> Picture:
    """Soft ground, which reaches in from each side that is not in the mask."""

    def colour_at(x: int, y: int) -> Colour:
        reach = FRINGE + (noise(x // 2, y // 2, rgb) < 0.45)
        return colour(rgb) if gap_to_edge(mask | ALL_CORNERS, x, y, SHORE_ROUNDING) < reach else CLEAR

    return picture(colour_at)


def rails(mask: int, rgb: int) -> Picture:
    """A bridge's, along each side that is not in the mask."""
    by_gap = {0: colour(rgb, 0.35), 1: colour(rgb, 1.25), 2: colour(rgb, 0.6)}
    return picture(lambda x, y: by_gap.get(int(gap_to_edge(mask | ALL_CORNERS, x, y)), CLEAR))


def in_one_tile(drawing: Drawing) -> Picture:
    """What stretches keeps its ends. Anything else shrinks, and keeps its shape."""
    whole = inked(drawing)
    width, height = whole.size
    tile = Image.new("RGBA", (SIDE, SIDE))
    if drawing.fit == "stretch":
        half = SIDE // 2
        for from_x, to_x in [(0, 0), (width - half, half)]:
            for from_y, to_y in [(0, 0), (height - half, half)]:
                tile.paste(whole.crop((from_x, from_y, from_x + half, from_y + half)), (to_x, to_y))
    else:
        small = whole.reduce(max(width, height) // SIDE)
        tile.paste(small, ((SIDE - small.width) // 2, (SIDE - small.height) // 2))
    return tile

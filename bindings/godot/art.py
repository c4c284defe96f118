"""Draws the add-on's atlas, in the places that addons/drunkard/drawing/plain_art.gd expects."""

import struct
import zlib
from collections.abc import Callable
from functools import partial

SIDE, COLUMNS, ROWS = 16, 24, 9
LAST = SIDE - 1
NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST = (1 << bit for bit in range(8))
CORNERS = {NORTH_EAST: NORTH | EAST, SOUTH_EAST: SOUTH | EAST, SOUTH_WEST: SOUTH | WEST, NORTH_WEST: NORTH | WEST}
BLOB_MASKS = [
    mask for mask in range(256) if all(mask & sides == sides for corner, sides in CORNERS.items() if mask & corner)
]
FACE_HEIGHT = 7

Pixel = tuple[int, int, int, int]
Shader = Callable[[int, int], float]

INKS = {
    "k": "1c1824", "d": "45404f", "m": "7c788a", "l": "bdb8c4", "w": "f4f0e8", "b": "6b4226", "o": "a86c38",
    "y": "f2c744", "r": "c8443c", "g": "58a848", "c": "58c8d8", "u": "3868b8", "s": "f0b890",
}  # fmt: skip

# Each is 8x8, and is drawn at twice that size.
FEATURES = [
    "ddbbbbdd dboobobd boboobob kkkkkkkk boboobob boboobyb kkkkkkkk boboobob",  # door
    "dddddddd dddddwwd dddddlld dddwwlld dddllmmd dwwllmmd dllmmmmd dddddddd",  # stairs_up
    "llllllll lkkkkkkl lwwkkkkl lmmkkkkl lmmllkkl lmmddkkl lmmddmml llllllll",  # stairs_down
    "mmmmmmmm ddkddddd dddkdkdd ddddkddd dddkdddd kkkkkkkk dkddkddk kkkkkkkk",  # secret_door
    "mmmmmmmm lkklklkl lkklklkl mmmyymmm lkkyylkl lkklklkl mmmmmmmm lkklklkl",  # gate
]
THINGS = [
    "........ kkkk.... kyykkkkk ky.yyyyk kyykkyky kkkk.k.k ........ ........",  # key
    "........ .kkkkkk. kooooook kooooook kkkyykkk kbbyybbk kbbbbbbk kkkkkkkk",  # treasure
    "........ .k....k. krkkkkrk krrrrrrk kwkrrwkk krrrrrrk krwkkwrk .kkkkkk.",  # monster
    "..kkkk.. .kbbbbk. .kskskk. .kssssk. kuuuuuuk ksuyyusk .kuuuuk. .kk..kk.",  # hero
    "........ ..kkkk.. .kwccck. kwcccuuk .kccuuk. ..kcuk.. ...kk... ........",  # any other
]


def noise(*place: int) -> float:
    """From 0 to 1, and the same on every machine."""
    checksum = zlib.crc32(struct.pack(f"<{len(place)}i", *place))
    return (checksum * 2654435761 >> 12) % 1024 / 1024


def depth_inside(mask: int, x: int, y: int, bottom: int = LAST) -> int:
    """The pixels between a point and the nearest open neighbour."""
    left, right, up, down = x, LAST - x, y, bottom - y
    gaps = {
        NORTH: up, EAST: right, SOUTH: down, WEST: left,
        NORTH_EAST: max(up, right), SOUTH_EAST: max(down, right),
        SOUTH_WEST: max(down, left), NORTH_WEST: max(up, left),
    }  # fmt: skip
    return min((gap for side, gap in gaps.items() if not mask & side), default=SIDE)


def wall(face: Shader, mask: int, x: int, y: int) -> float:
    """A top with a bright rim, over a face wherever the south is open."""
    top_ends = LAST - FACE_HEIGHT
    if not mask & SOUTH and y > top_ends:
        return 0.25 if y == LAST else face(x, y - top_ends - 1)
    depth = depth_inside(mask, x, y, LAST if mask & SOUTH else top_ends)
    return {0: 1.0, 1: 0.8, 2: 0.55}.get(depth, 0.36 + 0.08 * noise(x // 2, y // 2))


def brick_face(x: int, y: int) -> float:
    course = y // 3
    along = x + 4 * course
    return 0.42 if y % 3 == 2 or along % 8 == 7 else 0.72 + 0.2 * noise(along // 8 % 2, course)


def rock_face(x: int, y: int) -> float:
    return 0.55 + 0.35 * noise(x // 2, (y + x // 2) // 4) - 0.02 * y


def liquid(mask: int, x: int, y: int) -> float:
    return {0: 0.45, 1: 1.0, 2: 0.9}.get(depth_inside(mask, x, y), ripples(0, x, y) - 0.06)


def flagstones(variant: int, x: int, y: int) -> float:
    along = (x + 4 * (y // 8)) % SIDE
    if y % 8 == 7 or along % 8 == 7:
        return 0.66
    return 0.74 + 0.07 * noise(variant, along // 8, y // 8) + 0.03 * noise(variant, x, y)


def grit(variant: int, x: int, y: int) -> float:
    speck = noise(variant, x // 2, y, 1)
    return 0.66 if speck < 0.06 else 0.92 if speck > 0.96 else 0.8


def tufts(variant: int, x: int, y: int) -> float:
    if noise(variant, x, y // 3, 2) < 0.1:
        return (0.98, 0.88, 0.64)[y % 3]
    return 0.76 + 0.04 * noise(variant, x // 2, y // 2)


def ripples(variant: int, x: int, y: int) -> float:
    return 0.96 if y % 4 == 1 and noise(variant, x // 4, y, 3) < 0.35 else 0.8


def planks(variant: int, x: int, y: int) -> float:
    return 0.45 if y % 4 == 3 else 0.76 + 0.14 * noise(variant, x // 8, y)


def foliage(variant: int, x: int, y: int) -> float:
    from_middle = ((x - 7.5) ** 2 + (y - 7) ** 2) ** 0.5
    leaves = noise(variant, x // 2, y // 2, 4)
    if from_middle > 6.5 + 2 * leaves:
        return 0.35
    return 0.85 - 0.018 * (x + y) + 0.3 * leaves


class Atlas:
    def __init__(self) -> None:
        self.rows: list[list[Pixel]] = [[(0, 0, 0, 0)] * COLUMNS * SIDE for _ in range(ROWS * SIDE)]

    def shade(self, column: int, row: int, shader: Shader) -> None:
        for y in range(SIDE):
            for x in range(SIDE):
                grey = min(255, round(255 * shader(x, y)))
                self.rows[row * SIDE + y][column * SIDE + x] = (grey, grey, grey, 255)

    def ink(self, column: int, row: int, sprite: str) -> None:
        lines = sprite.split()
        for y in range(SIDE):
            for x in range(SIDE):
                if colour := INKS.get(lines[y // 2][x // 2]):
                    red, green, blue = bytes.fromhex(colour)
                    self.rows[row * SIDE + y][column * SIDE + x] = (red, green, blue, 255)

    def png(self) -> bytes:
        def chunk(kind: bytes, data: bytes) -> bytes:
            return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

        rgba8_header = struct.pack(">IIBBBBB", COLUMNS * SIDE, ROWS * SIDE, 8, 6, 0, 0, 0)
        unfiltered = b"".join(b"\0" + b"".join(map(bytes, row)) for row in self.rows)
        chunks = [chunk(b"IHDR", rgba8_header), chunk(b"IDAT", zlib.compress(unfiltered)), chunk(b"IEND", b"")]
        return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


def draw() -> bytes:
    atlas = Atlas()
    blobs: list[Callable[[int, int, int], float]] = [partial(wall, rock_face), partial(wall, brick_face), liquid]
    for block, blob in enumerate(blobs):
        for index, mask in enumerate(BLOB_MASKS):
            atlas.shade(8 * block + index % 8, index // 8, partial(blob, mask))
    for block, ground in enumerate([flagstones, grit, tufts, ripples, planks, foliage]):
        for variant in range(4):
            atlas.shade(4 * block + variant, 6, partial(ground, variant))
    for row, sprites in [(7, FEATURES), (8, THINGS)]:
        for column, sprite in enumerate(sprites):
            atlas.ink(column, row, sprite)
    return atlas.png()

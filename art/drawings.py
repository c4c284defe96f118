"""Reads the palette and the drawings in this folder. docs/maintainers/art.md describes their format."""

import re
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
# Pixels to a tile.
SIDE = 16
# For each view, the quarter turns clockwise for each facing. Every drawing faces south.
TURNS = {
    "above": {"north": 2, "east": 3, "south": 0, "west": 1},
    "front": {"north": 0, "east": 3, "south": 0, "west": 1},
    "upright": {"north": 0, "east": 0, "south": 0, "west": 0},
}
FITS = ["stretch", "repeat", "grow"]
THING_HEADING = rf"\[(?P<name>\w+)\] (?P<view>{'|'.join(TURNS)}) (?P<fit>{'|'.join(FITS)})"
TILE_HEADING = r"\[(?P<name>\w+)\]"


class Drawing(NamedTuple):
    rows: list[str]
    name: str
    view: str = "upright"
    fit: str = "repeat"

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)


def read_palette() -> dict[str, bytes]:
    """Each character's red, green, blue and opacity."""
    lines = [line.split() for line in (HERE / "palette.txt").read_text("utf-8").splitlines()]
    return {words[0]: bytes.fromhex(words[1]) for words in lines if words and words[0] != "#"}


def mistake_in(rows: list[str], palette: dict[str, bytes]) -> str | None:
    if not rows or len(rows) % SIDE or len(rows[0]) % SIDE:
        return f"its width and height must be multiples of {SIDE}"
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            return f"row {number} has {len(row)} characters, but the first has {len(rows[0])}"
        if unknown := set(row) - set(palette):
            return f"row {number} has {min(unknown)!r}, which is not in palette.txt"
    return None


def read_file(path: Path, heading_pattern: str) -> list[Drawing]:
    palette = read_palette()
    drawings = []
    for block in re.split(r"\n\s*\n", path.read_text("utf-8").strip()):
        heading, *rows = [line.strip() for line in block.splitlines()]
        parts = re.fullmatch(heading_pattern, heading)
        if not parts:
            raise SystemExit(f"error: {path.name}: {heading!r} is not a heading: see docs/maintainers/art.md")
        if mistake := mistake_in(rows, palette):
            raise SystemExit(f"error: {path.name}: {parts['name']}: {mistake}")
        drawings.append(Drawing(rows, **parts.groupdict()))
    return drawings


def read_things() -> list[Drawing]:
    return [drawing for path in sorted(HERE.glob("things/*.txt")) for drawing in read_file(path, THING_HEADING)]


def read_tiles() -> list[Drawing]:
    tiles = read_file(HERE / "tiles.txt", TILE_HEADING)
    for tile in tiles:
        if tile.size != (SIDE, SIDE):
            raise SystemExit(f"error: tiles.txt: {tile.name}: a tile must be {SIDE} characters each way")
    return tiles

"""Packs the drawings into the sheet and the index that every front end reads. It needs Pillow."""

import argparse
import json

from drawings import HERE, SIDE, TURNS, Drawing, read_palette, read_things, read_tiles
from PIL import Image

# Inside the crate that compiles them in.
SHEET = HERE.parent / "cli/formats/art/sheet.png"
INDEX = SHEET.with_suffix(".json")
SHEET_WIDTH = 512
# Clear pixels between drawings, so that a renderer that smooths takes nothing from a neighbour.
GAP = 2

Placed = list[tuple[Drawing, int, int]]


def place(drawings: list[Drawing], top: int) -> Placed:
    """In rows, the shortest first. That also puts each kind's sizes in order, from the smallest."""
    placed = []
    x, y, row_height = GAP, top + GAP, 0
    for drawing in sorted(drawings, key=lambda drawing: drawing.size[::-1]):
        width, height = drawing.size
        if x + width + GAP > SHEET_WIDTH:
            x, y = GAP, y + row_height + GAP
        placed.append((drawing, x, y))
        x, row_height = x + width + GAP, height
    return placed


def bottom_of(placed: Placed) -> int:
    return max(y + drawing.size[1] for drawing, _, y in placed)


def paint(placed: Placed) -> Image.Image:
    palette = read_palette()
    characters = list(palette)
    sheet = Image.new("P", (SHEET_WIDTH, bottom_of(placed) + GAP), characters.index("."))
    sheet.putpalette(b"".join(palette.values()), "RGBA")
    for drawing, x, y in placed:
        indices = bytes(map(characters.index, "".join(drawing.rows)))
        sheet.paste(Image.frombytes("P", drawing.size, indices), (x, y))
    return sheet


def index_text(tiles: Placed, things: Placed) -> str:
    """JSON with a line for each name, so that a change is easy to review."""
    sprites: dict[str, list[object]] = {}
    for drawing, x, y in things:
        width, height = drawing.size
        sprite = {"x": x, "y": y, "width": width, "height": height, "view": drawing.view, "fit": drawing.fit}
        sprites.setdefault(drawing.name, []).append(sprite)
    corners = {drawing.name: {"x": x, "y": y} for drawing, x, y in tiles}
    parts = [f'  "side": {SIDE}']
    for title, entries in [("turns", TURNS.items()), ("tiles", corners.items()), ("things", sprites.items())]:
        lines = ",\n".join(sorted(f'    "{name}": {json.dumps(value)}' for name, value in entries))
        parts.append(f'  "{title}": {{\n{lines}\n  }}')
    return "{\n" + ",\n".join(parts) + "\n}\n"


def pixels_of(image: Image.Image) -> tuple[tuple[int, int], bytes]:
    """The files themselves would differ from one zlib to another."""
    return image.size, image.convert("RGBA").tobytes()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the files have drifted")
    arguments = parser.parse_args()
    tiles = place(read_tiles(), 0)
    things = place(read_things(), bottom_of(tiles))
    sheet, index = paint(tiles + things), index_text(tiles, things)
    if not arguments.check:
        sheet.save(SHEET, optimize=True)
        INDEX.write_text(index, "utf-8")
    elif INDEX.read_text("utf-8") != index or pixels_of(Image.open(SHEET)) != pixels_of(sheet):
        raise SystemExit("error: the sheet has drifted from the drawings: run python art/sheet.py")


if __name__ == "__main__":
    main()

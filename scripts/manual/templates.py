"""Draws each autotile set's template from the library's masks: templates.py COMMAND DOCS_FOLDER."""

import json
import subprocess
import sys
from pathlib import Path

from PIL import Image, ImageDraw

SIDE = 16
RIM = 4
COLUMNS = {"edge16": 4, "blob47": 8, "dual": 4}
SOLID, EDGE, PAPER, INK = "#4a4660", "#a59fc4", "#dad0b8", "#22202c"
# The numbered picture's enlargement, and the gap round each tile, which has room for a label.
ZOOM, GAP = 4, 20
# Clockwise from north, as the bits of a mask are.
NEIGHBOURS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]


def picture(name: str, mask: int) -> Image.Image:
    solid = {way for bit, way in enumerate(NEIGHBOURS) if mask >> bit & 1}
    tile = Image.new("RGBA", (SIDE, SIDE))
    if name == "dual":
        half = {-1: (0, SIDE // 2), 1: (SIDE // 2, SIDE)}
        for x, y in solid:
            tile.paste(SOLID, (half[x][0], half[y][0], half[x][1], half[y][1]))
        return tile
    if name == "edge16":
        solid |= {(x, y) for x, y in NEIGHBOURS if {(x, 0), (0, y)} <= solid}
    third = {-1: (0, RIM), 0: (RIM, SIDE - RIM), 1: (SIDE - RIM, SIDE)}
    tile.paste(SOLID, (0, 0, SIDE, SIDE))
    for x, y in set(NEIGHBOURS) - solid:
        tile.paste(EDGE, (third[x][0], third[y][0], third[x][1], third[y][1]))
    return tile


def save(name: str, masks: list[int], folder: Path) -> None:
    columns = COLUMNS[name]
    rows = -(-len(masks) // columns)
    pitch = SIDE * ZOOM + GAP
    template = Image.new("RGBA", (columns * SIDE, rows * SIDE))
    numbered = Image.new("RGB", (columns * pitch + GAP, rows * pitch + GAP), "white")
    for index, mask in enumerate(masks):
        row, column = divmod(index, columns)
        tile = picture(name, mask)
        template.paste(tile, (column * SIDE, row * SIDE))
        on_paper = Image.alpha_composite(Image.new("RGBA", tile.size, PAPER), tile)
        left, top = GAP + column * pitch, GAP + row * pitch
        numbered.paste(on_paper.resize((SIDE * ZOOM, SIDE * ZOOM), Image.Resampling.NEAREST), (left, top))
        ImageDraw.Draw(numbered).text((left, top - 2), f"{index} ({mask})", INK, anchor="ld")
    template.save(folder / f"templates/template-{name}.png")
    numbered.save(folder / f"pictures/autotile-{name}.png", optimize=True)
    (folder / f"templates/template-{name}.tsx").write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="{name}" tilewidth="{SIDE}" tileheight="{SIDE}"'
        f' tilecount="{columns * rows}" columns="{columns}">\n'
        f' <image source="template-{name}.png" width="{template.width}" height="{template.height}"/>\n'
        "</tileset>\n"
    )


def main() -> None:
    command, folder = sys.argv[1:]
    scene = subprocess.check_output([command, "generate", "cave", "--seed", "0", "--format", "scene"])
    for name, pictures in json.loads(scene)["autotiles"].items():
        save(name, pictures["masks"], Path(folder))


if __name__ == "__main__":
    main()

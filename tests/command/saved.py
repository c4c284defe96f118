"""Files as other programs save them, made here from one small drawing."""

import base64
import gzip
import struct
import zlib

ROOM = "#######\n#<.#..#\n#..+.>#\n#######\n"
CLEAR = (255, 0, 255)
BLACK = (0, 0, 0)
WHITE = (255, 255, 255)


def xp(*layers, version=True):
    """Each layer is rows of cells: a character, None for a transparent one, or (glyph, foreground, background)."""
    data = (struct.pack("<i", -1) if version else b"") + struct.pack("<i", len(layers))
    for rows in layers:
        data += struct.pack("<ii", len(rows[0]), len(rows))
        for column in zip(*rows, strict=True):
            for cell in column:
                if not isinstance(cell, tuple):
                    cell = (ord(cell), WHITE, BLACK) if cell else (ord("x"), WHITE, CLEAR)
                data += struct.pack("<I6B", cell[0], *cell[1], *cell[2])
    return gzip.compress(data)


def tmx(body, width=7, height=4, infinite=0):
    return (
        f'<?xml version="1.0"?>\n<map version="1.8" orientation="orthogonal" width="{width}" height="{height}" '
        f'tilewidth="16" tileheight="16" infinite="{infinite}">\n{body}\n</map>\n'
    )


def tileset(types, attributes='firstgid="1" name="rock"'):
    tiles = "".join(f'<tile id="{id}" type="{kind}"/>' for id, kind in enumerate(types))
    return f'<tileset {attributes} tilewidth="16" tileheight="16" tilecount="{len(types)}">{tiles}</tileset>'


def layer(rows, name="ground", attributes=""):
    numbers = ",".join(str(number) for row in rows for number in row)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f'<layer name="{name}" {size} {attributes}><data encoding="csv">{numbers}</data></layer>'


def packed_layer(data):
    text = base64.b64encode(zlib.compress(data)).decode()
    return f'<layer name="packed"><data encoding="base64" compression="zlib">{text}</data></layer>'


def numbers(drawing, first=0):
    return [["#.+<>".index(symbol) + first for symbol in row] for row in drawing.splitlines()]


def png(header, rows):
    """For what Pillow will not write."""
    chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND"]
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)

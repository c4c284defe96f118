"""Reading REXPaint's images, pictures, Moving AI's maps and spreadsheets, with legends."""

import json
import struct

import pytest
from PIL import Image
from saved import BLACK, ROOM, WHITE, numbers, png, xp

RED = (255, 0, 0)
CSV = "".join(",".join(map(str, row)) + "\n" for row in numbers(ROOM))
MOVING_AI = "type octile\nheight 2\nwidth 4\nmap\n@OTW\n.GS.\n"


@pytest.mark.parametrize("version", [True, False])
def test_xp_is_read_column_by_column(printed, version):
    assert printed("convert", "a.xp", files={"a.xp": xp(ROOM.splitlines(), version=version)}) == ROOM


def test_xp_layers_show_through_where_they_are_transparent(printed, refusal):
    files = {"a.xp": xp([[None, "#", "#", "?"], "...."], [[None, None, "+", "#"], [None, " ", None, None]])}
    assert " #+#\n. ..\n" in printed("convert", "a.xp", "--format", "art", files=files)
    assert '"?" (x 3, y 0)' in refusal("convert", "a.xp", "--layer", 1)
    assert "from 1 to 2" in refusal("convert", "a.xp", "--layer", 3)


def test_xp_cells_are_named_by_glyph_and_colour(printed, refusal):
    cells = [(205, WHITE, BLACK), (3, WHITE, BLACK), (35, RED, BLACK), "#", (32, WHITE, RED), " ", (300, RED, RED)]
    message = refusal("convert", "a.xp", files={"a.xp": xp([cells])})
    assert '"═" (x 0, y 0), "♥" (x 1, y 0), "#ff0000" (x 4, y 0), "300" (x 6, y 0)' in message
    legend = ["═=wall", "♥=treasure", "##FF0000=door", "#ff0000=lava", "space=floor", "300=water"]
    assert printed("convert", "a.xp", *(f"--legend={entry}" for entry in legend)) == "#$+#^.~\n"


def picture(block):
    image = Image.new("RGB", (7, 4))
    image.putdata([BLACK if symbol == "#" else WHITE for symbol in ROOM.replace("\n", "")])
    return image.resize((7 * block, 4 * block), Image.Resampling.NEAREST)


INK = ["--legend", "#000000=wall", "--legend", "#FFFFFF=floor"]
PLAIN_ROOM = ROOM.translate(str.maketrans("<+>", "..."))


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA", "I;16"])
@pytest.mark.parametrize("block", [1, 5])
def test_png_of_each_kind(printed, tmp_path, mode, block):
    image = picture(block)
    deep = image.convert("L").convert("I").point(lambda grey: grey * 257)
    (deep if mode == "I;16" else image).convert(mode).save(tmp_path / "a.png")
    assert printed("convert", "a.png", *INK) == PLAIN_ROOM


def test_an_interlaced_png(printed):
    # Two pixels: the first and the sixth of the seven passes have one each.
    header = struct.pack(">IIBBBBB", 2, 1, 8, 0, 0, 0, 1)
    assert printed("convert", "a.png", *INK, files={"a.png": png(header, b"\0\0\0\xff")}) == "#.\n"


def test_a_given_block_takes_its_commonest_colour(printed, refusal, tmp_path):
    image = picture(8)
    for y in range(0, image.height, 8):
        image.paste(RED, (0, y, image.width, y + 1))
    image.save(tmp_path / "a.png")
    assert 'unknown colours: "#ff0000" (x 0, y 0);' in refusal("convert", "a.png", *INK)
    assert printed("convert", "a.png", *INK, "--block", 8) == PLAIN_ROOM
    assert "not whole blocks of 5" in refusal("convert", "a.png", "--block", 5)


def test_small_blocks_are_warned_of(here, tmp_path):
    picture(2).save(tmp_path / "a.png")
    assert "--block 2" in here("convert", "a.png", *INK).stderr


@pytest.mark.parametrize("mode", ["RGBA", "P"])
def test_transparent_pixels_are_spaces_in_art(printed, tmp_path, mode):
    image = picture(1).convert("RGBA")
    image.putpixel((0, 0), (9, 9, 9, 0))
    image.convert(mode).save(tmp_path / "a.png")
    assert "\n " + PLAIN_ROOM[1:] in printed("convert", "a.png", *INK, "--format", "art")


@pytest.mark.parametrize("text", [MOVING_AI, "\ufeff\n" + MOVING_AI.replace("\n", " \r\n") + "\r\n"])
def test_moving_ai_s_terrain(printed, text):
    level = json.loads(printed("convert", "-", "--format", "json", input=text))
    names = [level["legend"][tile] for tile in sum(level["tiles"], [])]
    assert names == ["wall", "wall", "tree", "water", "floor", "floor", "shallows", "floor"]
    assert [[level["walkable"][tile] for tile in row] for row in level["tiles"]] == [[False] * 4, [True] * 4]


@pytest.mark.parametrize("name", ["a.map", "a.csv", "a"])
def test_a_drawing_is_text_under_any_name(printed, name):
    assert printed("convert", name, files={name: ROOM}) == ROOM


SHEETS = {
    "windows": "\ufeff" + CSV.replace("\n", "\r\n"),
    "old mac": CSV.replace("\n", "\r"),
    "semicolons": "sep=;\n" + CSV.replace(",", ";"),
    "tabs": CSV.replace(",", "\t"),
    "spaces": CSV.replace(",", "  "),
    "padded": CSV.replace(",", " , "),
    "blank rows": "\n" + CSV.replace("\n", "\n\n") + ",,,,,,\n",
    "closing commas": CSV.replace("\n", ",\n"),
    "quoted": CSV.replace("1", '"1"'),
    "decimals": CSV.replace("1", "1.0"),
    "numpy": CSV.replace("1", "1.000e+00").replace(",", " "),
    "symbols and names": CSV.replace("0", "#").replace("1", ".").replace("2", "door"),
}


@pytest.mark.parametrize("sheet", SHEETS)
def test_csv_as_people_save_it(printed, sheet):
    assert printed("convert", "a.csv", files={"a.csv": SHEETS[sheet]}) == ROOM


def test_a_legend_comes_by_file_and_by_flag(printed, refusal):
    legend = '\ufeffx = "wall"\r\n"=" = "door"\r\no = { name = "altar", walkable = false, symbol = "A" }\r\n'
    files = {"a.txt": "xo=\n.xq", "legend.toml": legend}
    assert '"x" (line 1, column 1), "o" (line 1, column 2), "q" (line 2, column 3);' in refusal(
        "convert", "a.txt", files=files
    )
    options = ["convert", "a.txt", "--legend-file", "legend.toml", "--legend", "q=pit:blocking"]
    assert printed(*options) == "#A+\n.#p\n"
    assert printed(*options, "--legend", "==floor") == "#A.\n.#p\n"
    assert 'altar = { symbol = "A", colour = ' in printed(*options, "--format", "art")


def test_digits_are_symbols_in_text(printed):
    assert printed("convert", "-", "--legend=1=wall", "--legend=0=floor", input="111\n101") == "###\n#.#\n"


@pytest.mark.parametrize(
    ("legend", "fault"),
    [
        ('x = "flor"', 'no tile "flor"'),
        ("\nx = wall", "line 2"),
        ('x = { name = "a", walkable = true, symbol = "#" }', "cannot have the symbol"),
        ('x = { name = "a", color = "#000000" }', 'no key "color"'),
        ('x = { name = "a", walkable = true, symbol = " " }', "cannot be a space"),
        ('9-3 = "wall"', "lower end first"),
    ],
)
def test_a_mistake_in_a_legend_is_named(refusal, legend, fault):
    assert fault in refusal("convert", "-", "--legend-file", "l.toml", input="x", files={"l.toml": legend})

"""Everything in a Tiled map that moves, sizes or turns something. Where it can, Tiled's own drawing is the judge."""

import json

import numpy as np
import pytest
from PIL import Image
from saved import layer, tileset, tmx
from tools import run

TYPES = ["wall", "floor", "door", "stairs_up", "stairs_down"]
SIDE = 12
FLOOR = layer([[2] * SIDE] * SIDE)
ALIGNMENTS = "unspecified topleft top topright left center right bottomleft bottom bottomright".split()
ORTHOGONAL = 'orientation="orthogonal" tilewidth="16" tileheight="16"'
ISOMETRIC = 'orientation="isometric" tilewidth="32" tileheight="16"'
RED = (255, 0, 0, 255)


def on_floor(objects, grid=ORTHOGONAL, art="", group=""):
    """The objects' layer is named "drawn", and `art` is a tileset from the id 6."""
    body = f'{tileset(TYPES)}{art}{FLOOR}<objectgroup name="drawn" color="#ff0000" {group}>{objects}</objectgroup>'
    return f'<map version="1.8" {grid} width="{SIDE}" height="{SIDE}">{body}</map>'


def art(attributes="", children="", size=(16, 16)):
    image = f'<image source="red.png" width="{size[0]}" height="{size[1]}"/>'
    head = f'firstgid="6" name="art" tilewidth="{size[0]}" tileheight="{size[1]}" tilecount="1" columns="1"'
    return f'<tileset {head} {attributes}>{children}{image}<tile id="0" type="rat"/></tileset>'


@pytest.fixture
def read(here):
    def read(name, *options, files=None, warning=""):
        done = here("convert", name, "--format", "json", *options, files=files)
        assert done.returncode == 0 and warning in done.stderr and bool(warning) == bool(done.stderr), done.stderr
        return json.loads(done.stdout)

    return read


@pytest.fixture
def red_pixels(tmp_path):
    """Where Tiled draws the objects of a.tmx, whose layer has no offset that would move the picture's corner."""

    def red_pixels():
        only_objects = ["--no-smoothing", "--hide-layer", "ground"]
        run("tmxrasterizer", *only_objects, "a.tmx", "a.png", cwd=tmp_path, env={"QT_QPA_PLATFORM": "offscreen"})
        return np.array(Image.open(tmp_path / "a.png").convert("RGBA"))[..., 0] > 100

    return red_pixels


def places(things):
    return [(thing["x"], thing["y"]) for thing in things]


def walls(level):
    return {(x, y) for y, row in enumerate(level["tiles"]) for x, tile in enumerate(row) if tile == 0}


def box(x, y, width, height):
    return {(x + across, y + down) for across in range(width) for down in range(height)}


PICTURES = [(f'objectalignment="{name}"', "", 'x="83" y="85" width="48" height="16"') for name in ALIGNMENTS] + [
    ('objectalignment="topleft"', "", 'x="48" y="32" width="16" height="16"'),
    ("", "", 'x="48" y="32"'),
    ("", "", 'x="80" y="80" width="48" height="16" rotation="90"'),
    ('objectalignment="right"', "", 'x="80" y="80" width="80" height="16" rotation="-135"'),
    ("", '<tileoffset x="16" y="-32"/>', 'x="48" y="80" width="16" height="16"'),
    ("", '<tileoffset x="16" y="0"/>', 'x="48" y="80" width="48" height="16" rotation="90"'),
]


@pytest.mark.parametrize(("attributes", "children", "placing"), PICTURES)
def test_a_tile_object_is_where_tiled_draws_its_middle(read, red_pixels, tmp_path, attributes, children, placing):
    Image.new("RGBA", (16, 16), RED).save(tmp_path / "red.png")
    level = read("a.tmx", files={"a.tmx": on_floor(f'<object gid="6" {placing}/>', art=art(attributes, children))})
    y, x = np.argwhere(red_pixels()).mean(axis=0) + 0.5
    assert places(level["things"]) == [(x // 16, y // 16)]


@pytest.mark.parametrize("alignment", ALIGNMENTS)
def test_an_isometric_tile_object_is_on_the_tile_under_its_foot(read, red_pixels, tmp_path, alignment):
    Image.new("RGBA", (32, 48), RED).save(tmp_path / "red.png")
    tall = art(f'objectalignment="{alignment}"', size=(32, 48))
    level = read("a.tmx", files={"a.tmx": on_floor('<object gid="6" x="99" y="83"/>', ISOMETRIC, tall)})
    pixels = np.argwhere(red_pixels())
    across, down = (pixels[:, 1].mean() + 0.5) / 32 - SIDE / 2, (pixels[:, 0].max() + 1 - 8) / 16
    assert places(level["things"]) == [((down + across) // 1, (down - across) // 1)]


SHAPES = [
    '<object type="collision" x="32" y="16" width="16" height="64"/>',
    '<object type="collision" x="96" y="32" width="64" height="32" rotation="90"/>',
    '<object type="collision" x="81" y="34" width="71" height="39" rotation="33"/>',
    '<object type="collision" x="16" y="32" width="144" height="112"><ellipse/></object>',
    '<object type="collision" x="34" y="33"><polygon points="0,0 125,3 61,45 110,130 -14,90"/></object>',
]


@pytest.mark.parametrize("grid", [ORTHOGONAL, ISOMETRIC], ids=["orthogonal", "isometric"])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_in_the_legend_covers_the_tiles_that_tiled_shows(read, red_pixels, tiled, shape, grid):
    found = walls(read("a.tmx", "--legend", "collision=wall", files={"a.tmx": on_floor(shape, grid)}))
    red = red_pixels()
    for x, y in box(0, 0, SIDE, SIDE):
        column, row = (16 * x + 8, 16 * y + 8) if grid == ORTHOGONAL else (16 * (SIDE + x - y), 8 * (x + y + 1))
        # Tiled's outline has a width, so a middle that is on it could go either way.
        near = red[row - 2 : row + 3, column - 2 : column + 3]
        assert near.any() if (x, y) in found else not near.all(), (x, y)
    assert len(found) >= 4
    tiled("--export-map", "json", "a.tmx", "a.tmj")
    assert walls(read("a.tmj", "--legend", "collision=wall")) == found


@pytest.mark.parametrize(
    ("shape", "tiles"),
    [
        ('<object type="solid" x="32" y="16" width="16" height="64"/>', box(2, 1, 1, 4)),
        ('<object type="solid" x="32" y="28" width="64" height="4"/>', box(2, 1, 4, 1)),
        ('<object type="solid" x="-99" y="-99" width="131" height="115"/>', box(0, 0, 2, 1)),
        ('<object type="solid" x="40" y="40"><point/></object>', {(2, 2)}),
        (
            '<object type="solid" x="8" y="8"><polyline points="0,0 32,0 32,32"/></object>',
            box(0, 0, 3, 1) | box(2, 0, 1, 3),
        ),
        ('<object type="solid" width="112" height="64"><capsule/></object>', box(1, 0, 5, 4) | box(0, 1, 7, 2)),
        ('<object name="solid" width="32" height="16"/>', box(0, 0, 2, 1)),
    ],
)
def test_thin_round_and_unnamed_shapes(read, shape, tiles):
    level = read("a.tmx", "--legend", "solid=wall", files={"a.tmx": on_floor(shape)})
    assert (walls(level), level["things"]) == (tiles, [])


def test_a_picture_that_keeps_its_proportions_covers_less(read):
    stretched = '<object gid="6" x="0" y="16" width="48" height="16"/>'
    for fill, tiles in [("stretch", box(0, 0, 3, 1)), ("preserve-aspect-fit", {(1, 0)})]:
        files = {"a.tmx": on_floor(stretched, art=art(f'fillmode="{fill}"'))}
        assert walls(read("a.tmx", "--legend", "rat=wall", files=files)) == tiles


@pytest.mark.parametrize("shapes", ["rects", "outlines"])
def test_our_collision_layer_gives_back_the_walls(printed, shapes):
    cave = ["generate", "cellular", "--seed", 3, "--no-stairs"]
    printed(*cave, "--collision", shapes, "-o", "a.tmx")
    legend = ["--legend", "collision=wall", "--legend", "empty=floor"]
    assert printed("convert", "a.tmx", "--layer", "collision", *legend) == printed(*cave)


def test_a_large_shape_that_is_read_as_a_thing_is_warned_of(read):
    level = read("a.tmx", files={"a.tmx": on_floor(SHAPES[0])}, warning='--legend "collision=wall"')
    assert places(level["things"]) == [(2, 3)]


@pytest.mark.parametrize(
    ("room", "bounds"),
    [
        ('x="48" y="16"><polygon points="0,0 64,0 64,48 -32,48"/>', [1, 1, 6, 3]),
        ('x="80" y="16" width="48" height="32" rotation="90">', [3, 1, 2, 3]),
    ],
)
def test_a_room_is_the_box_round_its_whole_shape(read, room, bounds):
    (found,) = read("a.tmx", files={"a.tmx": on_floor(f'<object type="room" {room}</object>')})["rooms"]
    assert [found[key] for key in ("x", "y", "width", "height")] == bounds


@pytest.mark.parametrize(
    ("grid", "offset", "tile"),
    [
        (ORTHOGONAL, 'offsetx="32" offsety="-16"', (6, 3)),
        (ISOMETRIC, 'offsetx="32"', (5, 3)),
        (ISOMETRIC, 'offsety="16"', (5, 5)),
        ('orientation="oblique" tilewidth="16" tileheight="16" skewx="16"', 'offsety="16"', (3, 5)),
    ],
)
def test_an_offset_is_in_the_screen_s_pixels(read, grid, offset, tile):
    marked = layer([[int((x, y) == (4, 4)) for x in range(SIDE)] for y in range(SIDE)], "wall", offset)
    text = on_floor('<object type="rat" x="72" y="72"/>', grid, group=offset).replace("</map>", marked + "</map>")
    level = read("a.tmx", files={"a.tmx": text})
    assert (places(level["things"]), walls(level), level["width"]) == ([tile], {tile}, SIDE)


def test_a_map_grows_to_hold_a_moved_layer_and_half_a_tile_moves_nothing(here):
    def converted(attributes, group=""):
        moved = f"<group {group}>{layer([[3, 3]], 'top', attributes)}</group>"
        return here("convert", "-", input=tmx(tileset(TYPES) + layer([[2, 2]]) + moved, 2, 1))

    for done in (converted('offsetx="-9"'), converted('x="-1"'), converted('offsetx="16"', 'offsetx="-32"')):
        assert done.stdout == "++.\n" and "grown to 3x1" in done.stderr
    assert converted('offsetx="-8" offsety="-8"').stdout == "++\n"


def test_stairs_and_doors_need_no_tiles_of_their_own(printed):
    objects = """<objectgroup><object type="stairs_up" x="8" y="8"/><object type="stairs_down" x="72" y="8"/>
        <object type="stairs_down" x="88" y="8"/>
        <object type="door" x="32" y="0" width="32" height="16"/></objectgroup>"""
    files = {"a.tmx": tmx(tileset(TYPES[:2]) + layer([[2, 2, 1, 2, 2, 2]]) + objects, 6, 1)}
    assert printed("convert", "a.tmx", files=files) == "<.++>>\n"
    level = json.loads(printed("convert", "a.tmx", "--format", "json"))
    assert (level["stairs"]["distance"], places(level["other_stairs"]), len(level["doors"])) == (4, [(5, 0)], 2)


def test_in_our_own_map_a_stair_tile_that_was_moved_wins_over_its_object(here, printed, tmp_path):
    printed("convert", "-", "-o", "a.tmx", input="<..>")
    done = here("convert", "-", input=(tmp_path / "a.tmx").read_text().replace("4,2,2,5", "2,4,2,5"))
    assert done.stdout == ".<.>\n" and "disagree with are left out: 1" in done.stderr


TEMPLATES = {
    "kit/art.tsx": art('objectalignment="topleft"').replace('firstgid="6"', ""),
    "kit/rat.tx": '<template><tileset firstgid="3" source="art.tsx"/><object gid="3"/></template>',
    "kit/hall.tx": '<template><object name="hall" type="room" width="48" height="32"><ellipse/></object></template>',
    "kit/way.tj": json.dumps({"type": "template", "object": {"type": "stairs_up", "point": True}}),
}
INSTANCES = """<object id="1" template="kit/rat.tx" x="48" y="32"/><object id="2" template="kit/rat.tx" type="bat"/>
    <object id="3" template="kit/hall.tx" x="16" y="16"/><object id="4" template="kit/way.tj" x="8" y="24"/>
    <object id="5" template="kit/hall.tx" name="den" x="96" y="96" width="16" height="64"/>"""


@pytest.mark.parametrize("saved_by_tiled", [None, [], ["--detach-templates"]], ids=str)
def test_an_object_takes_what_it_lacks_from_its_template(read, tiled, tmp_path, saved_by_tiled):
    level = read("a.tmx", files=TEMPLATES | {"a.tmx": on_floor(INSTANCES)})
    if saved_by_tiled is not None:
        Image.new("RGBA", (16, 16), RED).save(tmp_path / "kit/red.png")
        tiled("--export-map", "json", *saved_by_tiled, "a.tmx", "a.tmj")
        level = read("a.tmj")
    assert level["things"] == [
        {"kind": "rat", "id": 1, "x": 3, "y": 2, "props": {}},
        {"kind": "bat", "id": 2, "x": 0, "y": 0, "props": {}},
    ]
    assert [[room[key] for key in ("name", "x", "y", "width", "height", "shape")] for room in level["rooms"]] == [
        ["hall", 1, 1, 3, 2, "disc"],
        ["den", 6, 6, 1, 4, "disc"],
    ]
    assert level["other_stairs"] == [{"x": 0, "y": 1, "kind": "stairs_up"}]


def test_a_lost_template_is_a_warning_and_a_damaged_one_an_error(read, refusal):
    files = {"a.tmx": on_floor('<object template="rat.tx" type="rat" x="20"/>')}
    assert places(read("a.tmx", files=files, warning='no template "rat.tx"')["things"]) == [(1, 0)]
    assert 'its template "rat.tx": it has no object' in refusal("convert", "a.tmx", files={"rat.tx": "<template/>"})


@pytest.mark.parametrize("number", ["NaN", "inf", "-1e308", "1e18"])
@pytest.mark.parametrize(
    "placing",
    [
        'x="%s" width="40" height="40">',
        'width="%s" height="1">',
        'width="40" height="%s"><ellipse/>',
        'width="40" height="40" rotation="%s">',
        '><polygon points="0,0 %s,40 0,80"/>',
        '><polyline points="0,0 %s,40"/>',
    ],
)
def test_no_number_crashes_it(here, placing, number):
    objects = "".join(f'<object type="{kind}" {placing % number}</object>' for kind in ("room", "door", "solid"))
    done = here("convert", "-", "--legend", "solid=wall", "--format", "json", input=on_floor(objects))
    assert done.returncode == 0 or (done.returncode == 1 and "limit of 2^26 tiles" in done.stderr), done.stderr

"""Scenes and Tiled maps from the command. What Tiled draws is compared with drawings made straight from the tiles."""

import itertools
import json
import shutil
import sys
import xml.etree.ElementTree as ET

import drunkard as library
import numpy as np
import pytest
import pytiled_parser
from PIL import Image
from tools import ROOT, run

# Even, for the dual grid's half tiles, and in thirds for sides and corners.
SIDE = 6
NEIGHBOURS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
# From the lowest, and numbered otherwise in the tilesets.
NAMES, SYMBOLS = ["floor", "water", "wall"], ".~#"
WANG_ORDER = [2, 0, 1]
COLOURS = np.array([(200, 190, 150, 255), (30, 90, 220, 255), (60, 50, 70, 255)], np.uint8)
TILES = np.random.default_rng(5).choice(3, (14, 19), p=[0.25, 0.3, 0.45])
KEEP = ["run", "keep", "--seed", 7]
FORMATS = pytest.mark.parametrize("suffix", ["tmx", "tmj"])


def drawing(tiles):
    return {"map.txt": "\n".join("".join(SYMBOLS[tile] for tile in row) for row in tiles)}


def enlarged(cells, times):
    return np.repeat(np.repeat(cells, times, axis=0), times, axis=1)


def rasterised(path, shown=()):
    """Without the objects, unless asked. A dual layer starts half a tile before the map, and so does the picture."""
    hidden = [] if "objects" in shown else ["--hide-layer", "objects"]
    run("tmxrasterizer", "--no-smoothing", *hidden, path, f"{path}.png", env={"QT_QPA_PLATFORM": "offscreen"})
    return np.array(Image.open(f"{path}.png").convert("RGBA"))


def save_tileset(path, pictures, classes=None, wang=None, flips=()):
    """`wang` is a type and each tile's colours. The format follows the name."""
    path.parent.mkdir(exist_ok=True)
    Image.fromarray(np.hstack(pictures)).save(path.with_suffix(".png"))
    count, image = len(pictures), path.with_suffix(".png").name
    head = {"name": "mine", "tilewidth": SIDE, "tileheight": SIDE, "tilecount": count, "columns": count}
    tiles = [{"id": tile, "type": name} for tile, name in (classes or {}).items()]
    colours = [{"name": NAMES[kind], "color": "#ff0000", "tile": -1, "probability": 1} for kind in WANG_ORDER]
    sets = [{"name": 'a <"set"> & more', "type": wang[0], "tile": -1}] if wang else []
    if path.suffix == ".tsj":
        listed = [{"tileid": tile, "wangid": ids} for tile, ids in enumerate(wang[1] if wang else [])]
        rest = {"type": "tileset", "image": image, "imagewidth": count * SIDE, "imageheight": SIDE, "tiles": tiles}
        rest["wangsets"] = [each | {"colors": colours, "wangtiles": listed} for each in sets]
        path.write_text(json.dumps(head | rest | {"transformations": dict.fromkeys(flips, True)}))
        return

    def add(parent, tag, attributes):
        return ET.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})

    root = add(ET.Element("file"), "tileset", head)
    add(root, "transformations", dict.fromkeys(flips, 1))
    add(root, "image", {"source": image, "width": count * SIDE, "height": SIDE})
    for tile in tiles:
        add(root, "tile", tile)
    for each in sets:
        wang_set = add(add(root, "wangsets", {}), "wangset", each)
        for colour in colours:
            add(wang_set, "wangcolor", colour)
        for tile, ids in enumerate(wang[1]):
            add(wang_set, "wangtile", {"tileid": tile, "wangid": ",".join(map(str, ids))})
    ET.ElementTree(root).write(path)


def flat(colour):
    return np.full((SIDE, SIDE, 4), colour, np.uint8)


def thirds(tiles, kind):
    """Each tile as 3x3 parts. A part has the lowest of the tiles that touch it; an edge set's corners stay floor."""
    ringed = np.pad(tiles, 1, constant_values=2)
    parts = enlarged(tiles, 3)
    for (y, x), (east, south) in itertools.product(np.ndindex(tiles.shape), NEIGHBOURS):
        touching = ringed[np.ix_([y + 1, y + 1 + south], [x + 1, x + 1 + east])]
        parts[3 * y + 1 + south, 3 * x + 1 + east] = 0 if kind == "edge" and east and south else touching.min()
    return parts


def one_of_each_shape(cells, flips):
    """Less those that flipping or turning another gives."""
    kept = {}
    for cell in cells:
        alike = [cell]
        if "hflip" in flips:
            alike += [np.fliplr(each) for each in alike]
        if "vflip" in flips:
            alike += [np.flipud(each) for each in alike]
        if "rotate" in flips:
            alike = [np.rot90(each, turns) for each in alike for turns in range(4)]
        kept.setdefault(min(each.tobytes() for each in alike), cell)
    return list(kept.values())


def save_wang_set(path, kind, flips=()):
    """A corner set has every tile. The others have those that TILES needs."""
    if kind == "corner":
        cells = [np.reshape(corners, (2, 2)) for corners in itertools.product(range(3), repeat=4)]
    else:
        parts = thirds(TILES, kind)
        cells = [parts[3 * y : 3 * y + 3, 3 * x : 3 * x + 3] for y, x in np.ndindex(TILES.shape)]
    cells = one_of_each_shape(cells, flips)
    pictures = [enlarged(cell, SIDE // len(cell)) for cell in cells]
    place, unused = {-1: 0, 0: SIDE // 2, 1: -1}, {"corner": 0, "edge": 1, "mixed": None}[kind]
    ids = [
        [
            0 if bit % 2 == unused else WANG_ORDER.index(picture[place[y], place[x]]) + 1
            for bit, (x, y) in enumerate(NEIGHBOURS)
        ]
        for picture in pictures
    ]
    is_alone = [kind != "corner" and (cell == cell[1, 1]).sum() == 1 for cell in cells]
    classes = {tile: NAMES[cell[1, 1]] for tile, cell in enumerate(cells) if is_alone[tile]}
    save_tileset(path, [COLOURS[picture] for picture in pictures], classes, (kind, ids), flips)


@pytest.mark.parametrize("kind", ["corner", "edge", "mixed"])
@pytest.mark.parametrize(
    ("tileset", "suffix", "flips"),
    [
        ("tsx", "tmj", ()),
        ("tsj", "tmx", ()),
        ("tsx", "tmx", ("rotate",)),
        ("tsj", "tmj", ("hflip", "vflip")),
        ("tsx", "tmx", ("rotate", "hflip")),
    ],
)
def test_wang_sets_draw_the_tiles(printed, tmp_path, kind, tileset, suffix, flips):
    save_wang_set(tmp_path / f"art & <more>/mine.{tileset}", kind, flips)
    (tmp_path / "maps").mkdir()
    paint = ["--tileset", f"art & <more>/mine.{tileset}"]
    printed("convert", "map.txt", *paint, "-o", f"maps/out.{suffix}", files=drawing(TILES))
    drawn = rasterised(tmp_path / f"maps/out.{suffix}")
    if kind == "corner":
        half = SIDE // 2
        expected = enlarged(np.pad(TILES, 1, constant_values=2), SIDE)[half:-half, half:-half]
        drawn = drawn[:-half, :-half]
    else:
        expected = enlarged(thirds(TILES, kind), SIDE // 3)
    assert np.array_equal(drawn, COLOURS[expected])


@FORMATS
@pytest.mark.parametrize("name", library.AUTOTILES)
def test_the_templates_draw_the_walls(printed, tmp_path, name, suffix):
    for file in (ROOT / "docs/templates").glob(f"template-{name}.*"):
        shutil.copy(file, tmp_path)
    paint = ["--tileset", f"template-{name}.tsx", "--paint", f"wall={name}", "--paint", "floor=nothing"]
    is_wall = TILES == 2
    printed("convert", "map.txt", *paint, "-o", f"out.{suffix}", files=drawing(2 * is_wall))
    drawn = rasterised(tmp_path / f"out.{suffix}")

    solid, rim = (0x4A, 0x46, 0x60, 255), (0xA5, 0x9F, 0xC4, 255)
    expected = enlarged(is_wall, 16)[..., None] * solid
    if name == "dual":
        drawn = drawn[8:-16, 8:-16]
    else:
        inside = thirds(2 * is_wall, "mixed") == 2
        if name == "edge16":
            for y, x in itertools.product((0, 2), repeat=2):
                inside[y::3, x::3] = inside[1::3, x::3] & inside[y::3, 1::3]
        for axis, count in enumerate(TILES.shape):
            inside = np.repeat(inside, [4, 8, 4] * count, axis=axis)
        expected[enlarged(is_wall, 16) & ~inside] = rim
    assert np.array_equal(drawn, expected)


@FORMATS
def test_a_mapping_draws_tiles_and_things(printed, tmp_path, suffix):
    level = json.loads(printed(*KEEP, "--format", "json"))
    names = sorted({*filter(None, level["legend"]), *(thing["kind"] for thing in level["things"])})
    colours = {name: (7 * tile, 255 - 5 * tile, 90, 255) for tile, name in enumerate(names)}
    save_tileset(tmp_path / "mine.tsx", [flat(colour) for colour in colours.values()], {names.index("key"): "Key"})
    mapping = "".join(f"{name} = {0 if name == 'wall' else tile}\n" for tile, name in enumerate(names) if name != "key")
    paint = ["--tileset", "mine.tsx", "--paint-file", "paint.toml", "--paint", f"wall={names.index('wall')}"]
    printed(*KEEP, *paint, "-o", f"out.{suffix}", files={"paint.toml": mapping})

    expected = np.array([[colours[level["legend"][tile]] for tile in row] for row in level["tiles"]], np.uint8)
    assert np.array_equal(rasterised(tmp_path / f"out.{suffix}"), enlarged(expected, SIDE))
    with_objects = rasterised(tmp_path / f"out.{suffix}", shown=["objects"])
    assert level["things"]
    for thing in level["things"]:
        square = with_objects[thing["y"] * SIDE :, thing["x"] * SIDE :][:SIDE, :SIDE]
        assert np.array_equal(square, flat(colours[thing["kind"]]))

    back = json.loads(printed("convert", f"out.{suffix}", "--layer", "tiles", "--layer", "objects", "--format", "json"))
    assert (back["tiles"], back["things"]) == (level["tiles"], level["things"])


def test_chunks_with_a_margin_draw_as_one_map(printed, tmp_path):
    shutil.copy(ROOT / "docs/templates/template-blob47.png", tmp_path)
    shutil.copy(ROOT / "docs/templates/template-blob47.tsx", tmp_path)
    paint = [
        "--tileset",
        "template-blob47.tsx",
        "--paint",
        "wall=blob47",
        "--paint",
        "floor=0,1,2",
        "--beyond",
        "margin",
    ]

    def picture(x, width):
        printed("world", "--seed", 7, f"--region={x - 1},-1,{width + 2},34", *paint, "-o", "out.tmj")
        return rasterised(tmp_path / "out.tmj")

    assert np.array_equal(np.hstack([picture(-32, 32), picture(0, 32)]), picture(-32, 64))
    floor = next(
        layer for layer in json.loads((tmp_path / "out.tmj").read_text())["layers"] if layer["name"] == "floor"
    )
    counts = np.unique(floor["data"], return_counts=True)[1]
    assert len(counts) == 3
    assert counts.min() > 0.3 * counts.sum()


@pytest.mark.parametrize("source", [KEEP, ["generate", "rooms", "--seed", 7], ["world", "--seed", 7]], ids=str)
def test_tmj_is_the_same_map_as_tmx(printed, tmp_path, source):
    for suffix in ("tmx", "tmj"):
        printed(*source, "--collision", "outlines", "-o", f"out.{suffix}")
    assert np.array_equal(*(rasterised(tmp_path / name, shown=["objects"]) for name in ("out.tmx", "out.tmj")))
    back, level = (json.loads(printed(*made, "--format", "json")) for made in (["convert", "out.tmj"], source))
    assert back == json.loads(printed("convert", "out.tmx", "--format", "json"))
    for key in ("tiles", "legend", "things", "stairs", "seed"):
        assert back[key] == level[key]
    assert [layer.name for layer in pytiled_parser.parse_map(tmp_path / "out.tmj").layers] == [
        "tiles",
        "objects",
        "collision",
    ]


def test_a_batch_gets_a_tmj_for_each_seed(printed, tmp_path):
    printed(*KEEP, "--count", 2, "-o", "out.tmj")
    printed(*KEEP, "-o", "one.tmj")
    assert sorted(path.name for path in tmp_path.glob("out*")) == ["out-7.tmj", "out-8.tmj"]
    assert (tmp_path / "out-7.tmj").read_text() == (tmp_path / "one.tmj").read_text()


@FORMATS
def test_collision_layers_hold_the_librarys_shapes(printed, tmp_path, suffix):
    def objects(*flags):
        printed("convert", "map.txt", *flags, "-o", f"out.{suffix}", files=drawing(TILES))
        return pytiled_parser.parse_map(tmp_path / f"out.{suffix}").layers[-1].tiled_objects

    rects = [[*each.coordinates, *each.size] for each in objects("--collision", "rects", "--solid", "water")]
    assert rects == (16 * library.wall_rects(TILES == 1)).tolist()
    polygons = [
        (each.properties["hole"], np.add(each.points, each.coordinates).tolist())
        for each in objects("--collision", "outlines")
    ]
    rings = [
        (place > 0, ring)
        for outline, holes in library.wall_outlines(TILES > 0)
        for place, ring in enumerate([outline, *holes])
    ]
    assert polygons == [(is_hole, (16 * ring).tolist()) for is_hole, ring in rings]


def test_the_scene_format_is_what_the_library_gives(printed):
    flags = ["--format", "scene", "--solid", "wall", "--beyond", "nearest"]
    scene, solid = json.loads(printed("convert", "map.txt", *flags, files=drawing(TILES))), TILES == 2
    for name in library.AUTOTILES:
        indices = library.autotile(solid, name, beyond="nearest").tolist()
        assert scene["autotiles"][name] == {"masks": library.autotile_masks(name), "indices": indices}
    assert [list(rect.values()) for rect in scene["rects"]] == library.wall_rects(solid).tolist()
    shapes = library.wall_outlines(solid)
    assert scene["outlines"] == [
        {"outline": ring.tolist(), "holes": [hole.tolist() for hole in holes]} for ring, holes in shapes
    ]
    assert len(json.loads(printed(*KEEP, "--count", 3, "--format", "scene"))) == 3


def test_what_a_tileset_lacks_is_warned_of(here, tmp_path):
    save_tileset(tmp_path / "mine.tsx", [flat(COLOURS[0]), flat(COLOURS[2])], wang=("mixed", [[2] * 8, [1] * 8]))
    done = here(
        "convert", "map.txt", "--tileset", "mine.tsx", "--paint", "wal=0", "-o", "out.tmx", files={"map.txt": "#+.#."}
    )
    assert done.returncode == 0
    for warning in ('--paint names "wal"', "nothing for door, so it is drawn as floor", "the closest ones are used"):
        assert warning in done.stderr
    assert np.array_equal(rasterised(tmp_path / "out.tmx"), enlarged(COLOURS[[[2, 0, 0, 2, 0]]], SIDE))


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--tileset mine.tsx", "nothing for wall"),
        ("--tileset mine.tsx --paint wall=2", "has no tile 2"),
        ("--tileset mine.tsx --paint wall=blob47", "no room for 47 tiles"),
        ("--tileset mine.tsx --paint wall=dual:4294967295", "no room for 16 tiles"),
        ("--tileset mine.tsx --paint wall=brick", "no Wang colour, class or Wang set"),
        ("--tileset mine.tsx --paint-file bad.toml", "line 2"),
        ("--tileset missing.tsx", "missing.tsx"),
        ("--tileset bad.toml", "the tileset"),
        ("--tileset short.tsj", "needs 8 colours"),
        ("--tileset mine.tsx --format json", "--tileset needs a Tiled map"),
        ("--collision rects --solid lava", "the tiles are wall, floor"),
        ("--solid wall", "--solid needs"),
        ("--beyond margin", "--beyond needs"),
    ],
)
def test_a_mistake_is_named_and_the_old_map_stays(refusal, tmp_path, flags, message):
    save_tileset(tmp_path / "mine.tsx", [flat(COLOURS[0])] * 2)
    save_tileset(tmp_path / "short.tsj", [flat(COLOURS[0])], wang=("edge", [[1, 2]]))
    files = {"out.tmx": "old", "bad.toml": "wall = 1\nfloor ="}
    assert message in refusal("generate", "cave", "--seed", 1, *flags.split(), "-o", "out.tmx", files=files)
    assert (tmp_path / "out.tmx").read_text() == "old"


def test_the_tileset_is_not_overwritten(refusal, tmp_path):
    save_tileset(tmp_path / "mine.tsx", [flat(COLOURS[0])] * 2, {0: "wall", 1: "floor"})
    assert "painted from that file" in refusal(*KEEP, "--tileset", "mine.tsx", "--format", "tmx", "-o", "mine.tsx")


def test_the_templates_are_up_to_date(drunkard, tmp_path):
    for folder in ("templates", "pictures"):
        (tmp_path / folder).mkdir()
    run(sys.executable, ROOT / "scripts/manual/templates.py", drunkard, tmp_path)
    for name in library.AUTOTILES:
        made, kept = (Image.open(folder / f"templates/template-{name}.png") for folder in (tmp_path, ROOT / "docs"))
        assert np.array_equal(made, kept)

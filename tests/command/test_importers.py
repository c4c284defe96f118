"""Our Tiled maps load in the libraries that games use, whatever tileset they are painted with."""

import json

import numpy as np
import pytest
import pytiled_parser
import pytmx
from PIL import Image
from tools import run

KEEP = ["run", "keep", "--seed", 7]
WORLD = ["world", "--recipe", "underworld", "--seed", 37, "--region=29,-63,22,12"]
# A room with a rat in it.
LEVEL = json.dumps(
    {
        "tiles": [[0, 0, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0]],
        "things": [{"kind": "rat", "id": 9, "x": 2, "y": 1, "props": {}}],
    }
)
COLOURS = {"wall": (60, 50, 70, 255), "floor": (200, 190, 150, 255), "rat": (255, 0, 0, 255)}
RICH = """<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="7" tilewidth="15" tileheight="15" spacing="2" margin="1" tilecount="4" columns="4">
 <tileoffset x="0" y="3"/>
 <transformations hflip="1" vflip="0" rotate="0" preferuntransformed="1"/>
 <properties><property name="notes" type="file" value="notes.txt"/><property name="verse">one &amp;
two</property></properties>
 <image source="sheet.png" trans="ff00ff" width="68" height="17"/>
 <tile id="1" type="floor" probability="0.5">
  <properties><property name="cost" type="float" value="1.5"/><property name="wet" type="bool" value="true"/>
   <property name="code" value="12"/></properties>
  <objectgroup draworder="index"><object id="1" x="1" y="2.5" width="3" height="4"><ellipse/></object>
   <object id="2" x="0" y="0"><polygon points="0,0 8,0 4,-6.5"/></object></objectgroup>
  <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="250"/></animation>
 </tile>
 <wangsets><wangset name="cave" type="corner" tile="-1">
  <wangcolor name="wall" color="#ff0000" tile="-1" probability="1"/>
  <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets>
</tileset>"""


@pytest.fixture
def rich(tmp_path):
    """The flags for a tileset that has one of everything, in a folder of its own."""
    (tmp_path / "art").mkdir()
    (tmp_path / "art/rich.tsx").write_text(RICH)
    Image.new("RGBA", (68, 17), COLOURS["wall"]).save(tmp_path / "art/sheet.png")
    return ["--tileset", "art/rich.tsx"]


def save_collection(folder, sizes, head="", children=""):
    """Tiles 0, 4 and 7 are wall, floor and rat."""
    tiles = ""
    for tile, (name, colour), (width, height) in zip((0, 4, 7), COLOURS.items(), sizes, strict=True):
        Image.new("RGBA", (width, height), colour).save(folder / f"{name}.png")
        tiles += (
            f'<tile id="{tile}" type="{name}"><image source="{name}.png" width="{width}" height="{height}"/></tile>'
        )
    width, height = np.max(sizes, axis=0)
    head += f' name="mine" tilewidth="{width}" tileheight="{height}" tilecount="3" columns="5"'
    (folder / "mine.tsx").write_text(f"<tileset {head}>{children}{tiles}</tileset>")


def rat_as_tiled_draws_it(path):
    """Its left, top, right and bottom, and the size of the whole picture."""
    run("tmxrasterizer", "--no-smoothing", path, f"{path}.png", env={"QT_QPA_PLATFORM": "offscreen"})
    picture = Image.open(f"{path}.png").convert("RGBA")
    pixels = np.argwhere((np.array(picture) == COLOURS["rat"]).all(axis=2))[:, ::-1]
    return [*pixels.min(axis=0), *(pixels.max(axis=0) + 1)], picture.size


@pytest.mark.parametrize("source", [KEEP, WORLD], ids=["level", "world"])
@pytest.mark.parametrize("is_painted", [False, True])
def test_pytmx_loads_the_tiles_and_things(here, printed, rich, tmp_path, source, is_painted):
    assert here(*source, *(rich if is_painted else []), "--collision", "outlines", "-o", "a.tmx").returncode == 0
    level, loaded = json.loads(printed(*source, "--format", "json")), pytmx.TiledMap(str(tmp_path / "a.tmx"))
    things = [each for each in loaded.get_layer_by_name("objects") if "thing_id" in each.properties]
    side = loaded.tilewidth
    assert things and level["things"] == [
        {"kind": each.type, "id": int(each.thing_id), "x": each.x / side, "y": each.y / side, "props": {}}
        for each in things
    ]
    for y, row in enumerate(level["tiles"]):
        names = [loaded.get_tile_properties(x, y, 0)["type"] for x in range(len(row))]
        assert names == [level["legend"][tile] for tile in row]


def test_a_tmj_has_a_thing_s_id_under_its_old_name_too(printed, tmp_path):
    printed("convert", "-", "-o", "a.tmj", input=LEVEL)
    (rat,) = pytiled_parser.parse_map(tmp_path / "a.tmj").layers[1].tiled_objects
    assert rat.properties == {"id": 9, "thing_id": 9}


@pytest.mark.parametrize("tileset", ["art/rich.tsx", "art/rich.tsj"])
def test_a_tmj_holds_its_tileset_as_tiled_would_embed_it(here, tiled, rich, tmp_path, tileset):
    """Phaser reads no tileset from a file of its own."""
    tiled("--export-tileset", "json", "art/rich.tsx", "art/rich.tsj")
    (tmp_path / "maps").mkdir()
    for name in ("maps/a.tmx", "maps/a.tmj"):
        assert here("convert", "-", "--tileset", tileset, "-o", name, input=LEVEL).returncode == 0
    tiled("--export-map", "json", "--embed-tilesets", "maps/a.tmx", "maps/tiled.tmj")
    ours, tileds = (json.loads((tmp_path / f"maps/{name}.tmj").read_text())["tilesets"][1] for name in ("a", "tiled"))
    for embedded in (ours, tileds):
        embedded["tiles"][0]["properties"].sort(key=lambda each: each["name"])
    assert ours == tileds and ours["image"] == "../art/sheet.png"
    assert len(pytiled_parser.parse_map(tmp_path / "maps/a.tmj").tilesets) == 2


@pytest.mark.parametrize("suffix", ["tmx", "tmj"])
@pytest.mark.parametrize("alignment", ["unspecified", "topleft", "center", "right"])
@pytest.mark.parametrize(
    ("grid", "sizes", "rat", "picture"),
    [
        ('orientation="orthogonal" width="1" height="1"', [(16, 16), (16, 16), (8, 24)], [36, 8, 44, 32], (64, 48)),
        (
            'orientation="isometric" width="64" height="32"',
            [(64, 64), (64, 32), (32, 48)],
            [112, 32, 144, 80],
            (224, 112),
        ),
    ],
    ids=["orthogonal", "isometric"],
)
def test_a_thing_stands_on_its_tile_and_is_read_back(printed, tmp_path, suffix, alignment, grid, sizes, rat, picture):
    save_collection(tmp_path, sizes, f'objectalignment="{alignment}"', f"<grid {grid}/>")
    printed("convert", "-", "--tileset", "mine.tsx", "--paint", "rat=7", "-o", f"a.{suffix}", input=LEVEL)
    assert rat_as_tiled_draws_it(tmp_path / f"a.{suffix}") == (rat, picture)
    back = json.loads(printed("convert", f"a.{suffix}", "--layer", "tiles", "--layer", "objects", "--format", "json"))
    assert json.loads(LEVEL).items() <= back.items()


def test_an_isometric_map_keeps_its_rooms_and_collision_shapes(here, printed, tmp_path):
    save_collection(tmp_path, [(64, 32)] * 3, children='<grid orientation="isometric" width="64" height="32"/>')
    assert here(*KEEP, "--tileset", "mine.tsx", "--collision", "rects", "-o", "a.tmx").returncode == 0
    made = json.loads(printed(*KEEP, "--format", "json"))
    back = json.loads(printed("convert", "a.tmx", "--layer", "tiles", "--layer", "objects", "--format", "json"))
    assert all(back[key] == made[key] for key in ("tiles", "rooms", "stairs", "things"))
    walls = printed("convert", "a.tmx", "--layer=collision", "--legend=collision=wall", "--legend=empty=floor")
    assert walls.splitlines() == ["".join(".#"[tile == 0] for tile in row) for row in made["tiles"]]


def test_a_collection_has_no_tiles_in_its_gaps(refusal, tmp_path):
    save_collection(tmp_path, [(16, 16)] * 3)
    assert "has no tile 1" in refusal(*KEEP, "--tileset", "mine.tsx", "--paint", "door=1", "-o", "a.tmx")

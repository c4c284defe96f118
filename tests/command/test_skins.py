"""Skins from Tiled's tilesets, and maps painted with several. Tiled's own drawing is the judge of both."""

import json
import shutil

import drunkard as library
import numpy as np
import pytest
from PIL import Image
from test_scenes import COLOURS, SIDE, TILES, drawing, enlarged, flat, rasterised, save_tileset, save_wang_set, thirds


@pytest.fixture
def previewed(printed, tmp_path):
    """Makes a skin from the arguments, and gives its picture of the map."""

    def previewed(*arguments):
        (tmp_path / "skins").mkdir(exist_ok=True)
        printed("skin", *arguments, "-o", "skins/mine.toml")
        printed("convert", "map.txt", "--skin", "skins/mine.toml", "-o", "preview.png")
        return np.array(Image.open(tmp_path / "preview.png"))

    return previewed


def save_sheet(path, pictures, name, tile_size=(SIDE, SIDE), **more):
    """As a TSJ, with a margin and spacing. `pictures` has the class of each."""
    width, height = tile_size
    gap = np.zeros((height, 2, 4), np.uint8)
    row = np.hstack([part for picture in pictures.values() for part in (gap, picture)][1:])
    Image.fromarray(np.pad(row, [(1, 1), (1, 1), (0, 0)])).save(path.with_suffix(".png"))
    head = {
        "name": name,
        "tilewidth": width,
        "tileheight": height,
        "tilecount": len(pictures),
        "columns": len(pictures),
    }
    image = {"image": path.with_suffix(".png").name, "imagewidth": row.shape[1] + 2, "imageheight": height + 2}
    tiles = [{"id": tile, "type": kind} for tile, kind in enumerate(pictures)]
    path.write_text(json.dumps(head | image | {"type": "tileset", "margin": 1, "spacing": 2, "tiles": tiles} | more))


def noise(seed, width=SIDE, height=SIDE):
    return np.dstack(
        [np.random.default_rng(seed).integers(0, 256, (height, width, 3)), np.full((height, width), 255)]
    ).astype(np.uint8)


@pytest.mark.parametrize(
    ("kind", "flips"), [("corner", ("rotate",)), ("edge", ("hflip",)), ("mixed", ("rotate", "vflip"))]
)
def test_a_skin_from_a_wang_set_draws_the_tiles(previewed, tmp_path, kind, flips):
    save_wang_set(tmp_path / 'art "1"/mine.tsx', kind, flips)
    (tmp_path / "map.txt").write_text(drawing(TILES)["map.txt"])
    expected = enlarged(TILES, SIDE) if kind == "corner" else enlarged(thirds(TILES, kind), SIDE // 3)
    assert np.array_equal(previewed('art "1"/mine.tsx'), COLOURS[expected])


@pytest.mark.parametrize("suffix", ["tmx", "tmj"])
def test_tall_walls_with_fronts_come_from_a_second_tileset(printed, previewed, tmp_path, suffix):
    tall = {"wall": noise(1, height=2 * SIDE), "wall_front": noise(2, height=2 * SIDE)}
    save_sheet(tmp_path / "tall.tsj", tall, "tall", (SIDE, 2 * SIDE))
    save_sheet(tmp_path / "ground.tsj", {"floor": noise(3), "": noise(4)}, "ground")
    flags = ["--paint", "water=ground:1"]
    files = {"map.txt": "...\n.#.\n.#.\n.~.\n"}
    printed(
        "convert",
        "map.txt",
        "--tileset",
        "tall.tsj",
        "--tileset",
        "ground.tsj",
        *flags,
        "-o",
        f"out.{suffix}",
        files=files,
    )

    drawn = rasterised(tmp_path / f"out.{suffix}")[-4 * SIDE :]
    assert np.array_equal(drawn[:, SIDE : 2 * SIDE], np.vstack([tall["wall"][:SIDE], tall["wall_front"], noise(4)]))
    assert np.array_equal(previewed("tall.tsj", "ground.tsj", *flags), drawn)


def test_an_isometric_skin_draws_as_tiled_does(printed, previewed, tmp_path):
    rows, columns = np.indices((8, 16))
    is_diamond = (abs(columns - 7.5) / 2 + abs(rows - 3.5) < 4)[..., None]
    pictures = {
        name: (noise(seed, 16, 8) * is_diamond).astype(np.uint8) for seed, name in enumerate(["floor", "wall", "water"])
    }
    save_sheet(
        tmp_path / "iso.tsj", pictures, "iso", (16, 8), grid={"orientation": "isometric", "width": 16, "height": 8}
    )
    printed("convert", "map.txt", "--tileset", "iso.tsj", "-o", "out.tmj", files=drawing(TILES))
    assert np.array_equal(previewed("iso.tsj"), rasterised(tmp_path / "out.tmj"))


@pytest.mark.parametrize(("held_in", "suffix"), [("tmx", "tmx"), ("tmx", "tmj"), ("tmj", "tmj")])
def test_a_map_supplies_its_embedded_and_external_tilesets(printed, previewed, tiled, tmp_path, held_in, suffix):
    save_wang_set(tmp_path / "art/wang.tsx", "mixed")
    save_tileset(tmp_path / "art/door.tsx", [flat((9, 9, 9, 255))], {0: "door"})
    printed("convert", "map.txt", "--tileset", "art/wang.tsx", "-o", "art/made.tmx", files=drawing(TILES))
    tiled("--embed-tilesets", "--export-map", "art/made.tmx", f"art/held.{held_in}")
    (tmp_path / "art/wang.tsx").unlink()
    if held_in == "tmx":
        held = (tmp_path / "art/held.tmx").read_text()
        (tmp_path / "art/held.tmx").write_text(
            held.replace("<layer", '<tileset firstgid="5000" source="door.tsx"/><layer', 1)
        )
    sources = [f"art/held.{held_in}"] + ["art/door.tsx"] * (held_in == "tmj")

    (tmp_path / "map.txt").write_text(drawing(TILES)["map.txt"].replace(".", "+", 1))
    printed("convert", "map.txt", *(f"--tileset={source}" for source in sources), "-o", f"out.{suffix}")
    expected, (y, x) = COLOURS[enlarged(thirds(TILES, "mixed"), SIDE // 3)], np.argwhere(TILES == 0)[0] * SIDE
    expected[y : y + SIDE, x : x + SIDE] = (9, 9, 9, 255)
    assert np.array_equal(rasterised(tmp_path / f"out.{suffix}"), expected)
    assert np.array_equal(previewed(*sources), expected)


def test_a_collection_of_images_gives_things_their_pictures(printed, tmp_path):
    tiles = []
    for place, name in enumerate(["wall", "floor", "Key"]):
        Image.fromarray(noise(place)).save(tmp_path / f"{name}.png")
        tiles.append({"id": 5 * place, "type": name, "image": f"{name}.png", "imagewidth": SIDE, "imageheight": SIDE})
    files = {"mine.tsj": json.dumps({"tilewidth": SIDE, "tileheight": SIDE, "tilecount": 3, "tiles": tiles})}
    files["map.json"] = json.dumps({"tiles": [[0, 1, 1]], "things": [{"kind": "key", "id": 0, "x": 2, "y": 0}]})
    printed(
        "convert",
        "map.json",
        "--skin",
        "mine.toml",
        "-o",
        "out.png",
        files={"mine.toml": printed("skin", "mine.tsj", files=files)},
    )
    assert np.array_equal(Image.open(tmp_path / "out.png"), np.hstack([noise(place) for place in range(3)]))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("skin mine.tsx --paint wall=0", "nothing for floor"),
        ("skin mine.tsx --paint wall=0 --paint floor=1 -o mine.tsx", "painted from that file"),
        ("skin mine.tsx --like Start", "--like needs an LDtk project"),
        ("generate cave --skin skin.toml -o out.json", "--skin needs a PNG"),
        ("generate cave --skin skin.toml --count 2 -o out.png", "draws one map"),
        ("generate cave --seed 1 --skin skin.toml -o mine.png", "painted from that file"),
        ("generate cave --seed 1 --skin wide.toml -o out.png", "picture 2 lies outside"),
        ("generate cave --seed 1 --skin slip.toml -o out.png", "line 3"),
        ("generate cave --seed 1 --skin huge.toml -o out.png", "over 2^27 pixels"),
    ],
)
def test_a_mistake_is_named(refusal, tmp_path, arguments, message):
    save_tileset(tmp_path / "mine.tsx", [flat(COLOURS[0])] * 2)
    shutil.copy(tmp_path / "mine.png", tmp_path / "before.png")
    skin = 'tile_size = [6, 6]\nsheet = { image = "mine.png", columns = 3 }\n'
    skin += 'layer = { name = "a", paint = { pictures = 1 } }'
    files = {"skin.toml": skin, "wide.toml": skin.replace("= 1", "= 2"), "slip.toml": skin.replace("paint", "pain")}
    files["huge.toml"] = skin.replace("[6, 6]", "[600, 600]")
    assert message in refusal(*arguments.split(), files=files)
    assert (tmp_path / "mine.png").read_bytes() == (tmp_path / "before.png").read_bytes()


def test_a_tile_that_is_painted_with_nothing_stays_empty(here, tmp_path):
    save_wang_set(tmp_path / "mine.tsx", "corner")
    here(
        "convert",
        "map.txt",
        "--tileset",
        "mine.tsx",
        "--paint",
        "water=nothing",
        "-o",
        "out.tmj",
        files={"map.txt": "~~~\n" * 3},
    )
    painted = json.loads((tmp_path / "out.tmj").read_text())["layers"][1]
    assert not np.reshape(painted["data"], (4, 4))[1:3, 1:3].any()


def test_a_paint_for_walls_is_not_also_a_walkable_tiles(here, tmp_path):
    save_tileset(tmp_path / "mine.tsx", [flat(COLOURS[0]), flat(COLOURS[2])], {0: "floor", 1: "grass"})
    flags = ["--legend", "g=grass", "--tileset", "mine.tsx", "--paint", "wall=grass"]
    here("convert", "map.txt", *flags, "-o", "out.tmx", files={"map.txt": "#g."})
    assert np.array_equal(rasterised(tmp_path / "out.tmx"), enlarged(COLOURS[[[2, 0, 0]]], SIDE))


def test_a_preview_warns_of_slips_and_of_tiles_with_no_paint(here, tmp_path):
    save_tileset(tmp_path / "mine.tsx", [flat(COLOURS[0])])
    skin = 'tile_size = 6\nsheet.image = "mine.png"\nlayer = { name = "a", paint = { tiles = "Walls", pictures = 0 } }'
    done = here(
        "convert", "map.txt", "--skin", "skin.toml", "-o", "out.png", files={"map.txt": "#+.", "skin.toml": skin}
    )
    assert 'a tile "Walls"; did you mean "wall"?' in done.stderr
    assert "drawn as floor: door" in done.stderr


def test_a_seed_may_be_text(printed):
    assert printed("run", "keep", "--seed", "Moria") == printed("run", "keep", "--seed", library.seed_from("Moria"))

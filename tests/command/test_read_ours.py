"""What the command writes, it reads back."""

import json

import pytest
from PIL import Image

ODD_TILES = """
size = [24, 14]
[tiles]
wall = { value = 3 }
"a <pit> & \\"more\\"" = { symbol = "≈", walkable = false, value = 9 }
floor = { value = 20, colour = "#102030" }
rug = { symbol = "'", value = 300 }
mat = { symbol = " " }
[[stage]]
use = "carve_bsp"
[[stage]]
use = "stamp_vault"
art = "≈'m<<"
legend = { m = "mat" }
[[stage]]
use = "pick_spawns"
kind = "door"
count = 2
"""
NAMED_ROOMS = """
[[stage]]
use = "arrange_rooms"
rooms = [{ name = "<hall> & 'é'", size = [7, 5] }, { name = "crypt", art.file = "crypt.csv" }]
links = [["<hall> & 'é'", "crypt"]]
"""
FILES = {"odd.toml": ODD_TILES, "named.toml": NAMED_ROOMS, "crypt.csv": "0,0,2,0,0\n2,1,1,1,2\n0,1,1,1,0\n0,0,2,0,0\n"}
MAKERS = {
    "style": ["generate", "scatter", "--seed", 7],
    "world": ["world", "--seed", 7, "--style", "rooms"],
    "built in": ["run", "keep", "--seed", 7],
    "named rooms": ["run", "named.toml", "--seed", 7],
    "odd tiles": ["run", "odd.toml", "--seed", 7],
}


@pytest.fixture(params=MAKERS)
def make(request, printed):
    return lambda *options: printed(*MAKERS[request.param], *options, files=FILES)


def test_json_comes_back_whole(make, printed):
    made = make("--format", "json")
    assert printed("convert", "-", "--format", "json", input=made) == made
    laid_out = "\ufeff" + json.dumps(json.loads(made), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert printed("convert", "-", "--format", "json", input=laid_out) == made


def test_tmx_comes_back_whole(make, printed, tmp_path):
    make("-o", "a.tmx")
    printed("convert", "a.tmx", "-o", "b.tmx")
    assert (tmp_path / "b.tmx").read_text() == (tmp_path / "a.tmx").read_text()
    assert printed("convert", "a.tmx") == make()


@pytest.mark.parametrize("scale", [1, 2, 7])
def test_png_comes_back_from_under_its_dots(make, printed, scale):
    make("-o", "a.png", "--scale", scale)
    made, read = json.loads(make("--format", "json")), json.loads(printed("convert", "a.png", "--format", "json"))
    assert all(read[key] == made[key] for key in ("tiles", "legend", "walkable"))


def test_art_is_a_recipe_of_the_same_tiles(make, printed):
    made = make("--format", "json")
    recipe = printed("convert", "-", "--format", "art", input=made)
    again = printed("run", "-", "--seed", 1, "--format", "json", input=recipe)

    def tiles(level):
        return [[(level["legend"][tile], level["walkable"][tile]) for tile in row] for row in level["tiles"]]

    expected, found = tiles(json.loads(made)), tiles(json.loads(again))
    # Only a world is open at its edge, and so gets a wall round it.
    assert expected == ([row[1:-1] for row in found[1:-1]] if "chunk_size" in made else found)


@pytest.mark.parametrize("kind", ["csv", "txt"])
def test_a_recipe_names_the_tiles_of_its_csv_and_text(printed, kind):
    run = ["run", "odd.toml", "--seed", 7]
    printed(*run, "-o", f"a.{kind}", files={"odd.toml": ODD_TILES.replace('" "', '"m"')})
    assert printed("convert", f"a.{kind}", "--tiles", "odd.toml", "--format", "csv") == printed(*run, "--format", "csv")


def test_csv_in_another_numbering_is_never_read_silently(here, printed):
    printed("run", "dungeon", "--seed", 7, "-o", "a.csv")
    done = here("convert", "a.csv")
    assert done.stdout == printed("run", "dungeon", "--seed", 7) and "--tiles dungeon" in done.stderr
    assert "--tiles" in here("convert", "-", input="0,0,0\n2,2,2\n").stderr


@pytest.mark.parametrize("recipe", ["dungeon", "caverns", "keep", "crypt", "forest", "town", "mines", "volcano"])
def test_the_csv_of_each_built_in_recipe_is_read(here, printed, recipe):
    printed("run", recipe, "--seed", 1, "--count", 3, "-o", "a.csv")
    read = [here("convert", "a.csv", "--pick", number).stdout for number in (1, 2, 3)]
    assert "\n".join(read) == printed("run", recipe, "--seed", 1, "--count", 3)


def test_art_is_refused_where_a_space_would_stand_for_a_tile(printed, refusal):
    run = ["run", "odd.toml", "--seed", 7, "--format", "art"]
    assert 'the tile "mat" has a space as its symbol' in refusal(*run, files=FILES)
    assert "≈'_<<" in printed(*run, "--set", "tiles.mat.symbol='_'")


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_one_of_a_batch_is_picked(printed, refusal, kind):
    printed("generate", "bsp", "--seed", 5, "--count", 3, "-o", f"a.{kind}")
    assert "3 maps" in refusal("convert", f"a.{kind}")
    assert "the last is 3" in refusal("convert", f"a.{kind}", "--pick", 4)
    assert printed("convert", f"a.{kind}", "--pick", 2) == printed("generate", "bsp", "--seed", 6)


def test_a_contact_sheet_is_refused(printed, refusal):
    printed("generate", "bsp", "--seed", 5, "--count", 2, "-o", "a.png")
    assert "several maps" in refusal("convert", "a.png")


def test_our_png_is_read_after_an_editor_saved_it(printed, tmp_path):
    printed("generate", "bsp", "--seed", 5, "-o", "a.png")
    Image.open(tmp_path / "a.png").convert("RGB").save(tmp_path / "b.png")
    assert printed("convert", "b.png") == printed("generate", "bsp", "--seed", 5)


@pytest.mark.parametrize("kind", ["json", "tmx"])
def test_a_saved_level_is_inspected_as_its_recipe_is(printed, refusal, kind):
    printed("run", "keep", "--seed", 7, "-o", f"a.{kind}")
    made = json.loads(printed("inspect", "keep", "--seed", 7, "--format", "json"))
    assert json.loads(printed("inspect", f"a.{kind}", "--format", "json")) == made | {
        "style": f"a.{kind}",
        "seed": None,
    }
    assert "is a map" in refusal("inspect", f"a.{kind}", "--count", 3)


def test_inspect_tells_a_drawing_from_a_recipe(printed):
    assert printed("inspect", "-", input="#####\n#<.>#\n#####").startswith("-, 5x3\n")
    assert printed("inspect", "-", "--seed", 1, input="####\n[[stage]]\nuse='carve_cave'").startswith("-, 80x50, seed")

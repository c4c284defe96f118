"""`drunkard run` and `drunkard recipes`."""

import json
import re
import xml.etree.ElementTree as ET

import numpy as np
import pytest
import pytiled_parser
from PIL import Image
from terminal import on_terminal
from tools import ROOT, attempt, run

MAX_SEED = 2**53 - 1
AWKWARD = '<a & "b">/..'
RECIPE = f"""
size = [40, 20]
params = {{ rats = 3 }}

[tiles]
floor.value = 300
'{AWKWARD}' = {{ symbol = "≈", colour = "#2b6cb0", walkable = false, value = 7 }}
rug = {{ symbol = "r", colour = "#804020", value = 65535 }}

[[stage]]
use = "stamp_vault"
name = '{AWKWARD}'
at = [2, 2]
lock = true
art = "≈r+"

[[stage]]
use = "place_rooms"

[[stage]]
use = "link_rooms"

[[stage]]
use = "place_doors"

[[stage]]
use = "pick_spawns"
name = "rats"
kind = "rat"
count = "rats"

[[stage]]
use = "pick_spawns"
kind = '{AWKWARD}'
count = 1
"""
STAGES = [AWKWARD, "place_rooms", "link_rooms", "place_doors", "rats", "pick_spawns"]
SYMBOLS = {0: "#", 7: "≈", 300: ".", 65535: "r", 65536: "+"}
COLOURS = {0: "22202c", 7: "2b6cb0", 300: "dad0b8", 65535: "804020", 65536: "e25c24"}


@pytest.fixture
def command(drunkard, tmp_path):
    (tmp_path / "mine.toml").write_text(RECIPE)
    return [drunkard, "run", tmp_path / "mine.toml", "--seed", 7]


@pytest.fixture
def level(command):
    return json.loads(run(*command, "--format", "json"))


def text_of(level):
    return "".join("".join(SYMBOLS[tile] for tile in row) + "\n" for row in level["tiles"])


def colours_of(level):
    return np.array([[list(bytes.fromhex(COLOURS[tile])) for tile in row] for row in level["tiles"]])


def pixels_of(path):
    return np.array(Image.open(path).convert("RGB"))


def places_of(things):
    return sorted([thing["y"], thing["x"]] for thing in things)


def test_each_room_is_listed_and_prints_as_its_file(drunkard):
    files = {f"rooms/{path.stem}": path for path in (ROOT / "recipes/rooms").glob("*.toml")}
    assert {line.split()[0] for line in run(drunkard, "recipes", "rooms").splitlines()} == set(files)
    assert run(drunkard, "recipes", "rooms/forge") == files["rooms/forge"].read_text()


def test_each_built_in_is_listed_and_prints_as_a_file_that_runs(drunkard):
    files = {path.stem: path.read_text() for path in (ROOT / "recipes").glob("*.toml")}
    listed = dict(line.split(maxsplit=1) for line in run(drunkard, "recipes").splitlines())
    assert "dungeon" in listed and "underworld" in listed
    for name, description in listed.items():
        text = run(drunkard, "recipes", name)
        assert text == files[name] and text.startswith(f"# {description.removeprefix('(world) ')}\n")
        command = ("world", "--recipe") if description.startswith("(world) ") else ("run",)
        assert run(drunkard, *command, "-", "--seed", 1, input=text) == run(drunkard, *command, name, "--seed", 1)


def test_a_built_in_name_wins_over_a_file(drunkard, tmp_path):
    (tmp_path / "keep").write_text(RECIPE)
    done = attempt(drunkard, "run", "keep", "--seed", 1, cwd=tmp_path)
    assert done.stdout == run(drunkard, "run", "keep", "--seed", 1) and "./keep" in done.stderr
    assert "≈" in run(drunkard, "run", "./keep", cwd=tmp_path)


def test_json_has_real_values_and_things(level):
    named = {value: name for value, name in enumerate(level["legend"]) if name is not None}
    assert len(named) == 9 and (named[7], named[300], named[65535]) == (AWKWARD, "floor", "rug")
    assert level["walkable"] == [value in named and value >= 300 for value in range(len(level["legend"]))]
    assert level["tiles"][2][2:5] == [7, 65535, 65536]
    assert (level["style"], level["seed"], level["width"], level["height"]) == ("mine.toml", 7, 40, 20)
    assert [(thing["kind"], thing["id"]) for thing in level["things"]] == [
        *[("rat", number) for number in (1, 2, 3)],
        (AWKWARD, 4),
    ]
    assert {level["tiles"][y][x] for y, x in places_of(level["things"])} == {300}


def test_a_vaults_doors_and_stairs_are_listed(drunkard, level):
    assert places_of(level["doors"]) == np.argwhere(np.array(level["tiles"]) == 65536).tolist()
    assert any(door["rooms"] for door in level["doors"])
    recipe = 'stage = [{ use = "stamp_vault", at = [3, 2], art = ">" }]'
    drawn = json.loads(run(drunkard, "run", "-", "--format", "json", input=recipe))
    assert drawn["other_stairs"] == [{"x": 3, "y": 2, "kind": "stairs_down"}]


def test_piped_text_and_csv_are_plain_tiles(command, level):
    assert run(*command) == text_of(level)
    rows = run(*command, "--format", "csv").splitlines()
    assert [[int(value) for value in row.split(",")] for row in rows] == level["tiles"]


def test_things_take_letters_that_no_tile_has(command, level):
    rows = [list(row) for row in text_of(level).splitlines()]
    for thing in level["things"]:
        rows[thing["y"]][thing["x"]] = "a" if thing["kind"] == "rat" else "b"
    assert run(*command, "--things").splitlines() == [*map("".join, rows), f"things: a rat, b {AWKWARD}"]


def test_a_terminal_gets_the_recipes_colours_and_things(command):
    def uncoloured(shown):
        return re.sub(r"\x1b\[[\d;]+m|\r", "", shown)

    shown = on_terminal(command, "stdout")
    assert "\x1b[38;2;43;108;176m≈" in shown and "\x1b[90m#" in shown
    assert uncoloured(shown) == run(*command, "--things")
    assert uncoloured(on_terminal([*command, "--no-things"], "stdout")) == run(*command)


@pytest.mark.parametrize("scale", [2, 3, 4, 9])
def test_dots_leave_each_tiles_corner(command, level, tmp_path, scale):
    run(*command, "--scale", scale, "-o", tmp_path / "a.png")
    pixels = pixels_of(tmp_path / "a.png")
    assert (pixels[::scale, ::scale] == colours_of(level)).all()
    centres = pixels[scale // 2 :: scale, scale // 2 :: scale]
    assert np.argwhere((centres != colours_of(level)).any(axis=2)).tolist() == places_of(level["things"])
    assert len({tuple(centres[y, x]) for y, x in places_of(level["things"])}) == 2


@pytest.mark.parametrize(("flags", "hidden_tiles"), [([], 0), (["--things"], 4)])
def test_dots_hide_tiles_only_when_asked(command, level, tmp_path, flags, hidden_tiles):
    run(*command, "--scale", 1, *flags, "-o", tmp_path / "a.png")
    assert (pixels_of(tmp_path / "a.png") != colours_of(level)).any(axis=2).sum() == hidden_tiles


def test_a_sheet_is_its_maps(command, tmp_path):
    run(*command, "--count", 4, "--columns", 2, "-o", tmp_path / "sheet.png")
    run(*command[:-1], 10, "-o", tmp_path / "last.png")
    assert (pixels_of(tmp_path / "sheet.png")[4 * 21 :, 4 * 41 :] == pixels_of(tmp_path / "last.png")).all()


def test_256_tiles_leave_colours_for_things(drunkard, tmp_path):
    tiles = [f'tiles.t{n} = {{ symbol = "{chr(0x400 + n)}", colour = "#0000{n:02x}" }}' for n in range(249)]
    stages = [f'{{ use = "stamp_vault", at = [1, 1], art = "{chr(0x400 + 248)}." }}', '{ use = "pick_spawns" }']
    run(drunkard, "run", "-", "-o", tmp_path / "a.png", input="\n".join([*tiles, f"stage = [{', '.join(stages)}]"]))
    assert pixels_of(tmp_path / "a.png")[6, 6:11:4].tolist() == [[0, 0, 248], [221, 0, 255]]


def test_tiled_maps_have_the_legend_and_things(command, level, tmp_path):
    run(*command, "-o", tmp_path / "a.tmx")
    parsed = pytiled_parser.parse_map(tmp_path / "a.tmx")
    tiles, objects = parsed.layers
    kinds = parsed.tilesets[1].tiles
    values = {number + 1: (kind.properties or {}).get("value", number) for number, kind in kinds.items()}
    assert [[values[cell] for cell in row] for row in tiles.data] == level["tiles"]
    assert [kind.class_ for kind in kinds.values()] == [name for name in level["legend"] if name]
    things = [
        {
            "kind": each.class_,
            "id": each.properties["thing_id"],
            "x": each.coordinates.x / 16,
            "y": each.coordinates.y / 16,
            "props": {},
        }
        for each in objects.tiled_objects
        if "thing_id" in each.properties
    ]
    assert things == level["things"]


def test_each_legend_has_its_own_tileset(drunkard, command, level, tmp_path):
    run(drunkard, "generate", "cave", "-o", tmp_path / "style.tmx")
    run(*command, "--set", "tiles.rug.colour=#ffffff", "-o", tmp_path / "other.tmx")
    run(*command, "--count", 2, "-o", tmp_path / "a.tmx")
    assert len(list(tmp_path.glob("drunkard-tiles*.png"))) == 3
    draw = ["tmxrasterizer", "--hide-layer", "objects", tmp_path / "a-7.tmx", tmp_path / "tiled.png"]
    run(*draw, env={"QT_QPA_PLATFORM": "offscreen"})
    assert (pixels_of(tmp_path / "tiled.png")[::16, ::16] == colours_of(level)).all()


def test_a_files_name_stays_text(drunkard, tmp_path):
    recipe = tmp_path / '<a> & "b"\x01.toml'
    recipe.write_text(RECIPE)
    run(drunkard, "run", recipe, "-o", tmp_path / "a.tmx")
    assert ET.parse(tmp_path / "a.tmx").find("properties/property").get("value") == '<a> & "b"\ufffd.toml'


def test_settings_and_size(command):
    def level_with(*flags):
        return json.loads(run(*command, "--format", "json", *flags))

    level = level_with("--set", "rats=1", "--set", "rats = 5", "--set", "rats.kind=a-b", "--set", "size=[50, 30]")
    assert [thing["kind"] for thing in level["things"]].count("a-b") == 5 and level["width"] == 50
    assert level_with("--set", "size=[50, 30]", "--size", "60x20")["width"] == 60


def test_seeds_reach_the_highest(command):
    levels = json.loads(run(*command[:-1], MAX_SEED - 1, "--count", 2, "--format", "json"))
    assert [level["seed"] for level in levels] == [MAX_SEED - 1, MAX_SEED]
    assert text_of(levels[1]) == run(*command[:-1], MAX_SEED) != text_of(levels[0])


def test_a_picked_seed_is_named(command):
    done = attempt(*command[:-2])
    assert done.stdout == run(*command[:-1], re.fullmatch(r"seed (\d+)\n", done.stderr)[1])


def test_a_batch_names_its_first_seed_to_fail(command):
    levels = json.loads(run(*command, "--set", "rats.count=[1, 9]", "--count", 30, "--format", "json"))
    failing = [level["seed"] for level in levels if len(level["things"]) < 4]
    assert len(failing) > 1
    requirement = ["--set", "require.things=4", "--set", "require.attempts=1"]
    done = attempt(*command, "--set", "rats.count=[1, 9]", *requirement, "--count", 30)
    assert done.returncode == 1 and f'mine.toml", seed {failing[0]}: ' in done.stderr


def test_frames_follow_the_stages(command, level, tmp_path):
    frames = json.loads(run(*command, "--frames", "--format", "json"))
    assert [frame.pop("stage") for frame in frames] == STAGES
    assert frames[-1] == level and {room["origin"] for room in frames[0]["rooms"]} == {"vault"}
    assert [len(frame["things"]) for frame in frames] == [0, 0, 0, 0, 3, 4]
    labelled = [f"{place + 1}. {name}\n{text_of(frames[place])}" for place, name in enumerate(STAGES)]
    assert run(*command, "--frames") == "\n".join(labelled)
    run(*command, "--frames", "-o", tmp_path / "a.tmx")
    maps = [pytiled_parser.parse_map(path) for path in sorted(tmp_path.glob("a-7-?.tmx"))]
    assert [each.properties["stage"] for each in maps] == STAGES


def test_a_sheet_of_frames_has_captions(command, tmp_path):
    frames = json.loads(run(*command, "--frames", "--format", "json"))
    run(*command, "--frames", "--columns", 1, "-o", tmp_path / "a.png")
    caption_height, shelf_height = 14, 14 + 4 * 21
    sheet, captions = pixels_of(tmp_path / "a.png"), set()
    for place, frame in enumerate(frames):
        shelf = sheet[place * shelf_height :]
        assert (shelf[caption_height::4, ::4][:20] == colours_of(frame)).all()
        captions.add(shelf[:caption_height].tobytes())
    assert len(captions) == len(STAGES)


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("dungen", 1, 'did you mean "dungeon"'),
        ("wrong", 1, 'did you mean "wrong.toml"'),
        ("sub/none.toml", 1, '"sub/none.toml"'),
        (".", 1, "directory"),
        ("/dev/zero", 1, "1048576 bytes"),
        ("long.toml", 1, "1048576 bytes"),
        ("wrong.toml", 1, '"wrong.toml": line 2, column 7: there is no stage "carve_cav"'),
        ("-", 1, "stdin: line 1"),
        ("mine.toml --set rats.cont=1", 1, '"mine.toml": setting "rats.cont"'),
        ("mine.toml --set rats", 2, "lakes.count=5"),
        ("mine.toml --size 0x0", 1, "3x3"),
        ("mine.toml --size 0x0 --frames", 1, "3x3"),
        ("mine.toml --size 99999x99999", 1, "2^30"),
        (f"mine.toml --seed {MAX_SEED + 1}", 2, str(MAX_SEED)),
        (f"mine.toml --seed {MAX_SEED - 1} --count 3", 2, "highest seed"),
        ("mine.toml --frames --count 2", 2, "--count"),
        ("empty.toml --frames", 1, "no frames"),
        ("keep --watch", 1, "drunkard recipes keep"),
        ("- --watch", 1, "regular file"),
        ("none.toml --watch", 1, "no file"),
    ],
)
def test_an_error_is_one_line_and_loses_nothing(drunkard, tmp_path, arguments, status, cause):
    files = {"mine.toml": RECIPE, "wrong.toml": '[[stage]]\nuse = "carve_cav"', "long.toml": "≈" * 400_000}
    files |= {"kept.tmx": "mine", "empty.toml": "stage = []"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    done = attempt(drunkard, "run", *arguments.split(), "-o", "kept.tmx", cwd=tmp_path, input="")
    assert done.returncode == status and done.stderr.count("\n") == 1 and cause in done.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


def test_the_recipe_is_not_written_over(command):
    done = attempt(*command, "--format", "txt", "-o", command[2])
    assert done.returncode == 1 and command[2].read_text() == RECIPE


@pytest.mark.parametrize("order", [1, -1])
def test_settings_are_checked_together(printed, refusal, order):
    def rooms(*names):
        return "[" + ", ".join(f"{{ name = '{name}', size = [4, 4] }}" for name in names) + "]"

    files = {"a.toml": f"[[stage]]\nuse = 'arrange_rooms'\nrooms = {rooms('a', 'b')}\nlinks = [['a', 'b']]"}
    settings = [f"--set=arrange_rooms.rooms={rooms('x', 'y')}", "--set=arrange_rooms.links=[['x', 'y']]"][::order]
    level = json.loads(printed("run", "a.toml", "--seed", 1, *settings, "--format", "json", files=files))
    assert ([room["name"] for room in level["rooms"]], level["links"]) == (["x", "y"], [[0, 1]])
    assert "no room" in refusal("run", "a.toml", settings[0])

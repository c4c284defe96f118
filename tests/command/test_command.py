"""The maps that the command gives, in each format, and its refusals."""

import json
import re
import xml.etree.ElementTree as ET

import numpy as np
import pytest
import pytiled_parser
from PIL import Image
from terminal import on_terminal
from tools import attempt, run

STYLES = ["cave", "walker", "scatter", "rooms", "bsp", "cellular", "maze", "mixed"]
LEVEL = ["generate", "mixed", "--size", "72x24", "--seed", 7]


def tiles_of(text):
    return np.array([["#.+<>".index(symbol) for symbol in row] for row in text.splitlines()])


@pytest.mark.parametrize("style", STYLES)
def test_text_is_cs_map(drunkard, c_level, style):
    assert run(drunkard, "generate", style, "--size", "72x24", "--seed", 7) == c_level(7, style)


def test_batches_keep_their_order(drunkard, c_level):
    maps = run(drunkard, *LEVEL, "--count", 2500).split("\n\n")
    assert len(maps) == 2500
    for index in (0, 1, 1023, 1024, 2499):
        assert maps[index].strip() == c_level(7 + index).strip()


def test_a_picked_seed_is_named(drunkard, c_level):
    done = attempt(drunkard, *LEVEL[:4])
    assert done.stdout == c_level(re.fullmatch(r"seed (\d+)\n", done.stderr)[1])


def test_colour_shows_on_a_terminal(drunkard, c_level):
    shown = on_terminal([drunkard, *LEVEL], "stdout")
    assert "\x1b[" in shown and re.sub(r"\x1b\[\d+m|\r", "", shown) == c_level(7)


def test_style_options_change_the_map(drunkard):
    mirrored = tiles_of(
        run(drunkard, "generate", "cave", "--seed", 1, "--symmetry", "left-right", "--no-stairs", "--open-share", 0.6)
    )
    assert (mirrored == mirrored[:, ::-1]).all() and mirrored.mean() > 0.55


def test_csv_and_json(drunkard, c_level, tmp_path):
    expected = tiles_of(c_level(7))
    for name in ("a.CSV", "a.json"):
        run(drunkard, *LEVEL, "-o", tmp_path / name)
    assert (np.loadtxt(tmp_path / "a.CSV", delimiter=",") == expected).all()
    level = json.loads((tmp_path / "a.json").read_text())
    assert (level["tiles"], level["seed"], level["style"]) == (expected.tolist(), 7, "mixed")
    assert [[door["y"], door["x"]] for door in level["doors"]] == np.argwhere(expected == 2).tolist()
    assert expected[level["stairs"]["up"]["y"], level["stairs"]["up"]["x"]] == 3 and len(level["rooms"]) > 1
    assert [each["seed"] for each in json.loads(run(drunkard, *LEVEL, "--count", 3, "--format", "json"))] == [7, 8, 9]


def test_png_and_contact_sheet(drunkard, c_level, tmp_path):
    run(drunkard, *LEVEL, "--count", 5, "--columns", 2, "--scale", 3, "-o", tmp_path / "a.png")
    sheet = np.array(Image.open(tmp_path / "a.png"))
    assert sheet.shape == (3 * 74, 3 * 145)
    for index in range(5):
        assert (sheet[2::3, 2::3][index // 2 * 25 :, index % 2 * 73 :][:24, :72] == tiles_of(c_level(7 + index))).all()


def test_tiled_draws_the_same_picture(drunkard, tmp_path):
    tmx = tmp_path / "a & <b>.tmx"
    run(drunkard, *LEVEL, "-o", tmx)
    run(drunkard, *LEVEL, "--scale", 16, "-o", tmp_path / "ours.png")
    run("tmxrasterizer", "--hide-layer", "objects", tmx, tmp_path / "tiled.png", env={"QT_QPA_PLATFORM": "offscreen"})
    ours, tiled = (np.array(Image.open(tmp_path / name).convert("RGB")) for name in ("ours.png", "tiled.png"))
    assert (ours == tiled).all()
    assert {each.get("type") for each in ET.parse(tmx).iter("object")} == {"room", "door", "stairs_up", "stairs_down"}
    run(drunkard, *LEVEL, "--count", 2, "-o", tmp_path / "set.tmx")
    assert (tmp_path / "set-7.tmx").read_text() == tmx.read_text() != (tmp_path / "set-8.tmx").read_text()


@pytest.mark.parametrize("command", [LEVEL, ["world", "--seed", 7, "--style", "rooms"], ["convert", "-"]])
def test_arcades_parser_reads_tiled_maps(drunkard, tmp_path, command):
    drawn = "#####\n#<+>#\n#####"
    run(drunkard, *command, "-o", tmp_path / "a.tmx", input=drawn)
    level = json.loads(run(drunkard, *command, "--format", "json", input=drawn))
    parsed = pytiled_parser.parse_map(tmp_path / "a.tmx")
    tiles, objects = parsed.layers
    assert not parsed.infinite and (np.array(tiles.data) - 1).tolist() == level["tiles"]
    doors = [tuple(each.coordinates) for each in objects.tiled_objects if each.class_ == "door"]
    assert doors and doors == [(16 * door["x"], 16 * door["y"]) for door in level["doors"]]


@pytest.mark.parametrize("command", [LEVEL, ["world", "--seed", 7], ["convert", "-"]])
def test_json_says_what_is_walkable_and_has_no_things(drunkard, command):
    level = json.loads(run(drunkard, *command, "--format", "json", input="#.~#"))
    assert level["walkable"] == [name not in ("wall", "water") for name in level["legend"]]
    assert level["things"] == []


def test_world_is_the_librarys(drunkard):
    from drunkard import World

    text = run(drunkard, "world", "--seed", 7, "--region=-64,-60,128,100", "--style", "rooms", "--chunk", 16)
    assert (tiles_of(text) == World(7, style="rooms", chunk_size=16).rect(-64, -60, 128, 100)).all()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("generate castle", "cellular"),
        ("generate", "STYLE"),
        ("generate cave --size 80", "80x50"),
        ("generate cave --size 4x4", "8x8"),
        ("generate cave --size 0x0", "8x8"),
        ("generate cave --size 99999x99999", "2^30"),
        ("generate cave --weight nan", "weight"),
        ("generate cave --seed -1", "--seed"),
        ("generate maze --brush dot", "does not apply"),
        ("generate cave --count 0", "--count"),
        ("world --region=1,2,3", "-64,-64,128,128"),
        ("world --region=99999999999,0,5,5", "2^34"),
        ("world --chunk 3", "chunk_size"),
    ],
)
@pytest.mark.parametrize("name", ["kept.png", "kept.tmx", "kept.txt"])
def test_an_error_is_one_line_and_loses_nothing(drunkard, tmp_path, arguments, cause, name):
    (tmp_path / name).write_text("mine")
    done = attempt(drunkard, *arguments.split(), "-o", tmp_path / name)
    assert done.returncode > 0 and done.stderr.count("\n") == 1 and cause in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(("name", "cause"), [("a.gif", ".png"), ("missing/a.png", "missing/a.png")])
def test_a_bad_file_name_is_named(drunkard, tmp_path, name, cause):
    done = attempt(drunkard, *LEVEL, "-o", tmp_path / name)
    assert done.returncode == 1 and cause in done.stderr and not list(tmp_path.iterdir())


@pytest.mark.parametrize("kind", ["txt", "png", "csv", "json"])
def test_a_failed_write_leaves_no_file(drunkard, tmp_path, kind):
    done = attempt(
        "bash", "-c", f'trap "" XFSZ; ulimit -f 8; "{drunkard}" generate maze --count 200 -o a.{kind}', cwd=tmp_path
    )
    assert done.returncode == 1 and "too large" in done.stderr and not list(tmp_path.iterdir())


@pytest.mark.parametrize("kind", ["txt", "png", "json"])
def test_a_closed_pipe_ends_it_quietly(drunkard, kind):
    done = attempt(
        "bash",
        "-o",
        "pipefail",
        "-c",
        f'"{drunkard}" generate maze --seed 1 --count 9000 --format {kind} | head -c 1 | wc -c',
    )
    assert (done.returncode, done.stderr) == (0, "")

"""`drunkard world --recipe`."""

import json
from xml.etree import ElementTree

import pytest
from drunkard import WORLDS, RecipeWorld
from tools import ROOT, run

SEED, FAR = 2**53 - 1, -(10**10)
UNDERWORLD = ("world", "--recipe", "underworld", "--seed", SEED)
HUT = """
biome = [{ name = 'a "<b>"' }]
things = [{ kind = '<&"rat">', every = 50 }]
landmark = [{ name = "hut", every = 5000, turn = false, art = %s }]
"""


@pytest.mark.parametrize("name", WORLDS)
def test_c_python_and_the_command_agree(printed, link, name):
    tiles, biomes, *things = run(link(ROOT / "tests/c/print_world.c"), name, SEED, 3, FAR, -FAR, 200).splitlines()
    world = RecipeWorld(name, SEED, depth=3)
    patch = world.rect(FAR, -FAR, 200, 200)
    assert [tiles, biomes] == [" ".join(map(str, layer.flat)) for layer in (patch.tiles, patch.biomes)]
    assert things and things == [" ".join(map(str, thing)) for thing in patch.things]

    place = ("--seed", SEED, "--set", "depth=3", f"--region={FAR},{-FAR},200,200")
    shown = json.loads(printed("world", "--recipe", name, *place, "--format", "json"))
    assert (shown["style"], shown["seed"], shown["x"], shown["y"]) == (name, SEED, FAR, -FAR)
    assert (shown["tiles"], shown["biomes"]) == (patch.tiles.tolist(), patch.biomes.tolist())
    assert tuple(shown["biome_names"]) == world.biome_names
    assert [(t["kind"], t["id"], t["x"] + FAR, t["y"] - FAR) for t in shown["things"]] == patch.things
    assert shown["walkable"] == [kind.walkable for kind in world.tile_kinds.values()]


def test_near_centres_the_region_and_names_it(here, printed):
    done = here(*UNDERWORLD, "--near", "stairs_down", "--region=5000,5000,9,7", "--format", "json")
    at = RecipeWorld("underworld", SEED).nearest("stairs_down", 5004, 5003).at
    assert done.stderr == f"region {at.x - 4},{at.y - 3},9,7\n"
    assert json.loads(done.stdout)["other_stairs"] == [{"x": 4, "y": 3, "kind": "stairs_down"}]
    assert printed(*UNDERWORLD, "--region", done.stderr.split()[1], "--format", "json") == done.stdout


def test_biomes_take_the_place_of_tiles(here, printed, tmp_path):
    region = "--region=0,0,600,400"
    whole = json.loads(printed(*UNDERWORLD, region, "--format", "json"))
    key = here(*UNDERWORLD, region, "--biomes", "-o", "biomes.png").stderr
    assert [entry.split()[-1] for entry in key.split(",")] == whole["biome_names"]
    picture = json.loads(here("convert", "biomes.png", "--format", "json").stdout)
    assert (picture["tiles"], picture["legend"]) == (whole["biomes"], whole["biome_names"])


@pytest.mark.parametrize("form", ["json", "tmx", "tmj"])
def test_a_saved_world_reads_back_with_its_things(here, printed, tmp_path, form):
    hut = ("world", "--recipe", "hut.toml", "--seed", 1)
    shown = json.loads(printed(*hut, "--format", "json", files={"hut.toml": HUT % "'...'"}))
    printed(*hut, "-o", f"world.{form}")
    read = json.loads(here("convert", f"world.{form}", "--format", "json").stdout)
    assert shown["things"] and (read["tiles"], read["things"]) == (shown["tiles"], shown["things"])
    assert shown["biome_names"] == ['a "<b>"']
    if form == "tmx":
        numbers = ElementTree.parse(tmp_path / "world.tmx").findall(".//property[@type='int']")
        assert all(abs(int(number.get("value"))) < 2**31 for number in numbers)


def test_text_has_things_only_when_asked(printed):
    region = "--region=900,900,200,200"
    assert len(printed(*UNDERWORLD, region).splitlines()) == 200
    assert printed(*UNDERWORLD, region, "--things").splitlines()[200].startswith("things: ")


def test_a_landmarks_art_may_be_a_file(here, refusal):
    art = "##+##\n#...#\n#####\n"
    files = {"in/hut.toml": HUT % "{ file = 'hut.txt' }", "in/hut.txt": art}
    hut = ("world", "--recipe", "in/hut.toml", "--seed", 1)
    assert here(*hut, "--near", "hut", "--region=0,0,5,3", files=files).stdout == art
    for name in files:
        assert "made from that file" in refusal(*hut, "-o", name, "--format", "txt")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("run underworld", "drunkard world --recipe"),
        ("inspect wilds", "drunkard world --recipe"),
        ("world --recipe keep", "drunkard run"),
        ("world --recipe underwold", "underworld"),
        ("world --recipe underworld --near nowhere", "keep, "),
        ("world --recipe underworld --near stairs_up", "this floor has no stairs_up"),
        ("world --recipe underworld --near keep --region 9223372036854775807,0,9,9", "2^34"),
        ("world --recipe underworld --region 0,0,99999,99999", "2^30"),
        ("world --recipe underworld --set depth=-1", "depth"),
    ],
)
def test_refusals_say_what_to_do(refusal, arguments, message):
    assert message in refusal(*arguments.split())


@pytest.mark.parametrize(
    "arguments",
    [
        f"--seed {2**32}",
        f"--recipe wilds --seed {2**53}",
        "--recipe wilds --style rooms",
        "--set depth=2",
        "--biomes",
        "--things",
        "--near keep --density 1",
    ],
)
def test_flags_that_do_not_fit_are_a_bad_command_line(here, arguments):
    done = here("world", *arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)

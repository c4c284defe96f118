"""The Lua package, from its zip, under LuaJIT and under LÖVE."""

import json
import platform
import re
import shutil
import sys
import zipfile
from pathlib import Path

import furnished
import painted
import pytest
import showroom
from PIL import Image
from tools import PREFIX, ROOT, attempt, declared, run

SCRIPTS = ROOT / "tests/lua"
PACKAGE = ROOT / "bindings/lua/package.py"
PLATFORM = f"linux-{platform.machine()}"
LIBRARY = f"drunkard/native/{PLATFORM}/libdrunkard.so"
SEEDS = [7, 2**32 + 7, 2**53 - 1]
NO_WINDOW = """
function love.conf(settings)
  settings.identity = "packed"
  for _, name in ipairs({ "window", "graphics", "audio", "joystick" }) do settings.modules[name] = false end
end
"""


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    natives, out = tmp_path_factory.mktemp("natives"), tmp_path_factory.mktemp("out")
    shutil.copytree(PREFIX / "include", natives / "include")
    (natives / "NOTICES").write_text("Licences.")
    (natives / PLATFORM).mkdir()
    shutil.copy(PREFIX / "lib/libdrunkard.so", natives / PLATFORM)
    run(sys.executable, PACKAGE, natives, out)
    [path] = out.iterdir()
    return path


@pytest.fixture
def unpacked(archive, tmp_path):
    folder = tmp_path / "a gäme"
    shutil.unpack_archive(archive, folder)
    return folder


@pytest.fixture
def luajit(unpacked):
    return lambda *arguments: run("luajit", *arguments, cwd=unpacked, timeout=60)


@pytest.fixture
def start(tmp_path):
    """Runs a program from an empty folder, with a save folder of its own."""
    (tmp_path / "elsewhere").mkdir()
    home = {"XDG_DATA_HOME": tmp_path / "sävés"}
    return lambda *command: run(*command, cwd=tmp_path / "elsewhere", env=home, timeout=60)


def flat(points):
    return [number for point in points for number in point]


def from_1(places):
    return [place + 1 for place in places]


def test_luacheck_finds_nothing(unpacked):
    run("luacheck", "--config", ROOT / "bindings/lua/.luacheckrc", ROOT / "bindings/lua", SCRIPTS, unpacked)


def test_the_suite_passes_under_luajit(luajit):
    count = (SCRIPTS / "suite.lua").read_text().count("\nfunction tests.")
    assert luajit(SCRIPTS / "suite.lua") == luajit("-joff", SCRIPTS / "suite.lua") == f"{count} passed\n"


def test_paths_and_collision_go_round_furniture(luajit):
    assert luajit(SCRIPTS / "furniture.lua", furnished.LEVEL, furnished.WORLD) == "passed\n"


def test_the_suite_passes_under_love(unpacked, start):
    shutil.copy(SCRIPTS / "suite.lua", unpacked)
    (unpacked / "conf.lua").write_text(NO_WINDOW)
    (unpacked / "main.lua").write_text('require("suite") love.event.quit()')
    assert re.fullmatch(r"\d+ passed\n", start("love", unpacked))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("recipe", ["keep", "volcano"])
def test_levels_and_scenes_are_the_commands(drunkard, luajit, recipe, seed):
    ours = json.loads(luajit(SCRIPTS / "report.lua", "level", recipe, seed))
    command = [drunkard, "run", recipe, "--seed", seed, "--format"]
    level, scene = json.loads(run(*command, "json")), json.loads(run(*command, "scene"))

    assert ours["things"] and all(ours[key] == level[key] for key in ("tiles", "things", "stairs", "notes"))
    assert ours["text"].split("/") == run(*command, "txt").splitlines()
    rooms = [{key.removeprefix("is_"): value for key, value in room.items()} for room in ours["rooms"]]
    listed = [room for room in level["rooms"] if room["origin"] == "listed"]
    assert all(room.items() <= expected.items() for room, expected in zip(rooms, listed, strict=True))
    assert ours["all_rooms"] == [
        room | {"index": index, "neighbours": from_1(room["neighbours"])}
        for index, room in enumerate(level["rooms"], start=1)
    ]
    assert ours["all_doors"] == [door | {"rooms": from_1(door["rooms"])} for door in level["doors"]]
    assert [[link["from"] - 1, link["to"] - 1] for link in ours["links"]] == level["links"]
    sides = {(door["x"], door["y"]): door["rooms"] for door in ours["all_doors"]}
    for door in ours["doors"]:
        assert {door[side] for side in ("room", "other_room") if side in door} <= set(sides[door["x"], door["y"]])

    for name, expected in scene["autotiles"].items():
        indices = [[255 if index is False else index for index in row] for row in ours["autotiles"][name]["indices"]]
        assert (indices, ours["autotiles"][name]["masks"]) == (expected["indices"], expected["masks"])
    assert ours["rects"] == scene["rects"]
    shapes = [{"outline": flat(each["outline"]), "holes": list(map(flat, each["holes"]))} for each in scene["outlines"]]
    assert ours["outlines"] == shapes


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("recipe", ["underworld", "wilds"])
def test_worlds_are_the_commands(drunkard, luajit, recipe, seed):
    ours = json.loads(luajit(SCRIPTS / "report.lua", "world", recipe, seed))
    region = "--region=-5000000000,-100,300,200"
    world = json.loads(run(drunkard, "world", "--recipe", recipe, "--seed", seed, region, "--format", "json"))
    assert ours["tiles"] == world["tiles"]
    # The command counts from the region's corner.
    things = [thing | {"x": thing["x"] + world["x"], "y": thing["y"] + world["y"]} for thing in world["things"]]
    assert things and ours["things"] == things


def test_pictures_saves_and_seeds_are_pythons(luajit):
    report = luajit(SCRIPTS / "report.lua", "painted", painted.EVERY_PAINT, *painted.PINNED_SEEDS)
    painted.assert_agrees(json.loads(report))


@pytest.mark.parametrize("example", ["cave", "plans"])
def test_the_classic_api_carves_what_c_does(link, luajit, example):
    program = link(ROOT / f"examples/{example}.c")
    for seed in (1, 7, 2**32 - 1):
        assert luajit(SCRIPTS / "classic.lua", example, seed) == run(program, seed)


def test_every_classic_function_is_a_method(luajit):
    methods = luajit("-e", 'for name in pairs(getmetatable(require("drunkard").carver(1, 1))) do print(name) end')
    missing = declared("drunkard.h") - {f"drunkard_{name}" for name in methods.split()}
    assert missing == {"drunkard_create", "drunkard_destroy"}


def test_the_pages_examples_run(luajit):
    examples = re.findall(r"```lua\n(.*?)```", (ROOT / "docs/languages/lua.md").read_text(), re.DOTALL)
    assert examples
    for example in examples:
        luajit("-e", example)


def test_the_zip_has_the_manual(archive):
    with zipfile.ZipFile(archive) as package:
        assert {"manual/languages/lua.md", "manual/templates/template-dual.png"} <= set(package.namelist())


def test_objects_outlive_a_reload_of_the_module(luajit):
    script = """
        old = require("drunkard").carver(9, 9, 5)
        for name in pairs(package.loaded) do
          if name:find("^drunkard") then package.loaded[name] = nil end
        end
        collectgarbage()
        new = require("drunkard").carver(9, 9, 6)
        print(old:get_seed(), new:get_seed())
    """
    assert luajit("-e", script) == "5\t6\n"


def test_luajit_finds_the_library_from_another_folder(unpacked, start):
    script = f'package.path = "{unpacked}/?.lua" print(require("drunkard").run("keep").width)'
    assert start("luajit", "-e", script) == "80\n"


def test_a_missing_library_is_named(unpacked):
    (unpacked / LIBRARY).unlink()
    done = attempt("luajit", "-e", 'require("drunkard")', cwd=unpacked)
    assert f"drunkard cannot load its library for {PLATFORM}, ./{LIBRARY}" in done.stderr


def pack_a_game(archive, path, with_library=True):
    with zipfile.ZipFile(archive) as package, zipfile.ZipFile(path, "w") as game:
        for name in package.namelist():
            if name.startswith("drunkard") and (with_library or name != LIBRARY):
                game.writestr(f"lib/{name}", package.read(name))
        game.writestr("conf.lua", NO_WINDOW)
        game.write(SCRIPTS / "packed.lua", "main.lua")
        game.write(ROOT / "recipes/keep.toml", "keep.toml")
    return path


@pytest.fixture
def two_keeps(luajit):
    return 2 * luajit("-e", 'print(require("drunkard").run("keep", { seed = 2 ^ 40 }))')


def test_a_love_file_copies_its_library_and_replaces_a_stale_copy(archive, tmp_path, start, two_keeps):
    game = pack_a_game(archive, tmp_path / "game.love")
    assert start("love", game) == two_keeps
    [copy] = (tmp_path / "sävés").rglob("libdrunkard*")
    copy.write_bytes(b"an older one")
    assert start("love", game) == two_keeps


@pytest.mark.parametrize("is_inside", [True, False], ids=["inside", "beside"])
def test_a_fused_game_finds_its_library(archive, tmp_path, start, two_keeps, is_inside):
    game = pack_a_game(archive, tmp_path / "game.love", with_library=is_inside)
    fused = tmp_path / "fused"
    fused.write_bytes(Path(shutil.which("love")).read_bytes() + game.read_bytes())
    fused.chmod(0o755)
    if not is_inside:
        shutil.copy(PREFIX / "lib/libdrunkard.so", tmp_path)
    assert start(fused) == two_keeps
    assert len(list((tmp_path / "sävés").rglob("libdrunkard*"))) == is_inside


@pytest.mark.parametrize("is_packed", [True, False], ids=["love-file", "folder"])
def test_a_library_that_was_left_out_is_found_beside_the_game(archive, tmp_path, start, two_keeps, is_packed):
    """As in a Mac app, the executable is in another folder."""
    resources = tmp_path / "Resources"
    resources.mkdir()
    game = pack_a_game(archive, resources / "game.love", with_library=False)
    if not is_packed:
        shutil.unpack_archive(game, resources / "game", "zip")
        game = resources / "game"
    shutil.copy(PREFIX / "lib/libdrunkard.so", resources)
    assert start("love", "--fused", game) == start("love", game) == two_keeps
    assert list((tmp_path / "sävés").rglob("libdrunkard*")) == []


def test_the_zip_is_a_game_that_can_be_won(archive, tmp_path, start):
    renamed = {"main.lua": "sample.lua"}
    with zipfile.ZipFile(archive) as package, zipfile.ZipFile(tmp_path / archive.name, "w") as game:
        for name in package.namelist():
            game.writestr(renamed.get(name, name), package.read(name))
        game.write(SCRIPTS / "play.lua", "main.lua")
    assert start("xvfb-run", "--auto-servernum", "love", tmp_path / archive.name, 7, tmp_path).endswith("played\n")
    for name in ("keep", "wilds"):
        below_the_text = Image.open(tmp_path / f"{name}.png").crop((0, 30, 960, 600))
        assert len(below_the_text.getcolors(2**20)) > 20, "the tiles are textured"


def test_the_game_draws_furniture_as_the_command_does(unpacked, start, drunkard, tmp_path):
    shutil.copy(SCRIPTS / "showroom.lua", unpacked / "main.lua")
    start("xvfb-run", "--auto-servernum", "love", unpacked, showroom.RECIPE, showroom.SEED, tmp_path / "showroom.png")
    showroom.assert_shows_the_furniture(Image.open(tmp_path / "showroom.png"), drunkard)


def test_packaging_nothing_is_refused(tmp_path):
    shutil.copytree(PREFIX / "include", tmp_path / "include")
    done = attempt(sys.executable, PACKAGE, tmp_path, tmp_path / "out")
    assert done.returncode == 1 and "has none of these folders" in done.stderr

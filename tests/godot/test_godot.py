"""The Godot add-on, from its zip, in the real editor and in an exported game. bindings/godot/tests has more."""

import json
import re
import shutil
import sys
import textwrap
import zipfile

import pytest
import showroom
from PIL import Image, ImageChops
from tools import ROOT, attempt, run

BINDING = ROOT / "bindings/godot"
sys.path.append(str(BINDING / "tests"))
from godot_project import PROGRAMS, Project  # noqa: E402

LARGE_SEED = 2**53 - 1
HEADLESS = ["--headless", "--fixed-fps", 60, "--"]
OUR_COMPLAINT = "^(ERROR|WARNING): drunkard: "


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("godot"))


@pytest.fixture(scope="module")
def game(project):
    return project.export()


def results(output):
    return [json.loads(line) for line in re.findall(r"^result (.+)", output, re.MULTILINE)]


def test_scripts_are_linted_and_formatted():
    run("gdlint", BINDING)
    run("gdformat", "--check", BINDING)


def test_the_add_on_alone_is_that_of_the_demo(project):
    with zipfile.ZipFile(next(project.folder.glob("drunkard-godot-[0-9]*.zip"))) as archive:
        files = {name.split("/", 1)[1]: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
    assert {"addons/drunkard/drunkard.gdextension", "addons/drunkard/NOTICES"} <= set(files)
    assert {"addons/drunkard/manual/.gdignore", "addons/drunkard/manual/languages/godot.md"} <= set(files)
    assert [name for name in files if not name.startswith("addons/drunkard/")] == []
    assert [name for name, content in files.items() if (project.path / name).read_bytes() != content] == []


def test_packaging_needs_a_platform(tmp_path):
    done = attempt(sys.executable, BINDING / "package.py", tmp_path, tmp_path)
    assert done.returncode == 2 and "has none of these folders" in done.stderr


# Only the editor's build reports mistakes in scripts, and only the exported game shows what players get.
@pytest.mark.parametrize(
    ("suite", "build"),
    [
        *[(suite, "editor") for suite in ("values", "details", "nodes", "blocking", "skins", "changes", "rooms")],
        *[(suite, "exported") for suite in ("play", "released", "threadless")],
    ],
)
def test_checks_pass(project, game, suite, build):
    command = project.godot if build == "editor" else [game]
    assert_passes(project, suite, project.run(*command, *HEADLESS, suite, harmless=OUR_COMPLAINT))


def assert_passes(project, suite, output):
    checks = re.findall(r"^func (check_\w+)", (project.path / f"checks/{suite}.gd").read_text(), re.MULTILINE)
    assert re.findall(r"^ran (\w+)", output, re.MULTILINE) == checks
    assert output.count("ERROR: drunkard: ") == output.count("expected an error")
    assert output.count("WARNING: drunkard: ") == output.count("expected a warning")


def test_a_games_own_art_is_drawn_and_a_baked_level_needs_no_add_on(project, game, tmp_path):
    assert_passes(project, "looks", project.run_in_a_window(game, "looks", tmp_path))
    bare = tmp_path / "bare"
    bare.mkdir()
    for source in (tmp_path / "baked.tscn", BINDING / "tests/show_baked.gd"):
        shutil.copy(source, bare)
    (bare / "project.godot").write_text("[rendering]\ntextures/canvas_textures/default_texture_filter=0\n")
    project.run_in_a_window([PROGRAMS / "godot", "--path", bare, "--script", "show_baked.gd"], tmp_path / "after.png")
    before, after = (Image.open(tmp_path / name).convert("RGB") for name in ("before_baking.png", "after.png"))
    assert len(before.getcolors(1 << 16)) > 60 and ImageChops.difference(before, after).getbbox() is None


def assert_among_all(listed_rooms, listed_doors, level):
    rooms = [room for room in level["rooms"] if room["origin"] == "listed"]
    assert all(ours.items() <= room.items() for ours, room in zip(listed_rooms, rooms, strict=True))
    sides = {(door["x"], door["y"]): door["rooms"] for door in level["doors"]}
    assert all(set(door["rooms"]) <= set(sides[door["x"], door["y"]]) for door in listed_doors)


def test_levels_and_worlds_are_the_commands(project, game, drunkard, tmp_path):
    levels = [("dungeon", [0, 0, 80, 50]), ("keep", [0, 0, 200, 120]), ("res://dungeon.toml", [0, 0, 56, 36])]
    worlds = [("underworld", [-100, -70, 200, 140]), ("wilds", [2_000_000_000, -2_000_000_000, 200, 140])]
    requests = [
        {"recipe": recipe, "box": box, "seed": seed, "depth": depth if recipe != "wilds" else None}
        for recipe, box in levels + worlds
        for seed, depth in [(7, 1), (2**32 + 7, 5), (LARGE_SEED, 3)]
    ]
    (tmp_path / "requests.json").write_text(json.dumps(requests))
    found = results(project.run(game, "--headless", "--", "dump", tmp_path / "requests.json"))

    for request, ours in zip(requests, found, strict=True):
        recipe, box = request["recipe"], request["box"]
        if (recipe, box) in worlds:
            words = ["world", "--recipe", recipe, "--region=" + ",".join(map(str, box))]
        else:
            words = ["run", recipe.replace("res:/", str(BINDING / "demo")), "--size", f"{box[2]}x{box[3]}"]
        words += ["--set", f"depth={request['depth']}"] if request["depth"] else []
        theirs = json.loads(run(drunkard, *words, "--seed", request["seed"], "--format", "json"))
        theirs["tiles"] = [tile for row in theirs["tiles"] for tile in row]
        # The command counts things from the region's corner.
        theirs["things"] = [thing | {"x": thing["x"] + box[0], "y": thing["y"] + box[1]} for thing in theirs["things"]]
        assert ours["things"], request
        if (recipe, box) in levels:
            assert_among_all(ours.pop("listed_rooms"), ours.pop("listed_doors"), theirs)
        assert ours == {key: theirs[key] for key in ours}, request


def test_the_pages_example_runs(project, game, tmp_path):
    (example,) = re.findall(r"```gdscript\n(.*?)```", (ROOT / "docs/languages/godot.md").read_text(), re.DOTALL)
    body = textwrap.indent(example + "quit()\n", "\t")
    (tmp_path / "example.gd").write_text("extends SceneTree\nfunc _initialize():\n" + body)
    output = project.run(*project.godot, "--headless", "--script", tmp_path / "example.gd")
    assert re.search(r"^key at \(.*^[1-9]\d* cells to the stairs\n\d+ walls", output, re.MULTILINE | re.DOTALL)


def test_the_editor_previews_bakes_and_saves_only_the_settings(project, game, tmp_path):
    copy = shutil.copytree(project.path, tmp_path / "copy")
    (seen,) = results(project.run(PROGRAMS / "godot", "--path", copy, "--headless", "--editor", "--", "preview"))
    assert (seen["cells"], seen["edited_cells"], seen["chunk_cells"]) == (56 * 36, 60 * 40, 64 * 64)
    assert re.match(r'"res://dungeon.toml": line 1, column \d+: .*"carve_cave"', seen["warning"])
    saved = (copy / "saved.tscn").read_text()
    assert "seed = 8" in saved and "dungeon.toml" in saved
    assert not re.search("tile_map_data|TileSet|StaticBody2D|Sprite2D|bake_button", saved)
    baked = (copy / "baked.tscn").read_text()
    assert re.search(r'name="MapBaked" type="TileMapLayer" parent="\.".*\n(.+\n)*tile_map_data', baked)
    assert all(f'type="{kind}"' in baked for kind in ("CollisionShape2D", "Sprite2D", "NavigationRegion2D"))
    assert "enabled = false" in baked and "drunkard/drawing" not in baked
    assert seen["undone"] == [False, True, True]


def test_the_demo_is_textured_in_a_window(project, game):
    heros_tunic = (0x38, 0x68, 0xB8)
    for path in project.photograph(game):
        picture = Image.open(path).convert("RGB")
        # Below the text, whose smooth edges would add colours. Flat tiles would have a dozen.
        colours = [colour for _, colour in picture.crop((0, 100, *picture.size)).getcolors(1 << 16)]
        assert len(colours) > 60 and heros_tunic in colours


def test_furniture_is_drawn_as_the_command_draws_it(project, game, drunkard, tmp_path):
    output = project.run_in_a_window(game, "furniture", showroom.RECIPE, showroom.SEED, tmp_path / "showroom.png")
    assert output.count("ran check_") == 2
    picture = Image.open(tmp_path / "showroom.png").convert("RGB")
    showroom.assert_shows_the_furniture(picture, drunkard)
    assert max(picture.getcolors(1 << 16))[1] == showroom.PLANKS

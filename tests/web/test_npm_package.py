"""The npm package, from its tarball."""

import io
import json
import os
import re
import shutil

import pinned_recipes
import pytest
from PIL import Image
from playwright.sync_api import expect
from tools import ROOT, attempt, run

# tests/pinned has 48. These first ones have both its chosen and its odd sizes.
TURNS = range(int(os.environ["DRUNKARD_SEEDS"])) if "DRUNKARD_SEEDS" in os.environ else (1, 3, 9)
PAGES = [ROOT / "docs/languages/javascript.md", ROOT / "bindings/js/README.md"]
EXAMPLES = [code for page in PAGES for code in re.findall(r"```js\n(.*?)```", page.read_text(), re.DOTALL)]
SHOP_FILE = ROOT / "tests/python/shop.toml"
SHOP = SHOP_FILE.read_text()
BATS = '[[biome]]\nname = "caves"\nthings = [{ kind = "bat", every = 50, props = { level = [1, 3], shy = true } }]'


@pytest.fixture
def report(project):
    def report(*requests):
        return [
            json.loads(line) for line in run("node", "report.js", input=json.dumps(requests), cwd=project).splitlines()
        ]

    return report


def ask(drunkard, words, recipe, settings, *more):
    """The command's JSON, or its message."""
    is_text = "=" in recipe
    sets = [f"--set={key}={json.dumps(value)}" for key, value in settings.items()]
    done = attempt(drunkard, *words, "-" if is_text else recipe, *sets, *more, input=recipe if is_text else "")
    return {"error": done.stderr} if done.returncode else json.loads(done.stdout)


def assert_listed_rooms_agree(listed, commands):
    """The command has every room and door, where `rooms` and `doors` have only those that stages listed."""
    fields = ("name", "x", "y", "width", "height", "shape", "minor")
    rooms = [room for room in commands["rooms"] if room["origin"] == "listed"]
    assert listed["rooms"] == [{field: room.get(field) for field in fields} for room in rooms]
    door_tiles = {(door["x"], door["y"]) for door in commands["doors"]}
    for door in listed["doors"]:
        assert (door["x"], door["y"]) in door_tiles
        assert door["rooms"] and set(door["rooms"]) <= set(range(len(rooms)))


def assert_agrees(ours, commands):
    """On every key that the script writes."""
    if "error" in ours:
        assert ours["error"] in commands["error"]
        return
    if "listed" in ours:
        assert_listed_rooms_agree(ours.pop("listed"), commands)
    assert ours == {key: commands[key] for key in ours}


def test_every_pinned_level_is_the_commands(report, drunkard):
    recipes = list(pinned_recipes.levels())
    assert len(recipes) == pinned_recipes.count("recipe ")
    for width, height, seed in map(pinned_recipes.size_and_seed, TURNS):
        size = {"width": width, "height": height}
        found = report(
            *(["level", recipe, size | {"seed": seed, "settings": settings}] for recipe, settings in recipes)
        )
        assert any("tiles" in level for level in found)
        for (recipe, settings), ours in zip(recipes, found, strict=True):
            flags = ["--size", f"{width}x{height}", "--seed", seed, "--format", "json"]
            assert_agrees(ours, ask(drunkard, ["run"], recipe, settings, *flags))


def test_every_pinned_world_is_the_commands(report, drunkard):
    recipes = list(pinned_recipes.worlds())
    assert len(recipes) == pinned_recipes.count("world recipe ")
    for turn in TURNS:
        *_, seed = pinned_recipes.size_and_seed(turn)
        rect = {"x": -(2 ** (turn * 11 % 35)), "y": 7 ** (turn % 12), "width": 150, "height": 130}
        found = report(
            *(["world", recipe, rect | {"seed": seed, "settings": settings}] for recipe, settings in recipes)
        )
        for (recipe, settings), ours in zip(recipes, found, strict=True):
            flags = ["--region={x},{y},{width},{height}".format(**rect), "--seed", seed, "--format", "json"]
            assert "tiles" in ours
            assert_agrees(ours, ask(drunkard, ["world", "--recipe"], recipe, settings, *flags))


@pytest.mark.parametrize("recipe", ["keep", "crypt", "forest"])
def test_frames_surveys_and_scenes_are_the_commands(report, drunkard, recipe):
    options = {"width": 90, "height": 40, "seed": 2**53 - 1}
    frames, survey, scene = report(*([kind, recipe, options] for kind in ("frames", "survey", "scene")))
    flags = ["--size", "90x40", "--seed", options["seed"], "--format"]
    for ours, commands in zip(frames, ask(drunkard, ["run"], recipe, {}, "--frames", *flags, "json"), strict=True):
        assert_agrees(ours, commands)
    assert "zones" in survey and "rects" in scene
    assert_agrees(survey, ask(drunkard, ["inspect"], recipe, {}, *flags, "json"))
    assert_agrees(scene, ask(drunkard, ["run"], recipe, {}, *flags, "scene"))


def test_properties_tags_and_notes_are_the_commands(report, drunkard):
    options, flags = {"seed": 7}, ["--seed", 7, "--format", "json"]
    rect = {"x": -70, "y": 9, "width": 90, "height": 40}
    level, frames, patch = report(["level", SHOP, options], ["frames", SHOP, options], ["world", BATS, options | rect])
    assert level["notes"] and level["things"][0]["props"] and patch["things"][0]["props"]
    assert_agrees(level, ask(drunkard, ["run"], SHOP, {}, *flags))
    for ours, commands in zip(frames, ask(drunkard, ["run"], SHOP, {}, "--frames", *flags), strict=True):
        assert_agrees(ours, commands)
    assert_agrees(patch, ask(drunkard, ["world", "--recipe"], BATS, {}, "--region=-70,9,90,40", *flags))


@pytest.mark.parametrize("script", ["checks.js", "rooms.js"])
def test_the_scripts_own_checks(project, script):
    output = run("node", "--test-reporter=tap", script, SHOP_FILE, cwd=project)
    assert re.search(r"^# pass [1-9]", output, re.MULTILINE)


def test_the_docs_examples_run_and_type_check(project):
    files = [project / f"example{place}.js" for place in range(len(EXAMPLES))]
    assert files
    for file, code in zip(files, EXAMPLES, strict=True):
        file.write_text(code)
        run("node", file, cwd=project)
    strictly = ["--noEmit", "--strict", "--checkJs", "--module", "nodenext", "--target", "es2022"]
    tsc = ROOT / "bindings/js/node_modules/.bin/tsc"
    run(tsc, *strictly, *files, cwd=project)
    # With no types of a browser's or of Node's.
    run(tsc, *strictly, "--lib", "es2022", "node_modules/drunkard/dist/index.d.ts", cwd=project)


def test_a_plain_page_and_a_worker(project, serve, page, drunkard):
    level = ask(drunkard, ["run"], "keep", {}, "--seed", 7, "--format", "json")
    page.goto(serve(project))
    for place in ("#page", "#worker"):
        expect(page.locator(place)).not_to_be_empty()
        assert json.loads(page.text_content(place)) == [tile for row in level["tiles"] for tile in row]


def test_the_phaser_example_builds_with_vite_and_its_walls_hold(tarball, serve, new_page, tmp_path, drunkard):
    game = shutil.copytree(ROOT / "examples/phaser", tmp_path / "game", ignore=shutil.ignore_patterns("node_modules"))
    run("npm", "install", tarball, cwd=game)
    assert not (game / "node_modules/drunkard").is_symlink()
    run("npm", "run", "build", cwd=game)

    level = ask(drunkard, ["run"], "dungeon", {}, "--seed", 8, "--format", "json")
    x, y = level["stairs"]["up"].values()
    wall = next(column for column in range(x, -1, -1) if not level["walkable"][level["tiles"][y][column]])
    page = new_page(400, 300)
    page.goto(serve(game / "dist"))
    body = "window.game?.scene.scenes[0]?.player?.body"
    page.wait_for_function(body)
    page.keyboard.down("ArrowLeft")
    page.wait_for_function(f"{body}.blocked.left")
    assert page.evaluate(f"{body}.left") == pytest.approx((wall + 1) * 16)
    assert len(Image.open(io.BytesIO(page.screenshot())).getcolors(2**20)) > 30, "the skin is drawn"

    page.keyboard.up("ArrowLeft")

    def jump_to(tile):
        page.evaluate(f"{body}.reset({tile['x'] + 0.5} * 16, {tile['y'] + 0.5} * 16)")

    shown = "game.scene.scenes[0].children.length"
    before = page.evaluate(shown)
    jump_to(next(thing for thing in level["things"] if thing["kind"] == "treasure"))
    page.wait_for_function(f"{shown} < {before}")
    jump_to(level["stairs"]["down"])
    expect(page.locator("#status")).to_contain_text("Floor 2")

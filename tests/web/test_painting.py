"""Skins, edits and seeds in the npm package, and the sample that it ships."""

import base64
import io
import json
import re

import drunkard
import painted
from PIL import Image
from playwright.sync_api import expect
from tools import run

SKIN = drunkard.Skin.from_file(painted.DEFAULT_SKIN)
SHEET = Image.open(painted.DEFAULT_SKIN.with_suffix(".png"))
SIDE = 16
VIEW_WIDTH, VIEW_HEIGHT = 31, 19


def test_pictures_saves_and_seeds_are_pythons(project):
    painted.assert_agrees(
        json.loads(run("node", "painted.js", painted.EVERY_PAINT, *painted.PINNED_SEEDS, cwd=project))
    )


def test_lifetimes_repaints_and_errors(project):
    output = run("node", "--test-reporter=tap", "skins.js", painted.EVERY_PAINT, cwd=project)
    assert re.search(r"^# pass [1-9]", output, re.MULTILINE)


def view_of(world, x, y):
    """What the sample should show with its hero there."""
    left, top = x - VIEW_WIDTH // 2, y - VIEW_HEIGHT // 2
    view = (left, top, VIEW_WIDTH, VIEW_HEIGHT)
    image = Image.new("RGBA", (VIEW_WIDTH * SIDE, VIEW_HEIGHT * SIDE))

    def draw(picture, column, row):
        source = SKIN.locate(picture).rect
        image.alpha_composite(
            SHEET, (column * SIDE, row * SIDE), (source.x, source.y, source.x + SIDE, source.y + SIDE)
        )

    for layer in SKIN.paint_world(world, *view):
        for cell, picture in enumerate(layer.pictures.ravel().tolist()):
            if picture != drunkard.NO_PICTURE:
                draw(picture, cell % VIEW_WIDTH, cell // VIEW_WIDTH)
    for thing in world.rect(*view).things:
        draw(SKIN.thing_picture(thing.kind), thing.x - left, thing.y - top)
    draw(SKIN.thing_picture("hero"), x - left, y - top)
    return image


def assert_shows(page, world, x, y):
    expect(page.locator("#status")).to_contain_text(f"at {x}, {y}. Stairs")
    address = page.evaluate("document.querySelector('canvas').toDataURL()")
    shown = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGBA")
    pairs = zip(shown.tobytes(), view_of(world, x, y).tobytes(), strict=True)
    # Browsers round see-through colours in their own way.
    assert max(abs(ours - model) for ours, model in pairs) <= 3


def test_the_sample_walks_digs_and_remembers(project, serve, page):
    seed = drunkard.seed_from("Mordor")
    edits = drunkard.Edits()
    world, below = (drunkard.RecipeWorld("underworld", seed, depth=depth).with_edits(edits) for depth in (1, 2))
    x, y = world.spawn_near(0, 0)
    page.goto(serve(project / "node_modules/drunkard") + "sample/?world=Mordor")
    assert_shows(page, world, x, y)

    row = world.rect(x, y, 200, 1).tiles[0].tolist()
    steps = next(step for step, tile in enumerate(row) if tile < world.tile_kinds["floor"].value)
    for thing in world.rect(x + 1, y, steps, 1).things:
        edits.take(thing)
    edits.set_tile(world, x + steps, y, "rubble")
    # One more press digs.
    for _ in range(steps + 1):
        page.keyboard.press("ArrowRight")
    assert_shows(page, world, x + steps, y)
    page.reload()
    assert_shows(page, world, x + steps, y)

    key = f"drunkard sample {seed}"
    saved = json.loads(page.evaluate("key => localStorage[key]", key))
    assert saved["edits"] == edits.save()
    x, y = world.nearest("stairs_down", 0, 0).at
    saved["hero"] |= {"x": x - 1, "y": y}
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(saved)])
    page.reload()
    assert_shows(page, world, x - 1, y)
    page.click("canvas", position={"x": 900, "y": 300})
    assert_shows(page, below, x, y)

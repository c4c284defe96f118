"""Users keep links, and their browsers keep recipes. What release 0.1.0 made must open as it did then.

That release's playground made everything in released_links.json. Add to that file, but change nothing in it.
"""

import hashlib
import json
import tomllib
from pathlib import Path

import pytest
from playground import exported, recipe_of, settled, type_at_end, visit
from playwright.sync_api import expect
from tools import run

RELEASED = json.loads(Path(__file__).with_name("released_links.json").read_text("utf-8"))


def digest_of(region, level):
    left, top = region["x"] - level.get("x", 0), region["y"] - level.get("y", 0)
    rows = [row[left : left + region["width"]] for row in level["tiles"][top : top + region["height"]]]
    return hashlib.sha256(json.dumps(rows).encode()).hexdigest()


def assert_shows(page, pin, drunkard):
    is_built_in = pin["recipe"].isidentifier()
    text = run(drunkard, "recipes", pin["recipe"]) if is_built_in else pin["recipe"]
    # The exported file has the link's size written into it.
    size = {"size": [pin["region"]["width"], pin["region"]["height"]]} if "&size=" in pin["link"] else {}
    assert tomllib.loads(exported(settled(page), "Recipe").decode()) == tomllib.loads(text) | size
    assert is_built_in or recipe_of(page) == text
    expect(page.get_by_label("Seed", exact=True)).to_have_value(str(pin["seed"]))

    level, region = json.loads(exported(page, "JSON")), pin["region"]
    assert digest_of(region, level) == pin["tiles_sha256"]
    for corner, side in [("x", "width"), ("y", "height")]:
        if "&at=" in pin["link"]:
            # How much of a world is in view depends on the page's layout, but its middle does not.
            assert level[corner] + level[side] / 2 == pytest.approx(region[corner] + region[side] / 2, abs=2)
        else:
            assert level[side] == region[side]
            expect(page.get_by_label(side.title(), exact=True)).to_have_value(str(region[side]))


def restore(page, storage):
    page.evaluate(f"(items) => void Object.assign({storage}, items)", RELEASED[storage])


@pytest.mark.parametrize("name", RELEASED["links"])
def test_a_released_link_opens_the_same_map(page, site, drunkard, name):
    pin = RELEASED["links"][name]
    assert_shows(visit(page, site + pin["link"]), pin, drunkard)


@pytest.mark.firefox
def test_the_recipe_that_a_release_kept_still_opens(page, site, drunkard):
    page.goto(site)
    restore(page, "localStorage")
    page.reload()
    page.get_by_role("link", name="Go on with your last recipe").click()
    assert_shows(page, RELEASED["links"]["edited"], drunkard)


def test_the_recipe_that_a_release_kept_outlasts_a_new_one(page, site, drunkard):
    restore(visit(page, site + "#name=crypt"), "localStorage")
    type_at_end(page, "#")
    page.get_by_role("link", name="Gallery").click()
    expect(page.locator(".drafts h3")).to_have_text(["crypt.toml", "cave.toml"])
    page.get_by_role("link", name="cave.toml").click()
    assert_shows(page, RELEASED["links"]["edited"], drunkard)


def test_a_tab_that_a_release_left_open_reloads_its_work(page, site, drunkard):
    visit(page, site + "#name=keep")
    restore(page, "sessionStorage")
    page.reload()
    assert_shows(page, RELEASED["links"]["edited"], drunkard)

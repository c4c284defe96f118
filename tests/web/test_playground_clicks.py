"""A click just after typing in a field: both take effect, in that order."""

import json
import re

import pytest
from playground import (
    CAVE,
    button,
    click_slowly,
    link_to,
    middle_of,
    settled,
    tab,
    type_into,
    visit,
)
from playwright.sync_api import expect
from tools import run

CLIPBOARD = ["clipboard-read", "clipboard-write"]
# Playwright polls only a function that answers at once, so each call reports what the last one read.
CLIPBOARD_HOLDS = """(code) => {
    navigator.clipboard.readText().then((text) => (window.copied = text));
    return window.copied?.includes(code);
}"""


@pytest.mark.parametrize(
    ("label", "typed", "code"),
    # The long seed makes the code above wrap, which would move the button.
    [("Seed", 2**53 - 1, f"width=80, height=50, seed={2**53 - 1}"), ("Width", 90, "width=90, height=50, seed=7")],
)
def test_copy_gives_the_code_for_what_was_just_typed(new_page, site, label, typed, code):
    page = visit(new_page(permissions=CLIPBOARD), site + link_to(CAVE))
    tab(page, "Export")
    type_into(page, label, typed)
    copy = page.locator("[data-language=Python] button")
    click_slowly(page, *middle_of(copy))
    page.wait_for_function(CLIPBOARD_HOLDS, arg=code)
    expect(page.locator("[data-language=Python] pre")).to_contain_text(code)


@pytest.mark.parametrize("has_touch", [False, True])
def test_a_file_is_of_what_was_just_typed(new_page, site, has_touch):
    # Large enough that the new level is still being made when the button is let go.
    page = visit(new_page(has_touch=has_touch), site + "#name=keep&size=300x300")
    tab(page, "Export")
    type_into(page, "Seed", 12)
    with page.expect_download() as download:
        if has_touch:
            button(page, "JSON").tap()
        else:
            click_slowly(page, *middle_of(button(page, "JSON")))
    assert json.loads(download.value.path().read_text())["seed"] == 12


# In the narrow window, the toolbar only just fits on one row, and anything new in it would make it wrap.
@pytest.mark.parametrize("window_width", [1440, 705])
def test_a_typed_width_and_a_dozen_both_take_effect(new_page, site, window_width):
    page = visit(new_page(window_width), site + link_to(CAVE))
    place = middle_of(button(page, "A dozen"))
    type_into(page, "Width", 60)
    click_slowly(page, *place)
    expect(page.locator(".dozen .drawn")).to_have_count(12)
    expect(page).to_have_url(re.compile("size=60x50"))
    assert middle_of(button(page, "A dozen")) == place


def test_a_walk_starts_on_the_level_of_a_seed_that_was_just_typed(page, site, drunkard):
    type_into(visit(page, site + "#name=keep&seed=7&size=300x300"), "Seed", 12)
    button(page, "Walk").click()
    expect(settled(page).locator(".status")).to_contain_text("Walk with")
    level = json.loads(run(drunkard, "run", "keep", "--seed", 12, "--size", "300x300", "--format", "json"))
    page.keyboard.press("ArrowLeft")
    up = level["stairs"]["up"]
    expect(page.locator(".status")).to_contain_text(f"At {up['x'] - 1}, {up['y']}")


def test_a_landmark_is_found_in_the_world_of_a_seed_that_was_just_typed(new_page, site):
    typed, linked = (visit(new_page(900, 600), f"{site}#name=wilds&seed={seed}") for seed in (7, 12))
    type_into(typed, "Seed", 12)
    for page in (typed, linked):
        button(page, "village").click()
        expect(page).to_have_url(re.compile("at="))
    assert settled(typed).url == linked.url


def test_a_size_that_is_not_one_number_is_refused_and_the_arrows_step_it(page, site):
    type_into(visit(page, site + link_to(CAVE)), "Width", "60x40\n")
    width = page.get_by_label("Width")
    expect(width).to_have_js_property("validationMessage", "Type one number from 3 to 4096.")
    assert "size=" not in page.url
    type_into(page, "Width", 60)
    width.press("ArrowUp")
    expect(page).to_have_url(re.compile("size=61x50"))
    expect(width).to_have_js_property("validationMessage", "")

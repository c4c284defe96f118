"""The playground's Paint tab."""

import tomllib

import pytest
from playground import button, editor, next_frames, picture, recipe_of, settled, tab, type_at_end, type_into
from playwright.sync_api import expect


def test_painting_changes_the_example_and_the_level(page, site):
    page.goto(site)
    page.get_by_role("link", name="Imitate a drawing").click()
    before, text = picture(page), recipe_of(page)
    page.locator(".chip", has_text="grass").click()
    box = page.locator(".paint canvas").bounding_box()
    side = box["width"] / 26
    page.mouse.move(box["x"] + 2.5 * side, box["y"] + 2.5 * side)
    page.mouse.down()
    page.mouse.move(box["x"] + 4.5 * side, box["y"] + 2.5 * side)
    page.mouse.up()
    assert recipe_of(page) == text.replace("#.....#####..~", '#.""".#####..~')
    assert picture(page) != before
    button(page, "Undo stroke").click()
    assert recipe_of(page) == text
    for key in ("ArrowDown", "ArrowRight", "Space"):
        page.locator(".paint canvas").press(key)
    assert recipe_of(page) == text.replace("#.....#####...", '#"....#####...', 1)


def open_sketch(page, site):
    page.goto(site)
    page.get_by_role("link", name="Imitate a drawing").click()
    settled(page).locator(".chip", has_text="grass").click()
    return recipe_of(page)


def place_of_tile(page, x, y):
    canvas = page.locator(".paint canvas")
    canvas.scroll_into_view_if_needed()
    box = canvas.bounding_box()
    side = box["width"] / 26
    return box["x"] + (x + 0.5) * side, box["y"] + (y + 0.5) * side


def with_grass_in_the_corner(text):
    return text.replace("#.....#####...", '#"....#####...', 1)


def test_a_typed_width_and_a_stroke_both_take_effect(page, site):
    open_sketch(page, site)
    x, y = place_of_tile(page, 20, 10)
    type_into(page, "width", 40)
    page.mouse.move(x, y)
    page.mouse.down()
    next_frames(page)
    # No hand is quite still. The canvas must not have changed its scale under it.
    page.mouse.move(x + 1, y)
    page.mouse.up()
    rows = tomllib.loads(recipe_of(page))["stage"][0]["example"].split()
    assert {len(row) for row in rows} == {40}
    assert [(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol == '"'] == [(20, 10)]


@pytest.mark.parametrize("mouse_button", ["right", "middle"])
def test_only_the_main_button_paints(page, site, mouse_button):
    text = open_sketch(page, site)
    page.mouse.click(*place_of_tile(page, 5, 5), button=mouse_button)
    page.mouse.click(*place_of_tile(page, 1, 1))
    assert recipe_of(page) == with_grass_in_the_corner(text)


def test_one_finger_paints_and_a_pinch_does_not(new_page, site):
    page = new_page(has_touch=True)
    text = open_sketch(page, site)
    page.touchscreen.tap(*place_of_tile(page, 1, 1))
    assert recipe_of(page) == with_grass_in_the_corner(text)
    x, y = place_of_tile(page, 13, 10)
    touch = page.context.new_cdp_session(page)
    for kind, reach, sides in [("touchStart", 30, [-1]), ("touchStart", 30, [-1, 1]), ("touchMove", 80, [-1, 1])]:
        fingers = [{"x": x + side * reach, "y": y, "id": side + 1} for side in sides]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert recipe_of(settled(page)) == with_grass_in_the_corner(text)


def test_undo_takes_back_strokes_and_never_typing(page, site):
    text = open_sketch(page, site)
    for tile in [(1, 1), (2, 2)]:
        page.mouse.click(*place_of_tile(page, *tile))
    type_at_end(page, "# Typed")
    tab(page, "Paint")
    button(page, "Undo stroke").click()
    assert recipe_of(page) == with_grass_in_the_corner(text) + "# Typed"
    page.locator(".paint canvas").press("Control+z")
    assert recipe_of(page) == text + "# Typed"
    expect(button(page, "Undo stroke")).to_be_disabled()


@pytest.mark.parametrize("typed", ["", "#.......................##\n"])
@pytest.mark.firefox
def test_a_stroke_is_undone_after_typing_over_the_example(page, site, typed):
    def typed_over(text):
        """A tile changes, and a row may be put in above the stroke."""
        return text.replace("~~~", "~.~", 1).replace("'''\n", "'''\n" + typed, 1)

    text = open_sketch(page, site)
    page.mouse.click(*place_of_tile(page, 1, 1))
    editor(page).fill(typed_over(recipe_of(page)))
    tab(page, "Paint")
    button(page, "Undo stroke").click()
    assert recipe_of(page) == typed_over(text)
    expect(button(page, "Undo stroke")).to_be_disabled()


def test_a_narrower_example_gets_its_tiles_back(page, site):
    text = open_sketch(page, site)
    type_into(page, "width", "10\n")
    assert recipe_of(page) != text
    button(page, "Undo stroke").click()
    assert recipe_of(page) == text

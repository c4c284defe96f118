"""The playground's controls for options."""

import tomllib

import pytest
from playground import CAVE, button, link_to, open_part, picture, recipe_of, settled, tab, type_into, visit
from playwright.sync_api import expect
from tools import run


@pytest.mark.parametrize("text", [CAVE + "# Mine.\n", 'stage = [{ use = "carve_cave" }, { use = "place_stairs" }]\n'])
def test_controls_edit_the_text_and_leave_the_rest(page, site, text):
    before = picture(visit(page, site + link_to(text)))
    tab(page, "Stages")
    open_part(page, "carve_cave")
    slider = page.get_by_label("weight slider")
    expect(slider).to_have_attribute("aria-valuetext", "0.7")
    for key, weight in [("Home", "0.55"), ("End", "1"), ("ArrowLeft", "0.99")]:
        slider.press(key)
        expect(page.get_by_label("weight", exact=True)).to_have_value(weight)
    page.get_by_label("symmetry", exact=True).select_option("both")
    between = ", " if "{" in text else "\n"
    assert recipe_of(page) == text.replace('cave"', between.join(['cave"', "weight = 0.99", 'symmetry = "both"']))
    assert picture(page) != before
    button(page, "Reset weight").click()
    button(page, "Reset symmetry").click()
    assert (recipe_of(page), picture(page)) == (text, before)


LAKES = f'tileset = "common"\n{CAVE}[[stage]]\nuse = "add_terrain"\ntile = "water"\n'


def visit_part(page, site, text, part):
    open_part(visit(page, site + link_to(text)), part)
    page.locator(".part").wait_for()


@pytest.mark.parametrize(
    ("key", "typed", "written"),
    [
        ("every", "[500, 900]", "[500, 900]"),
        ("count", '{ by = "depth", 1 = 2 }', '{ by = "depth", 1 = 2 }'),
        ("kind", '{ by = "depth", 1 = "rat" }', '{ by = "depth", 1 = "rat" }'),
        ("kind", "giant rat", '"giant rat"'),
        ("spacing", "07", "7"),
    ],
)
def test_a_field_takes_whatever_its_option_does(page, site, key, typed, written):
    text = "params = { depth = 1 }\n" + CAVE + '[[stage]]\nuse = "add_things"\n'
    first = '"ant"' if key == "kind" else 5
    visit_part(page, site, text + f"{key} = {first}\n", "add_things")
    type_into(page, key, typed + "\n")
    assert recipe_of(page) == text + f"{key} = {written}\n"
    expect(page.get_by_label(key, exact=True)).to_be_focused()
    expect(settled(page).get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("typed", ["[500, 900", "500, 900", "many"])
def test_a_field_refuses_what_is_not_one_value(page, site, typed):
    visit_part(page, site, LAKES, "add_terrain")
    type_into(page, "every", typed + "\n")
    expect(page.locator("input:invalid")).to_have_value(typed)
    assert recipe_of(page) == LAKES


@pytest.mark.parametrize("part", ["carve_cave", "add_terrain", "require"])
def test_every_slider_and_box_moved_one_notch_and_back_changes_nothing(page, site, part):
    # The cave's share lies between two of its slider's usual notches.
    text = LAKES.replace('cave"', 'cave"\nopen_share = 0.425') + "[require]\nloops = 0\n"
    visit_part(page, site, text, part)
    controls = page.locator(".part :is([type=range], [type=checkbox])").all()
    assert len(controls) > 3
    for control in controls:
        is_box = control.get_attribute("type") == "checkbox"
        there, back = ("Space", "Space") if is_box else ("ArrowRight", "ArrowLeft")
        control.press(there)
        assert recipe_of(page) != text
        control.press(back)
        assert recipe_of(page) == text


def test_an_unset_option_shows_the_value_that_the_library_uses(page, site, drunkard):
    text = '[[stage]]\n[[stage.one_of]]\nuse = "carve_maze"\n[[stage.one_of]]\nname = "cave"\nuse = "carve_cave"\n'
    visit_part(page, site, text, "one_of")
    open_part(page, "carve_cave")
    page.get_by_label("odds", exact=True).wait_for()

    def field(label):
        return page.get_by_label(label, exact=True).first

    keys = {"repeat": "cave.repeat", "odds": "cave.odds", "body": "body"}
    settings = [f"--set={key}={field(label).input_value()}" for label, key in keys.items()]
    for seed in range(8):
        words = [drunkard, "run", "-", "--seed", seed]
        assert run(*words, *settings, input=text) == run(*words, input=text)


def test_an_unset_every_starts_with_a_few_more_and_rises_to_the_right(page, site):
    visit_part(page, site, LAKES, "add_terrain")
    lakes_added = []
    for _ in range(4):
        page.get_by_label("every slider").press("ArrowRight")
        lakes_added.append(80 * 50 / tomllib.loads(recipe_of(page))["stage"][-1]["every"])
    assert lakes_added == sorted(set(lakes_added))
    assert 1 <= lakes_added[0] < lakes_added[-1] < 4


def test_an_area_shows_percentages_and_takes_them(page, site):
    right_half = '["50%", 0, "50%", "100%"]'
    visit_part(page, site, CAVE, "carve_cave")
    before = picture(page)
    expect(page.locator(".control", has=page.get_by_label("area", exact=True))).to_contain_text(right_half)
    type_into(page, "area", right_half + "\n")
    assert recipe_of(page) == CAVE.replace('cave"', f'cave"\narea = {right_half}')
    assert picture(page) != before
    expect(page.get_by_role("alert")).to_have_count(0)

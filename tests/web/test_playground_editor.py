"""The playground's editor: mistakes and completion."""

import re

import pytest
from playground import CAVE, JOBS, editor, figures, inspected, link_to, picture, recipe_of, settled, type_at_end, visit
from playwright.sync_api import expect


@pytest.mark.firefox
def test_typing_redraws_completes_and_shows_mistakes_in_place(page, site, drunkard):
    before = picture(visit(page, site + link_to(CAVE)))
    editor(page).locator(".cm-line").nth(1).click()
    page.keyboard.press("End")
    for typed, offered in [("\nbru", "brush"), ('"sq', "square")]:
        page.keyboard.type(typed)
        expect(page.get_by_role("option", selected=True)).to_contain_text(offered)
        page.get_by_role("option", selected=True).click()
    text = CAVE.replace('cave"', 'cave"\nbrush = "square"')
    assert recipe_of(page) == text
    assert picture(page) != before
    assert figures(page) == inspected(drunkard, "-", "--seed", 7, input=text)["figures"]

    page.keyboard.type("s")
    expect(page.get_by_role("alert")).to_contain_text(re.compile(r'line 3, column 9: .*"square"'))
    expect(page.locator(".cm-lintRange-error")).to_have_text('"squares"')
    page.keyboard.press("Backspace")
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    ("text", "typed", "offered"),
    [
        ("[[stage]]\n", 'use = "add_g', "add_gates"),
        ("stage = []\n", "[requ", "require"),
        ("tileset = 'common'\n", 'stage = [{ use = "add_terrain", sho', "shore"),
        ("tileset = 'common'\n[[biome]]\nname = 'a'\n", "floor = gra", "grass"),
    ],
)
def test_completion_knows_where_it_is(page, site, text, typed, offered):
    editor(visit(page, site + link_to(text))).click()
    page.keyboard.press("Control+End")
    page.keyboard.type(typed)
    expect(page.get_by_role("option", selected=True)).to_contain_text(offered)


TERRAIN = 'tileset = "common"\ntiles = { deep-water = { symbol = "w" } }\n[[stage]]\nuse = "add_terrain"\n'


@pytest.mark.parametrize(
    ("line", "chosen", "result"),
    [
        ('tile = "|water"', "lava", 'tile = "lava"'),
        ('tile = "wa|ter" # Wet.', "wall", 'tile = "wall" # Wet.'),
        ("tile = ['lava', 'd|eep-water']", "door", "tile = ['lava', 'door']"),
        ('sh|ore = "sand"', "shape", 'shape = "sand"'),
    ],
)
def test_a_completion_replaces_the_whole_word(page, site, line, chosen, result):
    before, after = line.split("|")
    type_at_end(visit(page, site + link_to(TERRAIN + before + after)), "")
    for _ in after:
        page.keyboard.press("ArrowLeft")
    page.keyboard.press("Control+Space")
    page.get_by_role("option").filter(has=page.get_by_text(chosen, exact=True)).click()
    assert recipe_of(page) == TERRAIN + result


def test_enter_after_a_finished_value_starts_a_new_line(page, site):
    # The editor ignores Enter for a moment after its list opens, so the test steps its clock past that.
    page.clock.install()
    type_at_end(visit(page, site + link_to(CAVE)), "[require]\nconnected = tru")
    expect(page.get_by_role("option", selected=True)).to_have_text("true")
    page.keyboard.type("e")
    page.clock.run_for(1000)
    page.keyboard.type("\n# Next")
    assert recipe_of(page) == CAVE + "[require]\nconnected = true\n# Next"


def accept(page, label):
    page.get_by_role("option").filter(has=page.get_by_text(label, exact=True)).click()


TIDY = '[[stage]]\nuse = "tidy"\n'
REQUIRE = "\n[require]\nloops = 0\n"


@pytest.mark.parametrize(
    ("text", "typed", "result"),
    [
        (CAVE, "stag", f"{CAVE}\n{TIDY}"),
        (CAVE, "[[sta", f"{CAVE}\n{TIDY}"),
        (CAVE, "[sta", f"{CAVE}\n{TIDY}"),
        (CAVE + REQUIRE, "stag", CAVE.replace("\n\n", f"\n\n{TIDY}\n") + REQUIRE),
        ("size = [30, 30]\n", "stag", f"size = [30, 30]\n\n{TIDY}"),
    ],
    ids=range(5),
)
def test_accepting_stage_adds_a_whole_stage(page, site, text, typed, result):
    type_at_end(visit(page, site + link_to(text)), typed)
    accept(page, "stage")
    page.get_by_role("dialog").get_by_role("button", name=re.compile("^tidy")).click()
    assert recipe_of(page) == result
    expect(page.locator(".cm-content")).to_be_focused()


@pytest.mark.parametrize(
    ("typed", "label", "written"),
    [
        ("whe", "where", "where = {  }"),
        ("[[requ", "require", "[require]"),
        ('[[stage]]\nuse = "tag_r', "tag_rooms", '[[stage]]\nuse = "tag_rooms"\ntag = "shop"'),
    ],
)
def test_accepting_a_table_or_a_stage_writes_what_it_needs(page, site, typed, label, written):
    text = CAVE + '[[stage]]\nuse = "add_things"\n'
    type_at_end(visit(page, site + link_to(text)), typed)
    accept(page, label)
    assert recipe_of(page) == text + written
    expect(settled(page).get_by_role("alert")).to_have_count(0)


def test_a_stage_is_not_offered_keys_that_it_would_refuse(page, site):
    type_at_end(visit(page, site + link_to(CAVE)), "re")
    expect(page.get_by_role("option").filter(has_text="repeat")).to_be_visible()
    expect(page.get_by_role("option").filter(has_text="recipe")).to_have_count(0)


def test_completion_groups_the_stages_by_step(page, site):
    type_at_end(visit(page, site + link_to(CAVE)), '[[stage]]\nuse = "')
    expect(page.locator("completion-section")).to_have_text([job["name"] for job in JOBS])
    expect(page.locator(".cm-completionLabel")).to_have_text([each["name"] for job in JOBS for each in job["stages"]])
    expect(page.get_by_role("option").filter(has_text="place_stairs")).to_contain_text("Use add_stairs instead")

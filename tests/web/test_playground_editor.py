"""The playground's editor: mistakes and completion."""

import re

import pytest
from playground import CAVE, figures, inspected, link_to, picture, recipe_of, type_at_end, visit
from playwright.sync_api import expect


def test_typing_redraws_completes_and_shows_mistakes_in_place(page, site, drunkard):
    before = picture(visit(page, site + link_to(CAVE)))
    page.locator(".cm-line").nth(1).click()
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
    visit(page, site + link_to(text)).locator(".cm-content").click()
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

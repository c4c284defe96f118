"""The playground with recipes that aim their stages, give properties, and run other recipes."""

import json

import pytest
from playground import (
    button,
    figures,
    inspected,
    link_to,
    open_part,
    picture,
    recipe_of,
    tab,
    type_at_end,
    type_into,
    visit,
)
from playwright.sync_api import expect
from tools import attempt

DUNGEON = '[[stage]]\nrecipe = "dungeon"\n'
SHOP = f"""{DUNGEON}
[[stage]]
use = "tag_rooms"
tag = "shop"

[[stage]]
use = "add_things"
kind = {{ odds = {{ rat = 5, orc = 1 }} }}
count = 2
"""
CROWDED = SHOP.replace("count = 2", 'where = { tag = "shop" }\ncount = 500')


def test_notes_are_in_view_only_while_there_are_some(page, site, drunkard):
    level = json.loads(attempt(drunkard, "run", "-", "--seed", 7, "--format", "json", input=CROWDED).stdout)
    notes = visit(page, site + link_to(CROWDED)).get_by_role("region", name="Notes")
    expect(notes).to_be_in_viewport(ratio=1)
    assert notes.get_by_role("listitem").all_inner_texts() == level["notes"] != []
    assert figures(page) == inspected(drunkard, "-", "--seed", 7, input=CROWDED)["figures"]

    tab(page, "Stages")
    open_part(page, "add_things")
    type_into(page, "count", "1\n")
    expect(notes).to_have_count(0)


def test_a_step_that_runs_a_recipe_has_its_name_and_its_options(page, site):
    before = picture(visit(page, site + link_to(DUNGEON)))
    tab(page, "Stages")
    expect(page.locator("summary :is(b, code)")).to_have_text(["dungeon", "recipe"])
    open_part(page, "dungeon")
    page.get_by_label("recipe", exact=True).select_option("caverns")
    assert recipe_of(page) == DUNGEON.replace("dungeon", "caverns")
    assert picture(page) != before
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_stages_of_a_recipe_in_a_table_have_options(page, site):
    text = 'stage = [{ recipe = { stage = [{ use = "carve_cave" }] } }]'
    tab(visit(page, site + link_to(text)), "Stages")
    open_part(page, "recipe")
    expect(page.locator("summary")).to_have_count(2)
    open_part(page, "recipe")
    open_part(page, "carve_cave")
    page.get_by_label("symmetry", exact=True).select_option("both")
    assert recipe_of(page) == text.replace('cave"', 'cave", symmetry = "both"')


@pytest.mark.parametrize(
    ("part", "key", "table"),
    [
        ("add_things", "where", '{ tag = "shop" }'),
        ("add_things", "props", '{ level = [1, 3], mood = ["kind", "surly"] }'),
        ("add_things", "when", "{ depth = [5, inf] }"),
        ("dungeon", "set", '{ "monsters.kind" = "skeleton" }'),
    ],
)
def test_a_field_takes_a_table(page, site, part, key, table):
    tab(visit(page, site + link_to(SHOP)), "Stages")
    open_part(page, part)
    type_into(page, key, table + "\n")
    assert f"\n{key} = {table}\n" in recipe_of(page)
    picture(page)
    expect(page.get_by_role("alert")).to_have_count(0)
    button(page, f"Reset {key}").click()
    assert recipe_of(page) == SHOP


@pytest.mark.parametrize(
    ("text", "typed", "offered"),
    [
        ("[[stage]]\n", 'recipe = "cry', "crypt"),
        (DUNGEON, "se", "set"),
        (DUNGEON + "[[stage]]\n", 'use = "tag_r', "tag_rooms"),
        (SHOP, "pro", "props"),
        (SHOP, "where = { without", "without_tag"),
        (SHOP, 'where = { tile = "stairs_u', "stairs_up"),
    ],
)
def test_completion_knows_the_keys(page, site, text, typed, offered):
    type_at_end(visit(page, site + link_to(text)), typed)
    expect(page.get_by_role("option", selected=True)).to_contain_text(offered)

"""One history of changes, wherever they were made."""

import pytest
from playground import (
    CAVE,
    add_stage,
    button,
    editor,
    link_to,
    open_part,
    recipe_of,
    tab,
    type_at_end,
    type_into,
    visit,
)
from playwright.sync_api import expect


def design_of(page):
    recipe_of(page)
    return page.url


@pytest.mark.firefox
def test_every_kind_of_change_is_undone_and_redone_in_order(page, site):
    visit(page, site + link_to(CAVE))
    expect(button(page, "Undo")).to_be_disabled()
    changes = [
        lambda: add_stage(page, "tidy"),
        lambda: button(page, "Remove place_stairs").click(),
        lambda: open_part(page, "carve_cave") or page.get_by_label("symmetry", exact=True).select_option("both"),
        lambda: button(page, "Random").click(),
        lambda: type_into(page, "Width", "60\n"),
        lambda: editor(page).fill(CAVE + "# Typed"),
    ]
    versions = [design_of(page)]
    for change in changes:
        change()
        versions.append(design_of(page))
    assert len(set(versions)) == len(versions)

    tab(page, "Export")
    for version in reversed(versions[:-1]):
        button(page, "Undo").click()
        assert design_of(page) == version
    expect(page.locator(".toast")).to_have_text("You undid adding tidy.")
    for version in versions[1:]:
        button(page, "Redo").click()
        assert design_of(page) == version
    expect(button(page, "Redo")).to_be_disabled()


@pytest.mark.parametrize("focus", [".map", "#seed", "#stage", ".cm-content"])
def test_the_keys_undo_and_redo_wherever_the_focus_is(page, site, focus):
    button(visit(page, site + link_to(CAVE)), "Remove place_stairs").click()
    shorter = recipe_of(page)
    tab(page, "Recipe")
    page.locator(focus).press("Control+z")
    assert recipe_of(page) == CAVE != shorter
    page.locator(focus).press("Control+Shift+Z")
    assert recipe_of(page) == shorter


def test_a_field_undoes_its_own_unfinished_typing(page, site):
    button(visit(page, site + link_to(CAVE)), "Remove place_stairs").click()
    type_into(page, "Seed", "9")
    page.keyboard.press("Control+z")
    expect(page.get_by_label("Seed", exact=True)).to_have_value("7")
    assert "place_stairs" not in recipe_of(page)


def test_a_burst_of_typing_is_one_step_and_a_new_change_ends_redo(page, site):
    # However slow the machine, no time passes between the keys.
    page.add_init_script("window.clock = 1; performance.now = () => clock")
    type_at_end(visit(page, site + link_to(CAVE)), "# One")
    page.evaluate("clock += 5000")
    page.keyboard.type(" two")
    page.keyboard.press("Control+z")
    assert recipe_of(page) == CAVE + "# One"
    page.keyboard.type("!")
    assert recipe_of(page) == CAVE + "# One!"
    expect(button(page, "Redo")).to_be_disabled()


def test_another_recipe_has_a_history_of_its_own(page, site):
    button(visit(page, site + link_to(CAVE)), "Remove place_stairs").click()
    page.get_by_role("link", name="Gallery").click()
    page.get_by_role("link", name="crypt").click()
    expect(button(page, "Undo")).to_be_disabled()

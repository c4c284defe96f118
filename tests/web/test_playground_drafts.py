"""The recipes that the playground keeps in the browser."""

import pytest
from playground import (
    CAVE,
    button,
    editor,
    link_to,
    next_frames,
    recipe_of,
    settled,
    tab,
    type_at_end,
    type_into,
    visit,
)
from playwright.sync_api import expect


def go_to_gallery(page):
    page.get_by_role("link", name="Gallery").click()
    page.locator(".gallery").wait_for()
    return page.locator(".drafts .card")


def come_back_tomorrow(page, site):
    """A new tab has the browser's lasting storage, and nothing else."""
    later = page.context.new_page()
    page.close()
    later.goto(site)
    later.locator(".gallery").wait_for()
    return later


def test_editing_another_recipe_keeps_your_own(page, site):
    type_at_end(visit(page, site + link_to(CAVE)), "# Mine")
    go_to_gallery(page)
    page.get_by_role("link", name="crypt").click()
    type_at_end(page, "# A nudge")
    page = come_back_tomorrow(page, site)
    expect(page.locator(".drafts h3")).to_have_text(["crypt.toml", "mine.toml"])
    expect(page.locator(".drafts .drawn")).to_have_count(2)
    page.get_by_role("link", name="mine.toml").click()
    assert recipe_of(settled(page)) == CAVE + "# Mine"


def test_a_reopened_recipe_is_kept_as_it_was_left(page, site):
    type_at_end(visit(page, site + link_to(CAVE)), "# Mine")
    go_to_gallery(page)
    page.get_by_role("link", name="Go on with your last recipe").click()
    editor(page).fill(CAVE.split("\n\n")[0])
    page.keyboard.press("Control+Z")
    type_into(page, "Seed", "12\n")
    type_into(page, "Width", "60\n")
    page = come_back_tomorrow(page, site)
    page.get_by_role("link", name="Go on with your last recipe").click()
    assert recipe_of(settled(page)) == CAVE + "# Mine"
    assert "seed=12&size=60x50" in page.url
    expect(go_to_gallery(page)).to_have_count(1)


def test_looking_or_undoing_every_edit_makes_no_draft(page, site):
    button(visit(page, site + link_to(CAVE)), "Next seed").click()
    type_at_end(page, "#")
    page.keyboard.press("Control+Z")
    expect(go_to_gallery(page)).to_have_count(0)


def test_passing_through_an_older_draft_does_not_take_it_along(page, site):
    for comment in ("#a", "#ab"):
        type_at_end(visit(page, site + link_to(CAVE)), comment)
        cards = go_to_gallery(page)
    expect(cards).to_have_count(2)


def test_two_tabs_that_edit_one_draft_both_keep_their_work(page, site):
    type_at_end(visit(page, site + link_to(CAVE)), "#")
    other = page.context.new_page()
    other.goto(site)
    other.get_by_role("link", name="mine.toml").click()
    type_at_end(other, " There")
    expect(go_to_gallery(other)).to_have_count(1)
    type_at_end(page, " Here")
    expect(other.locator(".drafts .card")).to_have_count(2)


def test_a_draft_is_deleted_only_when_that_is_confirmed(page, site):
    type_at_end(visit(page, site + link_to(CAVE)), "#")
    cards = go_to_gallery(page)
    page.once("dialog", lambda dialog: dialog.dismiss())
    button(page, "Delete mine.toml").click()
    next_frames(page)
    expect(cards).to_have_count(1)
    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "Delete mine.toml").click()
    expect(cards).to_have_count(0)
    expect(come_back_tomorrow(page, site).locator(".drafts")).to_have_count(0)


def test_it_says_so_when_the_browser_will_not_keep_a_draft(page, site):
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }")
    type_at_end(visit(page, site + link_to(CAVE)), "#")
    expect(page.get_by_role("alert")).to_contain_text("Copy the link to keep it.")


@pytest.mark.firefox
def test_several_recipes_are_kept_under_their_own_names(page, site):
    title = "Côte & <b>crypt</b> #1"
    type_into(visit(page, site + "#name=crypt"), "Name of this recipe", title + "\n")
    expect(page.get_by_text("Saved in this browser")).to_be_visible()
    original = recipe_of(page)
    button(page, "Save a copy").click()
    type_at_end(page, "# The copy")
    go_to_gallery(page)
    page.get_by_role("link", name="volcano").click()
    button(page, "Save").click()

    page = come_back_tomorrow(page, site)
    expect(page.locator(".drafts h3")).to_have_text(["volcano", title + " 2", title])
    page.locator(".drafts .card").last.click()
    assert recipe_of(settled(page)) == original
    type_into(page, "Name of this recipe", "Floor 3\n")
    tab(page, "Export")
    expect(page.locator("[data-language=Command]")).to_contain_text("drunkard run floor_3.toml")
    go_to_gallery(page)
    expect(page.locator(".drafts h3")).to_have_text(["Floor 3", "volcano", title + " 2"])


def test_a_name_with_no_latin_letters_still_gives_a_link_that_opens(new_page, site):
    page = visit(new_page(), site + link_to(CAVE))
    type_into(page, "Name of this recipe", "洞窟 2\n")
    recipe_of(page)
    expect(visit(new_page(), page.url).get_by_label("Name of this recipe")).to_have_value("洞窟 2")

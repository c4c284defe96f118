"""The recipes that the playground keeps in the browser."""

from playground import CAVE, button, link_to, next_frames, recipe_of, settled, type_at_end, type_into, visit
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
    page.locator(".cm-content").fill(CAVE.split("\n\n")[0])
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

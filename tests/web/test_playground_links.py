"""The playground's links."""

import pytest
from playground import CAVE, button, editor, link_to, picture, visit
from playwright.sync_api import expect


def test_a_link_reproduces_the_level_and_a_reload_loses_nothing(new_page, site):
    page = visit(new_page(permissions=["clipboard-read", "clipboard-write"]), site + "#name=town")
    for label, value in [("Seed", 2**53 - 1), ("Width", 90)]:
        page.get_by_label(label, exact=True).fill(str(value))
    editor(page).locator(".cm-line").first.click()
    page.keyboard.press("Control+Home")
    page.keyboard.type("body = 2 # ⛏\n")
    page.reload()
    expect(editor(page).locator(".cm-line").first).to_have_text("body = 2 # ⛏")
    button(page, "Copy link").click()
    link = page.evaluate("navigator.clipboard.readText()")
    assert f"seed={2**53 - 1}&size=90x50" in link
    assert picture(visit(new_page(), link)) == picture(page)

    page.get_by_role("link", name="Gallery").click()
    page.get_by_role("link", name="Go on with your last recipe").click()
    expect(editor(page).locator(".cm-line").first).to_have_text("body = 2 # ⛏")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (link_to(CAVE)[:-9], "cut short"),
        (link_to("#" * 2**25), "over 1 MiB"),
        ("#name=<b>", "plain word"),
        ("#name=nowhere", "no recipe nowhere"),
        ("#name=keep&seed=9007199254740992", "its seed"),
        ("#name=keep&size=99999x9", "its size"),
    ],
    ids=range(6),
)
def test_a_bad_link_says_why(page, site, link, cause):
    page.goto(site + link)
    expect(page.get_by_role("alert")).to_contain_text(cause)

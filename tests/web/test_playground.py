"""The playground as a whole: its gallery, the keyboard and phones."""

import re

from playground import button, figures, inspected, link_to, picture, settled, tab, visit
from playwright.sync_api import expect
from tools import run


def test_the_gallery_draws_every_recipe_and_opens_one(page, site, drunkard):
    page.goto(site)
    names = [line.split()[0] for line in run(drunkard, "recipes").splitlines() if re.match(r" *[a-z]+  ", line)]
    expect(page.locator(".drawn")).to_have_count(len(names) + 2)
    assert page.locator(".card h3").all_inner_texts()[:-2] == names
    page.get_by_role("link", name="crypt").click()
    expect(page.locator(".cm-content")).to_contain_text("Narrow catacombs")
    assert figures(page) == inspected(drunkard, "crypt", "--seed", 7)["figures"]


def test_text_stays_text(page, site):
    markup = "<img src=x onerror=alert(1)>"
    text = f'''params = {{ "{markup}" = 1 }}
        tiles = {{ "{markup}" = {{ symbol = "<" }}, stairs_up = {{ symbol = "u" }} }}
        stage = [{{ use = "carve_cave", name = "{markup}" }}, {{ use = "pick_spawns", kind = "{markup}" }}]'''
    visit(page, site + link_to(text))
    tab(page, "Options")
    for place in (".figures", ".options"):
        expect(page.locator(place)).to_contain_text(markup)
    page.goto(site + link_to(f'stage = [{{ use = "{markup}" }}]'))
    expect(page.get_by_role("alert")).to_contain_text(markup)
    assert page.locator("img").count() == 1


def test_the_keyboard_reaches_everything(page, site):
    page.goto(site)
    page.locator(".card").first.wait_for()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    settled(page).locator("#stage").wait_for()
    describe = "() => { const it = document.activeElement; return it.ariaLabel ?? (it.labels?.[0] ?? it).innerText }"
    reached = []
    for _ in range(30):
        page.keyboard.press("Tab")
        reached.append(page.evaluate(describe).split(".")[0].strip())
    assert {"Copy link", "Recipe", "Seed", "Width", "A dozen", "Walk", "Map", "Zones", "Stage"} <= set(reached)
    page.get_by_role("tab", name="Recipe").press("ArrowLeft")
    expect(page.get_by_role("tab", name="Export")).to_be_focused()
    before = picture(page)
    page.locator(".map").press("+")
    assert picture(page) != before


def test_it_fits_a_phone_and_works_by_touch(new_page, site):
    page = new_page(360, 740, is_mobile=True, has_touch=True)
    page.goto(site)
    page.get_by_role("link", name="volcano").tap()
    for name in ("Options", "Paint", "Export", "Recipe"):
        settled(page).get_by_role("tab", name=name).tap()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    button(page, "Walk").tap()
    button(page, "Step left").tap()
    expect(page.locator(".status")).to_contain_text("keys: 0")

"""The playground as a whole: its gallery, its starters, the keyboard and the manual."""

import re
import shutil

import pytest
from playground import CAVE, editor, figures, inspected, link_to, open_part, picture, recipe_of, settled, tab, visit
from playwright.sync_api import expect
from tools import ROOT, run


@pytest.mark.firefox
def test_the_gallery_draws_every_recipe_and_opens_one(page, site, drunkard):
    page.goto(site)
    names = [line.split()[0] for line in run(drunkard, "recipes").splitlines() if re.match(r" *[a-z]+  ", line)]
    expect(page.locator(".drawn")).to_have_count(len(names) + 2)
    cards = page.locator(".card h3").all_inner_texts()[:-2]
    assert cards[0] == "delve" and sorted(cards) == sorted(names)
    page.get_by_role("link", name="crypt").click()
    expect(editor(page)).to_contain_text("Narrow catacombs")
    assert figures(page) == inspected(drunkard, "crypt", "--seed", 7)["figures"]


def test_text_stays_text(page, site):
    markup = "<img src=x onerror=alert(1)>"
    text = f'''params = {{ "{markup}" = 1 }}
        tiles = {{ "{markup}" = {{ symbol = "<" }}, stairs_up = {{ symbol = "u" }} }}
        stage = [{{ use = "carve_cave", name = "{markup}" }}, {{ use = "pick_spawns", kind = "{markup}" }}]'''
    visit(page, site + link_to(text))
    tab(page, "Stages")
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
    # The slider is the last control. Tabbing past it would leave the page.
    while "Stage" not in reached:
        assert len(reached) < 120
        page.keyboard.press("Tab")
        reached.append(page.evaluate(describe).split(".")[0].strip())
    assert {
        "Undo",
        "Copy link",
        "Add a stage",
        "Remove tidy",
        "Seed",
        "Width",
        "Raise depth",
        "A dozen",
        "Walk",
        "Map",
        "Zones",
        "Stage",
    } <= set(reached)
    page.get_by_role("tab", name="Stages").press("ArrowLeft")
    expect(page.get_by_role("tab", name="Export")).to_be_focused()
    before = picture(page)
    page.locator(".map").press("+")
    assert picture(page) != before


@pytest.mark.parametrize("title", ["Imitate a drawing", "Start small"])
def test_a_starter_makes_flawless_levels(page, site, drunkard, title):
    page.goto(site)
    page.get_by_role("link", name=title).click()
    expect(page.get_by_role("region", name="Flaws")).to_contain_text("This level has none.")
    text = recipe_of(page)
    flaws = inspected(drunkard, "-", "--seed", 7, input=text)["flaws"]
    sample = inspected(drunkard, "-", "--seed", 0, "--count", 50, input=text)["flaws"]
    assert {name: sample[name]["levels"] for name in flaws} == dict.fromkeys(flaws, 0)


def test_the_manual_is_linked_only_where_the_site_has_one(page, site, serve, tmp_path):
    open_part(visit(page, site + link_to(CAVE)), "carve_cave")
    expect(page.get_by_label("use", exact=True)).to_be_visible()
    expect(page.get_by_role("link", name=re.compile("manual|glossary", re.I))).to_have_count(0)

    index = shutil.copytree(ROOT / "bindings/js/playground/dist", tmp_path / "playground") / "index.html"
    index.write_text(index.read_text().replace("<head>", '<head><meta name="manual" content="../">'))
    manual = serve(tmp_path)
    open_part(visit(page, manual + "playground/" + link_to(CAVE)), "carve_cave")
    pages = {"Manual": "", "Read about carve_cave in the manual": "reference/stages.html#carve_cave"}
    for name, address in {**pages, "Look up a word in the glossary": "glossary.html"}.items():
        expect(page.get_by_role("link", name=name, exact=True)).to_have_js_property("href", manual + address)
    page.get_by_role("link", name="Gallery").click()
    expect(page.get_by_role("link", name="Read the manual")).to_have_js_property("href", manual)

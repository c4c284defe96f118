"""The manual as a site, with the playground inside it."""

import html
import re
from urllib.parse import urldefrag

import pytest
from pages import PAGES, examples
from playground import figures, inspected, recipe_of, settled
from playwright.sync_api import expect
from tools import ROOT, run

FOLDER = ROOT / "target/site"


@pytest.fixture(scope="module")
def manual(serve):
    """In a folder of its host, as most static sites are."""
    run("bash", "-ec", "source scripts/setup; build_site", cwd=ROOT, timeout=900)
    return serve(FOLDER.parent) + "site/"


def test_every_link_and_picture_is_there(manual):
    broken = []
    # The page for a wrong address can be served from anywhere, so its links are not relative.
    for page in set(FOLDER.rglob("*.html")) - {FOLDER / "404.html"}:
        for address in re.findall(r'<(?:a|img)\b[^>]* (?:href|src)="(?!https?:)([^"]+)"', page.read_text()):
            path, heading = urldefrag(html.unescape(address))
            target = page.parent / (path or page.name)
            if not target.exists() or (target.is_file() and heading and f'id="{heading}"' not in target.read_text()):
                broken.append((page.name, address))
    assert broken == []


def test_search_finds_a_how_to_and_a_stage(manual, page):
    for words, found in [("boss room", "how-to/boss-room.html"), ("add_secret_doors", "reference/stages.html")]:
        page.goto(manual)
        page.get_by_role("button", name="Toggle Searchbar").click()
        page.get_by_role("searchbox").press_sequentially(words)
        expect(page.locator(f"#mdbook-searchresults a[href*='{found}']").first).to_be_visible()


@pytest.mark.parametrize(
    ("words", "how_to"),
    [
        ("locked door", "keys"),
        ("boss key", "boss-room"),
        ("stairs in vault", "drawn-room"),
        ("furniture block", "furniture"),
    ],
)
def test_ordinary_words_find_a_how_to_and_no_source_file(manual, page, words, how_to):
    page.goto(f"{manual}?search={words}")
    results = page.locator("#mdbook-searchresults a")
    expect(results.first).to_be_visible()
    addresses = results.evaluate_all("links => links.map((link) => link.pathname)")
    assert not [address for address in addresses if "/source/" in address]
    assert f"/site/how-to/{how_to}.html" in addresses[:5], addresses


@pytest.mark.parametrize(
    ("path", "place", "seed", "depth"), [("how-to/boss-room", 0, 7, 4), ("tutorial", 4, 3, 5), ("tutorial", 5, 1, 1)]
)
def test_a_link_opens_the_level_of_the_next_command(manual, page, drunkard, path, place, seed, depth):
    _, text = [each.recipe for each in examples((ROOT / f"docs/{path}.md").read_text()) if each.recipe][place]
    page.goto(f"{manual}{path}.html")
    page.locator(".try-it a").nth(place).click()
    expect(page.get_by_label("Seed", exact=True)).to_have_value(str(seed))
    expect(page.locator("#parameter-depth")).to_have_value(str(depth))
    assert figures(page) == inspected(drunkard, "-", "--seed", seed, "--set", f"depth={depth}", input=text)["figures"]
    if "boss" in path:
        expect(page.get_by_text("ogre × 1")).to_be_visible()


def test_each_recipe_has_a_link_to_the_playground(manual):
    for page in PAGES:
        recipes = [example for example in examples(page.read_text()) if example.recipe]
        built = FOLDER / page.relative_to(ROOT / "docs").with_suffix(".html")
        assert not recipes or built.read_text().count("playground/#name=") == len(recipes)


def test_the_tutorials_last_link_opens_the_whole_recipe_and_leads_back(manual, page):
    *_, (_, whole) = (each.recipe for each in examples((ROOT / "docs/tutorial.md").read_text()) if each.recipe)
    page.goto(manual + "tutorial.html")
    page.get_by_role("link", name="Open cellar.toml in the playground").last.click()
    assert recipe_of(settled(page)) == whole

    with page.expect_popup() as opened:
        page.get_by_role("link", name="Manual").first.click()
    expect(opened.value.get_by_role("heading", name="The drunkard manual").last).to_be_visible()

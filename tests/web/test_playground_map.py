"""The playground's map: seeds, stages, overlays and the dozen."""

import json
import re

import pytest
from playground import (
    CAVE,
    SLOW,
    button,
    editor,
    exported,
    figures,
    inspected,
    link_to,
    overlay,
    picture,
    recipe_of,
    settled,
    tab,
    type_into,
    visit,
)
from playwright.sync_api import expect
from tools import attempt, run


@pytest.mark.firefox
def test_seeds_stages_and_overlays(page, site, drunkard):
    seen = [picture(visit(page, site + "#name=keep&seed=7"))]
    for name in ("Zones", "Route", "Keys", "Things"):
        overlay(page, name).click()
        seen.append(picture(page))
    frames = json.loads(run(drunkard, "run", "keep", "--seed", 7, "--frames", "--format", "json"))
    page.get_by_label("Stage", exact=True).fill("0")
    expect(page.locator(".caption")).to_have_text(f"1 of {len(frames)} that ran: {frames[0]['stage']}")
    seen.append(picture(page))
    assert len(set(seen)) == len(seen)

    button(page, "Next seed").click()
    button(page, "A dozen").click()
    expect(page.locator(".dozen .drawn")).to_have_count(12)
    button(page, "Seed 19").click()
    page.locator(".figures dl").first.wait_for()
    assert figures(page) == inspected(drunkard, "keep", "--seed", 19)["figures"]


def test_a_world_after_a_dozen_is_an_ordinary_one(page, site):
    button(visit(page, site + link_to(CAVE)), "A dozen").click()
    editor(page).fill("[[biome]]\nname = 'a'")
    button(page, "Walk").click()
    expect(page.locator(".status")).to_contain_text("Walk with")


def test_slow_work_leaves_the_page_alive_and_can_be_cancelled(page, site):
    page.goto(site + link_to(SLOW))
    tab(page, "Stages")
    expect(page.locator(".view")).to_have_attribute("data-progress", "busy")
    button(page, "Cancel").click()
    expect(page.locator(".view")).to_have_attribute("data-progress", "cancelled")
    button(page, "Run again").click()
    editor(page).fill(CAVE)
    assert figures(page)["zones"] > 0


@pytest.mark.chromium_only("touch")
def test_a_pinch_zooms_a_world_about_its_middle(new_page, site):
    page = visit(new_page(360, 740, is_mobile=True, has_touch=True), site + "#name=wilds&seed=7&at=500,40")
    before = json.loads(exported(page, "JSON"))
    box = page.locator(".map").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    touch = page.context.new_cdp_session(page)
    for kind, reach in [("touchStart", 40), ("touchMove", 60), ("touchMove", 80)]:
        fingers = [{"x": x + side * reach, "y": y, "id": side + 1} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    after = json.loads(exported(settled(page), "JSON"))
    assert after["width"] == pytest.approx(before["width"] / 2, abs=2)
    assert after["x"] + after["width"] / 2 == pytest.approx(500, abs=2)


# Notes each picture that is ever on show among the dozen, with the label that it has.
WATCH_THE_DOZEN = """() => {
    window.seen = new Set();
    const note = () => {
        for (const card of document.querySelectorAll(".dozen button:has(.drawn)")) {
            const canvas = card.querySelector("canvas");
            // A canvas that has not been drawn on has no width of its own.
            if (canvas.hasAttribute("width")) seen.add(`${card.textContent}|${canvas.toDataURL()}`);
        }
    };
    new MutationObserver(note).observe(document.body, { subtree: true, characterData: true, attributes: true });
}"""


def test_a_picture_among_the_dozen_is_never_under_another_seed(page, site):
    button(visit(page, site + link_to(CAVE)), "A dozen").click()
    expect(page.locator(".dozen .drawn[width]")).to_have_count(12)
    page.evaluate(WATCH_THE_DOZEN)
    button(page, "Next seed").click()
    expect(button(page, "Seed 30").locator(".drawn[width]")).to_be_visible()
    button(page, "Previous seed").click()
    expect(button(page, "Seed 18").locator(".drawn[width]")).to_be_visible()
    sightings = [entry.split("|") for entry in settled(page).evaluate("[...seen]")]
    assert len({label for label, _ in sightings}) == len({image for _, image in sightings}) == len(sightings) == 24


def test_pictures_from_before_an_edit_are_dimmed(page, site):
    button(visit(page, site + link_to(CAVE)), "A dozen").click()
    last = button(settled(page), "Seed 18").locator(".drawn")
    expect(last).to_have_css("opacity", "1")
    editor(page).fill(SLOW)
    expect(last).to_have_css("opacity", "0.4")


def test_a_level_picked_from_the_dozen_is_a_finished_one(page, site):
    finished = picture(visit(page, site + "#name=keep&seed=7"))
    page.get_by_label("Stage", exact=True).fill("0")
    assert picture(page) != finished
    button(page, "A dozen").click()
    button(page, "Seed 7").click()
    expect(page.locator(".caption")).to_have_text(re.compile(r"^(\d+) of \1 that ran:"))
    page.mouse.move(0, 0)
    assert picture(page) == finished


def test_the_overlays_come_back_when_the_chosen_stage_is_not_on_show(page, site):
    visit(page, site + link_to(CAVE)).get_by_label("Stage", exact=True).fill("0")
    expect(page.get_by_label("Route")).to_be_disabled()
    type_into(page, "Width", "1400\n")
    expect(button(page, "Show each stage")).to_be_visible()
    expect(page.get_by_label("Route")).to_be_enabled()


def test_a_seed_among_the_dozen_that_fails_says_why(page, site, drunkard):
    text = CAVE + "[require]\nloops = 500\nattempts = 1\n"
    button(visit(page, site + link_to(text)), "A dozen").click()
    expect(page.locator(".refused")).to_have_count(12)
    reason = settled(page).locator(".refused").first.inner_text().removeprefix("This seed gives no level.").strip()
    assert "loops" in reason
    assert reason.split(": ")[-1] in attempt(drunkard, "run", "-", "--seed", 7, input=text).stderr


def test_a_size_that_replaces_the_recipes_says_so_and_can_be_written_into_it(page, site):
    notice = visit(page, site + link_to(CAVE)).get_by_text("This size replaces the recipe's 80 × 50.")
    expect(notice).to_have_count(0)
    type_into(page, "Width", "60\n")
    expect(notice).to_be_visible()
    button(page, "Use the recipe's size").click()
    expect(page.get_by_label("Width")).to_have_value("80")
    type_into(page, "Height", "30\n")
    button(page, "Write it into the recipe").click()
    assert recipe_of(page) == "size = [80, 30]\n" + CAVE
    assert "size=" not in page.url
    expect(page.locator(".size-notice")).to_have_count(0)

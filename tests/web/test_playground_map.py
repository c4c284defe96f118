"""The playground's map: seeds, stages, overlays, walks and worlds."""

import json
import re

import drunkard as library
import pytest
from playground import (
    CAVE,
    SLOW,
    button,
    exported,
    figures,
    inspected,
    link_to,
    picture,
    recipe_of,
    settled,
    tab,
    type_at_end,
    type_into,
    visit,
)
from playwright.sync_api import expect
from tools import run

ARROWS = {(1, 0): "ArrowRight", (-1, 0): "ArrowLeft", (0, 1): "ArrowDown", (0, -1): "ArrowUp"}


def test_seeds_stages_and_overlays(page, site, drunkard):
    seen = [picture(visit(page, site + "#name=keep&seed=7"))]
    for overlay in ("Zones", "Route", "Keys", "Things"):
        page.get_by_label(overlay, exact=True).click()
        seen.append(picture(page))
    frames = json.loads(run(drunkard, "run", "keep", "--seed", 7, "--frames", "--format", "json"))
    page.get_by_label("Stage", exact=True).fill("0")
    expect(page.locator(".caption")).to_have_text(f"1 of {len(frames)}: {frames[0]['stage']}")
    seen.append(picture(page))
    assert len(set(seen)) == len(seen)

    button(page, "Next seed").click()
    button(page, "A dozen").click()
    expect(page.locator(".dozen .drawn")).to_have_count(12)
    button(page, "Seed 19").click()
    page.locator(".figures dl").first.wait_for()
    assert figures(page) == inspected(drunkard, "keep", "--seed", 19)["figures"]


def test_a_gate_stops_the_walker_until_it_has_the_key(page, site):
    text = (
        'size = [40, 20]\nstage = [{ use = "accrete_rooms" }, { use = "add_stairs" }, { use = "add_gates", count = 1 }]'
    )
    level = library.run(library.Recipe(text), seed=7)
    places = {thing.kind: (thing.x, thing.y) for thing in level.things}
    paths = library.Drunkard(level.tiles)

    def walk(start, end):
        points = paths.cheapest_path(start, end).points
        for here, there in zip(points, points[1:], strict=False):
            page.keyboard.press(ARROWS[there.x - here.x, there.y - here.y])
        return points[-2]

    button(visit(page, site + link_to(text)), "Walk").click()
    outside = walk(level.stairs.up, places["gate"])
    expect(page.locator(".status")).to_contain_text(f"The gate is locked. Find its key. At {outside.x}, {outside.y}")
    walk(outside, places["key"])
    walk(places["key"], level.stairs.down)
    expect(page.locator(".status")).to_contain_text("You reach the way down")


def test_a_world_after_a_dozen_is_an_ordinary_one(page, site):
    button(visit(page, site + link_to(CAVE)), "A dozen").click()
    page.locator(".cm-content").fill("[[biome]]\nname = 'a'")
    button(page, "Walk").click()
    expect(page.locator(".status")).to_contain_text("Walk with")


def test_slow_work_leaves_the_page_alive_and_can_be_cancelled(page, site):
    page.goto(site + link_to(SLOW))
    tab(page, "Options")
    expect(page.locator(".view")).to_have_attribute("data-progress", "busy")
    button(page, "Cancel").click()
    expect(page.locator(".view")).to_have_attribute("data-progress", "cancelled")
    button(page, "Run again").click()
    tab(page, "Recipe")
    page.locator(".cm-content").fill(CAVE)
    assert figures(page)["zones"] > 0


def test_a_pinch_zooms_a_world_about_its_middle(new_page, site):
    page = visit(new_page(360, 740, is_mobile=True, has_touch=True), site + "#name=wilds&seed=7&at=500,40")
    before = json.loads(exported(page, "JSON"))
    page.locator(".map").scroll_into_view_if_needed()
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
    page.locator(".cm-content").fill(SLOW)
    expect(last).to_have_css("opacity", "0.4")


def test_a_level_picked_from_the_dozen_is_a_finished_one(page, site):
    finished = picture(visit(page, site + "#name=keep&seed=7"))
    page.get_by_label("Stage", exact=True).fill("0")
    assert picture(page) != finished
    button(page, "A dozen").click()
    button(page, "Seed 7").click()
    expect(page.locator(".caption")).to_have_text(re.compile(r"^(\d+) of \1:"))
    page.mouse.move(0, 0)
    assert picture(page) == finished


def test_the_overlays_come_back_when_the_chosen_stage_is_not_on_show(page, site):
    visit(page, site + link_to(CAVE)).get_by_label("Stage", exact=True).fill("0")
    expect(page.get_by_label("Route")).to_be_disabled()
    type_into(page, "Width", "1400\n")
    expect(button(page, "Show each stage")).to_be_visible()
    expect(page.get_by_label("Route")).to_be_enabled()


def test_the_keys_walk_after_any_click_but_not_while_typing(page, site):
    text = 'stage = [{ use = "add_room" }, { use = "add_stairs" }]\nup = [20, 20]\n'
    button(visit(page, site + link_to(text)), "Walk").click()
    expect(page.locator(".status")).to_contain_text("Walk with")
    clicked = [button(page, "Zoom in"), page.get_by_label("Route"), page.get_by_role("tab", name="Export")]
    for steps, control in enumerate([*clicked, page.locator(".figures h2").first], 1):
        control.click()
        page.keyboard.press("ArrowRight")
        expect(page.locator(".status")).to_contain_text(f"At {20 + steps}, 20")
    expect(page.get_by_role("tab", selected=True)).to_have_text("Export")
    type_at_end(page, "# wasd")
    assert recipe_of(page) == text + "# wasd"

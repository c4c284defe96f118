"""What the playground says about the marks and figures on its map."""

import io
import json
import re
from collections import Counter

import pytest
from PIL import Image
from playground import (
    CAVE,
    GATED,
    SCHEMA,
    button,
    colours_on_map,
    exported,
    inspected,
    legend,
    link_to,
    made,
    overlay,
    pixel_of,
    settled,
    visit,
)
from playwright.sync_api import expect
from tools import ROOT

SHOP = """size = [40, 24]
stage = [
  { use = "accrete_rooms" },
  { use = "add_stairs" },
  { use = "tag_rooms", tag = "<i>shop", props = { owner = "<b>Ada" } },
  { use = "add_things", kind = "sword", count = 1, where = { tag = "<i>shop" }, props = { price = 30, cursed = true } },
]
"""


def test_the_legend_lists_each_mark_while_it_is_drawn(page, site):
    marks = legend(visit(page, site + link_to(GATED)), "Marks")
    stairs = ["stairs up", "stairs down"]
    expect(marks).to_have_text([*stairs, "key", "gate", "key line"])
    expect(page.get_by_text("It opens the gates that have its number.")).to_be_visible()
    for name in ("Keys", "Route", "Zones"):
        overlay(page, name).click()
    expect(marks).to_have_text([*stairs, "main route", "chamber", "passage"])
    expect(legend(page, "Things")).to_have_text(["gate × 1", "key × 1"])
    expect(legend(page, "Tiles")).to_have_text(["wall", "floor", "gate"])
    page.get_by_label("Stage", exact=True).fill("0")
    expect(marks).to_have_count(0)
    expect(page.get_by_text("those of the finished level")).to_be_visible()
    expect(legend(page, "Tiles")).to_have_text(["wall", "floor"])


def test_every_figure_and_flaw_has_a_meaning(page, site, drunkard):
    report = inspected(drunkard, "-", "--seed", 7, input=CAVE)
    section = visit(page, site + link_to(CAVE)).get_by_role("region", name="Figures")
    meanings = dict(zip(report["figures"], section.locator(".meaning").all_inner_texts(), strict=True))
    assert all(meaning.endswith(".") for meaning in meanings.values())
    assert meanings["loops"] == SCHEMA["properties"]["require"]["properties"]["loops"]["description"]
    expect(section).to_contain_text(f"{report['figures']['route_length']} steps")

    expect(page.get_by_role("region", name="Flaws")).to_contain_text("touch only at their corners")
    explained = re.findall(r"^  (\w+):", (ROOT / "bindings/js/playground/src/ui/flaws.ts").read_text(), re.M)
    assert explained == list(report["flaws"])


def test_zones_are_striped_and_never_blue(page, site):
    visit(page, site + link_to(GATED)).get_by_label("Keys", exact=True).uncheck()
    plain = colours_on_map(page)
    page.get_by_label("Zones", exact=True).check()
    zoned = colours_on_map(page)
    floor = "#dad0b8"
    assert plain[floor] / 10 < zoned[floor] < plain[floor] / 2
    for colour, _ in (zoned - plain).most_common(3):
        red, green, _ = bytes.fromhex(colour[1:])
        assert red > green


def test_each_kind_of_thing_has_its_own_colour_and_the_png_has_the_same(page, site, drunkard):
    kinds = ["rat", "orc", "bat", "chest", "trap", "ghost", "monster", "mushroom", "merchant", "idol", "coin", "potion"]
    text = CAVE + "".join(f'[[stage]]\nuse = "add_things"\nkind = "{kind}"\ncount = 1\n' for kind in kinds)
    on_map = colours_on_map(visit(page, site + link_to("size = [36, 24]\n" + text)))
    png = Image.open(io.BytesIO(exported(page, "PNG"))).convert("RGB")
    things = json.loads(exported(page, "JSON"))["things"]
    colours = {thing["kind"]: png.getpixel((4 * thing["x"] + 2, 4 * thing["y"] + 2)) for thing in things}
    assert len(set(colours.values())) == len(kinds)
    for kind, colour in colours.items():
        swatch = page.locator(".key li", has=page.get_by_text(f"{kind} × 1", exact=True)).locator("i")
        expect(swatch).to_have_css("background-color", f"rgb{colour}")
        assert on_map["#" + bytes(colour).hex()] > 0


def test_marks_stay_on_a_larger_level_until_there_is_no_room_and_then_it_says_so(page, site):
    text = 'size = [500, 300]\nstage = [{ use = "carve_cave" }, { use = "add_things", kind = "monster", count = %d }]'
    monster = "#dd2233"
    assert colours_on_map(visit(page, site + link_to(text % 50)))[monster] > 50
    expect(page.locator(".status")).to_be_empty()

    assert colours_on_map(visit(page, site + link_to(text % 3000)))[monster] == 0
    expect(page.locator(".status")).to_have_text("Zoom in to see 3,000 things.")
    for _ in range(4):
        button(page, "Zoom in").click()
    expect(page.locator(".status")).to_be_empty()
    assert colours_on_map(page)[monster] > 50


@pytest.mark.firefox
def test_pointing_shows_a_rooms_tags_and_a_things_properties(page, site, drunkard):
    level = made(drunkard, SHOP)
    (sword,) = level["things"]
    card = visit(page, site + link_to(SHOP)).get_by_role("tooltip")
    page.mouse.move(*pixel_of(page, level, sword["x"], sword["y"]))
    expect(card.locator("h2")).to_have_text(["sword", "Room"])
    for line in ("price = 30", "cursed = true", "Tags: <i>shop", 'owner = "<b>Ada"'):
        expect(card).to_contain_text(line)
    outline = "#ff3df0"
    assert colours_on_map(page)[outline] > 0

    page.mouse.move(*pixel_of(page, level, 0, 0))
    expect(card).to_have_text("wall at 0, 0")
    assert colours_on_map(page)[outline] == 0
    page.mouse.move(5, 5)
    expect(card).to_have_count(0)


def test_things_in_view_are_those_in_view(page, site):
    button(visit(page, site + "#name=wilds&seed=7"), "village").click()
    expect(legend(page, "Marks").last).to_have_text("village")
    counts = Counter(thing["kind"] for thing in json.loads(exported(settled(page), "JSON"))["things"])
    assert "well" in counts
    expect(legend(page, "Things in view")).to_have_text([f"{kind} × {count}" for kind, count in sorted(counts.items())])
    overlay(page, "Things").uncheck()
    expect(legend(page, "Things in view")).to_have_count(0)


def test_the_route_shows_over_the_zones(page, site):
    overlay(visit(page, site + link_to(GATED)), "Route").check()
    alone = colours_on_map(page)["#00f0ff"]
    overlay(page, "Zones").check()
    assert colours_on_map(page)["#00f0ff"] > 0.9 * alone > 0


def test_a_long_list_of_things_is_folded_and_follows_the_zoom(page, site):
    expect(legend(visit(page, site + "#name=delve"), "Things")).to_have_count(4)
    expect(page.get_by_role("heading", name="Tiles")).to_be_in_viewport()
    expect(page.get_by_role("heading", name="Figures")).to_be_in_viewport()
    page.get_by_role("button", name="Show all").click()
    kinds = legend(settled(page), "Things").count()
    for _ in range(3):
        button(page, "Zoom in").click()
    assert 0 < legend(settled(page), "Things in view").count() < kinds

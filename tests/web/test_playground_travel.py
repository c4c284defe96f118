"""Walking through a map, and going to places in a world."""

import json
import re

import drunkard as library
import pytest
from playground import (
    GATED,
    button,
    colours_on_map,
    exported,
    legend,
    link_to,
    made,
    middle_of,
    pixel_of,
    recipe_of,
    settled,
    type_at_end,
    visit,
)
from playwright.sync_api import expect

ARROWS = {(1, 0): "ArrowRight", (-1, 0): "ArrowLeft", (0, 1): "ArrowDown", (0, -1): "ArrowUp"}
HALL = 'stage = [{ use = "add_room" }, { use = "add_stairs" }]\nup = [20, 20]\n'


def test_a_gate_stops_the_walker_until_it_has_the_key(page, site):
    level = library.run(library.Recipe(GATED), seed=7)
    places = {thing.kind: (thing.x, thing.y) for thing in level.things}
    paths = library.Drunkard(level.tiles)

    def walk(start, end):
        points = paths.cheapest_path(start, end).points
        for here, there in zip(points, points[1:], strict=False):
            page.keyboard.press(ARROWS[there.x - here.x, there.y - here.y])
        return points[-2]

    button(visit(page, site + link_to(GATED)), "Walk").click()
    expect(page.locator(".status")).to_contain_text("Walk with")
    outside = walk(level.stairs.up, places["gate"])
    expect(page.locator(".news")).to_have_text("The gate is locked. Find key 1.")
    expect(page.locator(".status")).to_contain_text(f"At {outside.x}, {outside.y}")
    expect(page.locator(".news")).to_have_count(0)

    walk(outside, places["key"])
    expect(legend(page, "Marks")).to_have_text(["you", "stairs up", "stairs down", "gate", "key line"])
    assert colours_on_map(page)["#eeaa00"] > 0, "the line still leads to the gate"

    before_the_stairs = walk(places["key"], level.stairs.down)
    expect(legend(page, "Marks")).to_have_text(["you", "stairs up", "stairs down", "opened gate"])
    assert colours_on_map(page)["#dc1e28"] == 0, "the gate's red tile is covered"

    # A key that is still held down must not carry the walker past the news.
    down = level.stairs.down
    page.keyboard.press(ARROWS[before_the_stairs.x - down.x, before_the_stairs.y - down.y])
    expect(page.get_by_role("alert")).to_contain_text("You reached the stairs down.")
    expect(page.locator(".status")).to_contain_text(f"At {down.x}, {down.y}")
    button(page, "Keep walking").click()
    walk(down, before_the_stairs)
    expect(page.locator(".status")).to_contain_text(f"At {before_the_stairs.x}, {before_the_stairs.y}")


@pytest.mark.firefox
def test_a_click_walks_all_the_way_to_a_tile(page, site, drunkard):
    level = made(drunkard, GATED)
    (key,) = (thing for thing in level["things"] if thing["kind"] == "key")
    button(visit(page, site + link_to(GATED)), "Walk").click()
    expect(page.locator(".status")).to_contain_text("Walk with")

    def click(at):
        button(page, "Whole map").click()
        settled(page).mouse.click(*pixel_of(page, level, at["x"], at["y"]))

    click({"x": 0, "y": 0})
    expect(page.locator(".news")).to_have_text("You cannot stand there.")
    click(level["stairs"]["down"])
    expect(page.locator(".news")).to_contain_text("The gate is locked.")
    click(key)
    expect(page.locator(".status")).to_contain_text("1 key")
    click(level["stairs"]["down"])
    button(page, "End the walk").click()
    expect(button(page, "Walk")).to_have_attribute("aria-pressed", "false")


def test_a_click_walks_in_a_world_too(page, site):
    text = '[[biome]]\nname = "plain"\nstructure = "open"\nopenness = 1\n'
    button(visit(page, site + link_to(text) + "&at=-9000000000,40"), "Walk").click()
    expect(page.locator(".status")).to_contain_text("At -9000000000, 40")
    x, y = middle_of(settled(page).locator(".map"))
    tile = 20
    page.mouse.click(x - 6 * tile, y + 3 * tile)
    expect(page.locator(".status")).to_contain_text("At -9000000006, 43 · 9 steps")


def test_the_keys_walk_after_any_click_but_not_while_typing(page, site):
    button(visit(page, site + link_to(HALL)), "Walk").click()
    expect(page.locator(".status")).to_contain_text("Walk with")
    clicked = [button(page, "Zoom in"), page.get_by_label("Route"), page.get_by_role("tab", name="Export")]
    for steps, control in enumerate([*clicked, page.locator(".figures h2").first], 1):
        control.click()
        page.keyboard.press("ArrowRight")
        expect(page.locator(".status")).to_contain_text(f"At {20 + steps}, 20")
    expect(page.get_by_role("tab", selected=True)).to_have_text("Export")
    type_at_end(page, "# wasd")
    assert recipe_of(page) == HALL + "# wasd"


def test_a_tall_landmark_is_fitted_and_marked_and_there_is_a_way_back(new_page, site):
    page = visit(new_page(1440, 560), site + "#name=wilds&seed=7")
    frame = "#ff3df0"
    assert colours_on_map(page)[frame] == 0
    button(page, "castle").click()
    expect(legend(page, "Marks").last).to_have_text("castle")
    assert colours_on_map(page)[frame] > 0
    castle = library.RecipeWorld(library.Recipe.built_in("wilds"), seed=7).nearest("castle", 0, 0).bounds
    assert castle.height > castle.width
    view = json.loads(exported(page, "JSON"))
    assert view["y"] < castle.y < castle.y + castle.height < view["y"] + view["height"] < castle.y + 1.5 * castle.height

    button(page, "Back to start").click()
    expect(page).to_have_url(re.compile("at=0,0"))
    expect(legend(page, "Marks").last).to_have_text("start")

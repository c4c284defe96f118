"""The playground on a phone."""

import pytest
from playground import GATED, button, legend, link_to, made, picture, pixel_of, recipe_of, settled, visit
from playwright.sync_api import expect

WIDTH, HEIGHT = 360, 740


@pytest.fixture
def page(new_page):
    return new_page(WIDTH, HEIGHT, is_mobile=True, has_touch=True)


@pytest.mark.firefox
def test_the_map_comes_first_and_stays_in_sight_under_every_tab(page, site):
    box = visit(page, site + "#name=volcano").locator(".map").bounding_box()
    assert box["y"] < 60
    assert box["height"] > 0.6 * HEIGHT
    opening = picture(page)
    button(page, "Whole map").click()
    assert picture(page) == opening
    expect(page.locator("#parameter-depth")).to_be_in_viewport(ratio=0.99)

    for name in ("Stages", "Paint", "Export", "Recipe", "Legend"):
        page.get_by_role("tab", name=name).click()
        expect(page.get_by_role("tabpanel")).to_be_in_viewport(ratio=0.99)
        assert page.locator(".map").bounding_box()["height"] > 0.35 * HEIGHT
        assert page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [WIDTH, HEIGHT]
    expect(legend(page, "Marks").first).to_be_in_viewport()
    button(page, "Close the panel").click()
    expect(page.get_by_role("tabpanel")).to_be_hidden()


def test_a_phone_on_its_side_has_the_panel_beside_the_map(new_page, site):
    page = visit(new_page(HEIGHT, WIDTH, is_mobile=True, has_touch=True), site + "#name=volcano")
    page.get_by_role("tab", name="Stages").click()
    expect(button(page, "Add a stage")).to_be_in_viewport()
    assert page.locator(".map").bounding_box()["height"] > 0.6 * WIDTH


def test_a_worlds_places_are_beside_its_map(page, site):
    visit(page, site + "#name=wilds")
    for name in ("castle", "village", "stones", "Back to start"):
        expect(button(page, name)).to_be_in_viewport(ratio=0.99)


@pytest.mark.chromium_only("touch")
def test_a_tap_points_and_during_a_walk_it_walks(page, site, drunkard):
    level = made(drunkard, GATED)
    (key,) = (thing for thing in level["things"] if thing["kind"] == "key")

    def tap_the_key():
        button(page, "Whole map").tap()
        settled(page).touchscreen.tap(*pixel_of(page, level, key["x"], key["y"]))

    visit(page, site + link_to(GATED))
    tap_the_key()
    expect(page.get_by_role("tooltip")).to_contain_text("key 1")
    expect(page.get_by_role("tooltip")).to_be_in_viewport(ratio=0.99)
    button(page, "Walk").tap()
    button(page, "Step left").tap()
    expect(page.locator(".status")).to_contain_text("1 step")
    tap_the_key()
    expect(page.locator(".status")).to_contain_text("1 key")


def test_each_of_the_dozen_is_as_wide_as_the_screen(page, site):
    button(visit(page, site + link_to(GATED)), "A dozen").click()
    expect(page.locator(".dozen .drawn")).to_have_count(12)
    assert page.locator(".dozen .drawn").first.bounding_box()["width"] > 0.9 * WIDTH
    button(page, "Seed 18").click()
    expect(page.get_by_label("Seed", exact=True)).to_have_value("18")


@pytest.mark.chromium_only("touch")
def test_stages_are_edited_undone_and_saved_by_touch(page, site):
    visit(page, site + link_to(GATED)).get_by_role("tab", name="Stages").tap()
    button(page, "Remove add_gates").tap()
    assert "add_gates" not in recipe_of(page)
    button(page, "Undo").tap()
    assert recipe_of(page) == GATED
    button(page, "More").tap()
    button(page, "Save").tap()
    expect(page.get_by_text("Saved in this browser")).to_be_in_viewport()

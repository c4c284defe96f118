"""Furnished levels on the playground's map."""

import base64
import io

from PIL import Image
from playground import button, colours_on_map, exported, legend, link_to, picture, pixel_of, visit
from playwright.sync_api import expect
from showroom import RECIPE, SIDE, WITHOUT_A_SPRITE, assert_shows_the_furniture, level_of, picture_of

MARGIN = 16
SHUTTLE_WHITE = "#f4f2ec"


def legend_entry(page, name):
    return page.locator(".key li", has=page.get_by_text(name))


def test_the_map_has_the_commands_sprites(page, site, drunkard):
    level = level_of(drunkard)
    width, height = level["width"] * SIDE, level["height"] * SIDE
    visit(page, site + link_to(RECIPE.read_text()))
    # At this size, a pixel of a sprite is a pixel of the canvas.
    style = f"width: {width + 2 * MARGIN}px; height: {height + 2 * MARGIN}px"
    page.locator(".map").evaluate("(canvas, style) => canvas.style.cssText = style", style)
    canvas = Image.open(io.BytesIO(base64.b64decode(picture(page).split(",")[1])))
    assert_shows_the_furniture(canvas.crop((MARGIN, MARGIN, MARGIN + width, MARGIN + height)), drunkard)


def test_the_legend_has_sprites_while_the_map_does(page, site):
    visit(page, site + link_to(RECIPE.read_text().replace("size = [40, 28]", "size = [120, 90]")))
    expect(legend(page, "Things").first).to_have_text("barrel × 2")
    expect(page.locator(".key canvas")).to_have_count(0)
    expect(legend_entry(page, WITHOUT_A_SPRITE).locator("i")).to_have_text("")
    assert SHUTTLE_WHITE not in colours_on_map(page)
    for _ in range(3):
        button(page, "Zoom in").click()
    for name in ("shuttle", "rat ×", "planks"):
        expect(legend_entry(page, name).locator("canvas")).to_be_visible()
    visit(page, site + link_to(RECIPE.read_text()))
    expect(legend_entry(page, WITHOUT_A_SPRITE).locator("i")).to_have_text("c")


def test_every_tile_of_a_piece_names_it(page, site, drunkard):
    level = level_of(drunkard)
    visit(page, site + link_to(RECIPE.read_text()))
    shuttle = next(thing for thing in level["things"] if thing["kind"] == "shuttle")
    for x in range(shuttle["x"], shuttle["x"] + shuttle["width"]):
        for y in range(shuttle["y"], shuttle["y"] + shuttle["height"]):
            page.mouse.move(*pixel_of(page, level, x, y))
            expect(page.get_by_role("tooltip")).to_contain_text(f"at {x}, {y}")
            expect(page.get_by_role("tooltip").locator("h2").first).to_have_text("shuttle")


def test_the_exported_picture_is_the_commands(page, site, drunkard):
    ours = Image.open(io.BytesIO(exported(visit(page, site + link_to(RECIPE.read_text())), "PNG")))
    assert ours.convert("RGB").tobytes() == picture_of(drunkard).tobytes()

"""What the playground's tests share: recipes, and the steps that a user takes."""

import base64
import json
import zlib
from urllib.parse import parse_qs

from tools import run

CAVE = '[[stage]]\nuse = "carve_cave"\n\n[[stage]]\nuse = "place_stairs"\n'
# Minutes of work.
SLOW = 'size = [2000, 2000]\nstage = [{ repeat = 4000, stage = [{ use = "fill_noise" }, { use = "smooth" }] }]\n'


def link_to(text):
    """Links are stored, so this spells the format apart from the page's code."""
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode(), wbits=-15)).decode().rstrip("=")
    return f"#name=mine&seed=7&text={packed}"


def recipe_of(page):
    """As the address has it, once that has caught up with the last edit."""
    page.wait_for_function("() => location.hash === sessionStorage['drunkard.link']")
    (packed,) = parse_qs(page.evaluate("location.hash")[1:])["text"]
    return zlib.decompress(base64.urlsafe_b64decode(packed + "=="), wbits=-15).decode()


def settled(page):
    page.evaluate("new Promise(requestAnimationFrame)")
    page.locator("[data-progress=done]").wait_for()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return page


def visit(page, address):
    page.goto(address)
    return settled(page)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tab(page, name):
    page.get_by_role("tab", name=name).click()


def picture(page):
    return settled(page).locator(".map").evaluate("canvas => canvas.toDataURL()")


def exported(page, name):
    tab(page, "Export")
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path().read_bytes()


def figures(page):
    rows = settled(page).locator(".figures section:first-child dl div")
    return {"_".join(words[:-1]): int(words[-1]) for words in map(str.split, rows.all_inner_texts())}


def inspected(drunkard, *words, **options):
    return json.loads(run(drunkard, "inspect", *words, "--format", "json", **options))

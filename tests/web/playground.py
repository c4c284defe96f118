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


def next_frames(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def settled(page):
    next_frames(page)
    page.locator("[data-progress=done]").wait_for()
    next_frames(page)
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
    rows = settled(page).locator(".figures section:has(h2:text-is('Figures')) dl div")
    return {"_".join(words[:-1]): int(words[-1]) for words in map(str.split, rows.all_inner_texts())}


def inspected(drunkard, *words, **options):
    return json.loads(run(drunkard, "inspect", *words, "--format", "json", **options))


def type_into(page, label, text):
    """As a user does, and with no Enter, so that the next click is what commits it."""
    page.get_by_label(label, exact=True).click()
    page.keyboard.press("Control+A")
    page.keyboard.type(str(text))


def middle_of(element):
    element.scroll_into_view_if_needed()
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click_slowly(page, x, y):
    """A person holds the button for long enough that the page may change under it. Playwright's click does not."""
    page.mouse.move(x, y)
    page.mouse.down()
    next_frames(page)
    page.mouse.up()


def type_at_end(page, text):
    tab(page, "Recipe")
    page.locator(".cm-content").click()
    page.keyboard.press("Control+End")
    page.keyboard.type(text)


def hold_requests(page, pattern):
    """Keeps work waiting, however quick the machine. Gives the function that lets it go on."""
    page.context.route(pattern, lambda route: None)
    # Removing the handler sends on the requests that it has left unanswered.
    return lambda: page.context.unroute(pattern)

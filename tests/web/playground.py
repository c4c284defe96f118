"""What the playground's tests share: recipes, and the steps that a user takes."""

import base64
import io
import json
import zlib
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import parse_qs

from PIL import Image
from tools import ROOT, run

# Generous, since other tests share the machine.
PATIENCE_MILLISECONDS = 60_000
POLL_MILLISECONDS = 50
FIREFOX_DOWNLOADS = TemporaryDirectory()

SCHEMA = json.loads((ROOT / "docs/recipe.schema.json").read_text())
JOBS = SCHEMA["definitions"]["entry"]["properties"]["use"]["x-jobs"]
CAVE = '[[stage]]\nuse = "carve_cave"\n\n[[stage]]\nuse = "place_stairs"\n'
GATED = """size = [40, 20]
stage = [{ use = "accrete_rooms" }, { use = "add_stairs" }, { use = "add_gates", count = 1 }]
"""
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
    # On a phone, a second press would close it.
    chosen = page.get_by_role("tab", name=name)
    if chosen.get_attribute("aria-selected") != "true":
        chosen.click()


def editor(page):
    tab(page, "Recipe")
    return page.locator(".cm-content")


def overlay(page, name):
    return page.get_by_role("checkbox", name=name, exact=True)


def open_part(page, name):
    tab(page, "Stages")
    page.locator("summary", has=page.get_by_text(name, exact=True)).last.click()


def add_stage(page, name, adder="Add a stage"):
    button(page, adder).click()
    page.get_by_role("dialog").locator("button", has=page.get_by_text(name, exact=True)).click()


def legend(page, title):
    """The names in one part of it."""
    return page.get_by_role("region", name=title, exact=True).locator("li b")


def pixel_of(page, level, x, y):
    """Where a tile's middle is, while the whole level is on show."""
    box = page.locator(".map").bounding_box()
    margin, closest = 16, 48
    scale = min((box["width"] - 2 * margin) / level["width"], (box["height"] - 2 * margin) / level["height"], closest)
    middle_x, middle_y = middle_of(page.locator(".map"))
    return middle_x + (x + 0.5 - level["width"] / 2) * scale, middle_y + (y + 0.5 - level["height"] / 2) * scale


def colours_on_map(page):
    """How many pixels have each colour, as `#rrggbb`."""
    image = Image.open(io.BytesIO(base64.b64decode(picture(page).split(",")[1]))).convert("RGB")
    return Counter({"#" + bytes(rgb).hex(): count for count, rgb in image.getcolors(image.width * image.height)})


def made(drunkard, text, *words):
    return json.loads(run(drunkard, "run", "-", "--seed", 7, *words, "--format", "json", input=text))


def picture(page):
    return settled(page).locator(".map").evaluate("canvas => canvas.toDataURL()")


def saved_by_firefox(page, click):
    """Firefox does not tell Playwright of a file that a page has made, so this watches where it saves them."""
    folder = Path(FIREFOX_DOWNLOADS.name)
    for old in folder.iterdir():
        old.unlink()
    click()
    for _ in range(PATIENCE_MILLISECONDS // POLL_MILLISECONDS):
        # It makes an empty file at once, and replaces that when it has written the whole.
        for file in folder.iterdir():
            if file.suffix != ".part" and file.stat().st_size > 0:
                return file.read_bytes()
        page.wait_for_timeout(POLL_MILLISECONDS)
    raise AssertionError("Firefox saved no file")


def exported(page, name):
    tab(page, "Export")
    if page.context.browser.browser_type.name == "firefox":
        return saved_by_firefox(page, button(page, name).click)
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path().read_bytes()


def figures(page):
    section = settled(page).get_by_role("region", name="Figures")
    names, values = (section.locator(part).all_inner_texts() for part in ("dt", ".value"))
    numbers = [int(value.split()[0].replace(",", "")) for value in values]
    return {name.replace(" ", "_"): number for name, number in zip(names, numbers, strict=True)}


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
    editor(page).click()
    page.keyboard.press("Control+End")
    page.keyboard.type(text)


def hold_requests(page, pattern):
    """Keeps work waiting, however quick the machine. Gives the function that lets it go on."""
    page.context.route(pattern, lambda route: None)
    # Removing the handler sends on the requests that it has left unanswered.
    return lambda: page.context.unroute(pattern)

"""The playground, end to end."""

import base64
import io
import json
import re
import zipfile
import zlib
from urllib.parse import parse_qs

import drunkard as library
import pytest
from PIL import Image
from playwright.sync_api import expect
from tools import ROOT, run

CAVE = '[[stage]]\nuse = "carve_cave"\n\n[[stage]]\nuse = "place_stairs"\n'
# Minutes of work.
SLOW = 'size = [2000, 2000]\nstage = [{ repeat = 4000, stage = [{ use = "fill_noise" }, { use = "smooth" }] }]\n'
ARROWS = {(1, 0): "ArrowRight", (-1, 0): "ArrowLeft", (0, 1): "ArrowDown", (0, -1): "ArrowUp"}


@pytest.fixture(scope="module")
def site(serve):
    """In a folder of its host, as most static sites are."""
    return serve(ROOT / "bindings/js/playground") + "dist/"


def link_to(text):
    """Links are stored, so this spells the format apart from the page's code."""
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode(), wbits=-15)).decode().rstrip("=")
    return f"#name=mine&seed=7&text={packed}"


def recipe_of(page):
    """As the address has it."""
    page.wait_for_timeout(300)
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


def test_the_gallery_draws_every_recipe_and_opens_one(page, site, drunkard):
    page.goto(site)
    names = [line.split()[0] for line in run(drunkard, "recipes").splitlines() if re.match(r" *[a-z]+  ", line)]
    expect(page.locator(".drawn")).to_have_count(len(names) + 2)
    assert page.locator(".card h3").all_inner_texts()[:-2] == names
    page.get_by_role("link", name="crypt").click()
    expect(page.locator(".cm-content")).to_contain_text("Narrow catacombs")
    assert figures(page) == inspected(drunkard, "crypt", "--seed", 7)["figures"]


def test_typing_redraws_completes_and_shows_mistakes_in_place(page, site, drunkard):
    before = picture(visit(page, site + link_to(CAVE)))
    page.locator(".cm-line").nth(1).click()
    page.keyboard.press("End")
    for typed, offered in [("\nbru", "brush"), ('"sq', "square")]:
        page.keyboard.type(typed)
        expect(page.get_by_role("option", selected=True)).to_contain_text(offered)
        page.get_by_role("option", selected=True).click()
    text = CAVE.replace('cave"', 'cave"\nbrush = "square"')
    assert recipe_of(page) == text
    assert picture(page) != before
    assert figures(page) == inspected(drunkard, "-", "--seed", 7, input=text)["figures"]

    page.keyboard.type("s")
    expect(page.get_by_role("alert")).to_contain_text(re.compile(r'line 3, column 9: .*"square"'))
    expect(page.locator(".cm-lintRange-error")).to_have_text('"squares"')
    page.keyboard.press("Backspace")
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    ("text", "typed", "offered"),
    [
        ("[[stage]]\n", 'use = "add_g', "add_gates"),
        ("stage = []\n", "[requ", "require"),
        ("tileset = 'common'\n", 'stage = [{ use = "add_terrain", sho', "shore"),
        ("tileset = 'common'\n[[biome]]\nname = 'a'\n", "floor = gra", "grass"),
    ],
)
def test_completion_knows_where_it_is(page, site, text, typed, offered):
    visit(page, site + link_to(text)).locator(".cm-content").click()
    page.keyboard.press("Control+End")
    page.keyboard.type(typed)
    expect(page.get_by_role("option", selected=True)).to_contain_text(offered)


@pytest.mark.parametrize("text", [CAVE + "# Mine.\n", 'stage = [{ use = "carve_cave" }, { use = "place_stairs" }]\n'])
def test_controls_edit_the_text_and_leave_the_rest(page, site, text):
    before = picture(visit(page, site + link_to(text)))
    tab(page, "Options")
    page.locator("summary", has_text="carve_cave").click()
    slider = page.get_by_label("weight slider")
    assert [slider.get_attribute("min"), slider.get_attribute("max"), slider.input_value()] == ["0.55", "1", "0.7"]
    slider.fill("0.9")
    page.get_by_label("symmetry", exact=True).select_option("both")
    between = ", " if "{" in text else "\n"
    assert recipe_of(page) == text.replace('cave"', between.join(['cave"', "weight = 0.9", 'symmetry = "both"']))
    assert picture(page) != before
    button(page, "Reset weight").click()
    button(page, "Reset symmetry").click()
    assert (recipe_of(page), picture(page)) == (text, before)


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


def test_a_world_pans_zooms_and_exports_what_is_in_view(page, site, drunkard):
    seen = [picture(visit(page, site + "#name=wilds&seed=7&at=-9000000000,40"))]
    box = page.locator(".map").bounding_box()
    page.mouse.move(box["x"] + 100, box["y"] + 200)
    page.mouse.down()
    page.mouse.move(box["x"] + 400, box["y"] + 200)
    page.mouse.up()
    expect(page).to_have_url(re.compile("at=-9000000100,40"))
    seen.append(picture(page))
    page.mouse.wheel(0, -400)
    button(page, "village").click()
    expect(page.locator(".status")).to_contain_text("village at")
    assert len({*seen, picture(page)}) == 3

    ours = exported(page, "JSON").decode()
    region = "--region={x},{y},{width},{height}".format(**json.loads(ours))
    assert "merchant" in ours
    assert ours == run(drunkard, "world", "--recipe", "wilds", "--seed", 7, region, "--format", "json")


def test_painting_changes_the_example_and_the_level(page, site):
    page.goto(site)
    page.get_by_role("link", name="Imitate a drawing").click()
    before, text = picture(page), recipe_of(page)
    page.locator(".chip", has_text="grass").click()
    box = page.locator(".paint canvas").bounding_box()
    side = box["width"] / 26
    page.mouse.move(box["x"] + 2.5 * side, box["y"] + 2.5 * side)
    page.mouse.down()
    page.mouse.move(box["x"] + 4.5 * side, box["y"] + 2.5 * side)
    page.mouse.up()
    assert recipe_of(page) == text.replace("#.....#####..~", '#.""".#####..~')
    assert picture(page) != before
    button(page, "Undo").click()
    assert recipe_of(page) == text
    for key in ("ArrowDown", "ArrowRight", "Space"):
        page.locator(".paint canvas").press(key)
    assert recipe_of(page) == text.replace("#.....#####...", '#"....#####...', 1)


def test_a_link_reproduces_the_level_and_a_reload_loses_nothing(new_page, site):
    page = visit(new_page(permissions=["clipboard-read", "clipboard-write"]), site + "#name=town")
    for label, value in [("Seed", 2**53 - 1), ("Width", 90)]:
        page.get_by_label(label, exact=True).fill(str(value))
    page.locator(".cm-line").first.click()
    page.keyboard.press("Control+Home")
    page.keyboard.type("body = 2 # ⛏\n")
    page.reload()
    expect(page.locator(".cm-line").first).to_have_text("body = 2 # ⛏")
    button(page, "Copy link").click()
    link = page.evaluate("navigator.clipboard.readText()")
    assert f"seed={2**53 - 1}&size=90x50" in link
    assert picture(visit(new_page(), link)) == picture(page)

    page.get_by_role("link", name="Gallery").click()
    page.get_by_role("link", name="Go on with your last recipe").click()
    expect(page.locator(".cm-line").first).to_have_text("body = 2 # ⛏")


@pytest.mark.parametrize("is_edited", [False, True])
def test_exports_are_the_commands_files(page, site, drunkard, tmp_path, is_edited):
    text = run(drunkard, "recipes", "keep") + "# Mine.\n" * is_edited
    visit(page, site + (link_to(text) if is_edited else "#name=keep&seed=7") + "&size=90x40")
    source = "mine.toml" if is_edited else "keep"
    (tmp_path / "mine.toml").write_bytes(exported(page, "Recipe"))
    assert (tmp_path / "mine.toml").read_text() == text
    name = f"{source.removesuffix('.toml')}-7"
    for kind in ("png", "json", "tmx"):
        run(drunkard, "run", source, "--seed", 7, "--size", "90x40", "-o", f"{name}.{kind}", cwd=tmp_path)

    def pixels(file):
        return Image.open(file).convert("RGB").tobytes()

    assert exported(page, "JSON") == (tmp_path / f"{name}.json").read_bytes()
    assert pixels(io.BytesIO(exported(page, "PNG"))) == pixels(tmp_path / f"{name}.png")
    with zipfile.ZipFile(io.BytesIO(exported(page, "Tiled"))) as archive:
        tiled, tileset = archive.namelist()
        assert archive.read(tiled) == (tmp_path / tiled).read_bytes()
        assert pixels(archive.open(tileset)) == pixels(tmp_path / tileset)


@pytest.mark.parametrize("name", ["keep", "wilds"])
def test_the_code_shown_makes_the_map(new_page, site, drunkard, project, link, tmp_path, name):
    page = visit(new_page(1000, 400), f"{site}#name={name}&seed={2**53 - 1}&size=90x40&at=5000000000,-9")
    level = json.loads(exported(page, "JSON"))
    tiles = " ".join(str(tile) for row in level["tiles"] for tile in row)

    def code(language):
        return page.locator(f'[data-language="{language}"] pre').inner_text()

    command = re.sub(r"-o \w+.png", "--format json", code("Command"))
    assert json.loads(run("bash", "-c", f"{drunkard.parent}/{command}")) == level
    script = code("JavaScript") + "\nconsole.log(map.tiles.join(' '));"
    assert run("node", "--input-type=module", input=script, cwd=project).strip() == tiles
    assert run("python", "-c", code("Python") + "\nprint(*tiles.flat)").strip() == tiles
    include, body = code("C").split("\n", 1)
    printing = 'for (size_t i = 0; i < sizeof tiles / sizeof *tiles; i++) printf("%u ", tiles[i]);'
    (tmp_path / "a.c").write_text(
        f"{include}\n#include <stdio.h>\nint main(void) {{{body}\n{printing}\nreturn status; }}\n"
    )
    assert run(link(tmp_path / "a.c")).strip() == tiles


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


def test_only_a_current_map_is_exported(page, site):
    visit(page, site + link_to(CAVE)).locator(".cm-content").fill(SLOW)
    button(page, "Cancel").click()
    tab(page, "Export")
    expect(button(page, "JSON")).to_be_disabled()
    expect(page.locator("figure[data-language]")).to_have_count(0)


def test_a_world_after_a_dozen_is_an_ordinary_one(page, site):
    button(visit(page, site + link_to(CAVE)), "A dozen").click()
    page.locator(".cm-content").fill("[[biome]]\nname = 'a'")
    button(page, "Walk").click()
    expect(page.locator(".status")).to_contain_text("Walk with")


def test_text_stays_text(page, site):
    markup = "<img src=x onerror=alert(1)>"
    text = f'''params = {{ "{markup}" = 1 }}
        tiles = {{ "{markup}" = {{ symbol = "<" }}, stairs_up = {{ symbol = "u" }} }}
        stage = [{{ use = "carve_cave", name = "{markup}" }}, {{ use = "pick_spawns", kind = "{markup}" }}]'''
    visit(page, site + link_to(text))
    tab(page, "Options")
    for place in (".figures", ".options"):
        expect(page.locator(place)).to_contain_text(markup)
    page.goto(site + link_to(f'stage = [{{ use = "{markup}" }}]'))
    expect(page.get_by_role("alert")).to_contain_text(markup)
    assert page.locator("img").count() == 1


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (link_to(CAVE)[:-9], "cut short"),
        (link_to("#" * 2**25), "over 1 MiB"),
        ("#name=<b>", "plain word"),
        ("#name=nowhere", "no recipe nowhere"),
        ("#name=keep&seed=9007199254740992", "its seed"),
        ("#name=keep&size=99999x9", "its size"),
    ],
    ids=range(6),
)
def test_a_bad_link_says_why(page, site, link, cause):
    page.goto(site + link)
    expect(page.get_by_role("alert")).to_contain_text(cause)


def test_the_keyboard_reaches_everything(page, site):
    page.goto(site)
    page.locator(".card").first.wait_for()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    settled(page).locator("#stage").wait_for()
    describe = "() => { const it = document.activeElement; return it.ariaLabel ?? (it.labels?.[0] ?? it).innerText }"
    reached = []
    for _ in range(30):
        page.keyboard.press("Tab")
        reached.append(page.evaluate(describe).split(".")[0].strip())
    assert {"Copy link", "Recipe", "Seed", "Width", "A dozen", "Walk", "Map", "Zones", "Stage"} <= set(reached)
    page.get_by_role("tab", name="Recipe").press("ArrowLeft")
    expect(page.get_by_role("tab", name="Export")).to_be_focused()
    before = picture(page)
    page.locator(".map").press("+")
    assert picture(page) != before


def test_it_fits_a_phone_and_works_by_touch(new_page, site):
    page = new_page(360, 740, is_mobile=True, has_touch=True)
    page.goto(site)
    page.get_by_role("link", name="volcano").tap()
    for name in ("Options", "Paint", "Export", "Recipe"):
        settled(page).get_by_role("tab", name=name).tap()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    button(page, "Walk").tap()
    button(page, "Step left").tap()
    expect(page.locator(".status")).to_contain_text("keys: 0")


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

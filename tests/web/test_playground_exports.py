"""The playground's files and code."""

import io
import json
import re
import zipfile

import pytest
from PIL import Image
from playground import (
    CAVE,
    button,
    editor,
    exported,
    hold_requests,
    legend,
    link_to,
    picture,
    tab,
    type_into,
    visit,
)
from playwright.sync_api import expect
from tools import run


@pytest.mark.parametrize("is_edited", [False, True])
def test_exports_are_the_commands_files(page, site, drunkard, tmp_path, is_edited):
    text = run(drunkard, "recipes", "keep") + "# Mine.\n" * is_edited
    visit(page, site + (link_to(text) if is_edited else "#name=keep&seed=7") + "&size=90x40")
    source = "mine.toml" if is_edited else "keep"
    (tmp_path / "mine.toml").write_bytes(exported(page, "Recipe"))
    assert (tmp_path / "mine.toml").read_text().replace("size = [90, 40]\n", "") == text
    name = f"{source.removesuffix('.toml')}-7"
    for kind in ("png", "json", "tmx"):
        # The exported recipe has the size in it.
        size = [] if is_edited else ["--size", "90x40"]
        run(drunkard, "run", source, "--seed", 7, *size, "-o", f"{name}.{kind}", cwd=tmp_path)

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
    expect(legend(page, "Marks").last).to_have_text("village")
    assert len({*seen, picture(page)}) == 3

    ours = exported(page, "JSON").decode()
    region = "--region={x},{y},{width},{height}".format(**json.loads(ours))
    assert "merchant" in ours
    assert ours == run(drunkard, "world", "--recipe", "wilds", "--seed", 7, region, "--format", "json")


def test_a_recipe_with_a_mistake_is_not_exported(page, site):
    editor(visit(page, site + link_to(CAVE))).fill("stage = 3")
    tab(page, "Export")
    expect(button(page, "JSON")).to_be_disabled()
    expect(page.locator("figure[data-language]")).to_have_count(0)


def test_exports_wait_their_turn(page, site):
    tab(visit(page, site + link_to(CAVE)), "Export")
    release = hold_requests(page, "**/exporter*.wasm")
    saved = []
    page.on("download", lambda download: saved.append(download.suggested_filename))
    for name in ("PNG", "JSON", "Tiled"):
        button(page, name).click()
    expect(page.locator(".notices")).to_contain_text("mine-7.png, mine-7.json, mine-7.tmx")
    with page.expect_download(lambda download: download.suggested_filename.endswith(".zip")):
        release()
    assert saved == ["mine-7.png", "mine-7.json", "mine-7.tmx.zip"]


@pytest.mark.parametrize("is_cancelled", [True, False])
def test_an_export_can_be_cancelled_from_another_tab_and_an_edit_abandons_it(page, site, is_cancelled):
    tab(visit(page, site + link_to(CAVE)), "Export")
    release = hold_requests(page, "**/exporter*.wasm")
    button(page, "PNG").click()
    tab(page, "Stages")
    expect(button(page, "Cancel export")).to_be_visible()
    if is_cancelled:
        button(page, "Cancel export").click()
    else:
        type_into(page, "Width", "60\n")
        expect(page.get_by_role("alert")).to_contain_text("The export was stopped")
    expect(button(page, "Cancel export")).to_have_count(0)
    release()
    # Files come in order, so the PNG would be the one that this gets.
    assert json.loads(exported(page, "JSON"))["width"] == (80 if is_cancelled else 60)

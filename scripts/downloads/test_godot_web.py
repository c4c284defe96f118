"""The Godot demo, exported for the web and played in Chromium.

$GODOT_WEB_TEMPLATE is the path of an export template that loads extensions, such as web_dlink_nothreads_release.zip.
"""

import json
import os
import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import reference
from machines import GAME, TARGET, download, need_built, run
from PIL import Image
from playwright.sync_api import sync_playwright

TEMPLATE = os.environ.get("GODOT_WEB_TEMPLATE", "")
HAS_THREADS = "nothreads" not in Path(TEMPLATE).name
PLATFORM = "web-wasm32-threads" if HAS_THREADS else "web-wasm32"
PATIENCE_MILLISECONDS = 120_000
# Long enough for a few frames, even from an unoptimised template with no graphics card.
SETTLING_MILLISECONDS = 3000
# The demo's art has many more, and a screen with no tiles on it has a few.
LEAST_COLOURS = 30
# A template that was built with deprecated=no lacks the first name by which the add-on asks for this function. With
# threads, Emscripten warns the first time that the main one waits for another.
HARMLESS = re.compile("classdb_register_extension_class4|at: get_interface_function|Blocking on the main thread")
PRESET = f"""
[preset.0]
name="Web"
platform="Web"
runnable=true
export_filter="all_resources"
include_filter="cases.json"
exclude_filter=""
[preset.0.options]
custom_template/release={json.dumps(TEMPLATE)}
variant/extensions_support=true
variant/thread_support={json.dumps(HAS_THREADS)}
"""
# With PNG, a template that was built without WebP will do.
SETTINGS = """
[autoload]
Game="*res://game.gd"
[rendering]
textures/lossless_compression/force_png=true
"""

pytestmark = pytest.mark.skipif(not TEMPLATE, reason="set GODOT_WEB_TEMPLATE to try a real web export")


class IsolatingHandler(SimpleHTTPRequestHandler):
    """Browsers give threads only to a page with these headers."""

    def end_headers(self):
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        super().end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def site(tmp_path):
    need_built(PLATFORM)
    run("unzip", "-q", download("drunkard-godot-demo-*.zip"))
    project, site = tmp_path / "drunkard-godot-demo", tmp_path / "site"
    shutil.copy(GAME / "game.gd", project)
    (project / "cases.json").write_text(json.dumps(reference.FEW_CASES))
    (project / "export_presets.cfg").write_text(PRESET)
    with (project / "project.godot").open("a") as settings:
        settings.write(SETTINGS)
    site.mkdir()
    godot = partial(run, TARGET / "godot/usr/bin/godot", "--path", project, "--headless", HOME=tmp_path)
    # The editor crashes on its way out if it quits just after it first finds the extension.
    godot("--editor", "--quit-after", 300)
    godot("--export-release", "Web", site / "index.html")
    return site


@pytest.fixture
def address(site):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(IsolatingHandler, directory=site))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}/"
    server.shutdown()


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        yield page


def walk(page, name):
    """Checks that the keys move the picture, which it saves. Returns its colours."""
    page.wait_for_timeout(SETTLING_MILLISECONDS)
    before = page.screenshot()
    for key in ("ArrowRight", "ArrowDown"):
        page.keyboard.press(key, delay=SETTLING_MILLISECONDS)
    assert page.screenshot(path=f"{name}.png") != before
    return {colour for _, colour in Image.open(f"{name}.png").convert("RGB").getcolors(1 << 24)}


def test_the_demo_is_played_in_a_browser(site, address, page):
    assert [path.name for path in site.glob("drunkard*")] == [f"drunkard-{PLATFORM}.wasm"]
    printed, errors = [], []
    page.on("console", lambda message: (errors if message.type == "error" else printed).append(message.text))
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.goto(address)
    page.locator("#status").wait_for(state="detached")

    results = [json.loads(line.removeprefix("result ")) for line in printed if line.startswith("result ")]
    assert results == [reference.as_printed(*case) for case in reference.FEW_CASES], errors
    dungeon = walk(page, "dungeon")
    page.keyboard.press("Tab")
    wilds = walk(page, "wilds")
    assert len(dungeon) > LEAST_COLOURS and len(wilds) > LEAST_COLOURS and wilds != dungeon, errors
    assert [error for error in errors if not HARMLESS.search(error)] == []

"""The npm package under other people's bundlers. `bundlers/` lists the ones that the playground does not use."""

import json
import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from tools import ROOT, run

PAGE = '<link rel="icon" href="data:,"><script type="module" src="./main.js"></script><p id="page"><p id="worker">'
# A game that follows the docs, in the page and in a worker.
MAIN = """import { load } from "drunkard";
const show = (id, level) => (document.getElementById(id).textContent = level.tiles.join());
load().then((drunkard) => show("page", drunkard.run("keep", { seed: 7 })));
const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => show("worker", data);
worker.postMessage(7);
"""
(WORKER,) = re.findall(r"```js\n(// worker\.js.*?)```", (ROOT / "docs/languages/javascript.md").read_text(), re.DOTALL)


@pytest.fixture(scope="module")
def bundlers(tmp_path_factory):
    folder = shutil.copytree(ROOT / "tests/web/bundlers", tmp_path_factory.mktemp("bundlers"), dirs_exist_ok=True)
    run("npm", "ci", "--ignore-scripts", "--prefer-offline", "--no-audit", cwd=folder)
    return folder / "node_modules"


@pytest.fixture
def make_game(project, tmp_path):
    def make_game(folder="."):
        shutil.copytree(project / "node_modules", tmp_path / "node_modules")
        game = tmp_path / folder
        game.mkdir(parents=True, exist_ok=True)
        for name, text in {"package.json": "{}", "index.html": PAGE, "main.js": MAIN, "worker.js": WORKER}.items():
            (game / name).write_text(text)
        return game

    return make_game


@contextmanager
def dev_server(vite, game, *flags):
    """Gives its address. If its usual port is taken, it finds another."""
    command = ["node", vite / "bin/vite.js", "--host", "127.0.0.1", *flags]
    with subprocess.Popen(command, cwd=game, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        try:
            plain_lines = (re.sub(r"\x1b\[\d+m", "", line) for line in server.stdout)
            yield next(line.split()[-1] for line in plain_lines if "Local:" in line)
        finally:
            server.kill()


def assert_makes_the_keep(page, address, drunkard):
    level = json.loads(run(drunkard, "run", "keep", "--seed", 7, "--format", "json"))
    page.goto(address)
    for place in ("#page", "#worker"):
        expect(page.locator(place)).to_have_text(",".join(str(tile) for row in level["tiles"] for tile in row))
    # Otherwise it would report the loss of its dev server as an error.
    page.close()


@pytest.mark.parametrize("version", [6, 7, 8])
def test_vites_dev_server_needs_no_configuration(bundlers, make_game, page, drunkard, version):
    vite = ROOT / "bindings/js/playground/node_modules/vite" if version == 8 else bundlers / f"vite{version}"
    assert json.loads((vite / "package.json").read_text())["version"].startswith(f"{version}.")
    with dev_server(vite, make_game()) as address:
        assert_makes_the_keep(page, address, drunkard)


def test_vites_dev_server_in_a_workspace_and_under_a_base(bundlers, make_game, page, drunkard, tmp_path):
    (tmp_path / "package.json").write_text('{ "workspaces": ["games/*"] }')
    with dev_server(bundlers / "vite7", make_game("games/one"), "--base", "/play/") as address:
        assert_makes_the_keep(page, address, drunkard)


def test_esbuild_needs_only_the_module_beside_its_bundle(bundlers, make_game, serve, page, drunkard):
    game = make_game()
    run(bundlers / "esbuild/bin/esbuild", "main.js", "worker.js", "--bundle", "--format=esm", "--outdir=out", cwd=game)
    for file in ("index.html", "node_modules/drunkard/dist/drunkard.wasm"):
        shutil.copy(game / file, game / "out")
    assert_makes_the_keep(page, serve(game / "out"), drunkard)

"""Tests of the npm package and the playground. scripts/test packs the one and builds the other first."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright
from tools import ROOT, run

# Generous, since other tests share the machine.
PATIENCE_MILLISECONDS = 60_000


@pytest.fixture(scope="session")
def tarball():
    (file,) = (ROOT / "target/npm").glob("*.tgz")
    return file


@pytest.fixture(scope="session")
def project(tarball, tmp_path_factory):
    """A new project, with the package installed and the scripts in `scripts/`."""
    folder = tmp_path_factory.mktemp("project")
    (folder / "package.json").write_text('{ "type": "module" }')
    run("npm", "install", "--offline", tarball, cwd=folder)
    return shutil.copytree(ROOT / "tests/web/scripts", folder, dirs_exist_ok=True)


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def serve():
    """Serves a folder's plain files, and gives its address."""
    servers = []

    def serve(folder):
        servers.append(ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)))
        threading.Thread(target=servers[-1].serve_forever, daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}/"

    yield serve
    for server in servers:
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-quic"])


@pytest.fixture
def new_page(browser):
    """Opens a page in a new profile. The test fails if any page has an error, or asks another host for anything."""
    contexts, faults = [], []

    def note_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
            faults.append(request.url)

    def new_page(width=1440, height=900, drops_requests=False, **options):
        def note_message(message):
            is_expected = drops_requests and message.text.startswith("Failed to load resource")
            if message.type == "error" and not is_expected:
                faults.append(message.text)

        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        contexts[-1].set_default_timeout(PATIENCE_MILLISECONDS)
        contexts[-1].on("request", note_request)
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", note_message)
        return page

    yield new_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="module")
def site(serve):
    """In a folder of its host, as most static sites are."""
    return serve(ROOT / "bindings/js/playground") + "dist/"

"""Tests of the npm package and the playground. scripts/test packs the one and builds the other first."""

import shutil
import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright
from tools import ROOT, run

# Generous, since other tests share the machine.
PATIENCE_MILLISECONDS = 12_000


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


def pytest_configure(config):
    config.addinivalue_line("markers", "firefox: it runs in Firefox in every run, and not only among the long tests")
    config.addinivalue_line("markers", "chromium_only(reason): Playwright cannot do in Firefox what the test needs")


def pytest_generate_tests(metafunc):
    """The playground's tests run in both browsers."""
    is_playground = metafunc.module.__name__.startswith("test_playground") and "browser" in metafunc.fixturenames
    if not is_playground or metafunc.definition.get_closest_marker("chromium_only"):
        return
    marks = [] if metafunc.definition.get_closest_marker("firefox") else [pytest.mark.long]
    metafunc.parametrize("browser", ["chromium", pytest.param("firefox", marks=marks)], indirect=True)


@pytest.fixture(scope="session")
def launch():
    """Gives a browser by its name. Each is started once, and only if a test wants it."""
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    with sync_playwright() as playwright:

        @cache
        def launch(name):
            program = shutil.which(name)
            assert program, f"{name} is not installed. scripts/test installs it."
            if name == "firefox":
                # This channel drives an ordinary Firefox, and not Playwright's own patched build.
                return playwright.firefox.launch(channel="moz-firefox", executable_path=program)
            return playwright.chromium.launch(executable_path=program, args=["--disable-quic"])

        yield launch


@pytest.fixture
def browser(launch, request):
    return launch(getattr(request, "param", "chromium"))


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
        page.on("pageerror", lambda error: faults.append(error))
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

"""Takes the playground's picture for the docs. Usage: SITE PICTURE"""

import io
import shutil
import sys
from pathlib import Path
from urllib.parse import urlparse

from PIL import Image
from playwright.sync_api import sync_playwright

ADDRESS = "http://localhost/index.html#name=keep&seed=7"


def main(site: str, picture: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        context = browser.new_context(viewport={"width": 1440, "height": 800})
        context.route("**", lambda route: route.fulfill(path=Path(site, urlparse(route.request.url).path[1:])))
        page = context.new_page()
        page.goto(ADDRESS)
        page.get_by_role("checkbox", name="Route").check()
        page.locator(".caption", has_text="of").wait_for()
        page.mouse.move(0, 0)
        page.get_by_text("main route", exact=True).wait_for()
        Image.open(io.BytesIO(page.screenshot())).save(picture, optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])

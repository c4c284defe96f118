"""The playground, when a download of one of its own files fails."""

import json
import re

import pytest
from playground import (
    CAVE,
    button,
    exported,
    legend,
    link_to,
    recipe_of,
    tab,
    visit,
)
from playwright.sync_api import expect

LIBRARY, WORKER, EXPORTER = "**/drunkard*.wasm", "**/worker*.js", "**/exporter*.wasm"
ADVICE = "Check your connection"


@pytest.fixture
def page(new_page):
    return new_page(drops_requests=True)


def drop(page, pattern, times=None):
    """Gives the list of the requests that it has dropped."""
    dropped = []

    def abort(route):
        dropped.append(route.request.url)
        route.abort()

    page.context.route(pattern, abort, times=times)
    return dropped


@pytest.mark.parametrize("file", [LIBRARY, WORKER, EXPORTER])
def test_one_failed_download_goes_unnoticed(page, site, file):
    dropped = drop(page, file, times=1)
    assert json.loads(exported(visit(page, site + link_to(CAVE)), "JSON"))["seed"] == 7
    assert len(dropped) == 1


@pytest.mark.parametrize("file", [LIBRARY, WORKER])
def test_a_page_that_cannot_start_says_what_to_do(page, site, file):
    drop(page, file)
    page.goto(site + link_to(CAVE))
    expect(page.get_by_role("alert")).to_contain_text(ADVICE)
    page.context.unroute(file)
    button(page, "Try again").click()
    page.locator(".figures dl").first.wait_for()
    assert recipe_of(page) == CAVE


def test_a_page_without_its_script_says_what_to_do(page, site):
    drop(page, "**/index*.js")
    page.goto(site)
    expect(page.get_by_text("check your connection and reload")).to_be_visible()


def test_a_later_worker_that_cannot_start_is_tried_again(page, site):
    drop(visit(page, site + "#name=wilds&seed=7"), LIBRARY)
    button(page, "village").click()
    expect(page.get_by_role("alert")).to_contain_text(ADVICE)
    page.context.unroute(LIBRARY)
    button(page, "Try again").click()
    button(page, "village").click()
    expect(legend(page, "Marks").last).to_have_text("village")


def test_an_export_that_cannot_start_says_so_and_works_later(page, site):
    tab(visit(page, site + link_to(CAVE)), "Export")
    page.context.route(EXPORTER, lambda route: route.fulfill(status=503, body="<h1>Busy</h1>"))
    button(page, "PNG").click()
    expect(page.get_by_role("alert")).to_contain_text(re.compile(f"mine-7.png was not saved.*{ADVICE}"))
    page.context.unroute(EXPORTER)
    assert exported(page, "PNG").startswith(b"\x89PNG")
    expect(page.get_by_role("alert")).to_have_count(0)

"""The npm package's paths and the playground's walker go round furniture."""

import re

import drunkard as library
from furnished import LEVEL, WORLD, blocked_by
from playground import button, figures, inspected, link_to, made, pixel_of, settled, visit
from playwright.sync_api import expect
from tools import run


def test_the_packages_own_checks(project):
    output = run("node", "--test-reporter=tap", "furniture.js", LEVEL, WORLD, cwd=project)
    assert re.search(r"^# pass [1-9]", output, re.MULTILINE)


def test_the_walker_goes_round_a_table_and_cannot_enter_it(page, site, drunkard):
    text = LEVEL.read_text()
    level, paths = made(drunkard, text), library.run(library.Recipe(text), seed=7)
    up, blocked = paths.stairs.up, blocked_by(level["things"])
    surveyed = inspected(drunkard, LEVEL, "--seed", 7)["figures"]
    assert figures(visit(page, site + link_to(text))).items() <= surveyed.items()

    table = level["things"][0]
    left, right = (table["x"] - 1, table["y"]), (table["x"] + table["width"], table["y"])
    to_the_table, round_it = paths.cheapest_path(up, left).cost, table["width"] + 3

    def click(at):
        button(page, "Whole map").click()
        settled(page).mouse.click(*pixel_of(page, level, *at))

    button(page, "Walk").click()
    expect(page.locator(".status")).to_contain_text("Walk with")
    click(min(blocked))
    expect(page.locator(".news")).to_have_text("You cannot stand there.")
    click(left)
    expect(page.locator(".status")).to_contain_text(f"At {left[0]}, {left[1]} · {to_the_table} steps")
    click(right)
    arrival = f"At {right[0]}, {right[1]} · {to_the_table + round_it} steps"
    expect(page.locator(".status")).to_contain_text(arrival)
    page.keyboard.press("ArrowLeft")
    expect(settled(page).locator(".status")).to_contain_text(arrival)

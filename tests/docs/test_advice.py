"""What the manual's pages say of their recipes is true."""

import json

import pytest
from pages import DOCS, examples
from tools import run


def recipe_on(page):
    return [example.recipe[1] for example in examples((DOCS / page).read_text()) if example.recipe][-1]


@pytest.mark.parametrize("page", ["tutorial.md", "how-to/flow-chart.md"])
def test_there_is_no_way_round_the_gate(drunkard, page):
    # Without the tutorial's `keys_needed`, its lake leads round the gate on these seeds.
    for seed in (17, 23, 35):
        report = json.loads(run(drunkard, "inspect", "-", "--seed", seed, "--format", "json", input=recipe_on(page)))
        assert report["figures"]["keys_needed"] == 1


def test_the_swamps_tiles_leave_room_for_a_furnished_level(drunkard):
    swamp = recipe_on("how-to/own-tiles.md")
    tiles = swamp[swamp.index("[tiles]") : swamp.index("[[stage]]")]
    run(drunkard, "run", "-", "--seed", 7, input=recipe_on("how-to/furniture.md") + tiles)

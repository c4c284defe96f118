"""Surveys from Python. tests/c/surveys.c checks the answers themselves."""

import pickle

import drunkard
import numpy as np
import pytest


def test_a_drawn_map():
    rows = ["<..###...", "...+.....", "...###..>", "#########", "########."]
    survey = drunkard.Drunkard(np.array([["#.+<>".index(tile) for tile in row] for row in rows], np.uint32)).survey()
    assert survey.zones[0] == ((0, 0, 3, 3), (1, 1), 9, 0, True, True)
    assert survey.zones[3] == ((8, 4, 1, 1), (8, 4), 1, None, False, False)
    assert survey.zone_map[1].tolist() == [1, 1, 1, 3, 3, 3, 2, 2, 2]
    assert survey.links == [(0, 2), (1, 2)]
    assert survey.chokepoints == [(2, 1, 12), (3, 1, 11), (4, 1, 10), (5, 1, 9), (6, 1, 8)]
    assert survey.dead_ends == [(1, 1), (7, 1)]
    assert (survey.route[0], survey.route[-1], len(survey.route)) == ((0, 0), (8, 2), 11)
    assert {name for name, count in survey.flaws._asdict().items() if count} == {"near_stairs", "unsolvable"}


def test_an_empty_map():
    assert drunkard.Drunkard(np.zeros((0, 0), np.uint32)).survey().zones == []


def test_a_styles_level():
    level = drunkard.generate("rooms", seed=7)
    survey = level.survey()
    assert np.array_equal(survey.zone_map > 0, level.tiles > 0)
    assert len(survey.route) == level.stairs.distance + 1


def test_a_recipes_level_knows_its_keys_even_after_pickling():
    level = pickle.loads(pickle.dumps(drunkard.run("keep", seed=7, settings={"gates.count": 4})))
    survey = pickle.loads(pickle.dumps(level.survey()))
    assert survey.keys_needed == 4 and not any(survey.flaws)


def test_it_sees_edits_to_the_tiles():
    level = drunkard.run("keep", seed=7)
    key = next(thing for thing in level.things if thing.kind == "key")
    level.tiles[key.y, key.x] = level.tile_kinds["wall"].value
    flaws = level.survey().flaws
    assert (flaws.unsolvable, flaws.misplaced_things) == (1, 1)


def test_a_level_part_way_has_no_later_things():
    _, first = next(drunkard.run_stages("keep", seed=7))
    assert first.survey().flaws.misplaced_things == 0


def test_a_handle_needs_the_recipe_to_know_its_gates():
    d = drunkard.Drunkard(np.zeros((50, 80), np.uint32))
    d.run("keep", 7)
    assert d.survey("keep").keys_needed >= 3 and d.survey().keys_needed == 0
    with pytest.raises(TypeError, match="Recipe"):
        d.survey(3)

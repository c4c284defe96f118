"""Surveys from C."""

from tools import ROOT, VALGRIND, run


def test_drawn_maps_get_the_right_answers(link):
    run(*VALGRIND, link(ROOT / "tests/c/surveys.c"))

"""Furniture from C."""

from tools import ROOT, VALGRIND, run


def test_the_handle_goes_round_furniture(link):
    run(*VALGRIND, link(ROOT / "tests/c/furniture.c"))

"""Surveys from C."""

import re

from tools import ROOT, VALGRIND, run


def test_drawn_maps_get_the_right_answers(link):
    run(*VALGRIND, link(ROOT / "tests/c/surveys.c"))


def test_the_page_shows_what_its_example_prints(link, tmp_path):
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/reference/surveys.md").read_text(), re.DOTALL))
    (tmp_path / "example.c").write_text(blocks["c"])
    assert run(*VALGRIND, link(tmp_path / "example.c")) == blocks["text"]

"""The examples on the page about scenes."""

import re

import pytest
from tools import ROOT, VALGRIND, run

BLOCKS = re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/reference/scenes.md").read_text(), re.DOTALL)


def test_the_page_shows_what_its_c_prints(link, tmp_path):
    (tmp_path / "example.c").write_text(dict(BLOCKS)["c"])
    assert run(*VALGRIND, link(tmp_path / "example.c")) == dict(BLOCKS)["text"]


@pytest.mark.parametrize("code", [code for language, code in BLOCKS if language == "python"], ids=["level", "world"])
def test_its_python_runs(code):
    exec(code, {})

"""The docs' examples run, and their links lead somewhere."""

import re

import pytest
from tools import ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


def test_the_readme_shows_the_map_that_its_code_makes(link, tmp_path):
    (tmp_path / "readme.c").write_text(blocks(PAGES[0], "c")[0])
    assert [run(link(tmp_path / "readme.c"))] == blocks(PAGES[0], "text")


@pytest.mark.parametrize("code", blocks(ROOT / "docs/python.md", "python"), ids=lambda code: code.splitlines()[-1][:20])
def test_python_examples_run(code):
    exec(code, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []

"""The manual's links, its length and its generated pages, in the source tree and as the downloads have it."""

import re
import sys

import pytest
from pages import CONTENTS, DOCS, PAGES, USERS_PAGES, links
from tools import ROOT, run

MOST_WORDS = 45_000


def headings(page):
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    titles = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def broken_links(page):
    def exists(file, heading):
        return file.exists() and (not heading or heading in headings(file))

    return [link for link in links(page) if not exists(*link)]


@pytest.mark.parametrize("page", [ROOT / "README.md", ROOT / "CHANGELOG.md", *PAGES], ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    assert broken_links(page) == []


def test_the_contents_list_every_page():
    assert sorted(file for file, _ in links(CONTENTS)) == PAGES


def test_every_picture_is_shown():
    linked = {file for page in PAGES for file, _ in links(page)}
    assert {*DOCS.glob("pictures/*"), *DOCS.glob("templates/*")} - linked == set()


def test_pages_that_the_code_names_exist():
    named = run("git", "grep", "-hoE", r"docs/[a-z/-]+\.md", "--", ".", ":!*package-lock.json", cwd=ROOT).split()
    assert named and [name for name in named if not (ROOT / name).exists()] == []


def test_the_manual_stays_short():
    written = [text for page in PAGES if not (text := page.read_text()).startswith("<!-- Made by")]
    words = [word for text in written for word in text.split() if re.search(r"\w", word)]
    assert len(words) <= MOST_WORDS


def test_the_page_of_flags_has_not_drifted(drunkard):
    made = run(sys.executable, ROOT / "scripts/manual/flags.py", drunkard)
    assert made == (DOCS / "reference/flags.md").read_text(), "run scripts/reference"


def test_the_page_of_rooms_has_not_drifted():
    made = run(sys.executable, ROOT / "scripts/manual/rooms.py")
    assert made == (DOCS / "reference/rooms.md").read_text(), "run scripts/reference"


def test_the_downloads_copy_needs_no_source_tree(tmp_path):
    run(sys.executable, ROOT / "scripts/manual/pack.py", tmp_path)
    copies = list(tmp_path.rglob("*.md"))
    assert {tmp_path / page.relative_to(DOCS) for page in USERS_PAGES} <= set(copies)
    assert not (tmp_path / "maintainers").exists()
    assert len(list(tmp_path.glob("templates/*"))) == len(list(DOCS.glob("templates/*")))
    for page in copies:
        assert broken_links(page) == []
        assert all(file.is_relative_to(tmp_path) for file, _ in links(page))

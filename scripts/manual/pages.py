"""Reads the manual's pages: their examples, their recipes and their links."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent.parent
DOCS = ROOT / "docs"
CONTENTS = DOCS / "SUMMARY.md"
PAGES = sorted(set(DOCS.rglob("*.md")) - {CONTENTS})
USERS_PAGES = [page for page in PAGES if page.parent.name != "maintainers"]

EXAMPLE = re.compile(r"^```(?!text)(\w+)\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?", re.DOTALL | re.MULTILINE)
# Code comes first in the pattern, so that nothing inside it is taken for a link.
CODE_OR_LINK = re.compile(r"```.*?```|\]\((?!https?:)(?P<path>[^)#]*)(?P<heading>#[^)]*)?\)", re.DOTALL)
RECIPE_HEADING = re.compile(r"# (?P<adds>Add to )?(?P<name>\w+)\.toml\n")


class Example(NamedTuple):
    language: str
    code: str
    # What the page says that it prints, if the page shows that.
    output: str | None
    # Where it ends in the page's text.
    end: int
    # For TOML: its file's name without the ending, and all of its text so far.
    file: tuple[str, str] | None

    @property
    def recipe(self) -> tuple[str, str] | None:
        """Its file, unless that is a skin."""
        return None if self.file and self.file[0].endswith("_skin") else self.file


def examples(text: str) -> Iterator[Example]:
    recipes: dict[str, str] = {}
    for found in EXAMPLE.finditer(text):
        language, code, output = found.groups()
        recipe = None
        if language == "toml":
            heading = RECIPE_HEADING.match(code)
            if not heading:
                raise ValueError(f"a recipe's first line must name its file: {code}")
            name = heading["name"]
            recipes[name] = recipes[name] + "\n" + code[heading.end() :] if heading["adds"] else code
            recipe = name, recipes[name]
        yield Example(language, code, output, found.end(), recipe)


def links(page: Path) -> Iterator[tuple[Path, str]]:
    """The file that each link leads to, and any heading there. Links to the web are left out."""
    for found in CODE_OR_LINK.finditer(page.read_text("utf-8")):
        if found["path"] is not None:
            yield (page.parent / (found["path"] or page.name)).resolve(), (found["heading"] or "").lstrip("#")


def with_links_moved(page: Path, new_path: Callable[[Path], str]) -> str:
    """The page's text, in which each link to a file leads where `new_path` says."""

    def moved(found: re.Match[str]) -> str:
        if not found["path"]:
            return found[0]
        return f"]({new_path((page.parent / found['path']).resolve())}{found['heading'] or ''})"

    return CODE_OR_LINK.sub(moved, page.read_text("utf-8"))

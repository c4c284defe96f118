"""Builds the manual's site with mdBook, and puts the built playground inside it: book.py FOLDER."""

import base64
import shutil
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

import pack
from pages import CONTENTS, DOCS, PAGES, ROOT, examples

HERE = Path(__file__).resolve().parent
PLAYGROUND = ROOT / "bindings/js/playground/dist"
# A browser would download such a file and not show it, so each becomes a page in this language.
SOURCE_LANGUAGES = {".c": "c", ".h": "c", ".js": "js", ".lua": "lua", ".toml": "toml"}
# The contents go on to the maintainers' pages after this heading.
LAST_PART = "# For maintainers"


def place_in_book(file: Path) -> str:
    # mdBook makes index.html of a README.md, but does not follow that in links.
    if file == DOCS / "README.md":
        return "index.md"
    return pack.place_in_copy(file) + (".md" if file.suffix in SOURCE_LANGUAGES else "")


def playground_link(page: str, name: str, recipe: str) -> str:
    """In the form that docs/playground.md describes."""
    deflated = zlib.compress(recipe.encode(), wbits=-zlib.MAX_WBITS)
    text = base64.urlsafe_b64encode(deflated).decode().rstrip("=")
    address = f"{'../' * page.count('/')}playground/#name={name}&amp;text={text}"
    return f'\n<p class="try-it"><a href="{address}">Open {name}.toml in the playground</a></p>\n'


def with_playground_links(page: str, text: str) -> str:
    # From the last, so that the places of the earlier ones do not move.
    for example in reversed(list(examples(text))):
        if example.recipe:
            text = text[: example.end] + playground_link(page, *example.recipe) + text[example.end :]
    return text


def as_page(file: Path) -> str:
    code = file.read_text("utf-8")
    page = f"# {file.name}\n\n````{SOURCE_LANGUAGES[file.suffix]}\n{code}````\n"
    return page + (playground_link(place_in_book(file), file.stem, code) if file.suffix == ".toml" else "")


def contents_with(sources: list[Path]) -> str:
    """mdBook makes only the pages that the contents list."""
    lines = ["# Source files\n"]
    for folder, title in [("include", "C headers"), ("recipes", "Built-in recipes"), (None, "Examples")]:
        files = [file for file in sources if folder in (None, file.parent.name)]
        sources = [file for file in sources if file not in files]
        lines += [f"- [{title}]()", *(f"  - [{file.name}]({place_in_book(file)})" for file in files)]
    lines += [f"- [Changelog]({place_in_book(ROOT / 'CHANGELOG.md')})", "", LAST_PART]
    return pack.relinked(CONTENTS, place_in_book).replace(LAST_PART, "\n".join(lines))


def write_sources(folder: Path) -> None:
    files = pack.reachable_from(PAGES)
    pack.copy(files, folder, place_in_book)
    for page in map(place_in_book, PAGES):
        (folder / page).write_text(with_playground_links(page, (folder / page).read_text("utf-8")), "utf-8")
    sources = sorted(file for file in files if file.suffix in SOURCE_LANGUAGES)
    for file in sources:
        (folder / place_in_book(file)).write_text(as_page(file), "utf-8")
    (folder / CONTENTS.name).write_text(contents_with(sources), "utf-8")


def add_playground(site: Path) -> None:
    index = shutil.copytree(PLAYGROUND, site / "playground") / "index.html"
    # The playground links back to the manual only if its page says where that is.
    index.write_text(index.read_text("utf-8").replace("</head>", '<meta name="manual" content="../"></head>'), "utf-8")


def main() -> None:
    (site,) = (Path(folder).resolve() for folder in sys.argv[1:])
    with tempfile.TemporaryDirectory() as scratch:
        book = shutil.copytree(HERE / "mdbook", Path(scratch, "book"))
        write_sources(book / "src")
        subprocess.run(["mdbook", "build", book, "--dest-dir", site], check=True)
    add_playground(site)


if __name__ == "__main__":
    main()

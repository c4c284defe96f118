"""Builds the manual's site with mdBook, and puts the built playground inside it: book.py FOLDER."""

import argparse
import base64
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zlib
from pathlib import Path

import pack
from pages import CONTENTS, DOCS, PAGES, ROOT, Example, examples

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


def next_run(name: str, later: list[Example]) -> list[str]:
    """The flags of the next command that runs this recipe, unless the page changes the recipe first."""
    for example in later:
        if example.recipe and example.recipe[0] == name:
            break
        is_meant_to_work = example.language == "sh" and not (example.output or "").startswith("error: ")
        if is_meant_to_work and (found := re.search(rf"^drunkard run {name}\.toml (.*)", example.code, re.MULTILINE)):
            return shlex.split(found[1], comments=True)
    return []


def with_parameter(recipe: str, setting: str) -> str:
    """A link holds no settings, so the value goes into the recipe's text."""
    key, value = setting.split("=", 1)
    wanted = tomllib.loads(recipe)
    if "params" in wanted:
        table = r"^(?:\[params\]|params = \{)"
        changed = re.sub(rf"(?ms)({table}.*?\b{key} = )[-\d.]+", rf"\g<1>{value}", recipe, count=1)
    else:
        changed = recipe.replace("\n", f"\nparams = {{ {setting.replace('=', ' = ')} }}\n", 1)
    wanted.setdefault("params", {})[key] = float(value)
    if tomllib.loads(changed) != wanted:
        raise ValueError(f"a link to the playground can set only a parameter, and not {setting}")
    return changed


def playground_link(page: str, name: str, recipe: str, flags: list[str]) -> str:
    """In the form that docs/playground.md describes. It opens the level that `drunkard run` makes with these flags."""
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("--seed")
    parser.add_argument("--size")
    parser.add_argument("--set", action="append", default=[])
    given, _ = parser.parse_known_args(flags)
    for setting in given.set:
        recipe = with_parameter(recipe, setting)
    deflated = zlib.compress(recipe.encode(), wbits=-zlib.MAX_WBITS)
    text = base64.urlsafe_b64encode(deflated).decode().rstrip("=")
    keys = {"name": name, "seed": given.seed, "size": given.size, "text": text}
    pairs = "&amp;".join(f"{key}={value}" for key, value in keys.items() if value)
    address = f"{'../' * page.count('/')}playground/#{pairs}"
    return f'\n<p class="try-it"><a href="{address}">Open {name}.toml in the playground</a></p>\n'


def with_playground_links(page: str, text: str) -> str:
    # From the last, so that the places of the earlier ones do not move.
    found = list(examples(text))
    for place, example in reversed(list(enumerate(found))):
        if example.recipe:
            flags = next_run(example.recipe[0], found[place + 1 :])
            text = text[: example.end] + playground_link(page, *example.recipe, flags) + text[example.end :]
    return text


def as_page(file: Path) -> str:
    code = file.read_text("utf-8")
    page = f"# {file.name}\n\n````{SOURCE_LANGUAGES[file.suffix]}\n{code}````\n"
    return page + (playground_link(place_in_book(file), file.stem, code, []) if file.suffix == ".toml" else "")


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

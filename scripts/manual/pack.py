"""Copies the users' pages, and every file that they link to, for readers who have no source tree: pack.py FOLDER."""

import posixpath
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from pages import DOCS, ROOT, USERS_PAGES, links, with_links_moved


def place_in_copy(file: Path) -> str:
    if file.is_relative_to(DOCS):
        return file.relative_to(DOCS).as_posix()
    return f"source/{file.relative_to(ROOT).as_posix()}"


def reachable_from(pages: list[Path]) -> list[Path]:
    files = list(pages)
    for file in files:
        if file.suffix == ".md":
            files += sorted({target for target, _ in links(file)} - set(files))
    return files


def copy(files: list[Path], folder: Path, place: Callable[[Path], str] = place_in_copy) -> None:
    for file in files:
        destination = folder / place(file)
        destination.parent.mkdir(parents=True, exist_ok=True)
        if file.suffix == ".md":
            destination.write_text(relinked(file, place), "utf-8", newline="\n")
        else:
            shutil.copyfile(file, destination)


def relinked(page: Path, place: Callable[[Path], str]) -> str:
    folder = posixpath.dirname(place(page)) or "."
    return with_links_moved(page, lambda target: posixpath.relpath(place(target), folder))


if __name__ == "__main__":
    (folder,) = sys.argv[1:]
    copy(reachable_from(USERS_PAGES), Path(folder))

"""Runs a page's shell and Python examples. As a program, it keeps the pictures that they make: running.py COMMAND."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from pages import DOCS, PAGES, Example, examples

INTERPRETERS = {"sh": ["bash", "-ec"], "python": [sys.executable, "-c"]}


def prepare(folder: Path) -> None:
    shutil.copytree(DOCS / "templates", folder, dirs_exist_ok=True)


def follow(example: Example, folder: Path, command: Path) -> subprocess.CompletedProcess[str] | None:
    """Does with an example what a reader would: saves a recipe, or runs a script. It leaves other languages alone."""
    if example.file:
        name, text = example.file
        (folder / f"{name}.toml").write_text(text, "utf-8")
    if example.language not in INTERPRETERS:
        return None
    environment = os.environ | {"PATH": f"{command.parent}{os.pathsep}{os.environ['PATH']}"}
    script = [*INTERPRETERS[example.language], example.code]
    return subprocess.run(script, cwd=folder, env=environment, text=True, capture_output=True)


def pictures_shown(page: Path, folder: Path) -> list[Path]:
    """The pictures in the folder that the page shows."""
    return [picture for picture in folder.glob("*.png") if f"pictures/{picture.name})" in page.read_text("utf-8")]


def main() -> None:
    (command,) = (Path(file).resolve() for file in sys.argv[1:])
    for page in PAGES:
        with tempfile.TemporaryDirectory() as scratch:
            prepare(Path(scratch))
            for example in examples(page.read_text("utf-8")):
                follow(example, Path(scratch), command)
            for picture in pictures_shown(page, Path(scratch)):
                shutil.copy(picture, DOCS / "pictures")


if __name__ == "__main__":
    main()

"""Prints the licences of what is linked into a package, which must go with its binaries. Usage: PACKAGE TARGET|all"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

LICENCE_NAMES = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE")
OPENING = """\
drunkard's binaries hold parts of Rust's standard library, which is copyright The Rust Project Contributors, under
MIT OR Apache-2.0, and of these crates. Their licences follow.
"""
RUST = "Rust's standard library"
MIT = """\
MIT License

Copyright (c) {holders}

Permission is hereby granted, free of charge, to any person obtaining a copy of this software and associated
documentation files (the "Software"), to deal in the Software without restriction, including without limitation the
rights to use, copy, modify, merge, publish, distribute, sublicense, and/or sell copies of the Software, and to permit
persons to whom the Software is furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all copies or substantial portions of the
Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE
WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR
COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR
OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE."""

# A package, as `cargo metadata` describes it.
Crate = dict[str, Any]


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--quiet", "--locked"], encoding="utf-8")


def linked_crates(package: str, target: str) -> list[Crate]:
    tree = cargo("tree", "--package", package, "--target", target, "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    return [crate for crate in crates if crate["source"] and (crate["name"], f"v{crate['version']}") in linked]


def licence_texts(crate: Crate) -> list[str]:
    """Those in its files. Some crates only name their licence, and get its standard text with their authors' names."""
    paths = sorted(Path(crate["manifest_path"]).parent.iterdir())
    files = [path for path in paths if path.name.upper().startswith(LICENCE_NAMES)]
    if files:
        return [file.read_text("utf-8").strip("\n") for file in files]
    licence = crate["license"] or ""
    if "AND" in licence or "MIT" not in re.split(r" OR |\s*/\s*", licence):
        sys.exit(f"{crate['name']} has no licence file. Add the text of its licence, {licence}, to {__file__}.")
    return [MIT.format(holders=", ".join(crate["authors"]) or f"The {crate['name']} authors")]


def main(package: str, target: str) -> None:
    crates_by_text = defaultdict(list, {MIT.format(holders="The Rust Project Contributors"): [RUST]})
    print(OPENING)
    for crate in linked_crates(package, target):
        print(f"{crate['name']} {crate['version']}: {crate['license']}")
        for text in licence_texts(crate):
            crates_by_text[text].append(crate["name"])
    for text, names in crates_by_text.items():
        print(f"\n======== {', '.join(names)}\n\n{text}")


if __name__ == "__main__":
    main(*sys.argv[1:])

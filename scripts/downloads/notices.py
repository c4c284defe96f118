"""Prints the licences of what is linked into a package, which must go with its binaries. Usage: PACKAGE TARGET|all"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

LICENCE_NAMES = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE")
OPENING = """\
drunkard's binaries hold parts of Rust's standard library, which is copyright The Rust Project Contributors, under
MIT OR Apache-2.0, and of these crates. Their licences follow.
"""


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--quiet", "--locked"], encoding="utf-8")


def linked_crates(package: str, target: str) -> list[dict[str, str]]:
    tree = cargo("tree", "--package", package, "--target", target, "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    return [crate for crate in crates if crate["source"] and (crate["name"], f"v{crate['version']}") in linked]


def main(package: str, target: str) -> None:
    crates_by_text = defaultdict(list)
    print(OPENING)
    for crate in linked_crates(package, target):
        folder = Path(crate["manifest_path"]).parent
        files = sorted(path for path in folder.iterdir() if path.name.upper().startswith(LICENCE_NAMES))
        credit = "" if files else f", by {', '.join(crate['authors'])}; the crate has no licence file"
        print(f"{crate['name']} {crate['version']}: {crate['license']}{credit}")
        for file in files:
            crates_by_text[file.read_text("utf-8").strip("\n")].append(crate["name"])
    for text, names in crates_by_text.items():
        print(f"\n======== {', '.join(names)}\n\n{text}")


if __name__ == "__main__":
    main(*sys.argv[1:])

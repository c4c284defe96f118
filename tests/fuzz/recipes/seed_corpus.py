"""Starts the `recipes` corpus from the repository's recipes, its list of mistakes, and each stage by itself."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
CORPUS = ROOT / "tests/fuzz/corpus/recipes"
SETTINGS = ["depth=7", "size=[9, 9]", "require.loops=1", "generate.style=maze", "tiles.floor.symbol='_'"]


def recipes() -> Iterator[str]:
    for path in [*ROOT.glob("recipes/**/*.toml"), *ROOT.glob("tests/pinned/*.toml")]:
        text = path.read_text("utf-8")
        yield text
        yield from (f"{text}#set {setting}\n" for setting in SETTINGS)


def mistakes() -> Iterator[str]:
    for case in (ROOT / "tests/recipes/mistakes.txt").read_text("utf-8").split("\n\n"):
        yield case.rpartition("\n=> ")[0]


def stages() -> Iterator[str]:
    """Each follows some rooms, so that it has something to work on."""
    for path in ROOT.glob("src/stages/**/*.rs"):
        for name in re.findall(r'stage!\(\s*"(\w+)"', path.read_text("utf-8")):
            yield f'[[stage]]\nuse = "carve_bsp"\n[[stage]]\nname = "it"\nuse = "{name}"\n#set it.repeat=2\n'


def main() -> None:
    CORPUS.mkdir(parents=True, exist_ok=True)
    for text in [*recipes(), *mistakes(), *stages()]:
        content = text.encode()
        # libFuzzer names its own files this way.
        (CORPUS / hashlib.sha1(content).hexdigest()).write_bytes(content)


if __name__ == "__main__":
    main()

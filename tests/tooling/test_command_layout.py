"""Each part of cli/src/ uses only those before it, and only the top knows clap, as the architecture page says."""

import re

import pytest
from tools import ROOT

SOURCE = ROOT / "cli" / "src"
LOWER = "threads terminal memory batch reading formats output recipes styles inspect reference".split()
TOP = "args commands main".split()
ORDER = LOWER + TOP


def first_names(tree):
    """Gives `a` for `a::b`, and both `a` and `d` for `{a::{b, c}, d}`. Whatever follows the tree is ignored."""
    if not tree.startswith("{"):
        return re.findall(r"^(?:\w+|\*)", tree)
    names = []
    depth = 0
    for mark, name in re.findall(r"([{},])\s*([\w*]*)", tree):
        depth += {"{": 1, "}": -1, ",": 0}[mark]
        if depth == 0:
            break
        if depth == 1 and name:
            names.append(name)
    return names


def forbidden_imports(file, text):
    """The names that a file, given by its path within cli/src/, uses against the layers."""
    module = file.removesuffix(".rs").removesuffix("/mod").split("/")
    part = module[0]
    assert part in ORDER, f"Give {part} a place in this test and in docs/maintainers/architecture.md."
    code = re.sub(r"//.*", "", text)
    # Inside a file's own tests, `super` is that file.
    code = re.sub(r"(mod tests \{\s*)use super::\*;", r"\1", code)

    to_root = rf"\bcrate::|\b(?:super::){{{len(module)}}}"
    used = [name for root in re.finditer(to_root, code) for name in first_names(code[root.end() :])]
    allowed = ORDER[: ORDER.index(part) + 1]
    forbidden = [name for name in used if name not in allowed]
    if part not in TOP and re.search(r"\bclap\b", code):
        forbidden.append("clap")
    return forbidden


def test_parts_import_only_earlier_ones():
    files = {path.relative_to(SOURCE).as_posix(): path.read_text() for path in SOURCE.rglob("*.rs")}
    assert files
    assert [(file, name) for file, text in files.items() for name in forbidden_imports(file, text)] == []


@pytest.mark.parametrize(
    ("file", "text", "forbidden"),
    [
        ("output/tiled.rs", "use crate::args::Output;", ["args"]),
        ("output/tiled.rs", "use crate::{batch::{self, Batch}, recipes};", ["recipes"]),
        ("output/tiled.rs", "use super::super::args;", ["args"]),
        ("output/mod.rs", "use super::args;", ["args"]),
        ("reading/csv.rs", "use crate::*;", ["*"]),
        ("reading/csv.rs", "#[derive(clap::ValueEnum)]", ["clap"]),
        ("reading/csv.rs", "use super::Options; // Not crate::args.", []),
        ("args/mod.rs", "use clap::Args; use crate::output::Format;", []),
    ],
)
def test_an_import_against_the_layers_is_found(file, text, forbidden):
    assert forbidden_imports(file, text) == forbidden


def test_the_docs_list_the_parts_in_this_order():
    page = (ROOT / "docs/maintainers/architecture.md").read_text()
    table = page.split("| Part of `cli/src/` |")[1].split("\n\n")[0]
    assert re.findall(r"^\| `(\w+)", table, re.MULTILINE) == ORDER

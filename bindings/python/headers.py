"""Reads the C headers, with the C compiler's preprocessor and pycparser."""

import copy
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path, PureWindowsPath
from typing import Any

from pycparser import CParser, c_ast, c_generator  # type: ignore[import-untyped]

# pycparser cannot read a system's own headers. It needs to know only which names are types; cffi knows their sizes.
STAND_INS = {
    "stdbool.h": ["bool"],
    "stddef.h": ["size_t"],
    "stdint.h": [f"{sign}int{bits}_t" for sign in ("", "u") for bits in (8, 16, 32, 64)],
}


@dataclass
class Value:
    """A parameter or a field."""

    name: str
    type: str
    comment: str = ""


@dataclass
class Function:
    name: str
    result: str
    parameters: list[Value]
    comment: str


@dataclass
class Struct:
    name: str
    fields: list[Value]
    comment: str


class Headers:
    """What the headers in a folder declare."""

    def __init__(self, folder: Path, compiler: list[str]) -> None:
        self._lines = {path.name: path.read_text("utf-8").splitlines() for path in sorted(folder.glob("*.h"))}
        parsed = CParser().parse(preprocess(folder, list(self._lines), compiler))
        self._declarations = [node for node in parsed.ext if header_of(node) in self._lines]

    def plain_c(self) -> str:
        """The declarations, with no comment or directive."""
        return c_text(c_ast.FileAST(self._declarations))

    def functions(self, header: str) -> Iterator[Function]:
        for node in self._of_kind(c_ast.FuncDecl):
            if header_of(node) == header:
                parameters = [Value(each.name, type_name(each.type)) for each in node.type.args.params if each.name]
                yield Function(node.name, type_name(node.type.type), parameters, self._comment(node))

    def structs(self) -> Iterator[Struct]:
        for node in self._of_kind(c_ast.Struct):
            fields = [Value(each.name, type_name(each.type), self._comment(each)) for each in node.type.decls or []]
            yield Struct(node.type.name, fields, self._comment(node))

    def enums(self) -> dict[str, list[str]]:
        """The names of each enum's constants."""
        enums = (node.type for node in self._of_kind(c_ast.Enum))
        return {enum.name: [constant.name for constant in enum.values.enumerators] for enum in enums}

    def _of_kind(self, kind: type) -> list[Any]:
        return [node for node in self._declarations if isinstance(node, c_ast.Decl) and isinstance(node.type, kind)]

    def _comment(self, node: Any) -> str:
        """The doc comment above a declaration. The parser keeps no comments, but it does keep line numbers."""
        upward = (line.strip() for line in reversed(self._lines[header_of(node)][: node.coord.line - 1]))
        starred = list(takewhile(lambda line: line.startswith("*"), upward))
        return " ".join(line.removeprefix("*") for line in reversed(starred) if line != "*/")


def preprocess(folder: Path, names: list[str], compiler: list[str]) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        for name, types in STAND_INS.items():
            Path(scratch, name).write_text("".join(f"typedef int {each};\n" for each in types))
        program = Path(scratch, "all.c")
        program.write_text("".join(f"#include <{name}>\n" for name in names))
        command = [*compiler, "-E", f"-I{scratch}", f"-I{folder}", str(program)]
        return subprocess.check_output(command, encoding="utf-8", errors="replace")


def header_of(node: Any) -> str:
    # A Windows path takes either kind of slash.
    return PureWindowsPath(node.coord.file).name


def c_text(node: Any) -> str:
    return str(c_generator.CGenerator().visit(node))


def type_name(node: Any) -> str:
    """A declaration's type without its name, such as `struct drunkard *`."""
    unnamed = copy.deepcopy(node)
    innermost = unnamed
    while not isinstance(innermost, c_ast.TypeDecl):
        innermost = innermost.type
    innermost.declname = None
    return c_text(c_ast.Typename(name=None, quals=[], align=None, type=unnamed))

"""Writes the Lua modules that come straight from the C headers."""

import sys
import textwrap
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent / "python"))

from headers import Function, Headers  # noqa: E402

NOTICE = "-- Generated from the C headers by lua_declarations.py.\n"
LONG_LINES = "-- luacheck: no max line length\n"
# The function of check.lua for each C type. The FFI itself would wrap or truncate a bad number in silence.
CHECKS = {"bool": "boolean", "double": "number", "int": "int", "unsigned": "unsigned"}


def declarations_module(headers: Headers, version: str) -> str:
    return f'{NOTICE}{LONG_LINES}return {{\n  version = "{version}",\n  text = [==[\n{headers.plain_c()}]==],\n}}\n'


def is_plain_method(function: Function) -> bool:
    """Whether it takes the handle and then only numbers."""
    first, *rest = (parameter.type for parameter in function.parameters)
    return first == "struct drunkard *" and all(kind in CHECKS for kind in rest) and function.name != "drunkard_destroy"


def method(function: Function) -> str:
    parameters = function.parameters[1:]
    names = [parameter.name for parameter in parameters]
    comment = " ".join(function.comment.replace("drunkard_", "").split())
    call = f"C.{function.name}({', '.join(['self:_handle()', *names])})"
    lines = [
        textwrap.fill(comment, 120, initial_indent="--- ", subsequent_indent="-- "),
        f"function methods:{function.name.removeprefix('drunkard_')}({', '.join(names)})",
        '  check.object(self, "carver")',
        *(f'  check.{CHECKS[each.type]}({each.name}, "{each.name}")' for each in parameters),
        f"  {call}" if function.result == "void" else f"  return ({call})",
        "end",
    ]
    return "\n".join(lines) + "\n\n"


def classic_module(headers: Headers) -> str:
    opening = textwrap.dedent("""\
        local folder = (...):match("^.*%.")
        local C = require(folder .. "library")
        local check = require(folder .. "check")

        local methods = {}

    """)
    functions = filter(is_plain_method, headers.functions("drunkard.h"))
    return NOTICE + opening + "".join(map(method, functions)) + "return methods\n"


def generated_modules(include: Path, version: str) -> dict[str, str]:
    """Each module's text, by its file name."""
    headers = Headers(include, ["cc"])
    return {"declarations.lua": declarations_module(headers, version), "classic.lua": classic_module(headers)}

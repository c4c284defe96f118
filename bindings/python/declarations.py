"""Writes the modules that come straight from the C headers: _ffi.py, _classic.py and options.py."""

import argparse
import textwrap
from pathlib import Path

import cffi
from headers import Function, Headers, Struct, Value

NOTICE = "Generated from the C headers by declarations.py."
TYPES = {
    "void": "None",
    "bool": "bool",
    "int": "int",
    "unsigned": "int",
    "double": "float",
    "struct drunkard_point": "tuple[int, int]",
    "struct drunkard_vec2": "tuple[float, float]",
    "struct drunkard_rect": "tuple[int, int, int, int]",
}


def docstring(comment: str, indent: int) -> str:
    margin = " " * indent
    words = comment.replace("drunkard_", "").split()
    text = textwrap.fill(" ".join(words), 110, subsequent_indent=margin)
    return f'{margin}"""{text}"""\n'


def write_ffi(headers: Headers, folder: Path) -> None:
    ffi = cffi.FFI()
    ffi.cdef(headers.plain_c())
    ffi.set_source("_ffi", None)
    ffi.emit_python_code(str(folder / "_ffi.py"))


def is_plain_method(function: Function) -> bool:
    """Whether it takes the handle and then only numbers."""
    first, *rest = (parameter.type for parameter in function.parameters)
    return first == "struct drunkard *" and all(kind in TYPES for kind in rest) and function.name != "drunkard_destroy"


def method(function: Function) -> str:
    name = function.name.removeprefix("drunkard_")
    parameters = function.parameters[1:]
    typed = "".join(f", {parameter.name}: {TYPES[parameter.type]}" for parameter in parameters)
    passed = "".join(f", {parameter.name}" for parameter in parameters)
    call = f"lib.{function.name}(self._handle{passed})"
    statement = call if function.result == "void" else f"return {call}  # type: ignore[no-any-return]"
    signature = f"    def {name}(self{typed}) -> {TYPES[function.result]}:\n"
    return f"{signature}{docstring(function.comment, 8)}        with self._lock:\n            {statement}\n\n"


def classic_module(headers: Headers) -> str:
    opening = f'"""{NOTICE}"""\n\nfrom ._handle import Handle, lib\n\n\nclass Classic(Handle):\n'
    functions = filter(is_plain_method, headers.functions("drunkard.h"))
    return opening + "".join(map(method, functions))


def type_hint(field: Value, enums: dict[str, list[str]]) -> str:
    enum = "drunkard_world_style" if field.name == "style" else f"drunkard_{field.name}"
    # C passes a choice as `unsigned`. Python takes it by name, but neighbours by number.
    if field.type != "unsigned" or enum not in enums or field.name == "neighbours":
        return TYPES[field.type]
    choices = [constant.lower().removeprefix(f"{enum}_") for constant in enums[enum]]
    return f"Literal{choices}"


def typed_dict(struct: Struct, enums: dict[str, list[str]]) -> str:
    """The struct's fields, less the sizes, seeds, pointers and lengths that methods fill in."""
    name = struct.name.removeprefix("drunkard_").title().replace("_", "")
    text = f"\n\nclass {name}(TypedDict, total=False):\n{docstring(struct.comment, 4)}\n"
    for field in struct.fields:
        if field.type in TYPES and field.name != "seed":
            text += f"    {field.name}: {type_hint(field, enums)}\n{docstring(field.comment, 4)}"
    return text


def options_module(headers: Headers) -> str:
    opening = f'"""The keyword arguments that calls take. {NOTICE}"""\n\nfrom typing import Literal, TypedDict\n'
    structs = (struct for struct in headers.structs() if struct.name.endswith("_options"))
    return opening + "".join(typed_dict(struct, headers.enums()) for struct in structs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the modules go")
    parser.add_argument("--include", type=Path, default=Path(__file__).parent / "../../include", help="the headers")
    parser.add_argument("--compiler", nargs=argparse.REMAINDER, default=["cc"], help="the C compiler's command")
    arguments = parser.parse_args()

    headers = Headers(arguments.include, arguments.compiler)
    folder = arguments.folder
    folder.mkdir(parents=True, exist_ok=True)
    write_ffi(headers, folder)
    (folder / "_classic.py").write_text(classic_module(headers), "utf-8")
    (folder / "options.py").write_text(options_module(headers), "utf-8")


if __name__ == "__main__":
    main()

"""Writes the modules that come straight from the C headers: _ffi.py, _classic.py and options.py."""

import argparse
import re
import textwrap
from pathlib import Path

import cffi

COMMENT = r"/\*\*\n((?: +\*.*\n)+?) +\*/\n"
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


def prose(comment: str, indent: int) -> str:
    words = comment.replace("*", " ").replace("drunkard_", "").split()
    return textwrap.fill(" ".join(words), 110, subsequent_indent=" " * indent)


def write_ffi(headers: str, folder: Path) -> None:
    plain_c = re.sub(r"#ifdef __cplusplus.*?#endif[^\n]*", "", headers, flags=re.DOTALL)
    ffi = cffi.FFI()
    ffi.cdef(re.sub(r"(?m)^#.*", "", plain_c))
    ffi.set_source("_ffi", None)
    ffi.emit_python_code(str(folder / "_ffi.py"))


def classic_module(header: str) -> str:
    """A method for each function that takes the handle and then only numbers."""
    text = f'"""{NOTICE}"""\n\nfrom ._handle import Handle, lib\n\n\nclass Classic(Handle):\n'
    function = COMMENT + r"(\w+) drunkard_(\w+)\(struct drunkard \*drunk((?:, \w+ \w+)*)\);"
    for comment, result, name, rest in re.findall(function, header):
        parameters = [parameter.split() for parameter in rest.split(", ")[1:]]
        typed = "".join(f", {name}: {TYPES[kind]}" for kind, name in parameters)
        passed = "".join(f", {name}" for _, name in parameters)
        call = f"lib.drunkard_{name}(self._handle{passed})"
        if name != "destroy":
            text += f'    def {name}(self{typed}) -> {TYPES[result]}:\n        """{prose(comment, 8)}"""\n'
            text += f"        with self._lock:\n            {'' if result == 'void' else 'return '}{call}"
            text += "\n\n" if result == "void" else "  # type: ignore[no-any-return]\n\n"
    return text


def options_module(header: str) -> str:
    """A TypedDict for each options struct, less the seeds, pointers and lengths that methods fill in."""
    text = f'"""The keyword arguments that calls take. {NOTICE}"""\n\nfrom typing import Literal, TypedDict\n'
    for comment, name, body in re.findall(COMMENT + r"struct drunkard_(\w+)_options \{([^}]*)\};", header):
        text += f'\n\nclass {name.title()}Options(TypedDict, total=False):\n    """{prose(comment, 4)}"""\n\n'
        for about, kind, field in re.findall(COMMENT + r" +([\w ]+) (\w+);", body):
            if kind in TYPES and field != "seed":
                enum = "WORLD_STYLE" if field == "style" else field.upper()
                choices = (
                    []
                    if kind != "unsigned" or field == "neighbours"
                    else re.findall(rf"DRUNKARD_{enum}_(\w+) =", header)
                )
                hint = f"Literal{[choice.lower() for choice in choices]}" if choices else TYPES[kind]
                text += f'    {field}: {hint}\n    """{prose(about, 4)}"""\n'
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the modules go")
    parser.add_argument("--include", type=Path, default=Path(__file__).parent / "../../include", help="the headers")
    arguments = parser.parse_args()
    folder, include = arguments.folder, arguments.include
    folder.mkdir(parents=True, exist_ok=True)
    classic, utils, levels = ((include / f"drunkard{part}.h").read_text("utf-8") for part in ("", "_utils", "_levels"))
    write_ffi(classic + utils + levels, folder)
    (folder / "_classic.py").write_text(classic_module(classic), "utf-8")
    (folder / "options.py").write_text(options_module(levels), "utf-8")


if __name__ == "__main__":
    main()

"""The shared library, and the conventions of its calls: statuses, options and lists."""

import itertools
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._ffi import __file__ as generated_module
from ._ffi import ffi as ffi

Tiles = NDArray[np.uint32]

# The library is beside the generated modules. In an editable install, this file is not.
_library = next(Path(generated_module).parent.glob("_library.*"))
# cffi releases the GIL around every call.
lib = ffi.dlopen(str(_library))


class Error(ValueError):
    """A call that the library refused, with its message. `status` is the C status code."""

    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


class OutOfMemory(Error, MemoryError):
    """The library could not get the memory that a call needed."""


def check(status: int, detail: str = "") -> None:
    if status:
        kind = OutOfMemory if status == lib.DRUNKARD_ERROR_OUT_OF_MEMORY else Error
        raise kind(ffi.string(lib.drunkard_status_message(status)).decode() + detail, status)


def choice(enum: str, name: str) -> int:
    """The constant DRUNKARD_<ENUM>_<NAME>."""
    prefix = f"DRUNKARD_{enum.upper()}_"
    names = {
        full.removeprefix(prefix).lower(): value
        for full, value in ffi.typeof(f"enum drunkard_{enum}").relements.items()
    }
    if name not in names:
        raise Error(f"{enum} must be one of {', '.join(sorted(names, key=names.__getitem__))}, not {name!r}")
    return int(names[name])


def struct(name: str, values: Any) -> Any:
    """A C struct from a sequence of all its fields. cffi alone would fill missing ones with zeros."""
    fields = [field for field, _ in ffi.typeof(f"struct drunkard_{name}").fields]
    if len(values) != len(fields):
        raise Error(f"a {name} is ({', '.join(fields)}), not {values!r}")
    try:
        return ffi.new(f"struct drunkard_{name} *", tuple(values))[0]
    except TypeError:
        if any(isinstance(value, str) and value.endswith("%") for value in values):
            raise TypeError(f"percentages are only for recipes, so give {values!r} as numbers of tiles") from None
        raise


def options(kind: str, given: Mapping[str, Any], **filled: Any) -> Any:
    """The defaults of a C options struct, changed by a caller's keywords. The caller keeps `filled` alive."""
    pointer = ffi.new(f"struct drunkard_{kind}_options *")
    check(getattr(lib, f"drunkard_{kind}_options_init")(pointer, ffi.sizeof(pointer[0])))
    types = {name: field.type for name, field in ffi.typeof(pointer[0]).fields[1:] if name not in filled}
    for name, value in given.items():
        if name not in types:
            raise TypeError(f"unknown option {name!r}; the options are {', '.join(types)}")
        if types[name].kind == "struct":
            value = struct(types[name].cname.removeprefix("struct drunkard_"), value)
        elif name in ("brush", "symmetry", "placement", "corridors", "style") and isinstance(value, str):
            value = choice("world_style" if name == "style" else name, value)
        try:
            setattr(pointer, name, value)
        except (OverflowError, TypeError) as error:
            raise type(error)(f"{name}: {error}") from None
    for name, value in filled.items():
        setattr(pointer, name, value)
    return pointer


def result(ctype: str, function: Callable[..., int], *arguments: Any) -> Any:
    """Calls a function whose last parameter is a single output."""
    output = ffi.new(f"{ctype} *")
    check(function(*arguments, output))
    return output[0]


def listed(
    item: str, function: Callable[..., int], *arguments: Any, guess: int = 0, after: tuple[Any, ...] = ()
) -> Any:
    """Calls a function that lists structs, a second time if there are more than `guess`."""
    count = ffi.new("size_t *", guess)
    while True:
        items = ffi.new(f"struct drunkard_{item}[]", count[0])
        status = function(*arguments, items, len(items), count, *after)
        if count[0] <= len(items):
            check(status)
            return ffi.buffer(items, count[0] * ffi.sizeof(f"struct drunkard_{item}"))[:]


def names_from(function: Callable[..., Any], *arguments: Any) -> tuple[str, ...]:
    """Calls a function that gives a name for each index, until it gives NULL."""
    names = (function(*arguments, index) for index in itertools.count())
    return tuple(ffi.string(name).decode() for name in itertools.takewhile(bool, names))


def unpack(item: str, packed: bytes) -> Any:
    """The structs in what `listed` gave."""
    return ffi.from_buffer(f"struct drunkard_{item}[]", packed)


def check_size(width: int, height: int) -> None:
    if min(width, height) < 0 or max(width, height, int(width) * int(height)) > 2**30:
        check(lib.DRUNKARD_ERROR_MAP_SIZE, f", and not negative: got {width}x{height}")


def new_tiles(width: int, height: int) -> Tiles:
    check_size(width, height)
    return np.zeros((height, width), np.uint32)


def buffer(array: Tiles) -> tuple[Any, int]:
    return ffi.from_buffer("unsigned[]", array, require_writable=True), array.size

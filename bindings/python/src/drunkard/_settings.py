"""Python's values as a recipe's settings."""

import math
import sys
from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any, NamedTuple

import numpy as np

from ._mistakes import checked_name, utf8
from ._native import ffi, lib


class Frozen(NamedTuple):
    """A copy of a value, which can be a key of a cache. Its type tells True from 1, and 1 from 1.0."""

    value_type: int
    # A number, a text, or each item's key and value.
    content: Any

    def __str__(self) -> str:
        if self.value_type == lib.DRUNKARD_VALUE_TYPE_LIST:
            return "[" + ", ".join(str(item) for _, item in self.content) + "]"
        if self.value_type == lib.DRUNKARD_VALUE_TYPE_RECORD:
            return "{" + ", ".join(f"{key!r}: {item}" for key, item in self.content) + "}"
        return repr(self.content)


# A key and its value. In a recipe that an earlier release pickled, the value is a str of TOML.
Setting = tuple[str, Frozen | str]


def frozen(value: object) -> Frozen:
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if isinstance(value, bool | np.bool_):
        return Frozen(lib.DRUNKARD_VALUE_TYPE_FLAG, bool(value))
    if isinstance(value, Integral):
        fits_a_double = abs(int(value)) <= sys.float_info.max
        return Frozen(lib.DRUNKARD_VALUE_TYPE_WHOLE, int(value) if fits_a_double else math.inf)
    if isinstance(value, Real):
        return Frozen(lib.DRUNKARD_VALUE_TYPE_REAL, float(value))
    if isinstance(value, str):
        return Frozen(lib.DRUNKARD_VALUE_TYPE_TEXT, str(checked_name("a setting's text", value)))
    if isinstance(value, list | tuple):
        return Frozen(lib.DRUNKARD_VALUE_TYPE_LIST, tuple(("", frozen(item)) for item in value))
    if isinstance(value, Mapping):
        entries = tuple((table_key(key), frozen(item)) for key, item in value.items())
        return Frozen(lib.DRUNKARD_VALUE_TYPE_RECORD, entries)
    raise TypeError(f"a recipe's value must be a number, bool, str, list or dict, not {type(value).__name__}")


def table_key(key: object) -> str:
    # Numbers are keys in a table that follows a parameter, and numbers and flags in a table of odds.
    if isinstance(key, bool | np.bool_):
        return "true" if key else "false"
    if isinstance(key, str | Real):
        return str(frozen(key).content)
    raise TypeError(f"a table's key must be a str or a number, not {type(key).__name__}")


def native_values(settings: tuple[Setting, ...], keep: list[Any]) -> Any:
    """An array of the library's values. All that it points to is added to `keep`, which must outlast its use."""

    def text_of(text: str) -> Any:
        keep.append(ffi.new("char[]", utf8(text)))
        return keep[-1]

    values = ffi.new("struct drunkard_value[]", len(settings))
    keep.append(values)
    for native, (key, value) in zip(values, settings, strict=True):
        native.key = text_of(key)
        native.value_type, content = (lib.DRUNKARD_VALUE_TYPE_TOML, value) if isinstance(value, str) else value
        if isinstance(content, str):
            native.text = text_of(content)
        elif isinstance(content, tuple):
            native.items = native_values(content, keep)
            native.count = len(content)
        else:
            native.number = content
    return values

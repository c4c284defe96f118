"""Python values, written as TOML."""

import json
from collections.abc import Mapping
from numbers import Integral, Real

import numpy as np


def to_toml(value: object) -> str:
    """One value, on one line."""
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if isinstance(value, bool | np.bool_):
        return "true" if value else "false"
    if isinstance(value, Integral):
        return str(int(value))
    if isinstance(value, Real):
        return repr(float(value))
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(to_toml, value)) + "]"
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{table_key(key)} = {to_toml(item)}" for key, item in value.items()) + "}"
    raise TypeError(f"a recipe's value must be a number, bool, str, list or dict, not {type(value).__name__}")


def table_key(key: object) -> str:
    # Numbers are keys in a table that follows a parameter. Unquoted, 0.5 would be a key inside a key.
    if isinstance(key, Real):
        return quoted(to_toml(key))
    if isinstance(key, str):
        return quoted(key)
    raise TypeError(f"a table's key must be a str or a number, not {type(key).__name__}")


def quoted(text: str) -> str:
    # TOML has JSON's escapes, but takes no surrogate pairs, and wants DEL escaped too.
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")

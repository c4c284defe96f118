"""What can go wrong with a recipe, and with the arguments of its calls."""

import operator
from collections.abc import Callable
from typing import Any

from ._native import Error, OutOfMemory, ffi, lib

MAX_SEED: int = 2**53 - 1


class RecipeError(Error):
    """Why a recipe could not be read, changed or run.

    `line` and `column` count from 1, and are 0 if the fault is not in its text. `seed` is that of a run that failed.
    """

    def __init__(self, message: str, status: int = 0, line: int = 0, column: int = 0, seed: int | None = None) -> None:
        super().__init__(message, status)
        self.line = line
        self.column = column
        self.seed = seed


def explained(function: Callable[..., int], *arguments: Any, seed: int | None = None) -> None:
    """Calls a function whose last parameter is a drunkard_recipe_error."""
    error = ffi.new("struct drunkard_recipe_error *")
    if status := function(*arguments, error):
        raise exception_of(status, error, seed)


def exception_of(status: int, error: Any, seed: int | None, prefix: str = "") -> Error:
    message = prefix + ffi.string(error.message).decode()
    if status == lib.DRUNKARD_ERROR_OUT_OF_MEMORY:
        return OutOfMemory(message, status)
    return RecipeError(message, status, error.line, error.column, seed)


def whole_number(what: str, value: Any) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{what} must be an integer, not {type(value).__name__}")
    return operator.index(value)


def checked_seed(value: object) -> int:
    seed = whole_number("a seed", value)
    if not 0 <= seed <= MAX_SEED:
        raise RecipeError(f"a recipe's seed must be from 0 to 2^53 - 1, not {seed}", lib.DRUNKARD_ERROR_SEED, seed=seed)
    return seed


def utf8(text: str) -> bytes:
    """A lone surrogate is let through, for the library to refuse in its own words."""
    return text.encode(errors="surrogatepass")


def checked_name(what: str, name: object) -> str:
    """Refuses a name that C would cut short."""
    if not isinstance(name, str):
        raise TypeError(f"{what} must be a str, not {type(name).__name__}")
    if "\0" in name:
        raise RecipeError(f"{what} must not hold a NUL character", lib.DRUNKARD_ERROR_UNKNOWN_NAME)
    return name

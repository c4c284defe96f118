"""A C recipe that never changes, so that threads and caches share it with no lock."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

from ._mistakes import RecipeError, explained, utf8
from ._native import ffi, lib, listed, result
from ._values import tile_kinds_of

# A key, and its value in TOML.
Setting = tuple[str, str]
# Enough for a few settings on each floor of a long game, at some kilobytes each.
CACHED_SNAPSHOTS = 256


class Snapshot:
    """`history` is the settings that make it again from its text, in order."""

    def __init__(self, pointer: Any, history: tuple[Setting, ...] = ()) -> None:
        self.pointer = pointer
        self.history = history
        self.text: str = ffi.string(lib.drunkard_recipe_text(pointer)).decode()
        self.tile_kinds = tile_kinds_of(listed("tile_kind", lib.drunkard_recipe_tiles, pointer))
        size = ffi.new("unsigned[2]")
        lib.drunkard_recipe_size(pointer, size, size + 1)
        self.size: tuple[int, int] = (size[0], size[1])

    def __reduce__(self) -> tuple[Any, ...]:
        return replayed, (self.text, self.history)


def new_recipe(function: Callable[..., int], *arguments: Any) -> Any:
    output = ffi.new("struct drunkard_recipe **")
    explained(function, *arguments, output)
    return ffi.gc(output[0], lib.drunkard_recipe_destroy)


def apply(pointer: Any, setting: Setting) -> None:
    explained(lib.drunkard_recipe_set, pointer, *map(utf8, setting))


def parsed(text: bytes, history: tuple[Setting, ...] = ()) -> Snapshot:
    pointer = new_recipe(lib.drunkard_recipe_parse, text, len(text))
    for setting in history:
        apply(pointer, setting)
    return Snapshot(pointer, history)


@cache
def built_in(name: str) -> Snapshot:
    return Snapshot(new_recipe(lib.drunkard_recipe_built_in, utf8(name)))


@lru_cache(CACHED_SNAPSHOTS)
def replayed(text: str, history: tuple[Setting, ...]) -> Snapshot:
    return parsed(utf8(text), history)


@lru_cache(CACHED_SNAPSHOTS)
def changed(snapshot: Snapshot, setting: Setting) -> Snapshot:
    """Another snapshot, with one more thing set."""
    others = tuple(earlier for earlier in snapshot.history if earlier[0] != setting[0])
    if others != snapshot.history:
        # Forgetting the key's old value keeps the history short. It must stay if a later setting relied on it, as one
        # that names a new tile does.
        with suppress(RecipeError):
            return replayed(snapshot.text, (*others, setting))
    copy = result("struct drunkard_recipe *", lib.drunkard_recipe_copy, snapshot.pointer)
    pointer = ffi.gc(copy, lib.drunkard_recipe_destroy)
    apply(pointer, setting)
    return Snapshot(pointer, (*snapshot.history, setting))

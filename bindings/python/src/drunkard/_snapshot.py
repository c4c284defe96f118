"""A C recipe that never changes, so that threads and caches share it with no lock."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from ._mistakes import explained, utf8
from ._native import ffi, lib, listed
from ._settings import Frozen, Setting, native_values
from ._values import tile_kinds_of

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


def set_all(pointer: Any, settings: tuple[Setting, ...]) -> None:
    keep: list[Any] = []
    explained(lib.drunkard_recipe_set_values, pointer, native_values(settings, keep), len(settings))


def parsed(text: bytes, history: tuple[Setting, ...] = ()) -> Snapshot:
    pointer = new_recipe(lib.drunkard_recipe_parse, text, len(text))
    if history:
        set_all(pointer, history)
    return Snapshot(pointer, history)


@cache
def built_in(name: str) -> Snapshot:
    return Snapshot(new_recipe(lib.drunkard_recipe_built_in, utf8(name)))


@lru_cache(CACHED_SNAPSHOTS)
def replayed(text: str, history: tuple[Setting, ...]) -> Snapshot:
    return parsed(utf8(text), history)


def changed(snapshot: Snapshot, settings: dict[str, Frozen]) -> Snapshot:
    """Another snapshot, with more values, which are checked together."""
    # As in the library, a key that is set again moves to the end.
    kept = [(key, value) for key, value in snapshot.history if key not in settings]
    return replayed(snapshot.text, (*kept, *settings.items()))

"""What a game keeps in its save file: a seed, and what the player has changed in a world."""

import threading
from typing import TYPE_CHECKING, Any

from ._mistakes import checked_name, utf8, whole_number
from ._native import Error, check, ffi, lib, result
from ._things import Thing

if TYPE_CHECKING:
    from ._recipe_world import RecipeWorld


def seed_from(value: str | int) -> int:
    """A seed for any text or any integer, the same in every language. One from 0 to MAX_SEED is its own seed."""
    text = utf8(value if isinstance(value, str) else str(whole_number("a value that is not a str", value)))
    return int(result("uint64_t", lib.drunkard_seed_from, text, len(text)))


class Edits:
    """The tiles that a player has changed and the things that they have taken, on every floor of a world.

    A world shows them once it has been given them by `with_edits`. Threads may share them.
    """

    def __init__(self, saved: str | bytes | None = None) -> None:
        """Starts with none, or with those of a text that `save` gave."""
        if saved is None:
            pointer = result("struct drunkard_edits *", lib.drunkard_edits_create)
        else:
            text = utf8(saved) if isinstance(saved, str) else saved
            pointer = result("struct drunkard_edits *", lib.drunkard_edits_load, text, len(text))
        self._pointer = ffi.gc(pointer, lib.drunkard_edits_destroy)
        # The library lets no thread read them while another changes them.
        self._lock = threading.Lock()

    def set_tile(self, world: "RecipeWorld", x: int, y: int, tile: str | int) -> None:
        """Changes a tile of that world's floor, to the tile of this name or value."""
        if not hasattr(world, "with_edits"):
            raise TypeError(f"world must be a RecipeWorld, not {type(world).__name__}; for a level, change its tiles")
        if isinstance(tile, str):
            kinds = world._snapshot.tile_kinds
            if tile not in kinds:
                raise Error(f"the recipe has no tile {tile!r}; it has {', '.join(kinds)}")
            tile = kinds[tile].value
        with self._lock:
            check(lib.drunkard_edits_set_tile(self._pointer, world._snapshot.pointer, x, y, tile))

    def take(self, thing: Thing) -> None:
        """Takes a thing out of the world."""
        with self._lock:
            check(lib.drunkard_edits_take(self._pointer, kind_of(thing), thing.id))

    def is_taken(self, thing: Thing) -> bool:
        """Whether it has been."""
        with self._lock:
            return bool(lib.drunkard_edits_is_taken(self._pointer, kind_of(thing), thing.id))

    def save(self) -> str:
        """Text for a save file, which every language and every later release can load."""
        count = ffi.new("size_t *")
        with self._lock:
            check(lib.drunkard_edits_save(self._pointer, ffi.NULL, 0, count))
            text = ffi.new("char[]", count[0])
            check(lib.drunkard_edits_save(self._pointer, text, len(text), count))
        return bytes(ffi.buffer(text)).decode()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.save(),)

    def _world_rect(self, *arguments: Any) -> int:
        with self._lock:
            return int(lib.drunkard_edits_world_rect(self._pointer, *arguments))


def kind_of(thing: Thing) -> bytes:
    return utf8(checked_name("a thing's kind", thing.kind))

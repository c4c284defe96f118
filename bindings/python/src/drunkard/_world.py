"""Endless worlds."""

import threading
from abc import ABC, abstractmethod
from numbers import Integral
from typing import Any, Unpack

from ._native import Tiles, buffer, check, ffi, lib, listed, new_tiles, options, result, unpack
from ._values import Point, point_of
from .options import ViewOptions, WorldOptions


class Chunked(ABC):
    """What every kind of world can tell from its chunk size."""

    @property
    @abstractmethod
    def chunk_size(self) -> int:
        """A chunk's side, in tiles."""

    def address(self, x: float, y: float) -> tuple[Point, Point]:
        """The chunk that holds a tile or a position, and the tile's place in it."""
        is_tile = isinstance(x, Integral) and isinstance(y, Integral)
        locate = lib.drunkard_tile_address if is_tile else lib.drunkard_position_address
        address = result("struct drunkard_address", locate, self.chunk_size, x, y)
        return point_of(address.chunk), point_of(address.offset)

    def chunks_in_view(self, **view: Unpack[ViewOptions]) -> list[Point]:
        """The chunks that are in view or just around the viewer, nearest first."""
        packed = listed("chunk", lib.drunkard_chunks_in_view, self.chunk_size, options("view", view), guess=256)
        return [point_of(chunk) for chunk in unpack("chunk", packed)]


class World(Chunked):
    """An endless map. It stores no tiles, so any part can be asked for in any order, from any thread."""

    def __init__(self, seed: int = 0, **how: Unpack[WorldOptions]) -> None:
        self._options = options("world", {"seed": seed, **how})
        self.rect(0, 0, 0, 0)  # Refuses bad options now.

    def __getstate__(self) -> dict[str, Any]:
        # The C struct cannot be pickled, but its fields can. The first, `size`, belongs to this build.
        fields = {name: getattr(self._options, name) for name, _ in ffi.typeof(self._options[0]).fields[1:]}
        return vars(self) | {"_options": fields}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._options = options("world", state["_options"])

    @property
    def chunk_size(self) -> int:
        """A chunk's side, in tiles."""
        return int(self._options.chunk_size)

    def chunk(self, x: int, y: int) -> Tiles:
        """A chunk's tiles."""
        tiles = new_tiles(self.chunk_size, self.chunk_size)
        check(lib.drunkard_world_chunk(self._options, x, y, *buffer(tiles)))
        return tiles

    def rect(self, x: int, y: int, width: int, height: int) -> Tiles:
        """Any rectangle's tiles: the same as its chunks laid side by side."""
        tiles = new_tiles(width, height)
        check(lib.drunkard_world_rect(self._options, x, y, width, height, *buffer(tiles)))
        return tiles

    def spawn_near(self, x: int, y: int) -> Point:
        """The nearest floor tile of the 64x64 tiles around a position."""
        return point_of(result("struct drunkard_world_point", lib.drunkard_world_spawn, self._options, x, y))


class Tracker:
    """Remembers which chunks a game has loaded, and says which to load and drop as the viewer moves."""

    def __init__(self, chunk_size: int = 64) -> None:
        tracker = result("struct drunkard_tracker *", lib.drunkard_tracker_create, chunk_size)
        self._tracker, self._lock = ffi.gc(tracker, lib.drunkard_tracker_destroy), threading.Lock()

    def update(
        self, budget: int = 1, drop_budget: int = 256, **view: Unpack[ViewOptions]
    ) -> tuple[list[Point], list[Point]]:
        """The chunks to load now, nearest first, and those to drop. The rest wait for the next call."""
        load, drop = (ffi.new("struct drunkard_chunk[]", length) for length in (budget, drop_budget))
        counts = ffi.new("size_t[2]")
        with self._lock:
            check(
                lib.drunkard_tracker_update(
                    self._tracker, options("view", view), load, budget, counts, drop, drop_budget, counts + 1
                )
            )
        return [point_of(chunk) for chunk in load[0 : counts[0]]], [point_of(chunk) for chunk in drop[0 : counts[1]]]


def chunk_key(x: int, y: int) -> int:
    """One integer that no other chunk has."""
    return int(lib.drunkard_chunk_key(x, y))

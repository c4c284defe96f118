"""Tiles as a walker meets them, with wall in place of the furniture that blocks the way."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ._native import Tiles, buffer, check, ffi


class Blocked(NamedTuple):
    """The tiles that furniture blocks, as places in a flattened array, and the value that they get."""

    places: Tiles
    wall: int

    def walled(self, tiles: Tiles) -> Tiles:
        """A copy of the tiles."""
        walking = tiles.copy()
        walking.put(self.places, self.wall)
        return walking


NOTHING_BLOCKED = Blocked(np.empty(0, np.uint32), 0)


def blocked_by(function: Callable[..., int], owner: Any, wall: Callable[[], int]) -> Blocked:
    """Calls a function that lists blocked tiles. Most maps have none, and are spared finding their wall."""
    count = ffi.new("size_t *")
    check(function(owner, ffi.NULL, 0, count))
    if not count[0]:
        return NOTHING_BLOCKED
    places = np.empty(count[0], np.uint32)
    check(function(owner, *buffer(places), ffi.NULL))
    return Blocked(places, wall())

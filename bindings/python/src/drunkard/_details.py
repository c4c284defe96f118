"""All that a level holds beyond its tiles: its things, notes, rooms and doors."""

import json
import threading
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._handle import Handle
from ._mistakes import whole_number
from ._native import Tiles, buffer, check, ffi, lib, new_tiles, result
from ._records import records_of
from ._rooms import DoorInfo, RoomInfo
from ._things import Thing, things_of
from ._values import Point

PARTS = tuple(ffi.typeof("enum drunkard_part").elements)


class NativeSource:
    """The library's copy of a level's details. It works out the rooms when they are first read."""

    def __init__(self, handle: Handle) -> None:
        pointer = handle._result("struct drunkard_details *", lib.drunkard_details_create)
        self._pointer = ffi.gc(pointer, lib.drunkard_details_destroy)
        self._size = handle._size
        # The library lets only one thread at a time read it.
        self._lock = threading.RLock()

    def json(self, part: int) -> str:
        with self._lock:
            return str(ffi.string(result("const char *", lib.drunkard_details_json, self._pointer, part)).decode())

    def room_map(self) -> Tiles:
        room_map = new_tiles(*self._size)
        with self._lock:
            check(lib.drunkard_details_room_map(self._pointer, *buffer(room_map), ffi.NULL))
        return room_map

    def __reduce__(self) -> tuple[Any, ...]:
        room_map = self.room_map()
        narrowest = np.min_scalar_type(room_map.max(initial=0))
        return StoredSource, ({part: self.json(part) for part in PARTS}, room_map.astype(narrowest))


class StoredSource(NamedTuple):
    """What a NativeSource becomes when it is pickled, since the library's copy cannot leave its process."""

    parts: dict[int, str]
    narrow_room_map: NDArray[np.unsignedinteger[Any]]

    def json(self, part: int) -> str:
        return self.parts[part]

    def room_map(self) -> Tiles:
        return self.narrow_room_map.astype(np.uint32)


class Details:
    """A level's things, notes, rooms and doors. It is a copy, so it does not follow later changes to the tiles.

    Each part is worked out when it is first read.
    """

    def __init__(self, carved: Handle) -> None:
        self._source: NativeSource | StoredSource = NativeSource(carved)

    @cached_property
    def things(self) -> list[Thing]:
        """The things that a recipe placed, in order."""
        return things_of(self._source.json(lib.DRUNKARD_PART_THINGS))

    @cached_property
    def notes(self) -> list[str]:
        """A sentence for each stage that placed fewer than its `count`."""
        return list(json.loads(self._source.json(lib.DRUNKARD_PART_NOTES)))

    @cached_property
    def all_rooms(self) -> list[RoomInfo]:
        """Every room, whatever made it. Those that stages listed come first, in their order."""
        return records_of(RoomInfo, self._source.json(lib.DRUNKARD_PART_ROOMS))

    @cached_property
    def all_doors(self) -> list[DoorInfo]:
        """Every door tile, row by row."""
        return records_of(DoorInfo, self._source.json(lib.DRUNKARD_PART_DOORS))

    @cached_property
    def room_map(self) -> Tiles:
        """A (height, width) array of each tile's place in `all_rooms` plus one. A tile in no room has 0."""
        return self._source.room_map()

    def room_at(self, x: int, y: int) -> RoomInfo | None:
        """The room that a tile is in. It is None for a wall, a corridor or a doorway, and off the map."""
        height, width = self.room_map.shape
        column, row = whole_number("x", x), whole_number("y", y)
        number = int(self.room_map[row, column]) if 0 <= column < width and 0 <= row < height else 0
        return self.all_rooms[number - 1] if number else None

    def room_tiles(self, room: RoomInfo) -> list[Point]:
        """The tiles of one of `all_rooms`, row by row."""
        if not isinstance(room, RoomInfo):
            raise TypeError(f"room must be one of all_rooms, not {type(room).__name__}")
        # The centre of a room with no tiles may lie in another room.
        if room.size == 0:
            return []
        number = self.room_map[room.centre.y, room.centre.x]
        extent = room.extent
        # The walls of a room's art may lie off the map.
        left, top = max(extent.x, 0), max(extent.y, 0)
        box = self.room_map[top : extent.y + extent.height, left : extent.x + extent.width]
        return [Point(left + x, top + y) for y, x in np.argwhere(box == number).tolist()]


class Detailed(Handle):
    """The handle's calls that read its details. Each takes a new copy, since the tiles may have changed."""

    def details(self) -> Details:
        """A copy of the things, notes, rooms and doors as they are now. Keep it to ask about many tiles or rooms."""
        return Details(self)

    @property
    def things(self) -> list[Thing]:
        """The things that a recipe placed, in order."""
        return self.details().things

    @property
    def notes(self) -> list[str]:
        """A sentence for each stage of the last run that placed fewer than its `count`."""
        return self.details().notes

    @property
    def all_rooms(self) -> list[RoomInfo]:
        """Every room, whatever made it. Those of `rooms` come first, in the same places."""
        return self.details().all_rooms

    @property
    def all_doors(self) -> list[DoorInfo]:
        """Every door tile, row by row."""
        return self.details().all_doors

    @property
    def room_map(self) -> Tiles:
        """A (height, width) array of each tile's place in `all_rooms` plus one. A tile in no room has 0."""
        return self.details().room_map

    def room_at(self, x: int, y: int) -> RoomInfo | None:
        """The room that a tile is in, or None. It works out all the rooms, so use `details` for many tiles."""
        return self.details().room_at(x, y)

    def room_tiles(self, room: RoomInfo) -> list[Point]:
        """The tiles of one of `all_rooms`, row by row. It works out all the rooms, so use `details` for many."""
        return self.details().room_tiles(room)

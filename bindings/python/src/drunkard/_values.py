"""What calls return."""

from typing import Any, Literal, NamedTuple

from ._native import ffi, lib, unpack

# Things that release 0.2 pickled name this module.
from ._things import Thing as Thing

NO_ROOM = 2**32 - 1


class Point(NamedTuple):
    """A column and a row."""

    x: int
    y: int


class Rect(NamedTuple):
    """A rectangle of tiles, from its top left one."""

    x: int
    y: int
    width: int
    height: int


class Palette(NamedTuple):
    """The tile values that level calls write."""

    wall: int = 0
    floor: int = 1
    door: int = 2
    stairs_up: int = 3
    stairs_down: int = 4


class Room(NamedTuple):
    """The box around a room's floor. A minor room is there only because a corridor passes through."""

    x: int
    y: int
    width: int
    height: int
    shape: Literal["rectangle", "disc"]
    minor: bool


class Door(NamedTuple):
    """A door, and the one or two rooms that it opens into, by their places in the list."""

    x: int
    y: int
    rooms: tuple[int, ...]


class Stairs(NamedTuple):
    """A level's two stairs, and the shortest walk between them."""

    up: Point
    down: Point
    distance: int


class TileKind(NamedTuple):
    """What one tile value means. The colour is 0xRRGGBB."""

    name: str
    value: int
    symbol: str
    colour: int
    walkable: bool


class Route(NamedTuple):
    """A cheapest path, both ends included, and the cost of entering each tile after the first."""

    points: list[Point]
    cost: float
    """An int, except with true diagonals."""


class ConnectReport(NamedTuple):
    """What joining regions did. `unjoined` is a tile that could not be joined to the largest region."""

    regions_before: int
    regions_after: int
    tiles_dug: int
    unjoined: Point | None


class LinkReport(NamedTuple):
    """The links added, and the groups that the rooms now form."""

    links: int
    groups: int


class Walk(NamedTuple):
    """What the turning walker did. `finished` is false if it was boxed in, or gave up on its open share."""

    steps: int
    opened: int
    finished: bool
    history: list[Point]


def point_of(point: Any) -> Point:
    return Point(point.x, point.y)


def rect_of(rect: Any) -> Rect:
    return Rect(rect.x, rect.y, rect.width, rect.height)


def stairs_of(stairs: Any) -> Stairs:
    return Stairs(point_of(stairs.up), point_of(stairs.down), stairs.distance)


def room_names_of(packed: bytes) -> dict[int, str]:
    return {named.room: ffi.string(named.name).decode() for named in unpack("room_name", packed)}


def rooms_of(packed: bytes) -> list[Room]:
    disc = lib.DRUNKARD_ROOM_SHAPE_DISC
    return [
        Room(*rect_of(room.bounds), "disc" if room.shape == disc else "rectangle", room.is_minor)
        for room in unpack("room", packed)
    ]


def doors_of(packed: bytes) -> list[Door]:
    return [
        Door(*point_of(door.at), tuple(room for room in (door.room, door.other_room) if room != NO_ROOM))
        for door in unpack("door", packed)
    ]


def tile_kinds_of(packed: bytes) -> dict[str, TileKind]:
    kinds = (
        TileKind(ffi.string(kind.name).decode(), kind.value, chr(kind.symbol), kind.colour, kind.walkable)
        for kind in unpack("tile_kind", packed)
    )
    return {kind.name: kind for kind in kinds}


def links_of(packed: bytes) -> list[tuple[int, int]]:
    return [(getattr(link, "from"), link.to) for link in unpack("link", packed)]

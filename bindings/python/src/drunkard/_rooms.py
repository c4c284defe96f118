"""The fields of rooms and doors, as the library describes them."""

from typing import Literal

from ._records import Record
from ._things import Props
from ._values import Point, Rect


class WayIn(Record):
    """A stretch of `width` walkable tiles just outside a room, such as a doorway. `x` and `y` are its middle."""

    x: int
    y: int
    width: int


class RoomInfo(Record):
    """A room, whatever made it. A listed room's own box is as its stage listed it."""

    x: int
    y: int
    width: int
    height: int
    origin: Literal["listed", "vault", "chamber"]
    shape: Literal["rectangle", "disc", "irregular"]
    minor: bool
    """Whether it is there only because a corridor passes through."""
    extent: Rect
    """A box that holds all its tiles. For a room that is your art, it is the box of that whole art."""
    size: int
    """How many tiles it has."""
    centre: Point
    """Its tile that is nearest to the middle of its box."""
    ways_in: list[WayIn]
    neighbours: list[int]
    """The rooms that touch it, or that come next along a corridor, by their places in `all_rooms`."""
    tags: list[str]
    """What it is for."""
    props: Props
    name: str | None = None
    """Only for a vault or a graph's room."""
    mirror: bool | None = None
    """Only for a room that is your art: whether that was mirrored left to right, before it was turned."""
    quarter_turns: int | None = None
    """Only for a room that is your art: how many times that was turned clockwise."""


class DoorInfo(Record):
    """A door tile."""

    x: int
    y: int
    rooms: list[int]
    """The rooms on its sides, by their places in `all_rooms`. A side that is a corridor adds none."""
    facing: Literal["north", "east", "south", "west"]
    """The way through it, out of its first room. North is up the map."""

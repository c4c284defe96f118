"""Things: what stands on the tiles."""

import json
from typing import Any, Literal, NamedTuple, Self

from ._records import with_declared_types

Props = dict[str, int | float | str | bool]


class ThingTuple(NamedTuple):
    """Programs unpack a thing into these four, so a later field must be an attribute of `Thing` instead."""

    kind: str
    id: int
    x: int
    y: int


class Thing(ThingTuple):
    """Something that stands on a tile. Ids count from 1 in each level; in a world, they are any below 2^53.

    It compares, hashes and unpacks as the tuple (kind, id, x, y). Its other fields are attributes beside that tuple.
    """

    props: Props
    """The properties that the recipe gave it, by name."""
    width: int = 1
    """How many columns it covers, from `x`. Only furniture covers more than one."""
    height: int = 1
    """How many rows it covers, from `y`."""
    facing: Literal["north", "east", "south", "west"] | None = None
    """The side from which a player can walk up to it. It is None unless the thing is furniture."""
    blocks: bool = False
    """Whether it stops a walker, as a wall does."""

    def __new__(cls, kind: str, id: int, x: int, y: int, **others: Any) -> Self:
        thing = super().__new__(cls, kind, id, x, y)
        thing.__dict__ = {"props": {}, **others}
        return thing

    @classmethod
    def _make(cls, iterable: Any) -> Self:  # type: ignore[override]
        return cls(*iterable)

    def _replace(self, /, **changes: Any) -> Self:
        if unknown := changes.keys() - {*self._fields, *Thing.__annotations__, *vars(self)}:
            raise ValueError(f"a thing has no field {min(unknown)!r}")
        return type(self)(**self._asdict() | vars(self) | changes)

    # For copy.replace.
    __replace__ = _replace

    def __repr__(self) -> str:
        fields = self._asdict() | vars(self)
        if not self.props:
            del fields["props"]
        return "Thing(" + ", ".join(f"{name}={value!r}" for name, value in fields.items()) + ")"


def things_of(described: str) -> list[Thing]:
    return [thing_of(fields) for fields in json.loads(described)]


def thing_of(fields: dict[str, Any]) -> Thing:
    # Every chunk of a world has its things read, and this takes half as long as Thing(**fields).
    take = fields.pop
    thing = tuple.__new__(Thing, (take("kind"), take("id"), take("x"), take("y")))
    thing.__dict__ = with_declared_types(Thing, fields)
    return thing

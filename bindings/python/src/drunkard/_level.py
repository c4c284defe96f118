"""A finished level in one call, and the functions that need no handle."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, Unpack

import numpy as np
from numpy.typing import NDArray

from ._carver import Drunkard
from ._details import Details
from ._native import Error, Tiles, ffi, lib, listed, new_tiles, struct
from ._scene import Shape, wall_outlines, wall_rects
from ._survey import Survey
from ._tools import XY, Costs
from ._values import Door, Room, Route, Stairs, doors_of, links_of, rooms_of
from ._walking import NOTHING_BLOCKED
from .options import GenerateOptions, PathOptions

NamedCosts = Mapping[int, int] | Mapping[str, int] | Mapping[int | str, int] | None

STYLES: tuple[str, ...] = tuple(
    ffi.string(lib.drunkard_style_name(style)).decode() for style in range(lib.drunkard_style_count())
)


class Level(Details):
    """A finished level. `tiles` is a (height, width) array of WALL, FLOOR, DOOR, STAIRS_UP and STAIRS_DOWN."""

    # For a level that an earlier version pickled.
    _blocked = NOTHING_BLOCKED

    def __init__(self, style: str, carved: Drunkard) -> None:
        super().__init__(carved)
        self.style: str = style
        self.seed: int = carved.get_seed()
        self.tiles: Tiles = carved.tiles
        self.stairs: Stairs | None = carved.stairs
        self._blocked = carved._blocked()
        # Kept as C wrote them until asked for: a large level has thousands.
        self._packed = {
            item: carved._listed(item, getattr(lib, f"drunkard_get_{item}s")) for item in ("room", "link", "door")
        }

    @cached_property
    def rooms(self) -> list[Room]:
        """The rooms that were listed, which some styles lack. `all_rooms` has vaults and chambers too."""
        return rooms_of(self._packed["room"])

    @cached_property
    def links(self) -> list[tuple[int, int]]:
        """The pairs of rooms that corridors were dug between."""
        return links_of(self._packed["link"])

    @cached_property
    def doors(self) -> list[Door]:
        """The doors of its listed rooms, row by row."""
        return doors_of(self._packed["door"])

    @property
    def walking_tiles(self) -> Tiles:
        """A copy of `tiles` as they are now, with wall in place of the furniture that blocks the way."""
        return self._blocked.walled(self.tiles)

    def wall_rects(self) -> NDArray[np.int32]:
        """As `drunkard.wall_rects`, for all that stops a walker: unwalkable tiles, and furniture that blocks."""
        return wall_rects(self.walking_tiles, threshold=self._threshold())

    def wall_outlines(self) -> list[Shape]:
        """As `drunkard.wall_outlines`, for all that stops a walker."""
        return wall_outlines(self.walking_tiles, threshold=self._threshold())

    def survey(self) -> Survey:
        """Its zones, chokepoints, main route and flaws, with `tiles` as they are now."""
        return Drunkard(self.walking_tiles).survey()

    def cheapest_path(self, start: XY, goal: XY, costs: NamedCosts = None, **how: Unpack[PathOptions]) -> Route | None:
        """As `Drunkard.cheapest_path`, on `walking_tiles`. A recipe's level takes tiles' names in `costs`."""
        return self._walker().cheapest_path(start, goal, self._by_value(costs), **how)

    def distance_map(self, sources: Iterable[XY], neighbours: int = 4, **rules: Any) -> NDArray[Any]:
        """As `Drunkard.distance_map`, on `walking_tiles`. A recipe's level takes tiles' names in `costs`."""
        if "costs" in rules:
            rules["costs"] = self._by_value(rules["costs"])
        return self._walker().distance_map(sources, neighbours, **rules)

    def _walker(self) -> Drunkard:
        """A handle on the tiles that knows which are walkable. A level keeps none, so that it pickles."""
        walker = Drunkard(self.walking_tiles if self._blocked.places.size else self.tiles)
        walker.set_open_threshold(self._threshold())
        return walker

    def _threshold(self) -> int:
        return 1

    def _by_value(self, costs: NamedCosts) -> Costs:
        return {self._value_of(tile) if isinstance(tile, str) else tile: cost for tile, cost in (costs or {}).items()}

    def _value_of(self, name: str) -> int:
        raise Error(f"only a recipe's level names its tiles, so give a value in place of {name!r}")

    def __repr__(self) -> str:
        return f"<Level {self.style} {self.tiles.shape[1]}x{self.tiles.shape[0]} seed {self.seed}>"

    def __str__(self) -> str:
        return text_of(self.tiles, dict(enumerate("#.+<>")))


def text_of(tiles: Tiles, symbols: Mapping[int, str]) -> str:
    """A line for each row, with ? for a value that has no symbol."""
    height, width = tiles.shape
    codes = np.full((height, width + 1), ord("?"), "<u4")
    codes[:, width] = ord("\n")
    for value, symbol in symbols.items():
        np.copyto(codes[:, :width], ord(symbol), where=tiles == value)
    return codes.tobytes().decode("utf-32-le")[:-1]


def generate(
    style: str, width: int = 80, height: int = 50, seed: int | None = None, **how: Unpack[GenerateOptions]
) -> Level:
    """A connected level with stairs, in one of STYLES. Without a seed it picks one, which the level records."""
    carver = Drunkard(new_tiles(width, height), seed)
    carver.generate(style, **how)
    return Level(style, carver)


def derive_seed(game_seed: int, floor: int) -> int:
    """A seed for one floor of a game. Floors never share a seed, and none depends on another being made."""
    return int(lib.drunkard_derive_seed(game_seed, floor))


def spanning_tree(points: Iterable[tuple[float, float]]) -> list[tuple[int, int]]:
    """The Euclidean minimum spanning tree, as pairs of indices, shortest first."""
    sites = [struct("vec2", point) for point in points]
    return links_of(listed("link", lib.drunkard_spanning_tree, sites, len(sites), guess=len(sites)))

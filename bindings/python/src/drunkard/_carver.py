"""The handle that users hold, and its generators."""

from collections.abc import Iterable
from typing import Literal, Unpack

from ._details import Detailed
from ._native import choice, ffi, lib, options, struct
from ._plans import Plans
from ._running import Running
from ._tools import Area, Tools
from ._values import Door, LinkReport, Point, Room, Walk, doors_of, links_of, point_of, rooms_of
from .options import (
    BspOptions,
    CaveOptions,
    DoorOptions,
    GenerateOptions,
    LinkOptions,
    MazeOptions,
    NoiseOptions,
    PlaceOptions,
    ScatterOptions,
    SmoothOptions,
    WalkerOptions,
)


class Drunkard(Tools, Running, Detailed):
    """Carves your (height, width) uint32 array in place, with the classic API, the level API and recipes.

    Methods are the C functions without `drunkard_`, and options are keywords: see `drunkard.options`. Threads may
    share one; their calls take turns.
    """

    def random_opened(self) -> Point:
        """A random opened tile, or (0, 0) if there is none."""
        xy = ffi.new("unsigned[2]")
        with self._lock:
            lib.drunkard_random_opened(self._handle, xy, xy + 1)
        return Point(*xy)

    def carve_plans(self, plans: Plans) -> None:
        """Sets the threshold, turns the border on, opens one tile, then carves until the plan is met."""
        with self._lock:
            plans._carve(self, self._handle)

    def set_generator(self, generator: Literal["cmwc", "xorshift"]) -> None:
        """Picks the random number generator, and restarts it from the last seed."""
        self._call(lib.drunkard_set_generator, choice("generator", generator))

    def seed_words(self, seed: int, words: Iterable[int]) -> None:
        """Restarts CMWC from 4096 words, which stand in for the outputs of C's rand() after srand(seed)."""
        table = list(words)
        self._call(lib.drunkard_seed_words, seed, table, len(table))

    def point_in_circle(self, radius: float) -> tuple[float, float]:
        """A uniformly random point of the circle around the origin."""
        point = self._result("struct drunkard_vec2", lib.drunkard_point_in_circle, radius)
        return point.x, point.y

    def point_in_ellipse(self, radius_x: float, radius_y: float) -> tuple[float, float]:
        """A uniformly random point of the ellipse around the origin."""
        point = self._result("struct drunkard_vec2", lib.drunkard_point_in_ellipse, radius_x, radius_y)
        return point.x, point.y

    def generate(self, style: str, **how: Unpack[GenerateOptions]) -> None:
        """Replaces all but the locked tiles with a finished level in one of STYLES."""
        self._call(lib.drunkard_generate, choice("style", style), options("generate", how))

    def carve_cave(self, **how: Unpack[CaveOptions]) -> int:
        """Carves a cave from the area's floor, or its centre, and returns how many tiles it opened."""
        return self._count(lib.drunkard_carve_cave, options("cave", how))

    def carve_walker(self, history: int = 0, **how: Unpack[WalkerOptions]) -> Walk:
        """Walks in straight runs with right-angle turns, and keeps the first `history` tiles, the start included."""
        points = ffi.new("struct drunkard_point[]", history)
        walk = self._result(
            "struct drunkard_walker_report", lib.drunkard_carve_walker, options("walker", how), points, history
        )
        return Walk(
            walk.steps, walk.opened, walk.finished, [point_of(at) for at in points[0 : min(history, walk.steps + 1)]]
        )

    def fill_noise(self, **how: Unpack[NoiseOptions]) -> None:
        """Opens or closes each tile at random."""
        self._call(lib.drunkard_fill_noise, options("noise", how))

    def smooth(self, **how: Unpack[SmoothOptions]) -> None:
        """Runs a cellular automaton on the tiles."""
        self._call(lib.drunkard_smooth, options("smooth", how))

    def carve_maze(self, **how: Unpack[MazeOptions]) -> int:
        """Fills the area's solid rock with a maze, and returns the number of separate mazes."""
        return self._count(lib.drunkard_carve_maze, options("maze", how))

    def place_rooms(self, **how: Unpack[PlaceOptions]) -> int:
        """Carves rectangles and discs where they fit, and returns how many did."""
        return self._count(lib.drunkard_place_rooms, options("place", how))

    def scatter_rooms(self, **how: Unpack[ScatterOptions]) -> int:
        """Drops rooms in an ellipse, pushes them apart and carves the larger ones; returns how many those are."""
        return self._count(lib.drunkard_scatter_rooms, options("scatter", how))

    def carve_bsp(self, **how: Unpack[BspOptions]) -> int:
        """Carves connected BSP rooms, and returns how many there are."""
        return self._count(lib.drunkard_carve_bsp, options("bsp", how))

    def add_room(self, bounds: Area, shape: Literal["rectangle", "disc"] = "rectangle") -> int:
        """Carves a room of your own, and returns its place in `rooms`."""
        return self._count(lib.drunkard_add_room, struct("rect", bounds), choice("room_shape", shape))

    def clear_rooms(self) -> None:
        """Forgets the rooms, links, doors and stairs. The tiles stay."""
        self._call(lib.drunkard_clear_rooms)

    def link_rooms(self, **how: Unpack[LinkOptions]) -> LinkReport:
        """Digs corridors along the spanning tree of the rooms' centres, and some loops."""
        report = self._result("struct drunkard_link_report", lib.drunkard_link_rooms, options("link", how))
        return LinkReport(report.links, report.groups)

    def place_doors(self, **how: Unpack[DoorOptions]) -> int:
        """Puts doors where tunnels enter rooms, and returns how many there are."""
        return self._count(lib.drunkard_place_doors, options("door", how))

    @property
    def rooms(self) -> list[Room]:
        """The rooms that were listed, in the order that they were made. `all_rooms` has vaults and chambers too."""
        return rooms_of(self._listed("room", lib.drunkard_get_rooms))

    @property
    def links(self) -> list[tuple[int, int]]:
        """The pairs of rooms that corridors were dug between."""
        return links_of(self._listed("link", lib.drunkard_get_links))

    @property
    def doors(self) -> list[Door]:
        """The doors, row by row."""
        return doors_of(self._listed("door", lib.drunkard_get_doors))

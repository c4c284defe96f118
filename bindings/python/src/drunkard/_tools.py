"""The calls that work on any tiles: regions, paths, connecting, stairs, spawns, locks and vaults."""

import math
from collections.abc import Iterable, Mapping
from typing import Any, Unpack, overload

import numpy as np
from numpy.typing import NDArray

from ._classic import Classic
from ._native import Error, Tiles, buffer, check, ffi, lib, new_tiles, options, struct, unpack
from ._values import ConnectReport, Palette, Point, Rect, Route, Stairs, point_of, rect_of, stairs_of
from ._walking import Blocked, blocked_by
from .options import ConnectOptions, PathOptions, SpawnOptions, StairsOptions, VaultOptions

Costs = Mapping[int, int] | None
XY = tuple[int, int]
Area = tuple[int, int, int, int]

DISTANCE_RULES = ("costs", "limit", "cut_corners", "true_diagonals")


def cost_fields(costs: Costs) -> dict[str, Any]:
    try:
        table = ffi.new("struct drunkard_tile_cost[]", list((costs or {}).items()))
    except (OverflowError, TypeError) as error:
        raise type(error)(f"costs must map tile values to whole numbers from 0 to 10000, not {costs!r}") from None
    return {"costs": table, "cost_count": len(table)}


class Tools(Classic):
    @property
    def palette(self) -> Palette:
        """The tile values that level calls write."""
        palette = self._result("struct drunkard_palette", lib.drunkard_get_palette)
        return Palette(*(getattr(palette, name) for name in Palette._fields))

    @palette.setter
    def palette(self, palette: Palette) -> None:
        self._call(lib.drunkard_set_palette, [struct("palette", palette)])

    def lock(self, rect: Area) -> None:
        """Keeps level calls from changing a rectangle's tiles. Classic calls ignore locks."""
        self._call(lib.drunkard_lock, struct("rect", rect))

    def unlock(self, rect: Area) -> None:
        """Lets level calls change a rectangle's tiles again."""
        self._call(lib.drunkard_unlock, struct("rect", rect))

    def count_locked(self, rect: Area) -> int:
        """How many of a rectangle's tiles are locked."""
        return self._count(lib.drunkard_count_locked, struct("rect", rect))

    def is_locked(self, x: int, y: int) -> bool:
        """Whether a tile is locked. False off the map."""
        with self._lock:
            return bool(lib.drunkard_is_locked(self._handle, x, y))

    def adopt_tiles(self) -> None:
        """Makes the opened tiles the walkable ones, so that classic calls see a map that you loaded or edited."""
        self._call(lib.drunkard_adopt_tiles)

    @property
    def walking_tiles(self) -> Tiles:
        """A copy of the tiles, with wall in place of blocking furniture. Regions, distances and paths use these."""
        tiles = new_tiles(self.width, self.height)
        self._call(lib.drunkard_get_walking_tiles, *buffer(tiles), ffi.NULL)
        return tiles

    def _blocked(self) -> Blocked:
        with self._lock:
            return blocked_by(lib.drunkard_get_blocked_tiles, self._handle, lambda: self.palette.wall)

    def label_regions(self, neighbours: int = 4) -> tuple[Tiles, int]:
        """Each tile's region, from 1, with 0 on walls; and the number of regions."""
        labels = new_tiles(self.width, self.height)
        return labels, self._count(lib.drunkard_label_regions, neighbours, *buffer(labels))

    def count_regions(self, neighbours: int = 4) -> int:
        """The number of regions."""
        return self._count(lib.drunkard_label_regions, neighbours, ffi.NULL, 0)

    @overload
    def distance_map(self, sources: Iterable[XY], neighbours: int = 4) -> Tiles: ...

    @overload
    def distance_map(
        self,
        sources: Iterable[XY],
        neighbours: int = 4,
        *,
        costs: Costs = None,
        limit: float | None = None,
        cut_corners: bool = True,
        true_diagonals: bool = False,
    ) -> NDArray[np.float64]: ...

    def distance_map(self, sources: Iterable[XY], neighbours: int = 4, **rules: Any) -> NDArray[Any]:
        """Each tile's steps from the nearest source; UNREACHABLE on walls and where none reaches.

        Given any of `costs`, `limit`, `cut_corners` and `true_diagonals`, it has the costs of cheapest paths instead,
        as floats, with infinity where there is none within the limit.
        """
        points = [struct("point", source) for source in sources]
        if not rules:
            steps = new_tiles(self.width, self.height)
            self._call(lib.drunkard_distance_map, neighbours, points, len(points), *buffer(steps))
            return steps
        if unknown := [name for name in rules if name not in DISTANCE_RULES]:
            raise TypeError(f"unknown option {unknown[0]!r}; the options are neighbours, {', '.join(DISTANCE_RULES)}")
        given_limit, fields = rules.pop("limit", None), cost_fields(rules.pop("costs", None))
        limit = math.inf if given_limit is None else given_limit
        how = options("path", rules, neighbours=neighbours, exact_cost=ffi.NULL, **fields)
        distances = np.empty((self.height, self.width), np.float64)
        output = ffi.from_buffer("double[]", distances), distances.size
        self._call(lib.drunkard_weighted_distance_map, how, points, len(points), limit, *output)
        return distances

    def keep_largest_region(self, neighbours: int = 4) -> int:
        """Turns every region but the largest into wall, and returns how many that was."""
        return self._count(lib.drunkard_keep_largest_region, neighbours)

    def fill_small_regions(self, min_size: int, neighbours: int = 4) -> int:
        """Turns every region of fewer than `min_size` tiles into wall, and returns how many that was."""
        return self._count(lib.drunkard_fill_small_regions, neighbours, min_size)

    def cheapest_path(self, start: XY, goal: XY, costs: Costs = None, **how: Unpack[PathOptions]) -> Route | None:
        """A cheapest path, or None. `costs` maps tile values to 1..10000, or 0 for impassable."""
        fields, cost = cost_fields(costs), ffi.new("uint64_t *")
        exact_cost = ffi.new("double *")
        arguments = struct("point", start), struct("point", goal), options("path", how, exact_cost=exact_cost, **fields)
        try:
            packed = self._listed(
                "point", lib.drunkard_cheapest_path, *arguments, guess=4 * (self.width + self.height), after=(cost,)
            )
        except Error as error:
            if error.status == lib.DRUNKARD_ERROR_NO_PATH:
                return None
            raise
        points = [point_of(point) for point in unpack("point", packed)]
        return Route(points, exact_cost[0] if how.get("true_diagonals") else cost[0])

    def cheapest_path_to_target(self, costs: Costs = None, **how: Unpack[PathOptions]) -> None:
        """Plans a cheapest path from the walker to the target, for `walk_path` to follow."""
        fields = cost_fields(costs)
        self._call(lib.drunkard_cheapest_path_to_target, options("path", how, exact_cost=ffi.NULL, **fields))

    def four_way_line_path_to_target(self) -> None:
        """Plans a straight line to the target in four-way steps."""
        self._call(lib.drunkard_four_way_line_path_to_target)

    def step_random_among(self, neighbours: int) -> None:
        """Steps to any of 4, 8 or 6 neighbours with equal odds."""
        self._call(lib.drunkard_step_random_among, neighbours)

    def step_to_target_among(self, neighbours: int, weight: float) -> None:
        """Steps to one of 4, 8 or 6 neighbours. A weight of 0.5 is unbiased, 1 heads for the target and 0 flees."""
        self._call(lib.drunkard_step_to_target_among, neighbours, weight)

    def connect(self, costs: Costs = None, **how: Unpack[ConnectOptions]) -> ConnectReport:
        """Joins all regions with the cheapest tunnels. `costs` maps tile values to 1..10000, or 0 for impassable."""
        fields, report = cost_fields(costs), ffi.new("struct drunkard_connect_report *")
        self._call(lib.drunkard_connect, options("connect", how, report=report, **fields))
        unjoined = point_of(report.unjoined) if report.regions_after > 1 else None
        return ConnectReport(report.regions_before, report.regions_after, report.tiles_dug, unjoined)

    def find_stairs(self, **how: Unpack[StairsOptions]) -> Stairs:
        """Finds two tiles of plain floor at least half the longest walk apart, and writes nothing."""
        return stairs_of(self._result("struct drunkard_stairs", lib.drunkard_find_stairs, options("stairs", how)))

    def place_stairs(self, **how: Unpack[StairsOptions]) -> Stairs:
        """Writes the palette's stairs where `find_stairs` says. Earlier stairs give way to the tiles they covered."""
        return stairs_of(self._result("struct drunkard_stairs", lib.drunkard_place_stairs, options("stairs", how)))

    @property
    def stairs(self) -> Stairs | None:
        """The stairs last placed."""
        stairs = ffi.new("struct drunkard_stairs *")
        with self._lock:
            return None if lib.drunkard_get_stairs(self._handle, stairs) else stairs_of(stairs)

    def pick_spawns(self, count: int, **how: Unpack[SpawnOptions]) -> list[Point]:
        """Random tiles of plain floor, spaced apart: fewer than `count` only if no more fit."""
        if count < 0:
            raise Error(f"count must be at least 0, not {count}")
        spawns = ffi.new("struct drunkard_point[]", min(count, self.tiles.size))
        found = self._result("size_t", lib.drunkard_pick_spawns, options("spawn", how), spawns, len(spawns))
        return [point_of(spawn) for spawn in spawns[0:found]]

    def stamp_vault(self, art: str, legend: Mapping[str, int] | None = None, **how: Unpack[VaultOptions]) -> Rect:
        """Stamps ASCII art and returns its box. `legend` adds to `# . + < >`. Giving `at` places it there."""
        if "\0" in art:
            raise Error("art must not hold a NUL character")
        if "at" in how:
            how.setdefault("placement", "at_point")
        entries = ffi.new(
            "struct drunkard_legend_entry[]", [(ord(symbol), tile) for symbol, tile in (legend or {}).items()]
        )
        vault, report = (
            options("vault", how, legend=entries, legend_count=len(entries)),
            ffi.new("struct drunkard_vault_report *"),
        )
        with self._lock:
            status = lib.drunkard_stamp_vault(self._handle, art.encode(), vault, report)
        check(status, f" at line {report.line}, column {report.column}" if report.line else "")
        return rect_of(report.bounds)

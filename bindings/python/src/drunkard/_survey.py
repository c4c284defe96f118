"""A level's structure and flaws."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from ._native import Tiles, buffer, check, ffi, lib, listed, new_tiles, result, unpack
from ._values import Point, Rect, links_of, point_of, rect_of

UNREACHABLE = 2**32 - 1


class Zone(NamedTuple):
    """A chamber or a passage. `distance` is the steps from the main route, or None if that does not reach it."""

    bounds: Rect
    centre: Point
    size: int
    distance: int | None
    is_chamber: bool
    is_dead_end: bool


class Chokepoint(NamedTuple):
    """A tile that is the only way from the up stairs to `behind` others."""

    x: int
    y: int
    behind: int


class Flaws(NamedTuple):
    """How many of each flaw a level has, so `any(flaws)` is whether it has one."""

    diagonal_gaps: int
    double_doors: int
    bypassed_doors: int
    near_stairs: int
    stairs_in_the_way: int
    unsolvable: int
    needs_a_secret: int
    misplaced_things: int


@dataclass(frozen=True, eq=False, repr=False)
class Survey:
    """A level's structure, by four-way steps. It is a copy, so it does not follow later changes.

    `zone_map` is a (height, width) array of each tile's index in `zones` plus one, or 0 if it is not walkable.
    """

    zones: list[Zone]
    zone_map: Tiles
    links: list[tuple[int, int]]
    chokepoints: list[Chokepoint]
    dead_ends: list[Point]
    route: list[Point]
    loops: int
    keys_needed: int
    flaws: Flaws

    def __repr__(self) -> str:
        return f"<Survey of {len(self.zones)} zones, {self.loops} loops and {sum(self.flaws)} flaws>"


def survey_of(handle: Any, recipe: Any) -> Survey:
    """The caller holds the handle's lock."""
    survey = result("struct drunkard_survey *", lib.drunkard_survey_create, handle, recipe)

    def items(item: str, function: Any) -> Any:
        return unpack(item, listed(item, function, survey))

    try:
        zone_map = new_tiles(lib.drunkard_get_width(handle), lib.drunkard_get_height(handle))
        check(lib.drunkard_survey_zone_map(survey, *buffer(zone_map), ffi.NULL))
        flaws = result("struct drunkard_flaws", lib.drunkard_survey_flaws, survey)
        chokepoints = items("chokepoint", lib.drunkard_survey_chokepoints)
        return Survey(
            zones=[zone_of(zone) for zone in items("zone", lib.drunkard_survey_zones)],
            zone_map=zone_map,
            links=links_of(listed("link", lib.drunkard_survey_links, survey)),
            chokepoints=[Chokepoint(*point_of(found.at), found.behind) for found in chokepoints],
            dead_ends=[point_of(point) for point in items("point", lib.drunkard_survey_dead_ends)],
            route=[point_of(point) for point in items("point", lib.drunkard_survey_route)],
            loops=result("unsigned", lib.drunkard_survey_loops, survey),
            keys_needed=result("unsigned", lib.drunkard_survey_keys_needed, survey),
            flaws=Flaws(*(getattr(flaws, name) for name in Flaws._fields)),
        )
    finally:
        lib.drunkard_survey_destroy(survey)


def zone_of(zone: Any) -> Zone:
    distance = None if zone.distance == UNREACHABLE else zone.distance
    return Zone(rect_of(zone.bounds), point_of(zone.centre), zone.size, distance, zone.is_chamber, zone.is_dead_end)

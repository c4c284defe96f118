"""From tiles to a scene: autotiles and collision shapes."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import Error, check, check_size, choice, ffi, lib, options

Autotile = Literal["edge16", "blob47", "dual"]
Beyond = Literal["solid", "open", "nearest", "margin"]
Values = Iterable[int] | None

AUTOTILES: tuple[Autotile, ...] = get_args(Autotile)
NO_TILE = 255
HIGHEST_TILE = 2**32 - 1
OUTLINE = np.dtype([("first", np.uint32), ("count", np.uint32), ("is_hole", np.bool_)], align=True)


class Shape(NamedTuple):
    """Solid tiles that are joined by their sides. The outline and each hole is an array of (x, y) corners."""

    outline: NDArray[np.int32]
    holes: list[NDArray[np.int32]]


def checked_tiles(tiles: ArrayLike) -> NDArray[Any]:
    array = np.asarray(tiles)
    if array.ndim != 2 or array.dtype.kind not in "biu":
        raise Error(f"tiles must be a 2D array of booleans or integers, not {array.ndim}D of {array.dtype}")
    check_size(array.shape[1], array.shape[0])
    if not np.can_cast(array.dtype, np.uint32) and array.size and (array.min() < 0 or array.max() > HIGHEST_TILE):
        raise Error(f"tiles must be from 0 to {HIGHEST_TILE}")
    return array


class Scene:
    """The arguments that every scene call starts with, and the memory that they point to."""

    def __init__(self, tiles: ArrayLike, solid: Values, threshold: int | None, beyond: Beyond = "open") -> None:
        array = checked_tiles(tiles)
        self.height, self.width = array.shape
        if solid is not None and threshold is not None:
            raise Error("give solid or threshold, not both")
        if array.dtype == np.bool_:
            if solid is not None or threshold is not None:
                raise Error("an array of booleans says what is solid, so it takes no solid or threshold")
            solid = [True]

        self._values = ffi.NULL if solid is None else ffi.new("unsigned[]", [int(value) for value in solid])
        how = {"beyond": choice("beyond", beyond)} | ({} if threshold is None else {"threshold": threshold})
        fields = options("scene", how, solid=self._values, solid_count=0 if solid is None else len(self._values))
        first_tile = ffi.from_buffer("unsigned[]", np.ascontiguousarray(array, np.uint32))
        self.arguments = first_tile, self.width, self.height, fields


def room_in(array: NDArray[Any], item: str) -> tuple[Any, int]:
    return ffi.from_buffer(f"{item}[]", array, require_writable=True), len(array)


def autotile(
    tiles: ArrayLike, name: Autotile, *, solid: Values = None, threshold: int | None = None, beyond: Beyond = "solid"
) -> NDArray[np.uint8]:
    """Each tile's index into a set of pictures, or NO_TILE if it is not solid. "dual" has one for each corner instead.

    `tiles` is booleans, true where solid; or tile values, of which those in `solid` are, or else those below
    `threshold`, which is 1 by default. With `beyond="margin"`, the outermost tiles only say what lies beyond the rest.
    """
    scene = Scene(tiles, solid, threshold, beyond)
    extra = (name == "dual") - 2 * (beyond == "margin")
    indices = np.empty((max(scene.height + extra, 0), max(scene.width + extra, 0)), np.uint8)
    room = room_in(indices.reshape(-1), "uint8_t")
    check(lib.drunkard_autotile_indices(*scene.arguments, choice("autotile", name), *room, ffi.NULL))
    return indices


def autotile_masks(name: Autotile) -> list[int]:
    """The solid neighbours that each index stands for. Bits run clockwise, from north 1 to north-west 128."""
    masks, count = ffi.new("uint8_t[]", NO_TILE), ffi.new("size_t *")
    check(lib.drunkard_autotile_masks(choice("autotile", name), masks, len(masks), count))
    return list(masks[0 : count[0]])


def wall_rects(tiles: ArrayLike, *, solid: Values = None, threshold: int | None = None) -> NDArray[np.int32]:
    """The fewest rectangles that cover the solid tiles without overlapping, as rows of (x, y, width, height).

    It takes the same tiles as `autotile`.
    """
    scene, count = Scene(tiles, solid, threshold), ffi.new("size_t *")
    # A chessboard needs the most. Room that is never written to costs nothing.
    rects = np.empty(((scene.width * scene.height + 1) // 2, 4), np.int32)
    check(lib.drunkard_wall_rects(*scene.arguments, *room_in(rects, "struct drunkard_rect"), count))
    return rects[: count[0]].copy()


def wall_outlines(tiles: ArrayLike, *, solid: Values = None, threshold: int | None = None) -> list[Shape]:
    """The closed outlines of the solid tiles. With y down they run clockwise, and their holes anticlockwise.

    It takes the same tiles as `autotile`. Tiles that touch only at a corner are not joined there.
    """
    scene, counts = Scene(tiles, solid, threshold), ffi.new("size_t[2]")
    # Two outlines turn at a corner at most, and each turns four times at least.
    most_points = 2 * (scene.width + 1) * (scene.height + 1)
    outlines, points = np.empty(most_points // 4, OUTLINE), np.empty((most_points, 2), np.int32)
    rooms = *room_in(outlines, "struct drunkard_outline"), counts, *room_in(points, "struct drunkard_point"), counts + 1
    check(lib.drunkard_wall_outlines(*scene.arguments, *rooms))
    points = points[: counts[1]].copy()
    shapes: list[Shape] = []
    for first, count, is_hole in outlines[: counts[0]].tolist():
        corners = points[first : first + count]
        if is_hole:
            shapes[-1].holes.append(corners)
        else:
            shapes.append(Shape(corners, []))
    return shapes

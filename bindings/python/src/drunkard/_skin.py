"""Skins, and painting with them."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._level import Level
from ._mistakes import RecipeError, checked_name, explained, utf8, whole_number
from ._native import Error, check, choice, ffi, lib, options, result, struct
from ._recipe_world import RecipeWorld
from ._run import RecipeLevel
from ._scene import Beyond, checked_tiles
from ._values import Point, Rect, TileKind, point_of

NO_PICTURE = -1
NUDGE = np.dtype([("x", np.int16), ("y", np.int16), ("opacity", np.uint8)], align=True)

Bounds = tuple[int, int, int, int]


class PaintedLayer(NamedTuple):
    """A grid of pictures. Its arrays are indexed [y, x], from the top left one of its `cells`."""

    name: str
    index_in_skin: int
    height_in_stack: int
    cells: Rect
    pictures: NDArray[np.int32]
    flips: NDArray[np.uint8]
    nudges: NDArray[Any] | None
    offset: Point
    opacity: float
    on_corners: bool
    has_near_misses: bool


class PictureSource(NamedTuple):
    """The image of a picture's sheet, and its pixels there."""

    image: str
    rect: Rect


class Skin:
    """Says which of a game's pictures draw which tiles. One skin serves any recipe, and threads may share it.

    `tile_size` is a cell's width and height in pixels. `margin` is how far away a tile can be, and still change a cell.
    """

    def __init__(self, text: str | bytes) -> None:
        """Reads and checks TOML."""
        if not isinstance(text, str | bytes):
            raise TypeError(f"text must be a str or bytes, not {type(text).__name__}; Skin.from_file takes a path")
        self._text = utf8(text) if isinstance(text, str) else text
        if self._text.endswith(b".toml") and b"=" not in self._text:
            raise ValueError("this is a file's name, not a skin's text; Skin.from_file takes a path")
        output = ffi.new("struct drunkard_skin **")
        explained(lib.drunkard_skin_parse, self._text, len(self._text), output)
        self._pointer = ffi.gc(output[0], lib.drunkard_skin_destroy)
        facts = result("struct drunkard_skin_facts", lib.drunkard_skin_get_facts, self._pointer)
        self.tile_size: tuple[int, int] = (facts.tile_width, facts.tile_height)
        self.margin: int = facts.margin
        self.isometric: bool = facts.isometric

    @classmethod
    def from_file(cls, path: str | os.PathLike[str]) -> Self:
        """Reads a UTF-8 file."""
        try:
            return cls(Path(path).read_bytes())
        except RecipeError as error:
            error.add_note(f"in {path}")
            raise

    def locate(self, picture: int) -> PictureSource:
        """Where a picture is among the skin's sheets."""
        if whole_number("a picture", picture) < 0:
            raise Error(
                f"there is no picture {picture}; skip the cells that hold NO_PICTURE", lib.DRUNKARD_ERROR_NO_PICTURE
            )
        found = result("struct drunkard_picture_source", lib.drunkard_skin_locate, self._pointer, picture)
        return PictureSource(ffi.string(found.image).decode(), rect_of(found.rect))

    def thing_picture(self, kind: str) -> int | None:
        """The picture for a kind of thing, if it has one."""
        picture = ffi.new("unsigned *")
        status = lib.drunkard_skin_thing_picture(self._pointer, utf8(checked_name("a kind", kind)), picture)
        if status == lib.DRUNKARD_ERROR_NO_PICTURE:
            return None
        check(status)
        return int(picture[0])

    def paint(self, level: Level, *, seed: int = 0, changed: Bounds | None = None) -> list[PaintedLayer]:
        """The layers for a level's tiles as they are now, from the bottom up.

        With `changed`, a rectangle of tiles, only the cells are painted that those could have made different.
        """
        kinds = level.tile_kinds if isinstance(level, RecipeLevel) else None
        return self.paint_tiles(level.tiles, kinds, seed=seed, changed=changed)

    def paint_world(
        self, world: RecipeWorld, x: int, y: int, width: int, height: int, *, seed: int = 0
    ) -> list[PaintedLayer]:
        """The layers for a rectangle of a world, whose cells count from its top left tile. They have no seams."""
        if not isinstance(world, RecipeWorld):
            raise TypeError(f"world must be a RecipeWorld, not {type(world).__name__}; paint_tiles takes any tiles")
        margin = self.margin
        tiles = world.rect(x - margin, y - margin, width + 2 * margin, height + 2 * margin).tiles
        return self.paint_tiles(tiles, world.tile_kinds, origin=(x, y), beyond="margin", seed=seed)

    def paint_tiles(
        self,
        tiles: ArrayLike,
        tile_kinds: Mapping[str, TileKind] | None = None,
        *,
        origin: tuple[int, int] = (0, 0),
        beyond: Beyond = "solid",
        seed: int = 0,
        changed: Bounds | None = None,
    ) -> list[PaintedLayer]:
        """The layers for any array of tiles. With no `tile_kinds`, they are WALL, FLOOR and so on."""
        array = np.ascontiguousarray(checked_tiles(tiles), np.uint32)
        listed = list((tile_kinds or {}).values())
        names = [ffi.new("char[]", utf8(kind.name)) for kind in listed]
        rows = [(name, kind.value, 0, 0, kind.walkable) for name, kind in zip(names, listed, strict=True)]
        kinds = ffi.new("struct drunkard_tile_kind[]", rows) if rows else ffi.NULL
        edited = ffi.NULL if changed is None else ffi.new("struct drunkard_rect *", struct("rect", changed))
        given = {"origin": origin, "seed": seed, "beyond": choice("beyond", beyond)}
        how = options("paint", given, kinds=kinds, kind_count=len(rows), changed=edited)

        height, width = array.shape
        arguments = self._pointer, ffi.from_buffer("unsigned[]", array), width, height, how
        painting = result("struct drunkard_painting *", lib.drunkard_paint, *arguments)
        try:
            count = ffi.new("size_t *")
            layers = lib.drunkard_painting_layers(painting, count)
            return [layer_of(layers[place]) for place in range(count[0])]
        finally:
            lib.drunkard_painting_destroy(painting)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._text,)


def rect_of(rect: Any) -> Rect:
    return Rect(rect.x, rect.y, rect.width, rect.height)


def layer_of(layer: Any) -> PaintedLayer:
    cells = rect_of(layer.cells)

    def copied(first: Any, item: Any) -> NDArray[Any]:
        array = np.empty((cells.height, cells.width), item)
        ffi.memmove(ffi.from_buffer(array.view(np.uint8)), first, array.nbytes)
        return array

    return PaintedLayer(
        name=ffi.string(layer.name).decode(),
        index_in_skin=layer.index_in_skin,
        height_in_stack=layer.height_in_stack,
        cells=cells,
        pictures=copied(layer.pictures, np.int32),
        flips=copied(layer.flips, np.uint8),
        nudges=copied(layer.nudges, NUDGE) if layer.nudges else None,
        offset=point_of(layer.offset),
        opacity=layer.opacity,
        on_corners=layer.on_corners,
        has_near_misses=layer.has_near_misses,
    )

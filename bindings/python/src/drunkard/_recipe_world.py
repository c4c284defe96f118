"""Endless worlds from recipes."""

import copy
from typing import Any, NamedTuple, Self

from ._edits import Edits
from ._mistakes import checked_name, checked_seed, utf8
from ._native import Error, Tiles, buffer, check, ffi, lib, names_from, new_tiles, result
from ._recipe import Recipe, Settings, snapshot_for_call
from ._things import Thing, things_of
from ._values import Point, Rect, TileKind, point_of
from ._walking import NOTHING_BLOCKED, Blocked, blocked_by
from ._world import Chunked

WORLDS: tuple[str, ...] = names_from(lib.drunkard_recipe_built_in_world_name)


class PatchTuple(NamedTuple):
    """Programs unpack a patch into these four, so a later field must be an attribute of `WorldPatch` instead."""

    corner: Point
    tiles: Tiles
    biomes: Tiles
    things: list[Thing]


class WorldPatch(PatchTuple):
    """A chunk or a rectangle. `corner`, its top left tile, and the things' positions count from the world's origin."""

    _blocked: Blocked = NOTHING_BLOCKED

    @property
    def walking_tiles(self) -> Tiles:
        """A copy of `tiles`, with wall in place of blocking furniture, even a piece that reaches in from outside."""
        return self._blocked.walled(self.tiles)

    def _replace(self, /, **changes: Any) -> Self:
        patch = super()._replace(**changes)
        patch._blocked = self._blocked
        return patch

    # For copy.replace.
    __replace__ = _replace


class Whereabouts(NamedTuple):
    """Where a landmark or a stair is: its middle tile, and all that it covers."""

    at: Point
    bounds: Rect


class RecipeWorld(Chunked):
    """One floor of the endless world that a Recipe, or one of WORLDS, designs.

    It stores no tiles, so any part can be asked for in any order, from any thread. `settings` and other keywords are as
    for `run`: `RecipeWorld("underworld", seed=7, depth=3)`. Changing the Recipe later does not change the world.
    """

    _edits: Edits | None = None

    def __init__(
        self, name_or_recipe: str | Recipe, seed: int = 0, *, settings: Settings = None, **params: object
    ) -> None:
        self._snapshot = snapshot_for_call(name_or_recipe, settings, params)
        self._seed = checked_seed(seed)
        self._chunk_size = int(result("unsigned", lib.drunkard_recipe_world_chunk_size, self._snapshot.pointer))
        self.name = name_or_recipe.name if isinstance(name_or_recipe, Recipe) else name_or_recipe

    @property
    def seed(self) -> int:
        """From 0 to MAX_SEED. The floors of one world share it."""
        return self._seed

    @property
    def chunk_size(self) -> int:
        """A chunk's side, in tiles."""
        return self._chunk_size

    @property
    def tile_kinds(self) -> dict[str, TileKind]:
        """What each tile value means, by name and in order of value."""
        return dict(self._snapshot.tile_kinds)

    @property
    def biome_names(self) -> tuple[str, ...]:
        """The name of each biome's number."""
        return names_from(lib.drunkard_recipe_biome_name, self._snapshot.pointer)

    @property
    def landmark_names(self) -> tuple[str, ...]:
        """What `nearest` can find, besides stairs."""
        return names_from(lib.drunkard_recipe_landmark_name, self._snapshot.pointer)

    def with_edits(self, edits: Edits) -> Self:
        """The same floor, whose chunks and rectangles follow these edits, including any that are made later."""
        world = copy.copy(self)
        world._edits = edits
        return world

    def chunk(self, x: int, y: int) -> WorldPatch:
        """A chunk's tiles, biomes and things."""
        side = self.chunk_size
        if self._edits:
            return self.rect(int(x) * side, int(y) * side, side, side)
        return self._patch(side, side, side, lib.drunkard_recipe_world_chunk, x, y)

    def rect(self, x: int, y: int, width: int, height: int) -> WorldPatch:
        """The same for any rectangle, as if its chunks were laid side by side."""
        function = self._edits._world_rect if self._edits else lib.drunkard_recipe_world_rect
        return self._patch(width, height, 1, function, x, y, width, height)

    def biome_at(self, x: int, y: int) -> int:
        """One tile's biome, as its place in `biome_names`."""
        return int(self._ask("unsigned", lib.drunkard_recipe_world_biome, x, y))

    def spawn_near(self, x: int, y: int) -> Point:
        """Plain floor near a tile, outside any landmark, from which the recipe's body can reach the rest."""
        return point_of(self._ask("struct drunkard_world_point", lib.drunkard_recipe_world_spawn, x, y))

    def nearest(self, name: str, x: int, y: int) -> Whereabouts | None:
        """The nearest landmark of this name, or "stairs_up" or "stairs_down". It makes no tiles.

        None if this floor has none, or none for a very long way.
        """
        encoded = utf8(checked_name("a landmark's name", name))
        try:
            found = self._ask("struct drunkard_whereabouts", lib.drunkard_recipe_world_nearest, encoded, x, y)
        except Error as error:
            if error.status == lib.DRUNKARD_ERROR_NO_LANDMARK:
                return None
            if error.status == lib.DRUNKARD_ERROR_UNKNOWN_LANDMARK:
                error.add_note(f"{name!r} is not one of {self.landmark_names}")
            raise
        return Whereabouts(point_of(found.at), Rect(*point_of(found.corner), found.width, found.height))

    def __repr__(self) -> str:
        settings = "".join(f", {key} = {value}" for key, value in dict(self._snapshot.history).items())
        return f"<RecipeWorld {self.name}, seed {self.seed}{settings}>"

    def _ask(self, ctype: str, function: Any, *arguments: object) -> Any:
        return result(ctype, function, self._snapshot.pointer, self._seed, *arguments)

    def _patch(self, width: int, height: int, unit: int, function: Any, *place: int) -> WorldPatch:
        """`place` starts with an x and a y, which count in `unit` tiles."""
        tiles, biomes = new_tiles(width, height), new_tiles(width, height)
        (to_tiles, length), (to_biomes, _) = buffer(tiles), buffer(biomes)
        output = ffi.new("struct drunkard_world_things **")
        try:
            check(function(self._snapshot.pointer, self._seed, *place, to_tiles, to_biomes, length, output))
            described = result("const char *", lib.drunkard_world_things_json, output[0])
            corner = Point(int(place[0]) * unit, int(place[1]) * unit)
            patch = WorldPatch(corner, tiles, biomes, things_of(ffi.string(described).decode()))
            patch._blocked = blocked_by(
                lib.drunkard_world_things_blocked_tiles, output[0], lambda: self.tile_kinds["wall"].value
            )
            return patch
        finally:
            lib.drunkard_world_things_destroy(output[0])

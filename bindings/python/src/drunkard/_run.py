"""A recipe's level in one call, whole or stage by stage."""

import itertools
import secrets
from collections.abc import Iterator

from ._carver import Drunkard
from ._level import Level, text_of
from ._mistakes import MAX_SEED, checked_seed
from ._native import Error, new_tiles
from ._recipe import Recipe, Settings, size_for_call, snapshot_for_call
from ._running import HIGHEST_STAGE
from ._snapshot import Snapshot
from ._survey import Survey
from ._values import TileKind


class RecipeLevel(Level):
    """A recipe's level. `style` is the recipe's name, and `tile_kinds` says what the values in `tiles` mean."""

    def __init__(
        self, name_or_recipe: str | Recipe, snapshot: Snapshot, seed: int, carved: Drunkard, stage: int = HIGHEST_STAGE
    ) -> None:
        super().__init__(name_or_recipe.name if isinstance(name_or_recipe, Recipe) else name_or_recipe, carved)
        self.seed = seed
        self.room_names: dict[int, str] = carved.room_names
        self.tile_kinds: dict[str, TileKind] = dict(snapshot.tile_kinds)
        self._origin = (snapshot, seed, stage)

    def survey(self) -> Survey:
        """Its zones, chokepoints, main route, keys needed and flaws, with `tiles` as they are now."""
        snapshot, seed, stage = self._origin
        # A level keeps no handle, so that it is small and pickles. Only a run puts things in one.
        carver = Drunkard(new_tiles(self.tiles.shape[1], self.tiles.shape[0]))
        carver._run_until(snapshot, seed, stage)
        carver.tiles[:] = self.tiles
        return carver._survey(snapshot)

    def _threshold(self) -> int:
        return min(kind.value for kind in self.tile_kinds.values() if kind.walkable)

    def _value_of(self, name: str) -> int:
        if name not in self.tile_kinds:
            raise Error(f"the recipe has no tile {name!r}; it has {', '.join(self.tile_kinds)}")
        return self.tile_kinds[name].value

    def __str__(self) -> str:
        return text_of(self.tiles, {kind.value: kind.symbol for kind in self.tile_kinds.values()})


def run(
    name_or_recipe: str | Recipe,
    width: int | None = None,
    height: int | None = None,
    seed: int | None = None,
    *,
    settings: Settings = None,
    **params: object,
) -> RecipeLevel:
    """The level of a Recipe, or of one of RECIPES. Without a seed it picks one, which the level records.

    The size defaults to the recipe's. `settings` takes the keys of `Recipe.set`, and other keywords set parameters,
    for this call only: `run(recipe, depth=3, settings={"lakes.count": [1, 2]})`.
    """
    snapshot = snapshot_for_call(name_or_recipe, settings, params)
    seed = given_or_picked(seed)
    carver = Drunkard(new_tiles(*size_for_call(snapshot, width, height)))
    carver._run(snapshot, seed)
    return RecipeLevel(name_or_recipe, snapshot, seed, carver)


def run_stages(
    name_or_recipe: str | Recipe,
    width: int | None = None,
    height: int | None = None,
    seed: int | None = None,
    *,
    settings: Settings = None,
    **params: object,
) -> Iterator[tuple[str, RecipeLevel]]:
    """As `run`, but gives each stage's name with the level as it was after that stage, counting each repeat.

    Each level is made when it is asked for, by running the recipe again.
    """
    snapshot = snapshot_for_call(name_or_recipe, settings, params)
    size = size_for_call(snapshot, width, height)
    chosen_seed = given_or_picked(seed)

    # Only this part is a generator, so that the recipe and the arguments are read at the call.
    def levels() -> Iterator[tuple[str, RecipeLevel]]:
        for stage in itertools.count():
            carver = Drunkard(new_tiles(*size))
            name = carver._run_until(snapshot, chosen_seed, stage)
            if name is None:
                return
            yield name, RecipeLevel(name_or_recipe, snapshot, chosen_seed, carver, stage)

    return levels()


def given_or_picked(seed: int | None) -> int:
    return secrets.randbits(MAX_SEED.bit_length()) if seed is None else checked_seed(seed)

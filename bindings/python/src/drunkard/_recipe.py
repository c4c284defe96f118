"""Recipes: a level's design as TOML."""

import copy
import os
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from ._mistakes import RecipeError, checked_name, utf8, whole_number
from ._native import lib, names_from
from ._settings import frozen
from ._snapshot import Snapshot, built_in, changed, parsed
from ._values import TileKind

Settings = Mapping[str, object] | None

RECIPES: tuple[str, ...] = names_from(lib.drunkard_recipe_built_in_name)

# So that of two changes at once, neither is lost. Changes are brief, and with no lock of its own a Recipe pickles.
_changing = threading.Lock()


class Recipe:
    """A level's design. With a size and a seed it gives one level, the same in every language and later release.

    Threads may share one, and may change it: a call uses the recipe as it was when that call began.
    """

    def __init__(self, text: str | bytes, name: str = "recipe") -> None:
        """Reads and checks TOML. The name is only a label: it is the `style` of the recipe's levels."""
        if not isinstance(text, str | bytes):
            raise TypeError(f"text must be a str or bytes, not {type(text).__name__}; Recipe.from_file takes a path")
        self.name = name
        self._snapshot = parsed(utf8(text) if isinstance(text, str) else text)

    @classmethod
    def from_file(cls, path: str | os.PathLike[str]) -> Self:
        """Reads a UTF-8 file, and takes its name."""
        file = Path(path)
        try:
            return cls(file.read_bytes(), file.stem)
        except RecipeError as error:
            error.add_note(f"in {file}")
            raise

    @classmethod
    def built_in(cls, name: str) -> Self:
        """Your own copy of one of RECIPES or WORLDS."""
        return cls(built_in(checked_name("a recipe's name", name)).text, name)

    def set(self, key: str, value: object) -> None:
        """Replaces a parameter ("depth"), a stage's option ("lakes.count") or any other value ("require.loops").

        A refusal changes nothing. Two options that disagree are refused only by a run, so set them in either order.
        """
        self.set_all({checked_name("a setting's key", key): value})

    def set_all(self, settings: Mapping[str, object]) -> None:
        """As `set`, for several values, which are checked together. If any is refused, none is set.

        Use it for values that make sense only with each other, such as a graph's rooms and its links.
        """
        with _changing:
            self._snapshot = with_settings(self._snapshot, checked_settings(settings))

    def copy(self) -> Self:
        """A recipe with all that has been set, which can then be changed by itself."""
        return copy.copy(self)

    @property
    def text(self) -> str:
        """The TOML that it was read from. What has been set since is not in it."""
        return self._snapshot.text

    @property
    def is_world(self) -> bool:
        """Whether it designs an endless world, for RecipeWorld, and not a level."""
        return bool(lib.drunkard_recipe_is_world(self._snapshot.pointer))

    @property
    def size(self) -> tuple[int, int]:
        """The width and height of its levels, unless a call gives its own."""
        return self._snapshot.size

    @property
    def tile_kinds(self) -> dict[str, TileKind]:
        """What each tile value means, by name and in order of value."""
        return dict(self._snapshot.tile_kinds)

    def __repr__(self) -> str:
        settings = dict(self._snapshot.history)
        return f"<Recipe {self.name}" + "".join(f", {key} = {value}" for key, value in settings.items()) + ">"


def checked_settings(settings: Mapping[str, object]) -> Mapping[str, object]:
    if not isinstance(settings, Mapping):
        raise TypeError(f"settings must be a dict, not {type(settings).__name__}")
    return settings


def with_settings(snapshot: Snapshot, settings: Mapping[str, object]) -> Snapshot:
    copies = {}
    for key, value in settings.items():
        checked_name("a setting's key", key)
        try:
            copies[key] = frozen(value)
        except TypeError as error:
            raise TypeError(f"setting {key!r}: {error}") from None
    return changed(snapshot, copies) if copies else snapshot


def snapshot_for_call(name_or_recipe: str | Recipe, settings: Settings, params: Mapping[str, object]) -> Snapshot:
    """The recipe as it is now, with one call's own values."""
    if isinstance(name_or_recipe, Recipe):
        snapshot = name_or_recipe._snapshot
    elif isinstance(name_or_recipe, str):
        snapshot = built_in(checked_name("a recipe's name", name_or_recipe))
    else:
        raise TypeError(f"expected a Recipe or a built-in one's name, not {type(name_or_recipe).__name__}")
    if settings is not None:
        params = {**checked_settings(settings), **params}
    return with_settings(snapshot, params)


def size_for_call(snapshot: Snapshot, width: int | None, height: int | None) -> tuple[int, int]:
    own_width, own_height = snapshot.size
    return (
        own_width if width is None else whole_number("width", width),
        own_height if height is None else whole_number("height", height),
    )

"""The handle's calls that run a recipe on the caller's array, and read what it made."""

from collections.abc import Callable
from typing import Any

from ._handle import Handle
from ._interrupts import interruptible
from ._mistakes import checked_seed, explained, whole_number
from ._native import Error, ffi, lib
from ._recipe import Recipe, Settings, snapshot_for_call
from ._snapshot import Snapshot
from ._survey import Survey, survey_of
from ._values import room_names_of

# The most that C's `unsigned` holds, and far beyond any recipe's last stage.
HIGHEST_STAGE = 2**32 - 1


class Running(Handle):
    def run(
        self, name_or_recipe: str | Recipe, seed: int | None = None, *, settings: Settings = None, **params: object
    ) -> int:
        """Replaces all but the locked tiles with a recipe's level, as `drunkard.run` makes it, and returns the seed.

        The seed defaults to the handle's. A run sets the lists, threshold and palette, so that every other call works
        on the result, and seeds the handle anew for those calls. One that fails, or that Ctrl-C stops, changes
        nothing.
        """
        snapshot = snapshot_for_call(name_or_recipe, settings, params)
        with self._lock:
            seed = self._given_or_own(seed)
            self._run(snapshot, seed)
        return seed

    def run_until(
        self,
        name_or_recipe: str | Recipe,
        seed: int | None = None,
        *,
        stage: int,
        settings: Settings = None,
        **params: object,
    ) -> str | None:
        """As `run`, but stops after a stage, counting from 0 and counting each repeat, and returns that one's name.

        Beyond the last stage, it returns None and the level is whole.
        """
        snapshot = snapshot_for_call(name_or_recipe, settings, params)
        if whole_number("stage", stage) < 0:
            raise Error(f"stage must be at least 0, not {stage}")
        with self._lock:
            return self._run_until(snapshot, self._given_or_own(seed), min(stage, HIGHEST_STAGE))

    @property
    def room_names(self) -> dict[int, str]:
        """The names that a recipe gave rooms, by their places in `rooms`."""
        with self._lock:
            return room_names_of(self._listed("room_name", lib.drunkard_get_room_names))

    def survey(self, name_or_recipe: str | Recipe | None = None) -> Survey:
        """The tiles' zones, main route and flaws. The recipe that made them says what a gate and a secret door are."""
        return self._survey(None if name_or_recipe is None else snapshot_for_call(name_or_recipe, None, {}))

    def _survey(self, snapshot: Snapshot | None) -> Survey:
        with self._lock:
            return survey_of(self._handle, ffi.NULL if snapshot is None else snapshot.pointer)

    def _given_or_own(self, seed: int | None) -> int:
        return int(lib.drunkard_get_seed(self._handle)) if seed is None else checked_seed(seed)

    def _run(self, snapshot: Snapshot, seed: int) -> None:
        self._run_by(lib.drunkard_run_cancellable, snapshot, seed)

    def _run_until(self, snapshot: Snapshot, seed: int, stage: int) -> str | None:
        name = ffi.new("const char **")
        self._run_by(lib.drunkard_run_until_cancellable, snapshot, seed, stage, name)
        return str(ffi.string(name[0]).decode()) if name[0] else None

    def _run_by(self, function: Callable[..., int], snapshot: Snapshot, seed: int, *arguments: Any) -> None:
        handle = self._handle
        try:
            # Signal handlers run in the middle of the call, when the handle is in no state to be used.
            del self._handle
            explained(interruptible(function), handle, snapshot.pointer, seed, *arguments, seed=seed)
        finally:
            self._handle = handle

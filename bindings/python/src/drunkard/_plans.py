"""The classic plans."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ._native import Error, check, ffi, lib

if TYPE_CHECKING:
    from ._carver import Drunkard


class Plans:
    """Weighted patterns, and when to stop carving with them. The attributes are those of `struct drunkard_plans`."""

    def __init__(
        self,
        *,
        min_percent_open: float = 1.0,
        max_iterations: int = 2**32 - 1,
        first_open_tile: int = 1,
        default_floor_tile: int = 1,
    ) -> None:
        self.min_percent_open = min_percent_open
        self.max_iterations = max_iterations
        self.first_open_tile = first_open_tile
        self.default_floor_tile = default_floor_tile
        # Each is a C plan holding one built-in pattern, or a function.
        self._patterns: list[tuple[int, Any]] = []

    def add_cave(self, weight: int, floor_tile: int, wavey: float) -> None:
        """Adds a pattern that staggers from a random tile to the opened area. A higher `wavey` is straighter."""
        if not wavey >= 0:
            raise Error("wavey must be a number, and not negative")
        self._add_built_in(lib.drunkard_plans_add_cave, weight, floor_tile, wavey)

    def add_room_and_corridor(self, weight: int, floor_tile: int, minsize: int, maxsize: int) -> None:
        """Adds a pattern that carves the largest square room that fits at a random tile, and tunnels to the rest."""
        self._add_built_in(lib.drunkard_plans_add_room_and_corridor, weight, floor_tile, minsize, maxsize)

    def add_pattern(self, weight: int, pattern: Callable[["Drunkard"], object]) -> None:
        """Adds your own. It may change `min_percent_open` and `max_iterations`; an exception from it ends the plan."""
        self._patterns.append((weight, pattern))

    def _add_built_in(self, add: Callable[..., bool], weight: int, *arguments: float) -> None:
        owner = ffi.gc(ffi.new("struct drunkard_plans *", lib.drunkard_make_plans()), lib.drunkard_unmake_plans)
        check(0 if add(owner, weight, *arguments) else lib.DRUNKARD_ERROR_OUT_OF_MEMORY)
        self._patterns.append((weight, owner))

    def _carve(self, drunkard: "Drunkard", handle: Any) -> None:
        plans, patterns = ffi.new("struct drunkard_plans *", lib.drunkard_make_plans()), list(self._patterns)
        raised: list[BaseException] = []

        def update() -> None:
            for name in ("min_percent_open", "max_iterations", "first_open_tile", "default_floor_tile"):
                setattr(plans, name, getattr(self, name))

        def run_pattern(_: Any, index: Any) -> None:
            patterns[int(ffi.cast("size_t", index))][1](drunkard)
            update()

        def stop(_: Any, error: BaseException, __: Any) -> None:
            raised.append(error)
            plans.max_iterations = 0

        callback = ffi.callback("drunkard_pattern_func *", run_pattern, onerror=stop)
        nodes = ffi.new("struct drunkard_pattern[]", len(patterns))
        for index, (weight, pattern) in enumerate(patterns):
            is_built_in = isinstance(pattern, ffi.CData)
            carve = (
                (pattern.patterns.pattern_func, pattern.patterns.args)
                if is_built_in
                else (callback, ffi.cast("void *", index))
            )
            nodes[index] = (plans.patterns, *carve, weight)
            plans.patterns = nodes + index
        update()
        lib.drunkard_carve_plans(handle, plans)
        if raised:
            raise raised[0]

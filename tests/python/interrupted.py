"""Programs for test_python_interrupts.py, which sends SIGINT whenever one prints "running". The argument names one."""

import _thread
import operator
import signal
import sys
import threading
import time
from collections.abc import Callable
from types import FrameType

import drunkard
import numpy as np
import pytest
from drunkard import Drunkard, Recipe

# No level meets this requirement, so a run that nothing stops goes on for hours.
ENDLESS = Recipe("""
    size = [512, 512]
    stage = [{ use = "carve_cave", repeat = 1000 }]
    require = { rooms = 100000, attempts = 1000 }
""")
ROOMS = Recipe('stage = [{ use = "carve_bsp" }, { use = "place_stairs" }, { use = "pick_spawns" }]')
# The function that calls the library, on the main thread.
IN_A_RUN = "call_on_main_thread"
SECONDS_BETWEEN_LOOKS = 0.005


def ask_for_sigint_in(function: str) -> None:
    """Waits until the main thread has stayed in that function for two looks, and so is past its first lines."""
    looks = 0
    while looks < 2:
        time.sleep(SECONDS_BETWEEN_LOOKS)
        frame: FrameType | None = sys._current_frames()[threading.main_thread().ident or 0]
        while frame and frame.f_code.co_qualname != function:
            frame = frame.f_back
        looks = looks + 1 if frame else 0
    print("running", flush=True)


def interrupt(call: Callable[[], object], raising: type[BaseException], inside: str = IN_A_RUN) -> BaseException:
    watcher = threading.Thread(target=ask_for_sigint_in, args=[inside], daemon=True)
    watcher.start()
    with pytest.raises(raising) as raised:
        call()
    watcher.join()
    assert threading.enumerate() == [threading.main_thread()]
    return raised.value


def furnished() -> Drunkard:
    carver = Drunkard(np.zeros((512, 512), np.uint32))
    carver.run(ROOMS, 7)
    return carver


def state_of(carver: Drunkard) -> list[object]:
    draws = [carver.rng_range(0, 10**6) for _ in range(5)]
    return [carver.tiles.tobytes(), carver.rooms, carver.stairs, carver.things, carver.get_seed(), draws]


def run() -> None:
    interrupt(lambda: drunkard.run(ENDLESS), KeyboardInterrupt)
    assert drunkard.run(ROOMS, seed=7).rooms, "the next run is not cancelled"


def run_stages() -> None:
    interrupt(lambda: next(drunkard.run_stages(ENDLESS)), KeyboardInterrupt)


def run_many_on_one_thread() -> None:
    interrupt(lambda: drunkard.run_many(ENDLESS, range(4), threads=1), KeyboardInterrupt)


def run_many_on_three_threads() -> None:
    interrupt(lambda: drunkard.run_many(ENDLESS, range(4), threads=3), KeyboardInterrupt)


def run_many_while_waiting_for_other_threads() -> None:
    work = drunkard._batch.Batch.work

    def work_unless_main(batch: drunkard._batch.Batch) -> None:
        if threading.current_thread() is not threading.main_thread():
            work(batch)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(drunkard._batch.Batch, "work", work_unless_main)
        interrupt(lambda: drunkard.run_many(ENDLESS, range(4), threads=3), KeyboardInterrupt, inside="Worker.wait")


def a_handles_run() -> None:
    carver = furnished()
    interrupt(lambda: carver.run(ENDLESS, 8), KeyboardInterrupt)
    assert state_of(carver) == state_of(furnished())


def a_handles_run_until() -> None:
    carver = furnished()
    interrupt(lambda: carver.run_until(ENDLESS, 8, stage=0), KeyboardInterrupt)
    assert state_of(carver) == state_of(furnished())


def a_handler_that_raises_its_own_exception() -> None:
    leaving = SystemExit(3)

    def leave(*_: object) -> None:
        raise leaving

    signal.signal(signal.SIGINT, leave)
    assert interrupt(lambda: drunkard.run(ENDLESS), SystemExit) is leaving


def a_handler_that_raises_nothing_at_first() -> None:
    """Had the first signal cancelled the run, it would end with a RecipeError."""
    levels = []

    def make_a_level_and_carry_on(*_: object) -> None:
        levels.append(drunkard.run(ROOMS, seed=7))
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Thread(target=ask_for_sigint_in, args=[IN_A_RUN], name="second watcher").start()

    def run_and_tidy_up() -> None:
        try:
            drunkard.run(ENDLESS)
        finally:
            for thread in threading.enumerate():
                if thread.name == "second watcher":
                    thread.join()

    signal.signal(signal.SIGINT, make_a_level_and_carry_on)
    interrupt(run_and_tidy_up, KeyboardInterrupt)
    assert [str(level) for level in levels] == [str(drunkard.run(ROOMS, seed=7))]


def a_second_signal_before_the_first_is_raised() -> None:
    def signal_again_and_raise(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        # `map` calls both from C, so the new signal is still waiting when `sys.exit` raises.
        list(map(operator.call, [_thread.interrupt_main, sys.exit]))

    signal.signal(signal.SIGINT, signal_again_and_raise)
    interrupt(lambda: drunkard.run(ENDLESS), KeyboardInterrupt)


def a_handler_that_uses_the_running_handle() -> None:
    carver = furnished()
    signal.signal(signal.SIGINT, lambda *_: carver.carve_maze())
    assert "signal handler" in str(interrupt(lambda: carver.run(ENDLESS, 8), drunkard.Error))
    assert state_of(carver) == state_of(furnished())


if __name__ == "__main__":
    # Python ignores SIGINT if it was started in the background.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    globals()[sys.argv[1]]()

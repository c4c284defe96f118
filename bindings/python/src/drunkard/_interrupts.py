"""Lets Ctrl-C, or any other signal whose handler raises, stop a run.

Python runs signal handlers only on the main thread, and only while that is running Python code. So the main thread's
runs have a cancel token that calls a Python function now and then.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ._native import check, ffi, lib, result

POLL_FUNCTION = ffi.typeof("bool (*)(void *)")


def new_token() -> Any:
    token = result("struct drunkard_cancel_token *", lib.drunkard_cancel_token_create)
    return ffi.gc(token, lib.drunkard_cancel_token_destroy)


def run_signal_handlers(_user: object) -> bool:
    """Python runs any that are due as it enters a function. If none raises, the run goes on."""
    return False


def interruptible(function: Callable[..., int], other_threads_token: Any = ffi.NULL) -> Callable[..., int]:
    """Takes a C function that ends with a token and an error, and gives one that supplies the token itself."""

    def call(*arguments: Any) -> int:
        *leading, error = arguments
        if threading.get_ident() == threading.main_thread().ident:
            return call_with_signal_handlers(lambda token: function(*leading, token, error))
        return function(*leading, other_threads_token, error)

    return call


def call_with_signal_handlers(run: Callable[[Any], int]) -> int:
    """Gives `run` a token that is cancelled if a signal handler raises, and then raises that handler's exception."""
    token = new_token()
    # A handler raises before the callback's first line, where no `try` can catch it. cffi then returns `error` to C,
    # and passes the exception to `onerror`. Were that a Python function, a second signal could raise there, and cffi
    # would print both and lose them. An exception's __init__ is written in C, and keeps its arguments in `args`.
    caught = BaseException()
    keep_exception = caught.__init__  # type: ignore[misc]
    # A system that forbids executable memory allows no callback. There, a signal waits for the run to end.
    with suppress(MemoryError):
        poll = ffi.callback(POLL_FUNCTION, run_signal_handlers, error=True, onerror=keep_exception)
        check(lib.drunkard_cancel_token_set_poll(token, poll, ffi.NULL))
    try:
        status = run(token)
        if caught.args:
            # They are the exception's type, the exception and its traceback.
            raise caught.args[1].with_traceback(caught.args[2])
        return status
    finally:
        # The traceback holds this frame, so the tiles would otherwise wait for the cycle collector.
        caught.args = ()

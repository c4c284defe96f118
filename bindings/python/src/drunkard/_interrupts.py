"""Lets Ctrl-C, or any other signal whose handler raises, stop a run.

Python runs signal handlers only on the main thread, and only while that is running Python code. So the main thread's
runs have a cancel token that calls a Python function now and then.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ._native import check, ffi, lib, result


def new_token() -> Any:
    token = result("struct drunkard_cancel_token *", lib.drunkard_cancel_token_create)
    return ffi.gc(token, lib.drunkard_cancel_token_destroy)


def run_signal_handlers(_user: object) -> bool:
    """Python runs any that are due as it enters a function. If none raises, the run goes on."""
    return False


class SignalToken:
    """A cancel token that lets signal handlers run, and is cancelled if one of them raises."""

    def __init__(self) -> None:
        self.pointer = new_token()
        # A handler raises before the callback's first line, where no `try` can catch it. cffi then returns `error` to
        # C, and passes the exception to `onerror`. Were that a Python function, a second signal could raise there, and
        # cffi would print both and lose them. An exception's __init__ is written in C, and only stores its arguments.
        self._caught = BaseException()
        store = self._caught.__init__  # type: ignore[misc]
        # A system that forbids executable memory allows no callback. There, a signal waits for the run to end.
        with suppress(MemoryError):
            self._poll = ffi.callback("bool (*)(void *)", run_signal_handlers, error=True, onerror=store)
            check(lib.drunkard_cancel_token_set_poll(self.pointer, self._poll, ffi.NULL))

    def raise_if_cancelled(self) -> None:
        if not self._caught.args:
            return
        _, exception, traceback = self._caught.args
        try:
            raise exception.with_traceback(traceback)
        finally:
            # The traceback leads back here, so the run's tiles would otherwise wait for the cycle collector.
            self._caught.args = ()
            del exception, traceback


# Making a token for each run would slow the quickest by a tenth. There may be several, since a handler may start a run.
_idle_tokens: list[SignalToken] = []


def interruptible(function: Callable[..., int], other_threads_token: Any = ffi.NULL) -> Callable[..., int]:
    """Takes a C function that ends with a token and an error, and gives one that supplies the token itself."""

    def call(*arguments: Any) -> int:
        if threading.get_ident() == threading.main_thread().ident:
            return call_on_main_thread(function, arguments[:-1], error=arguments[-1])
        return function(*arguments[:-1], other_threads_token, arguments[-1])

    return call


def call_on_main_thread(function: Callable[..., int], arguments: tuple[Any, ...], error: Any) -> int:
    token = _idle_tokens.pop() if _idle_tokens else SignalToken()
    status = function(*arguments, token.pointer, error)
    token.raise_if_cancelled()
    # Only one that was not cancelled gets here to be used again.
    _idle_tokens.append(token)
    return status

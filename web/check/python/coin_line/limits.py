"""Runs a program's code within limits of time and depth, and says how it ended."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Callable
from time import perf_counter

from .parsing import FILE_NAME
from .protocol import CallResult, ResultKind
from .stack import release_traceback, use_lru_cache_written_in_python

Alarm = Callable[[float], object]

_MOST_DEPTH = 4_000
_MOST_MESSAGE_LENGTH = 500
_set_recursion_limit = sys.setrecursionlimit

# The limit is ours to choose, and programs ask for more than any stack holds.
sys.setrecursionlimit = lambda _limit: None

if sys.platform == "emscripten":
    use_lru_cache_written_in_python()


class TooMuchOutput(KeyboardInterrupt):
    """An interrupt, so that the program cannot catch it."""


_KINDS: dict[type[BaseException], ResultKind] = {
    TooMuchOutput: "tooMuchOutput",
    KeyboardInterrupt: "timedOut",
    RecursionError: "tooDeep",
    MemoryError: "outOfMemory",
}


def run_within_limits(action: Callable[[], str], alarm: Alarm, milliseconds: float) -> CallResult:
    _set_recursion_limit(_MOST_DEPTH)
    start = perf_counter()
    result: CallResult
    try:
        try:
            alarm(max(milliseconds, 1))
            result = {"kind": "returned", "text": action(), "line": 0, "milliseconds": 0}
        finally:
            alarm(0)
    except BaseException as error:
        alarm(0)  # The interrupt may have come just before the first cancelling.
        result = _failure(error)
        release_traceback(error)
    result["milliseconds"] = (perf_counter() - start) * 1000
    return result


def syntax_failure(error: Exception) -> CallResult:
    message, line = (error.msg, error.lineno) if isinstance(error, SyntaxError) else (error, 0)
    text = f"{type(error).__name__}: {message}"
    return {"kind": "syntaxError", "text": text, "line": line or 0, "milliseconds": 0}


def _failure(error: BaseException) -> CallResult:
    line = 0
    for frame, frame_line in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == FILE_NAME:
            line = frame_line or line
    kind = _KINDS.get(type(error), "raised")
    text = "" if isinstance(error, KeyboardInterrupt) else _message_of(error)
    return {"kind": kind, "text": text, "line": line, "milliseconds": 0}


def _message_of(error: BaseException) -> str:
    try:
        return f"{type(error).__name__}: {error}".removesuffix(": ")[:_MOST_MESSAGE_LENGTH]
    except Exception:  # Its __str__ may be the program's own.
        return type(error).__name__

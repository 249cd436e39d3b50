"""Answers each line of JSON, {"load": source} or {"run": batch}, with a line of JSON."""

from __future__ import annotations

import _thread
import json
import os
import signal
import sys
import threading
from contextlib import suppress
from typing import TextIO

from . import runner

_MOST_MEMORY = 1 << 30


def _signal_alarm(milliseconds: float) -> None:
    # It repeats, in case a `finally` swallows the first interrupt.
    signal.setitimer(signal.ITIMER_REAL, milliseconds / 1000, 0.25 if milliseconds else 0)


class _ThreadAlarm:
    """For Windows, which has no timer signal."""

    def __init__(self) -> None:
        self._cancelled = threading.Event()

    def __call__(self, milliseconds: float) -> None:
        self._cancelled.set()
        if milliseconds:
            self._cancelled = threading.Event()
            _thread.start_new_thread(self._wait, (self._cancelled, milliseconds / 1000))

    @staticmethod
    def _wait(cancelled: threading.Event, seconds: float) -> None:
        if not cancelled.wait(seconds):
            _thread.interrupt_main()


def _set_limits() -> None:
    if sys.platform == "win32":
        runner.set_alarm(_ThreadAlarm())
        return
    import resource

    signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C is no timeout.
    runner.set_alarm(_signal_alarm)
    with suppress(ValueError, OSError):  # macOS refuses.
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))


def _take_stream(descriptor: int, mode: str) -> TextIO:
    """Moves it out of the program's reach."""
    private = os.dup(descriptor)
    with open(os.devnull, mode) as nothing:
        os.dup2(nothing.fileno(), descriptor)
    if mode == "r":
        return open(private, encoding="utf-8")
    return open(private, "w", encoding="utf-8", newline="\n")


def main() -> None:
    requests, replies = _take_stream(0, "r"), _take_stream(1, "w")
    _set_limits()
    for line in requests:
        request = json.loads(line)
        if "load" in request:
            reply = runner.load(request["load"])
        else:
            reply = runner.run(json.dumps(request["run"]))
        print(reply, file=replies, flush=True)


main()

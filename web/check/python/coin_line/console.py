"""A program's standard streams, kept in memory, and the rest of what it expects of a process."""

from __future__ import annotations

import atexit
import builtins
import io
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from .limits import TooMuchOutput
from .protocol import MOST_OUTPUT

_DESCRIPTORS = {0: 0, 1: 1, 2: 2, "/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}
_real_open, _real_read, _real_write, _real_fstat = open, os.read, os.write, os.fstat


class _Input(io.BytesIO):
    mode = "rb"

    def fileno(self) -> int:
        return 0


class _Output(io.RawIOBase):
    mode = "wb"

    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self.written = bytearray()

    def fileno(self) -> int:
        return self.descriptor

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if len(self.written) + len(data) > MOST_OUTPUT:
            raise TooMuchOutput
        self.written += data
        return len(data)

    def close(self) -> None:
        """Stays open for the next call."""


class _Text(io.TextIOWrapper):
    def __init__(self, stream: Any, mode: str) -> None:
        super().__init__(stream, "utf-8", "replace", "\n", write_through=True)
        vars(self)["mode"] = mode

    def close(self) -> None:
        """Leaves open the stream beneath, which others share."""


class Console:
    """One serves all calls, since a program may keep `write = sys.stdout.write` between them."""

    def __init__(self) -> None:
        self._input = _Input()
        self._outputs = {1: _Output(1), 2: _Output(2)}
        self._exit_handlers: list[Callable[[], object]] = []

    @property
    def printed(self) -> str:
        return self._outputs[1].written.decode(errors="replace")

    def clear(self) -> None:
        for output in self._outputs.values():
            output.written.clear()

    @contextmanager
    def attached(self, input_text: str) -> Iterator[None]:
        self._input = _Input(input_text.encode())
        self._exit_handlers.clear()
        self.clear()
        replacements = self._replacements()
        originals = [(owner, name, getattr(owner, name, None)) for owner, name, _ in replacements]
        try:
            _assign(replacements)
            yield
        finally:
            _assign(originals)

    def finish(self) -> None:
        """Does what Python does when a whole program ends."""
        while self._exit_handlers:
            self._exit_handlers.pop()()
        with suppress(ValueError, AttributeError):
            sys.stdout.flush()

    def _replacements(self) -> list[tuple[object, str, object]]:
        streams = {
            "stdin": self._open(0),
            "stdout": self._open(1, "w"),
            "stderr": self._open(2, "w"),
        }
        return [
            *((sys, name, stream) for name, stream in streams.items()),
            *((sys, f"__{name}__", stream) for name, stream in streams.items()),
            (sys, "argv", ["solution.py"]),
            (builtins, "input", _input_without_prompt),
            (builtins, "open", self._open),
            (io, "open", self._open),
            (os, "read", self._read),
            (os, "write", self._write),
            (os, "fstat", self._fstat),
            (builtins, "exit", sys.exit),
            (builtins, "quit", sys.exit),
            (os, "_exit", sys.exit),
            (atexit, "register", self._register),
            # Programs start a thread only for its larger stack, and Pyodide has no threads.
            (threading.Thread, "start", lambda thread: thread.run()),
            (threading.Thread, "join", _do_nothing),
            (threading, "stack_size", _do_nothing),
        ]

    def _open(self, file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
        if file not in _DESCRIPTORS:
            return _real_open(file, mode, *rest, **options)
        stream = self._outputs.get(_DESCRIPTORS[file], self._input)
        return stream if "b" in mode else _Text(stream, mode)

    def _read(self, descriptor: int, count: int) -> bytes:
        return self._input.read(count) if descriptor == 0 else _real_read(descriptor, count)

    def _write(self, descriptor: int, data: bytes) -> int:
        output = self._outputs.get(descriptor)
        return output.write(data) if output else _real_write(descriptor, data)

    def _fstat(self, descriptor: int) -> os.stat_result:
        if descriptor != 0:
            return _real_fstat(descriptor)
        return os.stat_result((0, 0, 0, 0, 0, 0, len(self._input.getvalue()), 0, 0, 0))

    def _register(self, handler: Callable[..., object], *rest: object, **options: object) -> object:
        self._exit_handlers.append(partial(handler, *rest, **options))
        return handler


def _input_without_prompt(_prompt: object = "") -> str:
    """A prompt is no part of the answer."""
    line = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def _do_nothing(*_arguments: object, **_options: object) -> None:
    pass


def _assign(attributes: list[tuple[object, str, Any]]) -> None:
    for owner, name, value in attributes:
        setattr(owner, name, value)

"""Collects the steps of one call. instrument.py makes the program report them."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from .keys import key_of, short_text, whole_number
from .protocol import MOST_RECORDED_STEPS, RecordedRead, RecordedStep, Recording, StepKind
from .stack import unbound

#: The first and the last line of a statement.
Lines = tuple[int, int]

_MOST_READS_IN_A_STEP = 500


@dataclass
class Place:
    """An element, or a call: "dp", [1, 2], "dp[1][2]"."""

    name: str
    key: list[int]
    text: str


@dataclass
class _Frame:
    lines: Lines = (0, 0)
    has_run: bool = False
    reads: list[RecordedRead] = field(default_factory=list)


class Recorder:
    def __init__(self) -> None:
        self.is_on = False
        self._reset()

    def start(self) -> None:
        self._reset()
        self.is_on = True

    def finish(self) -> Recording:
        self._add_unwritten_answer()
        # A flat list that nothing assigns to is the input, or a padded copy of it.
        for step in self._steps:
            step["reads"] = [read for read in step["reads"] if read["name"] in self._table_names]
        recording: Recording = {"steps": self._steps, "isCut": self._is_cut}
        self.is_on = False
        self._reset()
        return recording

    def read(self, place: Place, value: object, written_as: list[int] | None, lines: Lines) -> None:
        if not written_as and len(self._frames) == 1:
            self._unwritten[place.name] = (place, value, lines)
        if written_as or len(place.key) > 1:
            self._table_names.add(place.name)
        reads = self._frames[-1].reads
        if len(reads) < _MOST_READS_IN_A_STEP:
            number = whole_number(value)
            reads.append(
                {"name": place.name, "key": place.key, "value": number, "writtenAs": written_as}
            )

    def write(self, place: Place, value: object, lines: Lines) -> None:
        self._table_names.add(place.name)
        self._add_step("write", place, value, lines)

    def watched(self, function: Callable[..., Any], name: str, lines: Lines) -> Callable[..., Any]:
        """Stands for a recursive function where it is called, and so outside its decorators."""

        def call(*arguments: object, **options: object) -> object:
            place = _place_of_call(name, _all_arguments(function, arguments, options))
            plain, receiver = unbound(function)
            frame = _Frame(lines)
            self._frames.append(frame)
            try:
                self._add_step("call", place, None, lines)
                value = plain(*receiver, *arguments, **options)
                self._add_step("return", place, value, frame.lines)
                return value
            finally:
                self._frames.pop()

        return call if self.is_on else function

    def entered(self, last_line: int) -> None:
        self._frames[-1].has_run = True
        self._frames[-1].lines = (last_line, last_line)

    def returning(self, value: object, lines: Lines) -> object:
        self._frames[-1].lines = lines
        return value

    def _reset(self) -> None:
        self._steps: list[RecordedStep] = []
        self._frames = [_Frame()]
        self._table_names: set[str] = set()
        #: For each table, the latest read of an element that nothing had assigned to.
        self._unwritten: dict[str, tuple[Place, object, Lines]] = {}
        self._is_cut = False

    def _add_unwritten_answer(self) -> None:
        """Of a final `return dp[0][n - 1]`, where the loops stopped short of that cell."""
        names = {self._steps[-1]["name"]} if self._steps else self._table_names
        reads = [read for read in self._frames[0].reads if read["name"] in names]
        if reads and not reads[0]["writtenAs"] and all(read == reads[0] for read in reads):
            self._frames[0].reads = []
            self._add_step("read", *self._unwritten[reads[0]["name"]])

    def _add_step(self, kind: StepKind, place: Place, value: object, lines: Lines) -> None:
        if len(self._steps) == MOST_RECORDED_STEPS:
            self._is_cut, self.is_on = True, False
            return
        frame = self._frames[-1]
        number = whole_number(value)
        self._steps.append(
            {
                "kind": kind,
                "name": place.name,
                "key": place.key,
                "text": place.text,
                "value": number,
                "valueText": short_text(value) if number is None and kind != "call" else "",
                "line": lines[0],
                "lastLine": lines[1],
                "reads": frame.reads,
                "isCached": kind == "return" and not frame.has_run,
            }
        )
        frame.reads = []


def _all_arguments(
    function: Callable[..., Any], arguments: tuple[object, ...], options: dict[str, object]
) -> list[object]:
    """In the order of the parameters, with the defaults, so that all calls have keys alike."""
    try:
        bound = inspect.signature(function).bind(*arguments, **options)
    except (TypeError, ValueError):
        return list(arguments)
    bound.apply_defaults()
    return [*bound.args, *bound.kwargs.values()]


def _place_of_call(name: str, arguments: list[object]) -> Place:
    numbers = [argument for argument in arguments if isinstance(argument, int)]
    # A function that recurses on slices has nothing else to tell its calls apart.
    shown = ", ".join(map(short_text, numbers or arguments))
    return Place(name, key_of(tuple(numbers)), f"{name}({shown})")

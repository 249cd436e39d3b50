"""Stands between a program and its lists and dictionaries, and records what passes.

A Table lasts for one expression. The program's variables hold only its own objects.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from .keys import key_of, short_text
from .recorder import Lines, Place, Recorder


class Tables:
    """What is known of each list and dictionary, by identity."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        # Both hold the object too, so that no other can take its id.
        self._written: dict[int, tuple[object, dict[object, list[int]]]] = {}
        self._rows: dict[int, tuple[object, Place]] = {}

    def clear(self) -> None:
        self._written.clear()
        self._rows.clear()

    def table(self, container: object, name: str, lines: Lines) -> Table:
        _, place = self._rows.get(id(container)) or (None, Place(name, [], name))
        return Table(self, container, place, lines)

    def copied(self, original: object, copy: object) -> object:
        """After `previous = current[:]`, the elements of both count as written."""
        if id(original) in self._written:
            self.written_in(copy).update(self.written_in(original))
        return copy

    def written_in(self, container: object) -> dict[object, list[int]]:
        """The key under which each index was last assigned."""
        return self._written.setdefault(id(container), (container, {}))[1]

    def name_row(self, row: object, place: Place) -> None:
        """After `row = dp[1]`, row[2] is dp[1][2]."""
        self._rows[id(row)] = (row, place)


@dataclass
class Table:
    tables: Tables
    container: Any
    #: Nothing if it is not being recorded.
    place: Place | None
    lines: Lines
    #: Of a pair, which is assigned whole, and may be one object in many cells.
    written_as: list[int] | None = None

    def __getitem__(self, index: object) -> object:
        value = self.container[index]
        self._record_read(index, value)
        return value

    def __setitem__(self, index: object, value: object) -> None:
        self.container[index] = value
        if isinstance(index, slice):
            self.tables.copied(value, self.container)
        else:
            self._record_write(index, value)

    def call(self, method: str, *arguments: object) -> object:
        """For get, setdefault and append."""
        is_keyed = isinstance(self.container, dict) and bool(arguments)
        adds = method == "setdefault" and is_keyed and arguments[0] not in self.container
        value = getattr(self.container, method)(*arguments)
        if adds:
            self._record_write(arguments[0], value)
        elif is_keyed:
            self._record_read(arguments[0], value)
        elif isinstance(self.container, list):
            self._record_write(-1, arguments[0])
        return value

    def row(self, index: object) -> Table:
        """For all but the last index of dp[1][2]."""
        return self._inner(index, self.container[index])

    def row_from(self, method: str, *arguments: object) -> Table:
        return self._inner(arguments[0], getattr(self.container, method)(*arguments))

    def _inner(self, index: object, value: object) -> Table:
        place = self._place_of(index)
        is_pair = place and _is_pair(value, place)
        written_as = self._written_as(index) if is_pair else None
        return Table(self.tables, value, place, self.lines, written_as)

    def _record_read(self, index: object, value: Any) -> None:
        place = self._place_of(index)
        if not place:
            return
        if isinstance(value, (list, dict)):
            self.tables.name_row(value, place)
        if _is_pair(value, place):
            pair = self._inner(index, value)
            for position, element in enumerate(value):
                pair._record_read(position, element)
        elif not isinstance(value, (list, dict)):
            self.tables.recorder.read(place, value, self._written_as(index), self.lines)

    def _record_write(self, index: object, value: Any) -> None:
        place = self._place_of(index)
        if not place:
            return
        if _is_pair(value, place):
            for position, element in enumerate(value):
                self.tables.recorder.write(_within(place, position), element, self.lines)
        elif isinstance(value, (list, dict)):
            self.tables.name_row(value, place)
            return
        else:
            self.tables.recorder.write(place, value, self.lines)
        self.tables.written_in(self.container)[self._from_start(index)] = place.key

    def _place_of(self, index: object) -> Place | None:
        if not (self.place and self.tables.recorder.is_on):
            return None
        if not (isinstance(self.container, (list, tuple, dict)) and key_of(index)):
            return None
        return _within(self.place, self._from_start(index))

    def _written_as(self, index: object) -> list[int] | None:
        index = self._from_start(index)
        as_part_of_pair = self.written_as and self.written_as + key_of(index)
        return self.tables.written_in(self.container).get(index, as_part_of_pair)

    def _from_start(self, index: object) -> object:
        if isinstance(index, int) and index < 0 and not isinstance(self.container, dict):
            return index + len(self.container)
        return index


def _within(place: Place, index: object) -> Place:
    return Place(place.name, place.key + key_of(index), f"{place.text}[{short_text(index)}]")


def _is_pair(value: object, place: Place) -> bool:
    """Such as both players' totals. Under a single index, a list of two is a row."""
    if isinstance(value, list) and len(place.key) < 2:
        return False
    if not isinstance(value, (list, tuple)) or len(value) != 2:
        return False
    return not any(isinstance(element, (list, tuple, dict)) for element in value)

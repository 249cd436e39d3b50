"""A program's indices and values as the whole numbers of a recording."""

from __future__ import annotations

import re
import reprlib

_LARGEST_EXACT = 2**53
_NUMBER_IN_TEXT = re.compile(r"(?<!\d)-?\d{1,15}|[Tt]rue|[Ff]alse")


def whole_number(value: object) -> int | None:
    if isinstance(value, bool) or not isinstance(value, (int, float)):
        return None
    return int(value) if abs(value) < _LARGEST_EXACT and value == int(value) else None


def key_of(index: object) -> list[int]:
    """[1, 2] for (1, 2) and for "1,2". Empty if it holds no number."""
    if isinstance(index, int):
        return [int(index)] if abs(index) < _LARGEST_EXACT else []
    if isinstance(index, tuple):
        return [number for element in index for number in key_of(element)]
    if isinstance(index, str):
        words = _NUMBER_IN_TEXT.findall(index)
        return [int(word.lower() == "true") if word.isalpha() else int(word) for word in words]
    return []


def short_text(value: object) -> str:
    """Runs none of the program's code, such as a __repr__ that might change something."""
    if isinstance(value, int) and value.bit_length() > 256:
        return "..."
    if isinstance(value, (list, tuple)):
        shown = [
            "..." if isinstance(each, (list, tuple)) else short_text(each) for each in value[:8]
        ]
        inside = ", ".join(shown + ["..."] * (len(value) > 8))
        return f"[{inside}]" if isinstance(value, list) else f"({inside})"
    if value is None or isinstance(value, (int, float, str)):
        return reprlib.repr(value)
    return type(value).__name__

"""What LeetCode lets a program use without importing it."""

from __future__ import annotations

import builtins
from functools import cache
from importlib import import_module

from .python2 import PYTHON_2_NAMES

_MODULES = ("sys", "re", "copy", "random", "string", "time")
_STAR_IMPORTED = (
    "typing",
    "operator",
    "math",
    "bisect",
    "heapq",
    "itertools",
    "functools",
    "collections",
)


@cache
def implicit_imports() -> dict[str, object]:
    names = dict(PYTHON_2_NAMES)
    for module in map(import_module, _STAR_IMPORTED):
        public = getattr(module, "__all__", [name for name in dir(module) if name[0] != "_"])
        names.update({name: getattr(module, name) for name in public if name not in vars(builtins)})
    names.update({name: import_module(name) for name in _MODULES + _STAR_IMPORTED})
    for module_name, name in (
        ("copy", "deepcopy"),
        ("sys", "maxsize"),
        ("sys", "setrecursionlimit"),
    ):
        names[name] = getattr(import_module(module_name), name)
    return names

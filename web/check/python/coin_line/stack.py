"""Keeps a program's recursion off the machine's stack.

Python calls Python without it, but not through a function written in C. A browser's stack holds
only about 200 such calls, and Pyodide does not survive its overflow.
"""

from __future__ import annotations

import ast
import functools
import sys
from collections.abc import Callable
from importlib import import_module
from types import MethodType
from typing import Any


def use_lru_cache_written_in_python() -> None:
    """functools has one, for when its C module is missing."""
    usual = {name: sys.modules.pop(name) for name in ("functools", "_functools")}
    sys.modules["_functools"] = None  # type: ignore[assignment]
    try:
        vars(functools)["_lru_cache_wrapper"] = import_module("functools")._lru_cache_wrapper
    finally:
        sys.modules.update(usual)


def list_generators_first(tree: ast.Module) -> None:
    """max(f(k) for k in cuts) recurses inside max, and max([f(k) for k in cuts]) before it."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("max", "min", "sum"):
            node.args = [_listed(argument) for argument in node.args]


def _listed(node: ast.expr) -> ast.expr:
    if not isinstance(node, ast.GeneratorExp):
        return node
    return ast.copy_location(ast.ListComp(node.elt, node.generators), node)


def unbound(function: Callable[..., Any]) -> tuple[Callable[..., Any], tuple[object, ...]]:
    """The function and its `self`, if any. method(*arguments) would go through C."""
    if isinstance(function, MethodType):
        return function.__func__, (function.__self__,)
    return function, ()


def release_traceback(error: BaseException) -> None:
    """Link by link. Python would free its frames, and the errors before it, by recursion."""
    while earlier := error.__context__:
        error.__context__, earlier.__context__ = earlier.__context__, None
    links = [error.__traceback__]
    error.__traceback__ = None
    while link := links[-1]:
        links.append(link.tb_next)
        link.tb_next = None
    while links:
        links.pop()

"""LeetCode still takes Python 2, and most such solutions differ only in xrange and in division."""

from __future__ import annotations

import ast

_DIVISOR = "__divisor__"


class _Divisor:
    """One whole number divided by another is a whole number."""

    def __init__(self, value: float) -> None:
        self._value = value

    def __rtruediv__(self, dividend: float) -> float:
        are_whole = isinstance(dividend, int) and isinstance(self._value, int)
        return dividend // self._value if are_whole else dividend / self._value


PYTHON_2_NAMES: dict[str, object] = {"xrange": range, _DIVISOR: _Divisor}


def adapt_python_2(tree: ast.Module) -> None:
    """Leaves alone a program that Python 3 could run."""
    nodes = list(ast.walk(tree))
    limits = [n for n in nodes if isinstance(n, ast.Attribute) and ast.unparse(n) == "sys.maxint"]
    for limit in limits:
        limit.attr = "maxsize"
    uses = [node.ctx for node in nodes if isinstance(node, ast.Name) and node.id == "xrange"]
    if not (limits or uses) or any(isinstance(use, ast.Store) for use in uses):
        return
    if any(isinstance(node, ast.alias) and node.name == "division" for node in nodes):
        return
    for node in nodes:
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
            node.right = _as_divisor(node.right)
        elif isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Div):
            node.value = _as_divisor(node.value)


def _as_divisor(node: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(_DIVISOR, ast.Load()), [node], []), node)

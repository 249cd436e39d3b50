"""Which functions call themselves, directly or through others."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterator


def recursive_functions(module: ast.Module) -> dict[ast.FunctionDef, str]:
    """Each with the name that it is called by: "best", or ".best" for a method."""
    names = {
        child: "." * isinstance(node, ast.ClassDef) + child.name
        for node in ast.walk(module)
        for child in ast.iter_child_nodes(node)
        if isinstance(child, ast.FunctionDef) and not _is_generator(child)
    }
    callees: dict[str, set[str]] = defaultdict(set)
    for function, name in names.items():
        callees[name] |= {called_name(n) for n in own_nodes(function) if isinstance(n, ast.Call)}
    return {function: name for function, name in names.items() if name in _reached(name, callees)}


def called_name(call: ast.Call) -> str:
    function = call.func
    if isinstance(function, ast.Attribute) and isinstance(function.value, (ast.Name, ast.Call)):
        return "." + function.attr
    return function.id if isinstance(function, ast.Name) else ""


def own_nodes(function: ast.AST) -> Iterator[ast.AST]:
    """All within it, but for the insides of nested functions and classes."""
    for child in ast.iter_child_nodes(function):
        yield child
        if not isinstance(child, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            yield from own_nodes(child)


def _is_generator(function: ast.FunctionDef) -> bool:
    return any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in own_nodes(function))


def _reached(start: str, callees: dict[str, set[str]]) -> set[str]:
    reached: set[str] = set()
    waiting = set(callees[start])
    while waiting:
        name = waiting.pop()
        reached.add(name)
        waiting |= callees[name] - reached
    return reached

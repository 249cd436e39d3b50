"""A file's own example, from which it may size the globals that its function uses:

    arr = [8, 15, 3, 7]
    dp = [[-1] * len(arr) for _ in arr]
    print(best(arr))

Such a file is meant to be edited for each input, so the input takes the example's place.
"""

from __future__ import annotations

import ast

from .outline import Part
from .parsing import statement_like
from .recursion import called_name

#: The global that holds the arguments of the call.
ARGUMENTS = "__arguments__"


def examples_among(needed: list[Part], parts: list[Part]) -> list[ast.stmt]:
    """The assignments of a row that the file both measures and passes to one of its functions."""
    functions = {name for part in parts if part.defined_name for name in part.sets}
    names = _passed_to({"len"}, needed) & _passed_to(functions, parts)
    return [part.node for part in needed if part.sets & names and _assigns_row(part.node)]


def with_input(example: ast.stmt) -> ast.stmt:
    """It copies the first argument of the example's own type, if there is one."""
    assert isinstance(example, ast.Assign)
    name, row = ast.unparse(example.targets[0]), ast.unparse(example.value)
    given = f"(each[:] for each in {ARGUMENTS} if each.__class__ is {row}.__class__)"
    return statement_like(example, f"{name} = [*{given}, {row}][0]")


def _assigns_row(node: ast.stmt) -> bool:
    if not (isinstance(node, ast.Assign) and len(node.targets) == 1):
        return False
    if isinstance(node.value, ast.List):
        items = node.value.elts
        return bool(items) and all(isinstance(each, (ast.Constant, ast.UnaryOp)) for each in items)
    return isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)


def _passed_to(functions: set[str], parts: list[Part]) -> set[str]:
    """The variables that top-level statements pass to them."""
    return {
        argument.id
        for part in parts
        if not part.defined_name
        for node in ast.walk(part.node)
        if isinstance(node, ast.Call) and called_name(node) in functions
        for argument in node.args
        if isinstance(argument, ast.Name)
    }

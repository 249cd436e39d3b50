"""Rewrites a syntax tree so that it reports to a Recorder, in the same order and on the same lines.

dp[i][j]     becomes  __tables__.table(dp, "dp", lines).row(i)[j]
best(i, j)   becomes  __recorder__.watched(best, "best", lines)(i, j)
return x     becomes  return __recorder__.returning(x, lines)
"""

from __future__ import annotations

import ast
import copy

from .recorder import Lines
from .recursion import called_name, recursive_functions

RECORDER = "__recorder__"
TABLES = "__tables__"

_RECORDED_METHODS = ("get", "setdefault", "append")


def instrumented(statements: list[ast.stmt]) -> list[ast.stmt]:
    module = copy.deepcopy(ast.Module(statements, []))
    _Instrumenter(recursive_functions(module)).visit(module)
    return module.body


class _Instrumenter(ast.NodeTransformer):
    def __init__(self, recursive: dict[ast.FunctionDef, str]) -> None:
        self._recursive = recursive
        self._is_in_recursive = False
        self._lines: Lines = (0, 0)

    def visit(self, node: ast.AST) -> ast.AST:
        outer_lines = self._lines
        if isinstance(node, ast.stmt):
            is_block = hasattr(node, "body")
            self._lines = (node.lineno, node.lineno if is_block else node.end_lineno or node.lineno)
        rewritten: ast.AST = super().visit(node)
        self._lines = outer_lines
        return ast.copy_location(rewritten, node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        was_in_recursive, self._is_in_recursive = self._is_in_recursive, node in self._recursive
        self.generic_visit(node)
        if self._is_in_recursive:
            entered = _call(_name(RECORDER), "entered", ast.Constant(node.end_lineno))
            node.body.insert(1 if ast.get_docstring(node) else 0, ast.Expr(entered))
        self._is_in_recursive = was_in_recursive
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if self._is_in_recursive:
            value = node.value or ast.Constant(None)
            node.value = _call(_name(RECORDER), "returning", value, self._lines_literal())
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        if isinstance(node.ctx, ast.Load) and _is_whole_slice(node):
            return self._copy(node.value, node)
        if isinstance(node.ctx, ast.Del) or not _is_element(node):
            return self.generic_visit(node)
        return ast.Subscript(self._table(node.value), self._expression(node.slice), node.ctx)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        function = node.func
        if called_name(node) in self._recursive.values():
            name = ast.Constant(called_name(node).lstrip("."))
            self.generic_visit(node)
            node.func = _call(_name(RECORDER), "watched", node.func, name, self._lines_literal())
            return node
        if isinstance(function, ast.Attribute) and _is_element(node):
            return self._method_call(node, "call")
        if isinstance(function, ast.Attribute) and function.attr == "copy" and not node.args:
            return self._copy(function.value, node)
        if ast.unparse(function) in ("list", "copy.copy", "copy.deepcopy") and node.args:
            return self._copy(node.args[0], node)
        return self.generic_visit(node)

    def _table(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.Subscript):
            table = _call(self._table(node.value), "row", self._expression(node.slice))
        elif isinstance(node, ast.Call):
            table = self._method_call(node, "row_from")
        else:
            name = ast.Constant(ast.unparse(node))
            table = _call(_name(TABLES), "table", node, name, self._lines_literal())
        return ast.copy_location(table, node)

    def _method_call(self, node: ast.Call, through: str) -> ast.expr:
        assert isinstance(node.func, ast.Attribute)
        table, method = self._table(node.func.value), ast.Constant(node.func.attr)
        return _call(table, through, method, *map(self._expression, node.args))

    def _copy(self, original: ast.expr, node: ast.expr) -> ast.AST:
        self.generic_visit(node)
        return _call(_name(TABLES), "copied", original, node) if _is_variable(original) else node

    def _expression(self, node: ast.expr) -> ast.expr:
        rewritten = self.visit(node)
        assert isinstance(rewritten, ast.expr)
        return rewritten

    def _lines_literal(self) -> ast.expr:
        return ast.Tuple([ast.Constant(line) for line in self._lines], ast.Load())


def _is_variable(node: ast.expr) -> bool:
    """Such as dp or self.memo."""
    return (
        _is_variable(node.value) if isinstance(node, ast.Attribute) else isinstance(node, ast.Name)
    )


def _is_whole_slice(node: ast.Subscript) -> bool:
    return isinstance(node.slice, ast.Slice) and not any(ast.iter_child_nodes(node.slice))


def _is_element(node: ast.expr) -> bool:
    """Such as dp[i][j] or memo.get(i, {}).get(j)."""
    if isinstance(node, ast.Subscript):
        indices = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        fills_whole = isinstance(node.ctx, ast.Store) and _is_whole_slice(node)
        if any(isinstance(index, ast.Slice) for index in indices) and not fills_whole:
            return False
        container = node.value
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        if node.func.attr not in _RECORDED_METHODS or node.keywords or not node.args:
            return False
        container = node.func.value
    else:
        return False
    return _is_variable(container) or _is_element(container)


def _name(name: str) -> ast.expr:
    return ast.Name(name, ast.Load())


def _call(owner: ast.expr, method: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Attribute(owner, method, ast.Load()), list(arguments), [])

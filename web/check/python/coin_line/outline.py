"""A program as a list of parts, each with the global names that it reads and sets."""

from __future__ import annotations

import ast
import copy
import dis
from collections.abc import Iterator
from dataclasses import dataclass, field
from types import CodeType

from .parsing import compile_statements, statement_like

#: Stands for the variable of a loop over test cases.
_CASE = "__case__"
_MUTATING_METHODS = {"append", "appendleft", "extend", "insert", "add", "update", "setdefault"}
_INPUT_NAMES = {"input", "stdin", ".stdin", ".__stdin__", "fileinput"}


@dataclass(eq=False)
class Part:
    """A top-level statement, or a method. Among names, ".solve" is an attribute or a method."""

    node: ast.stmt
    owner: Part | None = None
    reads: set[str] = field(default_factory=set)
    sets: set[str] = field(default_factory=set)
    #: What a function sets when it is called.
    sets_when_called: set[str] = field(default_factory=set)
    reads_input: bool = False

    @property
    def defined_name(self) -> str:
        is_definition = isinstance(self.node, (ast.FunctionDef, ast.ClassDef))
        return getattr(self.node, "name", "") if is_definition else ""

    @property
    def varies_by_case(self) -> bool:
        return self.reads_input or _CASE in self.reads


def outline(tree: ast.Module) -> list[Part]:
    parts = []
    for node in _with_loose_methods_in_a_class(list(_flattened(tree.body))):
        if not isinstance(node, ast.ClassDef):
            parts.append(_part_of(node))
            continue
        members = [_lambda_as_function(member) for member in node.body]
        bare = copy.copy(node)
        bare.body = [member for member in members if not isinstance(member, ast.FunctionDef)]
        bare.body.append(statement_like(node, "pass"))
        owner = _part_of(bare)
        parts.append(owner)
        parts += [_part_of(each, owner) for each in members if isinstance(each, ast.FunctionDef)]
    return parts


def _flattened(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Takes a driver apart, so that its `memo = {}` can be run without its tests."""
    for node in statements:
        if isinstance(node, ast.If) and "__name__" in ast.unparse(node.test):
            yield from _flattened(node.body)
        elif isinstance(node, (ast.For, ast.While)) and _is_loop_over_cases(node):
            if isinstance(node, ast.For):
                yield statement_like(node, f"{ast.unparse(node.target)} = {_CASE}")
            yield from _flattened(node.body)
        else:
            yield _lambda_as_function(node)


def _is_loop_over_cases(loop: ast.stmt) -> bool:
    if any(isinstance(node, (ast.Break, ast.Continue)) for node in ast.walk(loop)):
        return False
    part = _part_of(loop)
    asserts = any(isinstance(node, ast.Assert) for node in ast.walk(loop))
    return asserts or part.reads_input or "print" in part.reads


def _lambda_as_function(node: ast.stmt) -> ast.stmt:
    if not (isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda)):
        return node
    if len(node.targets) != 1 or not isinstance(node.targets[0], ast.Name):
        return node
    function = statement_like(node, f"def {node.targets[0].id}(): pass")
    assert isinstance(function, ast.FunctionDef)
    function.args = node.value.args
    function.body = [ast.copy_location(ast.Return(node.value.body), node)]
    return function


def _with_loose_methods_in_a_class(statements: list[ast.stmt]) -> list[ast.stmt]:
    methods: list[ast.stmt] = [
        node
        for node in statements
        if isinstance(node, ast.FunctionDef) and [p.arg for p in node.args.args[:1]] == ["self"]
    ]
    if not methods:
        return statements
    solution = statement_like(methods[-1], "class Solution: pass")
    assert isinstance(solution, ast.ClassDef)
    solution.body = methods
    return [node for node in statements if node not in methods] + [solution]


def _part_of(node: ast.stmt, owner: Part | None = None) -> Part:
    part = Part(node, owner)
    code = compile_statements([node])
    part.sets = _names_in(code, "STORE_NAME")
    for inner in _code_within(code):
        part.reads |= _names_in(inner, "LOAD_NAME", "LOAD_GLOBAL")
        part.sets_when_called |= _names_in(inner, "STORE_GLOBAL")
    changed = set()
    for child in ast.walk(node):
        changed |= _names_changed_by(child)
        if isinstance(child, ast.Attribute):
            part.reads.add("." + child.attr)
        part.reads_input |= _opens_input(child)
    part.sets_when_called |= changed & part.reads
    part.reads_input |= bool(part.reads & _INPUT_NAMES)
    if owner:
        part.sets = {"." + part.defined_name}
    elif not part.defined_name:
        part.sets |= part.sets_when_called
    return part


def _code_within(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _code_within(constant)


def _names_in(code: CodeType, *operations: str) -> set[str]:
    """The compiler has already worked out which names are local."""
    return {each.argval for each in dis.get_instructions(code) if each.opname in operations}


def _names_changed_by(node: ast.AST) -> set[str]:
    is_store = isinstance(node, (ast.Subscript, ast.Attribute)) and isinstance(node.ctx, ast.Store)
    if not (is_store or (isinstance(node, ast.Attribute) and node.attr in _MUTATING_METHODS)):
        return set()
    while isinstance(node, (ast.Subscript, ast.Attribute)):
        node = node.value
    # A driver that replaces sys.stdin is nothing to a function that uses sys.maxsize.
    return {node.id} - {"sys"} if isinstance(node, ast.Name) else set()


def _opens_input(node: ast.AST) -> bool:
    if not (isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant)):
        return False
    opens = ast.unparse(node.func) in ("open", "io.open", "os.read")
    return opens and node.args[0].value in (0, "/dev/stdin")

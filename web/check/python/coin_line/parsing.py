"""From pasted text to a syntax tree that can be run, with the same line numbers."""

from __future__ import annotations
import __future__

import ast
import re
import textwrap
from types import CodeType

from .python2 import adapt_python_2
from .stack import list_generators_first

FILE_NAME = "<program>"

_INVISIBLE_CHARACTERS = re.compile("[\ufeff\u200b]")
_TYPOGRAPHIC_SPACES = re.compile("[\u00a0\u2002-\u200a\u202f\u3000]")


def parse_program(source: str) -> ast.Module:
    """Raises SyntaxError."""
    text = _TYPOGRAPHIC_SPACES.sub(" ", _INVISIBLE_CHARACTERS.sub("", source))
    tree = ast.parse(_dedented(re.sub("\r\n?", "\n", text)), FILE_NAME)
    # Some mistakes, such as a `return` outside a function, show only when compiling.
    compile_statements(tree.body)
    adapt_python_2(tree)
    list_generators_first(tree)
    _remove_unused_imports(tree)
    _let_interrupts_through(tree)
    return tree


def compile_statements(statements: list[ast.stmt]) -> CodeType:
    """Annotations are never evaluated: they may name a judge's types, or need a newer Python."""
    module = ast.fix_missing_locations(ast.Module(statements, []))
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(module, FILE_NAME, "exec", flags, dont_inherit=True)
    return code


def statement_like(place: ast.AST, code: str) -> ast.stmt:
    """The statement `code`, as if it stood on the line of `place`."""
    statement = ast.parse(code).body[0]
    for node in ast.walk(statement):
        ast.copy_location(node, place)
    return statement


def _dedented(text: str) -> str:
    """A method copied out of its class is indented, though the comments round it may not be."""
    return textwrap.dedent(re.sub(r"(?m)^#[^'\"\n]*$", "", text))


def _remove_unused_imports(tree: ast.Module) -> None:
    """A template may import a package that is not installed here."""
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} | {"*"}

    def keep_used_names(node: ast.stmt) -> bool:
        if not isinstance(node, (ast.Import, ast.ImportFrom)):
            return True
        node.names = [name for name in node.names if bound_name(name) in used]
        return bool(node.names)

    tree.body = [node for node in tree.body if keep_used_names(node)]
    for index, node in enumerate(tree.body):
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            attempt = statement_like(node, "try: pass\nexcept ImportError: pass")
            assert isinstance(attempt, ast.Try)
            attempt.body = [node]
            tree.body[index] = attempt


def bound_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def _let_interrupts_through(tree: ast.Module) -> None:
    """A bare `except:` in an endless loop would swallow the interrupt that ends it."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Try) and node.handlers:
            passing_on = statement_like(node, "try: pass\nexcept KeyboardInterrupt: raise")
            assert isinstance(passing_on, ast.Try)
            node.handlers[:0] = passing_on.handlers

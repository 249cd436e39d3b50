"""The parts of a program that one function needs.

Only these are run before it is called. The program's own tests could fail, wait for input or leave
their answers in its memo.
"""

from __future__ import annotations

import ast
import builtins
import copy

from .outline import Part
from .recursion import called_name


def parts_needed_by(entry: Part, parts: list[Part]) -> list[Part]:
    """In the order of the source."""
    candidates = [
        part
        for part in parts
        if not _is_another_version(part, entry, parts) and not _is_test_of(entry, part)
    ]
    needed = {entry, entry.owner or entry}
    while True:
        names = {name for part in needed for name in part.reads}
        names |= {part.defined_name for part in needed if not part.owner}
        more = {
            part
            for part in candidates
            if part not in needed and _is_needed(part, names, needed, candidates)
        }
        if not more:
            return [part for part in parts if part in needed]
        needed |= more


def statements_of(parts: list[Part]) -> list[ast.stmt]:
    """With the methods back in their classes."""
    statements = []
    for part in parts:
        if part.owner:
            continue
        node = part.node
        if isinstance(node, ast.ClassDef):
            node = copy.copy(node)
            members = node.body + [method.node for method in parts if method.owner is part]
            node.body = sorted(members, key=lambda member: member.lineno)
        statements.append(node)
    return statements


def _is_needed(part: Part, names: set[str], needed: set[Part], candidates: list[Part]) -> bool:
    if part.owner:
        name = part.defined_name
        is_used = name.startswith("__") or "." + name in names or name in part.owner.reads
        return part.owner in needed and is_used
    if any(isinstance(node, ast.alias) and node.name == "*" for node in ast.walk(part.node)):
        return True
    return bool((part.sets | _names_set_up_by(part, candidates)) & names)


def _is_test_of(entry: Part, part: Part) -> bool:
    """Such as `max = solve(row)` or `list = [1, 2]`, whose names it only seems to need."""
    if part.defined_name or part.node.lineno < entry.node.lineno:
        return False
    calls = {called_name(node) for node in ast.walk(part.node) if isinstance(node, ast.Call)}
    hides_builtins = isinstance(part.node, ast.Assign) and part.sets <= set(vars(builtins))
    return hides_builtins or bool(calls & entry.sets)


def _names_set_up_by(part: Part, parts: list[Part]) -> set[str]:
    """Of a statement such as `init()`, which fills in globals and neither prints nor tests."""
    if not (isinstance(part.node, ast.Expr) and isinstance(part.node.value, ast.Call)):
        return set()
    called = ast.unparse(part.node.value.func)
    for function in parts:
        if function.defined_name == called and not function.owner:
            answers = any(
                isinstance(node, ast.Assert) or (isinstance(node, ast.Return) and node.value)
                for node in ast.walk(function.node)
            )
            if not answers and "print" not in function.reads:
                return function.sets_when_called
    return set()


def _versions_of(part: Part, parts: list[Part]) -> list[Part]:
    """A file of several attempts defines the same name again and again."""
    name = part.defined_name
    return [each for each in parts if each.defined_name == name and each.owner is part.owner]


def _is_another_version(part: Part, entry: Part, parts: list[Part]) -> bool:
    if not part.defined_name:
        return False
    versions = _versions_of(part, parts)
    if len(versions) == 1:
        return False
    peer = entry if part.owner is entry.owner else entry.owner or entry
    peers = _versions_of(peer, parts)
    if len(peers) == len(versions):
        return part is not versions[peers.index(peer)]
    earlier = [each for each in versions if each.node.lineno <= peer.node.lineno]
    return part is not (earlier[-1] if earlier else versions[0])

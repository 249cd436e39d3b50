"""The functions and methods of a program that the judge may call."""

from __future__ import annotations

import ast
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from .dependencies import parts_needed_by, statements_of
from .examples import examples_among
from .outline import Part
from .protocol import Parameter, ParameterType, ProgramFunction
from .recursion import own_nodes, recursive_functions

_NOT_A_SOLUTION = re.compile(r"_?main$|_?[Tt]est|.*_tests?$|__.*__$")
_TYPES_BY_ANNOTATION: dict[str, ParameterType] = {
    r"int": "number",
    r"str": "text",
    r"(list|sequence|iterable)(\[(int|float|str)\])?|\[int\]|tuple\[int, \.\.\.\]": "list",
    r"bool|(dict|defaultdict|set)(\[.*\])?|list\[(list|tuple|dict).*\]": "other",
}


@dataclass(eq=False)
class Entry:
    name: str
    part: Part
    needs: list[Part]
    examples: list[ast.stmt]
    #: A class such as Game(coins) takes the first arguments itself.
    constructor_parameters: list[Parameter]
    own_parameters: list[Parameter]

    @cached_property
    def is_recursive(self) -> bool:
        return self.part.node in recursive_functions(ast.Module(statements_of(self.needs), []))

    @cached_property
    def is_static(self) -> bool:
        return _is_static(self.part)

    @cached_property
    def returns_value(self) -> bool:
        return any(
            isinstance(node, ast.Return) and node.value for node in own_nodes(self.part.node)
        )


def find_entries(parts: list[Part]) -> list[Entry]:
    entries = []
    counts: Counter[str] = Counter()
    for part in parts:
        if not isinstance(part.node, ast.FunctionDef) or _is_test(part):
            continue
        name = f"{part.owner.defined_name}.{part.node.name}" if part.owner else part.node.name
        counts[name] += 1
        needs = parts_needed_by(part, parts)
        entry = Entry(
            name if counts[name] == 1 else f"{name}#{counts[name]}",
            part,
            needs,
            examples_among(needs, parts),
            _constructor_parameters(part, parts),
            _parameters(part),
        )
        stands_alone = not any(needed.varies_by_case for needed in entry.needs)
        if stands_alone and (entry.constructor_parameters or entry.own_parameters):
            entries.append(entry)
    return entries


def describe(entry: Entry, entries: list[Entry]) -> ProgramFunction:
    # What returns nothing may be no more than a demonstration of the function that it calls.
    callers = [other for other in entries if entry.part in other.needs and other.returns_value]
    return {
        "name": entry.name,
        "parameters": entry.constructor_parameters + entry.own_parameters,
        "isHelper": any(caller.part not in entry.needs for caller in callers),
        "is32Bit": False,
    }


def _is_test(part: Part) -> bool:
    if part.owner and isinstance(part.owner.node, ast.ClassDef):
        names = [part.owner.defined_name, *map(ast.unparse, part.owner.node.bases)]
        if any(name.startswith("Test") or name.endswith("TestCase") for name in names):
            return True
    return bool(_NOT_A_SOLUTION.match(part.defined_name))


def _is_static(part: Part) -> bool:
    assert isinstance(part.node, ast.FunctionDef)
    decorators = {ast.unparse(decorator) for decorator in part.node.decorator_list}
    return "classmethod" in decorators or not _has_self(part.node)


def _has_self(method: ast.FunctionDef) -> bool:
    """Some leave it out with no decorator, and call the method on its class."""
    names = [parameter.arg for parameter in method.args.posonlyargs + method.args.args]
    if not names or "staticmethod" in map(ast.unparse, method.decorator_list):
        return False
    is_used_as_row = re.search(rf"\blen\({names[0]}\)|(?<![\w.]){names[0]}\[", ast.unparse(method))
    return names[0] == "self" or not is_used_as_row


def _constructor_parameters(method: Part, parts: list[Part]) -> list[Parameter]:
    if not method.owner or _is_static(method):
        return []
    for part in parts:
        if part.owner is method.owner and part.defined_name == "__init__":
            return [parameter for parameter in _parameters(part) if not parameter["isOptional"]]
    return []


def _parameters(part: Part) -> list[Parameter]:
    assert isinstance(part.node, ast.FunctionDef)
    declared = part.node.args.posonlyargs + part.node.args.args
    required_count = len(declared) - len(part.node.args.defaults)
    parameters: list[Parameter] = [
        {"name": each.arg, "type": _type_of(each, part.node), "isOptional": index >= required_count}
        for index, each in enumerate(declared)
    ]
    return parameters[1:] if part.owner and _has_self(part.node) else parameters


def _type_of(parameter: ast.arg, function: ast.FunctionDef) -> ParameterType:
    if parameter.annotation:
        annotation = re.sub(r"typing\.|'", "", ast.unparse(parameter.annotation)).lower()
        for pattern, kind in _TYPES_BY_ANNOTATION.items():
            if re.fullmatch(pattern, annotation):
                return kind
    return "number" if _is_used_as_number(parameter.arg, function) else "unknown"


def _is_used_as_number(name: str, function: ast.FunctionDef) -> bool:
    """As in range(n) or n - 1, where the name can mean nothing but the parameter."""
    nodes = list(ast.walk(function))
    stored = [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    if (stored + [node.arg for node in nodes if isinstance(node, ast.arg)]).count(name) > 1:
        return False
    numbers = []
    for node in nodes:
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "range":
            numbers += node.args
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):
            numbers.append(node.left)
    return any(isinstance(node, ast.Name) and node.id == name for node in numbers)

"""A student's program, ready to be called."""

from __future__ import annotations

import sys
from types import CodeType, ModuleType
from typing import Any

from .console import Console
from .dependencies import statements_of
from .entries import Entry, find_entries, is_static
from .implicit_imports import implicit_imports
from .limits import TooMuchOutput
from .outline import outline
from .parsing import compile_statements, parse_program
from .protocol import MOST_OUTPUT, Call


class LoadedProgram:
    def __init__(self, source: str) -> None:
        """Raises SyntaxError. Runs none of the program."""
        self._tree = parse_program(source)
        parts = outline(self._tree)
        self.entries = {entry.name: entry for entry in find_entries(parts)}
        self.reads_input = any(part.reads_input for part in parts)
        self.console = Console()
        self._code: dict[Entry | None, CodeType] = {}
        self._modules: dict[Entry, ModuleType] = {}

    def call(self, call: Call) -> str:
        if not call["function"]:
            return self._run_whole()
        entry = self.entries[call["function"]]
        if call["startsFresh"]:
            self._modules.clear()
        module = self.module_for(entry)
        self.console.clear()
        value = _call_entry(entry, module, call["arguments"])
        if value is None and not entry.returns_value and self.console.printed:
            return self.console.printed
        text = str(value)
        if len(text) > MOST_OUTPUT:
            raise TooMuchOutput
        return text

    def module_for(self, entry: Entry) -> ModuleType:
        if entry not in self._modules:
            module = _new_module("solution")
            exec(self._code_for(entry), vars(module))
            self._modules[entry] = module
        return self._modules[entry]

    def forget_state(self) -> None:
        self._modules.clear()

    def _run_whole(self) -> str:
        try:
            exec(self._code_for(None), vars(_new_module("__main__")))
        except SystemExit as ending:
            if ending.code:
                raise
        self.console.finish()
        return self.console.printed

    def _code_for(self, entry: Entry | None) -> CodeType:
        if entry not in self._code:
            statements = statements_of(entry.needs) if entry else self._tree.body
            self._code[entry] = compile_statements(statements)
        return self._code[entry]


def _new_module(name: str) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(implicit_imports(), __file__="solution.py")
    sys.modules["solution"] = module  # A dataclass looks up the module that defines it.
    return module


def _call_entry(entry: Entry, module: ModuleType, arguments: list[Any]) -> object:
    holder: object = module
    count = len(entry.constructor_parameters)
    if entry.part.owner:
        solution = getattr(module, entry.part.owner.defined_name)
        holder = solution if is_static(entry.part) else solution(*arguments[:count])
    return getattr(holder, entry.part.defined_name)(*arguments[count:])

"""A student's program, ready to be called."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from types import CodeType, ModuleType

from .console import Console
from .dependencies import statements_of
from .entries import Entry, find_entries
from .examples import ARGUMENTS, with_input
from .implicit_imports import implicit_imports
from .instrument import RECORDER, TABLES, instrumented
from .limits import TooMuchOutput
from .outline import outline
from .parsing import compile_statements, parse_program
from .protocol import MOST_OUTPUT, Call, Recording
from .recorder import Recorder
from .tables import Tables

# Since Python 3.12, unittest.main() exits with this, as it does not see the program's own tests.
NO_TESTS_RAN = 5


class LoadedProgram:
    def __init__(self, source: str) -> None:
        """Raises SyntaxError. Runs none of the program."""
        self._tree = parse_program(source)
        parts = outline(self._tree)
        self.entries = {entry.name: entry for entry in find_entries(parts)}
        self.reads_input = any(part.reads_input for part in parts)
        self.console = Console()
        self._implicit_imports = implicit_imports()
        #: Whether calls go to the rewritten code, which is slower and has globals of its own.
        self.is_instrumented = False
        self._recorder = Recorder()
        self._tables = Tables(self._recorder)
        self._arguments: Sequence[object] = []
        self._code: dict[tuple[Entry | None, bool], CodeType] = {}
        self._modules: dict[tuple[Entry, bool], ModuleType] = {}

    def call(self, call: Call) -> str:
        if not call["function"]:
            return self._run_whole(call)
        entry = self.entries[call["function"]]
        self._arguments = call["arguments"]
        if call["startsFresh"] or entry.examples:
            self.forget_state()
        module = self.module_for(entry)
        self.console.clear()
        value = self._call_entry(entry, module, call)
        may_print = not entry.returns_value and not call.get("mustReturn")
        if value is None and may_print and self.console.printed:
            return self.console.printed
        text = str(value)
        if len(text) > MOST_OUTPUT:
            raise TooMuchOutput
        return text

    def module_for(self, entry: Entry) -> ModuleType:
        version = (entry, self.is_instrumented)
        if version not in self._modules:
            self._modules[version] = self._run_module(entry, "solution")
        return self._modules[version]

    def forget_state(self) -> None:
        self._modules.clear()

    def take_recording(self) -> Recording:
        self._tables.clear()
        return self._recorder.finish()

    def _run_whole(self, call: Call) -> str:
        if call["records"]:
            self._recorder.start()
        try:
            self._run_module(None, "__main__")
        except SystemExit as ending:
            if ending.code and ending.code != NO_TESTS_RAN:
                raise
        self.console.finish()
        return self.console.printed

    def _run_module(self, entry: Entry | None, name: str) -> ModuleType:
        version = (entry, self.is_instrumented)
        if version not in self._code:
            body = statements_of(entry.needs) if entry else self._tree.body
            body = [with_input(node) if entry and node in entry.examples else node for node in body]
            body = instrumented(body) if self.is_instrumented else body
            self._code[version] = compile_statements(body)
        module = ModuleType(name)
        vars(module).update(self._implicit_imports, __file__="solution.py")
        vars(module).update(
            {RECORDER: self._recorder, TABLES: self._tables, ARGUMENTS: self._arguments}
        )
        sys.modules["solution"] = module  # A dataclass looks up the module that defines it.
        exec(self._code[version], vars(module))
        return module

    def _call_entry(self, entry: Entry, module: ModuleType, call: Call) -> object:
        if call["records"]:
            self._recorder.start()
        holder: object = module
        count = len(entry.constructor_parameters)
        if entry.part.owner:
            solution = getattr(module, entry.part.owner.defined_name)
            holder = solution if entry.is_static else solution(*call["arguments"][:count])
        name, node = entry.part.defined_name, entry.part.node
        function = getattr(holder, name)
        if call["records"] and entry.is_recursive:
            function = self._recorder.watched(function, name, (node.lineno, node.lineno))
        return function(*call["arguments"][count:])

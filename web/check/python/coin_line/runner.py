"""What the page's worker and the command call. All texts but the source are JSON."""

from __future__ import annotations

import json
import warnings
from time import perf_counter

from .entries import Entry, describe
from .limits import Alarm, run_within_limits, syntax_failure
from .program import LoadedProgram
from .protocol import Batch, Call, CallResult, Program

_MOST_LOADING_MILLISECONDS = 5_000

_program: LoadedProgram | None = None


def _no_alarm(_milliseconds: float) -> None:
    pass


_alarm: Alarm = _no_alarm


def set_alarm(alarm: Alarm) -> None:
    """alarm(milliseconds) arranges a KeyboardInterrupt after that long, and alarm(0) cancels it."""
    global _alarm
    _alarm = alarm


def load(source: str) -> str:
    """Gives a Program, which takes the place of any before it."""
    global _program
    _program = None
    warnings.simplefilter("ignore")
    described: Program = {"functions": [], "readsInput": False, "canRecord": True}
    try:
        _program = LoadedProgram(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        described["failure"] = syntax_failure(error)
        return json.dumps(described)
    entries = list(_program.entries.values())
    described["functions"] = [describe(entry, entries) for entry in entries]
    described["readsInput"] = _program.reads_input
    failure = _loading_failure(_program)
    if failure:
        described["failure"] = failure
    return json.dumps(described)


def run(batch_json: str) -> str:
    """Takes a Batch, and gives a list of CallResult."""
    if not _program:
        raise RuntimeError("No program is loaded.")
    batch: Batch = json.loads(batch_json)
    deadline = perf_counter() + batch["mostMilliseconds"] / 1000
    # The calls before a recorded one may leave state for it to find.
    _program.is_instrumented = any(call["records"] for call in batch["calls"])
    results = []
    for call in batch["calls"]:
        results.append(_run_call(_program, call))
        if results[-1]["kind"] != "returned" or perf_counter() >= deadline:
            break
    return json.dumps(results)


def _loading_failure(program: LoadedProgram) -> CallResult | None:
    """Nothing if there is some way to run the program."""
    if program.reads_input:
        return None
    first_failure = None
    for entry in program.entries.values():
        result = _load_entry(program, entry)
        if result["kind"] == "returned":
            return None
        if result["kind"] != "raised":
            return result
        first_failure = first_failure or result
    return first_failure


def _load_entry(program: LoadedProgram, entry: Entry) -> CallResult:
    with program.console.attached(""):
        return run_within_limits(
            lambda: program.module_for(entry).__name__, _alarm, _MOST_LOADING_MILLISECONDS
        )


def _run_call(program: LoadedProgram, call: Call) -> CallResult:
    with program.console.attached(call["input"]):
        result = run_within_limits(lambda: program.call(call), _alarm, call["mostMilliseconds"])
    if call["records"]:
        result["recording"] = program.take_recording()
    if result["kind"] not in ("returned", "raised"):
        program.forget_state()  # It may be half written, or fill the memory.
    return result

"""The shapes of web/check/protocol.ts."""

from __future__ import annotations

from typing import Literal, TypedDict

ParameterType = Literal["unknown", "number", "list", "text", "other"]
StepKind = Literal["write", "call", "return", "read"]
ResultKind = Literal[
    "returned", "syntaxError", "raised", "timedOut", "tooDeep", "tooMuchOutput", "outOfMemory"
]

MOST_OUTPUT = 1_000_000
MOST_RECORDED_STEPS = 5_000


class Parameter(TypedDict):
    name: str
    type: ParameterType
    isOptional: bool


class ProgramFunction(TypedDict):
    name: str
    parameters: list[Parameter]
    isHelper: bool
    is32Bit: bool


class RecordedRead(TypedDict):
    name: str
    key: list[int]
    value: int | None
    writtenAs: list[int] | None


class RecordedStep(TypedDict):
    kind: StepKind
    name: str
    key: list[int]
    text: str
    value: int | None
    valueText: str
    line: int
    lastLine: int
    reads: list[RecordedRead]
    isCached: bool


class Recording(TypedDict):
    steps: list[RecordedStep]
    isCut: bool


class _WithRecording(TypedDict, total=False):
    recording: Recording


class CallResult(_WithRecording):
    kind: ResultKind
    text: str
    line: int
    milliseconds: float


class _WithFailure(TypedDict, total=False):
    failure: CallResult


class Program(_WithFailure):
    functions: list[ProgramFunction]
    readsInput: bool
    canRecord: bool


class Call(TypedDict):
    function: str
    arguments: list[int | list[int] | str]
    input: str
    startsFresh: bool
    mustReturn: bool
    records: bool
    mostMilliseconds: float


class Batch(TypedDict):
    calls: list[Call]
    mostMilliseconds: float

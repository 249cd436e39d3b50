// What passes between the judge and whatever runs a student's program. core/check/program.h and
// recording.h declare the same for the judge, and say what each field means.

export interface Parameter {
  name: string;
  type: 'unknown' | 'number' | 'list' | 'text' | 'other';
  isOptional: boolean;
}

export interface ProgramFunction {
  name: string;
  parameters: Parameter[];
  isHelper: boolean;
  is32Bit: boolean;
}

export interface RecordedRead {
  name: string;
  key: number[];
  value: number | null;
  writtenAs: number[] | null;
}

export interface RecordedStep {
  kind: 'write' | 'call' | 'return' | 'read';
  name: string;
  key: number[];
  text: string;
  value: number | null;
  valueText: string;
  line: number;
  lastLine: number;
  reads: RecordedRead[];
  isCached: boolean;
}

export interface CallResult {
  kind:
    | 'returned'
    | 'syntaxError'
    | 'raised'
    | 'timedOut'
    | 'tooDeep'
    | 'tooMuchOutput'
    | 'outOfMemory';
  text: string;
  line: number;
  milliseconds: number;
  recording?: { steps: RecordedStep[]; isCut: boolean };
}

export interface Program {
  functions: ProgramFunction[];
  readsInput: boolean;
  canRecord: boolean;
  failure?: CallResult;
}

export interface Call {
  function: string;
  arguments: (number | number[] | string)[];
  input: string;
  startsFresh: boolean;
  records: boolean;
  mustReturn: boolean;
  mostMilliseconds: number;
}

export interface Batch {
  calls: Call[];
  mostMilliseconds: number;
}

/** In bytes, for one call. */
export const mostOutput = 1_000_000;

/** Whatever the program does, both promises resolve. They reject only if the runner cannot work. */
export interface Runner {
  /** In place of any program before it. */
  load(source: string): Promise<Program>;
  run(batch: Batch): Promise<CallResult[]>;
  /** Ends the program and frees all that it held. What is pending rejects. */
  stop(): void;
}

export function resultOf(kind: CallResult['kind'], text = '', line = 0): CallResult {
  return { kind, text, line, milliseconds: 0 };
}

export function failedProgram(failure: CallResult): Program {
  return { functions: [], readsInput: false, canRecord: false, failure };
}

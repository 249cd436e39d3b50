/** The element's `state`. A field that does not apply is null. */
export interface State {
  problem: string;
  /** The input as read: numbers, or a text. Null past 1,000 items. */
  row: number[] | string | null;
  count: number;
  method: string;
  mode: string;
  step: number;
  steps: number;
  cell: { i: number; j: number } | null;
  /** In the recurrence's order. For the coin game, the left coin's and then the right one's. */
  candidates: number[] | null;
  value: number | null;
  verdict: boolean | null;
  /** At the last step of any problem but the coin game. */
  solution: string | null;
  text: string;
  error: string | null;
  scores: [first: number, second: number] | null;
  blunder: { move: number; cost: number } | null;
  quiz: { right: number; asked: number } | null;
  counterexample: number[] | string | null;
  /** The stop counts from 1. */
  tour: { stop: number; stops: number } | null;
  /** In check mode, once a run has ended, and until the program changes. */
  check: Check | null;
}

/** The verdict on a student's program. */
export interface Check {
  status: 'right' | 'wrong' | 'error' | 'timeout';
  /** Which question the program answers. */
  answers: 'tie-wins' | 'strict' | 'total' | 'lead' | 'value' | null;
  counterexample: number[] | string | null;
  expected: boolean | number | null;
  /** A text stands for what is neither a truth value nor a whole number. */
  got: boolean | number | string | null;
  /** From 1: the line that raised, or first wrote a wrong value. */
  line: number | null;
  cell: { i: number; j: number } | null;
}

/** The `detail` of a `score` event. */
export interface Score {
  right: number;
  asked: number;
  /** How many the whole table has. A link that starts part-way asks fewer. */
  questions: number;
  row: number[] | string;
  method: string;
}

/** The element's `state`. A field that does not apply is null. */
export interface State {
  count: number;
  method: string;
  mode: string;
  step: number;
  steps: number;
  cell: { i: number; j: number } | null;
  candidates: [left: number, right: number] | null;
  value: number | null;
  verdict: boolean | null;
  text: string;
  error: string | null;
  scores: null;
  blunder: null;
  quiz: null;
  counterexample: number[] | null;
}

// What wasm/solver_bindings.cpp exports.
declare module 'wasm:solver' {
  export type Reply<Value> = { value: Value } | { code: string; message: string };
  type ToNumbers = (coins: ArrayLike<unknown>) => ArrayLike<number>;
  type IsDetached = (coins: ArrayLike<unknown>) => boolean;
  type ToArray = (coins: Float64Array) => number[];

  export interface Solver {
    solve(
      coins: unknown,
      toNumbers: ToNumbers,
      isDetached: IsDetached,
      method: string | undefined,
    ): Reply<{ gap: number; first: number; second: number; outcome: 'win' | 'tie' | 'loss' }>;
    bestMoves(coins: unknown, toNumbers: ToNumbers, isDetached: IsDetached): Reply<string>;
    parseCoins(text: unknown, toArray: ToArray, input: string | undefined): Reply<number[]>;
    /** `skipped` is in sentences, and empty when all of the text was read. */
    parseRows(
      text: unknown,
      toArray: ToArray,
      input: string | undefined,
    ): Reply<{ rows: number[][]; skipped: string }>;
    methodNames(): string[];
    checkTextSize(bytes: number): Reply<true>;
  }

  export default function instantiate(): Promise<Solver>;
}

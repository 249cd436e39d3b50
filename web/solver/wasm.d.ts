// What wasm/solver_bindings.cpp exports.
declare module 'wasm:solver' {
  export type Reply<Value> = { value: Value } | { code: string; message: string };
  type ToNumbers = (coins: ArrayLike<unknown>) => ArrayLike<number>;
  type ToArray = (coins: Float64Array) => number[];

  export interface Solver {
    solve(
      coins: unknown,
      toNumbers: ToNumbers,
      method: string | undefined,
    ): Reply<{ gap: number; first: number; second: number; outcome: 'win' | 'tie' | 'loss' }>;
    bestMoves(coins: unknown, toNumbers: ToNumbers): Reply<string>;
    parseCoins(text: unknown, toArray: ToArray, input: string | undefined): Reply<number[]>;
    methodNames(): string[];
    checkTextSize(bytes: number): Reply<true>;
  }

  export default function instantiate(): Promise<Solver>;
}

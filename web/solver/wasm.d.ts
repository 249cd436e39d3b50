// What wasm/solver_bindings.cpp exports.
declare module 'wasm:solver' {
  export type Reply<Value> = { value: Value } | { code: string; message: string };
  type ToDoubles = (coins: ArrayLike<unknown>) => Float64Array;

  export interface Solver {
    solve(
      coins: unknown,
      toDoubles: ToDoubles,
      method: string | undefined,
    ): Reply<{ gap: number; first: number; second: number; outcome: 'win' | 'tie' | 'loss' }>;
    bestMoves(coins: unknown, toDoubles: ToDoubles): Reply<string>;
    parseCoins(text: unknown, input: string | undefined): Reply<number[]>;
    methodNames(): string[];
    checkTextSize(bytes: number): Reply<true>;
  }

  export default function instantiate(): Promise<Solver>;
}

// Rows on their way into and out of the wasm. Plain loops, because `from` is several times slower.

/** A typed array whose buffer is gone or too short passes for empty, until a method is called. */
export function isDetached(coins: ArrayLike<unknown>): boolean {
  if (!ArrayBuffer.isView(coins)) return false;
  try {
    Int8Array.prototype.keys.call(coins);
    return false;
  } catch {
    return true;
  }
}

/** Left to itself, JavaScript would quietly make coins of null, true and "5". */
export function toNumbers(coins: ArrayLike<unknown>): ArrayLike<number> {
  if (ArrayBuffer.isView(coins) && typeof coins[0] === 'number') return coins as ArrayLike<number>;
  const numbers = new Float64Array(coins.length);
  for (let index = 0; index < numbers.length; index++) {
    const coin = coins[index];
    if (typeof coin === 'number') numbers[index] = coin;
    else numbers[index] = typeof coin === 'bigint' ? Number(coin) : Number.NaN;
  }
  return numbers;
}

/** The argument is a view of the wasm's memory, good only during this call. */
export function toArray(coins: Float64Array): number[] {
  const array = new Array<number>(coins.length);
  for (let index = 0; index < array.length; index++) array[index] = coins[index] as number;
  return array;
}

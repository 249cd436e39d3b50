// The JavaScript that the module is measured against. Each function returns the gap.

/** The usual one-array loop, on a plain array. */
export function textbook(a) {
  const n = a.length;
  const dp = [...a];
  for (let d = 1; d < n; d++) {
    for (let j = n - 1; j >= d; j--) dp[j] = Math.max(a[j - d] - dp[j], a[j] - dp[j - 1]);
  }
  return dp[n - 1];
}

/** Takes dp from row i + 1 of the table to row i, before column `end`. Returns its last cell. */
function fillRow(a, dp, i, end) {
  for (let j = i + 1; j < end; j++) dp[j] = Math.max(a[i] - dp[j], a[j] - dp[j - 1]);
  return dp[end - 1];
}

// The two tuned loops fill several rows of the table a pass, in registers, and take the larger value
// without a branch. Each has the number of rows that measured fastest for its type of array.

/** For an Int32Array whose gaps fit in 31 bits. A function for the maximum would cost a sixth. */
export function tunedNarrow(a) {
  const n = a.length;
  const dp = a.slice();
  let i = n - 1;
  for (; (i + 1) % 6 !== 0; i--) fillRow(a, dp, i, n);
  for (; i >= 0; i -= 6) {
    const a0 = a[i];
    const a1 = a[i - 1];
    const a2 = a[i - 2];
    const a3 = a[i - 3];
    const a4 = a[i - 4];
    const a5 = a[i - 5];
    let cell0 = a0;
    let cell1 = fillRow(a, dp, i - 1, i + 1) | 0;
    let cell2 = fillRow(a, dp, i - 2, i + 1) | 0;
    let cell3 = fillRow(a, dp, i - 3, i + 1) | 0;
    let cell4 = fillRow(a, dp, i - 4, i + 1) | 0;
    let cell5 = fillRow(a, dp, i - 5, i + 1) | 0;
    for (let j = i + 1; j < n; j++) {
      const right = a[j];
      let x = (a0 - dp[j]) | 0;
      let y = (right - cell0) | 0;
      cell0 = (x - ((x - y) & ((x - y) >> 31))) | 0;
      x = (a1 - cell0) | 0;
      y = (right - cell1) | 0;
      cell1 = (x - ((x - y) & ((x - y) >> 31))) | 0;
      x = (a2 - cell1) | 0;
      y = (right - cell2) | 0;
      cell2 = (x - ((x - y) & ((x - y) >> 31))) | 0;
      x = (a3 - cell2) | 0;
      y = (right - cell3) | 0;
      cell3 = (x - ((x - y) & ((x - y) >> 31))) | 0;
      x = (a4 - cell3) | 0;
      y = (right - cell4) | 0;
      cell4 = (x - ((x - y) & ((x - y) >> 31))) | 0;
      x = (a5 - cell4) | 0;
      y = (right - cell5) | 0;
      cell5 = (x - ((x - y) & ((x - y) >> 31))) | 0;
      dp[j] = cell5;
    }
  }
  return dp[n - 1];
}

const largerDouble = (x, y) => (x + y + Math.abs(x - y)) * 0.5;

/** For a Float64Array whose gaps fit in 51 bits. */
export function tunedWide(a) {
  const n = a.length;
  const dp = a.slice();
  let i = n - 1;
  for (; (i + 1) % 4 !== 0; i--) fillRow(a, dp, i, n);
  for (; i >= 0; i -= 4) {
    const a0 = a[i];
    const a1 = a[i - 1];
    const a2 = a[i - 2];
    const a3 = a[i - 3];
    let cell0 = a0;
    let cell1 = +fillRow(a, dp, i - 1, i + 1);
    let cell2 = +fillRow(a, dp, i - 2, i + 1);
    let cell3 = +fillRow(a, dp, i - 3, i + 1);
    for (let j = i + 1; j < n; j++) {
      const right = a[j];
      cell0 = largerDouble(a0 - dp[j], right - cell0);
      cell1 = largerDouble(a1 - cell0, right - cell1);
      cell2 = largerDouble(a2 - cell1, right - cell2);
      cell3 = largerDouble(a3 - cell2, right - cell3);
      dp[j] = cell3;
    }
  }
  return dp[n - 1];
}

/** Fusion on a stack, for an Int32Array whose gaps fit in 31 bits. It checks nothing. */
export function tunedLinear(a) {
  const stack = a.slice();
  const count = thin(stack);
  let size = 0;
  for (let k = 0; k < count; k++) {
    let y = stack[k];
    while (size >= 2 && stack[size - 1] >= y && stack[size - 1] >= stack[size - 2]) {
      y += stack[size - 2] - stack[size - 1];
      size -= 2;
    }
    stack[size++] = y;
  }
  let gap = 0;
  for (let i = 0, j = size - 1, sign = 1; i <= j; sign = -sign) {
    gap += sign * (stack[i] >= stack[j] ? stack[i++] : stack[j--]);
  }
  return gap;
}

/** The module's own trick, from core/problems/coins/methods/thinning.cpp. Returns how many coins are left. */
function thin(coins) {
  for (let count = coins.length; ; ) {
    const kept = fuseThrees(coins, count);
    if (count - kept <= count / 16) return kept;
    count = kept;
  }
}

function fuseThrees(coins, count) {
  let kept = 0;
  let next = 0;
  for (; next + 3 <= count; next += 3) {
    const x = coins[next];
    const middle = coins[next + 1];
    const y = coins[next + 2];
    const noPeak = ((middle - x) | (middle - y)) >> 31;
    coins[kept] = x + ((y - middle) & ~noPeak);
    coins[kept + 1] = middle;
    coins[kept + 2] = y;
    kept += 1 + (2 & noPeak);
  }
  while (next < count) coins[kept++] = coins[next++];
  return kept;
}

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

// The two tuned loops fill four rows of the table a pass, in registers, and take the larger value
// without a branch. They are written twice so that the engine sees one type of array in each.

const largerInteger = (x, y) => (x - ((x - y) & ((x - y) >> 31))) | 0;

/** For an Int32Array whose gaps fit in 31 bits. */
export function tunedNarrow(a) {
  const n = a.length;
  const dp = a.slice();
  const fillRow = (i, end) => {
    for (let j = i + 1; j < end; j++) dp[j] = Math.max(a[i] - dp[j], a[j] - dp[j - 1]);
    return dp[end - 1];
  };
  let i = n - 1;
  for (; (i + 1) % 4 !== 0; i--) fillRow(i, n);
  for (; i >= 0; i -= 4) {
    const a0 = a[i];
    const a1 = a[i - 1];
    const a2 = a[i - 2];
    const a3 = a[i - 3];
    let cell0 = a0;
    let cell1 = fillRow(i - 1, i + 1) | 0;
    let cell2 = fillRow(i - 2, i + 1) | 0;
    let cell3 = fillRow(i - 3, i + 1) | 0;
    for (let j = i + 1; j < n; j++) {
      const right = a[j];
      cell0 = largerInteger((a0 - dp[j]) | 0, (right - cell0) | 0);
      cell1 = largerInteger((a1 - cell0) | 0, (right - cell1) | 0);
      cell2 = largerInteger((a2 - cell1) | 0, (right - cell2) | 0);
      cell3 = largerInteger((a3 - cell2) | 0, (right - cell3) | 0);
      dp[j] = cell3;
    }
  }
  return dp[n - 1];
}

const largerDouble = (x, y) => (x + y + Math.abs(x - y)) * 0.5;

/** For a Float64Array whose gaps fit in 51 bits. */
export function tunedWide(a) {
  const n = a.length;
  const dp = a.slice();
  const fillRow = (i, end) => {
    for (let j = i + 1; j < end; j++) dp[j] = Math.max(a[i] - dp[j], a[j] - dp[j - 1]);
    return dp[end - 1];
  };
  let i = n - 1;
  for (; (i + 1) % 4 !== 0; i--) fillRow(i, n);
  for (; i >= 0; i -= 4) {
    const a0 = a[i];
    const a1 = a[i - 1];
    const a2 = a[i - 2];
    const a3 = a[i - 3];
    let cell0 = a0;
    let cell1 = +fillRow(i - 1, i + 1);
    let cell2 = +fillRow(i - 2, i + 1);
    let cell3 = +fillRow(i - 3, i + 1);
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

/** The module's own trick, from core/game/methods/thinning.cpp. Returns how many coins are left. */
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

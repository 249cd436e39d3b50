export class Solution {
  firstWillWin(a) {
    const n = a.length;
    const dp = a.map(() => Array(n).fill(0)); // @start
    for (let d = 0; d < n; d++) {
      // @rows for (let i = n - 1; i >= 0; i--) {
      for (let i = 0, j = d; j < n; i++, j++) {
        // @rows for (let j = i; j < n; j++) {
        if (i === j) {
          dp[i][j] = a[i]; // @base
        } else if (j === i + 1) {
          dp[i][j] = Math.max(a[i], a[j]); // @pair
        } else {
          const mid = dp[i + 1][j - 1]; // @choice
          const left = a[i] + Math.min(dp[i + 2][j], mid); // @choice
          const right = a[j] + Math.min(dp[i][j - 2], mid); // @choice
          dp[i][j] = Math.max(left, right); // @choice
        }
      }
    }
    const sum = a.reduce((all, coin) => all + coin, 0);
    return n > 0 && 2 * dp[0][n - 1] > sum; // @result
  }
}

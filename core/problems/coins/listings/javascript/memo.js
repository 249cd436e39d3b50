export class Solution {
  firstWillWin(a) {
    const n = a.length;
    const dp = a.map(() => Array(n).fill(null)); // @start
    function best(i, j) {
      // @call
      if (dp[i][j] !== null) return dp[i][j]; // @hit
      if (j - i < 2) {
        dp[i][j] = Math.max(a[i], a[j]); // @base @pair
      } else {
        const left = a[i] + Math.min(best(i + 2, j), best(i + 1, j - 1)); // @choice
        const right = a[j] + Math.min(best(i, j - 2), best(i + 1, j - 1)); // @choice
        dp[i][j] = Math.max(left, right); // @choice
      }
      return dp[i][j];
    }
    const sum = a.reduce((all, coin) => all + coin, 0);
    return n > 0 && 2 * best(0, n - 1) > sum; // @result
  }
}

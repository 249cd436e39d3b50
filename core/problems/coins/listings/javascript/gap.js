function predictTheWinner(a) {
  const n = a.length;
  const dp = a.map(() => Array(n).fill(0)); // @start
  for (let i = 0; i < n; i++) {
    // @rows for (let i = n - 1; i >= 0; i--) {
    // @fill-order for (let i = 0; i < n; i++) {
    dp[i][i] = a[i]; // @base
    // @no-base dp[i][i] = 0;
    // @overflow dp[i][i] = a[i] | 0;
  } // @rows
  for (let d = 1; d < n; d++) {
    // @rows
    for (let i = 0, j = d; j < n; i++, j++) {
      // @rows for (let j = i + 1; j < n; j++) {
      const left = a[i] - dp[i + 1][j]; // @choice
      // @raw-score const left = a[i] + dp[i + 1][j];
      // @overflow const left = (a[i] - dp[i + 1][j]) | 0;
      const right = a[j] - dp[i][j - 1]; // @choice
      // @raw-score const right = a[j] + dp[i][j - 1];
      // @overflow const right = (a[j] - dp[i][j - 1]) | 0;
      dp[i][j] = Math.max(left, right); // @choice
    }
  }
  return dp[0][n - 1] >= 0; // @result
  // @tie return dp[0][n - 1] > 0;
}

function predictTheWinner(a) {
  const n = a.length;
  const dp = [...a]; // @start @base
  for (let d = 1; d < n; d++) {
    for (let j = n - 1; j >= d; j--) {
      // @overwrite for (let j = d; j < n; j++) {
      const i = j - d;
      const left = a[i] - dp[j]; // @choice
      const right = a[j] - dp[j - 1]; // @choice
      dp[j] = Math.max(left, right); // @choice
    }
  }
  return dp[n - 1] >= 0; // @result
}

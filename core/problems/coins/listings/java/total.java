import java.util.Arrays;

public class Solution {
  public boolean firstWillWin(int[] a) {
    int n = a.length;
    long[][] dp = new long[n][n]; // @start
    for (int d = 0; d < n; d++) {
      // @rows for (int i = n - 1; i >= 0; i--) {
      for (int i = 0, j = d; j < n; i++, j++) {
        // @rows for (int j = i; j < n; j++) {
        if (i == j) {
          dp[i][j] = a[i]; // @base
        } else if (j == i + 1) {
          dp[i][j] = Math.max(a[i], a[j]); // @pair
        } else {
          long mid = dp[i + 1][j - 1]; // @choice
          long left = a[i] + Math.min(dp[i + 2][j], mid); // @choice
          long right = a[j] + Math.min(dp[i][j - 2], mid); // @choice
          dp[i][j] = Math.max(left, right); // @choice
        }
      }
    }
    long sum = Arrays.stream(a).asLongStream().sum();
    return n > 0 && 2 * dp[0][n - 1] > sum; // @result
  }
}

import java.util.Arrays;

class Solution {
  public boolean predictTheWinner(int[] a) {
    int n = a.length;
    long[] dp = Arrays.stream(a).asLongStream().toArray(); // @start @base
    for (int d = 1; d < n; d++) {
      for (int j = n - 1; j >= d; j--) {
        // @overwrite for (int j = d; j < n; j++) {
        int i = j - d;
        long left = a[i] - dp[j]; // @choice
        long right = a[j] - dp[j - 1]; // @choice
        dp[j] = Math.max(left, right); // @choice
      }
    }
    return dp[n - 1] >= 0; // @result
  }
}

import java.util.Arrays;

public class Solution {
  public boolean firstWillWin(int[] a) {
    int n = a.length;
    this.a = a;
    dp = new Long[n][n]; // @start
    long sum = Arrays.stream(a).asLongStream().sum();
    return n > 0 && 2 * best(0, n - 1) > sum; // @result
  }

  private int[] a;
  private Long[][] dp;

  private long best(int i, int j) { // @call
    if (dp[i][j] != null) return dp[i][j]; // @hit
    if (j - i < 2) {
      dp[i][j] = (long) Math.max(a[i], a[j]); // @base @pair
    } else {
      long left = a[i] + Math.min(best(i + 2, j), best(i + 1, j - 1)); // @choice
      long right = a[j] + Math.min(best(i, j - 2), best(i + 1, j - 1)); // @choice
      dp[i][j] = Math.max(left, right); // @choice
    }
    return dp[i][j];
  }
}

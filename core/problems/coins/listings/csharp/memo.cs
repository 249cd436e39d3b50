using System;
using System.Linq;

namespace lintcode {
public class Solution {
  public bool FirstWillWin(int[] a) {
    int n = a.Length;
    this.a = a;
    dp = new long?[n, n]; // @start
    long sum = a.Sum(coin => (long)coin);
    return n > 0 && 2 * Best(0, n - 1) > sum; // @result
  }

  private int[] a;
  private long?[,] dp;

  private long Best(int i, int j) { // @call
    if (dp[i, j].HasValue) return dp[i, j].Value; // @hit
    if (j - i < 2) {
      dp[i, j] = Math.Max(a[i], a[j]); // @base @pair
    } else {
      long left = a[i] + Math.Min(Best(i + 2, j), Best(i + 1, j - 1)); // @choice
      long right = a[j] + Math.Min(Best(i, j - 2), Best(i + 1, j - 1)); // @choice
      dp[i, j] = Math.Max(left, right); // @choice
    }
    return dp[i, j].Value;
  }
}
}

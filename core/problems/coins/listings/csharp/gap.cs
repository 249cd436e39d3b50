using System;

public class Solution {
  public bool PredictTheWinner(int[] a) {
    int n = a.Length;
    var dp = new long[n, n]; // @start
    // @overflow var dp = new int[n, n];
    for (int i = 0; i < n; i++) {
      // @rows for (int i = n - 1; i >= 0; i--) {
      // @fill-order for (int i = 0; i < n; i++) {
      dp[i, i] = a[i]; // @base
      // @no-base dp[i, i] = 0;
    } // @rows
    for (int d = 1; d < n; d++) { // @rows
      for (int i = 0, j = d; j < n; i++, j++) {
        // @rows for (int j = i + 1; j < n; j++) {
        long left = a[i] - dp[i + 1, j]; // @choice
        // @raw-score long left = a[i] + dp[i + 1, j];
        // @overflow int left = a[i] - dp[i + 1, j];
        long right = a[j] - dp[i, j - 1]; // @choice
        // @raw-score long right = a[j] + dp[i, j - 1];
        // @overflow int right = a[j] - dp[i, j - 1];
        dp[i, j] = Math.Max(left, right); // @choice
      }
    }
    return dp[0, n - 1] >= 0; // @result
    // @tie return dp[0, n - 1] > 0;
  }
}

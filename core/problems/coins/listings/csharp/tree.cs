using System;

public class Solution {
  public bool PredictTheWinner(int[] a) {
    int n = a.Length;
    return Gap(a, 0, n - 1) >= 0; // @start @result
  }

  private long Gap(int[] a, int i, int j) { // @call
    if (i == j) return a[i]; // @base
    long left = a[i] - Gap(a, i + 1, j); // @choice
    long right = a[j] - Gap(a, i, j - 1); // @choice
    return Math.Max(left, right); // @choice
  }
}

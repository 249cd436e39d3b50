class Solution {
  public boolean predictTheWinner(int[] a) {
    int n = a.length;
    return gap(a, 0, n - 1) >= 0; // @start @result
  }

  private long gap(int[] a, int i, int j) { // @call
    if (i == j) return a[i]; // @base
    long left = a[i] - gap(a, i + 1, j); // @choice
    long right = a[j] - gap(a, i, j - 1); // @choice
    return Math.max(left, right); // @choice
  }
}

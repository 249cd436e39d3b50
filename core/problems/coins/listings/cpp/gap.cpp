#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  bool predictTheWinner(vector<int>& a) {
    int n = a.size();
    vector dp(n, vector<long long>(n)); // @start
    // @overflow vector dp(n, vector<int>(n));
    for (int i = 0; i < n; i++) {
      // @rows for (int i = n - 1; i >= 0; i--) {
      // @fill-order for (int i = 0; i < n; i++) {
      dp[i][i] = a[i]; // @base
      // @no-base dp[i][i] = 0;
    } // @rows
    for (int d = 1; d < n; d++) { // @rows
      for (int i = 0, j = d; j < n; i++, j++) {
        // @rows for (int j = i + 1; j < n; j++) {
        long long left = a[i] - dp[i + 1][j]; // @choice
        // @raw-score long long left = a[i] + dp[i + 1][j];
        // @overflow int left = a[i] - dp[i + 1][j];
        long long right = a[j] - dp[i][j - 1]; // @choice
        // @raw-score long long right = a[j] + dp[i][j - 1];
        // @overflow int right = a[j] - dp[i][j - 1];
        dp[i][j] = max(left, right); // @choice
      }
    }
    return dp[0][n - 1] >= 0; // @result
    // @tie return dp[0][n - 1] > 0;
  }
};

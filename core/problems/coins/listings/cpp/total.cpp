#include <algorithm>
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
  bool firstWillWin(vector<int>& a) {
    int n = a.size();
    vector dp(n, vector<long long>(n)); // @start
    for (int d = 0; d < n; d++) {
      // @rows for (int i = n - 1; i >= 0; i--) {
      for (int i = 0, j = d; j < n; i++, j++) {
        // @rows for (int j = i; j < n; j++) {
        if (i == j) {
          dp[i][j] = a[i]; // @base
        } else if (j == i + 1) {
          dp[i][j] = max(a[i], a[j]); // @pair
        } else {
          long long mid = dp[i + 1][j - 1]; // @choice
          long long left = a[i] + min(dp[i + 2][j], mid); // @choice
          long long right = a[j] + min(dp[i][j - 2], mid); // @choice
          dp[i][j] = max(left, right); // @choice
        }
      }
    }
    long long sum = accumulate(a.begin(), a.end(), 0LL);
    return n > 0 && 2 * dp[0][n - 1] > sum; // @result
  }
};

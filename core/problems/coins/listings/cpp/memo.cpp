#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>
using namespace std;

class Solution {
public:
  bool firstWillWin(vector<int>& a) {
    int n = a.size();
    this->a = a;
    dp.assign(n, vector<optional<long long>>(n)); // @start
    long long sum = accumulate(a.begin(), a.end(), 0LL);
    return n > 0 && 2 * best(0, n - 1) > sum; // @result
  }

private:
  vector<int> a;
  vector<vector<optional<long long>>> dp;

  long long best(int i, int j) { // @call
    if (dp[i][j]) return *dp[i][j]; // @hit
    if (j - i < 2) {
      dp[i][j] = max(a[i], a[j]); // @base @pair
    } else {
      long long below = best(i + 2, j);
      long long left = a[i] + min(below, best(i + 1, j - 1)); // @choice
      long long beside = best(i, j - 2);
      long long right = a[j] + min(beside, best(i + 1, j - 1)); // @choice
      dp[i][j] = max(left, right); // @choice
    }
    return *dp[i][j];
  }
};

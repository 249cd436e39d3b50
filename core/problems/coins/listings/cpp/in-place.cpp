#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  bool predictTheWinner(vector<int>& a) {
    int n = a.size();
    vector<long long> dp(a.begin(), a.end()); // @start @base
    for (int d = 1; d < n; d++) {
      for (int j = n - 1; j >= d; j--) {
        // @overwrite for (int j = d; j < n; j++) {
        int i = j - d;
        long long left = a[i] - dp[j]; // @choice
        long long right = a[j] - dp[j - 1]; // @choice
        dp[j] = max(left, right); // @choice
      }
    }
    return dp[n - 1] >= 0; // @result
  }
};

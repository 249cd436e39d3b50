#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  bool predictTheWinner(vector<int>& a) {
    int n = a.size();
    return gap(a, 0, n - 1) >= 0; // @start @result
  }

private:
  long long gap(vector<int>& a, int i, int j) { // @call
    if (i == j) return a[i]; // @base
    long long left = a[i] - gap(a, i + 1, j); // @choice
    long long right = a[j] - gap(a, i, j - 1); // @choice
    return max(left, right); // @choice
  }
};

import sys


class Solution:
    def first_will_win(self, a):
        n = len(a)
        sys.setrecursionlimit(n + 1000)
        dp = {}  # @start

        def best(i, j):  # @call
            if (i, j) in dp:  # @hit
                return dp[i, j]  # @hit
            if j - i < 2:
                dp[i, j] = max(a[i], a[j])  # @base @pair
            else:
                left = a[i] + min(best(i + 2, j), best(i + 1, j - 1))  # @choice
                right = a[j] + min(best(i, j - 2), best(i + 1, j - 1))  # @choice
                dp[i, j] = max(left, right)  # @choice
            return dp[i, j]

        return n > 0 and 2 * best(0, n - 1) > sum(a)  # @result

class Solution:
    def first_will_win(self, a):
        n = len(a)
        dp = [[0] * n for _ in range(n)]  # @start
        for d in range(n):
            # @rows for i in reversed(range(n)):
            for i in range(n - d):
                # @rows for j in range(i, n):
                j = i + d  # @rows
                if i == j:
                    dp[i][j] = a[i]  # @base
                elif j == i + 1:
                    dp[i][j] = max(a[i], a[j])  # @pair
                else:
                    mid = dp[i + 1][j - 1]  # @choice
                    left = a[i] + min(dp[i + 2][j], mid)  # @choice
                    right = a[j] + min(dp[i][j - 2], mid)  # @choice
                    dp[i][j] = max(left, right)  # @choice
        return n > 0 and 2 * dp[0][n - 1] > sum(a)  # @result

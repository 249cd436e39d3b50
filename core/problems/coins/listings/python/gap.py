class Solution:
    def predictTheWinner(self, a):
        n = len(a)
        dp = [[0] * n for _ in range(n)]  # @start
        for i in range(n):
            # @rows for i in reversed(range(n)):
            # @fill-order for i in range(n):
            dp[i][i] = a[i]  # @base
            # @no-base dp[i][i] = 0
            # @overflow dp[i][i] = (a[i] + 2**31) % 2**32 - 2**31
        for d in range(1, n):  # @rows
            for i in range(n - d):
                # @rows for j in range(i + 1, n):
                j = i + d  # @rows
                left = a[i] - dp[i + 1][j]  # @choice
                # @raw-score left = a[i] + dp[i + 1][j]
                # @overflow left = (a[i] - dp[i + 1][j] + 2**31) % 2**32 - 2**31
                right = a[j] - dp[i][j - 1]  # @choice
                # @raw-score right = a[j] + dp[i][j - 1]
                # @overflow right = (a[j] - dp[i][j - 1] + 2**31) % 2**32 - 2**31
                dp[i][j] = max(left, right)  # @choice
        return dp[0][n - 1] >= 0  # @result
        # @tie return dp[0][n - 1] > 0

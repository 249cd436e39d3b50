class Solution:
    def predictTheWinner(self, a):
        n = len(a)
        dp = list(a)  # @start @base
        for d in range(1, n):
            for j in reversed(range(d, n)):
                # @overwrite for j in range(d, n):
                i = j - d
                left = a[i] - dp[j]  # @choice
                right = a[j] - dp[j - 1]  # @choice
                dp[j] = max(left, right)  # @choice
        return dp[n - 1] >= 0  # @result

class Solution:
    def predictTheWinner(self, a):
        def gap(i, j):  # @call
            if i == j:
                return a[i]  # @base
            left = a[i] - gap(i + 1, j)  # @choice
            right = a[j] - gap(i, j - 1)  # @choice
            return max(left, right)  # @choice

        return gap(0, len(a) - 1) >= 0  # @start @result

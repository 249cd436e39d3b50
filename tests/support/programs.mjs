// Students' programs for the tests of My code.

const table = (rows, last = 'dp[0][n - 1] >= 0') => `class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        n = len(nums)
        dp = [[0] * n for _ in range(n)]
        for i in ${rows}:
            dp[i][i] = nums[i]
            for j in range(i + 1, n):
                dp[i][j] = max(nums[i] - dp[i + 1][j],
                               nums[j] - dp[i][j - 1])
        return ${last}
`;

export const rightTable = table('reversed(range(n))');
export const wrongFillOrder = table('range(n)');
export const losesTies = table('reversed(range(n))', 'dp[0][n - 1] > 0');

export const greedyJavaScript = `var predictTheWinner = function (nums) {
  const totals = [0, 0];
  for (let turn = 0; nums.length > 0; turn ^= 1)
    totals[turn] += nums[0] >= nums.at(-1) ? nums.shift() : nums.pop();
  return totals[0] >= totals[1];
};`;

export const java = `class Solution {
    public boolean predictTheWinner(int[] nums) {
        return nums.length % 2 == 0;
    }
}`;

export const checkLink = (source, options = {}) =>
  `?${new URLSearchParams({ mode: 'check', source, ...options })}`;

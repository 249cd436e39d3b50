// Right programs in the styles that people submit. Each gives the first player's lead.

const table = `
def lead(coins):
    n = len(coins)
    dp = [[0] * n for _ in range(n)]
    for i in range(n - 1, -1, -1):
        dp[i][i] = coins[i]
        for j in range(i + 1, n):
            dp[i][j] = max(coins[i] - dp[i + 1][j], coins[j] - dp[i][j - 1])
    return dp[0][-1]
`;

const globalMemo = `
def best(coins, i, j):
    if i > j: return 0
    if (i, j) not in memo:
        memo[i, j] = max(coins[i] - best(coins, i + 1, j), coins[j] - best(coins, i, j - 1))
    return memo[i, j]
def lead(coins):
    return best(coins, 0, len(coins) - 1)
`;

const methods = `
    def lead(self, nums: List[int]) -> int:
        self.memo = defaultdict(dict)
        return self.best(nums, 0, len(nums) - 1)
    def best(self, nums, i, j):
        if i == j: return nums[i]
        if self.memo[i].get(j) is None:
            self.memo[i][j] = max(nums[i] - self.best(nums, i + 1, j),
                                  nums[j] - self.best(nums, i, j - 1))
        return self.memo[i][j]
`;

export const functionStyles = {
  'a table': table,
  'a class': `class Solution:${methods}`,
  'methods without their class': `# My answer${methods}`,
  'text from a web page': `\ufeff${table.replaceAll('    ', '\u00a0'.repeat(4)).replaceAll('\n', '\r\n')}`,
  'implicit imports': `
class Solution:
    def lead(self, nums: Optional[JudgesOwnType]) -> int | None:
        sys.setrecursionlimit(10 ** 9)
        sums = [0, *accumulate(nums, operator.add)]
        @functools.lru_cache(None)
        def total(i, j):
            if i > j: return 0
            return sums[j + 1] - sums[i] - min(inf, total(i + 1, j), total(i, j - 1))
        answer = pow(2, 1, 5) * total(0, len(nums) - 1) - sums[-1]
        total.cache_clear()
        return answer`,
  'a static method on slices': `
class Solution:
    @staticmethod
    def lead(row):
        return max(row[0] - Solution.lead(row[1:]), row[-1] - Solution.lead(row[:-1])) if row else 0`,
  'a method without self': `class Solution:${table.replaceAll('\n', '\n    ')}`,
  "Python 2's range and division": table
    .replaceAll('range', 'xrange')
    .replace('dp[0][-1]', 'min(sys.maxint, (2 * dp[0][-1] + 1) / 2)'),
  'a generator inside max': `
def lead(a):
    @cache
    def best(i, j):
        moves = [(i, i + 1, j), (j, i, j - 1)]
        return max(a[k] - best(*rest) for k, *rest in moves) if i <= j else 0
    return best(0, len(a) - 1)`,
  'a lambda': 'lead = lambda a: max(a[0] - lead(a[1:]), a[-1] - lead(a[:-1])) if a else 0',
  'a constructor that takes the row': `${table}
@__import__('dataclasses').dataclass
class Result:
    value: int
class Game:
    def __init__(self, coins): self.coins = coins
    def play(self): return Result(lead(self.coins)).value`,
  'a rolling array, in place': `
def lead(a):
    dp = a[:]
    for length in range(1, len(a)):
        for i in range(len(a) - length):
            dp[i] = max(a[i] - dp[i + 1], a[i + length] - dp[i])
    return dp[0]`,
  'a printed answer': `${table}`.replace('return dp[0][-1]', 'print(dp[0][-1], end="")'),
  'stray prints': `import os${table}`.replace(
    '    return',
    '    print(dp); os.write(1, b"{"); sys.__stdout__.write("}\\n")\n    return',
  ),
  'failing tests of its own': `import unittest, pytest, not_installed
from not_installed_either import *${table}
assert lead([1]) == 7
class Cases(unittest.TestCase):
    def check(self, row): return self.assertEqual(lead(row), 7)
@pytest.mark.parametrize("row", [[1]])
def test_lead(row): return lead(row)
unittest.main()`,
  'a memo that its tests would fill': `memo = {}${globalMemo}print(lead([9, 9, 9, 9]))`,
  'a memo that its driver makes': `${globalMemo}
if __name__ == '__main__':
    for _ in range(int(input())):
        coins = list(map(int, input().split()))
        memo = {}
        print(lead(coins))`,
  'a memo that a loop of tests makes': `${globalMemo}
for coins, expected in [([9, 9, 9, 9], 1)]:
    memo = {}
    assert lead(coins) == expected`,
  'a driver that hides builtins': `${table.replace('[[0]', '[[-sys.maxsize]')}
sys.stdin = open('input.txt')
max = lead([1, 2])
range = [1, 2]`,
  'a memo that a call sets up': `${globalMemo}
def init():
    global memo
    memo = {}
init()`,
};

const withNumbers = (reading) => `${table}\nn, *coins = map(int, ${reading})\nprint(lead(coins))`;

/** These read a count and a row. */
export const wholeProgramStyles = {
  'input with a prompt': withNumbers('[input("How many? "), *input().split()]'),
  'sys.stdin': withNumbers('sys.stdin.read().split()'),
  'sys.stdin.buffer': withNumbers('sys.stdin.buffer.read().split()'),
  'open(0)': withNumbers('open(0).read().split()'),
  'os.read': `import os${withNumbers('os.read(0, os.fstat(0).st_size).split()')}`,
  'an exit for want of tests': `${withNumbers('open(0).read().split()')}\nraise SystemExit(5)`,
  'a thread that exits': `import threading, not_installed${table}
input = sys.stdin.readline
def main():
    input()
    print(lead([int(word) for word in input().split()]))
    exit()
threading.stack_size(1 << 27)
thread = threading.Thread(target=main)
thread.start()
thread.join()`,
  'output held back until the end': `import atexit, io
held = sys.stdout = io.StringIO()
@atexit.register
def write(): sys.__stdout__.write(held.getvalue())
${withNumbers('sys.stdin.read().split()')}`,
};

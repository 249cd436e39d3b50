import assert from 'node:assert/strict';
import { startPython, test } from '../support/python-harness.mjs';

const { result } = startPython();

const record = (source) => result(source, { arguments: [[4, 7]], records: true });
const asFunction = (lines) => ['def f(a):', ...lines].join('\n    ');

const readText = ({ name, key, value, writtenAs }) => `${name}(${key})=${value}@${writtenAs}`;

/** Such as "dp(0,1)=3 dp(1,1)=7@1,1": what was written, then each read and its writtenAs. */
const stepText = ({ name, key, value, valueText, reads }) =>
  [`${name}(${key})=${value ?? valueText}`, ...reads.map(readText)].join(' ');

const stepsOf = async (...lines) => (await record(asFunction(lines))).recording.steps.map(stepText);

test('a write has its lines and its reads, but none of the input', async () => {
  const { recording } = await record(`def f(a):
    dp = [[0, 0], [0, 0]]
    dp[0][0] = a[0]
    dp[0][-1] = max(a[0] - dp[1][1],
                    a[1] - dp[0][0])`);
  assert.deepEqual(recording.steps[1], {
    kind: 'write',
    name: 'dp',
    key: [0, 1],
    text: 'dp[0][1]',
    value: 4,
    valueText: '',
    line: 4,
    lastLine: 5,
    reads: [
      { name: 'dp', key: [1, 1], value: 0, writtenAs: null },
      { name: 'dp', key: [0, 0], value: 4, writtenAs: [0, 0] },
    ],
    isCached: false,
  });
});

test('an answer taken from a cell that was never written is the last step', async () => {
  const lastStep = async (answer) => {
    const lines = ['dp = [[0, 0], [0, 0]]', 'dp[0][0] = 4', `return ${answer}`];
    const { kind, text, line } = (await record(asFunction(lines))).recording.steps.at(-1);
    return [kind, text, line];
  };
  assert.deepEqual(await lastStep('dp[0][-1] >= a[0]'), ['read', 'dp[0][1]', 4]);
  assert.deepEqual(await lastStep('dp[0][0]'), ['write', 'dp[0][0]', 3]);
  assert.deepEqual(await lastStep('max(dp[0][1], dp[0][0])'), ['write', 'dp[0][0]', 3]);
});

test('records every form of assignment', async () => {
  assert.deepEqual(
    await stepsOf('d = [0, 0]', 'd[0] = d[1] = 2', 'd[0] += 3', 'd[0], d[1] = 8, 9', 'd.append(1)'),
    ['d(0)=2', 'd(1)=2', 'd(0)=5 d(0)=2@0', 'd(0)=8', 'd(1)=9', 'd(2)=1'],
  );
});

test('rows that are one list show in writtenAs', async () => {
  const steps = await stepsOf('dp = [[0] * 2] * 2', 'dp[1][1] = 5', 'dp[0][0] = dp[0][1]');
  assert.equal(steps[1], 'dp(0,0)=5 dp(0,1)=5@1,1');
});

test('follows a row into a variable, and written elements into a copy', async () => {
  assert.deepEqual(await stepsOf('dp = [[0], [0]]', 'row = dp[1]', 'row[0] = 3'), ['dp(1,0)=3']);
  for (const copying of ['old = new[:]', 'old = new.copy()', 'old = list(new)', 'old[:] = new']) {
    const steps = await stepsOf('old, new = [0], [0]', 'new[0] = 3', copying, 'new[0] = old[0]');
    assert.equal(steps[1], 'new(0)=3 old(0)=3@0', copying);
  }
});

test('reads the keys of dictionaries', async () => {
  assert.deepEqual(
    await stepsOf(
      'm = {}',
      'm[1, 2, True] = 1',
      'm["3-4"] = m.get((1, 2, True))',
      'm["0,-1"] = m.get("9,9", 6)',
      'm.setdefault(5, {})[6] = 2',
      'm["word"] = 2',
    ),
    ['m(1,2,1)=1', 'm(3,4)=1 m(1,2,1)=1@1,2,1', 'm(0,-1)=6 m(9,9)=6@null', 'm(5,6)=2'],
  );
});

test('a pair is a third index', async () => {
  assert.deepEqual(
    await stepsOf('dp = [[0, 0]]', 'dp[0][0] = dp[0][1] = (4, 0)', 'dp[0][1] = dp[0][0][1]'),
    ['dp(0,0,0)=4', 'dp(0,0,1)=0', 'dp(0,1,0)=4', 'dp(0,1,1)=0', 'dp(0,1)=0 dp(0,0,1)=0@0,0,1'],
  );
});

test('only exact whole numbers are values', async () => {
  const { recording } = await record(
    asFunction(['d = [0]', 'for d[0] in (2.0, 2.5, -inf, nan, None, True, 2 ** 53): pass']),
  );
  assert.deepEqual(
    recording.steps.map(({ value, valueText }) => value ?? valueText),
    [2, '2.5', '-inf', 'nan', 'None', 'True', '9007199254740992'],
  );
});

test('records recursive calls, with their defaults, their returns and cache hits', async () => {
  const { recording } = await record(`def f(a):
    @cache
    def best(i, mine=True):
        if i == 0:
            return 1
        return best(i - 1) + best(i - 1)
    return abs(best(1))`);
  assert.deepEqual(
    recording.steps.map((step) => [step.kind, step.text, step.value, step.line, step.isCached]),
    [
      ['call', 'best(1, True)', null, 7, false],
      ['call', 'best(0, True)', null, 6, false],
      ['return', 'best(0, True)', 1, 5, false],
      ['call', 'best(0, True)', null, 6, false],
      ['return', 'best(0, True)', 1, 6, true],
      ['return', 'best(1, True)', 2, 6, false],
    ],
  );
});

test('a read belongs to the call that made it', async () => {
  const steps = await stepsOf(
    'm = {0: 5}',
    'def g(i):',
    '    if i: m[i] = m[0] + g(i - 1)',
    '    return 1',
    'g(1)',
  );
  assert.deepEqual(steps, ['g(1)=', 'g(0)=', 'g(0)=1', 'm(1)=6 m(0)=5@null', 'g(1)=1']);
});

test('keeps the order of evaluation', async () => {
  const source = asFunction([
    'order, dp = [], [[0, 0], [0, 0]]',
    'def at(x, i): order.extend([x]); return i',
    'dp[at(2, 0)][at(3, 1)] = at(1, 5)',
    'dp[at(4, 0)][at(5, 1)] += at(6, 5)',
    'del dp[1][0]',
    'return order, dp',
  ]);
  assert.equal((await record(source)).text, '([1, 2, 3, 4, 5, 6], [[0, 10], [0]])');
});

test('keeps what came before an exception, and cuts a long recording', async () => {
  const raised = await record(asFunction(['d = [0, 0]', 'for i in range(3): d[i] = i']));
  assert.deepEqual([raised.kind, raised.recording.steps.length], ['raised', 2]);
  const long = await record(asFunction(['for i in range(6000): a[0] = i', 'return a[0]']));
  assert.deepEqual(
    [long.text, long.recording.steps.length, long.recording.isCut],
    ['5999', 5000, true],
  );
});

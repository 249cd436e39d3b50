// The runners of compiled languages: what they find in a source, and how each call ends.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bundled } from '../support/bundled.mjs';
import { needing } from '../support/compilers.mjs';

const code = await bundled('tests/support/runners.mjs', {
  format: 'esm',
  platform: 'node',
  loader: { '.py': 'text', '.java': 'text', '.cs': 'text', '.h': 'text' },
});
const { runnerFor, Workspace } = await import(
  `data:text/javascript,${encodeURIComponent(`${code}//# sourceURL=runners`)}`
);
const workspace = new Workspace();

async function load(context, extension, source) {
  const runner = runnerFor(`program.${extension}`)(workspace);
  context.after(() => runner.stop());
  const program = await runner.load(source);
  const run = (...calls) => {
    const usual = { function: '', arguments: [], input: '', startsFresh: false, records: false };
    const whole = calls.map((call) => ({ ...usual, mostMilliseconds: 20_000, ...call }));
    return runner.run({ calls: whole, mostMilliseconds: 60_000 });
  };
  const answer = async (name, ...values) =>
    (await run({ function: name, arguments: values }))[0].text;
  return { program, run, answer };
}

const lineOf = (source, text) => source.split('\n').findIndex((line) => line.includes(text)) + 1;

/** `act` counts its calls, or misbehaves as the first item says. The main divides. */
const programs = {
  java: `package a.b;
import org.junit.Test;
public class Anything {
  static int count;
  private int act(int[] a) {
    if (a[0] == 0) System.out.print("stray } print");
    if (a[0] == 1) return a[5];
    if (a[0] == 2) return act(a) + 1;
    while (a[0] == 3) {}
    while (a[0] == 4) System.out.println("more and more and more");
    if (a[0] == 5) return new long[1 << 30].length;
    if (a[0] == 6) System.exit(3);
    return ++count;
  }
  static long last(final List<Long> values, int n) { return at(values, n - 1); }
  static long last(int a[]) { return a[a.length - 1]; }
  static long at(List<Long> values, int i) { return values.get(i); }
  class Inner { void size(String s) { System.out.println(s.length()); } }
  @Test(timeout = 10) public void works() { assertEquals(1, act(new int[] {0})); }
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    PrintWriter out = new PrintWriter(System.out);
    new Thread(() -> { out.println(in.nextInt() / in.nextInt() + count++); out.close(); }).start();
  }
}`,
  cpp: `#include "mine.h"
#include <conio.h>
#define ll long long
typedef vector<ll> vl;
namespace a { class Anything {
  int act(vector<int>& a) {
    static int count; if (a[0] == 0) cout << "stray } print";
    if (a[0] == 1) return a[5];
    if (a[0] == 2) { volatile char room[999]; room[count] = 2; return act(a) / room[count]; }
    for (volatile int i = 0; a[0] == 3;) i = 0;
    while (a[0] == 4) puts("more and more and more");
    if (a[0] == 5) { vl all(1LL << 40, 1); return all[count]; }
    if (a[0] == 6) exit(3);
    return ++count;
  }
 public:
  static ll last(const vl &values, int n) { return at(values, n - 1); }
  static ll last(int a[]) { return a[1]; }
  static ll at(const vl& values, int i, map<int, int> unused = {}) { return values[i]; }
  struct Inner { void size(string s) { printf("%d\\n", (int) s.size()); } };
}; }
struct Made { Made(int) {} int uncallable(int n) { return n; } };
TEST(Anything, Works) { EXPECT_EQ(1, 1); }
int main() {
  freopen("input.txt", "r", stdin);
  int x, y; cin >> x >> y;
  cout << x / y;
}`,
  cs: `using Xunit;
namespace A.B;
public class Anything {
  static int count;
  private int act(int[] a) {
    if (a[0] == 0) Console.Write("stray } print");
    if (a[0] == 1) return a[5];
    if (a[0] == 2) return act(a) + 1;
    while (a[0] == 3) {}
    while (a[0] == 4) Console.WriteLine(new string('x', 999));
    if (a[0] == 5) return new long[1 << 28].Length;
    if (a[0] == 6) Environment.Exit(3);
    return ++count;
  }
  static long last(IList<long> values, int n) => at(values, n - 1);
  static long last(int[] a) { return a.Last(); }
  static long at(IList<long> values, int i) { return values[i]; }
  class Inner { void size(string s) { Console.WriteLine(s.Length); } }
  [Fact] public void Works() { Assert.Equal(1, act(new[] {0})); }
  static void Main() {
    var x = Console.ReadLine().Split(' ').Select(int.Parse).ToArray();
    Console.WriteLine(x[0] / x[1] + count++);
  }
}`,
};

for (const [extension, source] of Object.entries(programs)) {
  test(`a .${extension} program`, needing(extension), async (context) => {
    const { program, run, answer } = await load(context, extension, source);
    const act = (item, more) => ({ function: 'Anything.act', arguments: [[item]], ...more });

    await context.test('offers its functions, without main and the tests', () => {
      assert.equal(program.failure, undefined);
      const found = program.functions.map(({ name, parameters, isHelper, is32Bit }) => [
        name,
        `${parameters.filter((it) => !it.isOptional).map((it) => it.type)}`,
        isHelper,
        is32Bit,
      ]);
      assert.deepEqual(found, [
        ['Anything.act', 'list', false, true],
        ['Anything.last', 'list,number', false, false],
        ['Anything.last#2', 'list', false, false],
        ['Anything.at', 'list,number', true, false],
        ['Inner.size', 'text', false, true],
      ]);
    });

    await context.test('is given lists, numbers and texts', async () => {
      assert.equal(await answer('Anything.last', [1, -5e12], 2), '-5000000000000');
      assert.equal(await answer('Anything.last#2', [1, -7]), '-7');
      assert.equal(await answer('Inner.size', 'a é中'), '4');
    });

    await context.test('keeps its state until it starts fresh', async () => {
      const results = await run(act(0), act(0), act(0, { startsFresh: true }));
      assert.deepEqual(
        results.map(({ text }) => text),
        ['1', '2', '1'],
      );
    });

    await context.test('is charged with each failure, and goes on afterwards', async () => {
      const kinds = ['raised', 'tooDeep', 'timedOut', 'tooMuchOutput', 'outOfMemory', 'raised'];
      for (const [index, kind] of kinds.entries()) {
        const failing = act(index + 1, kind === 'timedOut' ? { mostMilliseconds: 50 } : {});
        const results = await run(act(0), failing, act(0));
        assert.deepEqual(
          results.map((result) => result.kind),
          ['returned', kind],
        );
        if (index === 0) assert.equal(results[1].line, lineOf(source, 'a[5]'));
      }
    });

    await context.test('runs whole, and anew each time', async () => {
      assert.ok(program.readsInput);
      const results = await run({ input: '8 2\n' }, { input: '9 3\n' }, { input: '1 0\n' });
      assert.deepEqual(
        results.slice(0, 2).map(({ text }) => text.trim()),
        ['4', '3'],
      );
      // On ARM, C++ divides by zero without a fault.
      if (extension === 'cpp' && process.arch !== 'x64') return;
      assert.equal(results[2].kind, 'raised');
      assert.equal(
        results[2].line,
        source.split('\n').findLastIndex((line) => line.includes(' / ')) + 1,
      );
    });
  });

  test(`a .${extension} compile error has its line`, needing(extension), async (context) => {
    const { program } = await load(context, extension, '\nint first(int a) {\n  return b;\n}\n');
    assert.deepEqual([program.failure.kind, program.failure.line], ['syntaxError', 3]);
  });
}

test('C++ is called after the memset of its main', needing('cpp'), async (context) => {
  const source = `int memo[9], size, items[9];
int seen(int i) { return memo[i]; }
int item(int i) { return items[i]; }
int Solution::solve(vector<int> &A) { return A[0]; }
int main() { memset(memo, -1, sizeof(memo)); items[1] = 5; cout << seen(1) << item(1); }`;
  const { program, answer } = await load(context, 'cpp', source);
  assert.deepEqual(
    program.functions.map(({ name }) => name),
    ['seen', 'Solution.solve'],
  );
  assert.equal(await answer('seen', 1), '-1');
  assert.equal(await answer('Solution.solve', [7]), '7');
});

test(
  'Java that needs its main to fill a memo is only run whole',
  needing('java'),
  async (context) => {
    const source = `static int[] memo = new int[9];
static int seen(int i) { return memo[i]; }
public static void main(String[] args) {
  Arrays.fill(memo, -1);
  System.out.print(seen(new Scanner(System.in).nextInt()));
}`;
    const { program, run } = await load(context, 'java', source);
    assert.deepEqual(program.functions, []);
    assert.equal((await run({ input: '1' }))[0].text, '-1');
  },
);

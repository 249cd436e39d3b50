// Translates pseudocode into Python, line by line and with no change to any index. The row knows
// where it starts and ends, so an index that is off by one fails or gives a wrong value.
import assert from 'node:assert/strict';

/** The files that print_values.h writes, each with its notation. */
export const notations = [
  { file: 'pseudo', pattern: 'dp[i][j]', firstIndex: 0 },
  { file: 'pseudo-dp-1', pattern: 'dp[i][j]', firstIndex: 1 },
  { file: 'pseudo-m-1', pattern: 'm[l,r]', firstIndex: 1 },
  { file: 'pseudo-d-0', pattern: 'd(k,a)', firstIndex: 0 },
];

/** The module `pseudocode`, which every translation imports. */
export const runtime = `
import sys
sys.setrecursionlimit(20000)
NIL, INFINITY = None, float('inf')
CODE = lambda item: ord(item) if isinstance(item, str) else item
INT32 = lambda value: (value + 2**31) % 2**32 - 2**31

class Array(dict):
    def __getitem__(self, at):
        if isinstance(at, slice):
            return [CODE(self[index]) for index in range(at.start, at.stop + 1)]
        return super().__getitem__(at)

class Table(dict):
    def __init__(self, unfilled):
        self.unfilled = unfilled
    def __missing__(self, at):
        return self.unfilled
`;

const makers = {
  'a new table of zeros': () => 'Table(0)',
  'a new table of NIL': () => 'Table(NIL)',
  'a new array': () => 'Array()',
  'a copy of the coins': (row) => `Array(${row})`,
};

const symbols = { '≠': '!=', '≤': '<=', '≥': '>=', '·': '*', '∞': 'INFINITY', '′': '_prime' };

/** Gives each cell the form table[x, y]. Characters must have been taken out. */
function withPlainCells(code, pattern) {
  const [, table, opener] = pattern.match(/^(\w+)(.)/);
  const open = [];
  const tokens = code.match(/\w+[[(]|\]\[|./gs).map((token) => {
    if (token === '][') return open.at(-1) && pattern.includes('][') ? ', ' : assert.fail(code);
    if (/[[(]$/.test(token)) open.push(token === table + opener);
    if (token === table + opener) return `${table}[`;
    return /[\])]/.test(token) && open.pop() ? ']' : token;
  });
  return tokens.join('');
}

/** A module whose `run(items)` calls the first procedure. The others share its row and its table. */
export function pythonFrom(pseudocode, { pattern, firstIndex }) {
  const plain = pseudocode
    .replace(/'(.)'/g, (_, character) => `chr(${character.codePointAt(0)})`)
    .replace(/^ *\/\/.*\n/gm, '')
    .replace(/[≠≤≥·∞′]/g, (symbol) => symbols[symbol]);
  // Lines break only inside brackets.
  const lines = [];
  for (const line of plain.trimEnd().split('\n')) {
    const last = lines.at(-1) ?? '';
    const isOpen = last.split('(').length > last.split(')').length;
    lines.push(isOpen ? `${lines.pop()} ${line.trim()}` : line);
  }
  const [, row, first, last] = lines[0].match(/^[A-Z-]+\((\w+)\[(\d)\.\.(.+)\]\)$/);
  // The n + 1 dimensions of n matrices always start at 0.
  assert.equal(Number(first), last === 'n' && first === '0' ? 0 : firstIndex);
  const code = lines.slice(1).join('\n');
  // Where no table is made, its name is that of the recursion.
  const body = (code.includes(' let ') ? withPlainCells(code, pattern) : code)
    .replaceAll('..', ':')
    .replace(
      /^( +)let (\w+) be (.*)$/gm,
      (_, indent, name, what) => `${indent}global ${name}; ${name} = ${makers[what](row)}`,
    )
    .replace(/^( +)for (\w+) = (.+) to (.+)$/gm, '$1for $2 in range($3, $4 + 1):')
    .replace(/^( +)for (\w+) = (.+) downto (.+)$/gm, '$1for $2 in range($3, $4 - 1, -1):')
    .replace(/^( +)elseif /gm, '$1elif ')
    .replace(/^ +((if|elif|while) .*|else)$/gm, '$&:')
    .replace(/^\w+\(.*\)$/gm, 'def $&:');
  return `from pseudocode import *
def run(items):
    global ${row}, n
    ${row} = Array(enumerate(items, ${first}))
    n = next(n for n in range(len(items) + 1) if ${last} == max(${row}))
${body}
`;
}

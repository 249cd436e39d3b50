// How each option's attribute reads as a property. As on built-in elements, one that is missing or
// not of its type reads as the default.

function tidy(attribute: string | null): string | undefined {
  return attribute?.trim().toLowerCase();
}

/** The first is the default. */
function oneOf<const Name extends string>(usual: Name, ...others: Name[]) {
  return (attribute: string | null): Name =>
    others.find((name) => name === tidy(attribute)) ?? usual;
}

function numberOr<Usual>(usual: Usual) {
  return (attribute: string | null): number | Usual =>
    tidy(attribute) && Number.isFinite(Number(attribute)) ? Number(attribute) : usual;
}

function stepOr<Usual>(usual: Usual) {
  return (attribute: string | null): number | 'end' | Usual =>
    tidy(attribute) === 'end' ? 'end' : numberOr(usual)(attribute);
}

function text(attribute: string | null): string | null {
  return attribute;
}

function isOn(attribute: string | null): boolean {
  return ['', '1', 'true', 'on', 'yes', 'autoplay', 'present', 'peek', 'tour'].includes(
    tidy(attribute) ?? 'off',
  );
}

/** `lang` is left to HTMLElement, which reflects it already. */
export const optionReaders = {
  problem: oneOf(
    'coins',
    'coins-2',
    'stone-game-7',
    'palindrome',
    'merge-stones',
    'matrix-chain',
    'balloons',
    'optimal-bst',
    'custom',
  ),
  problemTitle: text,
  problemStatement: text,
  problemMeaning: text,
  problemInput: oneOf('numbers', 'text', 'dimensions'),
  problemTable: oneOf('interval', 'suffix', 'prefix'),
  problemBase: text,
  problemRecurrence: text,
  assignment: text,
  student: text,
  coins: text,
  row: text,
  random: numberOr(null),
  seed: numberOr<number>(1),
  method: oneOf('gap', 'tree', 'cached-tree', 'in-place', 'total', 'memo', 'linear', 'table'),
  order: oneOf('diagonal', 'rows'),
  bug: oneOf(
    'none',
    'raw-score',
    'fill-order',
    'tie',
    'overwrite',
    'no-base',
    'overflow',
    'tempting',
  ),
  mode: oneOf('watch', 'predict', 'play', 'build', 'check', 'edit'),
  source: text,
  base: text,
  recurrence: text,
  lastBase: text,
  lastRecurrence: text,
  opponent: oneOf('perfect', 'greedy', 'human'),
  side: oneOf('first', 'second'),
  peek: isOn,
  moves: text,
  step: stepOr<number>(0),
  answers: text,
  inspect: stepOr(null),
  tour: (attribute: string | null): number | null =>
    isOn(attribute) ? 1 : numberOr(null)(attribute) || null,
  tab: oneOf('step', 'code', 'cost'),
  code: oneOf('python', 'cpp', 'java', 'csharp', 'javascript', 'pseudo'),
  panels: text,
  present: isOn,
  speed: numberOr<number>(1),
  autoplay: isOn,
  theme: oneOf('auto', 'light', 'dark'),
  indexFrom: (attribute: string | null): 0 | 1 => (tidy(attribute) === '1' ? 1 : 0),
  notation: text,
};

/** The properties that reflect the element's attributes. `state` tells what is on screen. */
export type OptionProperties = {
  [Name in keyof typeof optionReaders]: ReturnType<(typeof optionReaders)[Name]>;
};

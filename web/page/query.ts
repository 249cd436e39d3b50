// A saved page holds its lesson as attributes. The query of its address amends or replaces that.
import type { Settings } from 'wasm:lesson';

/** The attributes that give way to the query, besides those that it sets. */
function namesReplacedBy(query: Settings, element: Element, optionNames: string[]): string[] {
  const has = (...names: string[]) => query.some(([name]) => names.includes(name));
  // What was handed in says all of its task, even what it leaves at the default.
  if (has('assignment') && has('answers')) return optionNames;
  if (has('problem', 'coins', 'row', 'random', 'tour')) {
    // Only `row` is not the coin game's own, so it and a homework's count may be meant for the
    // page's problem.
    const keepsProblem = !has('problem') && (has('row') || (has('assignment') && has('random')));
    return optionNames.filter((name) => !(keepsProblem && name.startsWith('problem')));
  }
  // A homework is set on the page's problem, with nothing of the page's own row or reader.
  if (has('assignment')) {
    const count = element.hasAttribute('assignment') ? [] : ['random'];
    return ['coins', 'row', 'seed', 'step', 'inspect', 'tour', 'student', 'answers', ...count];
  }
  return has('student') ? ['step', 'inspect', 'answers'] : [];
}

export function applyQuery(query: Settings, element: Element, optionNames: string[]): void {
  for (const name of namesReplacedBy(query, element, optionNames)) element.removeAttribute(name);
  for (const [name, value] of query) element.setAttribute(name, value);
  if (!optionNames.some((name) => element.hasAttribute(name))) element.setAttribute('autoplay', '');
}

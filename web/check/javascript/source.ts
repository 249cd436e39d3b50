// Reads and rewrites JavaScript with patterns, since a parser is too large for the page.
// Every rewrite keeps each statement on its line.

const commentOrString =
  /\/\/.*|\/\*[\s\S]*?\*\/|'(?:\\.|[^\\'\n])*'|"(?:\\.|[^\\"\n])*"|`(?:\\[\s\S]|[^\\`])*`/g;

const blank = (text: string) => text.replace(/./g, ' ');

/** Of the same length, with comments and the insides of strings blank, but for `${…}`. */
export function codeOf(source: string): string {
  return source.replace(commentOrString, (text) => {
    if (text[0] === '/') return blank(text);
    if (text[0] === '`') return text.replace(/(\$\{.*?\})|./g, (_, code) => code ?? ' ');
    return `"${blank(text.slice(2))}"`;
  });
}

/** Like `replace`, but blind to comments and strings. */
function replaceCode(source: string, pattern: RegExp, replace: (text: string) => string): string {
  let result = '';
  let end = 0;
  for (const { index, 0: match } of codeOf(source).matchAll(pattern)) {
    result += source.slice(end, index);
    end = index + match.length;
    result += replace(source.slice(index, end));
  }
  return result + source.slice(end);
}

function importAsRequire(statement: string): string {
  const [, names, from] = /^import([\s\S]*?)(?:from)?\s*(['"].*)$/.exec(statement) ?? [];
  const bindings = names?.replace(/\s+/g, ' ').match(/\{.*\}|[\w$]+(?= ?(,|$))/g) ?? [];
  const declarations = bindings.map(
    (name) => `var ${name.replace(/ as /g, ':')}=require(${from});`,
  );
  return declarations.join('') + statement.replace(/./g, '');
}

/** Whether it waits for something that cannot be had at once. */
export const usesPromises = (code: string) => /\bPromise\b|\.(then|catch|finally)\(/.test(code);

/** Turns a module into the body of a function. All input is at hand, so `await` can go too. */
export function asScript(source: string): string {
  let script = source.replace(/^\uFEFF?(#!.*)?/, '').replace(/\r\n?/g, '\n');
  const rewrite = (pattern: RegExp, replace: (text: string) => string) => {
    script = replaceCode(script, pattern, replace);
  };
  rewrite(/\bimport\b[\w$\s{},*]*" *"/g, importAsRequire);
  rewrite(/\bimport\.meta\b/g, () => 'module');
  rewrite(/\bexport\s*\{[^}]*\}/g, blank);
  rewrite(/\bexport\s+(default\s+(?=(function|class)\s+[\w$])|(?!default\b)(?=\w))/g, blank);
  rewrite(/\bexport +default\b/g, () => 'exports.default=');
  if (!usesPromises(codeOf(script))) rewrite(/(?<!\.)\b(async|await)\b(?=\s*[\w$(])/g, blank);
  return script;
}

/** Matches calls of a function or a method, and not its definition. */
export function callsOf(name: string): RegExp {
  const word = name.replace(/.*\./, '').replace(/\W/g, '\\$&');
  const before = name.includes('.') ? '(?<=\\.)' : '(?<![\\w$.]|function\\s+)';
  return new RegExp(`${before}${word}\\s*\\((?![^()]*\\)\\s*\\{)`, 'g');
}

/** Has `hook()`, which returns an empty array, run before each call of `name` outside `definition`. */
export function hookCalls(script: string, name: string, definition: string, hook: string): string {
  return script
    .split(definition)
    .map((part) => replaceCode(part, callsOf(name), (call) => `${call}...${hook}(),`))
    .join(definition);
}

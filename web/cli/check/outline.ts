// Finds the classes and functions of Java, C++ or C# by their brackets. What is no valid program
// gives some outline all the same, and its compiler says what is wrong.

export interface Span {
  start: number;
  end: number;
}

export interface ClassOutline extends Span {
  name: string;
  /** The namespaces and classes around it, outermost first. */
  scope: string[];
  /** Its annotations, attributes and template parameters. */
  prefix: string;
}

export interface FunctionOutline extends ClassOutline {
  /** Empty for a free function. */
  className: string;
  /** With its modifiers. Empty for a constructor or a macro. */
  returnType: string;
  parameters: { type: string; name: string; isOptional: boolean }[];
  bodyStart: number;
  body: string;
}

export interface Outline {
  /** The source, with comments, directives and the insides of strings blank. */
  code: string;
  classes: ClassOutline[];
  functions: FunctionOutline[];
}

const comment = /\/\/.*|\/\*[\s\S]*?\*\//;
const directive = /^[ \t]*#(?:\\\n|\/\*[\s\S]*?\*\/|.)*/;
const literal =
  /"""[\s\S]*?"""|R"\([\s\S]*?\)"|@"(?:""|[^"])*"|"(?:\\.|[^\\"\n])*"|(?<!\w)'(?:\\.|[^\\'\n])+'/;
const notCode = new RegExp(`${comment.source}|${directive.source}|(${literal.source})`, 'gm');

const tupleType = /^((?:\s*(?:public|private|protected|internal|static))*\s*)\([^()]*\)/;
const accessLabels = /^(\s*(public|private|protected)\s*:)*\s*/;
const prefixes =
  /^(\s*(@[\w.]+(\s*\((\([^()]*\)|[^()])*\))?|\[(\[[^\]]*\]|[^\]])*\]|template\s*<[^>]*>))*/;

/** Of the same length, and with the same lines. */
export const blank = (text: string) => text.replace(/[^\n]/g, ' ');

export function withBlanks(source: string, spans: Span[]): string {
  return spans.reduce(
    (text, { start, end }) =>
      text.slice(0, start) + blank(text.slice(start, end)) + text.slice(end),
    source,
  );
}

/** Where the bracket at `open` is closed. */
export function closingOf(code: string, open: number): number {
  let depth = 0;
  for (let index = open; index < code.length; index++) {
    if ('([{'.includes(code.charAt(index))) depth++;
    else if (')]}'.includes(code.charAt(index)) && --depth === 0) return index;
  }
  return code.length;
}

/** The parts between the commas that no brackets enclose. */
export function splitAtCommas(list: string): string[] {
  const innermost = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|<[\w\s,:.*&?]*>/g;
  let flat = list;
  while (flat.search(innermost) >= 0) flat = flat.replace(innermost, (it) => '_'.repeat(it.length));
  return [...flat.matchAll(/[^,\s][^,]*/g)].map(({ index, 0: part }) =>
    list.slice(index, index + part.length).trim(),
  );
}

function parameterOf(text: string): FunctionOutline['parameters'][number] {
  const [declaration = '', fallback] = text.replace(prefixes, '').split('=');
  const [, type = declaration, name = '', brackets = ''] =
    /^(.*[^\p{L}\w$])([\p{L}\w$]+)\s*((?:\[[^\]]*\]\s*)*)$/su.exec(declaration.trim()) ?? [];
  return {
    type: (type + brackets.replace(/\[[^\]]*\]/g, '[]')).trim(),
    name,
    isOptional: fallback !== undefined,
  };
}

/** `text` is what stands between the prefix and the body. */
function signatureOf(text: string) {
  const head = text.replace(tupleType, '$1Tuple');
  const open = head.indexOf('(');
  const before = head.slice(0, Math.max(open, 0)).trim();
  const [, returnType = '', owner, name] =
    /^(?!,)([^=]*?)(?:(\w+)\s*::\s*)?([\p{L}_$][\p{L}\w$]*)$/u.exec(before) ?? [];
  if (!name || /^(if|for|foreach|while|switch|using|catch|lock)$/.test(name)) return undefined;
  const close = closingOf(head, open);
  const trailingType = /^[^-]*->(.*)/s.exec(head.slice(close))?.[1];
  return {
    owner,
    name,
    returnType: (trailingType ?? returnType).trim(),
    parameters: splitAtCommas(head.slice(open + 1, close))
      .filter((text) => text !== 'void')
      .map(parameterOf),
  };
}

/** Each declaration within the span: up to its semicolon, or to the end of its block. */
function* declarationsIn(code: string, within: Span): Generator<Span & { bodyStart: number }> {
  let start = within.start;
  for (let index = start; index < within.end; index++) {
    const character = code.charAt(index);
    if (character === '(' || character === '[') index = closingOf(code, index);
    if (!'{};'.includes(character)) continue;
    start += accessLabels.exec(code.slice(start, index))?.[0].length ?? 0;
    const arrow = code.slice(start, index).indexOf('=>');
    const bodyStart = arrow < 0 ? index : start + arrow;
    if (character === '{') index = closingOf(code, index);
    if (character === '{' || arrow >= 0) yield { start, bodyStart, end: index + 1 };
    start = index + 1;
  }
}

export function outlineOf(source: string): Outline {
  const code = source.replace(notCode, (text, string) =>
    string ? `"${blank(text.slice(1, -1))}"` : blank(text),
  );
  const outline: Outline = { code, classes: [], functions: [] };
  const visit = (within: Span, scope: string[], className: string) => {
    for (const { start, bodyStart, end } of declarationsIn(code, within)) {
      const prefix = prefixes.exec(code.slice(start, bodyStart))?.[0] ?? '';
      const head = code.slice(start + prefix.length, bodyStart);
      const inside = { start: bodyStart + 1, end: end - 1 };
      const [, keyword, name = ''] =
        /^[\w\s]*?\b(namespace|class|struct|interface|record|enum)\b\s*([\p{L}\w.:$]*[\p{L}\w$])?/u.exec(
          head,
        ) ?? [];
      if (keyword === 'namespace') {
        visit(inside, [...scope, ...name.split(/\.|::/).filter(Boolean)], '');
      } else if (keyword) {
        outline.classes.push({ name, scope, prefix, start, end });
        visit(inside, [...scope, name], name);
      } else {
        const signature = signatureOf(head);
        if (!signature) continue;
        const { owner, ...rest } = signature;
        outline.functions.push({
          ...rest,
          prefix,
          scope: owner ? [...scope, owner] : scope,
          className: owner ?? className,
          start,
          bodyStart,
          end,
          body: code.slice(bodyStart, end),
        });
      }
    }
  };
  visit({ start: 0, end: code.length }, [], '');
  return outline;
}

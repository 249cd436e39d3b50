// Small helpers that touch the DOM only when something differs.

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Writing the same text again would make a live region repeat itself. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** An empty value removes the attribute. */
export function setAttribute(element: Element, name: string, value: string): void {
  if (value === '') element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** A one-line input would run pasted lines together. */
export function createTextField(describedBy: string): HTMLTextAreaElement {
  return create('textarea', {
    'aria-describedby': describedBy,
    autocapitalize: 'off',
    autocomplete: 'off',
    autocorrect: 'off',
    enterkeyhint: 'go',
    spellcheck: 'false',
  });
}

/** An input method keeps its own Enter. */
export function isEnter(event: KeyboardEvent): boolean {
  // Safari sends the Enter that ends a composition after its end, marked only by this code.
  return event.key === 'Enter' && !event.isComposing && event.keyCode !== 229;
}

/** The new line keeps the indent. */
export function breakLine(field: HTMLTextAreaElement): void {
  const before = field.value.slice(0, field.selectionStart);
  const [indent] = before.slice(before.lastIndexOf('\n') + 1).match(/^[ \t]*/) ?? [''];
  // No other way of inserting text can be undone.
  document.execCommand('insertText', false, `\n${indent}`);
}

export function cssColour(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, '0')}`;
}

// The code listing. It is visible DOM, so that it scrolls, selects and copies as text should.
import type { CodeLine } from 'wasm:lesson';
import { create, setAttribute } from './dom.ts';

const shownIn = new WeakMap<HTMLElement, string>();

export function tokenNodes(tokens: CodeLine['tokens']): (HTMLElement | string)[] {
  return tokens.map(([kind, text]) => (kind ? create('span', { class: kind }, text) : text));
}

function showTokens(line: HTMLElement, { tokens, flag }: CodeLine): void {
  const shown = JSON.stringify([tokens, flag]);
  if (shownIn.get(line) === shown) return;
  shownIn.set(line, shown);
  const code = create('span', {}, ...tokenNodes(tokens));
  setAttribute(code, 'data-flag', flag);
  line.replaceChildren(code, '\n');
  // What runs over hangs under the start of the code.
  line.style.setProperty('--indent', `${Math.max(0, (code.textContent ?? '').search(/\S/))}ch`);
}

export class CodeView {
  readonly #lines = create('code');
  readonly element = create('pre', { role: 'group', tabindex: '0' }, this.#lines);
  #listing = '';
  #followed = '';

  show(lines: CodeLine[]): void {
    // Most steps light the same lines, and keeping them in view would force a layout.
    const listing = JSON.stringify(lines);
    if (listing === this.#listing) return;
    this.#listing = listing;
    const shown = this.#lines;
    while (shown.children.length > lines.length) shown.lastElementChild?.remove();
    for (const [index, each] of lines.entries()) {
      const line =
        (shown.children[index] as HTMLElement | undefined) ??
        shown.appendChild(create('span', { class: 'line' }));
      showTokens(line, each);
      setAttribute(line, 'aria-current', each.isLit ? 'step' : '');
      line.classList.toggle('wrong', each.flag !== '');
    }
    this.keepLitInView();
  }

  /** Scrolls only when other lines are lit or the box changes, so that a reader can look around. */
  keepLitInView(): void {
    const box = this.element;
    // Measuring would make the browser lay out the page.
    if (!box.isConnected) {
      this.#followed = '';
      return;
    }
    const lit = [...box.querySelectorAll<HTMLElement>('[aria-current]')];
    const top = Math.min(...lit.map((line) => line.offsetTop));
    const bottom = Math.max(...lit.map((line) => line.offsetTop + line.offsetHeight));
    const followed = [top, bottom, box.clientWidth, box.clientHeight].join();
    if (followed === this.#followed) return;
    this.#followed = followed;
    // The wrong line comes into view too, as far as the lit ones leave room.
    const wrong = box.querySelector<HTMLElement>('.wrong')?.offsetTop ?? top;
    const centred = (top + bottom - box.clientHeight) / 2;
    const wanted = Math.max(bottom - box.clientHeight, Math.min(centred, wrong));
    const lineHeight = Number.parseFloat(getComputedStyle(box).lineHeight);
    box.scrollTop = Math.round(wanted / lineHeight) * lineHeight;
  }

  /** Where the clipboard is refused, selects the code instead and resolves to false. */
  async copy(): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(this.#lines.textContent ?? '');
      return true;
    } catch {
      this.element.focus();
      getSelection()?.selectAllChildren(this.#lines);
      return false;
    }
  }
}

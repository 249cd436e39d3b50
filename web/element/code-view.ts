// The code listing. It is visible DOM, so that it scrolls, selects and copies as text should.
import type { CodeLine } from 'wasm:lesson';
import { create, setAttribute, setText } from './dom.ts';

const margin = 6;

/** The indent is apart from the code, so that it can be measured and scrolled out of the way. */
function createLine(): HTMLElement {
  return create('span', { class: 'line' }, create('span'), create('span'), '\n');
}

export class CodeView {
  readonly #lines = create('code');
  readonly element = create('pre', { role: 'group', tabindex: '0' }, this.#lines);
  #followed = '';

  show(lines: CodeLine[]): void {
    const shown = this.#lines;
    while (shown.children.length > lines.length) shown.lastElementChild?.remove();
    for (const [index, { text, isLit, flag }] of lines.entries()) {
      const line = shown.children[index] ?? shown.appendChild(createLine());
      const [indent, code] = line.children;
      if (!indent || !code) continue;
      setText(indent, text.slice(0, text.length - text.trimStart().length));
      setText(code, text.trimStart());
      setAttribute(code, 'data-flag', flag);
      setAttribute(line, 'aria-current', isLit ? 'step' : '');
      line.classList.toggle('wrong', flag !== '');
    }
    this.keepLitInView();
  }

  /** Scrolls only when other lines are lit or the box changes, so that a reader can look around. */
  keepLitInView(): void {
    const box = this.element;
    const lit = [...box.querySelectorAll<HTMLElement>('[aria-current] > :last-child')];
    const top = Math.min(...lit.map((code) => code.offsetTop));
    const bottom = Math.max(...lit.map((code) => code.offsetTop + code.offsetHeight));
    const left = Math.min(...lit.map((code) => code.offsetLeft));
    const right = Math.max(...lit.map((code) => code.offsetLeft + code.offsetWidth));
    const followed = [top, bottom, right, box.clientWidth, box.clientHeight].join();
    if (followed === this.#followed) return;
    this.#followed = followed;
    // The wrong line comes into view too, as far as the lit ones leave room.
    const wrong = box.querySelector<HTMLElement>('.wrong')?.offsetTop ?? top;
    const centred = (top + bottom - box.clientHeight) / 2;
    box.scrollTop = Math.max(bottom - box.clientHeight, Math.min(centred, wrong));
    box.scrollLeft = Math.min(left - margin, right + margin - box.clientWidth);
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

// What the canvas shows, as text for screen readers: a live region, the table and the perfect game.
import type { Lesson, Narration, TextTable } from 'wasm:lesson';
import { create, setText } from './dom.ts';

function cellAt(row: number, column: number): HTMLTableCellElement {
  if (row > 0 && column > 0) return create('td');
  return create('th', { scope: row === 0 ? 'col' : 'row' });
}

export class Mirror {
  readonly #story = create('p', { role: 'status', 'aria-live': 'polite' });
  readonly #game = create('p');
  readonly #table = create('table');
  readonly element = create('div', { class: 'mirror' }, this.#story, this.#game, this.#table);

  show(lesson: Lesson, { story, game, racing }: Narration): void {
    // Nobody can listen to hundreds of steps a second, and the DOM could not keep up either.
    if (racing) return;
    setText(this.#story, story);
    setText(this.#game, game);
    this.#showTable(lesson.table());
  }

  /** Cells are kept where possible, so that a reader's place in the table is too. */
  #showTable({ caption, rows }: TextTable): void {
    const table = this.#table;
    table.hidden = rows.length === 0;
    if (table.rows.length !== rows.length) {
      const lines = rows.map((cells, row) =>
        create('tr', {}, ...cells.map((_, column) => cellAt(row, column))),
      );
      table.replaceChildren(create('caption'), create('tbody', {}, ...lines));
    }
    setText(table.createCaption(), caption);
    const texts = rows.flat();
    table.querySelectorAll('th, td').forEach((cell, index) => {
      setText(cell, texts[index] ?? '');
    });
  }
}

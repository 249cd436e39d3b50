// What the canvas shows, as text for screen readers: a live region, a table and the details.
import type { TextTable } from 'wasm:lesson';
import { create, setText } from './dom.ts';

function cellAt(row: number, column: number): HTMLTableCellElement {
  if (row > 0 && column > 0) return create('td');
  return create('th', { scope: row === 0 ? 'col' : 'row' });
}

export class Mirror {
  readonly #status = create('p', { role: 'status', 'aria-live': 'polite' });
  readonly #details = create('div');
  readonly #table = create('table');
  readonly element = create('div', { class: 'mirror' }, this.#status, this.#details, this.#table);

  showStep(explanation: string): void {
    setText(this.#status, explanation);
  }

  showDetails(details: string[]): void {
    for (const [index, detail] of details.entries()) {
      setText(this.#details.children[index] ?? this.#details.appendChild(create('p')), detail);
    }
  }

  /** Cells are kept where possible, so that a reader's place in the table is too. */
  showTable({ caption, rows }: TextTable): void {
    const table = this.#table;
    table.hidden = rows.length === 0;
    if (table.rows.length !== rows.length || table.rows[0]?.cells.length !== rows[0]?.length) {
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

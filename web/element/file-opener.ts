// Takes a file with a row or a program, from a picker or dropped on the lesson.
import { create } from './dom.ts';

/** A folder has no text, and so is reported as holding no coins. */
export function textOf(file: File): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener('loadend', () => resolve(String(reader.result ?? '')));
    reader.readAsText(file);
  });
}

export class FileOpener {
  readonly element = create('input', {
    type: 'file',
    hidden: '',
    accept: '.txt,.csv,.tsv,.in,.py,.js,.ts,.java,.cpp,.cs,text/*',
  });

  constructor(dropZone: HTMLElement, open: (file: File) => void) {
    this.element.addEventListener('change', () => {
      const file = this.element.files?.[0];
      if (file) open(file);
      // So that the same file can be opened again after an edit.
      this.element.value = '';
    });
    dropZone.addEventListener('dragover', (event) => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    });
    dropZone.addEventListener('drop', (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      open(file);
    });
  }

  pick(): void {
    this.element.click();
  }
}

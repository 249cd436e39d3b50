// What tells one student's work on one task from any other.
import type { Homework } from 'wasm:lesson';

/** Names that differ only in ASCII case, spacing or full-width forms draw the same input. */
export function plainName(name: string): string {
  return name
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[A-Z]/g, (capital) => capital.toLowerCase())
    .replace(/\s/g, '');
}

export function namesOf({ assignment, task, student }: Homework): string[] {
  return [plainName(assignment), task, plainName(student)];
}

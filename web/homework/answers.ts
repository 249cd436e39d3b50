// Compares values of the `answers` option, in which each try follows an underscore.

/** Hand in's answers until the first try. Any others without a try have been cut off. */
export const unstarted = '0.0';

const triesOf = (answers: string) => `${answers}_`.replace(/^[^_]*/, '');

export function hasTries(answers: string): boolean {
  return answers.includes('_');
}

/** Whether `later` begins with all the tries of `earlier`. */
export function continues(later: string, earlier: string): boolean {
  return triesOf(later).startsWith(triesOf(earlier));
}

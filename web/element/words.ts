/** One of a dialog's words, which the core has translated, with values in the place of {0}, {1}… */
export function formatWords(
  words: Record<string, string>,
  name: string,
  values: (string | number)[],
): string {
  return (words[name] ?? name).replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

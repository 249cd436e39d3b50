// A lesson's settings as HTML: in snippets, and in a page of its own.
import template from '../../index.html';

export type Settings = [name: string, value: string][];

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => entities[character] ?? character);
}

function attributes(settings: Settings): string {
  return settings.map(([name, value]) => ` ${name}="${escaped(value)}"`).join('');
}

export function iframeSnippet(link: string): string {
  const features = 'fullscreen; clipboard-write';
  return `<iframe src="${escaped(link)}" title="Coin Line" width="100%" height="720" style="border: 0" allow="${features}" loading="lazy"></iframe>`;
}

export function elementSnippet(scriptAddress: string, settings: Settings): string {
  return `<script src="${escaped(scriptAddress)}"></script>\n<coin-line${attributes(settings)}></coin-line>`;
}

/** index.html with its script inside, opening on the given lesson. */
export function standalonePage(script: string, settings: Settings): string {
  // Functions, because a replacement string would give "$" a meaning.
  return template
    .replace('<coin-line', (tag) => tag + attributes(settings))
    .replace(' src="dist/coin-line.js">', () => `>${script}`);
}

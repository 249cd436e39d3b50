// Where this copy of Coin Line came from, and its own source.

/** The bundler wraps the whole script in a function of this name, so it can save itself offline. */
declare const coinLineBundle: () => void;

export function ownSource(): string {
  return `(${coinLineBundle})();`;
}

const loadedFrom = document.currentScript?.getAttribute('src');

/** A page with the script inside has none to point to, so one is expected beside it. */
export const scriptAddress = resolved(loadedFrom ?? 'coin-line.js', document.baseURI);

function resolved(address: string, base: string): string {
  try {
    return new URL(address, base).href;
  } catch {
    return address; // A srcdoc, data: or blob: page has no folder.
  }
}

/** The page that a link should open: this one if it is the full page, else the one-file page. */
export function pageAddress(isFullPage: boolean): string {
  return isFullPage
    ? location.href.replace(/[?#].*/, '')
    : resolved('coin-line.html', scriptAddress);
}

export function isLocal(address: string): boolean {
  const host = /^https?:/.test(address) ? new URL(address).hostname : 'localhost';
  return /^(127\.[\d.]+|\[::1\]|0\.0\.0\.0|(.+\.)?localhost)$/.test(host);
}

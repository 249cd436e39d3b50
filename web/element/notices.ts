// What the element says in place of a lesson that cannot run. The wasm's own words are out of reach.
import { create } from './dom.ts';

const notices = {
  oldBrowser: {
    en: 'Coin Line needs a newer browser: Chrome or Edge 111, Firefox 115, Safari 16.4 (iOS 16.4), or later.',
    zh: 'Coin Line 需要更新的浏览器：Chrome 或 Edge 111、Firefox 115、Safari 16.4（iOS 16.4）及以上。',
  },
  noWasm: {
    en: 'Coin Line needs WebAssembly, which is switched off in this browser.',
    zh: 'Coin Line 需要 WebAssembly，但此浏览器已将它关闭。',
  },
  blocked: {
    en: "Coin Line needs WebAssembly, which could not start here. If this site has a Content Security Policy, add 'wasm-unsafe-eval' to its script-src.",
    zh: "Coin Line 需要 WebAssembly，但它无法在这里启动。如果本站有内容安全策略，请在 script-src 中加入 'wasm-unsafe-eval'。",
  },
  outOfMemory: {
    en: 'This lesson ran out of memory. Reload the page, and use a shorter row or fewer long ones.',
    zh: '内存不足，这一课无法继续。请重新加载页面，并使用更短的一行，或减少长行的数量。',
  },
  failed: { en: 'Coin Line could not start: ', zh: 'Coin Line 无法启动：' },
};

// The smallest module with a SIMD instruction: one function that returns i8x16.splat(0).
const simdModule = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
];

/** Why this browser cannot run a lesson, if it cannot. */
export function missingFeature(): 'oldBrowser' | 'noWasm' | undefined {
  const hasPlatform =
    typeof DecompressionStream === 'function' &&
    typeof OffscreenCanvas === 'function' &&
    'adoptedStyleSheets' in ShadowRoot.prototype;
  if (!hasPlatform) return 'oldBrowser';
  if (typeof WebAssembly !== 'object') return 'noWasm';
  return WebAssembly.validate(new Uint8Array(simdModule)) ? undefined : 'oldBrowser';
}

/** As the browser reports it at start-up, or wasm/shared_heap.cpp later. */
export function isOutOfMemory(error: unknown): boolean {
  return /out of memory|allocate.*memory/i.test(String(error));
}

function causeOf(error: unknown): keyof typeof notices {
  if (isOutOfMemory(error)) return 'outOfMemory';
  return (
    missingFeature() ?? (/CompileError|EvalError|CSP/.test(String(error)) ? 'blocked' : 'failed')
  );
}

/** `languages` are tags in order of preference, between commas. */
export function createNotice(error: unknown, languages: string): HTMLElement {
  const lang = /(?:^|,)\s*(en|zh)/i.exec(languages)?.[1]?.toLowerCase() === 'zh' ? 'zh' : 'en';
  const cause = causeOf(error);
  const text = notices[cause][lang] + (cause === 'failed' ? String(error) : '');
  return create('p', { class: 'notice', role: 'alert', lang }, text);
}

// dist/coin-line.js.

// Side by side at the start, their base64 shares few of gzip's blocks with code, and packs tighter.
import 'font:all.xz';
import 'built:lesson.streams.xz';
import { CoinLineElement } from './element/element.ts';
import { adoptAsFullPage } from './page/full-page.ts';

// A page may include the script twice.
if (!customElements.get('coin-line')) {
  const fullPage = document.querySelector<CoinLineElement>('coin-line[data-full-page]');
  if (fullPage) adoptAsFullPage(fullPage);
  customElements.define('coin-line', CoinLineElement);
}

// dist/coin-line.js.

import { CoinLineElement } from './element/element.ts';
import { adoptAsFullPage } from './page/full-page.ts';

// A page may include the script twice.
if (!customElements.get('coin-line')) {
  const fullPage = document.querySelector<CoinLineElement>('coin-line[data-full-page]');
  if (fullPage) adoptAsFullPage(fullPage);
  customElements.define('coin-line', CoinLineElement);
}

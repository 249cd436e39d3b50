// dist/coin-line.js.
import { defineElement } from './element.ts';

defineElement();

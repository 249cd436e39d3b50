import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzippedKilobytes, mostKilobytes } from '../support/sizes.mjs';

for (const [name, most] of Object.entries(mostKilobytes)) {
  test(`dist/${name} is at most ${most} KB gzipped`, () => {
    const size = gzippedKilobytes(readFileSync(new URL(`../../dist/${name}`, import.meta.url)));
    assert.ok(size <= most, `It is ${size} KB. npm run bench shows what each part weighs.`);
  });
}

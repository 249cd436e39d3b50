// The page's wasm is sorted into streams for compression, and must come back byte for byte.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { importSource } from '../../tools/steps/bundle-options.mjs';

const { joinStreams, splitIntoStreams } = await importSource('web/packed/wasm-streams.ts');

test('operands go to their own streams', () => {
  // local.get 3, i32.const 128, i32.load with alignment 2 and offset 8, call 32.
  const code = Uint8Array.of(0x20, 3, 0x41, 0x80, 1, 0x28, 2, 8, 0x10, 0x20);
  assert.deepEqual(
    splitIntoStreams(code).map((stream) => [...stream]),
    [[0x20, 0x41, 0x28, 2, 0x10, 0x20], [3], [0x80, 1], [8]],
  );
});

test('any bytes come back, with what follows them', () => {
  for (const outputLength of [0, 1, 2, 3, 50_000]) {
    const code = createHash('shake128', { outputLength }).update(`${outputLength}`).digest();
    const streams = splitIntoStreams(code);
    const rest = Buffer.from('A text');
    const packed = new Uint8Array(Buffer.concat([...streams, rest]));
    const lengths = streams.map((stream) => stream.length);
    assert.deepEqual(Buffer.from(joinStreams(packed, lengths)), Buffer.concat([code, rest]));
  }
});

// What the files of dist/ may weigh, gzipped. A kilobyte is 1,000 bytes.
import { gzipSync } from 'node:zlib';

export const mostKilobytes = { 'coin-line.html': 490, 'solver.mjs': 60 };

export const gzippedKilobytes = (content) => gzipSync(content).length / 1000;

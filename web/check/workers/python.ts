// The worker that runs Python, on Pyodide's build of CPython: packs/python.js.
import { loadPyodide, type PyodideAPI } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import deflatedWasm from 'pyodide/pyodide.asm.wasm';
import { info } from 'pyodide/pyodide-lock.json';
import standardLibrary from 'pyodide/python_stdlib.zip';
import { inflate } from '../../packed/inflate.ts';
import { type CallResult, resultOf } from '../protocol.ts';
import { pythonFiles } from '../python/files.ts';
import { type Harness, servePage } from './serve-page.ts';

const mostMemory = 512 * 2 ** 20;
const pageSize = 2 ** 16;
const interruptSignal = 2;

/** Past the limit Python raises MemoryError. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * pageSize > mostMemory) throw new RangeError();
    return grow.call(this, pages);
  };
}

async function startPyodide(): Promise<PyodideAPI> {
  const wasm = await inflate(deflatedWasm);
  // Pyodide would wait for ever.
  if (!WebAssembly.validate(wasm)) throw new Error('This browser is too old for Pyodide.');
  globalThis.fetch = async (address) =>
    `${address}`.endsWith('.wasm')
      ? new Response(wasm, { headers: { 'content-type': 'application/wasm' } })
      : new Response(standardLibrary);
  return loadPyodide({
    createPyodideModule,
    indexURL: 'file:///',
    lockFileContents: JSON.stringify({ info, packages: {} }),
    // Sets of strings keep their order from run to run.
    env: { PYTHONHASHSEED: '0' },
    stdout() {},
    stderr() {},
  });
}

/**
 * CPython polls the buffer for a signal. One that reads the clock needs no second thread, and so no
 * SharedArrayBuffer. The alarm takes milliseconds, and 0 cancels it.
 */
function createAlarm(pyodide: PyodideAPI): (milliseconds: number) => void {
  let deadline = Infinity;
  const buffer = {
    get 0() {
      if (deadline === Infinity || performance.now() < deadline) return 0;
      deadline = Infinity;
      return interruptSignal;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(buffer as unknown as Int32Array);
  return (milliseconds) => {
    deadline = milliseconds > 0 ? performance.now() + milliseconds : Infinity;
  };
}

async function start(): Promise<Harness> {
  limitMemory();
  const pyodide = await startPyodide();
  for (const [path, text] of Object.entries(pythonFiles)) {
    pyodide.FS.mkdirTree(`${pyodide.FS.cwd()}/${path.replace(/[^/]*$/, '')}`);
    pyodide.FS.writeFile(path, text);
  }
  const { load, run, set_alarm } = pyodide.pyimport('coin_line.runner');
  set_alarm(createAlarm(pyodide));
  return {
    load: (source) => JSON.parse(load(source)),
    run: (batch) => JSON.parse(run(JSON.stringify(batch))),
  };
}

/** Recursion through C, as through `max` of a generator, overflows the browser's own stack. */
function explain(error: unknown): CallResult {
  const text = `${error}`.trim().split('\n').pop() ?? '';
  if (/call stack|recursion/i.test(text)) return resultOf('tooDeep', 'RecursionError');
  if (/^KeyboardInterrupt/.test(text)) return resultOf('timedOut');
  return resultOf(/^MemoryError/.test(text) ? 'outOfMemory' : 'raised', text);
}

servePage(start, explain);

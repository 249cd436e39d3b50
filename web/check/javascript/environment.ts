// The parts of Node, and of judges' shells, that solutions use for input and output, in memory.
import { mostOutput } from '../protocol.ts';

type Listener = (...values: unknown[]) => void;

/** Thrown to end the program early, through no fault of its own. */
export const exit = Symbol();

/** As `console.log` writes it, near enough. */
export function show(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(show).join(', ')}]`;
  if (typeof value !== 'object') return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    return '{…}';
  }
}

function format(values: unknown[]): string {
  const rest = values.map((value) => (typeof value === 'bigint' ? `${value}n` : show(value)));
  const first = rest.shift()?.replace(/%[dis]/g, (mark) => rest.shift() ?? mark);
  return [first, ...rest].join(' ');
}

const ignore = () => {};

/** An object on which any other method can be called, to no effect. */
function lenient<T extends object>(members: T): T {
  const proxy: T = new Proxy(members, {
    get: (_, name) => Reflect.get(members, name) ?? (() => proxy),
  });
  return proxy;
}

/** It fails only once used, so that a test library may be named above the solution. */
function missingModule(name: string): unknown {
  const fail = () => {
    // Safari would give this file's line.
    throw Object.assign(new Error(`Cannot find module '${name}'`), { line: 0 });
  };
  return new Proxy(fail, { get: () => missingModule(name) });
}

function bufferOf(text: string): Uint8Array {
  return Object.assign(new TextEncoder().encode(text), { toString: () => text });
}

/** Without `input` the program is only being loaded, and ends if it tries to read. */
export function createEnvironment(input?: string) {
  const state = { output: '', hasRead: false };
  const tasks: (() => void)[] = [];
  const later = (task: () => void) => tasks.push(task);
  const stop = () => {
    throw exit;
  };

  const write = (text: unknown) => {
    state.output += text;
    if (state.output.length > mostOutput) stop();
  };
  const log = (...values: unknown[]) => write(`${format(values)}\n`);
  const print = (...values: unknown[]) => write(`${values.join(' ')}\n`);

  const readAll = (encoding?: unknown) => {
    state.hasRead = true;
    return encoding ? (input ?? stop()) : bufferOf(input ?? stop());
  };
  let lines: string[] | undefined;
  const readLine = () => {
    lines ??= `${readAll(true)}`.replace(/\n$/, '').split('\n');
    return lines.shift();
  };
  function* eachLine() {
    for (let line = readLine(); line !== undefined; line = readLine()) yield line;
  }

  /** `start` runs after the program's top level, when its listeners are in place. */
  const stream = (start: (emit: Listener) => void, members: object) => {
    const listeners = new Set<[unknown, Listener, boolean]>();
    const listen = (isOnce: boolean) => (event: string, listener: Listener) => {
      if (listeners.size === 0) later(() => start(emit));
      listeners.add([event, listener, isOnce]);
      return self;
    };
    const emit: Listener = (event, value) => {
      for (const entry of [...listeners].filter(([name]) => name === event)) {
        if (entry[2]) entry[0] = '';
        entry[1].call(self, value);
      }
    };
    const on = listen(false);
    const self: object = lenient({ on, addListener: on, once: listen(true), ...members });
    return self;
  };

  let encoding: unknown;
  let isRead = false;
  const read = () => {
    const chunk = isRead ? null : readAll(encoding);
    isRead = true;
    return chunk;
  };
  const stdin: object = stream(
    (emit) => {
      emit('readable');
      emit('data', readAll(encoding));
      emit('end');
    },
    {
      read,
      [Symbol.iterator]: () => [read()].values(),
      setEncoding(name: string) {
        encoding = name;
        return stdin;
      },
    },
  );
  const createInterface = () => {
    const questions: Listener[] = [];
    const reader = stream(
      (emit) => {
        for (const line of eachLine()) {
          const answer = questions.shift();
          if (answer) answer(line);
          else emit('line', line);
        }
        emit('close');
      },
      {
        [Symbol.iterator]: eachLine,
        [Symbol.asyncIterator]: eachLine,
        question: (_: string, answer?: Listener) => (answer ? questions.push(answer) : readLine()),
      },
    ) as { on(event: string, listener: Listener): object };
    return reader.on('', ignore);
  };

  const stdout = lenient({ write });
  const process = lenient({
    stdin,
    stdout,
    stderr: lenient({}),
    argv: [],
    env: {},
    exit: stop,
    nextTick: later,
    openStdin: () => stdin,
  });
  const writeFile = (_: unknown, text: unknown) => write(text);
  const modules: Record<string, unknown> = {
    process,
    readline: { createInterface },
    fs: {
      readFileSync: (_: unknown, encoding: unknown) => readAll(encoding),
      createReadStream: () => stdin,
      createWriteStream: () => stdout,
      writeFileSync: writeFile,
      writeSync: writeFile,
    },
    os: { EOL: '\n' },
    assert: lenient(ignore),
    'prompt-sync': () => readLine,
  };
  const module = { exports: {} };
  const require = (name: string) =>
    modules[name.replace(/^node:|\/.*/g, '')] ?? missingModule(name);
  require.main = input === undefined ? undefined : module;

  const globals = {
    require,
    module,
    exports: module.exports,
    process,
    global: globalThis,
    console: lenient({ log, info: log }),
    document: { write },
    Buffer: { concat: (chunks: unknown[]) => bufferOf(chunks.join('')) },
    setTimeout: later,
    setImmediate: later,
    print,
    alert: print,
    readline: readLine,
    prompt: readLine,
  };
  /** Does what the program left for later, such as hearing of its input. */
  const finish = () => {
    for (const task of tasks) task();
  };
  return { globals, state, finish };
}

export type Environment = ReturnType<typeof createEnvironment>;

// Reads a worker's replies. A program can send some of its own, so each is checked.
import type { Reply } from './messages.ts';
import { type CallResult, mostOutput, type Program } from './protocol.ts';

type Check = (value: unknown) => boolean;

const isFlag: Check = (value) => typeof value === 'boolean';
const isText: Check = (value) => typeof value === 'string' && value.length <= mostOutput;
const isLine: Check = (value) => typeof value === 'number' && value === (value & 0x7fffffff);
const oneOf = (words: string) => (value: unknown) => words.split(' ').includes(value as string);
const optional = (check: Check) => (value: unknown) => (value ?? null) === null || check(value);
const listOf = (check: Check) => (value: unknown) => Array.isArray(value) && value.every(check);
const objectOf = (fields: Record<string, Check>) => (value: unknown) =>
  Object.entries(fields).every(([name, check]) => check(Object(value)[name]));

const isKey = listOf(Number.isInteger);
const cell = { name: isText, key: isKey, value: optional(Number.isFinite) };
const isStep = objectOf({
  ...cell,
  kind: oneOf('write call return read'),
  text: isText,
  valueText: isText,
  line: isLine,
  lastLine: isLine,
  reads: listOf(objectOf({ ...cell, writtenAs: optional(isKey) })),
  isCached: isFlag,
});
const isResult = objectOf({
  kind: oneOf('returned syntaxError raised timedOut tooDeep tooMuchOutput outOfMemory'),
  text: isText,
  line: isLine,
  milliseconds: Number.isFinite,
  recording: optional(objectOf({ steps: listOf(isStep), isCut: isFlag })),
});
const isParameter = objectOf({
  name: isText,
  type: oneOf('unknown number list text other'),
  isOptional: isFlag,
});
const isProgram = objectOf({
  functions: listOf(
    objectOf({ name: isText, parameters: listOf(isParameter), isHelper: isFlag, is32Bit: isFlag }),
  ),
  readsInput: isFlag,
  canRecord: isFlag,
  failure: optional(isResult),
});

function reader<T>(value: Check) {
  const isReply = objectOf({ value, isLast: isFlag, isBroken: isFlag });
  return (json: string): Reply<T> | undefined => {
    try {
      const reply = JSON.parse(json);
      return isReply(reply) ? reply : undefined;
    } catch {
      return undefined;
    }
  };
}

export const readProgram = reader<Program>(isProgram);
export const readResult = reader<CallResult>(isResult);

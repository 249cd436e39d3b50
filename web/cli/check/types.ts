// Which types of Java, C++ and C# can hold a problem's input.
import type { Parameter } from '../../check/protocol.ts';

const number =
  /^((un)?signed|long|short|u?int(32|64)?(_t)?|size_t|double|float|Integer|Long|Double|ulong|Int32|Int64|\s)+$/;
const list =
  /^(?:(?:vector|deque|span|I?List|ArrayList|LinkedList|Vector|IEnumerable|IReadOnlyList)\s*<(.*)>|(.*?)\s*(?:\[\s*\]|\*|\.\.\.))$/;

/** Without what does not change the values that it holds. */
export function bareType(type: string): string {
  return type
    .replace(/\b(const|final|params|register)\b|\b(std::|java\.util\.|System\.)|&/g, '')
    .trim();
}

/** Nothing unless it is a list. */
export function elementOf(type: string): string | undefined {
  const match = list.exec(bareType(type));
  return (match?.[1] ?? match?.[2])?.trim();
}

export function kindOf(type: string): Parameter['type'] {
  const element = elementOf(type);
  if (element === 'char' || /^(string|string_view)$/i.test(bareType(type))) return 'text';
  if (!number.test(element ?? bareType(type))) return 'other';
  return element ? 'list' : 'number';
}

export const isWide = (type: string) => /long|64|128|size_t|double|decimal|BigInteger/i.test(type);

// Turns TypeScript into JavaScript with the same lines.
import { transform } from 'sucrase';
import { type CallResult, resultOf } from '../protocol.ts';

/** The JavaScript, or the syntax error. */
export function stripTypes(source: string): string | CallResult {
  try {
    return transform(source, { transforms: ['typescript'], disableESTransforms: true }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const text = `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`;
    return resultOf('syntaxError', text, loc?.line);
  }
}

// The worker that runs TypeScript: packs/typescript.js.
import { failureOf } from '../javascript/errors.ts';
import { JavaScriptProgram } from '../javascript/harness.ts';
import { stripTypes } from '../javascript/typescript.ts';
import { failedProgram, type Program } from '../protocol.ts';
import { withArrayLimits } from './array-limits.ts';
import { servePage } from './serve-page.ts';

class TypeScriptProgram extends JavaScriptProgram {
  override load(source: string): Program {
    const script = stripTypes(source);
    return typeof script === 'string' ? super.load(script) : failedProgram(script);
  }
}

servePage(() => withArrayLimits(new TypeScriptProgram()), failureOf);

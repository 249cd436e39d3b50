// The worker that runs JavaScript. Its text is in the main bundle.
import { failureOf } from '../javascript/errors.ts';
import { JavaScriptProgram } from '../javascript/harness.ts';
import { withArrayLimits } from './array-limits.ts';
import { servePage } from './serve-page.ts';

servePage(() => withArrayLimits(new JavaScriptProgram()), failureOf);

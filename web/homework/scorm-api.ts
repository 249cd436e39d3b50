// The run-time of SCORM 1.2, which a course system puts on a window around the page.

type Call = 'Initialize' | 'GetValue' | 'SetValue' | 'Commit' | 'Finish' | 'GetLastError';
type Api = Record<`LMS${Call}`, (...values: string[]) => unknown>;

function apiAbove(frame: Window): Api | undefined {
  try {
    const { API } = frame as { API?: Api };
    if (API?.LMSInitialize) return API;
  } catch {
    // It is of another origin, but one further up may not be.
  }
  return frame.parent && frame.parent !== frame ? apiAbove(frame.parent) : undefined;
}

function findApi(): Api | undefined {
  const opener = top?.opener;
  return apiAbove(window) ?? (opener ? apiAbove(opener) : undefined);
}

/** No call throws, whether the run-time is missing, refuses or fails. */
export class ScormApi {
  readonly #api = findApi();

  /** Empty if it was refused. */
  get(name: string): string {
    const value = this.#call('GetValue', name);
    return Number(this.#call('GetLastError')) === 0 ? value : '';
  }

  set(name: string, value: string | number): boolean {
    return this.#call('SetValue', name, String(value)) === 'true';
  }

  send(call: 'Initialize' | 'Commit' | 'Finish'): boolean {
    return this.#call(call, '') === 'true';
  }

  #call(call: Call, ...values: string[]): string {
    try {
      return String(this.#api?.[`LMS${call}`](...values) ?? '');
    } catch {
      return '';
    }
  }
}

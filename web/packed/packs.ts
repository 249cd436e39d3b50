// Loads the large scripts of dist/packs/ from beside the bundle, once.
import { scriptAddress } from '../share/origin.ts';

/** Why a pack did not load. `blocked` is by the host's Content Security Policy. */
export class PackError extends Error {
  constructor(
    readonly reason: 'missingPack' | 'blocked',
    /** Such as "packs/python.js". */
    readonly file: string,
  ) {
    super(reason);
  }
}

const packs = new Map<string, Promise<string>>();

/** By a script element, since `fetch` does not work from file://. */
function download(file: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const script: HTMLScriptElement & { pack?: string } = document.createElement('script');
    script.src = scriptAddress.replace(/[^/?#]*([?#].*)?$/, file);
    let isBlocked = false;
    const notice = ({ blockedURI }: SecurityPolicyViolationEvent) => {
      isBlocked ||= blockedURI !== '' && script.src.startsWith(blockedURI);
    };
    const finish = () => {
      removeEventListener('securitypolicyviolation', notice);
      script.remove();
      if (script.pack) return resolve(script.pack);
      packs.delete(file);
      reject(new PackError(isBlocked ? 'blocked' : 'missingPack', file));
    };
    addEventListener('securitypolicyviolation', notice);
    script.onload = finish;
    // A violation may be reported after the error.
    script.onerror = () => setTimeout(finish, 100);
    document.head.append(script);
  });
}

/** Resolves to the text of a worker's script, which the pack leaves on its own element. */
export function loadPack(name: string): Promise<string> {
  const file = `packs/${name}.js`;
  const pack = packs.get(file) ?? download(file);
  packs.set(file, pack);
  return pack;
}

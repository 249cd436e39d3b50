// A worker that can reach neither the page, nor its storage, nor the network. It belongs to a
// sandboxed frame, and inherits that frame's Content Security Policy.
import type { Request } from './messages.ts';
import { RunnerError } from './runner-error.ts';

const policy = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src data:";

// Hosts allow this text by its hash, which docs/embedding.md gives, so a change breaks their pages.
// It starts the worker, and answers on `control` for as long as it lives.
const frameScript = `onmessage = ({ source, data: [address, script], ports: [port, control] }) => {
if (source !== parent) return;
control.onmessage = () => control.postMessage('alive');
try {
const worker = new Worker(address);
worker.onerror = () => control.postMessage('blocked');
worker.postMessage(script, [port]);
onpagehide = () => worker.terminate();
} catch { control.postMessage('blocked'); }
};`;

const workerAddress =
  "data:text/javascript,onmessage=e=>{onmessage=postMessage=null;Function('port',e.data)(e.ports[0])}";

const mostMillisecondsToStart = 120_000;
const mostMillisecondsForFrame = 5000;

/** `silent`: the time is up. `crashed`: the frame is gone too, as when memory runs out. */
export type Heard = { data: unknown } | 'silent' | 'crashed';

export class Sandbox {
  private readonly frame = document.createElement('iframe');
  private readonly worker = new MessageChannel();
  private readonly control = new MessageChannel();
  private timer: ReturnType<typeof setTimeout> | undefined;
  isClosed = false;

  /** Resolves once the worker's script says that it is ready. */
  start(script: string): Promise<void> {
    const { frame, worker, control } = this;
    return new Promise((resolve, reject) => {
      const block = () => reject(new RunnerError('blocked'));
      const fail = (why: unknown) => reject(new RunnerError('failed', '', `${why}`));
      worker.port1.onmessage = ({ data }) => (data === 'ready' ? resolve() : fail(data));
      control.port1.onmessage = ({ data }) => {
        if (data === 'blocked') block();
        else this.wait(mostMillisecondsToStart, () => fail('The worker did not start.'));
      };
      frame.onload = () => {
        frame.onload = null;
        frame.contentWindow?.postMessage([workerAddress, script], '*', [
          worker.port2,
          control.port2,
        ]);
        control.port1.postMessage('');
        // Nothing tells the page that the frame's script was refused.
        this.wait(mostMillisecondsForFrame, block);
      };
      frame.setAttribute('sandbox', 'allow-scripts');
      frame.style.display = 'none';
      frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>${frameScript}</script>`;
      document.documentElement.append(frame);
    });
  }

  /** `hear` returns how long to wait for one more reply, if it expects one. */
  ask(request: Request, milliseconds: number, hear: (heard: Heard) => number | undefined): void {
    const { port1: worker } = this.worker;
    const { port1: control } = this.control;
    const handle = (heard: Heard) => {
      this.rest();
      const next = hear(heard);
      if (next !== undefined) listen(next);
    };
    const askFrame = () => {
      control.onmessage = ({ data }) => data === 'alive' && handle('silent');
      control.postMessage('');
      this.wait(mostMillisecondsForFrame, () => handle('crashed'));
    };
    const listen = (most: number) => {
      worker.onmessage = handle;
      this.wait(most, askFrame);
    };
    this.rest();
    listen(milliseconds);
    worker.postMessage(request);
  }

  close(): void {
    this.isClosed = true;
    this.rest();
    this.frame.onload = this.worker.port1.onmessage = null;
    this.worker.port1.close();
    this.control.port1.close();
    this.frame.remove();
  }

  /** A message that nobody asked for comes from the program. */
  private rest(): void {
    clearTimeout(this.timer);
    this.control.port1.onmessage = null;
    this.worker.port1.onmessage = () => this.close();
  }

  private wait(milliseconds: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, Math.min(milliseconds, 2 ** 31 - 1));
  }
}

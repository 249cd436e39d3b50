// The document's one WebGL context. Browsers keep only about 16 alive, so every lesson draws here
// and copies the result, and the context is given up while no lesson is in sight.
import type { Frame, Lesson, Runtime, Surface } from 'wasm:lesson';

const targetName = '!coin-line';
const secondsBeforeRetry = 0.2;

const millisecondsBetweenAttempts = 30_000;

let nextAttempt = 0;
const awake = new Set<Lesson>();
let shared: { canvas: HTMLCanvasElement; gl: WebGL2RenderingContext } | undefined;

function open(runtime: Runtime): typeof shared {
  const canvas = document.createElement('canvas');
  runtime.specialHTMLTargets[targetName] = canvas;
  const gl = runtime.openWebGl() && canvas.getContext('webgl2');
  return gl ? { canvas, gl } : undefined;
}

/** Frees the lesson's screen. Its next paint makes a new one. */
export function release(runtime: Runtime, lesson: Lesson): void {
  awake.delete(lesson);
  lesson.sleep();
  if (awake.size > 0 || !shared) return;
  runtime.closeWebGl();
  shared.gl.getExtension('WEBGL_lose_context')?.loseContext();
  runtime.specialHTMLTargets[targetName] = undefined;
  shared = undefined;
}

/** Draws the lesson onto the target. Nothing if there is no WebGL 2. */
export function paint(
  runtime: Runtime,
  lesson: Lesson,
  surface: Surface,
  target: HTMLCanvasElement,
): Frame | undefined {
  if (shared?.gl.isContextLost()) for (const each of awake) release(runtime, each);
  if (!shared && performance.now() >= nextAttempt) {
    shared = open(runtime);
    if (!shared) nextAttempt = performance.now() + millisecondsBetweenAttempts;
  }
  if (!shared) return undefined;
  awake.add(lesson);

  const { canvas, gl } = shared;
  const { pixelWidth: width, pixelHeight: height } = surface;
  if (canvas.width < width) canvas.width = width;
  if (canvas.height < height) canvas.height = height;
  const frame = lesson.build(surface);
  lesson.render();
  // Another page may have taken the context just now. The last picture stays until the next frame.
  if (gl.isContextLost()) return { ...frame, secondsToNext: secondsBeforeRetry };

  if (target.width !== width) target.width = width;
  if (target.height !== height) target.height = height;
  // OpenGL counts from the bottom.
  const top = canvas.height - height;
  target.getContext('2d')?.drawImage(canvas, 0, top, width, height, 0, 0, width, height);
  return frame;
}

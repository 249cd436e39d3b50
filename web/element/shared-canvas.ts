// The document's one WebGL context. Browsers keep only about 16 alive, so every lesson draws here
// and copies the result, and the context is given up while no lesson is in sight.
import type { Frame, Lesson, Surface } from 'wasm:lesson';
import { WebGlRenderer } from './renderer.ts';

const secondsBeforeRetry = 0.2;

const millisecondsBetweenAttempts = 30_000;

let nextAttempt = 0;
const awake = new Set<Lesson>();
let shared: WebGlRenderer | undefined;

function open(width: number, height: number): WebGlRenderer | undefined {
  if (!shared && performance.now() >= nextAttempt) {
    shared = WebGlRenderer.open(width, height);
    if (!shared) nextAttempt = performance.now() + millisecondsBetweenAttempts;
  }
  return shared;
}

function close(): void {
  for (const lesson of awake) lesson.sleep();
  awake.clear();
  shared?.close();
  shared = undefined;
}

/** For a lesson that will fill the window: the GPU gets ready while the wasm is unpacked. */
export function warmUp(): void {
  open(innerWidth * devicePixelRatio, innerHeight * devicePixelRatio)?.warmUp();
}

/** Frees the lesson's screen. Its next paint makes a new one. */
export function release(lesson: Lesson): void {
  awake.delete(lesson);
  lesson.sleep();
  if (awake.size === 0) close();
}

/** Draws the lesson onto the target. Nothing if there is no WebGL 2. */
export function paint(
  lesson: Lesson,
  surface: Surface,
  target: HTMLCanvasElement,
): Frame | undefined {
  const { pixelWidth: width, pixelHeight: height } = surface;
  if (shared?.gl.isContextLost()) close();
  const renderer = open(width, height);
  if (!renderer) return undefined;
  awake.add(lesson);

  const { canvas, gl } = renderer;
  if (canvas.width < width) canvas.width = width;
  if (canvas.height < height) canvas.height = height;
  const frame = lesson.build(surface, renderer);
  renderer.clear(width, height, frame.colours.page ?? 0);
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

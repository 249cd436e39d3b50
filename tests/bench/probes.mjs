// What the page's benchmark runs inside the page, before it loads.

/**
 * Notes when the first frame was drawn, and the CPU time of each frame's callback. What lies between
 * the start of WebGL's frame and the copy to the lesson's canvas is software WebGL's own time,
 * and is left out.
 */
export function timeFrames() {
  window.buildTimes = [];
  let renderStart;
  let renderTime;
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      [renderStart, renderTime] = [undefined, undefined];
      const start = performance.now();
      draw(time);
      if (renderTime !== undefined) window.buildTimes.push(performance.now() - start - renderTime);
    });
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (buffers) {
    renderStart ??= performance.now();
    clear.call(this, buffers);
  };
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    drawImage.apply(this, args);
    window.firstFrame ??= performance.now();
    renderTime = performance.now() - renderStart;
  };
}

/** Notes the wasm's memory, and the longest task, software WebGL included. Browsers report none under 50 ms. */
export function watchLoad() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const made = await instantiate(...args);
    window.wasmMemory = Object.values(made.instance.exports).find((each) => each.buffer);
    return made;
  };
  window.longTasks = [];
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries())).observe({
    type: 'longtask',
  });
}

/** Notes the click on Run, the worker's word that it is ready, and the verdict. */
export function timeCheck() {
  window.checkTimes = {};
  const note = (name) => {
    window.checkTimes[name] ??= performance.now();
  };
  addEventListener('click', () => note('click'), { capture: true });
  addEventListener('change', ({ detail }) => detail?.check && note('verdict'));
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      this.port1.addEventListener('message', ({ data }) => data === 'ready' && note('ready'));
    }
  };
}

// What the page's benchmark runs inside the page, before it loads.

/**
 * Notes when the first frame was drawn, and the CPU time of each frame's callback. What lies between
 * the renderer's first WebGL query and the copy to the lesson's canvas is software WebGL's own time,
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
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    renderStart ??= performance.now();
    return getParameter.call(this, name);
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

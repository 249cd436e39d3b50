// What a lesson's picture depends on outside it: size, pixel ratio, preferences, being in sight.
import type { Surface } from 'wasm:lesson';

const queries = {
  inShortWindow: '(max-height: 560px)',
  forcesColours: '(forced-colors: active)',
  prefersDark: '(prefers-color-scheme: dark)',
  reducesMotion: '(prefers-reduced-motion: reduce)',
};

// WebGL would quietly give a smaller buffer than this on many devices.
const largestSide = 8192;

export function measure(
  stage: HTMLElement,
  note: HTMLElement,
  colours: Surface['colours'],
): Surface {
  const { clientWidth: width, clientHeight: height } = stage;
  // A slide deck scales its slides, and the picture should stay sharp.
  const enlarged = Math.round((8 * stage.getBoundingClientRect().width) / width) / 8 || 1;
  const pixelRatio = Math.min(
    devicePixelRatio * Math.max(1, enlarged),
    largestSide / Math.max(width, height),
  );
  return {
    pixelWidth: Math.round(width * pixelRatio),
    pixelHeight: Math.round(height * pixelRatio),
    pixelRatio,
    colours,
    asSvg: false,
    noteHeight: note.offsetHeight,
    inShortWindow: matchMedia(queries.inShortWindow).matches,
    forcesColours: matchMedia(queries.forcesColours).matches,
    prefersDark: matchMedia(queries.prefersDark).matches,
    reducesMotion: matchMedia(queries.reducesMotion).matches,
  };
}

interface Listeners {
  changed(): void;
  sighted(inSight: boolean): void;
  printing(): void;
}

/** Watches until the signal aborts. */
export function watch(
  stage: HTMLElement,
  note: HTMLElement,
  { changed, sighted, printing }: Listeners,
  signal: AbortSignal,
): void {
  const sizes = new ResizeObserver(changed);
  sizes.observe(stage);
  sizes.observe(note);
  if (stage.parentElement) sizes.observe(stage.parentElement);
  const sight = new IntersectionObserver((entries) => sighted(!!entries.at(-1)?.isIntersecting), {
    rootMargin: '200px',
  });
  sight.observe(stage);
  signal.addEventListener('abort', () => {
    sizes.disconnect();
    sight.disconnect();
  });

  addEventListener('beforeprint', printing, { signal });
  for (const query of Object.values(queries)) {
    matchMedia(query).addEventListener('change', changed, { signal });
  }
  const watchPixelRatio = () => {
    const again = () => {
      watchPixelRatio();
      changed();
    };
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener('change', again, { signal, once: true });
  };
  watchPixelRatio();
}

// The colours that a host page sets with CSS properties such as --coin-line-left.
import { create } from './dom.ts';

const names = ['background', 'card', 'text', 'left', 'right'];
const unset = 'rgba(0, 0, 0, 0)';

/** A canvas turns any CSS colour into red, green and blue. */
function rgbOf(colour: string): number {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!context) return 0;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
  return (red << 16) | (green << 8) | blue;
}

export class HostColours {
  readonly #probes = names.map((name) => {
    const probe = create('span', { 'data-name': name });
    // Under forced colours, style.css puts the system's first.
    probe.style.color = `var(--forced, var(--coin-line-${name}, transparent))`;
    return { name, probe, colour: unset, rgb: 0 };
  });
  readonly element = create('div', { class: 'probes' }, ...this.#probes.map(({ probe }) => probe));

  /** The probes' brief transition is the only notice that CSS gives of a change. */
  constructor(changed: () => void) {
    this.element.addEventListener('transitionend', changed);
  }

  read(): Record<string, number> {
    const colours: Record<string, number> = {};
    for (const each of this.#probes) {
      const colour = getComputedStyle(each.probe).color || unset;
      if (colour !== each.colour) Object.assign(each, { colour, rgb: rgbOf(colour) });
      if (colour !== unset) colours[each.name] = each.rgb;
    }
    return colours;
  }
}

// Slides as PowerPoint's own shapes and text, with speaker notes.
import type { NativeShape, NativeSlide, SlidePlan } from 'wasm:lesson';
import { unzipSync, zipSync } from 'fflate';
import PptxGenJS from 'pptxgenjs';

const pointsPerInch = 72;
const layoutName = 'Coin Line';
// Office has both on every system. It picks its own font for Chinese.
const sansFont = 'Arial';
const monoFont = 'Consolas';

const inches = (points: number) => points / pointsPerInch;
const transparencyOf = ({ opacity }: NativeShape) => Math.round(100 * (1 - opacity));

function placeOf({ x, y, width, height }: NativeShape) {
  return {
    x: inches(Math.min(x, x + width)),
    y: inches(Math.min(y, y + height)),
    w: inches(Math.abs(width)),
    h: inches(Math.abs(height)),
    flipH: width < 0,
    flipV: height < 0,
  };
}

function outlineOf(shape: NativeShape): PptxGenJS.ShapeLineProps {
  return {
    color: shape.stroke,
    width: shape.thickness,
    transparency: transparencyOf(shape),
    dashType: shape.dashed ? 'dash' : 'solid',
    ...(shape.kind === 'arrow' && { endArrowType: 'triangle' }),
  };
}

function textOptionsOf(shape: NativeShape): PptxGenJS.TextPropsOptions {
  const isParagraph = shape.kind === 'paragraph';
  return {
    ...placeOf(shape),
    fontFace: shape.isMono ? monoFont : sansFont,
    // PowerPoint keeps sizes in tenths of a point.
    fontSize: Math.round(shape.size * 10) / 10,
    bold: shape.isBold,
    color: shape.colour,
    transparency: transparencyOf(shape),
    align: shape.align,
    valign: isParagraph ? 'top' : 'middle',
    wrap: isParagraph,
    margin: 0,
  };
}

function boxOptionsOf(shape: NativeShape): PptxGenJS.TextPropsOptions {
  return {
    shape: shape.radius > 0 ? 'roundRect' : 'rect',
    rectRadius: inches(shape.radius),
    isTextBox: !shape.fill && !shape.stroke,
    ...(shape.fill && { fill: { color: shape.fill, transparency: transparencyOf(shape) } }),
    ...(shape.stroke && { line: outlineOf(shape) }),
  };
}

export class PptxFile {
  readonly #deck = new PptxGenJS();
  #isEmpty = true;

  constructor(private readonly plan: SlidePlan) {
    const deck = this.#deck;
    deck.defineLayout({ name: layoutName, width: inches(plan.width), height: inches(plan.height) });
    deck.layout = layoutName;
    deck.title = plan.name.replace(/\.pptx$/, '');
    // Each would otherwise name the library.
    deck.author = deck.company = deck.subject = '';
  }

  add({ title, notes, shapes }: NativeSlide): void {
    if (this.#isEmpty) this.#defineMaster(title);
    this.#isEmpty = false;
    const lang = this.plan.language === 'zh' ? 'zh-CN' : 'en-GB';
    const slide = this.#deck.addSlide({ masterName: layoutName });
    slide.addText(title.text, { placeholder: 'title', lang });
    for (const [index, shape] of shapes.entries()) {
      // Without a name, the library counts the slide's shapes for each new one.
      const objectName = `${shape.kind} ${index}`;
      if (shape.kind === 'line' || shape.kind === 'arrow') {
        slide.addShape('line', { ...placeOf(shape), line: outlineOf(shape), objectName });
      } else {
        slide.addText(shape.text, {
          ...textOptionsOf(shape),
          ...boxOptionsOf(shape),
          lang,
          objectName,
        });
      }
    }
    slide.addNotes(notes);
  }

  /** PptxGenJS ignores `compression` when it returns bytes, so they are zipped again. */
  async finish(): Promise<Uint8Array<ArrayBuffer>> {
    const stored = (await this.#deck.write({ outputType: 'uint8array' })) as Uint8Array;
    return zipSync(unzipSync(stored, { filter: ({ name }) => !name.endsWith('/') }));
  }

  /** A real title shows in the outline, and takes the style of a deck that it is pasted into. */
  #defineMaster(title: NativeShape): void {
    const options = { ...textOptionsOf(title), wrap: true, name: 'title', type: 'title' };
    this.#deck.defineSlideMaster({
      title: layoutName,
      background: { color: this.plan.background },
      objects: [{ placeholder: { options: options as PptxGenJS.PlaceholderProps, text: '' } }],
    });
  }
}

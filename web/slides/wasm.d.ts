// What wasm/slide_bindings.cpp exports. Lengths are in points, and colours are six hex digits.
declare module 'wasm:lesson' {
  export interface SlidePlan {
    name: string;
    count: number;
    language: string;
    width: number;
    height: number;
    background: string;
    /** Messages for the reader, should the page fail to make the file. */
    missingPack: string;
    failed: string;
  }

  export interface NativeShape {
    kind: 'box' | 'paragraph' | 'line' | 'arrow';
    x: number;
    y: number;
    /** Those of a line may be negative. */
    width: number;
    height: number;
    radius: number;
    /** Empty for none, and so is the stroke. */
    fill: string;
    stroke: string;
    thickness: number;
    dashed: boolean;
    opacity: number;
    text: string;
    colour: string;
    size: number;
    isMono: boolean;
    isBold: boolean;
    align: 'left' | 'center' | 'right';
  }

  export interface NativeSlide {
    title: NativeShape;
    notes: string;
    shapes: NativeShape[];
  }

  /** It keeps the lesson as it was, whatever the reader does meanwhile. */
  export interface Slides {
    /** The rest may be called only if this is no error. */
    plan(): SlidePlan | { error: string };
    shapes(index: number): NativeSlide;
    frame(index: number): { svg: string; milliseconds: number };
    /** In order, and then `beamer` gives the file. */
    addOverlay(index: number): void;
    beamer(): string;
    delete(): void;
  }

  export interface Lesson {
    slides(format: string, steps: string): Slides;
  }
}

// coin-line export, for the formats that hold several steps.
import type { Lesson } from 'wasm:lesson';

export async function slidesFile(
  lesson: Lesson,
  format: string,
  steps: string,
): Promise<string | Uint8Array> {
  if (format === 'gif')
    throw new Error(
      'A GIF needs a browser to draw it. Run coin-line, open your lesson, and choose GIF under ' +
        'Share. The command writes pptx and beamer.',
    );
  const slides = lesson.slides(format, steps);
  try {
    const plan = slides.plan();
    if ('error' in plan) throw new Error(plan.error);
    if (format === 'beamer') {
      for (let index = 0; index < plan.count; index++) slides.addOverlay(index);
      return slides.beamer();
    }
    // Every other command would otherwise wait for the library to start.
    const { PptxFile } = await import('../slides/pptx.ts');
    const file = new PptxFile(plan);
    for (let index = 0; index < plan.count; index++) file.add(slides.shapes(index));
    return await file.finish();
  } finally {
    slides.delete();
  }
}

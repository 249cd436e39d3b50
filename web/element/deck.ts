// Inside a reveal.js deck, the lesson has the keys while its slide is up, and pauses when it is left.

interface Lesson extends HTMLElement {
  pause(): void;
}

export function followDeck(lesson: Lesson, signal: AbortSignal): void {
  const deck = lesson.closest('.reveal');
  const slide = lesson.closest('section');
  if (!deck || !slide) return;
  const follow = () => {
    const isUp = slide.matches('.present') && !slide.parentElement?.matches('.past, .future');
    if (isUp) {
      lesson.focus();
    } else if (slide.matches('.past, .future') || slide.parentElement?.matches('.past, .future')) {
      lesson.pause();
      lesson.blur();
    }
  };
  deck.addEventListener('ready', follow, { signal });
  deck.addEventListener('slidechanged', follow, { signal });
  if (deck.matches('.ready')) follow();
}

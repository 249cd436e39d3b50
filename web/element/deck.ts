// Inside a reveal.js deck, the lesson has the keys while its slide is up, and pauses when it is left.

interface Lesson extends HTMLElement {
  pause(): void;
}

const clickerKeys = /^(PageUp|PageDown|ArrowLeft|ArrowRight)$/;

export function followDeck(
  lesson: Lesson,
  takeKey: (event: KeyboardEvent) => void,
  signal: AbortSignal,
): void {
  const deck = lesson.closest('.reveal');
  if (!deck) return;
  const isAway = () => lesson.closest('section.past, section.future') !== null;
  const isUp = () => !isAway() && deck.matches('.ready:not(.overview)');

  const follow = () => {
    if (isUp()) lesson.focus();
    else lesson.blur();
    if (isAway()) lesson.pause();
    // Setting it again starts the lesson that was paused while its slide was away.
    const autoplay = lesson.getAttribute('autoplay');
    if (isUp() && autoplay !== null) lesson.setAttribute('autoplay', autoplay);
  };
  // The deck updates its classes after it has sent the event. A timer could come after the next key.
  const followSoon = () => queueMicrotask(follow);
  for (const name of ['ready', 'slidechanged', 'overviewshown', 'overviewhidden']) {
    deck.addEventListener(name, followSoon, { signal });
  }
  follow();

  // A click beside the lesson takes the focus away, but should not take the clicker.
  const intercept = (event: KeyboardEvent) => {
    if (isUp() && event.target === document.body && clickerKeys.test(event.key)) takeKey(event);
  };
  document.addEventListener('keydown', intercept, { capture: true, signal });
}

// The coin game's homework, worked out apart from the lesson.

/** Each cell of two coins or more, in the order of the diagonals, with the two that it reads. */
export function questionsOn(row) {
  const gap = (i, j) =>
    i === j ? row[i] : Math.max(row[i] - gap(i + 1, j), row[j] - gap(i, j - 1));
  const cell = (i, j) => ({ name: `dp[${i}][${j}]`, value: gap(i, j) });
  return row.slice(1).flatMap((_, diagonal) =>
    row.slice(diagonal + 1).map((_coin, i) => {
      const j = i + diagonal + 1;
      return { ...cell(i, j), reads: [cell(i, j - 1), cell(i + 1, j)] };
    }),
  );
}

/** The `answers` of one who did the first `done` cells, and missed the first `missed` once each. */
export function answersOn(row, { done = Infinity, missed = 0 } = {}) {
  const tries = questionsOn(row)
    .slice(0, done)
    .map(({ value }, index) => `_r${index < missed ? `_${value + 1}` : ''}_${value}`);
  return `0.${row.length + tries.length}${tries.join('')}`;
}

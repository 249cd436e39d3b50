function predictTheWinner(a) {
  function gap(i, j) {
    // @call
    if (i === j) return a[i]; // @base
    const left = a[i] - gap(i + 1, j); // @choice
    const right = a[j] - gap(i, j - 1); // @choice
    return Math.max(left, right); // @choice
  }
  return gap(0, a.length - 1) >= 0; // @start @result
}

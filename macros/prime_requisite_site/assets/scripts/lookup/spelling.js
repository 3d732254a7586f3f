// How near a typed word is to a known one.

/**
 * Letters added, dropped, changed or swapped with a neighbour.
 * @param {string} a
 * @param {string} b
 */
export function editDistance(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        row[j - 1] + 1,
        rows[i - 1][j] + 1,
        rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]),
        swapped ? rows[i - 2][j - 2] + 1 : Infinity,
      );
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

/**
 * The choice that a word most likely stands for, if any is near enough to offer.
 * @param {string} word
 * @param {string[]} choices
 */
export function nearest(word, choices) {
  const distances = choices.map((choice) => editDistance(word, choice.toLowerCase()));
  const least = Math.min(...distances);
  return least <= word.length / 2 ? choices[distances.indexOf(least)] : undefined;
}

// A seed in the page's address makes the rolls those of the command line's `--seed`.

/** The N of `?seed=N`, or null. Longer numbers would not survive the trip through JSON. */
export function seedInAddress() {
  const seed = new URLSearchParams(location.search).get("seed")?.trim() ?? "";
  return /^-?\d{1,15}$/.test(seed) ? Number(seed) : null;
}

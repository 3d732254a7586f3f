import assert from "node:assert/strict";
import { test } from "node:test";
import { reversed, spliceBetween, spliced } from "#scripts/editor/splices.js";

let seed = 1;
const below = (limit) => {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
};
const word = (most) => Array.from({ length: below(most) }, () => "ab\n"[below(3)]).join("");

test("a splice makes the one text of the other, and back", () => {
  for (let round = 0; round < 5000; round++) {
    const [lead, tail] = [word(60), word(60)];
    const [before, after] = [lead + word(5) + tail, lead + word(5) + tail];
    const splice = spliceBetween(before, after);
    assert.equal(spliced(before, splice), after);
    assert.equal(spliced(after, reversed(splice)), before);
  }
});

const FILE = "id: fen\ntitle: Fen of the far north\nsummary: Wet, and full of frogs.\nrows: 16\n";

test("it finds its place after a change elsewhere", () => {
  const splice = spliceBetween(FILE, FILE.replace("16", "17"));
  assert.equal(spliced(`# Ours.\n${FILE}`, splice), `# Ours.\n${FILE.replace("16", "17")}`);
});

test("it is not made where the text has changed", () => {
  assert.equal(
    spliced(FILE.replace("16", "18"), spliceBetween(FILE, FILE.replace("16", "17"))),
    null,
  );
  assert.equal(spliced(`${FILE}a: 1\n`, spliceBetween(FILE, `${FILE}a: 2\n`)), null);
});

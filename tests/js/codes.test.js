import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { codeOf, Refusal, textOf } from "#scripts/codes.js";

const TEXT = "format: 1\nid: fen\ntitle: Fën 😀\nabilities: {str: {rows: {16: {melee_hit: +1}}}}\n";
const causeOf = (error) => (error instanceof Refusal ? error.message : Promise.reject(error));

test("a damaged code gives the text or a refusal, and never another text", async () => {
  const code = await codeOf(TEXT);
  let seed = 7;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  assert.equal(await textOf(code, 1000), TEXT);
  for (let round = 0; round < 1000; round++) {
    const at = below(code.length);
    const put = String.fromCharCode(32 + below(300)).repeat(below(3));
    const read = await textOf(code.slice(0, at) + put + code.slice(at + below(4)), 1000).catch(
      causeOf,
    );
    assert.ok(read === TEXT || /damaged/.test(read), read);
  }
});

test("the limit holds before and after unpacking", async () => {
  const packed = (size) => deflateSync(Buffer.alloc(size, "a")).toString("base64url");
  assert.equal((await textOf(packed(512_000), 512_000)).length, 512_000);
  for (const code of [packed(512_001), packed(200_000_000), "A".repeat(512_001)]) {
    assert.match(await textOf(code, 512_000).catch(causeOf), /The limit is 512 kB/);
  }
});

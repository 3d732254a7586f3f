import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { Refusal } from "#scripts/codes.js";
import {
  addressOfCharacters,
  backupOf,
  codeIn,
  filesOf,
  readFile,
  recordIn,
  unpack,
} from "#scripts/workbench/packing.js";
import { entryOf, recordOf } from "#scripts/workbench/records.js";

const sample = (name) =>
  readFileSync(new URL(`../released/format-1/${name}`, import.meta.url), "utf8");
const CHARACTER = JSON.parse(sample("character.json"));
const CODE = codeIn(sample("link.txt"));

const packed = (text) => deflateSync(Buffer.from(text, "latin1")).toString("base64url");
const fileOf = (text, name = "ann.json") => Object.assign(new Blob([text]), { name });
const causeOf = (error) => (error instanceof Refusal ? error.message : Promise.reject(error));

test("a released link and a new one give the character, also after a full stop", async () => {
  const fresh = codeIn(await addressOfCharacters(CHARACTER));
  for (const code of [CODE, fresh, `${fresh}).`]) assert.deepEqual(await unpack(code), [CHARACTER]);
});

test("a code is found among words, and in an escaped link", () => {
  assert.equal(codeIn("See <https://example.org/character/#c=ab-_9>."), "ab-_9");
  assert.equal(codeIn("https://example.org/?to=character%2F%23c%3Dab"), "ab");
  assert.throws(() => codeIn("https://example.org/character/#sheet=ann"), /Copy link/);
});

test("a damaged link never gives another character", async () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const letters = [..."Az09-_=+/%. é\0🎲"];
  let refusals = 0;
  for (let tries = 0; tries < 2000; tries++) {
    const start = below(CODE.length);
    const inserted = Array.from({ length: below(3) }, () => letters[below(letters.length)]);
    const code =
      CODE.slice(0, start) + inserted.join("") + CODE.slice(start + [0, 1, 2, 999][below(4)]);
    const outcome = await unpack(code).catch(causeOf);
    if (Array.isArray(outcome)) assert.deepEqual(outcome, [CHARACTER]);
    else assert.match(outcome, /cut short or damaged/);
    refusals += !Array.isArray(outcome);
  }
  assert.ok(refusals > 1000);
});

const DEEP = "[".repeat(5000) + "]".repeat(5000);

test("sound packing round unsound content is refused with its cause", async () => {
  for (const [text, cause] of [
    ["", /damaged/],
    ['{"name": "\xff', /damaged/],
    [DEEP, /nests past 20 levels/],
    ['{"name": {"toString": 1}}', /no character/],
    [`${" ".repeat(2_000_000)}{}`, /The limit is 1 MB/],
    [JSON.stringify(Array(201).fill({})), /The limit is 200/],
  ]) {
    assert.match(await unpack(packed(text)).catch(causeOf), cause);
  }
});

test("no link is made that would be refused", async () => {
  for (const characters of [Array(201).fill({}), { notes: "x".repeat(1_000_000) }]) {
    assert.match(
      await addressOfCharacters(characters).catch(causeOf),
      /at most 200 characters, and 1 MB/,
    );
  }
});

test("a bad file is refused with its cause", async () => {
  for (const [file, cause] of [
    [fileOf("name: Ann", "ann.yml"), /Only the command line reads YAML/],
    [fileOf('{"name": '), /ann.json is not a JSON character file/],
    [fileOf(DEEP), /nests past 20 levels/],
    [fileOf(" ".repeat(20_000_001)), /The limit is 20 MB/],
    [fileOf(JSON.stringify(Array(5001).fill({}))), /The limit is 5,000/],
  ]) {
    assert.match(await readFile(file).catch(causeOf), cause);
  }
});

test("a backup too large for one file is written as several that can be read", async () => {
  const files = [
    ...filesOf(Array(5001).fill({})),
    ...filesOf(Array(3).fill({ stored: "é".repeat(4e6) })),
  ];
  const contents = await Promise.all(files.map((text) => readFile(fileOf(text))));
  assert.deepEqual(
    contents.map(({ length }) => length),
    [5000, 1, 2, 1],
  );
});

test("a backup holds what is removed or damaged just as it is stored", () => {
  const { text } = recordOf({ character: { name: "Ann" }, brief: [] });
  const others = [{ text, removed: { how: "Replaced", at: 5 } }, { text: "{" }];
  const [plain, ...rest] = backupOf(
    [...others, { text }].map((each, id) => entryOf(`${id}`, each)),
  );
  assert.deepEqual([plain, recordIn(plain)], [{ name: "Ann", id: "2" }, null]);
  assert.deepEqual(rest.map(recordIn), others);
});

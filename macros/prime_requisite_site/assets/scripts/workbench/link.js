// Characters in a link. They travel in the fragment, which no server sees.

import { siteUrl } from "../site.js";

/** @import {Character} from "./types.js" */

const MOST_BYTES = 1_000_000;
const MOST_CHARACTERS = 200;
const DEEPEST_NESTING = 20;

/** A link or file that cannot be read. The message is written for the reader. */
export class Unreadable extends Error {}

/** @param {Character | Character[]} characters */
export async function characterLink(characters) {
  const text = new Blob([JSON.stringify(characters)]);
  if (text.size > MOST_BYTES || [characters].flat().length > MOST_CHARACTERS) {
    throw new Unreadable(`A link holds at most ${MOST_CHARACTERS} characters, and 1 MB.`);
  }
  const packed = await new Response(
    text.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const binary = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join("");
  const code = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return siteUrl(`character/#c=${code}`);
}

/** The code in a link from any site, among other words or escaped. @param {string} pasted */
export function codeIn(pasted) {
  const [, code] = /(?:#|%23)c(?:=|%3D)([\w-]+)/i.exec(pasted) ?? [];
  if (code) return code;
  throw new Unreadable("That is not a link to a character. To get one, use More, then Copy link.");
}

/** @param {string} code What follows `#c=`. @returns {Promise<unknown[]>} */
export async function unpack(code) {
  if (!self.DecompressionStream) throw new Unreadable("This browser is too old to open the link.");
  const tooLarge = new Unreadable("This link holds too much. The limit is 1 MB once unpacked.");
  if (code.length > MOST_BYTES) throw tooLarge;
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, queue) {
      size += chunk.length;
      if (size > MOST_BYTES) queue.error(tooLarge);
      else queue.enqueue(chunk);
    },
  });
  try {
    // Chats leave the sentence's full stop or bracket on the end of a link.
    const base64 = code
      .replace(/[.,;:!?)>\]]{1,3}$/, "")
      .replaceAll("-", "+")
      .replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    const items = [await new Response(text.pipeThrough(bounded)).json()].flat();
    if (items.length <= MOST_CHARACTERS) return items.map(checked);
    throw new Unreadable(`This link holds too many characters. The limit is ${MOST_CHARACTERS}.`);
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    if (size > MOST_BYTES) throw tooLarge;
    throw new Unreadable("This link is cut short or damaged. Ask for it again, or for the file.");
  }
}

/** Refuses data that is not safe to store, to show as text or to hand to Python.
 * @template T @param {T} data */
export function checked(data) {
  check(data, 1);
  return data;
}

/** @param {unknown} value @param {number} depth */
function check(value, depth) {
  if (!(value instanceof Object)) return;
  if (depth > DEEPEST_NESTING) {
    throw new Unreadable(`This is no character: it nests past ${DEEPEST_NESTING} levels.`);
  }
  // Such an object would throw wherever it was put into text.
  if (Object.hasOwn(value, "toString")) throw new Unreadable("This is no character.");
  for (const item of Object.values(value)) check(item, depth + 1);
}

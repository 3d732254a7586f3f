// Characters in a link. They travel in the fragment, which no server sees.

import { siteUrl } from "../site.js";

/** @import {Character} from "./types.js" */

export const MOST_BYTES = 1_000_000;

/** A link or file that cannot be read. The message is written for the reader. */
export class Unreadable extends Error {}

/** @param {Character | Character[]} characters */
export async function characterLink(characters) {
  const text = new Blob([JSON.stringify(characters)]).stream();
  const packed = await new Response(
    text.pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const binary = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join("");
  const code = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return siteUrl(`character/#c=${code}`);
}

/** @param {string} code What follows `#c=`. @returns {Promise<unknown>} */
export async function unpack(code) {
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
    return await new Response(text.pipeThrough(bounded)).json();
  } catch {
    if (size > MOST_BYTES) throw tooLarge;
    throw new Unreadable("This link is cut short or damaged. Ask for it again, or for the file.");
  }
}

// Text packed into a link's fragment, which no server sees, and unpacked again within a limit.

/** What the page refuses before the rules see it. The message is written for the reader. */
export class Refusal extends Error {}

export const damaged = () =>
  new Refusal("This link is cut short or damaged. Ask for it again, or for the file.");

/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** @param {string} base64 */
export const fromBase64 = (base64) => Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));

/** @param {string} text */
export async function codeOf(text) {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The code in a link from any site, among other words or escaped.
 * @param {string} pasted @param {string} name Its name in the fragment. */
export const codeNamed = (pasted, name) =>
  new RegExp(`(?:#|%23)${name}(?:=|%3D)([\\w-]+)`, "i").exec(pasted)?.[1];

/** @param {string} code @param {number} most In bytes, both before and after unpacking. */
export async function textOf(code, most) {
  if (!globalThis.DecompressionStream)
    throw new Refusal("This browser is too old to open the link.");
  const limit = most < 1e6 ? `${most / 1e3} kB` : `${most / 1e6} MB`;
  const tooLarge = new Refusal(`This link holds too much. The limit is ${limit} once unpacked.`);
  if (code.length > most) throw tooLarge;
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, queue) {
      size += chunk.length;
      if (size > most) queue.error(tooLarge);
      else queue.enqueue(chunk);
    },
  });
  try {
    // Chats leave the sentence's full stop or bracket on the end of a link.
    const bare = code.replace(/[.,;:!?)>\]]{1,3}$/, "");
    const bytes = fromBase64(bare.replaceAll("-", "+").replaceAll("_", "/"));
    const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(text.pipeThrough(bounded)).text();
  } catch {
    throw size > most ? tooLarge : damaged();
  }
}

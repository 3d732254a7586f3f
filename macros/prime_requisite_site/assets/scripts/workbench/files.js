// Characters as files.

import { h } from "../dom.js";
import { checkedJson, MOST_BYTES, Unreadable } from "./link.js";

/** @param {string} name @param {unknown} content Text is written as it is. */
export function download(name, content) {
  const text = typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["character"];
  h("a", { href, download: `${words.join("-")}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file @returns {Promise<unknown>} */
export async function readFile(file) {
  if (file.size > MOST_BYTES) throw new Unreadable(`${file.name} is too large. The limit is 1 MB.`);
  try {
    return checkedJson(await file.text());
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    const advice = /\.ya?ml$/i.test(file.name)
      ? "Only the command line reads YAML."
      : `Choose a file that was exported here. (${error instanceof Error && error.message})`;
    throw new Unreadable(`${file.name} is not a JSON character file. ${advice}`);
  }
}

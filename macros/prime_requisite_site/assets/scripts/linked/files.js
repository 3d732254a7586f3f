// The pages and other files of linked rules, from what is kept. Only what is missing needs Pyodide.

import { h } from "../dom.js";
import { forgetMade, madeText } from "../made.js";
import { addressOf, isLinked, siteUrl, urlOf } from "../site.js";
import { editionOf, shelf } from "./shelf.js";

/** @typedef {{html: string, full_title: string, rule: string, wide: boolean}} Page */

export const NOT_HERE =
  "These rules came from a link that this browser has not opened. Ask your referee for it.";

/** @param {string} address From the site's root. @param {AbortSignal} [signal] */
export async function linkedFile(address, signal) {
  const [id, ...rest] = address.split("/");
  const read = () => madeText([editionOf(id), ...rest].join("/"));
  const kept = await read();
  if (kept !== undefined) return kept;
  await (await import("./making.js")).makeAgain(id, signal);
  return (await read()) ?? "null";
}

/** What the worker needs to know of them, by id. @param {string[]} ids @param {AbortSignal} [signal] */
export async function layersOf(ids, signal) {
  const layers = await Promise.all(ids.map((id) => linkedFile(`${id}/layer`, signal)));
  return Object.fromEntries(ids.map((id, place) => [id, layers[place]]));
}

/** @param {string} address @param {AbortSignal} [signal] */
export async function linkedPage(address, signal) {
  /** @type {Page | null} */
  const page = JSON.parse(await linkedFile(address, signal));
  return page && { ...page, article: articleOf(page.html, address) };
}

/**
 * A page's HTML, which the rules module has made safe, with links that work from anywhere.
 * @param {string} html @param {string} address
 */
export function articleOf(html, address) {
  const article = h("div", { class: "pr-page" });
  article.innerHTML = html;
  for (const link of article.querySelectorAll("a")) {
    const href = link.getAttribute("href") ?? "";
    if (!href.startsWith("../") && address) continue; // An anchor, or another site.
    const url = new URL(href, urlOf(address));
    const target = addressOf(url);
    link.href = target && isLinked(target) ? siteUrl(target + url.hash) : url.href;
  }
  return article;
}

/** All but the one that is on the shelf, if any is. @param {string} id */
export const forgetEditions = (id) =>
  forgetMade((name) => name.includes(`${id}@`) && !(shelf.has(id) && name.includes(editionOf(id))));

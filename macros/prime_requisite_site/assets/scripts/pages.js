// Other pages of the site, fetched to borrow a part of them.

import { fetchText } from "./failures.js";

/** @type {Map<string, Promise<string>>} */
const texts = new Map();

/**
 * A fresh copy of a page's article, with links that work from anywhere.
 * @param {string} url
 */
export async function fetchArticle(url) {
  const text = texts.get(url) ?? fetchText(url);
  texts.set(url, text);
  text.catch(() => texts.delete(url));
  const article = new DOMParser().parseFromString(await text, "text/html").querySelector("article");
  for (const link of article?.querySelectorAll("a") ?? []) {
    link.href = new URL(link.getAttribute("href") ?? "", url).href;
  }
  return article;
}

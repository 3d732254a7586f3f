// Fetching the site's files, and why one did not load. A browser seldom says, so the server is asked
// for it again.

import { h, openPanel } from "./dom.js";
import { addressOf, assetUrl, isLinked } from "./site.js";

/** @typedef {{name?: string, message?: string, url?: string}} Failure An error, or news of one. */

const PATIENCE = 8000;
const OWN_FOLDER = /assets\/prime-requisite\/\w+\//;

/**
 * Makes a function load each thing only once, or again if that failed.
 * @template T
 * @param {(key: string) => Promise<T>} load
 * @returns {typeof load}
 */
export function once(load) {
  const begun = new Map();
  return (key) => {
    const loading = begun.get(key) ?? load(key);
    begun.set(key, loading);
    loading.catch(() => begun.delete(key));
    return loading;
  };
}

/** An error carries the `url`, for `causeOf`. */
export const fetchText = once(async (url) => {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    return await response.text();
  } catch (cause) {
    throw Object.assign(new Error(`${url} did not load`, { cause }), { url });
  }
});

/** A fresh copy of a page's article, with links that work from anywhere. @param {string} url */
export async function fetchArticle(url) {
  const address = addressOf(new URL(url)) ?? "";
  if (isLinked(address))
    return (await (await import("./linked/files.js")).linkedPage(address))?.article ?? null;
  const page = new DOMParser().parseFromString(await fetchText(url), "text/html");
  for (const link of page.querySelectorAll("a")) {
    link.href = new URL(link.getAttribute("href") ?? "", url).href;
  }
  return page.querySelector("article");
}

/** @param {string} url */
const askAgain = (url) =>
  fetch(url, { signal: AbortSignal.timeout?.(PATIENCE), cache: "no-store" });

/** Whether this page, as it is now on the server, has other scripts than these. */
async function isOutdated() {
  const page = await askAgain(location.href)
    .then((response) => response.text())
    .catch(() => "");
  const [folder] = OWN_FOLDER.exec(page) ?? [""];
  return !assetUrl("").endsWith(folder);
}

/**
 * A sentence that says only what has been seen.
 * @param {Failure} failure
 */
export async function causeOf({ name, message = "", url }) {
  // Some browsers name the script that they could not import. The rest leave only this one to try.
  const named = url ?? /https?:\S+\.js/.exec(message)?.[0];
  const file = named ? named.replace(/\/$/, "").replace(/.*\//, "") : "a script";
  const response = await askAgain(named ?? import.meta.url).catch(() => null);
  if (!response) return navigator.onLine ? "The site does not answer." : "This device is offline.";
  response.body?.cancel().catch(() => {});
  if (response.status === 404 && (await isOutdated())) {
    return "The site has been updated since you opened this page.";
  }
  if (response.status === 404) return `The site lacks ${file}. Its owner can mend that.`;
  if (!response.ok) return `The server answers error ${response.status} for ${file}.`;

  const [type] = (response.headers.get("Content-Type") ?? "no type").split(";");
  const isMistyped = file.endsWith(".js")
    ? !type.includes("script")
    : /\.(bin|css|json|wasm)$/.test(file) && type === "text/html";
  if (isMistyped) return `The server wrongly sends ${file} as ${type}. Its owner can mend that.`;
  if (name === "SyntaxError" || name === "CompileError") {
    return `Either ${file} is damaged, or this browser is too old to read it.`;
  }
  return "The site answers now, so another try may work.";
}

/**
 * What is missing and why, with the way on: browsers do not try a script twice in one page.
 * @param {string} subject Such as "The dice".
 * @param {Failure} failure
 */
export async function drawFailure(subject, failure) {
  console.error(failure);
  const reload = { type: "button", class: "pr-button", onclick: () => location.reload() };
  return h(
    "p",
    { class: "pr-error pr-row pr-failure", role: "alert" },
    h("span", null, `${subject} could not be loaded. ${await causeOf(failure)}`),
    h("button", reload, "Reload"),
  );
}

/**
 * For what has no place of its own on the page.
 * @param {string} subject
 * @param {Failure} failure
 */
export async function announceFailure(subject, failure) {
  const notice = await drawFailure(subject, failure);
  const isAnnounced = document.querySelector("dialog[open] > * > .pr-failure");
  if (!isAnnounced) openPanel("Something did not load", notice);
}

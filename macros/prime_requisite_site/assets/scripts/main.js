// The one script on every page. All else is fetched when a page or a reader calls for it.

import "./choice/button.js";
import "./choice/search.js";
import "./lookup/button.js";
import "./offline/register.js";
import { followChoice } from "./choice/follow.js";
import { watchFrames } from "./frames.js";

/** @type {Record<string, () => Promise<unknown>>} */
const ELEMENTS = {
  "character-maker": () => import("./making/maker.js"),
  "character-workbench": () => import("./workbench/workbench.js"),
  "dice-roller": () => import("./dice/roller.js"),
  "odds-explorer": () => import("./odds/explorer.js"),
  "offline-switch": () => import("./offline/switch.js"),
  "rules-comparison": () => import("./compare/comparison.js"),
};

const PREVIEWED = "a.pr-link, .pr-table thead a, main .pr-values a";

/** @type {Element | null} */
let article = null;

/** Runs on every change to the page, since instant navigation and the tools both add to it. */
function enliven() {
  for (const [tag, load] of Object.entries(ELEMENTS)) {
    if (!customElements.get(tag) && document.querySelector(tag)) load();
  }
  watchFrames();
  // Material makes every copy button a nameless landmark, which clutters a screen reader's list.
  for (const holder of document.querySelectorAll(".md-code__nav")) holder.role = "none";
  if (article?.isConnected) return;
  article = document.querySelector("main");
  followChoice();
  const screen = document.querySelector(".pr-screen");
  if (screen) import("./screen.js").then(({ completeScreen }) => completeScreen(screen));
}

/** @param {Event} event */
async function reachForDie(event) {
  const button = event.target instanceof Element && event.target.closest("button[data-roll]");
  if (!(button instanceof HTMLButtonElement)) return;
  const { rollInPlace } = await import("./dice/inline.js");
  if (event.type === "click") rollInPlace(button);
}

/** @param {Event} event */
async function restOnLink(event) {
  if (event instanceof PointerEvent && event.pointerType === "touch") return;
  const link = event.target instanceof Element && event.target.closest(PREVIEWED);
  if (link instanceof HTMLAnchorElement) (await import("./preview.js")).preview(link);
}

enliven();
new MutationObserver(enliven).observe(document.body, { childList: true, subtree: true });
document.addEventListener("click", reachForDie);
for (const type of ["pointerover", "focusin"]) {
  document.addEventListener(type, reachForDie);
  document.addEventListener(type, restOnLink);
}

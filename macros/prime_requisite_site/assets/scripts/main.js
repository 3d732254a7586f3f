// The one script on every page. All else is fetched when a page or a reader calls for it.

import "./offline/register.js";

/** @type {Record<string, () => Promise<unknown>>} */
const ELEMENTS = {
  "character-maker": () => import("./making/maker.js"),
  "character-workbench": () => import("./workbench/workbench.js"),
  "dice-roller": () => import("./dice/roller.js"),
  "odds-explorer": () => import("./odds/explorer.js"),
  "offline-switch": () => import("./offline/switch.js"),
  "rules-comparison": () => import("./compare/comparison.js"),
};

function defineElementsInUse() {
  for (const [tag, load] of Object.entries(ELEMENTS)) {
    if (!customElements.get(tag) && document.querySelector(tag)) load();
  }
}

/** @param {Event} event */
async function reachForDie(event) {
  const button = event.target instanceof Element && event.target.closest("button[data-roll]");
  if (!(button instanceof HTMLButtonElement)) return;
  const { rollInPlace } = await import("./dice/inline.js");
  if (event.type === "click") rollInPlace(button);
}

defineElementsInUse();
new MutationObserver(defineElementsInUse).observe(document.body, {
  childList: true,
  subtree: true,
});
for (const type of ["click", "pointerover", "focusin"]) {
  document.addEventListener(type, reachForDie);
}

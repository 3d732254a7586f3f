// The rules in force: the reader's one choice, which all tabs share and an address may name.

import { cameBack, inAddress, inFragment, setAddress, showViews, withValues } from "../address.js";
import { shelf } from "../linked/shelf.js";
import { addressOf, site, storageKey, tryStorage } from "../site.js";
import { Rulesets } from "./rulesets.js";

const KEY = storageKey("rules");

export const rulesets = new Rulesets(site);

function readShelf() {
  const linked = (/** @type {boolean} */ isRemoved) =>
    [...shelf.values()].flatMap((kept) => (!!kept.isRemoved === isRemoved ? kept.facts : []));
  rulesets.all = [...site.rulesets, ...linked(false)];
  rulesets.removed = linked(true);
}

readShelf();

const stored = () => tryStorage(() => localStorage.getItem(KEY));

let current = rulesets.read(stored() ?? "").choice;

/** What the link to this page asked for in vain, and the reader's own choice if it replaced one.
 * @type {{page: string | null, refused: string[], replaced: string} | null} */
export let arrival = null;

export const currentRules = () => current;

/** The base, then the add-ons. */
export const idsInForce = () => current.split("+");

export const rulesTitle = (choice = current) => rulesets.title(choice);

/** Whether the next page will know the choice. It will not if storage is blocked or full. */
export const isRemembered = () => (stored() ?? site.default) === current;

/** A URL that puts the choice in force. @param {string} url */
export const withRules = (url) => withValues(url, { rules: idsInForce() }).href;

/** For a view that depends on the rules: its address names them from now on. */
export const pinRules = () => setAddress({ rules: idsInForce() });

/** @param {string} choice */
export function setRules(choice) {
  // If this fails the choice still holds in this tab, and links carry it from page to page.
  tryStorage(() => {
    // A write that is refused must not leave an older choice behind.
    if (stored() !== choice) localStorage.removeItem(KEY);
    localStorage.setItem(KEY, choice);
  });
  adopt(choice);
}

/** @param {string} choice */
function adopt(choice) {
  const isNew = choice !== current;
  current = choice;
  if (inAddress("rules") !== null) pinRules();
  if (!isNew) return;
  arrival = null;
  document.dispatchEvent(new Event("pr:rules"));
  showViews();
}

const adoptStored = () => adopt(rulesets.read(stored() ?? "", current).choice);

/** A link's rules are taken once. On a return to it, the reader's later choice stands. */
function followLink(/** @type {boolean} */ isReturn) {
  if (arrival?.page !== addressOf(location)) arrival = null;
  const named = inAddress("rules");
  if (isReturn || !named) return isReturn && adoptStored();
  const { choice, refused } = rulesets.read(named, current);
  if (refused.length && inFragment().has("r")) return; // It carries them, and they are on their way.
  const replaced = stored() && choice !== current ? current : "";
  if (choice === current) pinRules();
  else setRules(choice);
  if (replaced || refused.length) arrival = { page: addressOf(location), refused, replaced };
}

followLink(cameBack && stored() !== null);
document.addEventListener("pr:address", (event) => followLink(Object(event).detail.isReturn));
document.addEventListener("pr:shelf", () => {
  readShelf();
  const { choice } = rulesets.read(current);
  if (choice !== current) return setRules(choice);
  document.dispatchEvent(new Event("pr:rules")); // The same ids may now stand for other rules.
  showViews();
});
addEventListener("storage", ({ key }) => key === KEY && adoptStored());

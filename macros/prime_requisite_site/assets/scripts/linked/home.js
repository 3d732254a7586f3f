// <linked-contents>: on the home page, the contents of any linked rules that are in force.

import { followAddress } from "../address.js";
import { currentRules } from "../choice/choice.js";
import { h } from "../dom.js";
import { site, siteUrl } from "../site.js";
import { articleOf, linkedFile } from "./files.js";
import { editionOf, linkedIn } from "./shelf.js";

class LinkedContents extends HTMLElement {
  #drawn = "";
  #examples = h("p", { class: "pr-row pr-look-up__examples" });

  connectedCallback() {
    this.parentElement?.querySelector("look-up")?.append(this.#examples);
    followAddress(this, () => this.#draw());
  }

  async #draw() {
    const rules = currentRules();
    if (this.#drawn === editionOf(rules)) return;
    this.#drawn = editionOf(rules);
    const ids = linkedIn(rules);
    // If they cannot be made, their own pages say why.
    const read = (/** @type {string} */ id) =>
      linkedFile(`${id}/home`).then(JSON.parse, () => ({ html: "", examples: [] }));
    const homes = await Promise.all(ids.map(read));
    if (this.#drawn !== editionOf(rules)) return;
    this.replaceChildren(...homes.map(({ html }) => drawSection(html)));
    /** @type {string[]} */
    const queries = rules.split("+")[0] === ids[0] ? homes[0].examples : [];
    const chips = queries.map((query) =>
      h("button", { type: "button", class: "pr-chip", "data-query": query }, query),
    );
    this.#examples.replaceChildren(h("span", { class: "pr-note" }, "Try"), ...chips);
    this.#examples.hidden = !chips.length;
  }
}

/** @param {string} html */
function drawSection(html) {
  const [title, ...lists] = articleOf(html, "").children;
  const all = h("a", { href: siteUrl(site.pages.linked) }, "a link");
  return h(
    "section",
    null,
    title,
    h("p", { class: "pr-note" }, "These came from ", all, "."),
    lists,
  );
}

customElements.define("linked-contents", LinkedContents);

// <linked-rules>: takes in the rules that a link carries, and stands in for each of their pages.
// With no page named, it lists the linked rules that this browser has.

import {
  followAddress,
  inAddress,
  inFragment,
  keepPlace,
  setAddress,
  showView,
} from "../address.js";
import { currentRules, idsInForce, rulesets } from "../choice/choice.js";
import { drawChoice } from "../choice/follow.js";
import { Refusal } from "../codes.js";
import { button, useStyles } from "../controls.js";
import { closestTo, h } from "../dom.js";
import { Queue } from "../engine/queue.js";
import { html, nothing, render } from "../lit.js";
import { saveFile, say, stylesLoaded, tray } from "../notices.js";
import { addressOf, editorUrl, isLinked, site, siteUrl } from "../site.js";
import { linkedFile, linkedPage, NOT_HERE } from "./files.js";
import { textsOf } from "./links.js";
import { drawShelf } from "./list.js";
import { editionOf, shelf, unsaved } from "./shelf.js";
import { takeRules } from "./taking.js";

/** A page that is kept comes sooner than this. */
const UNNOTICED_MS = 150;
const FEWEST_HEADINGS = 3;
const SITE_NAME = / - (?!.* - ).*$/.exec(document.title)?.[0] ?? "";

/** @type {Set<string>} The links that this visit has dealt with, so that Back asks nothing twice. */
const opened = new Set();

class LinkedRules extends HTMLElement {
  /** What is showing or on its way. */
  #wanted = "";
  #queue = new Queue({ owner: this, onFault: (fault) => this.#fail(fault) });

  connectedCallback() {
    say();
    this.replaceChildren();
    this.addEventListener("click", download);
    followAddress(this, () => this.#follow());
  }

  #follow() {
    const codes = inFragment().getAll("r");
    const address = addressOf(location) ?? "";
    const isArriving = codes.length > 0 && !(opened.has(`${codes}`) && isLinked(address));
    const wanted = isArriving ? `${codes}` : editionOf(address);
    if (wanted === this.#wanted && isArriving) return;
    if (wanted === this.#wanted && isLinked(address) && shelf.has(address.split("/")[0])) {
      return this.#markTarget();
    }
    this.#wanted = wanted;
    this.#queue.cancel();
    if (isArriving) this.#load((signal) => arrive(codes, signal));
    else if (isLinked(address)) this.#load((signal) => this.#open(address, signal));
    else this.#show(drawShelf(), "Linked rules");
  }

  /** @param {(signal: AbortSignal) => Promise<unknown>} step */
  #load(step) {
    const waiting = html`<h1>Linked rules</h1>
      <p>Your browser is making the pages of your referee's rules. That takes some seconds, and
        later visits are quick.</p>
      <p>${button("Cancel", () => this.#queue.cancel())}</p>
      <engine-status data-what="the rules"></engine-status>`;
    const wanted = this.#wanted;
    const timer = setTimeout(() => wanted === this.#wanted && this.#show(waiting), UNNOTICED_MS);
    this.#queue.latest(step).then(
      () => clearTimeout(timer),
      () => clearTimeout(timer),
    );
  }

  /** @param {string} address @param {AbortSignal} signal */
  async #open(address, signal) {
    const [id, ...rest] = address.split("/");
    const [kept, name, wanted] = [shelf.get(id), rest.filter(Boolean).join("/"), this.#wanted];
    if (!kept) throw new Refusal(NOT_HERE);
    if (!kept.facts.pages.some((page) => page.name === name)) {
      return setAddress({ page: rulesets.pageAddress(id, name) });
    }
    const page = await linkedPage(`${id}/${name && `${name}/`}`, signal);
    if (wanted !== this.#wanted || !page) return;
    const { article, rule, wide, full_title } = page;
    if (!name) article.querySelector("h1")?.after(h("look-up"));
    const unkept = " This browser cannot keep them, so bookmark that link.";
    // A host site's own menu does not list these pages.
    const up = html`<a href=${siteUrl(`${id}/`)}>Their contents</a> · `;
    const drawn = html`<p class="pr-from-link">
        These rules came from a link, not from this site.${unsaved.has(id) ? unkept : ""}
        <span>${name ? up : nothing}<a href=${siteUrl(site.pages.linked)}>Your linked rules</a></span>
      </p>
      <div class="pr-with-contents">${article}${wide ? nothing : drawContents(article)}</div>
      <p class="pr-way-in"><a class="pr-button" href=${editorUrl(id, rule)}>Change this for my table</a></p>`;
    this.#show(drawn, full_title);
    this.#markTarget();
    keepPlace();
  }

  /** A browser marks the target of an anchor only if it was there when the address was taken up. */
  #markTarget() {
    this.querySelector(".pr-target")?.classList.remove("pr-target");
    document.getElementById(location.hash.slice(1))?.classList.add("pr-target");
  }

  /** @param {unknown} fault */
  async #fail(fault) {
    const [wanted, engine] = [
      this.#wanted,
      fault instanceof Refusal ? null : await import("../engine/engine.js"),
    ];
    const said = engine ? engine.drawFault(fault) : Object(fault).message;
    const again = () => {
      this.#wanted = "";
      showView(this);
    };
    const canRetry = engine && fault instanceof engine.Cancelled;
    const drawn = html`<h1>Linked rules</h1>
      <p class="pr-error" role="alert">${said}</p>
      <engine-status></engine-status>
      <p class="pr-row">${canRetry ? button("Try again", again) : nothing}
        <a class="pr-button" href=${siteUrl(site.pages.linked)}>Your linked rules</a></p>`;
    if (wanted === this.#wanted) this.#show(drawn, "Linked rules");
  }

  /** @param {unknown} content @param {string} [title] */
  #show(content, title) {
    if (title) document.title = title + SITE_NAME;
    render(html`${content}<div class="pr-foot">${tray}</div>`, this);
    drawChoice();
  }
}

/** The link stays in the address, to bookmark or pass on. @param {string[]} codes @param {AbortSignal} signal */
async function arrive(codes, signal) {
  const [before, ids, texts] = [
    new Set(shelf.keys()),
    /** @type {string[]} */ ([]),
    await textsOf(codes),
  ];
  for (const text of texts) ids.push(await takeRules(text, { signal }));
  if (`${inFragment().getAll("r")}` !== `${codes}`) return;
  opened.add(`${codes}`);
  const isTaken = ids.every((id, place) => shelf.get(id)?.text === texts[place]);
  // An address that was passed on has the sender's ids, which may be other rules' here.
  const [pageId] = (inAddress("page") ?? "").split("/");
  const isReturn = ids.includes(pageId) && ids.every((id) => before.has(id));
  /** @type {import("../address.js").Values} */
  const values = isReturn ? {} : { page: `${ids[0]}/`, rules: choiceWith(ids), with: null };
  setAddress(values, { fragment: isTaken ? location.hash : "" });
  document.querySelectorAll("linked-rules").forEach(showView);
}

/** The rules that a link puts in force. @param {string[]} ids Those that it carries. */
function choiceWith(ids) {
  const [first, mine] = [rulesets.get(ids[0]), idsInForce()];
  const isAddOn = first?.kind === "add-on";
  const named = (inAddress("with") ?? inAddress("rules"))?.split(" ").filter((id) => !isLinked(id));
  if (!named && ids.every((id) => mine.includes(id))) return mine; // Only a new version.
  const under = isAddOn ? first.extends.split("+") : [];
  const wanted = named
    ? [...ids, ...named, ...under]
    : [...under, ...(isAddOn ? mine : []), ...ids];
  return rulesets.read(wanted.join("+"), currentRules()).choice.split("+");
}

/** @param {Element} article */
function drawContents(article) {
  const headings = [...article.querySelectorAll("h2[id]:not(.pr-hidden)")];
  const item = (/** @type {Element} */ { id, textContent }) =>
    html`<li><a href="#${id}">${textContent}</a></li>`;
  if (headings.length < FEWEST_HEADINGS) return nothing;
  return html`<nav aria-label="On this page"><ul>${headings.map(item)}</ul></nav>`;
}

/** No server has a linked table's CSV. @param {Event} event */
async function download(event) {
  const link = closestTo(event, "a[download]");
  const address = link && addressOf(link);
  if (!address || !isLinked(address)) return;
  event.preventDefault();
  saveFile(
    (link.download || address.replace(/.*\//, "")).replaceAll("~", ""),
    await linkedFile(address),
  );
}

await Promise.all([useStyles("linked"), stylesLoaded]);
customElements.define("linked-rules", LinkedRules);

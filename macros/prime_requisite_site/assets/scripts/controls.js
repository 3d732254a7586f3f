// What the tools draw with: their styles, buttons, fields and tables, and the clipboard.

import { rulesets } from "./choice/choice.js";
import { h } from "./dom.js";
import { html, live, nothing } from "./lit.js";
import { announceFailure, once } from "./loading.js";
import { assetUrl, siteUrl } from "./site.js";

/** Loads a tool's style sheet. The tool works even if that fails. */
export const useStyles = once((name) => {
  const link = h("link", { rel: "stylesheet", href: assetUrl(`styles/${name}.css`) });
  link.addEventListener("error", () => announceFailure("This tool’s layout", { url: link.href }));
  // Instant navigation drops whatever the next page's head lacks, but leaves the body alone.
  document.body.append(link);
  return new Promise((resolve) => {
    link.onload = link.onerror = resolve;
  });
});

/**
 * @typedef {{label?: string, isOff?: boolean, isPressed?: boolean, isExpanded?: boolean}} States
 *   One that is off keeps its focus, and can still be pressed.
 * @typedef {(face: unknown, press: () => unknown, states?: States) => unknown} Button
 */

/** @param {string} className @returns {Button} */
const buttonOf = (className) => (face, press, states) =>
  html`<button type="button" class=${className} aria-label=${states?.label ?? nothing}
    aria-disabled=${states?.isOff ?? nothing} aria-pressed=${states?.isPressed ?? nothing}
    aria-expanded=${states?.isExpanded ?? nothing} @click=${press}>${face}</button>`;

export const button = buttonOf("pr-button");
export const primaryButton = buttonOf("pr-button pr-button--primary");
export const quietButton = buttonOf("pr-button pr-button--quiet");
export const chip = buttonOf("pr-chip");

/** @param {unknown} text @param {string} [address] From the site's root. */
export const ruleLink = (text, address) =>
  address ? html`<a href=${siteUrl(address)}>${text}</a>` : html`<span>${text}</span>`;

/** A listener for a field. @param {(text: string) => unknown} [use] */
export const withValue = (use) => (/** @type {{target: HTMLInputElement}} */ event) =>
  use?.(event.target.value);

/** @param {string} label @param {unknown} control */
const labelled = (label, control) =>
  html`<label class="pr-field"><span>${label}</span>${control}</label>`;

/**
 * @typedef {object} TextOptions
 * @property {string} [name]
 * @property {unknown} [value] Replaces what was typed only when it changes, unless it is `live`.
 * @property {string} [placeholder]
 * @property {string} [inputmode]
 * @property {string} [enterkeyhint]
 * @property {number} [size]
 * @property {boolean} [invalid]
 * @property {string} [describedby]
 * @property {boolean} [isProse] Otherwise it takes notation, which a phone must not correct.
 * @property {(text: string) => void} [oninput]
 */

/** @param {string} label @param {TextOptions} options */
export function textField(label, { value, oninput, isProse, ...options }) {
  const off = isProse ? nothing : "off";
  const box = html`
    <input type="text" autocomplete="off" autocapitalize=${off} autocorrect=${off}
      spellcheck=${isProse ? nothing : "false"}
      name=${options.name ?? nothing}
      placeholder=${options.placeholder ?? nothing}
      inputmode=${options.inputmode ?? nothing}
      enterkeyhint=${options.enterkeyhint ?? nothing}
      size=${options.size ?? nothing}
      aria-invalid=${options.invalid ?? nothing}
      aria-describedby=${options.describedby ?? nothing}
      .value=${value ?? ""}
      @input=${withValue(oninput)}>`;
  return labelled(label, box);
}

/** @param {string} label @param {boolean} isTicked @param {() => unknown} change */
export const tickField = (label, isTicked, change) => html`<label class="pr-tick">
  <input type="checkbox" .checked=${live(isTicked)} @change=${change}>${label}
</label>`;

/** @typedef {{[id: string]: string | Names} | [id: string, name: string | Names][]} Names
 *   Pairs keep their order. Names in place of a name are a group, under that heading. */

/** @param {Names} names */
const pairsOf = (names) => (Array.isArray(names) ? names : Object.entries(names));

/** @param {Names} names @param {string | null} chosen @returns {unknown[]} */
const drawOptions = (names, chosen) =>
  pairsOf(names).map(([id, name]) =>
    typeof name === "string"
      ? html`<option value=${id} .selected=${live(id === chosen)}>${name}</option>`
      : html`<optgroup label=${id}>${drawOptions(name, chosen)}</optgroup>`,
  );

/** @type {(label: string, names: Names, chosen: string | null, choose: (id: string) => void) => unknown} */
export const selectField = (label, names, chosen, choose) =>
  labelled(
    label,
    html`<select @change=${withValue(choose)}>${drawOptions(names, chosen)}</select>`,
  );

/** A row of chips of which one is pressed. @type {typeof selectField} */
export const chips = (label, names, chosen, choose) => html`
  <div class="pr-row" role="group" aria-label=${label}>
    ${pairsOf(names).map(([id, name]) => chip(name, () => choose(id), { isPressed: id === chosen }))}
  </div>`;

/**
 * The fields for a choice of rules other than the one in force.
 * @param {string} label
 * @param {string} choice
 * @param {(choice: string) => void} choose
 */
export function rulesFields(label, choice, choose) {
  const [base, ...ticked] = choice.split("+");
  const pick = (/** @type {string} */ id) => choose(rulesets.toggled(choice, id));
  /** @type {Names} */
  const bases = rulesets.ofKind("base").map(({ id, label }) => [id, label]);
  const boxes = rulesets
    .ofKind("add-on")
    .map(({ id, label }) => tickField(label, ticked.includes(id), () => pick(id)));
  return {
    base: selectField(label, bases, base, pick),
    addOns: html`<div role="group" aria-label="${label} these add-ons">${boxes}</div>`,
  };
}

/** In a frame that scrolls. The first cell of each row is its heading.
 * @param {string} title @param {unknown[]} headings @param {unknown[][]} rows */
export function drawTable(title, headings, rows, className = "") {
  /** @param {unknown[]} row */
  const drawRow = ([heading, ...cells]) =>
    html`<tr><th scope="row">${heading}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return html`<div class="pr-scroll" tabindex="0" role="region" aria-label=${title}>
    <table class="pr-table ${className}">
      <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${rows.map(drawRow)}</tbody>
    </table>
  </div>`;
}

/**
 * What Python has drawn as a tree.
 * @param {import("./engine/operations.js").Element} tree
 * @returns {HTMLElement}
 */
export function grow({ tag, attributes, children }, { hasLinks = true } = {}) {
  const { href } = attributes;
  const parts = children.map((it) => (typeof it === "string" ? it : grow(it, { hasLinks })));
  if (href && !hasLinks) return h("span", { class: attributes.class ?? null }, parts);
  const placed = href && href[0] !== "#" ? { ...attributes, href: siteUrl(href) } : attributes;
  return h(tag, placed, parts);
}

/**
 * Copies text, and says whether the browser allowed it. Call it inside the click, even if the text
 * is still on its way: WebKit refuses once anything has been awaited.
 * @param {string | Promise<string>} text
 */
export async function copyText(text) {
  try {
    if (typeof text === "string" || !window.ClipboardItem) {
      await navigator.clipboard.writeText(typeof text === "string" ? text : await text);
    } else {
      const blob = text.then((whole) => new Blob([whole], { type: "text/plain" }));
      blob.catch(() => {}); // The caller hears of it from `text`.
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    }
    return true;
  } catch {
    return false;
  }
}

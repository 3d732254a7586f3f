// The small pieces that every screen of the workbench is built from.

import { drawFault } from "../dice/fault.js";
import { copyText, fill, h } from "../dom.js";
import { ask } from "../engine/engine.js";
import { panel } from "../panel.js";
import { site } from "../site.js";
import { keepUnfinished, unfinished } from "../unfinished.js";
import { Unreadable } from "./link.js";

/** @import {Child} from "../dom.js" */
/** @import {Character, Names} from "./types.js" */

/** Asks about a character under its own rules, whichever the reader has chosen for the site.
 * @param {string} request @param {Character} character */
export const askSheet = (request, character, more = {}) =>
  ask(`sheet.${request}`, { rules: `${character?.rules || site.default}`, character, ...more });

/** @param {unknown} error */
export const faultOf = (error) =>
  error instanceof Unreadable ? [error.message] : drawFault(error);

/** @param {string} label @param {(event: Event) => unknown} onclick */
export const button = (label, onclick, look = "") =>
  h(
    "button",
    { type: "button", class: `pr-button ${look && `pr-button--${look}`}`, onclick },
    label,
  );

/** A link to another screen. @param {string} label @param {string} route */
export const linkTo = (label, route, className = "pr-button") =>
  h("a", { href: `#${route}`, class: className, "data-route": true }, label);

export const backLink = () => linkTo("‹ Characters", "", "pr-button pr-button--quiet pr-back");

/** @param {string} id */
export const sheetRoute = (id) => `sheet=${encodeURIComponent(id)}`;

/** @param {string} route */
export function go(route, { replace = false } = {}) {
  const url = new URL(location.href);
  url.hash = route;
  history[replace ? "replaceState" : "pushState"](null, "", url);
  document.dispatchEvent(new Event("pr:route"));
}

/** @param {string} name @param {Names} names */
export const select = (name, names, chosen = "") =>
  h(
    "select",
    { name },
    // The empty choice leads, even among keys that look like numbers.
    Object.entries(names)
      .sort(([a], [b]) => Number(b === "") - Number(a === ""))
      .map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );

export const errorLine = () => h("p", { class: "pr-error pr-fault", role: "alert" });

/** @param {string} title @param {...(Child | Child[])} content */
export function openDialog(title, ...content) {
  const dialog = panel(title, h("div", { class: "pr-dialog" }, h("h2", {}, title), ...content));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
  return dialog;
}

/**
 * A form that hands over its filled-in fields, and shows why if they are refused.
 * @param {(values: Record<string, string>) => Promise<unknown>} submit
 * @param {string} label
 * @param {...(Child | Child[])} fields
 */
export function form(submit, label, ...fields) {
  const fault = errorLine();
  let isBusy = false;
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    const filled = [...new FormData(element)].filter(([, value]) => `${value}`.trim());
    fill(
      fault,
      await submit(Object.fromEntries(filled.map(([key, value]) => [key, `${value}`]))).then(
        () => [],
        faultOf,
      ),
    );
    isBusy = false;
  };
  const send = h("button", { class: "pr-button pr-button--primary" }, label);
  const element = h("form", { class: "pr-form", onsubmit }, ...fields, fault, send);
  return element;
}

/**
 * Keeps what is typed into a form until the form is done with, and puts it back the next time.
 * @param {HTMLFormElement} element
 * @param {string} name
 * @returns {() => void} To call once it is done with.
 */
export function keepTyping(element, name) {
  /** @type {Record<string, string>} */
  let typed = unfinished(name) ?? {};
  const controls = /** @type {Iterable<HTMLInputElement>} */ (element.elements);
  const isTick = (/** @type {HTMLInputElement} */ { type }) => ["checkbox", "radio"].includes(type);
  // The list is live, so it takes in the fields that an earlier one's change brings.
  for (const control of controls) {
    if (!Object.hasOwn(typed, control.name)) continue;
    if (isTick(control)) control.checked = control.value === typed[control.name];
    else control.value = typed[control.name];
    control.dispatchEvent(new Event("change"));
  }
  element.addEventListener("input", (event) => {
    const control = /** @type {HTMLInputElement} */ (event.target);
    typed[control.name] = isTick(control) && !control.checked ? "" : control.value;
    keepUnfinished(name, typed);
  });
  function forget() {
    typed = {};
    keepUnfinished(name, null);
  }
  function startAfresh() {
    forget();
    note.remove();
    element.reset();
    for (const control of controls) control.dispatchEvent(new Event("change"));
    element.querySelector("input")?.focus();
  }
  const afresh = button("Start afresh", startAfresh, "quiet");
  const note = h("p", { class: "pr-row pr-note" }, "This is as you left it.", afresh);
  if (Object.keys(typed).length) element.querySelector("[role=alert]")?.before(note);
  return forget;
}

/** What just happened. It sits by the thumb, and is read out. */
export const tray = h("div", { class: "pr-tray", "aria-live": "polite" });

/** @param {...(Child | Child[])} news Nothing clears it. */
export function say(...news) {
  const dismiss = button("×", () => say(), "quiet");
  dismiss.ariaLabel = "Dismiss";
  fill(tray, news.flat().length > 0 && [h("div", {}, ...news), dismiss]);
}

/** @param {unknown} error */
export const sayFault = (error, lead = "") =>
  say(faultOf(error).map((part) => h("p", { class: "pr-error pr-fault" }, lead, part)));

/** Where the browser keeps the clipboard shut, the text is shown to copy by hand.
 * @param {string} what @param {Promise<string>} text @returns {Promise<boolean>} Whether it was copied. */
export async function copy(what, text) {
  say(); // An earlier "copied" must not vouch for this one.
  const [isCopied, whole] = await Promise.all([copyText(text), text]);
  if (isCopied) {
    say(`${what} copied.`);
    return true;
  }
  const box = h(
    "textarea",
    { class: "pr-field", readonly: true, rows: 8, "aria-label": what },
    whole,
  );
  openDialog("Copy this", box);
  box.focus();
  box.select();
  return false;
}

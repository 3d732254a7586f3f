// A sheet that drops over the page from the header.

import { h } from "./dom.js";

/**
 * A dialog that closes by its button, Escape, a tap outside it, or a link inside it.
 * @param {string} name
 * @param {HTMLElement} content
 */
export function panel(name, content) {
  const close = h("button", { type: "button", class: "pr-button pr-button--quiet" }, "Close");
  const body = h("div", { class: "md-typeset" }, content, close);
  const dialog = h("dialog", { class: "pr-panel", "aria-label": name }, body);
  dialog.addEventListener("click", ({ target }) => {
    const link = target instanceof Element && target.closest("a");
    if (link || target === close || target === dialog) dialog.close();
  });
  // Material's single-key shortcuts would turn the page behind it.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  addEventListener("popstate", () => dialog.close());
  document.body.append(dialog);
  return dialog;
}

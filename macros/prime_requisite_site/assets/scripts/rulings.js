// Opens the ruling behind a † in browsers that have no popovers, such as Safari before 17.

import { h } from "./dom.js";
import { panel } from "./panel.js";

document.addEventListener("click", (event) => {
  const mark = event.target instanceof Element && event.target.closest("[popovertarget]");
  const ruling = mark && document.getElementById(mark.getAttribute("popovertarget") ?? "");
  if (!ruling) return;
  event.preventDefault();
  const parts = [...ruling.children].filter((part) => !part.matches("button"));
  const copies = parts.map((part) => part.cloneNode(true));
  const dialog = panel("Ruling", h("div", { class: "pr-rule" }, copies));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
});

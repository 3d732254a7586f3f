// Moves a reader on to a new deployment. Nothing is kept offline until <offline-switch> asks.

import { assetUrl } from "../site.js";

// Instant navigation would put a new deployment's pages under this one's scripts.
new MutationObserver(() => {
  const sheet = document.head.querySelector(
    'link[rel=stylesheet][href*="assets/prime-requisite/"]',
  );
  if (sheet instanceof HTMLLinkElement && !sheet.href.startsWith(assetUrl(""))) location.reload();
}).observe(document.head, { childList: true });

// A reader who has begun something keeps this page, and gets the update with the next one.
if (navigator.serviceWorker?.controller) {
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (navigator.userActivation?.hasBeenActive === false) location.reload();
  });
}

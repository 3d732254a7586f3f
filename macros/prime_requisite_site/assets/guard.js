// Says why, when main.js cannot run. It is written into each page, for old browsers to read too.

addEventListener("load", () => {
  /** @param {string} cause */
  function say(cause) {
    const notice = document.createElement("p");
    notice.className = "pr-error";
    notice.setAttribute("role", "alert");
    notice.textContent = cause;
    const show = () =>
      notice.isConnected || (document.querySelector("article") || document.body).prepend(notice);
    show();
    // Instant navigation replaces the article.
    new MutationObserver(show).observe(document.body, { childList: true, subtree: true });
  }

  const lost = "Look up and the tools cannot start";
  if (location.protocol === "file:") {
    say(
      "This site was opened from disk, where its links and tools cannot work. " +
        "Run “python3 -m http.server” in its folder, and open localhost:8000.",
    );
  } else if (!window.HTMLDialogElement || !Array.prototype.findLast) {
    say(`${lost}: this browser is too old. The tables work without them.`);
  } else if (!customElements.get("look-up")) {
    const script = document.querySelector('script[src*="prime-requisite/"][type=module]');
    const unknown = `${lost}: a script did not load. Reload to try again.`;
    fetch(/** @type {HTMLScriptElement} */ (script).src, { cache: "no-store" }).then(
      ({ ok, headers }) => {
        const type = headers.get("Content-Type") || "no type";
        const mistyped = `${lost}: the server sends .js files as ${type}, not as text/javascript.`;
        say(ok && !type.includes("script") ? mistyped : unknown);
      },
      () => say(unknown),
    );
  }
});

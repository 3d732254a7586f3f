"""The editor and linked rules: the second bundle, a finding after an edit, and a return visit."""

from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import expect

from benchmarks import browsing, starting
from benchmarks.harness import Row, interleave
from tests.browser.engine import expect_roller_works
from tests.browser.linking import Editor, look_up, ruleset, take

MOST_FOR_BUNDLE = 900_000
SHARE_OF_COLD_START = 0.4
SECOND_BUNDLE = ("/runtime/editor-", "/runtime/host-")

# Five keys, 150 ms apart, spoil a cell. The time runs from the last to the finding that quotes it.
FINDING = """async ([text, word]) => {
    const box = document.querySelector("rules-editor textarea");
    const status = document.querySelector("[role=status]");
    let start;
    for (let length = 1; length <= word.length; length++) {
        await new Promise((resolve) => setTimeout(resolve, 150));
        box.value = text.replace("+3", word.slice(0, length));
        start = performance.now();
        box.dispatchEvent(new Event("input", { bubbles: true }));
    }
    await new Promise((resolve) => {
        const watching = new MutationObserver(() => status.textContent.includes(word) && resolve());
        watching.observe(status, { subtree: true, childList: true, characterData: true });
    });
    return (performance.now() - start) / 1000;
}"""


def of_second_bundle(host):
    return sum(size for path, size in host.sent if any(it in path for it in SECOND_BUNDLE))


def finding(host):
    with browsing.visit() as page:
        editor = Editor(page, f"{host.url}edit/")
        editor.write(ruleset())
        expect(editor.beside).to_contain_text("Fen")
        return median(page.evaluate(FINDING, [ruleset(), f"lots{n}"]) for n in range(5))


def visits():
    """The seconds that a link takes, and the workers that a second visit starts."""
    with browsing.host() as host, TemporaryDirectory() as profile:
        with browsing.visit(profile) as page:
            page.goto(f"{host.url}roll/")
            expect_roller_works(page)
            page.goto(f"{host.url}compare/")
            expect(page.get_by_role("article")).to_contain_text("differ in")
            unasked, start = of_second_bundle(host), perf_counter()
            take(page, ruleset(), host.url)
            seconds = perf_counter() - start
        with browsing.visit(profile) as page:
            workers = []
            page.on("worker", lambda worker: workers.append(worker.url))
            take(page, ruleset(), host.url)
            look_up(page, "str 16").get_by_role("link", name="Strength 16").first.click()
            expect(page.locator("mark", has_text="+3")).to_be_visible()
        return unasked, of_second_bundle(host), seconds, sum("engine" in url for url in workers)


def rows():
    unasked, size, seconds, workers = visits()
    yield Row(
        "The second bundle, for the editor and a first visit to a link",
        "",
        "at most 900 kB, and only when needed",
        f"{size / 1e3:.0f} kB, and {unasked} before then",
        size <= MOST_FOR_BUNDLE and not unasked,
    )
    yield Row(
        "Pages and Look up under linked rules, after the first visit",
        "",
        "no Pyodide",
        f"{workers} starts of it (the first visit takes {seconds:.1f} s)",
        not workers,
    )
    with browsing.host() as host, TemporaryDirectory() as scratch:
        cold = starting.cold_start(host, scratch)
        ours, start = interleave(lambda: finding(host), cold, rounds=3)
    yield Row(
        "From the last key of an edit to its finding",
        "the worker's cold start",
        f"{SHARE_OF_COLD_START} of its time",
        f"{ours / start:.2f} ({ours:.2f} s against {start:.2f} s)",
        ours / start <= SHARE_OF_COLD_START,
    )

"""Keeping a site offline, and what happens when it is deployed anew."""

import lzma
import shutil

import pytest
from playwright.sync_api import expect

from prime_requisite_site.app_files import write_offline
from tests.browser.engine import arrive, ask, expect_roller_works, follow, keep, module
from tests.browser.hosting import PAGES_MAX_AGE, SUB_PATH, build
from tests.browser.workbench import Maker, Workbench

SETTINGS = """
site_name: Greyvale
site_url: !ENV SITE_URL
plugins:
  - prime-requisite: {built_in: []}
"""
RULESET = """
format: 1
id: greyvale
title: Greyvale
abilities:
  str: {name: Strength, rows: {17: {bend_bars: 13}}}
methods:
  heroic: {name: %s, roll: 4d6dl1}
"""


@pytest.fixture(scope="module")
def deployments(tmp_path_factory):
    """A referee's site, before and after one of its methods is renamed."""
    project = tmp_path_factory.mktemp("greyvale")
    (project / "docs").mkdir()
    (project / "rules").mkdir()
    (project / "mkdocs.yml").write_text(SETTINGS)
    built = {}
    for name in ("Before", "After"):
        (project / "rules/table.yml").write_text(RULESET % f"{name}math")
        built[name] = build(project, tmp_path_factory.mktemp(name))
    return built


@pytest.fixture
def host(serve, deployments):
    return serve(deployments["Before"], max_age=PAGES_MAX_AGE)


def switch(page):
    return page.locator("offline-switch")


def check_for_update(page):
    """What the browser does by itself soon after a visit. Gives the new worker's last state."""
    return page.evaluate(
        """async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            while (installing && !["activated", "redundant"].includes(installing.state)) {
                await new Promise((resolve) => installing.onstatechange = resolve);
            }
            return installing?.state;
        }"""
    )


READ_RUNTIME = f"""async () => {{
    const {{ site: {{ runtime }}, assetUrl, siteUrl }} = await {module("site")};
    const read = async ({{ address }}) => (await fetch(siteUrl(address))).blob();
    const files = [runtime.wasm, runtime.stdlib, runtime.module, runtime.rules, runtime.tools];
    const scripts = [`${{runtime.pyodide}}pyodide.js`, `${{runtime.pyodide}}pyodide.asm.js`];
    await Promise.all(scripts.map((each) => import(siteUrl(each))));
    await fetch(assetUrl("scripts/engine/worker.js"));
    const isWhole = await Promise.all(files.map(async (f) => (await read(f)).size === f.size));
    const ruleset = await read(runtime.rulesets.greyvale);
    return [isWhole, [...new Uint8Array(await ruleset.arrayBuffer())]];
}}"""


def expect_deployment(page, name):
    """The page and the engine's rules are both of this deployment, and the engine is whole."""
    expect(page.locator("article")).to_contain_text(f"{name}math")
    is_whole, library = page.evaluate(READ_RUNTIME)
    assert all(is_whole) and f"{name}math" in lzma.decompress(bytes(library)).decode()


def expect_engine(page, name):
    """It starts, with the rules of this deployment."""
    (method,) = ask(page, "making.methods", {"rules": "greyvale"})["result"]
    assert method["name"] == f"{name}math"


def cache_names(page):
    return page.evaluate("caches.keys()")


def test_nothing_is_kept_until_a_reader_asks(page, host):
    page.goto("./")
    expect(switch(page).get_by_role("button")).to_be_visible()
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert not host.requests("/runtime/")


def test_the_site_can_be_installed(page):
    page.goto("greyvale/strength/")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["name"] == "Greyvale"
    assert manifest["manifest"]["startUrl"].endswith(SUB_PATH)
    icons = {icon["sizes"]: icon["url"] for icon in manifest["manifest"]["icons"]}
    assert page.request.get(icons["192x192"]).ok
    assert page.request.get(icons["512x512"]).ok


def test_everything_works_with_the_server_stopped(new_page, serve, site_dir):
    host = serve(site_dir)
    page = new_page(host)
    keep(page)
    host.stop()

    page = page.context.new_page()
    page.goto("./?rules=house")
    page.get_by_role("textbox", name="Look up").fill("wis 17")
    expect(page.locator("look-up").get_by_role("status").first).to_contain_text("Wisdom 17")
    page.goto("osric/strength")
    expect(page.get_by_role("table").first).to_be_visible()
    page.goto("roll/?seed=7")
    expect_roller_works(page)
    assert "result" in ask(page, "compare.pair", {"left": "house", "right": "eob3"})

    maker, bench = Maker(page), Workbench(page, None)
    maker.press("Roll scores", "Fighter", "Arrange for a fighter", "Open the sheet")
    bench.press("Wound")
    expect(bench.tray).to_contain_text("Wounded for 1")


def test_an_update_arrives_whole_without_the_unchanged_runtime(page, host, deployments):
    keep(page)
    host.sites[SUB_PATH] = deployments["After"]
    host.sent.clear()
    assert check_for_update(page) == "activated"
    assert {path.rpartition("/")[2][:4] for path in host.requests("/runtime/")} == {"rule", "host"}
    assert len(host.requests("/runtime/rules")) == 1
    host.stop()

    follow(page, f"{host.url}greyvale/methods/")
    page.wait_for_function("performance.getEntriesByType('navigation')[0].name == location.href")
    expect_deployment(page, "After")
    expect_engine(page, "After")


def test_a_returning_visitor_gets_the_update_unasked(page, host, deployments):
    keep(page)
    host.sites[SUB_PATH] = deployments["After"]
    page = page.context.new_page()
    page.goto("greyvale/methods/")
    # Anything that a test runs in a page counts as the reader's action, which holds off a reload.
    with page.expect_event("load"):
        pass
    expect_deployment(page, "After")


def test_an_update_that_breaks_off_leaves_the_old_site_whole(page, host, deployments, problems):
    keep(page)
    host.sites[SUB_PATH] = deployments["After"]
    host.cut_off = "/ruleset-"
    assert check_for_update(page) == "redundant"
    host.stop()
    problems.clear()
    page.goto("greyvale/methods/")
    expect_deployment(page, "Before")
    expect_engine(page, "Before")


def test_a_first_save_that_breaks_off_is_explained_and_retried(page, host, problems):
    page.goto("./")
    host.cut_off = ".wasm"
    switch(page).get_by_role("button").click()
    expect(switch(page)).to_contain_text("Not everything could be saved")
    host.cut_off = None
    problems.clear()
    switch(page).get_by_role("button", name="Try again").click()
    expect(switch(page)).to_contain_text("works offline")


def expect_to_open_offline(page, host, name):
    expect(switch(page)).to_contain_text("works offline")
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto("greyvale/methods/")
    expect_deployment(page, name)


def test_keeping_again_after_removing_fills_the_cache(page, host):
    keep(page)
    switch(page).get_by_role("button", name="Remove offline copy").click()
    switch(page).get_by_role("button", name="Keep for offline use").click()
    expect_to_open_offline(page, host, "Before")


LOSSES = {
    "everything": "caches.delete(name)",
    "one file": "(await caches.open(name)).delete('greyvale/methods/index.html')",
}


def lose(page, loss):
    page.evaluate(f"async ([name]) => {LOSSES[loss]}", cache_names(page))


@pytest.mark.parametrize("loss", LOSSES)
def test_a_copy_that_has_lost_files_says_so_and_is_mended(page, host, loss):
    keep(page)
    lose(page, loss)
    page.reload()
    expect(switch(page)).to_contain_text("Files are missing")
    switch(page).get_by_role("button", name="Keep it again").click()
    expect_to_open_offline(page, host, "Before")


def test_a_lost_copy_of_an_old_deployment_is_mended_with_the_new_one(page, host, deployments):
    keep(page)
    lose(page, "everything")
    host.sites[SUB_PATH] = deployments["After"]
    page.evaluate("dispatchEvent(new Event('focus'))")
    switch(page).get_by_role("button", name="Keep it again").click()
    expect_to_open_offline(page, host, "After")
    expect_engine(page, "After")


def test_a_save_begun_on_one_page_is_followed_on_the_next(page, host):
    page.goto("./")
    switch(page).get_by_role("button").click()
    page.wait_for_function("navigator.serviceWorker.getRegistration()")
    page.reload()
    expect_to_open_offline(page, host, "Before")


def test_a_host_that_alters_files_is_named_as_the_cause(page, host, problems):
    host.prefixes = {"/methods/": b"<!-- minified -->"}
    page.goto("./")
    switch(page).get_by_role("button").click()
    expect(switch(page)).to_contain_text("methods/index.html is not the file that the site was")
    problems.clear()


def test_a_lack_of_room_is_named_as_the_cause_and_the_room_given_back(page, host, problems):
    page.goto("./")
    quota = {"origin": host.origin, "quotaSize": 2_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    switch(page).get_by_role("button").click()
    expect(switch(page)).to_contain_text("no more room")
    assert cache_names(page) == []
    problems.clear()


def test_instant_navigation_never_puts_a_new_page_under_old_code(page, host, deployments):
    arrive(page, "greyvale/")
    host.sites[SUB_PATH] = deployments["After"]
    with page.expect_event("load"):
        follow(page, f"{host.url}greyvale/methods/")
    expect_deployment(page, "After")


def test_reaching_for_a_script_that_is_gone_offers_the_new_site(page, host, deployments, problems):
    arrive(page, "greyvale/strength/")
    host.sites[SUB_PATH] = deployments["After"]
    page.locator("button[data-roll]").first.click()
    expect(page.get_by_role("alert")).to_contain_text("has been updated")
    with page.expect_event("load"):
        page.get_by_role("button", name="Reload").click()
    page.locator("button[data-roll]").first.click()
    expect(page.locator(".pr-rolled [aria-live]")).not_to_be_empty()
    problems.clear()


@pytest.mark.parametrize("other", ["/other-repo/", "/"])
def test_two_sites_on_one_origin_keep_apart(page, host, deployments, other):
    host.sites[other] = deployments["After"]
    keep(page, host.origin + other)
    keep(page)
    assert len(cache_names(page)) == 2
    switch(page).get_by_role("button", name="Remove offline copy").click()
    expect(switch(page)).to_contain_text("Keep for offline use")
    assert [name.split(":")[1] for name in cache_names(page)] == [other]
    host.stop()
    page.goto(f"{host.origin}{other}greyvale/methods/")
    expect_deployment(page, "After")


@pytest.fixture
def preview(deployments, tmp_path):
    folder = shutil.copytree(deployments["After"], tmp_path / "preview")
    write_offline(folder, "Greyvale", "assets", preview=True)
    return folder


def test_a_preview_is_never_kept(page, host, preview):
    host.sites[SUB_PATH] = preview
    page.goto("./")
    switch(page).get_by_role("button").click()
    expect(switch(page)).to_contain_text("A preview is never kept")
    page.wait_for_function("!navigator.serviceWorker.controller")


def test_a_preview_clears_a_site_kept_at_its_address(new_page, serve, deployments, preview):
    host = serve(deployments["Before"])
    page = new_page(host)
    keep(page)
    host.sites[SUB_PATH] = preview
    page.goto("greyvale/methods/")
    expect_deployment(page, "After")
    assert cache_names(page) == []

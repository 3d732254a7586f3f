import shutil

import pytest
from playwright.sync_api import expect
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

from tests.browser.engine import ENGINE, arrive, ask, enter_dice, expect_roller_works, follow
from tests.browser.retrying import eventually

WASM = "pyodide.asm.wasm"


def failure(page):
    return page.locator("dice-roller engine-status").get_by_role("alert")


def test_one_worker_serves_every_page_of_a_visit(page, host):
    workers = []
    page.on("worker", lambda worker: workers.append(worker.url))
    arrive(page, "2e/")
    page.evaluate("window.sameVisit = true")
    for name in ("dexterity", "constitution", "wisdom", "methods", "strength"):
        follow(page, f"{host.url}2e/{name}/")
    assert not host.requests("/runtime/")

    page.locator("button[data-effect=bend_bars]").last.click()
    expect(page.locator(".pr-rolled [aria-live] > *")).to_have_count(1)
    follow(page, f"{host.url}roll/")
    expect_roller_works(page)
    expect(page.get_by_role("log").locator("> *")).to_have_count(1)
    assert page.evaluate("window.sameVisit")
    assert len([url for url in workers if "/engine/" in url]) == 1
    assert len(host.requests(WASM)) == 1


def test_a_roll_made_while_loading_is_kept(page):
    held = []
    page.context.route(f"**/{WASM}", lambda route: held.append(route))
    with page.context.expect_event("request", lambda request: WASM in request.url):
        page.goto("roll/")
    enter_dice(page, "1d1+41")
    expect(page.locator("dice-roller").get_by_role("progressbar")).to_be_visible()
    held.pop().continue_()
    expect(page.get_by_role("log")).to_contain_text("42")
    expect(page.get_by_role("progressbar")).to_have_count(0)


@pytest.mark.parametrize("file", [WASM, "/stdlib-", "/library-", "pyodide.asm.mjs", "python.js"])
def test_a_download_that_breaks_off_is_explained_and_retried(page, host, problems, file):
    host.cut_off = file
    page.goto("roll/")
    expect(failure(page)).to_contain_text("Check your connection")
    host.cut_off = None
    failure(page).get_by_role("button", name="Retry").click()
    expect_roller_works(page)
    expect(failure(page)).to_have_count(0)
    assert all("net::ERR_" in problem for problem in problems)
    problems.clear()


def test_blocked_webassembly_is_explained_and_look_up_still_works(page):
    def forbid(route):
        response = route.fetch()
        policy = {"content-security-policy": "script-src 'self'"}
        route.fulfill(response=response, headers=response.headers | policy)

    page.context.route("**/engine/worker.js", forbid)
    page.goto("roll/")
    expect(failure(page)).to_contain_text("WebAssembly")
    expect(failure(page).get_by_role("button", name="Retry")).to_be_visible()
    page.goto("./")
    page.get_by_role("textbox", name="Look up").fill("str 18/76")
    expect(page.locator("look-up").get_by_role("status").first).to_contain_text("30%")


def test_a_runtime_gone_with_an_old_deployment_asks_for_a_reload(
    new_page, serve, site_dir, tmp_path, problems
):
    site = shutil.copytree(site_dir, tmp_path / "site", ignore=shutil.ignore_patterns("module-*"))
    page = new_page(serve(site))
    page.goto("roll/")
    expect(failure(page)).to_contain_text("has been updated")
    expect(failure(page).get_by_role("button", name="Reload")).to_be_visible()
    assert all("404" in problem for problem in problems)
    problems.clear()


def test_cancelling_drops_one_request_and_answers_the_next(page):
    page.goto("./")
    outcomes = page.evaluate(
        f"""async () => {{
            const {{ ask, cancel, Cancelled }} = await {ENGINE};
            await ask("dice.roll", {{ expression: "1" }});
            const slow = ask("odds.expressions", {{ text: "100d100" }});
            const next = ask("dice.roll", {{ expression: "1d1+1" }});
            cancel();
            return [await slow.catch((error) => error instanceof Cancelled), (await next).total];
        }}"""
    )
    assert outcomes == [True, 2]


def test_an_exception_in_python_spoils_only_its_own_request(page, problems):
    page.goto("./")
    assert "went wrong" in ask(page, "dice.roll", {})["error"]["message"]
    assert ask(page, "dice.roll", {"expression": "1d1"})["result"]["total"] == 1
    assert "TypeError" in problems.pop()


def test_each_visit_rolls_differently(new_page):
    def first_roll(page):
        page.goto("./")
        return ask(page, "dice.roll", {"expression": "20d100"})["result"]["faces"]

    assert first_roll(new_page()) != first_roll(new_page())


def test_the_roller_works_in_firefox(firefox, host):
    firefox.get(f"{host.url}roll/")
    firefox.find_element(By.CSS_SELECTOR, "dice-roller input").send_keys("1d1+4320", Keys.ENTER)
    assert eventually(
        firefox, lambda: "4321" in firefox.find_element(By.CSS_SELECTOR, "[role=log] > *").text
    )

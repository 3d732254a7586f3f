"""Reaching the engine from a test: by its own module, or by the roller as a reader does."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect


def module(name):
    """JavaScript that imports one of the site's modules, as the page itself has it."""
    main = """document.querySelector('script[src*="prime-requisite"][type=module]').src"""
    return f'import(new URL("{name}.js", {main}))'


ENGINE = module("engine/engine")


def ask(page, op, arguments):
    """The answer as `Session.answer` gives it."""
    return page.evaluate(
        f"""async ([op, args]) => (await {ENGINE}).ask(op, args).then(
            (result) => ({{ result }}),
            (error) => ({{ error: {{ message: error.message, ...error.details }} }}),
        )""",
        [op, arguments],
    )


def enter_dice(page, expression):
    box = page.get_by_role("textbox", name="Dice", exact=True)
    box.fill(expression)
    box.press("Enter")


def expect_roller_works(page):
    enter_dice(page, "1d1+4320")
    expect(page.get_by_role("log")).to_contain_text("4321")


def follow(page, address):
    """Click a link to a page, as any link in the text would be."""
    page.evaluate(
        """(href) => document.querySelector("article")
            .appendChild(Object.assign(document.createElement("a"), { href })).click()""",
        address,
    )
    page.wait_for_url(address)
    expect(page.locator("link[rel=canonical]")).to_have_attribute(
        "href", re.compile(f"{urlsplit(address).path}$")
    )


def arrive(page, address):
    """Open a page and wait for the sitemap, before which no navigation is instant."""
    page.goto(address)
    page.wait_for_function(
        "performance.getEntriesByType('resource').some(({name}) => name.endsWith('sitemap.xml'))"
    )
    page.evaluate("new Promise((resolve) => requestIdleCallback(() => resolve()))")

"""Selenium's checks, made as patient as Playwright's."""

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait


def eventually(driver, holds):
    """An element may be redrawn between finding it and reading it, so look again."""
    wait = WebDriverWait(driver, 60, 0.1, ignored_exceptions=[StaleElementReferenceException])
    return wait.until(lambda _: holds())

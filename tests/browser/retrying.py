"""Selenium's checks, made as patient as Playwright's."""

from selenium.common.exceptions import (
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.support.wait import WebDriverWait


def eventually(driver, holds):
    """An element may be redrawn between finding it and using it, so look again."""
    passing = [StaleElementReferenceException, ElementNotInteractableException]
    wait = WebDriverWait(driver, 60, 0.1, ignored_exceptions=passing)
    return wait.until(lambda _: holds())

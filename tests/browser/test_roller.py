import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.dice import enter


def totals(page):
    return page.get_by_role("log").locator(".pr-roller-entry > strong")


def test_a_seed_rolls_as_on_the_command_line_even_while_loading(page, run_cli):
    expression = "4d6ro1!dl1+d%"
    expected = run_cli("roll", expression, "--seed", 7, "--count", 3, "--json").json
    page.goto("roll/?seed=7")
    for _ in expected:
        enter(page, expression)
    expect(totals(page)).to_have_text([f"= {result['total']}" for result in expected])


def test_rolling_on_a_phone(phone):
    phone.goto("roll/")
    phone.get_by_role("button", name="4d6dl1").tap()
    log = phone.get_by_role("log")
    expect(log.get_by_role("img")).to_have_count(4)
    expect(log.get_by_role("img", name="dropped")).to_have_count(1)

    enter(phone, "4d6r1")
    expect(phone.get_by_role("alert").locator("mark")).to_have_text("r")
    phone.get_by_role("button", name="4d6rr1").tap()
    expect(totals(phone)).to_have_count(2)
    expect(phone.locator("dice-roller > .pr-error")).to_be_empty()

    phone.get_by_role("button", name="Notation and real dice").tap()
    phone.get_by_role("textbox", name="Faces").fill("1, 6, 3")
    enter(phone, "1d6ro1!-20")
    expect(totals(phone).last).to_have_text("= −11")
    labels = [die.get_attribute("aria-label") for die in log.get_by_role("img").all()[-3:]]
    assert labels == ["1 rerolled", "6 exploded", "3"]

    enter(phone, "1000d6")
    expect(log).to_contain_text("and 940 more")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    assert Axe().run(phone, "dice-roller").violations_count == 0

    phone.reload()
    expect(totals(phone)).to_have_count(4)
    phone.get_by_role("button", name="Clear rolls").tap()
    expect(log).to_be_empty()


@pytest.mark.parametrize("width", [360, 1280])
def test_the_room_kept_for_the_roller_is_the_room_that_it_takes(new_page, width):
    heights = []
    for scripts in (False, True):
        page = new_page(width=width, java_script_enabled=scripts)
        page.goto("roll/")
        expect(page.get_by_role("textbox", name="Dice")).to_have_count(int(scripts))
        heights.append(page.locator("dice-roller").bounding_box()["height"])
    assert heights[1] == pytest.approx(heights[0], abs=2)


def test_cells_and_dice_in_the_text_roll_where_they_stand(phone, host):
    phone.goto("2e/strength/")
    never = phone.locator("[data-effect=bend_bars][data-target='0']").first
    never.hover()
    assert not host.requests("pyodide")
    never.tap()
    result = phone.locator(".pr-rolled")
    expect(result.locator(".pr-verdict-bad")).to_be_visible()
    expect(result.locator("[aria-live]")).to_contain_text("over 0")
    box = result.bounding_box()
    assert 0 <= box["x"] <= 360 - box["width"]
    assert Axe().run(phone, ".pr-rolled").violations_count == 0
    phone.keyboard.press("Escape")
    expect(result).to_be_hidden()

    phone.goto("2e/constitution/")
    phone.locator("[data-effect=system_shock][data-target='100']").first.press("Enter")
    expect(result.locator(".pr-verdict-good")).to_be_visible()

    phone.goto("2e/methods/")
    phone.locator("[data-roll='3d6']").first.tap()
    expect(result.get_by_role("img")).to_have_count(3)

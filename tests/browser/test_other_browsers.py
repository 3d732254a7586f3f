"""Rolling, making and playing in Firefox and WebKit."""

from functools import partial

from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

from tests.browser.drivers import find, press, showing
from tests.browser.retrying import eventually


def test_a_seed_rolls_as_on_the_command_line_and_becomes_a_sheet(driver, host, run_cli):
    driver.get(f"{host.url}roll/?seed=7")
    press(driver, "4d6dl1")
    total = run_cli("roll", "4d6dl1", "--seed", 7, "--json").json["total"]
    assert eventually(
        driver, lambda: find(driver, ".pr-roller-entry > strong").text.split()[-1] == str(total)
    )

    Select(find(driver, "character-maker select")).select_by_value("v")
    press(driver, "Roll scores")
    (made,) = run_cli("generate", "--method", "v", "--seed", 7, "--json").json
    slots = partial(driver.find_elements, By.CLASS_NAME, "pr-slot-score")
    assert eventually(driver, lambda: [slot.text for slot in slots()] == [*made["scores"].values()])

    press(driver, "Thief", "Arrange for a thief")
    find(driver, "input[data-key=name]").send_keys("Ann")
    press(driver, "Open the sheet")
    maximum = int(find(driver, ".pr-health__count").text.split()[-1])
    press(driver, "Wound")
    showing(driver, "Wounded for 1")
    press(driver, "Add event", "Record")
    showing(driver, "Strength drained by 1")
    driver.refresh()
    assert eventually(
        driver, lambda: find(driver, ".pr-health__count").text == f"{maximum - 1} of {maximum}"
    )
    assert eventually(
        driver, lambda: find(driver, ".pr-sheet__name").get_property("textContent") == "Ann"
    )


def test_dice_roll_where_they_stand(driver, host):
    driver.get(f"{host.url}2e/constitution/")
    cell = find(driver, "[data-effect=system_shock]")
    cell.send_keys(Keys.ENTER)
    assert eventually(driver, lambda: find(driver, ".pr-rolled .pr-verdict").is_displayed())
    cell.send_keys(Keys.ESCAPE)
    assert eventually(driver, lambda: not find(driver, ".pr-rolled").is_displayed())

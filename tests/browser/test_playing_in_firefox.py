"""Rolling, making and playing in Firefox."""

from functools import partial

from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

from tests.browser.retrying import eventually


def find(firefox, selector):
    return firefox.find_element(By.CSS_SELECTOR, selector)


def showing(firefox, text):
    """The innermost element that holds the text, once there is one."""
    holds = f"[contains(., '{text}')]"
    return firefox.find_element(By.XPATH, f"//body//*{holds}[not(*{holds})]")


def press(firefox, *labels):
    for label in labels:
        button = firefox.find_element(By.XPATH, f"//button[starts-with(., '{label}')]")
        button.send_keys(Keys.ENTER)


def test_a_seed_rolls_as_on_the_command_line_and_becomes_a_sheet(firefox, host, run_cli):
    firefox.get(f"{host.url}roll/?seed=7")
    press(firefox, "4d6dl1")
    total = run_cli("roll", "4d6dl1", "--seed", 7, "--json").json["total"]
    assert eventually(
        firefox, lambda: find(firefox, ".pr-roller-entry > strong").text.split()[-1] == str(total)
    )

    Select(find(firefox, "character-maker select")).select_by_value("v")
    press(firefox, "Roll scores")
    (made,) = run_cli("generate", "--method", "v", "--seed", 7, "--json").json
    slots = partial(firefox.find_elements, By.CLASS_NAME, "pr-slot-score")
    assert eventually(
        firefox, lambda: [slot.text for slot in slots()] == [*made["scores"].values()]
    )

    press(firefox, "Thief", "Arrange for a thief")
    find(firefox, "input[data-key=name]").send_keys("Ann")
    press(firefox, "Open the sheet")
    maximum = int(find(firefox, ".pr-health__count").text.split()[-1])
    press(firefox, "Wound")
    showing(firefox, "Wounded for 1")
    press(firefox, "Add event", "Record")
    showing(firefox, "Strength drained by 1")
    firefox.refresh()
    assert eventually(
        firefox, lambda: find(firefox, ".pr-health__count").text == f"{maximum - 1} of {maximum}"
    )
    assert eventually(
        firefox, lambda: find(firefox, ".pr-sheet__name").get_property("textContent") == "Ann"
    )


def test_dice_roll_where_they_stand(firefox, host):
    firefox.get(f"{host.url}2e/constitution/")
    cell = find(firefox, "[data-effect=system_shock]")
    cell.send_keys(Keys.ENTER)
    assert eventually(firefox, lambda: find(firefox, ".pr-rolled .pr-verdict").is_displayed())
    cell.send_keys(Keys.ESCAPE)
    assert eventually(firefox, lambda: not find(firefox, ".pr-rolled").is_displayed())

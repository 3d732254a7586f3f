"""What axe finds on a page."""

from axe_playwright_python.sync_playwright import Axe

# Something that is still fading in has less contrast than it will have.
SETTLED = """() => document.getAnimations().every((each) =>
    each.playState !== "running"
    || each.timeline !== document.timeline
    || each.effect.getComputedTiming().endTime === Infinity)"""


def axe_findings(page, part=None):
    """Each rule that is broken, with the first element that breaks it."""
    page.wait_for_function(SETTLED)
    found = Axe().run(page, context=part).response["violations"]
    return [(each["id"], each["nodes"][0]["target"]) for each in found]

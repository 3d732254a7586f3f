"""The editor's operations, on the built-in rulesets."""

from functools import cache
from textwrap import dedent

from prime_requisite.editor.changes import Edit, change
from prime_requisite.editor.checking import check
from prime_requisite.editor.draft import HostSite, read_draft
from prime_requisite.editor.forms import form
from prime_requisite.reader.rulesets import load_library
from prime_requisite_site.schema import model_help


@cache
def site():
    library = load_library()
    return HostSite(library, tuple(library.layers), model_help())


def ruleset(body="", extends="2e"):
    return f"format: 1\nid: fen\ntitle: Fen\nextends: {extends}\n{dedent(body).lstrip()}"


def edited(text, action, path, value="", detail=""):
    return change(site(), text, Edit(action, path.split("."), value, detail)).text


def faults(text):
    return [each.message for each in check(site(), text).findings if each.is_fault]


def rules_of(text):
    return read_draft(site(), text).sound_rules()


def form_of(text, at):
    return form(site(), text, at)


def field(fields, *labels):
    """The one with the last label, inside those with the others."""
    for label in labels:
        (found,) = [each for each in fields if each.label == label]
        fields = found.fields
    return found


def every_form(text, path=()):
    yield (found := form_of(text, ".".join(path)))
    for each in found.fields:
        if each.control == "link" and each.is_in_use and each.path[:-1] == [*path]:
            yield from every_form(text, each.path)

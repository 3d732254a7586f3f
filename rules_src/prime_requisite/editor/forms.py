"""The form for one place in a ruleset. It is made from the model, so a new key needs no work here.

What fits in a field is on the form. Anything with keys of its own is a link to another.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from prime_requisite.display import capitalized
from prime_requisite.errors import RulesError
from prime_requisite.hints import LINES, IdOf, Shape, field_shapes, kinds, required_fields
from prime_requisite.reader.rulesets.modifiers import KEYS_OF_MODIFIERS
from prime_requisite.reader.typed import key_of
from prime_requisite.rules.model import Heading, Modifiers, Table
from prime_requisite.views.addresses import PAGE_OF_SECTION

from .draft import Draft, HostSite, found_at, is_single, parts_in, read_draft
from .fields import as_text, how_typed, is_typed, takes_lines, unwrapped
from .rewriting import Keys, data_of
from .tables import TableGrid, grid_of

MOST_OFFERED = 24
"""Of rules that each get a field or a tick, whether or not they are named yet."""

_IN_THE_GRID = ("rows", "columns")
_AT_THE_TOP = ("title", "extends", "abilities", "tables", "methods", "races", "classes", "topics")
"""The keys of the first form that most changes are under."""

Choices = list[tuple[str, str]]
FieldFinding = tuple[str, bool]
"""Its message, and whether it is a fault."""


@dataclass(frozen=True)
class Adding:
    """The way to one more entry or item."""

    path: list[str]
    needs: Literal["nothing", "name", "choice"]
    choices: Choices = field(default_factory=list)


@dataclass(frozen=True)
class RuleField:
    path: list[str]
    label: str
    control: Literal["line", "lines", "choice", "tick", "ticks", "group", "link"]
    help: str = ""
    value: str = ""
    """The ids that are ticked have a line each."""
    usual: str = ""
    """What holds if it is left empty."""
    choices: Choices = field(default_factory=list)
    was: str | None = None
    """What it is in the rules that these start from, if it has been changed."""
    is_in_use: bool = True
    is_usual: bool = True
    """If not, it can wait among the other settings."""
    can_switch: bool = False
    can_delete: bool = False
    """In place of a switch, for what would leave nothing to switch on again."""
    can_copy: bool = False
    fields: list["RuleField"] = field(default_factory=list)
    adding: Adding | None = None
    findings: list[FieldFinding] = field(default_factory=list)


@dataclass(frozen=True)
class RuleForm:
    title: str
    help: str
    trail: Choices
    """The address and title of each form above it."""
    fields: list[RuleField]
    grid: TableGrid | None
    adding: Adding | None
    findings: list[FieldFinding]
    """Those that are about no one field."""


def form(site: HostSite, text: str, at: str) -> RuleForm:
    """`at` is a dotted path. For one that leads nowhere, it is the nearest form above."""
    draft = read_draft(site, text)
    draft.raise_unless_editable()
    path = nearest_form(draft, tuple(filter(None, at.split("."))))
    writer = _Writer(draft)
    is_table = draft.shape(path).form == "record" and issubclass(draft.class_at(path), Table)
    grid = grid_of(draft, path) if is_table else None
    fields, spare = writer.with_findings(path, [*writer.fields(path)])
    return RuleForm(
        writer.label(path),
        writer.help(path),
        [(".".join(path[:end]), writer.label(path[:end])) for end in range(len(path))],
        [*writer.rules_on_page(at), *fields],
        grid,
        writer.adding(path),
        spare,
    )


def nearest_form(draft: Draft, path: Keys) -> Keys:
    for end in range(1, len(path) + 1):
        try:
            shape, above = draft.shape(path[:end]), draft.shape(path[: end - 1])
        except RulesError:
            return path[: end - 1]
        is_gone = found_at(draft.tree, path[:end]) is None and _needs_adding(above)
        if is_gone or not _has_form(shape) or path[end - 1] in _IN_THE_GRID:
            return path[: end - 1]
    return path


def form_at_line(draft: Draft, line: int, path: Keys = ()) -> Keys:
    """The innermost form whose text holds a line."""
    for key in parts_in(found_at(draft.tree, path)):
        inner = (*path, key)
        if nearest_form(draft, inner) == inner:
            node = draft.written(inner)[1]
            if any(each.place.line == line for each in draft.findings_in(node)):
                return form_at_line(draft, line, inner)
    return path


def _is_group(shape: Shape) -> bool:
    return shape.form == "entries" and not is_typed(shape) and is_typed(shape.parts[1])


def _has_form(shape: Shape) -> bool:
    return not (is_typed(shape) or _is_group(shape))


def _needs_adding(shape: Shape) -> bool:
    """Whether its parts have to be made before they can be filled in."""
    return shape.form == "items" or (shape.form == "entries" and not shape.parts[0].mark(IdOf))


def _in_words(key: str) -> str:
    return capitalized(key.replace("_", " ").strip())


class _Writer:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    def label(self, path: Keys) -> str:
        draft = self._draft
        if not path:
            return draft.own.heading.title
        above, key = draft.shape(path[:-1]), path[-1]
        value = found_at(draft.tree, path) or found_at(draft.book, path)
        if above.form == "entries" and (ids := above.parts[0].mark(IdOf)):
            return dict(self._rules_of(ids)).get(key, key)
        if draft.shape(path).form in ("record", "kinds"):
            name = found_at(value, ("name",)) or getattr(draft.class_at(path), "name", "")
            if name or above.form == "items":
                return str(name or f"{key}. {self._in_brief(path)}")
        return _in_words(key.replace("-", " ") if above.form == "entries" else key_of(key))

    def help(self, path: Keys) -> str:
        draft, said = self._draft, self._draft.site.help
        if not path or draft.shape(path[:-1]).form not in ("record", "kinds"):
            return ""
        names = [f"{each.__name__}.{key_of(path[-1])}" for each in draft.holder(path).__mro__]
        shape = draft.shape(path)
        names += [shape.type.__name__] if shape.form == "record" else []
        return next(filter(None, map(said.get, names)), "")

    def fields(self, path: Keys) -> Iterator[RuleField]:
        draft = self._draft
        shape, value = draft.shape(path), found_at(draft.tree, path)
        if shape.form in ("record", "kinds"):
            yield from map(self._field, ((*path, key) for key in self._keys(path)))
            return
        keys = [*parts_in(value)]
        if shape.form == "entries":
            keys = [*self._offered(path), *parts_in(found_at(draft.inherited, path)), *keys]
        yield from (self._field((*path, key)) for key in dict.fromkeys(keys))

    def _offered(self, path: Keys) -> list[str]:
        """The keys of a group that have a field even if they have no value, or a faulty one."""
        shape, node = self._draft.shape(path), self._draft.written(path)[1]
        ids = shape.parts[0].mark(IdOf)
        known: list[str] = [key for key, _ in self._rules_of(ids)] if ids else []
        if not _is_group(shape):
            return []
        if 0 < len(known) <= MOST_OFFERED:
            return known
        written = node.value if node and isinstance(node.value, dict) else {}
        return [key for key in written if self._draft.findings_in(written[key])]

    def _keys(self, path: Keys) -> list[str]:
        """The name, then what is particular to this kind of rule, then prose, and links last."""
        draft = self._draft
        cls, shapes = draft.class_at(path), draft.keys(path)
        keys = [key for key in shapes if key != "format"]
        if issubclass(cls, Table):
            allowed = KEYS_OF_MODIFIERS if cls is Modifiers else keys
            keys = [key for key in keys if key in allowed and key not in _IN_THE_GRID]
        if not path:
            return sorted(keys, key=[*_AT_THE_TOP, *keys].index)

        def rank(key: str) -> tuple[bool, bool, bool, int]:
            sharers = sum(key in getattr(each, "__dataclass_fields__", ()) for each in cls.__mro__)
            is_link = _has_form(draft.shape((*path, key)))
            return key not in ("name", "kind"), is_link, LINES in shapes[key].marks, sharers

        return sorted(keys, key=rank)

    def _field(self, path: Keys) -> RuleField:
        draft = self._draft
        shape, above = draft.shape(path), draft.shape(path[:-1])
        value, before = found_at(draft.tree, path), found_at(draft.book, path)
        is_record = above.form in ("record", "kinds")
        is_needed = is_record and path[-1] in required_fields(draft.class_at(path[:-1]))
        made = RuleField([*path], self.label(path), "link", self.help(path))
        is_given = value not in (None, "", [], {}) or (value == [] and shape.optional)
        is_usual = is_needed or is_given or not is_record or self._is_common(path)
        is_usual = is_usual if path[1:] else path[0] in _AT_THE_TOP
        made = replace(made, is_in_use=is_needed or is_given, is_usual=is_usual)
        if is_typed(shape):
            return self._typed(made, shape, value, before)
        if _is_group(shape):
            fields, _ = self.with_findings(path, [*self.fields(path)])
            adding = self.adding(path)
            return replace(made, control="group", fields=fields, adding=adding)
        can_go = not is_record or (shape.optional and (value, before) != (None, None))
        can_return = draft.inherits(path)
        return replace(
            made,
            was="" if value != before else None,
            is_in_use=made.is_in_use or (value is not None and not is_record),
            can_switch=can_go and (can_return or value is None),
            can_delete=can_go and not can_return and value is not None,
            can_copy=len(path) == 2 and above.form == "entries" and value is not None,
            fields=[*self.fields(path)] if is_needed and shape.form == "entries" else [],
        )

    def _typed(self, made: RuleField, shape: Shape, value: Any, before: Any) -> RuleField:
        draft, path = self._draft, tuple(made.path)
        node = draft.written(path)[1]
        if node and draft.findings_in(node) and not isinstance(node.value, dict):
            value = data_of(node)  # The reader has left it out.
        text, usual = as_text(shape, value), as_text(shape, draft.default(path))
        is_new = path[0] in field_shapes(Heading) or found_at(draft.book, path[:2]) is None
        was = None if is_new or text == as_text(shape, before) else as_text(shape, before) or usual
        if "prose" in shape.marks and value == before:
            text = unwrapped(text)
        made = replace(made, value=text, usual=usual, was=was, control="line")
        choices = self._choices(path, shape)
        if shape.type is bool:
            return replace(made, control="tick", value=str(text or usual).lower())
        if shape.form == "items" and 0 < len(choices) <= 2 * MOST_OFFERED:
            return replace(made, control="ticks", choices=choices)
        if takes_lines(shape) or LINES in shape.marks:
            return replace(made, control="lines", help=f"{made.help} {how_typed(shape)}".strip())
        if choices and not any(part.type is int or "dice" in part.marks for part in shape.parts):
            known = dict(choices)
            stray = [(text, text)] if text and text not in known else []
            empty = [] if usual or "" in known else [("", "—")]
            choices = [*empty, *choices, *stray]
            return replace(made, control="choice", value=text or usual, choices=choices)
        return replace(made, choices=choices)

    def _is_common(self, path: Keys) -> bool:
        """Whether most rules of the same sort have the key, which a new one will want too."""
        others = found_at(self._draft.book, path[:1]) if len(path) == 3 else None
        if not (others and self._draft.shape(path[:1]).form == "entries"):
            return False
        return 2 * sum(path[-1] in rule for rule in others.values()) >= len(others)

    def _choices(self, path: Keys, shape: Shape) -> Choices:
        above = self._draft.shape(path[:-1])
        if path == ("extends",):
            return self._starting_points()
        if above.form == "kinds" and path[-1] == "kind":
            return [(kind, _in_words(kind)) for kind in kinds(above.type)]
        if shape.form == "words":
            return [(str(word), _in_words(str(word))) for word in shape.type]
        if ids := shape.mark(IdOf):
            return self._rules_of(ids)
        parts = shape.parts if all(map(is_single, shape.parts)) else ()
        return [*dict(pair for part in parts for pair in self._choices(path, part)).items()]

    def _starting_points(self) -> Choices:
        site = self._draft.site
        layers = [site.library.layers[key] for key in site.shown]
        add_ons = [layer for layer in layers if layer.is_add_on]
        mixes = [[base] for base in layers if base not in add_ons]
        mixes += [[base, add_on] for (base,) in mixes for add_on in add_ons]
        named = (
            ("+".join(it.id for it in mix), " + ".join(it.heading.label for it in mix))
            for mix in mixes
        )
        return [*named, ("", "Nothing: a game of its own")]

    def _rules_of(self, ids: IdOf) -> Choices:
        sections = (self._draft.tree.get(section, {}) for section in ids.sections)
        return [(key, it.get("name", key)) for rules in sections for key, it in rules.items()]

    def _in_brief(self, path: Keys) -> str:
        """What tells one item of a list from the others."""
        value, said = found_at(self._draft.tree, path) or {}, []
        for key in self._keys(path):
            shape = self._draft.shape((*path, key))
            if key != "kind" and isinstance(it := value.get(key), str | int):
                words = _in_words(key_of(key)) + ("" if it is True else f" {it}")
                said.append(dict(self._choices((*path, key), shape)).get(str(it), words))
        return ", ".join(said) or _in_words(value.get("kind", "new"))

    def adding(self, path: Keys) -> Adding | None:
        shape = self._draft.shape(path)
        if shape.form == "items":
            return Adding([*path], "nothing")
        if shape.form != "entries":
            return None
        choices = self._choices((*path, ""), shape.parts[0])
        if not choices:
            return None if shape.parts[0].mark(IdOf) else Adding([*path], "name")
        shown = {each.path[-1] for each in self.fields(path)}
        rest = [(key, name) for key, name in choices if key not in shown]
        return Adding([*path], "choice", rest) if rest else None

    def rules_on_page(self, at: str) -> Iterator[RuleField]:
        """For `pages.ID`, all that stands on it."""
        section, _, page = at.partition(".")
        for key, content in self._draft.tree.items() if section == "pages" and page else ():
            if key in (*PAGE_OF_SECTION, "topics") and isinstance(content, dict):
                has_ids = self._draft.shape((key,)).form == "entries"
                rules = {(key, it): content[it] for it in content} if has_ids else {(key,): content}
                for path, rule in rules.items():
                    is_told = key != "values" or rule.get("page") or rule.get("text")
                    if is_told and (rule.get("page") or PAGE_OF_SECTION.get(key)) == page:
                        link = replace(self._field(path), can_switch=False, can_delete=False)
                        yield replace(link, can_copy=False, is_usual=True)

    def with_findings(
        self, path: Keys, fields: list[RuleField]
    ) -> tuple[list[RuleField], list[FieldFinding]]:
        """Several fields may share a line. Then a finding is for the one that it names."""
        draft = self._draft
        if not draft.findings:
            return fields, []
        found = [draft.findings_in(draft.written(tuple(each.path))[1]) for each in fields]
        whole, spare = draft.written(path)[1], []
        for finding in draft.findings_in(whole):
            said = finding.message, finding.is_fault
            near = [each for each, inside in zip(fields, found, strict=True) if finding in inside]
            named = [each for each in near if finding.message.startswith(f"{each.path[-1]}: ")]
            for each in (homes := named or (near if whole and whole.is_block else [])):
                each.findings.append(said)
            spare += [] if homes else [said]
        return fields, spare

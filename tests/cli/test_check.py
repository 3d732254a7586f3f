"""`check` says all that another command, or the build, would."""

import textwrap

import pytest

HEADING = "format: 1\nid: mine\ntitle: Siła\nextends: 2e\n"


def test_a_remark_is_printed_and_is_no_fault(run_cli, write_ruleset):
    path = write_ruleset(HEADING.encode("cp1250"))
    for given in (path, path.parent):
        outcome = run_cli("check", given)
        assert outcome.code == 0
        assert outcome.out.startswith(f"{path}:3: Remark: The file is not Unicode.")


def test_only_check_gives_remarks_beside_faults_and_it_keeps_them_apart(run_cli, write_ruleset):
    path = write_ruleset(f"{HEADING}siła: 1".encode("cp1250"))
    checked, asked = run_cli("check", path), run_cli("lookup", "str", "9", "--rules", path)
    assert (checked.code, asked.code, asked.out) == (1, 1, "")
    assert checked.out.startswith(f"{path}:3: Remark: The file is not Unicode.")
    (fault,) = checked.err.splitlines()
    assert fault.startswith(f"{path}:5: Unknown key")
    assert asked.err == checked.err


def test_a_character_that_is_not_unicode_gets_the_remark_too(run_cli, tmp_path):
    text = "name: Michał\nscores: {str: 9, dex: 9, con: 9, int: 9, wis: 9, cha: 9}"
    (tmp_path / "a.yml").write_bytes(text.encode("cp1250"))
    outcome = run_cli("sheet", tmp_path / "a.yml")
    assert (outcome.code, "a.yml:1: Remark: The file is not Unicode" in outcome.err) == (0, True)


@pytest.mark.parametrize(("count", "code"), [(16, 0), (17, 1)])
def test_a_stack_is_too_high_for_check_when_it_is_for_other_commands(
    run_cli, tmp_path, count, code
):
    for level in range(1, count + 1):
        game = "abilities: {luck: {rows: {1: {loyalty: 0}}}}"
        below = f"extends: r{level - 1:02}" if level > 1 else game
        (tmp_path / f"r{level:02}.yml").write_text(f"format: 1\nid: r{level:02}\ntitle: R\n{below}")
    assert run_cli("table", "luck", "--rules", tmp_path / f"r{count}.yml").code == code
    outcome = run_cli("check", tmp_path)
    assert outcome.code == code
    assert ("r17.yml:4: More than 16 rulesets" in outcome.err) == bool(code)


@pytest.mark.parametrize("dash", ["- ", ""])
def test_a_site_is_checked_where_its_settings_point(run_cli, write_ruleset, tmp_path, dash):
    write_ruleset(HEADING)
    (tmp_path / "other.yml").write_text(f"{HEADING}clases: {{}}", "utf-8")
    plugins = f"plugins:\n  {dash}prime-requisite: {{rulesets: [other.yml]}}"
    (tmp_path / "mkdocs.yml").write_text(f"site_name: A\nsite_name: !ENV B\n{plugins}")
    assert run_cli("check", tmp_path).err.startswith(f"{tmp_path / 'other.yml'}:5:")


@pytest.mark.parametrize(
    ("settings", "fault"),
    [
        ("default: mien", 'Did you mean "mine"?'),
        ("default: mine+house", "each a base ruleset"),
        ("built_in: [2e, hose]", 'Did you mean "house"?'),
        ("default: mine+perception, built_in: []", ""),
        ("default: null, built_in: null", ""),
        ("default: !ENV RULES", ""),
    ],
)
def test_a_sites_choices_are_checked(run_cli, write_ruleset, tmp_path, settings, fault):
    write_ruleset(HEADING)
    (tmp_path / "mkdocs.yml").write_text(
        f"plugins: [prime-requisite: {{{settings}}}]\nx: !!python/name:os.system\n"
        "y: !!python/object/apply:os.getcwd {kwds: {a: b}}"
    )
    outcome = run_cli("check", tmp_path)
    assert (outcome.code, "mkdocs.yml:1: " in outcome.err) == (bool(fault), bool(fault))
    assert fault in " ".join(outcome.err.split())


PLUGIN = "site_name: A\nplugins:\n  - prime-requisite:\n"


@pytest.mark.parametrize(
    ("settings", "lines", "fault"),
    [
        ("built_in:\n- 2e\n- hose\n- bz\ndefault: mien", [6, 7, 8], "Unknown"),
        ("look: true\n<<: {default: mien}", [4], "Unknown"),
        ("<<: {default: mien}", [4], "Unknown"),
        ("built_in: [2e\n\ndefault: mine", [4], "brackets and quotes"),
        ('default: "mine\n\nlook: true', [4], "brackets and quotes"),
        ("look: true\n default: mine", [5], "indentation"),
        ("look: true\ndefault: Zoë", [5], "Not valid YAML"),
        ("look: !!bool perhaps", [1], "Not valid YAML"),
    ],
)
def test_a_fault_in_a_sites_settings_has_its_line(run_cli, tmp_path, settings, lines, fault):
    config = tmp_path / "mkdocs.yml"
    config.write_text(PLUGIN + textwrap.indent(settings, " " * 6), "cp1252")
    told = run_cli("check", tmp_path).err.splitlines()
    assert [each.partition(": ")[0] for each in told] == [f"{config}:{line}" for line in lines]
    assert all(fault in each for each in told)


@pytest.mark.parametrize(
    "settings",
    [
        "{}",
        "{rulesets: [!ENV RULES]}",
        "{built_in: [2e, !ENV MORE]}",
        "{built_in: !ENV [GAMES, OTHERS]}",
    ],
)
def test_check_passes_a_site_that_may_well_build(run_cli, tmp_path, settings):
    """It stands before the build in a site's workflow."""
    (tmp_path / "mkdocs.yml").write_text(f"{PLUGIN}      {settings}")
    assert run_cli("check", tmp_path).out == "No faults found.\n"

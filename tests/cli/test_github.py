"""What a referee who edits on GitHub sees on the summary of a run."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from ruamel.yaml import YAML

HEADING = "format: 1\nid: mine\ntitle: Siła\nextends: 2e\n"


@pytest.fixture
def summary(tmp_path, monkeypatch):
    """The file that GitHub would show, for a repository at `tmp_path`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))
    return tmp_path / "summary.md"


def commands(outcome):
    """The lines that the runner would look at: those after the plain text that it skips."""
    assert outcome.err == ""
    stop, *lines = outcome.out.splitlines()
    token = re.fullmatch(r"::stop-commands::(\w{32})", stop)[1]
    return lines[lines.index(f"::{token}::") + 1 :]


def places(outcome):
    return [line.split("::")[1] for line in commands(outcome)]


def block_in(summary):
    """The text under the heading, all of which must be one block of code."""
    *heading, block = MarkdownIt().parse(summary.read_text("utf-8"))
    assert (len(heading), block.type) == (3, "code_block")
    return block.content.splitlines()


def test_faults_have_their_place_in_the_repository(run_cli, write_ruleset, summary, monkeypatch):
    path = write_ruleset(
        f"{HEADING}clases: {{}}\nabilities: {{cha: {{table: cha.csv}}}}",
        cha_csv="score,loyalty\n1-24,0\n25,lots",
    )
    monkeypatch.chdir(path.parent)
    outcome = run_cli("check", "--github")
    assert outcome.code == 1
    assert places(outcome) == [
        "error file=rules/cha.csv,line=3",
        "error file=rules/table.yml,line=5",
    ]
    fault = 'Unknown key "clases". Did you mean "classes"?'
    assert commands(outcome)[1].endswith(f"::{fault}")
    assert block_in(summary)[1] == f"rules/table.yml:5: {fault}"
    assert f"\nrules/table.yml:5: {fault}\n" in outcome.out


def test_a_remark_is_a_notice_and_is_added_to_the_summary(run_cli, write_ruleset, summary):
    summary.write_text("Earlier\n")
    outcome = run_cli("check", "--github", write_ruleset(HEADING.encode("cp1250")))
    assert (outcome.code, places(outcome)) == (0, ["notice file=rules/table.yml,line=3"])
    assert summary.read_text("utf-8").startswith("Earlier\n### Remarks\n\n    rules/table.yml:3:")


@pytest.mark.parametrize("mistake", ["[2e, hose]", "[2e"])
def test_a_mistake_in_the_settings_is_reported(run_cli, summary, mistake):
    run_cli("new", ".")
    assert (commands(run_cli("check", "--github")), summary.exists()) == ([], False)
    config = Path("mkdocs.yml")
    config.write_text(config.read_text().replace("[2e]", mistake))
    line = config.read_text().count("\n", 0, config.read_text().index("built_in:")) + 1
    assert places(run_cli("check", "--github")) == [f"error file=mkdocs.yml,line={line}"]
    assert block_in(summary)[0].startswith(f"mkdocs.yml:{line}: ")


@pytest.mark.parametrize(
    ("key", "shown"),
    [
        (r"a\n::warning::b", "a ::warning::b"),
        (r"a\r::warning::b", "a ::warning::b"),
        ("a%0A::warning::b", "a%250A::warning::b"),
        ("##[warning]b", "##[warning]b"),
        (r"a\n\n```\n<img src=x>", "a  ``` <img src=x>"),
    ],
)
def test_a_rulesets_text_stays_text(run_cli, write_ruleset, summary, key, shown):
    (command,) = commands(run_cli("check", "--github", write_ruleset(f'{HEADING}"{key}": 1')))
    assert command.startswith(f'::error file=rules/table.yml,line=5::Unknown key "{shown}"')
    assert len(block_in(summary)) == 1


def test_a_files_name_stays_one_property(run_cli, summary):
    Path("mkdocs.yml").write_text('plugins: [prime-requisite: {rulesets: ["::a,line=9%\\n.yml"]}]')
    assert places(run_cli("check", "--github")) == ["error file=%3A%3Aa%2Cline=9%25 .yml,line=1"]


def test_the_summary_has_every_fault_that_fits(run_cli, write_ruleset, summary, monkeypatch):
    path = write_ruleset(HEADING + "".join(f"ł{number}: 1\n" for number in range(60)))
    run_cli("check", "--github", path)
    assert len(block_in(summary)) == 60
    summary.unlink()
    monkeypatch.setattr("prime_requisite_site.cli.github._LARGEST_SUMMARY", 2000)
    run_cli("check", "--github", path)
    assert summary.stat().st_size < 2100
    assert summary.read_text("utf-8").endswith(".\n\nThe rest are in the log.\n")


def test_the_flag_needs_no_runner(run_cli, write_ruleset, summary, monkeypatch):
    monkeypatch.delenv("GITHUB_WORKSPACE")
    monkeypatch.delenv("GITHUB_STEP_SUMMARY")
    outcome = run_cli("check", "--github", write_ruleset(f"{HEADING}clases: {{}}"))
    assert places(outcome) == ["error file=rules/table.yml,line=5"]


@pytest.mark.skipif(not shutil.which("bash"), reason="The workflow's steps need bash.")
@pytest.mark.parametrize(
    ("page", "told"),
    [
        ("Welcome.", ""),
        ("[Map](mpa.md)", "mpa.md"),
        ("---\nrender_macros: true\n---\n{{ hoem() }}", "hoem"),
    ],
)
def test_the_workflow_says_why_a_build_failed(run_cli, summary, tmp_path, page, told):
    run_cli("new", ".")
    Path("docs/news.md").write_text(page)
    steps = YAML().load(Path(".github/workflows/pages.yml"))["jobs"]["build"]["steps"]
    check, build = (step for step in steps if "name" in step)
    assert (check["run"], build["shell"]) == ("prime-requisite check --github", "bash")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    given = {"PATH": path, "RUNNER_TEMP": str(tmp_path), "SITE_URL": "https://example.com/"}
    done = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", build["run"]], env=os.environ | build["env"] | given
    )
    assert (done.returncode, summary.exists()) == (bool(told), bool(told))
    if told:
        assert all(word in "".join(block_in(summary)) for word in ("news.md", told))

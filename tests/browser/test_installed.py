"""A referee's whole path, with the project installed outside the checkout."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from playwright.sync_api import expect
from uv import find_uv_bin

from tests.browser.hosting import ROOT, build_by_command
from tests.browser.linking import Editor

RULES = """
format: 1
id: greyvale
title: Greyvale
extends: 2e
abilities:
  str:
    rows:
      16: {bend_bars: 77%}
"""


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def install(requirement, constraints, folder):
    """Into a new environment, whose Python this gives."""
    run(find_uv_bin(), "venv", "--python", sys.executable, folder, cwd=folder.parent)
    options = ["--python", folder, "--constraints", constraints]
    run(find_uv_bin(), "pip", "install", *options, requirement, cwd=folder.parent)
    return shutil.which("python", path=folder / ("Scripts" if sys.platform == "win32" else "bin"))


def copy_source(copy):
    """The project as it stands, committed or not."""
    for folder in ("rules_src", "macros"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "constraints.txt", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / file, copy)
    return copy


def built_wheel(source):
    run(find_uv_bin(), "build", "--wheel", "--python", sys.executable, cwd=source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for arguments in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "All"]):
        run("git", *arguments, cwd=source)
    return f"git+{source.as_uri()}"


def new_site(package, folder):
    """What `new` makes once the project is installed in that way, and its source is gone."""
    source = copy_source(folder / "source")
    python = install(package(source), ROOT / "constraints.txt", folder / "referee")
    shutil.rmtree(source, ignore_errors=True)
    run(shutil.which("prime-requisite", path=Path(python).parent), "new", "site", cwd=folder)
    return folder / "site"


def contents(folder):
    """Each file's bytes, and a wheel's files in its place."""
    for path in sorted(folder.rglob("*")):
        if path.suffix == ".whl":
            with ZipFile(path) as wheel:
                yield from ((name, wheel.read(name)) for name in wheel.namelist())
        elif path.is_file():
            yield path.relative_to(folder), path.read_bytes()


def test_an_edited_cell_shows_everywhere(tmp_path, serve, new_page):
    project = new_site(built_wheel, tmp_path / "wheel")
    assert dict(contents(new_site(git_url, tmp_path / "git"))) == dict(contents(project))

    # The same folder, from the editor.
    editor = Editor(new_page())
    editor.write(RULES)
    with ZipFile(editor.downloaded("Download a site of their own").path()) as archive:
        archive.extractall(tmp_path)
    (project / "rules/table.yml").write_text(RULES)
    settings = project / "mkdocs.yml"
    settings.write_text(settings.read_text().replace("Site rules", "Greyvale"))
    made_by_new, project = dict(contents(project)), tmp_path / "greyvale"
    downloaded = dict(contents(project))
    assert downloaded.keys() == made_by_new.keys()
    differing = {Path(name).name for name in downloaded if downloaded[name] != made_by_new[name]}
    assert differing <= {"METADATA", "RECORD"}  # The README, as it was when each was installed.
    expect(editor.page.get_by_role("textbox", name="Workflow")).to_have_value(
        (project / ".github/workflows/pages.yml").read_text()
    )

    # Build as the site's workflow would, from what that installs.
    workflow = (project / ".github/workflows/pages.yml").read_text()
    constraints, wheel = re.search(r'pip install -c (.*) "(.*)"', workflow).groups()
    assert (project / constraints).read_text() == (ROOT / "constraints.txt").read_text()
    python = install(project / wheel, project / constraints, tmp_path / "workflow")
    page = new_page(serve(build_by_command(project, tmp_path / "built", python)))

    page.goto("./")
    page.get_by_role("textbox", name="Look up").fill("bend bars 16")
    expect(page.locator("look-up").get_by_role("status")).to_contain_text("77%")
    page.goto("greyvale/differences/")
    expect(page.get_by_role("article")).to_contain_text("77%")
    page.goto("greyvale/strength/")
    row = page.get_by_role("row").filter(has=page.locator("#str-16"))
    row.get_by_role("button").filter(has_text="77%").click()
    expect(page.get_by_text(re.compile(r"Rolled \d+, needing 77 or less$"))).to_be_visible()

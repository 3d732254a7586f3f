"""The address at which `mkdocs gh-deploy` will put a site."""

import re
import subprocess
from pathlib import Path

_GITHUB = re.compile(r"(?:^|[@/.])github\.com(?::\d+/|[:/])([\w-]+)/([\w.-]+?)(?:\.git)?/?$", re.I)


def pages_url(docs: Path, remote: str) -> str | None:
    """From the site's own domain, or else from the Git remote, if that is on GitHub."""
    cname = docs / "CNAME"
    if cname.is_file() and (domains := cname.read_text("utf-8-sig", "replace").split()):
        return f"https://{domains[0]}/"
    found = _GITHUB.search(_remote_url(remote))
    if not found:
        return None
    host, repository = f"{found[1].lower()}.github.io", found[2]
    return f"https://{host}/" if repository.lower() == host else f"https://{host}/{repository}/"


def _remote_url(remote: str) -> str:
    """Asked in the working folder, which is where gh-deploy pushes from."""
    command = ["git", "config", "--get", f"remote.{remote}.url"]
    try:
        return subprocess.run(command, capture_output=True, errors="replace").stdout.strip()
    except FileNotFoundError:  # gh-deploy reports that.
        return ""

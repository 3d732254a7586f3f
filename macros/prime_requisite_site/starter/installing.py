"""How a new site's workflow gets this generator, and the versions that it was tested with.

Never by its bare name: it is not on PyPI, where that name could be a stranger's.
"""

import json
import re
from importlib.metadata import Distribution, distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from wheel.wheelfile import WheelFile

import prime_requisite
import prime_requisite_site
from prime_requisite.errors import RulesError

_CONSTRAINTS = "extra_metadata/constraints.txt"
_METADATA_FILES = ("METADATA", "WHEEL", "entry_points.txt", "licenses/LICENSE", _CONSTRAINTS)


def installation() -> tuple[str, dict[str, bytes]]:
    """What to give `pip install`, and the files that the site must hold for it."""
    installed = distribution("prime-requisite")
    constraints = installed.read_text(_CONSTRAINTS)
    if constraints is None:  # An editable install, older than the code that it points to.
        raise RulesError("The generator has changed since it was installed. Install it again.")
    files = {"constraints.txt": constraints.encode()}
    if url := pinned_git_url(installed.read_text("direct_url.json")):
        return url, files
    name = f"prime_requisite-{installed.version}-py3-none-any.whl"
    return f"./generator/{name}", files | {f"generator/{name}": _wheel(installed, name)}


def pinned_git_url(direct_url_json: str | None) -> str | None:
    """From the installer's record of where the package came from, if that was git over https."""
    origin = json.loads(direct_url_json or "{}")
    url, vcs = urlsplit(origin.get("url", "")), origin.get("vcs_info", {})
    if url.scheme != "https" or vcs.get("vcs") != "git":
        return None
    host = url.netloc.rpartition("@")[2]  # Credentials stand before the @, or in the query.
    folder = f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else ""
    pinned = f"git+https://{host}{url.path}@{vcs['commit_id']}{folder}"
    return pinned if re.fullmatch(r"[\w+:/.@%~#=-]+", pinned) else None  # It goes into a shell.


def _wheel(installed: Distribution, name: str) -> bytes:
    """Packed from the code that is running, as the file it was installed from may be gone."""
    with TemporaryDirectory() as scratch:
        path = Path(scratch, name)
        with WheelFile(path, "w") as wheel:
            for package in (prime_requisite, prime_requisite_site):
                root = Path(package.__path__[0])
                for file in sorted(root.rglob("*")):
                    if file.is_file() and "__pycache__" not in file.parts:
                        wheel.writestr(file.relative_to(root.parent).as_posix(), file.read_bytes())
            for entry in _METADATA_FILES:
                if text := installed.read_text(entry):
                    wheel.writestr(f"{wheel.dist_info_path}/{entry}", text)
        return path.read_bytes()

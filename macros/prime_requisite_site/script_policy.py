"""A Content-Security-Policy: pages of a stranger's rules share an origin with saved characters.

The renderer lets no markup through. If it ever did, this would still keep it from running.
"""

import re
from pathlib import Path

from .app_files import integrity

_INLINE = re.compile(
    rb"<script\b(?![^>]*\b(?:src=|application/json))[^>]*>(.*?)</script>", re.DOTALL
)
_HEAD = re.compile(rb"<meta charset=[^>]*>")
_FROM_ELSEWHERE = re.compile(
    rb"""<script\b[^>]*\bsrc=["']?(?:https?:)?//|class=["']?mermaid"""
    rb"""|<[a-z][^<>]*\s(?:on[a-z]+=["'\w]|href=["']?javascript:|srcdoc=)"""
)


def add_script_policy(site_dir: Path) -> None:
    """Unless the site has scripts of its own, which a policy that we guessed at could stop.

    Instant navigation keeps the first page's policy in force, so all pages have the same.
    """
    pages = {path: path.read_bytes() for path in sorted(site_dir.rglob("*.html"))}
    inline = {script for html in pages.values() for script in _INLINE.findall(html)}
    if any(b"//" in script.replace(b"// ", b"") for script in inline):  # As analytics have.
        return
    if any(map(_FROM_ELSEWHERE.search, pages.values())):
        return
    # A browser hashes a script with plain line ends.
    plain = (script.replace(b"\r\n", b"\n") for script in inline)
    hashes = sorted(f"'{integrity(script)}'" for script in plain)
    # WebAssembly counts as eval, which markup cannot reach.
    policy = f"script-src 'self' 'unsafe-eval' {' '.join(hashes)}; base-uri 'self'"
    tag = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'.encode()
    for path, html in pages.items():
        path.write_bytes(_HEAD.sub(lambda charset: charset[0] + tag, html, count=1))

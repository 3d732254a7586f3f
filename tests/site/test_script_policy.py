"""Our look forbids scripts that the build did not write, unless a site has some of its own."""

import re

import pytest

from prime_requisite_site.app_files import integrity
from prime_requisite_site.script_policy import add_script_policy

PAGE = '<head><meta charset="utf-8"></head><script>ours() // Why.\n</script>{}'


def policies(folder, *bodies):
    for number, body in enumerate(bodies):
        (folder / f"{number}.html").write_text(PAGE.format(body))
    add_script_policy(folder)
    found = (re.search('Policy" content="(.*?)"', it.read_text()) for it in folder.iterdir())
    return {each and each[1] for each in found}


def test_every_page_allows_the_inline_scripts_of_all(tmp_path):
    (policy,) = policies(
        tmp_path, "<p>Say onward=1, or &lt;b onclick=1&gt;.</p>", "<script>a()</script>"
    )
    assert (integrity(b"a()") in policy, "unsafe-inline" in policy) == (True, False)


@pytest.mark.parametrize(
    "own",
    [
        '<script src="https://example.org/math.js"></script>',
        '<script>load("https://example.org/count.js")</script>',
        '<button onclick="roll()">',
        '<a href="javascript:roll()">',
        '<pre class="mermaid">',
    ],
)
def test_a_site_whose_own_scripts_it_could_stop_gets_none(tmp_path, own):
    assert policies(tmp_path, "", own) == {None}

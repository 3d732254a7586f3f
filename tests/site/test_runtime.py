import ast
import gzip
import json
import logging
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from prime_requisite import RulesError
from prime_requisite.api import Session
from prime_requisite.loading import load_library
from prime_requisite_site import runtime
from prime_requisite_site.runtime import archive, bundle, cache, pyodide
from prime_requisite_site.runtime.trimming import trim
from tests.browser.hosting import Host


@pytest.fixture(scope="module")
def release_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pyodide")
    for name, content in pyodide.release().items():
        (folder / name).write_bytes(content)
    return folder


@pytest.fixture(scope="module")
def stdlib(release_folder):
    return archive.read_zip((release_folder / pyodide.STDLIB).read_bytes())


@pytest.fixture(scope="module")
def built():
    return bundle(load_library())


@pytest.fixture
def empty_cache(release_folder, tmp_path, monkeypatch):
    monkeypatch.setattr(cache.pooch, "os_cache", lambda _: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def cdn(release_folder, empty_cache, tmp_path, monkeypatch):
    """A machine with no npm and nothing cached, and a local server in the CDN's place."""
    monkeypatch.setenv("PATH", "")
    with Host(shutil.copytree(release_folder, tmp_path / "cdn")) as host:
        monkeypatch.setattr(pyodide, "CDN", host.url)
        yield host


def unpack(built, name):
    return archive.read_zip(gzip.decompress(built.files[built.facts[name]["address"]]))


def test_without_npm_pyodide_comes_from_the_cdn_once(cdn):
    assert pyodide.release() == pyodide.release()
    assert len(cdn.requests()) == len(pyodide.SHA256)


def test_a_damaged_cache_is_filled_again(cdn, empty_cache):
    whole = pyodide.release()
    next(empty_cache.rglob(pyodide.WASM)).write_bytes(b"damaged")
    assert pyodide.release() == whole


def test_builds_can_fill_the_cache_side_by_side(cdn):
    with ThreadPoolExecutor() as builds:
        first, *others = builds.map(pyodide.release, [None] * 3)
    assert others == [first, first]


@pytest.mark.parametrize("fault", ["altered", "cut off", "no server"])
def test_a_bad_download_is_explained_and_never_kept(cdn, empty_cache, tmp_path, fault):
    if fault == "altered":
        (tmp_path / "cdn" / pyodide.WASM).write_bytes(b"something else")
    elif fault == "cut off":
        cdn.cut_off = pyodide.WASM
    else:
        cdn.stop()
    with pytest.raises(RulesError, match=r"Could not download Pyodide.*pyodide setting"):
        pyodide.release()
    assert not empty_cache.exists()


def test_a_named_folder_needs_no_download(cdn, release_folder):
    assert pyodide.release(release_folder).keys() == pyodide.SHA256.keys()
    assert not cdn.requests()


def test_a_named_folder_is_checked(release_folder, tmp_path):
    with pytest.raises(RulesError, match=r"has no pyodide\.mjs"):
        pyodide.release(tmp_path)
    (tmp_path / "pyodide.mjs").write_text("another version")
    with pytest.raises(RulesError, match=r"pyodide\.mjs is damaged, or is not from Pyodide"):
        pyodide.release(tmp_path)


def test_the_library_follows_what_the_program_imports(stdlib):
    assert "csv.py" not in trim(stdlib, [b""])
    program = (
        b"def later():\n    from urllib import (\n        parse,\n    )\n    import csv, shlex"
    )
    kept = trim(stdlib, [program])
    assert {"csv.py", "shlex.py", "urllib/__init__.py", "urllib/parse.py"} <= kept.keys()
    assert "ipaddress.py" in kept  # Which urllib.parse imports.
    assert "urllib/request.py" not in kept


def test_late_imports_of_a_used_module_are_kept_but_not_its_self_test(stdlib):
    kept = trim(stdlib, [b"import random, difflib"])
    assert "hashlib.py" in kept
    assert not {"doctest.py", "argparse.py"} & kept.keys()


def test_browser_code_imports_only_the_standard_library():
    imported = set()
    for source in runtime.rules_module().values():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    outside = {name.partition(".")[0] for name in imported} - sys.stdlib_module_names
    assert outside == {"prime_requisite"}


def test_code_is_precompiled_only_by_pyodides_own_python(caplog):
    with caplog.at_level(logging.INFO):
        built = bundle(load_library())
    names = [*unpack(built, "stdlib"), *unpack(built, "module")]
    compiles = sys.version_info[:2] == (3, 14)
    assert {name.rpartition(".")[2] for name in names} == {"pyc" if compiles else "py"}
    assert caplog.text.count("ships as source") == (0 if compiles else 1)
    assert not [name for name in names if "/loading/" in name]


def test_a_build_with_no_cache_gives_the_same_files(built, empty_cache, release_folder):
    assert bundle(load_library(), release_folder) == built


def test_a_change_to_the_rules_module_moves_no_other_file(built, monkeypatch):
    changed = {**runtime.rules_module(), "prime_requisite/extra.py": b"ADDED = True"}
    monkeypatch.setattr(runtime, "rules_module", lambda: changed)
    after = bundle(load_library())
    assert after.files.keys() - built.files.keys() == {after.facts["module"]["address"]}


def test_the_browsers_rulesets_lack_prose_but_still_load(built):
    library_json = built.files[built.facts["library"]["address"]]
    fingerprint = json.loads(library_json)["layers"]["2e"]["tree"]["abilities"]["str"]["text"]
    assert len(fingerprint) == 6
    session = Session()
    session.learn(library_json)
    request = {"op": "making.methods", "rules": "2e"}
    assert len(json.loads(session.answer(json.dumps(request)))["result"]) == 6

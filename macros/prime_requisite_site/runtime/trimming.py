"""Which files of Pyodide's standard library a program needs, found by following imports.

Imports are matched as text, since the library is newer Python than the build may be able to parse.
"""

import re
from collections.abc import Iterable, Iterator, Mapping

# No import statement names these: Pyodide's JavaScript or the interpreter's C asks for them.
_UNSTATED = (
    "_pyodide._core_docs",
    "_pyodide._future_helper",
    "_pyodide.docstring",
    "_pyodide.jsbind",
    "asyncio",
    "pyodide.code",
    "pyodide.ffi",
    "pyodide._package_loader",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.utf_8",
    "_pylong",  # Arithmetic on very large integers.
    "site",
    "zipimport",
)

# Pyodide sets up an event loop and a package installer as it starts. The worker uses neither,
# yet they import half of what would be shipped. These hold just the names that it looks for.
HOLLOWED = {
    "asyncio/__init__.py": b"get_event_loop = ensure_future = None",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": (
        b"SITE_PACKAGES = DSO_DIR = object()\ndef init_loaded_packages(): pass"
    ),
}

# Built into the interpreter, which never reads their files.
_FROZEN = {
    *("_collections_abc", "_sitebuiltins", "abc", "codecs", "genericpath", "io", "ntpath", "os"),
    *("posixpath", "runpy", "site", "stat", "zipimport", "importlib.machinery", "importlib.util"),
    *("importlib._bootstrap", "importlib._bootstrap_external"),
}

_BLOCK = r"^( *)(?:{}).*\n(?:\1[ )].*\n|\n)*"  # A line, and all that is indented under it.
_FUNCTION = re.compile(_BLOCK.format("def |async def "), re.MULTILINE)
_SCRIPT = re.compile(
    _BLOCK.format(r"if __name__ ==|def _?(?:main|test|test_generator|parse_args)\("), re.MULTILINE
)
_IMPORT = re.compile(
    r"^[ \t]*(?:from (?P<package>[\w.]+) )?import (?P<names>\([^)]*|[^\n#]*)", re.MULTILINE
)


def trim(stdlib: Mapping[str, bytes], program: Iterable[bytes]) -> dict[str, bytes]:
    """The part of `stdlib` needed to start Pyodide and run those source files.

    The program may call anything in a module that it imports, so imports inside that module's
    functions count too. Of the other modules, only what runs on import counts.
    """
    stdlib = {**stdlib, **HOLLOWED}
    paths = {_module_name(path): path for path in stdlib if path.endswith(".py")}

    def imported_by(module: str, *, in_functions: bool) -> Iterator[str]:
        package = paths[module].rpartition("/")[0].replace("/", ".")
        return _imports(stdlib[paths[module]], package, in_functions=in_functions)

    used = {name for source in program for name in _imports(source, "", in_functions=True)}
    waiting = [*_UNSTATED, *used]
    for module in used & paths.keys():
        waiting += imported_by(module, in_functions=True)

    needed = set()
    while waiting:
        module = waiting.pop()
        if module in paths and module not in needed:
            needed.add(module)
            waiting += [module.rpartition(".")[0], *imported_by(module, in_functions=False)]
    return {paths[module]: stdlib[paths[module]] for module in sorted(needed - _FROZEN)}


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _imports(source: bytes, package: str, *, in_functions: bool) -> Iterator[str]:
    """Every name that might be a module. Those that are not match no file."""
    text = _SCRIPT.sub("", source.decode())
    for match in _IMPORT.finditer(text if in_functions else _FUNCTION.sub("", text)):
        names = re.findall(r"[\w.]+", match["names"])
        if match["package"]:
            parent = _absolute(match["package"], package)
            names = [parent, *(f"{parent}.{name}" for name in names)]
        yield from names


def _absolute(name: str, package: str) -> str:
    rest = name.lstrip(".")
    if dots := len(name) - len(rest):
        return f"{package.rsplit('.', dots - 1)[0]}.{rest}".removesuffix(".")
    return name

"""Fuzz our parsers with atheris: python3 dev.py fuzz [TARGET ...] [--seconds N]

The corpus grows in .cache/fuzz/TARGET/corpus. The first input to cause each fault is saved, with
its traceback, in .cache/fuzz/TARGET/faults: mend it, and keep its case as an ordinary test.
"""

import argparse
import shutil
import sys
import traceback
from multiprocessing import get_context
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["prime_requisite"]):
    from prime_requisite.api import OPERATIONS, operation
    from tests.fuzz.targets import TARGETS, survive

    for op in OPERATIONS:
        operation(op)

CACHE = Path(__file__).parents[2] / ".cache" / "fuzz"
CAPS = ["-max_len=8192", "-timeout=30", "-report_slow_units=30", "-rss_limit_mb=1024"]
"""For one input. Instrumented code is several times slower than the product."""


def fuzz(name, seconds, corpus, faults):
    target = TARGETS[name]
    for number, seed in enumerate(target.seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
    survive(target, target.seeds[0])  # Reading the built-in rulesets is not an input's time.

    def try_one(data):
        try:
            survive(target, data)
        except Exception as error:  # Go on, so that one run finds every fault.
            frame = traceback.extract_tb(error.__traceback__)[-1]
            saved = faults / f"{type(error).__name__}-{Path(frame.filename).stem}-{frame.lineno}"
            if not saved.exists():
                saved.write_bytes(data)
                saved.with_suffix(".txt").write_text(traceback.format_exc(), "utf-8", "replace")

    options = [f"-max_total_time={seconds}", f"-artifact_prefix={faults}/", "-print_final_stats=1"]
    atheris.Setup([name, str(corpus), "-verbosity=0", *CAPS, *options], try_one)
    atheris.Fuzz()


def finds_faults(name, seconds):
    corpus, faults = CACHE / name / "corpus", CACHE / name / "faults"
    shutil.rmtree(faults, ignore_errors=True)
    for folder in (corpus, faults):
        folder.mkdir(parents=True, exist_ok=True)
    # libFuzzer ends the process that it runs in.
    process = get_context("fork").Process(target=fuzz, args=(name, seconds, corpus, faults))
    process.start()
    process.join()
    found = sorted(file for file in faults.iterdir() if not file.suffix)
    print(f"{name}: {len(found)} faults", *found, sep="\n  ", flush=True)
    return bool(found or process.exitcode)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"any of {', '.join(TARGETS)}")
    parser.add_argument("--seconds", type=int, default=60, help="for each target")
    asked = parser.parse_args()
    if unknown := set(asked.targets) - set(TARGETS):
        parser.error(f"there is no target {min(unknown)}")
    failed = [name for name in asked.targets or TARGETS if finds_faults(name, asked.seconds)]
    sys.exit(1 if failed else 0)


main()

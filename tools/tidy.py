#!/usr/bin/env python3
"""Runs clang-tidy on every source file of a build, skipping those that passed before and have not changed.

Usage: tidy.py BUILD_FOLDER [PART_OF_PATH...]

A pass is remembered under a hash of the linter's version and settings, the compile command, and the text of
the file with every header of this project that it includes. Paths do not count, so checkouts share the cache.
"""

import concurrent.futures
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = "clang-tidy-19"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "mazewright-tidy"
INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)


@functools.cache
def direct_includes(path):
    return [ROOT / name for name in INCLUDE.findall(path.read_text(encoding="utf-8")) if (ROOT / name).is_file()]


def with_includes(path):
    found = {path}
    pending = [path]
    while pending:
        for header in direct_includes(pending.pop()):
            if header not in found:
                found.add(header)
                pending.append(header)
    return sorted(found)


def flags_of(command):
    """The flags that matter to the linter: none of g++'s own, and no precompiled header."""
    words = iter(shlex.split(command))
    flags = []
    for word in words:
        if word == "-isystem":
            flags += [word, next(words)]
        elif word.startswith(("-D", "-I", "-std=")) and word != "-DNDEBUG":
            flags.append(word)
    return flags + ["-fPIC", "-Wall", "-Wextra"]


def lint(path, flags, version):
    """Returns the linter's complaints, which are empty if the file is clean."""
    digest = hashlib.sha256(version)
    digest.update(" ".join(flags).replace(str(ROOT), "").encode())
    settings = [folder / ".clang-tidy" for folder in path.parents if folder.is_relative_to(ROOT)]
    for each in [file for file in settings if file.is_file()] + with_includes(path):
        digest.update(str(each.relative_to(ROOT)).encode() + b"\0" + each.read_bytes())
    passed = CACHE / digest.hexdigest()
    if passed.exists():
        return ""
    result = subprocess.run([TIDY, "--quiet", path, "--", *flags], capture_output=True, text=True, check=False)
    if result.returncode != 0:
        return result.stdout or result.stderr or f"{path}: {TIDY} ended with status {result.returncode}\n"
    passed.touch()
    return ""


def main():
    build = Path(sys.argv[1]).resolve()
    parts = sys.argv[2:] or [""]
    sources = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        path = Path(entry["file"]).resolve()
        if not path.is_relative_to(build) and any(part in str(path) for part in parts):
            sources[path] = flags_of(entry["command"])
    CACHE.mkdir(parents=True, exist_ok=True)
    version = subprocess.run([TIDY, "--version"], capture_output=True, check=True).stdout.splitlines()[0]

    failed = 0
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        for complaints in pool.map(lambda path: lint(path, sources[path], version), sources):
            print(complaints, end="", flush=True)
            failed += bool(complaints)
    print(f"clang-tidy: {len(sources)} files, {failed} with findings")
    return 1 if failed or not sources else 0


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Runs clang-tidy on every source file of a build, skipping those that passed before and have not changed.

Usage: tidy.py BUILD_FOLDER [PART_OF_PATH...]

A pass is remembered under a hash of the linter's version and settings, the compile command, and the text of
the file with every header of this project that it includes. Paths do not count, so checkouts share the cache.

Nearly all of the linter's time goes into library headers, so files with the same flags are joined and linted as
one. Where that does not compile, because private names clash, the files with the errors are linted apart.
"""

import bisect
import collections
import concurrent.futures
import functools
import hashlib
import itertools
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = "clang-tidy-19"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "mazewright-tidy"
BATCH = 40
# The linter refuses to run without a check, so this leaves it one that costs nothing.
ONLY_COMPILE = "--checks=-*,misc-unused-alias-decls"
COMPILE_ERROR = re.compile(r"^(.+?):\d+:\d+: error: .*\[clang-diagnostic-error\]$", re.MULTILINE)
GAMES = {path.parent.name for path in ROOT.glob("libmaze/*/game.h")}
FINDING = re.compile(r"^(.+?):\d+:\d+: error: ", re.MULTILINE)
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
    return flags + ["-fPIC", "-Wall", "-Wextra", "-ferror-limit=0"]


def mark_of(path, flags, version):
    """The file in the cache that says that this one has passed."""
    digest = hashlib.sha256(version)
    digest.update(" ".join(flags).replace(str(ROOT), "").encode())
    for each in [ROOT / ".clang-tidy"] + with_includes(path):
        digest.update(str(each.relative_to(ROOT)).encode() + b"\0" + each.read_bytes())
    return CACHE / digest.hexdigest()


def run_joined(paths: list[Path], flags: tuple[str, ...], *options: str) -> str:
    """Runs the linter on the files as one. Returns its complaints, with their true places."""
    texts = [path.read_text(encoding="utf-8") for path in paths]
    starts = list(itertools.accumulate((text.count("\n") for text in texts), initial=0))
    with tempfile.TemporaryDirectory() as folder:
        joined = Path(folder) / "joined.cpp"
        joined.write_text("".join(texts), encoding="utf-8")
        command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", *options, joined, "--", *flags]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode == 0:
        return ""

    def true_place(match: re.Match[str]) -> str:
        index = bisect.bisect_left(starts, int(match[1])) - 1
        return f"{paths[index]}:{int(match[1]) - starts[index]}"

    complaints = re.sub(re.escape(str(joined)) + r":(\d+)", true_place, result.stdout)
    return complaints or result.stderr or f"{paths[0]}: {TIDY} ended with status {result.returncode}\n"


def lint(paths: list[Path], flags: tuple[str, ...], marks: dict[Path, Path]) -> str:
    """Returns the linter's complaints, which are empty if the files are clean."""
    errors = COMPILE_ERROR.findall(run_joined(paths, flags, ONLY_COMPILE)) if len(paths) > 1 else []
    if errors:
        apart = [path for path in paths if str(path) in errors]
        if len(apart) in (0, len(paths)):
            apart = paths[::2]
        return lint([path for path in paths if path not in apart], flags, marks) + lint(apart, flags, marks)

    complaints = run_joined(paths, flags)
    # The other files of the batch have passed, unless the fault lies in a header or with the linter.
    culprits = {Path(name) for name in FINDING.findall(complaints)}
    if not complaints or (culprits and culprits <= set(paths)):
        for path in set(paths) - culprits:
            marks[path].touch()
    return complaints


def sources_of(compiled: Path, build: Path) -> list[Path]:
    """Our own files behind a compile command: the file itself, or those that a unity file includes."""
    if not compiled.is_relative_to(build):
        return [compiled]
    if compiled.parent.name != "Unity":
        return []
    return [Path(name).resolve() for name in INCLUDE.findall(compiled.read_text(encoding="utf-8"))]


def batches_of(paths, sources):
    by_flags = collections.defaultdict(list)
    for path in sorted(paths):
        # Files of different games use the same names, in namespaces that they open.
        game = next((part for part in path.relative_to(ROOT).parts if part in GAMES), None)
        by_flags[tuple(sources[path]), game].append(path)
    return [(group[start:start + BATCH], flags) for (flags, _), group in by_flags.items()
            for start in range(0, len(group), BATCH)]


def main():
    build = Path(sys.argv[1]).resolve()
    parts = sys.argv[2:] or [""]
    sources = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        for path in sources_of(Path(entry["file"]).resolve(), build):
            if not path.is_relative_to(build) and any(part in str(path) for part in parts):
                sources[path] = flags_of(entry["command"])
    CACHE.mkdir(parents=True, exist_ok=True)
    version = subprocess.run([TIDY, "--version"], capture_output=True, check=True).stdout.splitlines()[0]

    marks = {path: mark_of(path, flags, version) for path, flags in sources.items()}
    pending = [path for path in sources if not marks[path].exists()]

    failed = 0
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        for complaints in pool.map(lambda batch: lint(*batch, marks), batches_of(pending, sources)):
            print(complaints, end="", flush=True)
            failed += bool(complaints)
    print(f"clang-tidy: {len(sources)} files, {len(pending)} linted anew, {failed} batches with findings")
    return 1 if failed or not sources else 0


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Writes the fuzzer's first inputs, from the samples and the test data, into FOLDER/<target>/."""

import json
import struct
import sys
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "resources/samples"
DATA = ROOT / "tests/data"


def contents(folder, pattern):
    return [path.read_bytes() for path in sorted(folder.glob(pattern))]


def inflated(wwd):
    """Hardly any change to a compressed map gets past zlib's checksum."""
    header = bytearray(wwd[:1524])
    header[8] &= ~2
    return bytes(header) + zlib.decompress(wwd[1524:])


def json_form(game, **members):
    return json.dumps({"format": "mazewright-level", "version": 1, "game": game, **members}).encode()


def seeds():
    maps = contents(SAMPLES, "gruntz/*.wwd")
    levels = contents(SAMPLES, "mcminos/*.asx")
    maze = DATA / "challenge-maze"
    rooms = contents(maze, "*.txt") + contents(maze, "*/*.txt")
    return {
        "level": levels + contents(DATA, "mcminos/traces/*.asx"),
        "wwd": maps + [inflated(wwd) for wwd in maps],
        "rez": [],
        "questions": [],
        "pid": [struct.pack("<8i", 10, flags, 2, 2, 0, 0, 0, 0) + b"\x02\x01\x02\x82\xc2\x01" + bytes(768)
                for flags in (0, 0x20, 0x81)],
        "room": [b"\f".join(rooms), rooms[0], b"\f".join(rooms[:2])],
        "formula": [b"NUM1|PLUS|NUM2|MINUS|NUM1|TIMES|NUM2\n1~9|-2.5~3\nNUM1 and NUM2\nNUM1",
                    b"NUM1|DIVIDEDBY|NUM2|REMAINDER|NUM3|GETWHOLENUMBER\n1~9|0~3|5~5\nNUM3\nNUM1|NUM2"],
        "json": contents(SAMPLES, "challenge/*Tower.json")
        + [json_form("mcminos", source={"lines": level.decode().splitlines(True)}) for level in levels],
        "prefab": contents(ROOT / "resources/prefabs", "*/*.json"),
        "replay": contents(SAMPLES, "*/*.win.json") + contents(DATA, "mcminos/traces/door*.json"),
    }


for target, inputs in seeds().items():
    folder = Path(sys.argv[1]) / target
    folder.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(inputs + contents(DATA / "fuzz" / target, "*")):
        (folder / f"seed-{number}").write_bytes(seed)

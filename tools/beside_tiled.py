#!/usr/bin/env python3
"""Measures how Mazewright and Tiled start, side by side, on levels of the same size.

Usage: beside_tiled.py FOLDER_OF_PROGRAMS [RUNS]

Each program runs alone on an Xvfb screen whose pixels this script can read. A first run shows what the finished
window looks like. In the timed runs, the level counts as painted once a grid of points over the middle of the
screen looks like that. CPU time and resident memory are read at that moment. The figures are medians.
"""

import mmap
import os
import random
import statistics
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

WIDTH, HEIGHT = 1920, 1080
POINTS = [(x, y) for y in range(250, 560, 13) for x in range(480, 900, 17)]
TILED_SETTINGS = """[Install]
DisplayNews=false
CheckForUpdates=false
DonationDialogTime=2999-01-01
[Startup]
RestorePreviousSession=false
"""


def png_of_tiles(count):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    row = b"\0" + b"".join(bytes([40 * tile, 220 - 30 * tile, 90]) * 32 for tile in range(count))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 32 * count, 32, 8, 2, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(row * 32)) + chunk(b"IEND", b""))


def write_tiled_map(folder, side, objects):
    (folder / "tiles.png").write_bytes(png_of_tiles(6))
    cells = ",".join(str(random.randint(1, 6)) for _ in range(side * side))
    things = "".join(f'<object id="{index + 1}" gid="{random.randint(1, 6)}" x="{32 * random.randrange(side)}" '
                     f'y="{32 * random.randint(1, side)}" width="32" height="32"/>' for index in range(objects))
    path = folder / f"{side}.tmx"
    path.write_text(f'<map version="1.8" orientation="orthogonal" width="{side}" height="{side}" tilewidth="32" '
                    'tileheight="32"><tileset firstgid="1" name="t" tilewidth="32" tileheight="32" tilecount="6" '
                    'columns="6"><image source="tiles.png" width="192" height="32"/></tileset>'
                    f'<layer id="1" name="l" width="{side}" height="{side}"><data encoding="csv">{cells}</data></layer>'
                    f'<objectgroup id="2" name="o">{things}</objectgroup></map>')
    return path


def write_mcminos_level(folder, side):
    rows = ["".join(random.choices("XXXXXX......   kbr*D>", k=side)) for _ in range(side)]
    path = folder / f"{side}.asx"
    path.write_text(f"TITLE: Busy\nLWID: {side}\nLHI: {side}\nLEVEL:\nP" + "\n".join(rows)[1:] + "\n#\n")
    return path


def write_gruntz_map(folder, benchmarks):
    path = folder / "256.wwd"
    subprocess.run([benchmarks, "--write-busy-map", path], check=True)
    return path


class Screen:
    def __init__(self, folder):
        read, write = os.pipe()
        self.server = subprocess.Popen(["Xvfb", "-displayfd", str(write), "-screen", "0", f"{WIDTH}x{HEIGHT}x24",
                                        "-noreset", "-fbdir", folder], pass_fds=[write], stderr=subprocess.DEVNULL)
        os.close(write)
        self.display = ":" + os.read(read, 20).decode().strip()
        with open(folder / "Xvfb_screen0", "rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        start = len(self.pixels) - 4 * WIDTH * HEIGHT
        self.offsets = [start + 4 * (y * WIDTH + x) for x, y in POINTS]

    def look(self):
        return [self.pixels[offset:offset + 3] for offset in self.offsets]


def threads_of(pid):
    return list(Path(f"/proc/{pid}/task").iterdir())


def cpu_seconds(pid):
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads_of(pid)) / 1e9


def status(path, key):
    return int(next(line for line in (path / "status").read_text().splitlines() if line.startswith(key)).split()[1])


def wake_ups(pid):
    return sum(status(thread, "voluntary_ctxt_switches") for thread in threads_of(pid))


def start(screen, folder, command):
    home = Path(tempfile.mkdtemp(dir=folder))
    (home / "mapeditor.org").mkdir()
    (home / "mapeditor.org/tiled.conf").write_text(TILED_SETTINGS)
    places = dict.fromkeys(["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"], str(home))
    while len(set(screen.look())) > 1:
        time.sleep(0.02)
    began = time.perf_counter()
    return began, subprocess.Popen(command, env={**os.environ, **places, "DISPLAY": screen.display,
                                                 "QT_QPA_PLATFORM": "xcb"}, stderr=subprocess.DEVNULL)


def end(process):
    process.kill()
    process.wait()


def rehearse(screen, folder, command):
    """Returns the finished picture, and how often the program wakes in five idle seconds."""
    _, process = start(screen, folder, command)
    time.sleep(4)
    picture, before = screen.look(), wake_ups(process.pid)
    time.sleep(5)
    woken = wake_ups(process.pid) - before
    end(process)
    if len(set(picture)) < 5:
        sys.exit(f"{command[0]} did not show the level")
    return picture, woken


def launch(screen, folder, command, picture):
    began, process = start(screen, folder, command)
    while sum(a == b for a, b in zip(screen.look(), picture)) < 0.9 * len(picture):
        if time.perf_counter() - began > 20:
            end(process)
            sys.exit(f"{command[0]} did not show the same level again")
        time.sleep(0.002)
    figures = (time.perf_counter() - began, cpu_seconds(process.pid),
               status(Path(f"/proc/{process.pid}"), "VmRSS") / 1024)
    end(process)
    return figures


def main():
    programs = Path(sys.argv[1]).resolve()
    runs = int(sys.argv[2]) if len(sys.argv) > 2 else 9
    random.seed(1)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        levels = {"50 x 50": (write_mcminos_level(folder, 50), write_tiled_map(folder, 50, 0)),
                  "256 x 256, 5,000 objects": (write_gruntz_map(folder, programs / "benchmarks"),
                                               write_tiled_map(folder, 256, 5000))}
        screen = Screen(folder)
        try:
            for title, (ours, theirs) in levels.items():
                commands = [[programs / "mazewright", ours], ["tiled", theirs]]
                rehearsals = [rehearse(screen, folder, command) for command in commands]
                # In turns, so that whatever else the machine does hits both.
                results = [[launch(screen, folder, command, picture)
                            for command, (picture, _) in zip(commands, rehearsals)] for _ in range(runs)]
                print(f"{title:28}{'Mazewright':>12}{'Tiled':>10}{'Ratio':>8}")
                for index, what in enumerate(["Launch to painted, s", "CPU time by then, s", "Resident, MiB"]):
                    a, b = (statistics.median(run[side][index] for run in results) for side in (0, 1))
                    print(f"  {what:26}{a:12.3f}{b:10.3f}{a / b:8.2f}")
                print(f"  {'Wake-ups in 5 idle seconds':26}{rehearsals[0][1]:12}{rehearsals[1][1]:10}")
        finally:
            screen.server.terminate()


if __name__ == "__main__":
    main()

"""From launch to the bundled game's main menu, against importing pygame and opening a window.

    python -m benchmarks.launch

Each is timed as a whole process that shows one frame and ends, in turns, and the median is kept.
The target is at most one second more. With no display, SDL's stand-in is used for both.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 9
TARGET_SECONDS_MORE = 1.0

BASELINE = "import pygame; pygame.display.init(); pygame.display.set_mode((1280, 720)); pygame.display.flip()"
# `kithway play` refuses to open a window that nobody would see. It too pauses the collector to import.
WITHOUT_DISPLAY = (
    "import gc; gc.disable(); import kithway.desktop.launch as launch; launch.has_display = lambda: True; "
)
KITHWAY = "import sys, kithway.cli; sys.argv[1:] = ['play', '--frames', '1']; kithway.cli.main()"
HAS_DISPLAY = "import sys, kithway.desktop.launch as launch; sys.exit(not launch.has_display())"


def seconds(program, environment):
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", program], env=environment, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main():
    with tempfile.TemporaryDirectory() as folder:
        # Kithway sets this hint by itself on a machine with no GPU. The baseline must not be slower for it.
        environment = {"SDL_FRAMEBUFFER_ACCELERATION": "0", **os.environ, "KITHWAY_DATA_DIR": folder}
        # An installed package has its bytecode, whatever this shell says about writing it.
        environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        has_display = subprocess.run([sys.executable, "-c", HAS_DISPLAY], capture_output=True).returncode == 0
        kithway = KITHWAY if has_display else WITHOUT_DISPLAY + KITHWAY
        # A returning player's menu has a slot to read. This also warms the caches.
        seconds(KITHWAY.replace("'play',", "'play', '--headless', '--slot', '1',"), environment)
        seconds(kithway, environment)
        times = [(seconds(BASELINE, environment), seconds(kithway, environment)) for _ in range(RUNS)]
    baseline, ours = (statistics.median(column) for column in zip(*times, strict=True))
    verdict = "met" if ours - baseline <= TARGET_SECONDS_MORE else "MISSED"
    print(f"Display: {'real' if has_display else 'none'}; median of {RUNS} runs")
    print(f"pygame and a window  {baseline:5.2f} s")
    print(f"Kithway's main menu  {ours:5.2f} s ({ours / baseline:.1f}x)")
    print(f"{ours - baseline:.2f} s more; the target of {TARGET_SECONDS_MORE:g} s is {verdict}")
    sys.exit(verdict != "met")


if __name__ == "__main__":
    main()

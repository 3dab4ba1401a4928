"""Lantern Home in Chromium with no GPU: the download, a frame beside the desktop's, and pixels read back.

    python -m benchmarks.browser [--level ID]

It needs the dev extra and Chromium. The same fight is played three times on each side, in turns, and each
frame's quickest time is kept. On both sides a frame follows a rest of one tick, as in play, and is timed by
the CPU time of the thread that draws it, so sound is left out. It ends with one copy of the canvas: to SDL's
dummy window, or to a second canvas. In the page, a frame's Python ends when it has encoded its drawing
orders, and the cost of a call into the page is taken off.
"""

import argparse
import gzip
import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from kithway.browser.export.site import export_site
from kithway.content import load_game
from kithway.desktop.devices.window import start_video
from kithway.desktop.shell import Shell
from kithway.world.units import TICK
from tests.browser.scenes import fight_a_frame, levels_with_monsters, start_a_fight
from tests.browser.tabs import COUNT_READS, Tab, chromium, served

FRAMES, WARM_UP, ROUNDS = 240, 40, 3
MOST_MEGABYTES = 12

IN_THE_PAGE = """
import js
from pygame import _orders

def python_of(frame):
    fight_a_frame(shell, frame)
    js.batch = _orders._encode(_orders.orders)
    _orders.orders.clear()

js.pythonOf = __import__("pyodide.ffi").ffi.create_proxy(python_of)
js.carryOut = _orders.page.carryOut
"""
# A browser puts off painting until it must. Asking for a bitmap makes it, and reads nothing back.
PAINT = """() => {
  const screen = document.getElementById("screen");
  const copy = new OffscreenCanvas(screen.width, screen.height).getContext("2d", { alpha: false });
  const pixel = new OffscreenCanvas(1, 1).getContext("2d");
  window.paint = () => {
    carryOut(batch);
    copy.drawImage(screen, 0, 0);
    pixel.drawImage(copy.canvas, 0, 0);
    pixel.canvas.transferToImageBitmap().close();
  };
}"""


def on_the_desktop(shell, level):
    for _ in start_a_fight(shell, level):
        time.sleep(0.01)
    times = []
    for frame in range(FRAMES):
        time.sleep(TICK)
        began = time.thread_time()
        fight_a_frame(shell, frame)
        times.append([1000 * (time.thread_time() - began)])
    return times


def in_the_page(tab, level):
    """Each frame's Python and its whole time; then how many times pixels were read."""
    list(tab.follow(f"start_a_fight(shell, {level!r})"))
    tools = tab.page.context.new_cdp_session(tab.page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def clock_after(script):
        assert "exceptionDetails" not in tools.send("Runtime.evaluate", {"expression": script})
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return next(1000 * each["value"] for each in metrics if each["name"] == "ThreadTime")

    overhead = min(-clock_after("0") + clock_after("0") for _ in range(20))
    times, reads = [], tab.frame.evaluate("reads")
    for frame in range(FRAMES):
        time.sleep(TICK)
        began, handed, ended = map(clock_after, ("0", f"pythonOf({frame})", "paint()"))
        times.append([handed - began - overhead, ended - began - 2 * overhead])
    tools.detach()
    return times, tab.frame.evaluate("reads") - reads


def megabytes_before_the_menu(tab, site):
    """The page, and all that its loading bar waits for. Sounds, and the pictures of play, come behind it."""
    waited_for = tab.frame.evaluate("kithway.firstFiles")
    files = [
        site / "index.html",
        site / "icon.png",
        *site.glob("page/*/*"),
        *(site / name for name in waited_for),
    ]
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6


def quickest(rounds, column):
    return [min(frame[column] for frame in alike) for alike in zip(*rounds, strict=True)][WARM_UP:]


def report(name, figure, most, unit=""):
    print(
        f"{name}: {figure:.2f}{unit}, against at most {most}{unit}: {'met' if figure <= most else 'MISSED'}"
    )
    return figure <= most


def main(folder):
    parser, game, site = argparse.ArgumentParser(), load_game("lantern"), folder / "site"
    parser.add_argument("--level", default=levels_with_monsters(game)[0])
    level = parser.parse_args().level
    export_site(game, site)
    start_video(headless=True)
    shell, native, page, reads = Shell(game), [], [], 0
    with chromium() as browser, served(site) as address:
        context = browser.new_context(viewport={"width": 1280, "height": 720}, locale="en")
        context.add_init_script(COUNT_READS)
        began = time.perf_counter()
        tab = Tab(context, f"{address}/").reach("menu")
        print(f"to the menu, from this machine: {time.perf_counter() - began:.1f} s")
        megabytes = megabytes_before_the_menu(tab, site)
        tab.frame.evaluate(PAINT)
        tab.run(IN_THE_PAGE)
        for _ in range(ROUNDS):
            native.append(on_the_desktop(shell, level))
            frames, read = in_the_page(tab, level)
            page, reads = [*page, frames], reads + read
    times = {
        "desktop": quickest(native, 0),
        "page, Python": quickest(page, 0),
        "page, whole": quickest(page, 1),
    }
    for name, each in times.items():
        print(f"{name:13} median {median(each):5.1f} ms, p99 {quantiles(each, n=100)[-1]:5.1f} ms")
    desktop, python, whole = map(median, times.values())
    verdicts = [
        report("gzipped before the menu", megabytes, MOST_MEGABYTES, " MB"),
        report("the Python of a frame", python / desktop, 1, "x"),
        report("a whole frame", whole / desktop, 2, "x"),
        report("reads of pixels during play", reads, 0),
    ]
    sys.exit(not all(verdicts))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["KITHWAY_DATA_DIR"] = scratch
        main(Path(scratch))

"""A real browser's tab with an export in it. The benchmark uses this too."""

import json
import shutil
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from kithway.browser.export.serving import open_server

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ("gpu", "quic", "background-networking", "component-update", "sync")
PATIENCE = 180
COUNT_READS = """
window.reads = 0;
for (const kind of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
  const real = kind.prototype.getImageData;
  kind.prototype.getImageData = function (...area) { reads++; return real.apply(this, area); };
}"""


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        flags = ["--no-first-run", *(f"--disable-{feature}" for feature in QUIET)]
        # This replaces Playwright's own list, which takes away the storage that Chromium gives an iframe.
        flags.append("--disable-features=Translate")
        yield driver.chromium.launch(executable_path=CHROMIUM, args=flags)


@contextmanager
def served(folder):
    with open_server(folder, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


class Tab:
    """`faults` gathers what should never happen: an error in a script, or a request to another host."""

    def __init__(self, context, address, hosts=(), framed=False):
        self.page, self.faults, self.requests, self._is_framed = context.new_page(), [], [], framed
        self.page.set_default_timeout(1000 * PATIENCE)
        self._allowed = ("blob:", "file:", address.rpartition("/")[0], *hosts)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("request", self._note)
        self.page.goto(address)

    def _note(self, request):
        self.requests.append(request.url)
        if not request.url.startswith(self._allowed):
            self.faults.append(request.url)

    @property
    def frame(self):
        return self.page.frames[-1] if self._is_framed else self.page.main_frame

    def data(self, name):
        return self.frame.evaluate(f"document.body.dataset.{name}")

    def trouble(self):
        return self.frame.inner_text("#trouble")

    def run(self, code):
        """Python, in the page, where `shell` is the game's shell."""
        self.frame.evaluate(
            "code => { kithway.python.globals.set('game', kithway.game); kithway.python.runPython(code); }",
            f"import json\nshell = game.shell\nplay = shell.session and shell.session.play\n{code}",
        )

    def ask(self, expression):
        self.run(f"answer = json.dumps({expression})")
        return json.loads(self.frame.evaluate("kithway.python.globals.get('answer')"))

    def wait_until(self, is_so, what=""):
        deadline = time.monotonic() + PATIENCE
        while not is_so():
            assert self.data("error") != "crash", self.trouble()
            assert time.monotonic() < deadline, f"it never happened: {what}; {self.faults}"
            self.page.wait_for_timeout(50)

    def wait_for(self, expression):
        self.wait_until(lambda: self.ask(f"bool({expression})"), expression)

    def reach(self, scene):
        self.wait_until(lambda: self.data("scene") == scene, scene)
        self.wait_for("not shell.director.changing")
        return self

    def meet(self, error):
        self.wait_until(lambda: self.data("error") == error, error)

    def settle(self):
        """Until the game has seen what was just pressed."""
        self.frame.evaluate(
            "async () => { for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame); }"
        )

    def stored(self):
        """The files that the browser holds, by name."""
        return self.frame.evaluate("""async () => {
          const done = (request) => new Promise((resolve, reject) => {
            request.onsuccess = () => resolve(request.result);
            request.onerror = () => reject(request.error);
          });
          const database = await done(indexedDB.open(`kithway:${kithway.manifest.id}`));
          const store = database.transaction("files").objectStore("files");
          const [paths, files] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
          const texts = files.map((file) => new TextDecoder().decode(file));
          return Object.fromEntries(paths.map((path, i) => [path.split("/").pop(), texts[i]]));
        }""")

    def follow(self, script):
        """Hold the game's own loop, and yield what a generator of `scenes.py` yields in the page."""
        self.frame.evaluate("kithway.isHeld = true")
        self.run(Path(__file__).with_name("scenes.py").read_text(encoding="utf-8") + f"\nscript = {script}")
        while (value := self.ask("next(script, 'ended')")) != "ended":
            if value is None:
                self.page.wait_for_timeout(20)
            else:
                yield value

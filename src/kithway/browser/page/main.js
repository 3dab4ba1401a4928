// Downloads Python and the game, starts them, and then calls the engine once a frame.

import { drawing, questions } from "./canvas.js";
import { loadFonts, loadPictures, packsOf, prefetch, require, shareReceived } from "./downloads.js";
import { post, takeEvents, typeIn } from "./input.js";
import { complain, say, setLanguage } from "./messages.js";
import { offerFile, openSaves } from "./saves.js";
import { loadSounds, mixer } from "./sound.js";
import { screen, setFullScreen } from "./stage.js";
import { DATA_FOLDER, Storage } from "./storage.js";
import { showTouchControls, touch } from "./touch.js";

const { manifest } = kithway;
const element = (id) => document.getElementById(id);
const FRAMES_BETWEEN_KEEPS = 6;
const SERVER_MILLISECONDS = 30_000;
const UNPACK = `
import io, zipfile
from compression import zstd
lambda archive: zipfile.ZipFile(io.BytesIO(zstd.decompress(archive.to_bytes()))).extractall("/app")
`;

/** What Python can order, and needs no answer to. */
const orders = {
  ...drawing,
  ...mixer,
  prefetch,
  setFullScreen,
  showTouchControls,
  typeIn,
  dress(title, language) {
    document.title = title;
    setLanguage(language);
  },
  showScene(scene, hasTools) {
    document.body.dataset.scene = scene;
    element("tools").hidden = !hasTools;
  },
};

/** Python cannot await a promise, so it gets an object to look at in each frame. */
function watched(promise) {
  const state = { isDone: false, value: undefined, error: "" };
  promise
    .then(
      (value) => (state.value = value),
      (error) => (state.error = error.message),
    )
    .then(() => (state.isDone = true));
  return state;
}

/** All that Python knows of the page. */
const page = {
  ...questions,
  languages: navigator.languages,
  takeEvents,
  takeTouches: () => JSON.stringify([touch.isInUse, touch.changes.splice(0)]),
  isFullScreen: () => Boolean(document.fullscreenElement),
  carryOut(batch) {
    for (const [name, ...values] of JSON.parse(batch)) orders[name](...values);
  },
  loadPictures: (groups) => watched(loadPictures(JSON.parse(groups))),
  shareReceived: (groups) => shareReceived(packsOf(JSON.parse(groups))),
  request(method, url, headers, body) {
    const options = {
      method,
      headers: JSON.parse(headers),
      body: body?.toJs(),
      signal: AbortSignal.timeout(SERVER_MILLISECONDS),
    };
    // A password or a token must go only where the player sent it.
    const answer = fetch(url, { ...options, redirect: "error", credentials: "omit", cache: "no-store" });
    return watched(
      answer.then(async (reply) => ({
        status: reply.status,
        body: new Uint8Array(await reply.arrayBuffer()),
      })),
    );
  },
};

async function inflated(file) {
  const packed = await require(file);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

async function startPython() {
  const address = (name) => new URL(`${manifest.runtime}/${name}`, document.baseURI).href;
  const library = inflated(manifest.standardLibrary);
  const [wasm, glue, loader] = await Promise.all(
    manifest.runtimeFiles.map((name) => require(`${manifest.runtime}/${name}`)),
  );
  const blobAddress = (blob, type) => URL.createObjectURL(new Blob([blob], { type }));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    [loader, glue].map((script) => import(blobAddress(script, "text/javascript"))),
  );
  // Pyodide fetches its WebAssembly itself. It is handed the copy that was downloaded behind the progress bar.
  const realFetch = window.fetch;
  window.fetch = async (wanted, options) =>
    String(wanted) === address("pyodide.asm.wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : realFetch(wanted, options);
  try {
    return await loadPyodide({
      indexURL: address(""),
      createPyodideModule,
      stdLibURL: blobAddress(await library, "application/zip"),
      lockFileContents: manifest.lock,
      env: { KITHWAY_DATA_DIR: DATA_FOLDER, PYTHONDONTWRITEBYTECODE: "1" },
    });
  } finally {
    window.fetch = realFetch;
  }
}

async function downloadAll() {
  const runtime = manifest.runtimeFiles.map((name) => `${manifest.runtime}/${name}`);
  const files = (kithway.firstFiles = [
    ...runtime,
    manifest.standardLibrary,
    ...manifest.archives,
    ...packsOf(["menu", "fonts"]),
  ]);
  const megabytes = files.reduce((sum, file) => sum + manifest.sizes[file], 0) / 1e6;
  const showProgress = () => {
    const share = (element("progress").value = shareReceived(files));
    element("status").textContent =
      share < 1 ? `${(share * megabytes).toFixed(1)} / ${megabytes.toFixed(1)} MB` : say("starting");
  };
  const timer = setInterval(showProgress, 100);
  const archives = manifest.archives.map(async (file) => (await require(file)).arrayBuffer());
  const [python] = await Promise.all([startPython(), loadFonts(), loadPictures(["menu"]), ...archives]);
  clearInterval(timer);
  showProgress();
  const unpack = python.runPython(UNPACK);
  for (const archive of archives) unpack(await archive);
  return python;
}

function crash(error, game) {
  console.error(error);
  const answers = { reload: () => location.reload() };
  const recording = game?.recording();
  if (recording) answers.downloadReplay = () => offerFile("replay.json", recording);
  mixer.stopMusic();
  complain("crash", { detail: error.message, answers });
}

function run(game, storage) {
  let [frames, hasCrashed] = [0, false];
  const guarded = (call) => {
    try {
      if (!hasCrashed) call();
    } catch (error) {
      hasCrashed = true; // The playthrough may be half changed, so it is not saved again.
      crash(error, game);
    }
  };
  // Asking a Python object for a method makes a new handle each time, which would have to be freed.
  const [frame, save] = [game.frame.copy(), game.save_now.copy()];
  const loop = (milliseconds) => {
    if (!kithway.isHeld) guarded(() => frame(milliseconds / 1000));
    if (++frames % FRAMES_BETWEEN_KEEPS === 0) storage.keep();
    requestAnimationFrame(loop);
  };
  requestAnimationFrame(loop);

  // A hidden page gets no frames, and may be closed without a word.
  const saveNow = () => {
    guarded(save);
    storage.keep();
  };
  document.addEventListener("visibilitychange", () => {
    post(document.hidden ? "WINDOWFOCUSLOST" : "WINDOWFOCUSGAINED");
    if (document.hidden) saveNow();
  });
  addEventListener("beforeunload", (event) => {
    saveNow();
    if (storage.isBehind) event.preventDefault();
  });
  document.addEventListener("fullscreenchange", () => guarded(() => game.follow_full_screen()));
}

async function main() {
  setLanguage(kithway.language);
  const python = (kithway.python = await downloadAll());
  const showSaves = () => kithway.game && openSaves(kithway.game.files);
  const storage = new Storage(python.FS, showSaves);
  await storage.restore();
  prefetch(["play"]);
  loadSounds();
  await new Promise((wake) => setTimeout(wake, 30)); // Importing the engine holds the page still, so let it draw.

  python.runPython("import sys; sys.path.insert(0, '/app')");
  kithway.game = python.pyimport("kithway.browser.start").start(page);
  element("loading").hidden = true;
  element("open-saves").onclick = showSaves;
  element("saves").onclose = () => screen.focus();
  element("full-screen").hidden = !document.fullscreenEnabled;
  element("full-screen").onclick = () => {
    setFullScreen(!document.fullscreenElement);
    screen.focus();
  };
  screen.focus({ preventScroll: true });
  run(kithway.game, storage);
}

main().catch(crash);

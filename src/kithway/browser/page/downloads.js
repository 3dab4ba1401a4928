// Fetches the export's files. Pictures and sounds come in packs, each when a scene first needs it.

import { complain, withdraw } from "./messages.js";

const { packs, assets, sizes } = kithway.manifest;
const STALLED_MILLISECONDS = 30_000;

/** By file: how many bytes have arrived. */
const received = new Map();
const downloads = new Map();
let nextTry = null;

/** The decoded pictures of the present scene, by id: each has a `bitmap`, and a sprite has `alphas` too. */
export const pictures = new Map();

/** How much of these files has arrived, from 0 to 1. */
export function shareReceived(files) {
  const total = (bytesOf) => files.reduce((sum, file) => sum + (bytesOf(file) ?? 0), 0);
  return total((file) => received.get(file)) / (total((file) => sizes[file]) || 1);
}

async function fetchWhole(file, cache) {
  const giveUp = new AbortController();
  const watch = () => setTimeout(() => giveUp.abort(), STALLED_MILLISECONDS);
  let timer = watch();
  received.set(file, 0);
  try {
    const response = await fetch(file, { cache, signal: giveUp.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let read; !(read = await reader.read()).done;) {
      chunks.push(read.value);
      received.set(file, received.get(file) + read.value.length);
      clearTimeout(timer);
      timer = watch();
    }
    // Some hosts answer for a missing file with a page of their own.
    if (received.get(file) !== sizes[file])
      throw new Error(`${received.get(file)} bytes, not ${sizes[file]}`);
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
  }
}

/** A file that the game can do without for now. If this fails, the next call tries again. */
function download(file, cache = "default") {
  if (!downloads.has(file)) {
    const whole = fetchWhole(file, cache);
    whole.catch(() => downloads.delete(file));
    downloads.set(file, whole);
  }
  return downloads.get(file);
}

/** A file that the game waits for. If it cannot be had, the player is told, and can try again. */
export async function require(file) {
  for (let cache = "default"; ; cache = "reload") {
    try {
      return await download(file, cache);
    } catch (error) {
      nextTry ??= new Promise((retry) => {
        complain("download", { detail: `${file}: ${error.message}`, answers: { retry } });
      });
      await nextTry;
      nextTry = null;
      withdraw("download");
    }
  }
}

/** One picture, sound or font. */
export async function asset(id, get = download) {
  const { pack, start, end } = assets[id];
  return (await get(pack)).slice(start, end);
}

export const packsOf = (groups) =>
  Object.keys(packs).filter((pack) => packs[pack].some((group) => groups.includes(group)));

/** Begin to download these groups, so that they are there when they are needed. */
export function prefetch(groups) {
  for (const pack of packsOf(groups)) download(pack).catch(() => {});
}

/** Have the pictures of just these groups ready. */
export async function loadPictures(groups) {
  const wanted = new Set(packsOf(groups));
  for (const id of pictures.keys()) if (!wanted.has(assets[id].pack)) pictures.delete(id);
  const lacking = Object.keys(assets).filter((id) => wanted.has(assets[id].pack) && !pictures.has(id));
  await Promise.all(lacking.map(decode));
}

async function decode(id) {
  const file = await asset(id, require);
  try {
    // pygame ignores colour profiles.
    const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" });
    pictures.set(id, { bitmap, alphas: assets[id].isSprite ? alphasOf(bitmap) : null });
  } catch (error) {
    console.warn(`The picture ${id} cannot be decoded`, error); // The engine tells the player when it asks for it.
  }
}

function alphasOf(bitmap) {
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  context.drawImage(bitmap, 0, 0);
  const rgba = context.getImageData(0, 0, width, height).data;
  const alphas = new Uint8Array(width * height);
  for (let pixel = 0; pixel < alphas.length; pixel++) alphas[pixel] = rgba[4 * pixel + 3];
  return alphas;
}

export async function loadFonts() {
  const load = async ([family, id]) => {
    const face = new FontFace(`font-${family}`, await (await asset(id, require)).arrayBuffer());
    document.fonts.add(await face.load());
  };
  await Promise.all(Object.entries(kithway.manifest.fonts).map(load));
  // The page's own buttons fall back on them, on a device that has no font for the game's language.
  const families = Object.keys(kithway.manifest.fonts).map((family) => `font-${family}`);
  document.body.style.fontFamily = ["system-ui", "sans-serif", ...families].join();
}

// Carries out the orders of pygame's mixer. A sound that has not arrived yet, or cannot be decoded, is silent.

import { asset } from "./downloads.js";

const { assets, packs } = kithway.manifest;
const RETRY_MILLISECONDS = 10_000;

const device = window.AudioContext ? new AudioContext() : null;
const musicGain = device && new GainNode(device);
musicGain?.connect(device.destination);

/** By id: the sounds that are ready, and a promise for each that has been asked for. */
const sounds = new Map();
const arrivals = new Map();
const playing = new Set();
let track = null;

// A browser plays nothing until the player has pressed something. A hidden tab is silent too.
for (const type of ["keydown", "pointerup", "visibilitychange"]) {
  addEventListener(type, () => (document.hidden ? device?.suspend() : device?.resume()), { capture: true });
}

/** Null if the browser cannot decode it. A failed download is tried again for as long as `isWanted`. */
async function decode(id, isWanted = () => true) {
  while (device && id in assets && isWanted()) {
    const file = await asset(id).catch(() => null);
    if (file) {
      return device.decodeAudioData(await file.arrayBuffer()).catch((error) => {
        console.warn(`This browser cannot play ${assets[id].name}`, error);
        return null;
      });
    }
    await new Promise((wake) => setTimeout(wake, RETRY_MILLISECONDS));
  }
  return null;
}

function load(id) {
  const keep = (buffer) => sounds.set(id, buffer);
  if (!arrivals.has(id)) arrivals.set(id, decode(id).then(keep));
  return arrivals.get(id);
}

export function loadSounds() {
  for (const id in assets) if (packs[assets[id].pack].includes("sounds")) load(id);
}

/** `loops` is how many times to repeat it, or -1 for ever. */
function start(buffer, loops, output) {
  const source = new AudioBufferSourceNode(device, { buffer, loop: loops !== 0 });
  source.connect(output);
  source.start();
  if (loops > 0) source.stop(device.currentTime + buffer.duration * (loops + 1));
  return source;
}

export const mixer = {
  /** An endless sound begins as soon as it can. Any other plays now or never, or they would pile up. */
  async playSound(id, volume, loops) {
    const [voice, arrival, isEndless] = [{ id }, load(id), loops < 0];
    playing.add(voice);
    if (isEndless) await arrival;
    if (!playing.has(voice) || !sounds.get(id) || (!isEndless && device.state !== "running")) {
      playing.delete(voice);
      return;
    }
    const gain = new GainNode(device, { gain: volume });
    gain.connect(device.destination);
    voice.source = start(sounds.get(id), loops, gain);
    voice.source.onended = () => playing.delete(voice);
  },

  stopSound(id) {
    for (const voice of playing) {
      if (voice.id !== id) continue;
      voice.source?.stop();
      playing.delete(voice);
    }
  },

  async playMusic(id, loops) {
    mixer.stopMusic();
    const wanted = (track = {});
    const buffer = await decode(id, () => track === wanted);
    if (buffer && track === wanted) track.source = start(buffer, loops, musicGain);
  },

  stopMusic() {
    track?.source?.stop();
    track = null;
  },

  setMusicVolume(volume) {
    if (musicGain) musicGain.gain.value = volume;
  },
};

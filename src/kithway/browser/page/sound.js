// Carries out the orders of pygame's mixer. A sound that has not arrived yet, or cannot be decoded, is silent.

import { asset } from "./downloads.js";

const { assets, packs } = kithway.manifest;
const RETRY_MILLISECONDS = 10_000;

const device = window.AudioContext ? new AudioContext() : null;
const musicGain = device && new GainNode(device);
musicGain?.connect(device.destination);

/** By id: null while a sound is on its way. */
const sounds = new Map();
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

async function load(id) {
  if (sounds.has(id)) return;
  sounds.set(id, null);
  sounds.set(id, await decode(id));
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
  playSound(id, volume, loops) {
    load(id);
    // While the device is suspended, sounds would pile up and then all play at once.
    if (!sounds.get(id) || device.state !== "running") return;
    const gain = new GainNode(device, { gain: volume });
    gain.connect(device.destination);
    const voice = { id, source: start(sounds.get(id), loops, gain) };
    playing.add(voice);
    voice.source.onended = () => playing.delete(voice);
  },

  stopSound(id) {
    for (const voice of playing) if (voice.id === id) voice.source.stop();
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

"""Sounds for a test's game, which a page tells apart by their lengths."""

import wave
from io import BytesIO

NOTE_SOUNDS = """
window.heard = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  heard.push(Math.round(this.buffer.duration));
  start.call(this);
};
"""


def wav(seconds):
    with wave.open(file := BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(128 + 50 * (sample // 20 % 2) for sample in range(int(8000 * seconds))))
    return file.getvalue()

"""The room, the level and the file."""

import io
import zlib
from pathlib import Path

import numpy as np
import soundfile

from art.synth.waves import RATE, Wave, filtered, noise, struck, together

_KNEE, _CEILING = 0.55, 0.78
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def reverberant(wave: Wave, seconds: float, wet: float, seed: int = 0) -> Wave:
    """Longer by the room's tail, in which the high notes die first."""
    bands = ((180, 900, 1, 0.8), (900, 3000, 0.75, 1), (3000, 7000, 0.4, 0.6))
    tail = together(
        *(
            (0.018, struck(noise(seconds, lo, hi, seed), seconds * life / 7, 0.01) * a)
            for lo, hi, life, a in bands
        )
    )
    tail /= np.abs(np.fft.rfft(tail))[: len(tail) // 20].mean()
    length = len(wave) + len(tail)
    size = 1 << length.bit_length()
    echo = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(tail, size), size)[:length]
    return together(wave, echo * wet)


def loudness(wave: Wave, window: float | None = None) -> float:
    """Decibels, weighted for the ear much as LUFS are: of the whole, or of its loudest `window` seconds."""

    def ear(f: Wave) -> Wave:
        return np.asarray(
            f**2 / (f**2 + 38**2) * np.sqrt((1 + 2.5 * (f / 1680) ** 4) / (1 + (f / 1680) ** 4))
        )

    power = np.sum([filtered(channel, ear) ** 2 for channel in np.atleast_2d(wave.T)], axis=0)
    if window is None:
        return float(10 * np.log10(power.mean()) - 0.7)
    span = round(window * RATE)
    energy = np.cumsum(np.pad(power, span))
    return float(10 * np.log10((energy[span:] - energy[:-span]).max() / span) - 0.7)


def levelled(wave: Wave, decibels: float, window: float | None = None) -> Wave:
    """At this loudness, with any peak rounded off well short of full scale, since Vorbis overshoots."""
    wave = wave * 10 ** ((decibels - loudness(wave, window)) / 20)
    room = _CEILING - _KNEE
    rounded = np.sign(wave) * (_KNEE + room * np.tanh((np.abs(wave) - _KNEE) / room))
    return np.where(np.abs(wave) > _KNEE, rounded, wave)


def save_ogg(wave: Wave, file: Path, compression: float) -> None:
    buffer = io.BytesIO()
    with soundfile.SoundFile(
        buffer, "w", RATE, wave.ndim, "VORBIS", format="OGG", compression_level=compression
    ) as out:
        # libsndfile overflows its stack when given a long piece at once.
        for start in range(0, len(wave), RATE):
            out.write(wave[start : start + RATE])
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(_with_fixed_serial(buffer.getvalue()))


def _with_fixed_serial(ogg: bytes) -> bytes:
    """The encoder numbers each stream at random, which would make every bake a change."""
    out = bytearray()
    while len(out) < len(ogg):
        start = len(out)
        body = start + 27 + ogg[start + 26]
        page = bytearray(ogg[start : body + sum(ogg[start + 27 : body])])
        page[14:18], page[22:26] = b"lamp", bytes(4)
        # Ogg's checksum is zlib's with the bits in the other order, and no inversions.
        checksum = zlib.crc32(page.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
        page[22:26] = checksum.to_bytes(4, "big").translate(_MIRRORED)
        out += page
    return bytes(out)

"""Tells from its first and last bytes whether a picture, a sound or a font can be what it claims."""

import re
import struct
from pathlib import Path

from kithway import png
from kithway.content.reading.files import FileError

MAX_PICTURE_SIDE = 16_384

TRACKER_SUFFIXES = (".mod", ".xm", ".it", ".s3m")

_FORMATS = {
    "image": (
        rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|GIF8[79]a|BM|RIFF....WEBP|qoif|II\*\0|MM\0\*",
        (".tga", ".svg"),
        "a picture; save it as PNG, JPEG or WebP",
    ),
    "sound": (
        rb"OggS|RIFF....WAVE|fLaC|ID3|\xff[\xe0-\xff]|FORM....AIF",
        TRACKER_SUFFIXES,
        "a sound; save it as Ogg, WAV, FLAC or MP3",
    ),
    "font": (rb"\0\x01\0\0|OTTO|ttcf|true", (), "a font; use a TrueType or OpenType file"),
}
"""By kind: how its files start, the suffixes of the formats that have no such mark, and the advice."""


def check_media(kind: str, path: Path) -> None:
    """Raise `FileError` with words that follow the file's name."""
    head, tail = _ends(path)
    start, unmarked, advice = _FORMATS[kind]
    if not head:
        raise FileError("is empty; save it again")
    if head.startswith(b"version https://git-lfs"):
        raise FileError('is only a Git LFS pointer; run "git lfs pull"')
    if not re.match(start, head, re.DOTALL) and path.suffix.lower() not in unmarked:
        raise FileError(f"cannot be read as {advice}")
    if head.startswith(png.SIGNATURE):
        if b"IEND" not in tail:
            raise FileError("is cut short; save or copy it again")
        if max(size := _png_size(head) or (0, 0)) > MAX_PICTURE_SIDE:
            raise FileError(f"is {size[0]}x{size[1]}, past the limit of {MAX_PICTURE_SIDE} a side; split it")


def has_sound_mark(head: bytes) -> bool:
    return re.match(_FORMATS["sound"][0], head, re.DOTALL) is not None


def picture_size(path: Path) -> tuple[int, int] | None:
    """Known for a PNG only."""
    return _png_size(_ends(path)[0])


def _png_size(head: bytes) -> tuple[int, int] | None:
    if not head.startswith(png.SIGNATURE) or len(head) < 24:
        return None
    width, height = struct.unpack_from(">II", head, 16)
    return width, height


def _ends(path: Path) -> tuple[bytes, bytes]:
    if not path.is_file():
        raise FileError("is not a file")
    try:
        with path.open("rb") as file:
            head = file.read(32)
            file.seek(max(0, file.seek(0, 2) - 4096))
            return head, file.read()
    except OSError as error:
        raise FileError(f"cannot be read: {error.strerror}") from error

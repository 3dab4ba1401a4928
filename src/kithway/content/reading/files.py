"""Reads a text file however it was saved, or says why it cannot be read."""

import codecs
from pathlib import Path

from kithway.errors import KithwayError

MAX_FILE_BYTES = 32 * 1024 * 1024

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class FileError(KithwayError):
    """A fault in one file. Whoever asked for the file adds its name."""

    def __init__(self, reason: str, line: int = 0) -> None:
        super().__init__(reason)
        self.line = line


def read_bytes(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise FileError("this is not a file")
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise FileError(f"the file cannot be read: {error.strerror}") from error
    if len(data) > MAX_FILE_BYTES:
        raise FileError(f"the file is larger than the limit of {MAX_FILE_BYTES >> 20} MB; split it")
    return data


def read_text(path: Path) -> str:
    """The file's text with plain newlines, from UTF-8, UTF-16 or UTF-32, with a byte order mark or not."""
    data = read_bytes(path)
    encoding = _unicode_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise FileError(_why_undecodable(encoding), line) from error
    # Joining files leaves marks in the middle, and DOS tools end a file with Ctrl-Z.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a\0")


def _unicode_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero half of each ASCII character.
    head = data[:4096].rstrip(b"\0")
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) * 8 > len(head):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _why_undecodable(encoding: str) -> str:
    if encoding != "utf-8":
        return f"the file starts as {encoding.upper()} but is damaged or cut short; save it again as UTF-8"
    return 'the file is not UTF-8; open it in a text editor, and choose the encoding UTF-8 in "Save as"'

"""The small picture in a save. It is taken as plain pixels, and encoded in the background."""

from typing import NamedTuple

from kithway.png import encode_png


class Thumbnail(NamedTuple):
    width: int
    height: int
    rgb: bytes

    def png(self) -> bytes:
        return b"".join(encode_png(self.width, self.height, [self.rgb], alpha=False))

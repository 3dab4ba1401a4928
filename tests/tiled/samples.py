"""Small maps and pictures, written by the tests that use them."""

import base64
import gzip
import json
import struct
import sys
import zlib

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

from kithway.tiled import load

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
INKS = {
    ".": (0, 0, 0, 0),
    "r": (255, 0, 0, 255),
    "g": (0, 255, 0, 255),
    "b": (0, 0, 255, 255),
    "w": (255, 255, 255, 255),
    "k": (0, 0, 0, 255),
    "m": (255, 0, 255, 255),
    "h": (255, 0, 0, 128),
}
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}


def png(picture):
    """`picture` is rows of `INKS`, with spaces between the rows."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = picture.split()
    pixels = b"".join(b"\0" + b"".join(bytes(INKS[ink]) for ink in row) for row in rows)
    header = chunk(b"IHDR", struct.pack(">IIBBxxx", len(rows[0]), len(rows), 8, 6))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(pixels)) + chunk(b"IEND", b"")


def tileset(inside="", attributes='firstgid="1"', image='source="tiles.png"'):
    """Three tiles of 2x2: one with four colours, a green one and a blue one."""
    return f'<tileset {attributes} name="t" tilewidth="2" tileheight="2"><image {image}/>{inside}</tileset>'


def layer(*gids, attributes=""):
    data = ",".join(map(str, gids))
    return f'<layer name="ground" {attributes}><data encoding="csv">{data}</data></layer>'


def objects(*items, attributes=""):
    return f"<objectgroup {attributes}>{''.join(items)}</objectgroup>"


def tmx(*parts, size=(1, 1), attributes=""):
    """Part number N is on line N + 1."""
    head = f'<map width="{size[0]}" height="{size[1]}" tilewidth="2" tileheight="2" {attributes}>'
    return "\n".join([head, *parts, "</map>"])


def tmj(*layers, **fields):
    tiles = {"firstgid": 1, "name": "t", "tilewidth": 2, "tileheight": 2, "image": "tiles.png"}
    size = {"width": 1, "height": 1, "tilewidth": 2, "tileheight": 2}
    return json.dumps({**size, "tilesets": [tiles], "layers": layers, **fields}, indent=1)


def packed(gids, compression):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(gids)}I", *gids))).decode()


def write(folder, text, files=()):
    for name, content in {"tiles.png": png("rgggbb bwggbb"), "level.tmx": text, **dict(files)}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / "level.tmx"


def read(folder, text, files=()):
    return load(write(folder, text, files))

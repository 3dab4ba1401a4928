"""Decodes the gids of a tile layer or chunk."""

import binascii
import io
import re
import sys
import zlib
from array import array

from pydantic_core import from_json

from kithway.tiled.geometry import Box
from kithway.tiled.reading.records import RawRecord, quoted

CSV_SLICE = 2**16
GID_BOUND = 2**32


def read_gids(layer: RawRecord, part: RawRecord, area: Box) -> "array[int]":
    """`part` holds the data: it is the layer itself, or one of its chunks."""
    name = f"layer {quoted(layer.text('name'))}"
    expected = area.width * area.height
    data = part.fields.get("data") or []
    encoding = layer.choice("encoding", ("csv", "base64"), "csv")
    if not isinstance(data, list | str):
        raise part.wrong("data", "a list of gids, or text")
    if isinstance(data, list):
        gids = _from_list(data, part, name)
    elif encoding == "csv":
        gids = _from_csv(data, part, name)
    else:
        compression = layer.choice("compression", ("zlib", "gzip", "zstd"), "")
        packed = _unpack(data, compression, 4 * expected, part, name)
        if len(packed) > 4 * expected:
            raise part.error(
                f"{name} holds more than the {expected} tiles of its size, {area.width}x{area.height}; "
                "correct the size, or save the map again from Tiled"
            )
        gids = array("I", packed[: len(packed) // 4 * 4])
        if sys.byteorder == "big":
            gids.byteswap()
    if len(gids) != expected:
        raise part.error(
            f"{name} holds {len(gids)} tiles, but its size, {area.width}x{area.height}, needs {expected}; "
            "correct the size, or save the map again from Tiled"
        )
    return gids


def _from_list(values: list[int], part: RawRecord, name: str) -> "array[int]":
    try:
        return array("I", values)
    except (TypeError, OverflowError):
        return array("I", (_one_gid(str(value), index, part, name) for index, value in enumerate(values)))


def _from_csv(text: str, part: RawRecord, name: str) -> "array[int]":
    text = text.strip().removesuffix(",")
    gids = array("I")
    start = 0
    while start < len(text):
        end = text.find(",", start + CSV_SLICE)
        piece = text[start:end] if end >= 0 else text[start:]
        try:
            # The JSON parser is several times faster than int() on each. A slice's list stays in the cache.
            gids += array("I", from_json(f"[{piece}]"))
        except (ValueError, TypeError, OverflowError):
            words = enumerate(piece.split(","), len(gids))
            gids.extend(_one_gid(word.strip(), index, part, name) for index, word in words)
        start += len(piece) + 1
    return gids


def _one_gid(word: str, index: int, part: RawRecord, name: str) -> int:
    # Some exporters write a flipped gid as a signed number, or every number with a point.
    match = re.fullmatch(r"(-?[0-9]{1,10})(\.0+)?", word)
    if not match or not -GID_BOUND // 2 <= int(match[1]) < GID_BOUND:
        raise part.error(
            f"tile number {index + 1} of {name} is {quoted(word)}, which is not a gid; "
            "gids are whole numbers with commas between them"
        )
    return int(match[1]) % GID_BOUND


def _unpack(text: str, compression: str, size: int, part: RawRecord, name: str) -> bytes:
    """Expands at most one byte more than `size`, whatever the data would expand to."""
    try:
        data = binascii.a2b_base64(text)
        if compression == "zstd":
            return _from_zstd(data, size + 1)
        if not compression:
            return data
        # Like Tiled, take either header under either name.
        inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
        data = inflater.decompress(data, size + 1)
        if not inflater.eof and len(data) <= size:
            raise ValueError("it ends early")
    except (ValueError, zlib.error) as error:
        raise part.error(
            f"the {compression or 'base64'} data of {name} is damaged ({error}); restore the file from a copy"
        ) from None
    return data


def _from_zstd(data: bytes, most: int) -> bytes:
    """Few maps use zstd, so it is imported here and not at launch."""
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
    try:
        with zstd.ZstdFile(io.BytesIO(data)) as file:
            return file.read(most)
    except (zstd.ZstdError, EOFError) as error:
        raise ValueError(str(error)) from error

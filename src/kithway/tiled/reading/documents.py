"""Reads a map, tileset or template file. Its content says which format it is, never its name."""

import codecs
import re
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from kithway.tiled.errors import TiledError
from kithway.tiled.reading import limits, tmx
from kithway.tiled.reading.records import LINE, Fields, RawRecord, quoted

DECLARED_ENCODING = re.compile(rb"""\s*<\?xml[^>]{0,99}encoding\s*=\s*["']([\w.-]{1,40})["']""")
UP_TO_A_BRACE = re.compile(r'(?:[^"{]++|"(?:[^"\\]++|\\.)*+")*+\{')


def read_document(path: Path, kind: str) -> RawRecord:
    """`kind` is what the file must hold: `map`, `tileset` or `template`."""
    text = _decode(_read(path), path)
    first = text.lstrip()[:1]
    if first == "<":
        fields = tmx.parse(text, path)
    elif first == "{":
        fields = _parse_json(text, path)
    elif not first:
        raise TiledError(path, 0, f"the file is empty; save the {kind} again from Tiled")
    elif text.startswith("version https://git-lfs"):
        raise TiledError(path, 0, "this is a Git LFS pointer, not the file itself; run `git lfs pull`")
    else:
        raise TiledError(path, 1, f"this is neither XML nor a JSON object; save the {kind} from Tiled")
    record = RawRecord(fields, path, fields.get(LINE, 0))
    found = record.text("type") or kind
    if found != kind:
        raise record.error(f"a Tiled {kind} is needed here, and this file holds a {quoted(found)}")
    return record


def _read(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise TiledError(path, 0, "this is not a file; name a .tmx or .tmj file saved by Tiled")
        if status.st_size > limits.FILE_BYTES:
            raise TiledError(
                path,
                0,
                f"the file is over the limit of {limits.FILE_BYTES // 2**20} MiB; "
                "split the map, or choose a compressed Tile Layer Format in Tiled",
            )
        return path.read_bytes()
    except FileNotFoundError:
        raise TiledError(path, 0, "there is no such file; check the name and the folder") from None
    except (OSError, ValueError) as error:
        raise TiledError(path, 0, f"cannot read the file: {error}") from None


def _decode(data: bytes, path: Path) -> str:
    declared = DECLARED_ENCODING.match(data)
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    elif declared and not declared[1].lower().startswith(b"utf"):
        encoding = declared[1].decode()
    else:
        encoding = "utf-8"
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except LookupError:
        raise TiledError(path, 1, f'unknown encoding "{encoding}"; save the file as UTF-8') from None
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        problem = f"this is not {encoding.upper()} text; save the file from Tiled, or with the UTF-8 encoding"
        raise TiledError(path, line, problem) from None


def _parse_json(text: str, path: Path) -> Fields:
    if text.count("{") + text.count("[") > limits.ELEMENTS:
        raise TiledError(path, 0, f"over the limit of {limits.ELEMENTS:,} elements; split the map")
    try:
        fields: Fields = from_json(text)
    except (TypeError, ValueError) as error:
        place = re.search(r" at line (\d+)", str(error))
        cause = "the file is cut short" if str(error).startswith("EOF") else "this is not valid JSON"
        problem = f"{cause} ({error}); restore it, or save it again from Tiled"
        raise TiledError(path, int(place[1]) if place else 0, problem) from None
    objects = list(_objects_in(fields, path, depth=1))
    lines = list(_lines_of_braces(text))
    # The counts differ only if a repeated key dropped an object. No line is better than a wrong one.
    if len(objects) == len(lines):
        for each, line in zip(objects, lines, strict=True):
            each[LINE] = line
    return fields


def _objects_in(value: Fields | list[Any], path: Path, depth: int) -> Iterator[Fields]:
    if depth > limits.NESTING:
        raise TiledError(path, 0, f"nested deeper than the limit of {limits.NESTING}; flatten the groups")
    if isinstance(value, dict):
        yield value
    elif value and isinstance(value[0], int):
        return  # Tile data: too long to walk.
    for member in value.values() if isinstance(value, dict) else value:
        if isinstance(member, dict | list):
            yield from _objects_in(member, path, depth + 1)


def _lines_of_braces(text: str) -> Iterator[int]:
    line, position = 1, 0
    while match := UP_TO_A_BRACE.match(text, position):
        line += text.count("\n", position, match.end())
        position = match.end()
        yield line

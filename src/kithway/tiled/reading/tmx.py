"""Parses Tiled's XML into the shape of its JSON. Values stay text, and unknown elements are ignored."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.parsers import expat

from kithway.tiled.errors import TiledError
from kithway.tiled.reading import limits
from kithway.tiled.reading.records import LINE, Fields

LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
CUT_SHORT = {
    expat.errors.codes[message]
    for message in (
        expat.errors.XML_ERROR_NO_ELEMENTS,
        expat.errors.XML_ERROR_UNCLOSED_TOKEN,
        expat.errors.XML_ERROR_PARTIAL_CHAR,
    )
}


@dataclass(slots=True)
class Element:
    tag: str
    fields: Fields
    children: list["Element"] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    gids: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.texts)


def parse(text: str, path: Path) -> Fields:
    root = _tree(text, path)
    return _reshape(root) | {"type": root.tag}


def _tree(text: str, path: Path) -> Element:
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.buffer_size = 2**20
    document, discarded = Element("", {}), Element("", {})
    open_elements = [document]
    count = 0
    body = text.lstrip()
    blank_lines = text.count("\n", 0, len(text) - len(body))

    def refuse(problem: str) -> TiledError:
        return TiledError(path, parser.CurrentLineNumber + blank_lines, problem)

    def start(tag: str, attributes: dict[Any, Any]) -> None:
        nonlocal count
        parent = open_elements[-1]
        if tag == "tile" and parent.tag in ("data", "chunk"):
            parent.gids.append(attributes.get("gid", "0"))
            open_elements.append(discarded)
            return
        count += 1
        if count > limits.ELEMENTS:
            raise refuse(f"over the limit of {limits.ELEMENTS:,} elements; split the map")
        if len(open_elements) > limits.NESTING:
            raise refuse(f"nested deeper than the limit of {limits.NESTING}; flatten the groups")
        attributes[LINE] = parser.CurrentLineNumber + blank_lines
        parent.children.append(Element(tag, attributes))
        open_elements.append(parent.children[-1])

    def doctype(name: str, system_id: str | None, public_id: str | None, has_definitions: bool) -> None:
        # Old maps name a DTD, which is never fetched. Entities defined in the file can expand without end.
        if has_definitions:
            raise refuse("XML entities and other definitions in a DOCTYPE are not allowed; remove them")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda tag: open_elements.pop()
    parser.CharacterDataHandler = lambda data: open_elements[-1].texts.append(data)
    parser.StartDoctypeDeclHandler = doctype
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        cause = "the file is cut short" if error.code in CUT_SHORT else "this is not valid XML"
        detail = f"{expat.ErrorString(error.code)}, column {error.offset + 1}"
        problem = f"{cause} ({detail}); restore it, or save it again from Tiled"
        raise TiledError(path, error.lineno + blank_lines, problem) from None
    except UnicodeError:
        raise refuse("this is not Unicode text; save the file as UTF-8") from None
    return document.children[0]


def _reshape(element: Element) -> Fields:
    fields = element.fields
    gathered: dict[str | int, list[Fields]] = {}
    for child in element.children:
        match element.tag, child.tag:
            case "property" | "item", "properties":
                fields["members"] = _members(child, "property")
            case _, "properties":
                gathered.setdefault("properties", []).extend(_members(child, "property"))
            case "map" | "group", tag if tag in LAYER_TYPES:
                gathered.setdefault("layers", []).append(_reshape(child) | {"type": LAYER_TYPES[tag]})
            case ("map", "tileset") | ("tileset", "tile") | ("objectgroup", "object"):
                gathered.setdefault(f"{child.tag}s", []).append(_reshape(child))
            case ("template", "tileset" | "object") | ("tileset", "tileoffset") | ("tile", "objectgroup"):
                fields[child.tag] = _reshape(child)
            case "tile", "animation":
                fields["animation"] = _members(child, "frame")
            case _, "image":
                fields |= _image(child)
            case "layer", "data":
                fields |= _tile_data(child)
            case "object", "ellipse" | "capsule" | "point":
                fields[child.tag] = True
            case "object", "polygon" | "polyline":
                pairs = (pair.partition(",") for pair in child.fields.get("points", "").split())
                fields[child.tag] = [{"x": x, "y": y} for x, _, y in pairs]
            case "object", "text":
                fields["text"] = child.fields | {"text": child.text}
    if element.tag in ("property", "item"):
        if fields.get("type") == "list":
            fields["value"] = _members(element, "item")
        elif not fields.get("value") and fields.get("type") != "class":
            fields["value"] = element.text if element.text.strip() or "value" not in fields else ""
    elif element.tag == "imagelayer" and "offsetx" not in fields:
        fields |= {"offsetx": fields.get("x"), "offsety": fields.get("offsety", fields.get("y"))}
    return fields | gathered


def _members(element: Element, tag: str) -> list[Fields]:
    return [_reshape(child) for child in element.children if child.tag == tag]


def _image(image: Element) -> Fields:
    return {
        "image": image.fields.get("source"),
        "imagewidth": image.fields.get("width"),
        "imageheight": image.fields.get("height"),
        "transparentcolor": image.fields.get("trans"),
        "imagedata": next((child.text for child in image.children if child.tag == "data"), None),
    }


def _tile_data(data: Element) -> Fields:
    encoding = data.fields.get("encoding")

    def content(element: Element) -> str | None:
        text = element.text if encoding else ",".join(element.gids)
        return text if text and not text.isspace() else None

    return {
        "encoding": encoding,
        "compression": data.fields.get("compression"),
        "data": content(data),
        "chunks": [
            child.fields | {"data": content(child)} for child in data.children if child.tag == "chunk"
        ],
    }

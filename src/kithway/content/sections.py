"""Gathers a folder's files into one table of settings and one list of entries for each section."""

from pathlib import Path

from kithway.content.origins import MAIN_FILE, SETTINGS, Origins
from kithway.content.reading.files import FileError, read_bytes, read_text
from kithway.content.reading.parsing import parse_json, parse_yaml
from kithway.content.reading.paths import Folder
from kithway.content.reading.tree import Row, Table
from kithway.content.settings import SECTIONS, GameSettings
from kithway.content.validating.suggestions import meant_key, unknown_key
from kithway.findings import Finding, Place

SUFFIXES = (".yaml", ".yml", ".json")
PROFILES = ("development", "production")

TOP_KEYS = (*GameSettings.model_fields, *SECTIONS)
_EVENT_KEYS = {"event_id", "choices", "intro"}


class Written:
    """A game as its files have it, not yet validated."""

    def __init__(self, folder: Folder, main: Path, profile: str) -> None:
        self.folder = folder
        self.findings: list[Finding] = []
        self.origins = Origins()
        self.settings = self.origins.entries[SETTINGS] = Table(Place(MAIN_FILE, 1))
        self.entries: dict[str, list[tuple[str, Table]]] = {section: [] for section in SECTIONS}
        """With each one's id, which is empty if it has none."""
        self.unread = ""
        """The text of all that had to be passed over."""
        for path in (main, *folder.files_under("content", *SUFFIXES)):
            for document, place in self._documents(path):
                self._add_document(document, place, is_main=path == main)
        for path in folder.files_under("config", *SUFFIXES):
            if path.stem.lower() in PROFILES and path.parent.parent == folder.path:
                self.origins.files[path] = None
                for document, place in self._documents(path) if path.stem.lower() == profile else ():
                    self._add_profile(document, place)

    def pass_over(self, path: Path, error: FileError) -> None:
        self._refuse("unreadable_file", Place(self.folder.name_of(path), error.line or 1), str(error))
        self.unread += _best_effort_text(path)

    def _documents(self, path: Path) -> list[tuple[object, Place]]:
        name = self.folder.name_of(path)
        self.origins.files[path] = None
        parse = parse_json if path.suffix.lower() == ".json" else parse_yaml
        try:
            documents = parse(read_text(path), name, self.findings)
        except FileError as error:
            self.pass_over(path, error)
            return []
        return [each for each in zip(documents, documents.places, strict=True) if each[0] is not None]

    def _add_document(self, document: object, place: Place, *, is_main: bool) -> None:
        if isinstance(document, Row) or (isinstance(document, Table) and not is_main and _is_event(document)):
            self._add_entries("events", document, place)
        elif isinstance(document, Table):
            for key in self._known_keys(document):
                if key in SECTIONS:
                    self._add_entries(key, document[key], document.places[key])
                else:
                    self._join(self.settings, key, document)
        else:
            self._refuse("bad_value", place, 'this file should hold sections, such as "events:", or events')

    def _add_profile(self, document: object, place: Place) -> None:
        if not isinstance(document, Table):
            self._refuse("bad_value", place, 'this file should hold settings, such as "relationship:"')
            return
        for key in self._known_keys(document):
            if key in SECTIONS:
                message = f'a profile only changes settings; move "{key}" to a file under content/'
                self._refuse("unknown_key", document.places[key], message)
            else:
                _overlay(self.settings, key, document)

    def _known_keys(self, document: Table) -> list[str]:
        for key, value in document.items():
            if key not in TOP_KEYS and key != "$schema":
                self._refuse("unknown_key", document.places[key], _unknown_top_key(key))
                self.unread += repr(value)
        return [key for key in document if key in TOP_KEYS]

    def _add_entries(self, section: str, value: object, place: Place) -> None:
        kind = SECTIONS[section].kind
        listed = zip(value, value.places, strict=True) if isinstance(value, Row) else [(value, place)]
        for entry, at in listed:
            if isinstance(entry, Table) and entry and all(isinstance(part, Table) for part in entry.values()):
                self._refuse("bad_value", at, f'start each {kind} with "- id: ...", not with its id as a key')
                self.unread += repr(entry)
            elif isinstance(entry, Table):
                self.add_entry(section, entry)
            elif entry is not None:
                self._refuse("bad_value", at, f'each {kind} needs keys and values; start it with "- id: ..."')
                self.unread += repr(entry)

    def add_entry(self, section: str, entry: Table) -> None:
        kind = SECTIONS[section].kind
        key = "event_id" if "event_id" in entry else "id"
        if key != "id" and "id" in entry:
            self._refuse("repeated_key", entry.places["id"], '"id" and "event_id" are one key; remove one')
            entry = entry.only(name for name in entry if name != "id")
        if "$schema" in entry:
            entry = entry.only(name for name in entry if name != "$schema")
        id = str(entry[key]) if isinstance(entry.get(key), str | int | float) else ""
        if not id:
            self.unread += repr(entry)
        elif (kind, id) in self.origins.entries:
            first = self.origins.place_of(kind, id)
            message = f'the {kind} "{id}" is already defined at {first}; give one of them another id'
            self.findings.append(Finding("repeated_id", "error", id, entry.places[key], message))
            id = ""
        else:
            self.origins.entries[kind, id] = entry
        self.entries[section].append((id, entry))

    def _join(self, into: Table, key: str, source: Table) -> None:
        """Settings may be spread over files, but each is given once."""
        old, new = into.get(key), source[key]
        if old is None:
            into.put(key, new, source.places[key])
        elif isinstance(old, Table) and isinstance(new, Table):
            joined = into[key] = old.only(old)
            for inner in new:
                self._join(joined, inner, new)
        elif isinstance(old, Row) and isinstance(new, Row) and into is self.settings:
            both = into[key] = Row(old.place)
            both += (*old, *new)
            both.places = [*old.places, *new.places]
        elif new is not None and key not in ("meta", "format"):
            message = f'"{key}" is already set at {into.places[key]}; keep one of them'
            self._refuse("repeated_key", source.places[key], message)

    def _refuse(self, code: str, place: Place, message: str) -> None:
        self.findings.append(Finding(code, "error", place.file, place, message))


def _unknown_top_key(key: str) -> str:
    """Only a key that some entry takes can be here by a slip of indentation."""
    if meant_key(key, TOP_KEYS) or {":", "："} & set(key):
        return unknown_key(key, TOP_KEYS)
    if owners := [name for name, section in SECTIONS.items() if key in section.definition.model_fields]:
        return f'"{key}" is not a top-level key; indent it under an entry of "{owners[0]}"'
    return f'a game has no top-level key "{key}"; remove it, or keep your own notes and anchors under meta'


def _is_event(document: Table) -> bool:
    only_settings = document.keys() <= set(TOP_KEYS) and document.keys() - {"id", "meta"}
    if only_settings or document.keys() & SECTIONS.keys():
        return False
    own = document.keys() & SECTIONS["events"].definition.model_fields.keys()
    return bool(document.keys() & _EVENT_KEYS or own - {"meta"})


def _overlay(into: Table, key: str, source: Table) -> None:
    old, new = into.get(key), source[key]
    if isinstance(old, Table) and isinstance(new, Table):
        merged = into[key] = old.only(old)
        for inner in new:
            _overlay(merged, inner, new)
    else:
        into.put(key, new, source.places[key])


def _best_effort_text(path: Path) -> str:
    try:
        data = read_bytes(path).replace(b"\0", b"")
    except FileError:
        return " "
    return data.decode("utf-8", "replace") + data.decode("gbk", "replace")

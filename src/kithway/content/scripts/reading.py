"""Compiles the .yarn files, and enters the nodes that are events as if they were written in YAML."""

import hashlib
import re
from collections.abc import Iterator

from kithway.content.reading.files import FileError, read_text
from kithway.content.reading.tree import Row, Table
from kithway.content.sections import Written
from kithway.expressions import NUMBER
from kithway.findings import Finding, Place
from kithway.logic.when import SIGNATURES
from kithway.relationships.events import Event
from kithway.story.scripting.storage import as_when
from kithway.yarn.compiler.compiling import compile_with_faults
from kithway.yarn.markup import words_of
from kithway.yarn.program import Branch, Do, Goto, Header, Node, Offer, Pick, Template

EVENT_HEADERS = frozenset(Event.model_fields) - {"id", "meta", "intro", "choices", "script"}
"""Any other header is the writer's own, or their editor's."""

_POINTING = (Branch, Goto, Offer, Pick)
_LISTS = ("where", "tags", "pair")


class ScriptFiles:
    def __init__(self, written: Written) -> None:
        self._written = written
        texts = dict(self._texts()) if written.settings.get("format") not in (None, 1) else {}
        self._variables = {id for id, _ in written.entries["variables"] if id}
        types = {f"${id}": NUMBER for id in sorted(self._variables)}
        self.program, faults = compile_with_faults(texts, SIGNATURES, types, infer_functions=False)
        for fault in faults:
            self._refuse("bad_script", Place(fault.file, fault.line), fault.message)
        self.fingerprint = hashlib.sha256(repr(sorted(texts.values())).encode()).hexdigest() if texts else ""
        self.titles = {name: None for name in self.program.nodes if "." not in name}
        self.scenes: dict[str, Table] = {}
        """The nodes that are events only if something starts them, as each would be written in YAML."""
        self._members: dict[str, list[Node]] = {}
        for node in self.program.nodes.values():
            self._members.setdefault(node.title, []).append(node)

    @property
    def endings(self) -> set[str]:
        """The names in `<<ending NAME>>`. Each is an event, though it may be no node's title."""
        steps = (step for node in self.program.nodes.values() for step in node.instructions)
        commands = (words_of(step.template.source) for step in steps if isinstance(step, Do))
        return {words[-1] for words in commands if words and words[0] == "ending"}

    def add_events(self) -> None:
        for title in self.titles:
            entry = self._entry(self.program.nodes[title])
            if "character" in entry or "pair" in entry:
                self._written.add_entry("events", entry)
            elif ("event", title) not in self._written.origins.entries:
                self.scenes[title] = entry
            if str(entry.get("ending")).lower() == "true":
                self._end_on_arrival(self.program.nodes[title])

    def _end_on_arrival(self, node: Node) -> None:
        """A node that is an ending is one however it is come to, so it begins with `<<ending ITSELF>>`."""
        for member in (each for each in self._members[node.title] if not each.is_group):
            for instruction in member.instructions:
                arms = instruction.arms if isinstance(instruction, Offer | Pick) else ()
                for pointer in (*arms, *([instruction] if isinstance(instruction, _POINTING) else ())):
                    pointer.target += 1
            member.instructions.insert(0, Do(member.line, Template(f"ending {node.title}", {})))

    def _texts(self) -> Iterator[tuple[str, str]]:
        folder = self._written.folder
        for path in folder.files_under("content", ".yarn"):
            self._written.origins.files[path] = None
            try:
                yield folder.name_of(path), read_text(path).replace("\r\n", "\n")
            except FileError as error:
                self._written.pass_over(path, error)

    def _entry(self, node: Node) -> Table:
        place = Place(node.file, node.line)
        entry = Table(place)
        entry.put("id", node.title, place)
        entry.put("script", node.title, place)
        for member in self._members[node.title]:
            for header in member.headers:
                if header.key in EVENT_HEADERS:
                    self._put(entry, header, Place(member.file, header.line))
        if (when := self._when(node)) and "prerequisites" not in entry:
            prerequisites = Table(place)
            headers = (each for member in self._members[node.title] for each in member.headers)
            place = Place(node.file, next(each.line for each in headers if each.key == "when"))
            prerequisites.put("when", when, place)
            entry.put("prerequisites", prerequisites, place)
        return entry

    def _put(self, entry: Table, header: Header, place: Place) -> None:
        value: object = header.value
        if header.key in _LISTS:
            value = row = Row(place)
            row += [word.lstrip("#") for word in re.split(r"[\s,\[\]]+", header.value) if word.lstrip("#")]
            row.places = [place] * len(row)
        elif header.key == "prerequisites":
            self._refuse("bad_script", place, 'a node says what it needs as "when: EXPRESSION"; write that')
            return
        if header.key in entry and entry[header.key] != value and header.key != "tags":
            message = (
                f'"{header.key}" is different at {entry.places[header.key]}; an event has one, so keep one'
            )
            self._refuse("repeated_key", place, message)
        elif header.key not in entry:
            entry.put(header.key, value, place)

    def _when(self, node: Node) -> str | None:
        """The node's `when` as a condition's, so that its lock explains itself. The runner tests it too."""
        pick = node.instructions[0]
        if not (node.is_group and isinstance(pick, Pick) and len(pick.arms) == 1):
            return None
        texts = [as_when(test.tree, self.program, self._variables) for test in pick.arms[0].guard.tests]
        return texts[0] if len(texts) == 1 else " and ".join(f"({text})" for text in texts if text)

    def _refuse(self, code: str, place: Place, message: str) -> None:
        self._written.findings.append(Finding(code, "error", place.file, place, message))

"""Finishes the scripts once the entries and maps are read, as they may name any of those."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from kithway.content.reading.tree import Table
from kithway.content.scripts.checking import ScriptChecker
from kithway.content.scripts.placeholders import read_placeholders, spoken_texts
from kithway.content.scripts.reading import ScriptFiles
from kithway.content.settings import GameSettings
from kithway.content.validating.names import Names
from kithway.content.validating.validation import validate
from kithway.findings import Finding
from kithway.story import Character, Event
from kithway.story.scripting.book import SceneEvent, ScriptBook


def assemble_book(
    files: ScriptFiles,
    names: Names,
    settings: GameSettings,
    events: dict[str, Event],
    characters: Mapping[str, Character],
    findings: list[Finding],
) -> ScriptBook:
    """The book. The nodes and endings that have turned out to be events are added to `events`."""
    if settings.format < 2:
        return ScriptBook()
    checker = ScriptChecker(files, names, characters, settings.hero)
    book = checker.book(settings.language)
    # A node's `when` has been checked already, as its event's prerequisite.
    known = {(finding.place, finding.message) for finding in findings}
    findings += [finding for finding in checker.findings if (finding.place, finding.message) not in known]
    texts = list(spoken_texts(events.values(), characters.values()))
    placeholders = read_placeholders(texts, book.program, names, settings.hero, findings)

    scenes = _wanted_scenes(files, {*names.origins.mentions.get("event", ()), *checker.endings})
    for name, place in checker.endings.items():
        if name in events and not events[name].ending:
            message = f'"{name}" is an event that is no ending; give it "ending: true", or use another name'
            findings.append(Finding("bad_script", "error", name, place, message))
        elif name not in events:
            entry = scenes.setdefault(name, Table(place))
            entry.put("id", name, entry.place)
            entry.put("ending", True, place)
    for name, entry in scenes.items():
        names.origins.entries["event", name], names.user = entry, ("event", name)
        if event := validate(SceneEvent, entry, names, name, findings):
            events[name] = event
    return replace(book, placeholders=placeholders)


def _wanted_scenes(files: ScriptFiles, named: Collection[str]) -> dict[str, Table]:
    """A node that is only jumped to need not be an event, unless it is an ending."""
    return {title: entry for title, entry in files.scenes.items() if title in named or "ending" in entry}

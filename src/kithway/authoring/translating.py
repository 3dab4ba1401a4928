"""Writes or updates `locale/LANG.po`. No translation is ever dropped."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from polib import POEntry, POFile

from kithway.authoring.errors import AuthoringError
from kithway.authoring.texts import read_code, translators_notes
from kithway.content import Game
from kithway.content.assets.catalogues import is_shown, language_code, language_tag, translation_of
from kithway.content.origins import MAIN_FILE
from kithway.content.reading.paths import Folder
from kithway.content.reading.po import read_po
from kithway.findings import Place
from kithway.language import ENGINE_CONTEXT, base_language, engine_catalogue
from kithway.saves.disk import write_atomically

MAX_COMPARISONS = 200_000
"""Of new texts with former ones, to find those that were only reworded."""


@dataclass(frozen=True, slots=True)
class Coverage:
    file: Path
    translated: int
    to_review: int
    """Marked fuzzy, and not shown to players until the mark is taken off."""
    missing: int
    unused: int
    missing_from_engine: int = 0
    """How many of the missing ones are the engine's messages, which come last in the file."""


def translate(game: Game, language: str) -> Coverage:
    try:
        language_code(language)
    except ValueError as error:
        raise AuthoringError(str(error)) from error
    code = read_code(game)
    wanted = list(_wanted(game, language, code.drawn))
    if not wanted:
        raise AuthoringError(
            f'the game is written in "{game.language}"; name another language, '
            f'or correct "language" in {MAIN_FILE}'
        )
    path = _file_for(game, language)
    catalogue = read_po(path) if path.exists() else POFile(wrapwidth=0)
    # Where a text is there twice, the entry that players see is the one to keep.
    ranked = sorted(catalogue, key=lambda entry: (is_shown(entry), _has_work(entry)))
    former = {entry.msgid_with_context: entry for entry in ranked if entry.msgid}

    entries = [_kept(entry, former.pop(entry.msgid_with_context, None)) for entry in wanted]
    # Translations that replace the engine's own wording are the author's choice, and stay in use.
    entries += [former.pop(key) for key in list(former) if _replaces_engine(former[key])]
    # The game's Python may pass any of its strings to the translator, by a way that cannot be seen here.
    entries += [
        _revived(former.pop(key)) for key in list(former) if key in code.strings and _has_work(former[key])
    ]
    unused = [entry for entry in former.values() if _has_work(entry)]
    for entry in unused:
        entry.obsolete = True
    _suggest([entry for entry in entries if not _has_work(entry)], unused)

    catalogue[:] = [*sorted(entries, key=lambda entry: entry.msgctxt == ENGINE_CONTEXT), *unused]
    _complete_header(catalogue, game, language)
    _write(path, str(catalogue).removeprefix("#\n"))
    translated = sum(map(is_shown, entries))
    missing = sum(not translation_of(entry) for entry in entries)
    engines = sum(entry.msgctxt == ENGINE_CONTEXT and not translation_of(entry) for entry in entries)
    return Coverage(path, translated, len(entries) - translated - missing, missing, len(unused), engines)


def _wanted(game: Game, language: str, drawn: Mapping[str, Place]) -> Iterator[POEntry]:
    """Each text to translate, in the order of the game's files, with comments that say where it is."""
    if language_tag(language) != language_tag(game.language):
        notes = translators_notes(game)
        users = game.origins.mentions.get("text", {})
        places = {text: sorted(set(game.origins.uses("text", text))) for text in users if text.strip()}
        for text in sorted(places, key=lambda text: (places[text][0].file != MAIN_FILE, places[text][0])):
            owners = (" ".join(user) for user in users[text] if isinstance(user, tuple) and user[1])
            where = [" ".join(owner.split()) for owner in list(dict.fromkeys(owners))[:3]]
            comment = "\n".join([*where, *list(dict.fromkeys(notes.get(text, ())))[:3]])
            occurrences = [(place.file, str(place.line or "")) for place in places[text][:3]]
            yield POEntry(msgid=text, comment=comment, occurrences=occurrences)
        for text, place in drawn.items():
            if text not in places:
                yield POEntry(
                    msgid=text, comment="drawn by a scene", occurrences=[(place.file, str(place.line))]
                )
    if base_language(language) != "en" and not engine_catalogue(language):
        for text in _engine_messages():
            yield POEntry(
                msgctxt=ENGINE_CONTEXT, msgid=text, comment="The engine's own. Keep any {name} as it is."
            )


def _engine_messages() -> Iterable[str]:
    """The engine keeps no list of its English, but its Chinese has every message."""
    return engine_catalogue("zh")


def _replaces_engine(entry: POEntry) -> bool:
    return entry.msgctxt == ENGINE_CONTEXT and is_shown(entry) and entry.msgid in _engine_messages()


def _has_work(entry: POEntry) -> bool:
    return bool(entry.msgstr or any(entry.msgstr_plural.values()))


def _file_for(game: Game, language: str) -> Path:
    files = Folder(game.folder).files_under("locale", ".po")
    same = (file for file in files if language_tag(file.stem) == language_tag(language))
    return next(
        (file for file in same if file in game.origins.files), game.folder / "locale" / f"{language}.po"
    )


def _complete_header(catalogue: POFile, game: Game, language: str) -> None:
    usual = {
        "Project-Id-Version": game.id,
        "Language": language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
    }
    catalogue.metadata = usual | catalogue.metadata | {"Content-Type": "text/plain; charset=UTF-8"}


def _kept(wanted: POEntry, former: POEntry | None) -> POEntry:
    """All that the translator wrote stays. Only the comments that say where the text is are renewed."""
    if former is None:
        return wanted
    former.comment, former.occurrences, former.obsolete = wanted.comment, wanted.occurrences, False
    return former


def _revived(entry: POEntry) -> POEntry:
    entry.obsolete = False
    return entry


def _suggest(untranslated: list[POEntry], unused: list[POEntry]) -> None:
    """A text that was reworded starts from its old translation, marked for review."""
    if len(untranslated) * len(unused) > MAX_COMPARISONS:
        return
    former = {entry.msgid: entry for entry in unused}
    for entry in untranslated:
        for nearest in get_close_matches(entry.msgid, former, n=1, cutoff=0.8):
            entry.msgstr, entry.previous_msgid = translation_of(former[nearest]), nearest
            entry.flags = list(dict.fromkeys(["fuzzy", *entry.flags]))


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, text.encode())
    except OSError as error:
        raise AuthoringError(f"{path} cannot be written: {error.strerror}; it is as it was") from error

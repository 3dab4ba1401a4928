"""Writes or updates `locale/LANG.po`. No translation is ever dropped."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from kithway.authoring.errors import AuthoringError
from kithway.content import Game
from kithway.content.assets.catalogues import Message, language_code, language_tag, read_messages
from kithway.content.origins import MAIN_FILE
from kithway.content.reading.paths import Folder
from kithway.language import ENGINE_CONTEXT, ENGINE_LOCALE, base_language, engine_catalogue
from kithway.saves.disk import write_atomically

MAX_COMPARISONS = 200_000
"""Of new texts with former ones, to find those that were only reworded."""

_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t", "\r": "\\r"})


@dataclass(frozen=True, slots=True)
class Coverage:
    file: Path
    translated: int
    to_review: int
    """Marked fuzzy, and not shown to players until the mark is taken off."""
    missing: int
    unused: int


def translate(game: Game, language: str) -> Coverage:
    try:
        language_code(language)
    except ValueError as error:
        raise AuthoringError(str(error)) from error
    wanted = list(_wanted(game, language))
    if not wanted:
        raise AuthoringError(
            f'the game is written in "{game.language}"; name another language, '
            f'or correct "language" in {MAIN_FILE}'
        )
    path = _file_for(game, language)
    had = read_messages(path) if path.exists() else []
    header = next((message for message in had if not message.key), None) or _header(game, language)
    # Where a text is there twice, the entry that players see is the one to keep.
    former = {m.key: m for m in sorted(had, key=lambda m: (m.usable, bool(m.translation))) if m.key}

    entries = [(_kept(message, former.pop(message.key, None)), comments) for message, comments in wanted]
    # Translations that replace the engine's own wording are the author's choice, and stay in use.
    entries += [(former.pop(key), []) for key in list(former) if _replaces_engine(former[key])]
    unused = [replace(message, obsolete=True) for message in former.values() if message.translation]
    _suggest([message for message, _ in entries if not message.translation], unused)

    blocks = [(header, []), *entries, *((message, []) for message in unused)]
    _write(path, "\n".join("".join(f"{line}\n" for line in _lines(*block)) for block in blocks))
    translated = sum(message.usable for message, _ in entries)
    missing = sum(not message.translation for message, _ in entries)
    return Coverage(path, translated, len(entries) - translated - missing, missing, len(unused))


def _wanted(game: Game, language: str) -> Iterator[tuple[Message, list[str]]]:
    """Each text to translate, in the order of the game's files, with comments that say where it is."""
    if language_tag(language) != language_tag(game.language):
        users = game.origins.mentions.get("text", {})
        places = {text: sorted(set(game.origins.uses("text", text))) for text in users if text.strip()}
        for text in sorted(places, key=lambda text: (places[text][0].file != MAIN_FILE, places[text][0])):
            owners = (" ".join(user) for user in users[text] if isinstance(user, tuple) and user[1])
            comments = [f"#. {' '.join(owner.split())}" for owner in list(dict.fromkeys(owners))[:3]]
            yield Message(parts={"msgid": text}), [*comments, f"#: {' '.join(map(str, places[text][:3]))}"]
    if base_language(language) != "en" and not engine_catalogue(language):
        for text in _engine_messages():
            comment = "#. The engine's own. Keep any {name} as it is."
            yield Message(parts={"msgctxt": ENGINE_CONTEXT, "msgid": text}), [comment]


def _engine_messages() -> Iterable[str]:
    folders = sorted(folder.name for folder in ENGINE_LOCALE.iterdir())
    return dict.fromkeys(text for language in folders for text in engine_catalogue(language))


def _replaces_engine(message: Message) -> bool:
    return message.context == ENGINE_CONTEXT and message.usable and message.source in _engine_messages()


def _file_for(game: Game, language: str) -> Path:
    files = Folder(game.folder).files_under("locale", ".po")
    same = (file for file in files if language_tag(file.stem) == language_tag(language))
    return next(
        (file for file in same if file in game.origins.files), game.folder / "locale" / f"{language}.po"
    )


def _header(game: Game, language: str) -> Message:
    fields = (
        f"Project-Id-Version: {game.id}\nLanguage: {language.replace('-', '_')}\nMIME-Version: 1.0\n"
        "Content-Transfer-Encoding: 8bit\n"
    )
    return Message(parts={"msgid": "", "msgstr": fields})


def _kept(wanted: Message, former: Message | None) -> Message:
    return replace(former, obsolete=False) if former else wanted


def _suggest(untranslated: list[Message], unused: list[Message]) -> None:
    """A text that was reworded starts from its old translation, marked for review."""
    if len(untranslated) * len(unused) > MAX_COMPARISONS:
        return
    former = {message.source: message for message in unused}
    for message in untranslated:
        for nearest in get_close_matches(message.source, former, n=1, cutoff=0.8):
            message.parts["msgstr"], message.fuzzy = former[nearest].translation, True


def _lines(message: Message, comments: list[str]) -> Iterator[str]:
    yield from (f"# {note}".rstrip() for note in message.notes)
    yield from comments
    if message.fuzzy:
        yield "#, fuzzy"
    translation = message.translation if message.key else _in_utf8(message.translation)
    for keyword, text in (("msgctxt", message.context), ("msgid", message.source), ("msgstr", translation)):
        if text is not None:
            *whole_lines, rest = text.split("\n")
            pieces = [f"{line}\n" for line in whole_lines] + [rest] * bool(rest)
            first, *more = (
                f'"{p.translate(_ESCAPES)}"' for p in ([text] if len(pieces) < 2 else ["", *pieces])
            )
            yield from (f"{'#~ ' * message.obsolete}{line}" for line in (f"{keyword} {first}", *more))


def _in_utf8(header: str) -> str:
    fields = (line for line in header.splitlines() if not line.startswith("Content-Type"))
    return "".join(f"{field}\n" for field in (*fields, "Content-Type: text/plain; charset=UTF-8"))


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, text.encode())
    except OSError as error:
        raise AuthoringError(f"{path} cannot be written: {error.strerror}; it is as it was") from error

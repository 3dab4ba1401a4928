"""Scripts that load, but may not say what their writer meant; and scripts in a format that has none."""

import re
from collections.abc import Container, Iterator
from difflib import get_close_matches

from kithway.check.lint.survey import find_all, warning
from kithway.content import Game
from kithway.content.reading.paths import Folder
from kithway.content.scripts.placeholders import spoken_texts
from kithway.content.scripts.reading import EVENT_HEADERS
from kithway.expressions.tree import VariableName, walk
from kithway.findings import Finding, Place
from kithway.logic.conditions import Condition
from kithway.logic.formulas import counters_in
from kithway.story.scripting.book import SPEAKER
from kithway.yarn.markup import BRACES
from kithway.yarn.program import Assign, Node, Offer, Say, Template

_EXPRESSION = re.compile(r"\{\s*(\$\w|\w+\()")
_BARE_NAME = re.compile(r"\{\s*(\w+)\s*\}", re.ASCII)
_NAME = re.compile(r"[^\W\d]\w*( \w+)?")
"""One word or two. More than that before a colon is a sentence, and not a speaker."""

_MISTYPED_TEXT = {
    re.compile(r"＃\w+[:：]"): 'begin a tag with a plain "#"',
    re.compile(r"｛\s*[$＄]"): 'put a value between a plain "{" and "}"',
    re.compile(r"^<\w+ [^=]*>$|^<[^<]*>>$"): 'put a command between "<<" and ">>"',
    re.compile(r"^- >"): 'begin an option with "->"',
}
_BARE_VARIABLE = re.compile(rf"\\.|{BRACES}|(\$\w+)")

_ADVICE = 'write "format: 2" in game.yaml'


def lint_scripts(game: Game) -> Iterator[Finding]:
    if game.format < 2:
        yield from _meant_for_format_2(game)
    program = game.script.book.program
    for fault in program.warnings:
        yield warning("not_markup", fault.file, Place(fault.file, fault.line), fault.message)
    yield from _misspelt_variables(game)
    strangers: set[str] = set()
    for node in program.nodes.values():
        yield from _headers(node)
        yield from _speakers(game, node, strangers)
        yield from _lone_options(node)
        yield from _mistyped(node, program.variables)


def _meant_for_format_2(game: Game) -> Iterator[Finding]:
    folder = Folder(game.folder)
    for name in map(folder.name_of, folder.files_under("content", ".yarn")):
        yield warning("needs_format", name, Place(name, 1), f"this script is not read; {_ADVICE}")
    for text in dict.fromkeys(spoken_texts(game.script.events.values(), game.script.characters.values())):
        if not (_EXPRESSION.search(text) or _BARE_NAME.search(text)):
            continue
        if place := next(game.origins.uses("text", text), None):
            yield warning("needs_format", place.file, place, _unfilled(game, text))


def _unfilled(game: Game, text: str) -> str:
    names = _BARE_NAME.findall(text)
    if not names:
        return f"these braces are shown as they are; to have them filled in, {_ADVICE}"
    item = next((name for name in names if name in game.script.items), None)
    example = f'{{held("{item}")}}' if item else "a variable, as in {$name}"
    shown = ", ".join(f"{{{name}}}" for name in names)
    return f"{shown}: braces are shown as they are; to fill in a value, {_ADVICE}, and use {example}"


def _misspelt_variables(game: Game) -> Iterator[Finding]:
    """A `<<set>>` makes its variable if there is none. An unread one with a near namesake is a slip."""
    program = game.script.book.program
    instructions = [each for node in program.nodes.values() for each in node.instructions]
    sets = {id(each.value): each.variable for each in instructions if isinstance(each, Assign)}
    read = {
        part.name.removeprefix("$")
        for snippet in program.snippets
        for part in walk(snippet.tree)
        if isinstance(part, VariableName) and f"${part.name.removeprefix('$')}" != sets.get(id(snippet))
    }
    formulas = [condition.formula for condition, _ in find_all(game, Condition)]
    formulas += [use.needs for layout in game.layouts.values() for _, use in layout.uses()]
    read.update(counter.name for formula in formulas for counter in counters_in(formula))
    read.update(game.script.variables)
    # If the other is never set, it may be the slip, and `flag_never_given` says so.
    given = {name[1:] for name, entry in program.variables.items() if not entry.is_implicit}
    given |= {*game.script.variables, *(name[1:] for name in sets.values() if name)}
    for name, entry in program.variables.items():
        if entry.is_implicit and name[1:] not in read:
            for meant in get_close_matches(name[1:], sorted(read & given), n=1, cutoff=0.8):
                message = f'"{name}" is set, but nothing reads it; did you mean "${meant}"?'
                yield warning("unused", name[1:], Place(entry.file, entry.line), message)


def _headers(node: Node) -> Iterator[Finding]:
    """Writers and their editors have headers of their own, so only a near miss is suspect."""
    known = {*EVENT_HEADERS, "title", "subtitle", "when", "tracking"}
    for header in (header for header in node.headers if header.key not in known):
        if meant := get_close_matches(header.key.lower(), sorted(known), n=1, cutoff=0.8):
            message = f'the header "{header.key}" does nothing; did you mean "{meant[0]}"?'
            yield warning("unknown_header", node.title, Place(node.file, header.line), message)


def _lone_options(node: Node) -> Iterator[Finding]:
    """An option that runs straight into others was most likely meant to be offered with them."""
    for offer in (each for each in node.instructions if isinstance(each, Offer) and len(each.arms) == 1):
        if isinstance(following := node.instructions[offer.target], Offer):
            message = (
                f"this option is offered alone, and the one on line {following.line} only after it; to offer "
                "them together, delete the blank line between them, and put any <<if ...>> after its text"
            )
            yield warning("lone_option", node.title, Place(node.file, offer.line), message)


def _mistyped(node: Node, variables: Container[str]) -> Iterator[Finding]:
    lines = [(each.line, each.template) for each in node.instructions if isinstance(each, Say)]
    arms = (arm for each in node.instructions if isinstance(each, Offer) for arm in each.arms)
    for line, template in (*lines, *((arm.line, arm.template) for arm in arms if arm.template)):
        if message := next(_slips_in(template, variables), None):
            yield warning("mistyped_line", node.title, Place(node.file, line), message)


def _slips_in(template: Template, variables: Container[str]) -> Iterator[str]:
    """Almost anything is a good line of Yarn, so a slip in one is otherwise seen only in play."""
    for pattern, advice in _MISTYPED_TEXT.items():
        if found := pattern.search(template.source):
            yield f'"{found[0]}" is shown to the player as it is; {advice}'
    for name in filter(variables.__contains__, _BARE_VARIABLE.findall(template.source)):
        yield f'"{name}" is shown to the player as it is; for its value, write {{{name}}}'
    for tag in template.tags:
        key, _, mood = tag.replace("：", ":").partition(":")
        if tag[0].isdigit():
            yield f'"#{tag}" is a tag, so it is not shown; to show it, write "\\#{tag}"'
        elif mood and not tag.startswith("mood:") and get_close_matches(key.lower(), ["mood"], cutoff=0.8):
            yield f'the tag "#{tag}" does nothing; did you mean "#mood:{mood}"?'


def _speakers(game: Game, node: Node, strangers: set[str]) -> Iterator[Finding]:
    for said in (each for each in node.instructions if isinstance(each, Say)):
        source, place = said.template.source, Place(node.file, said.line)
        named = SPEAKER.match(source) if source not in game.script.book.speeches else None
        if named and named[1] not in strangers and len(named[1]) < 20 and _NAME.fullmatch(named[1]):
            strangers.add(named[1])
            message = (
                f'"{named[1]}" is no character, so the narrator says the whole line; '
                'add them to characters, or write "\\:" if the narrator is meant'
            )
            yield warning("unknown_speaker", named[1], place, message)

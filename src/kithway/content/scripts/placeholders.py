"""The `{...}` in lines and choices that are written as YAML, from format 2 on."""

from collections.abc import Iterable, Iterator

from kithway.content.scripts.checking import check_names
from kithway.content.validating.names import Names
from kithway.expressions import Expression, ExpressionError, TypeChecker, VariableName, parse, walk
from kithway.findings import Finding, Place, unknown
from kithway.logic.when import SIGNATURES
from kithway.story import Character, Event
from kithway.story.scripting.filling import PLACEHOLDER
from kithway.yarn import Program


def spoken_texts(events: Iterable[Event], characters: Iterable[Character]) -> Iterator[str]:
    for event in events:
        yield from (line.text for line in event.intro)
        for choice in event.choices:
            yield from (choice.text, *(line.text for line in choice.reply))
    yield from (line.text for person in characters for gift in person.gifts.values() for line in gift.reply)


def read_placeholders(
    texts: Iterable[str], program: Program, names: Names, hero: str, findings: list[Finding]
) -> dict[str, dict[str, Expression]]:
    types = {name: entry.type for name, entry in program.variables.items()}
    read: dict[str, dict[str, Expression]] = {}
    for text in dict.fromkeys(text for text in texts if PLACEHOLDER.search(text)):
        place = names.user = next(names.origins.uses("text", text), Place("game.yaml", 1))
        read[text] = {}
        try:
            for piece in PLACEHOLDER.findall(text):
                if piece == "{":
                    raise ExpressionError('a "{" is never closed; add "}"')
                if piece[0] == "{":
                    tree, checker = parse(piece[1:-1]), TypeChecker(SIGNATURES, types)
                    for part in walk(tree):
                        if isinstance(part, VariableName) and part.name not in types:
                            raise ExpressionError(unknown("variable", part.name, types))
                    checker.expect(tree, None)
                    check_names(tree, names, hero)
                    read[text][piece[1:-1].strip()] = checker.resolved(tree)
        except ValueError as error:
            message = f'{str(error).rstrip(".")}. To show a brace, write "\\{{"'.replace("?.", "?")
            findings.append(Finding("bad_value", "error", place.file, place, message))
    return read

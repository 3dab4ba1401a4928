"""Staging that will not look as its writer expects."""

from collections.abc import Iterator
from difflib import get_close_matches

from kithway.assets import NEAREST_ANIMATIONS, Sprite
from kithway.check.lint.survey import animations_of, directions, warning
from kithway.content import Game
from kithway.findings import Finding, Place
from kithway.story.scripting.commands import EMOTES
from kithway.yarn.program import Say


def lint_staging(game: Game) -> Iterator[Finding]:
    for node, place, direction in directions(game, "emote"):
        name = direction.arguments["name"]
        # Any short text is allowed, so only a near miss is suspect.
        if name not in EMOTES and (meant := get_close_matches(name.lower(), EMOTES, n=1, cutoff=0.75)):
            message = f'"{name}" is no emote, so it is shown as that word; did you mean "{meant[0]}"?'
            yield warning("unknown_emote", node, place, message)
    yield from _moods(game)
    known: dict[str, list[str]] = {}
    for _, place, direction in directions(game, "animate"):
        name = direction.arguments["name"].lower()
        for owner, sprite in _sprites_of(game, direction.arguments["who"]).items():
            if sprite and owner not in known:
                known[owner] = list(sprite.renamed(dict.fromkeys(animations_of(game, sprite))))
            names = known.get(owner)
            if names and name != "idle" and {name, *NEAREST_ANIMATIONS.get(name, ())}.isdisjoint(names):
                meant = get_close_matches(name, names, n=1)
                advice = f'did you mean "{meant[0]}"?' if meant else f"it has: {', '.join(names)}"
                message = f'the sprite of "{owner}" has no "{name}" animation, so it stands idle; {advice}'
                yield warning("missing_animation", owner, place, message)


def _moods(game: Game) -> Iterator[Finding]:
    """Once for each speaker. A mood that is missing from among others stops the game from loading."""
    book, faceless = game.script.book, dict[str, Place]()
    for node in book.program.nodes.values():
        for said in (each for each in node.instructions if isinstance(each, Say)):
            speaker, _ = book.speeches.get(said.template.source, ("", ""))
            person = game.script.characters.get(speaker)
            if person and not person.portraits and any(tag.startswith("mood:") for tag in said.template.tags):
                faceless.setdefault(speaker, Place(node.file, said.line))
    for speaker, place in faceless.items():
        message = f'"#mood:" does nothing, as "{speaker}" has no portraits; add "portraits: {{MOOD: FILE}}"'
        yield warning("no_portraits", speaker, place, message)


def _sprites_of(game: Game, who: str) -> dict[str, Sprite | None]:
    """The hero is drawn as whichever role the player picks."""
    if who == game.script.hero:
        return {role.id: role.sprite for role in game.rules.roles.values()}
    return {who: (game.script.characters.get(who) or game.rules.monsters[who]).sprite}

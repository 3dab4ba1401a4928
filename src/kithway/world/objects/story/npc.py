"""A character, standing in a level."""

from collections.abc import Iterator
from functools import cached_property

from kithway.language import phrase
from kithway.schema import CharacterId
from kithway.world.objects.context import GameNames, Surroundings
from kithway.world.objects.looks import Appearance, Prompt
from kithway.world.objects.thing import Thing
from kithway.world.objects.uses import Use


class Npc(Thing):
    """Someone to talk to."""

    named = "character"
    also_called = ("character",)
    size = (40, 88)

    character: CharacterId

    def doubts(self, names: GameNames) -> Iterator[tuple[str, str]]:
        if self.character == names.hero:
            yield "no_effect", "this character is the hero, who cannot be talked to"

    @cached_property
    def uses(self) -> tuple[Use, ...]:
        return (Use(talks_to=self.character),)

    @cached_property
    def appearance(self) -> Appearance:
        return Appearance(character=self.character)

    def prompt(self, world: Surroundings) -> Prompt:
        return Prompt(phrase("Talk to {name}"), character=self.character)

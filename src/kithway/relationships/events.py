"""Events as an author writes them: lines, choices and what the choices do."""

from typing import Annotated, Any, ClassVar

from pydantic import (
    AliasChoices,
    BeforeValidator,
    Field,
    WrapValidator,
)

from kithway.logic.conditions import ALWAYS, Condition
from kithway.logic.effects import NOTHING, Effects
from kithway.schema import (
    CharacterId,
    Definition,
    EventId,
    Id,
    LevelId,
    Many,
    Text,
    refers_to,
    shorthand_for,
)

NARRATOR = "narrator"


def or_the_word(word: str) -> WrapValidator:
    """Let one reserved word stand where an id is expected."""
    return WrapValidator(lambda value, resolve: value if value == word else resolve(value))


class Line(Definition):
    text: Text
    speaker: Annotated[CharacterId, or_the_word(NARRATOR)] | None = None
    """A character, or `narrator`. Left out, the one whom the hero is talking to."""
    prerequisites: Condition = Field(default_factory=lambda: ALWAYS)
    """The line is said only if this holds."""


def _short_line(value: object) -> object:
    if isinstance(value, dict) and len(value) == 1 and not value.keys() & Line.model_fields.keys():
        ((speaker, text),) = value.items()
        return {"speaker": speaker, "text": text}
    return value


Lines = Many[Annotated[Line, BeforeValidator(_short_line), shorthand_for("text")]]
"""Each is text, `speaker: text`, or a whole `Line`."""


class Choice(Definition):
    text: Text
    id: Id | None = None
    prerequisites: Condition = Field(default_factory=lambda: ALWAYS)
    effects: Effects = Field(default_factory=lambda: NOTHING)
    reply: Lines = ()
    """Said after the choice is made."""
    next_event: EventId | None = None
    leave: bool = False
    """Ends the talk, recording nothing and spending nothing."""


CONTINUE = Choice(text="")
"""The one choice of an event that lists none. The interface words it."""


class Event(Definition):
    is_topic: ClassVar[bool] = True
    is_promised: ClassVar[bool] = True

    id: Id = Field(validation_alias=AliasChoices("event_id", "id"))
    name: Text = ""
    character: CharacterId | None = None
    """Whom the hero has it with. Left out, it is open with anyone."""
    pair: tuple[CharacterId, CharacterId] | None = None
    """A scene between two characters other than the hero."""
    where: Many[LevelId] = ()
    """It is offered only in these levels. Play with no levels, as text or on the server, ignores this."""
    intro: Lines = ()
    script: Annotated[Id, refers_to("node")] | None = None
    """The title of a node in a .yarn file, which is played in place of `intro` and `choices`."""
    auto: bool = False
    """It starts as soon as its character is spoken to, with no list of topics."""
    tags: Many[Id] = ()
    """Traits scale a gain by its event's tags."""
    priority: int = 0
    """Higher is offered first."""
    repeatable: bool = False
    cooldown_hours: float | None = Field(default=None, ge=0, le=1_000_000)
    """Left out, `event_cooldown_hours`. 0 is always open."""
    cooldown_days: int | None = Field(default=None, ge=0, le=100_000)
    """1 is tomorrow morning."""
    cooldown_group: Id | None = None
    """A pair that does one repeatable event of a group waits for all of them."""
    essential: bool = False
    """The checker warns if a player can lose it for good."""
    ending: bool = False
    """Finishing it rolls the credits. Play goes on afterwards, unless `endings` makes it `final`."""
    prerequisites: Condition = Field(default_factory=lambda: ALWAYS)
    choices: Many[Annotated[Choice, shorthand_for("text")]] = ()

    @property
    def options(self) -> tuple[Choice, ...]:
        """The choices, or `CONTINUE` if there are none."""
        return self.choices or (CONTINUE,)

    @property
    def is_main(self) -> bool:
        """It belongs to the main story."""
        return self.essential or self.ending

    @property
    def commits(self) -> bool:
        """Opening it is doing it, as with a script. One in YAML can be left before its choice."""
        return self.script is not None

    @property
    def is_done_later(self) -> bool:
        """It is used up when it begins, but counts as done only when it is over."""
        return self.script is not None

    @property
    def insists(self) -> bool:
        """It is a script that starts by itself and is played once, so it comes before any other topic."""
        return self.auto and self.commits and not self.repeatable

    @property
    def gift(self) -> str | None:
        """The item handed over, if this event stands for an entry of a character's `gifts`."""
        return None


class Gift(Effects):
    """What handing over one item does."""

    not_changes = (*Effects.not_changes, "reply")

    reply: Lines = ()


class GiftEvent(Event):
    item: str

    @property
    def gift(self) -> str:
        return self.item


def gift_id(character: str, item: str) -> str:
    return f"gift:{character}:{item}"


def gift_event(character: str, item: str, item_name: str, gift: Gift) -> GiftEvent:
    given: dict[str, Any] = {name: getattr(gift, name) for name in gift.model_fields_set - {"reply"}}
    given["take_item"] = {item: 1} | gift.take_item
    effects = Effects.model_construct(**given)
    return GiftEvent.model_construct(
        id=gift_id(character, item),
        name=item_name,
        character=character,
        item=item,
        tags=("gift",),
        repeatable=True,
        cooldown_days=1,
        cooldown_group="gift",
        choices=(Choice.model_construct(text=item_name, effects=effects, reply=gift.reply),),
    )

"""The JSON that goes in and out. Names are camelCase on the wire, and all text is plain text."""

from collections.abc import Mapping
from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictBool
from pydantic.alias_generators import to_camel

from kithway.logic.counters import Amount, Kind
from kithway.logic.effects import CounterChange, How, changes_by
from kithway.schema import MAX_COUNT, Id

NAME_PATTERN = r"^[^\x00-\x20\x7f]([^\x00-\x1f\x7f]*[^\x00-\x20\x7f])?$"


def _whole(value: object) -> object:
    # Godot writes every number as a float, so 1.0 is taken. A boolean or a string is a mistake.
    if isinstance(value, bool | str):
        raise ValueError("it must be a number")
    return value


IsNumber = BeforeValidator(_whole)


class Question(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel, extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True
    )


class Answer(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel, populate_by_name=True, allow_inf_nan=False, use_attribute_docstrings=True
    )


class Login(Question):
    username: str = Field(min_length=1, max_length=256)
    password: str = Field(min_length=1, max_length=256)


class Registration(Question):
    username: str = Field(min_length=1, max_length=64, pattern=NAME_PATTERN)
    password: str = Field(min_length=8, max_length=256)


class Token(Answer):
    token: str
    expires_at: datetime


class Account(Answer):
    id: str
    username: str | None
    """Null for a guest."""


class Named(Answer):
    id: str
    name: str


class Relationship(Answer):
    character_id: str
    target_id: str
    name: str
    current_stage: int
    affinity_score: int
    stage_label: str
    next_stage_threshold: int | None
    """Null at the last stage."""
    progress: float
    """From 0 at this stage's threshold to 1 at the next one's."""
    missing_milestones: list[str]
    missing_milestone_titles: list[str]


class ListedRelationship(Relationship):
    has_news: bool
    """An event is open, gifts aside, that the pair has never done."""


class HistoryLine(Answer):
    achieved_at: datetime
    title: str
    description: str
    stage: int | None
    """The stage entered. Null for a milestone."""


class Ailment(Answer):
    code: str
    message: str


class Reason(Answer):
    term: str
    """The author's key, or pending, follow_up, character, done, cooldown or choices."""
    subject: str
    text: str


class Line(Answer):
    speaker: Named | None
    """Null for narration."""
    text: str


class Choice(Answer):
    index: int
    text: str
    open: bool
    """Whether executing it now would succeed."""
    reasons: list[Reason]
    """What this choice alone lacks."""


class Event(Answer):
    id: str
    name: str
    intro_text: str
    """The lines, joined by line breaks."""
    lines: list[Line]
    choices: list[Choice]
    character_id: str
    target_id: str
    open: bool
    reasons: list[Reason]
    is_gift: bool
    is_new: bool


class Execution(Question):
    event_id: str = Field(min_length=1, max_length=256)
    choice_index: Annotated[int, Field(ge=0), IsNumber]
    character_id: Id | None = None
    target_id: Id | None = None


class Outcome(Answer):
    choice_index: int | None = None
    """The choice that counted. For a repeated Idempotency-Key, it is the first request's."""
    new_affinity: int
    new_stage: int
    next_event_id: str | None
    """Null at the end of a chain."""
    reply: list[Line]
    notes: list[str]
    """What changed, worded for the player."""
    credits: list[str] = []
    """Those of the ending that this reached."""


class Held(Named):
    count: int


class Facts(Answer):
    day: int
    season: str
    date: str
    time: str
    pending_event_id: str | None
    flags: list[str]
    items: list[Held]
    variables: dict[str, int]
    """The value of each, by id."""
    variable_names: dict[str, str]
    """The names of those that the player is meant to see."""
    cleared_levels: list[str]
    achievements: list[Named]


Count = Annotated[int, Field(ge=1, le=MAX_COUNT), IsNumber]


class FactChanges(Question):
    flags: dict[Id, StrictBool] = Field(default_factory=dict)
    take_items: dict[Id, Count] = Field(default_factory=dict)
    give_items: dict[Id, Count] = Field(default_factory=dict)
    cleared_levels: list[Id] = Field(default_factory=list)
    """They are added to those already cleared."""
    variables: dict[Id, Annotated[Amount, IsNumber]] = Field(default_factory=dict)
    """Each is set to this value, or to the nearest within its range."""
    defeated: dict[Id, Count] = Field(default_factory=dict)
    """They are added to the monsters already defeated."""

    def changes(self) -> list[CounterChange]:
        rows: list[tuple[Kind, How, Mapping[str, int]]] = [
            ("flag", "set", {flag: int(is_set) for flag, is_set in self.flags.items()}),
            ("variable", "set", self.variables),
            ("item", "spend", self.take_items),
            ("item", "add", self.give_items),
            ("defeated", "add", self.defeated),
            ("cleared", "set", dict.fromkeys(self.cleared_levels, 1)),
        ]
        return [change for kind, how, amounts in rows for change in changes_by(how, kind, amounts)]


class Skip(Question):
    hours: Annotated[float, Field(ge=0, le=100_000), IsNumber]


class OutingAsked(Question):
    level_id: Id
    thing_id: Annotated[int, Field(ge=0), IsNumber] | None = None
    """An object in the level to use, in place of going through the level."""


class Destination(Answer):
    level_id: str
    thing_id: int | None
    """Null for the level itself."""
    name: str
    open: bool
    cleared: bool
    reasons: list[Reason]


class Report(Answer):
    notes: list[str]
    """What changed, worded for the player."""


class Node(Named):
    open: bool
    done: bool
    over: bool
    """It is done, and can never be played again."""
    between: str | None
    """Whose event it is, unless it is the pair's own."""
    reasons: list[Reason]
    follow_ups: list[str]
    needs: list[str]
    """The events that give a flag, an item, a milestone or a stage that this one asks for."""


class Outline(Answer):
    events: list[Node]
    flags: list[str]
    items: list[Named]
    levels: list[Named]
    setups: list[str]


class Person(Named):
    description: str
    portrait: str | None
    shows_affinity: bool


class GameInfo(Answer):
    id: str
    title: str
    language: str
    languages: list[str]
    hero: str
    characters: list[Person]
    background: str | None
    logo: str | None
    pixel_art: bool
    plain: bool
    """Whether the game does without the usual ornaments."""
    shown: list[str]
    """The parts of the interface that the game shows."""
    theme: dict[str, str]
    preview: bool
    has_quests: bool
    has_shops: bool
    has_levels: bool
    outings: bool
    """Whether the levels can be played here, as outings."""
    slots: int
    words: dict[str, str]
    """The web page's own messages. They may change in any version."""


class Summary(Answer):
    role: str
    hero_level: int
    level: str | None
    hours: float
    ticks: int
    finds: dict[str, tuple[int, int]]
    ended: bool
    saved_at: str
    """By the device's clock. It decides nothing."""


class Save(Answer):
    slot: int
    revision: int
    stored_at: datetime
    deleted: bool
    """The slot was deleted while this was its newest revision."""
    sha256: str
    summary: Summary
    details: list[str]
    """The summary, worded for the player."""


class Health(Answer):
    status: str


class Problem(Answer):
    """RFC 9457."""

    type: str = "about:blank"
    title: str
    status: int
    detail: str
    reasons: list[Reason] | None = None
    """Why an event is not open."""

"""Moves a conversation on, whether its event is written in YAML or as a script.

What is being said is `Dialogue.lines`, and `Conversation.line` is the player's place in them. In YAML they
are all known at once. A script adds each one as it comes to it, and makes its changes on the way, so that a
gift is got when it is given. With no stage, as in text, a script is played up to its next choice at one go.
"""

from copy import deepcopy
from zlib import crc32

from kithway.play.context import PlayContext
from kithway.play.dialogue import dialogue_of
from kithway.play.happenings import Happening
from kithway.play.places import characters_about, facts_in_level
from kithway.play.stage_state import Staging
from kithway.play.staging import StageHand
from kithway.play.state import Bookmark, Conversation
from kithway.story import EndingReached, Said
from kithway.story.scripting.commands import Direction
from kithway.story.scripting.filling import FilledSaid, Filling
from kithway.story.trading import shops_of
from kithway.world.hero.camera import snap_to_hero


def is_scripted(play: PlayContext, talk: Conversation) -> bool:
    return talk.event is not None and play.game.script.events[talk.event].script is not None


def set_going(play: PlayContext, talk: Conversation) -> list[Happening]:
    """Call it when the conversation has a new event. A script starts, unless a reply must be heard first."""
    talk.line, talk.heard, talk.shop = 0, [], None
    if not is_scripted(play, talk) or (play.has_stage and dialogue_of(talk, play.story).lines):
        return []
    return play_on(play, talk)


def advance(play: PlayContext, talk: Conversation) -> list[Happening]:
    """Go past the line that is shown, or cut short what the script is waiting for."""
    lines = dialogue_of(talk, play.story).lines
    if talk.line < len(lines):
        _note_as_seen(play, lines[talk.line])
        talk.line += 1
    elif talk.staging:
        StageHand(play, talk.staging).hurry()
    if talk.line < len(lines) or not is_scripted(play, talk):
        return []
    return play_on(play, talk)


def skip(play: PlayContext, talk: Conversation) -> list[Happening]:
    """Go past every line, up to the next choice or the end. The story comes out the same."""
    happenings = play_on(play, talk, is_skipping=True) if is_scripted(play, talk) else []
    talk.line = len(dialogue_of(talk, play.story).lines)
    return happenings


def answer(play: PlayContext, talk: Conversation, index: int) -> list[Happening]:
    """Make a script's choice, which the caller has seen to be open. What comes before it is skipped."""
    happenings, scripts = skip(play, talk), play.story.scripts
    if scripts.is_asking and scripts.is_open(index):
        talk.bookmarks[1:] = [_bookmark(play)]
        talk.line, talk.heard = 0, []
        happenings += [*scripts.choose(index), *play_on(play, talk)]
    return happenings


def tick_scene(play: PlayContext, talk: Conversation, staging: Staging) -> list[Happening]:
    was_waited_for = staging.is_waited_for
    StageHand(play, staging).tick()
    return play_on(play, talk) if was_waited_for and not staging.is_waited_for else []


def play_on(play: PlayContext, talk: Conversation, *, is_skipping: bool = False) -> list[Happening]:
    """Play the script until there is something to read, to wait for or to choose, or it is over."""
    scripts, happenings = play.story.scripts, list[Happening]()
    if not scripts.is_running:
        _begin(play, talk)
    while scripts.is_running and not scripts.is_asking:
        shown, happened = scripts.step()
        happenings += happened
        if isinstance(shown, FilledSaid):
            talk.heard.append(shown)
            if talk.staging and not is_skipping:
                talk.line = len(talk.heard) - 1
                scripts.ask_if_next()  # Options come up beside the line that leads to them.
                break
        elif isinstance(shown, Direction) and shown.verb == "shop":
            talk.shop = shown.arguments["shop"]
        elif isinstance(shown, Direction) and talk.staging:
            happenings += _direct(play, talk.staging, shown, is_skipping)
            if talk.staging.is_waited_for:
                talk.line = len(talk.heard)
                break
    else:
        talk.line = len(talk.heard) if talk.staging else 0
    if talk.staging and is_skipping:
        StageHand(play, talk.staging).hurry()
    if scripts.is_asking:
        del talk.bookmarks[1:]
    elif not scripts.is_running:
        _finish(play, talk, is_skipping)
        talk.over |= any(isinstance(happening, EndingReached) for happening in happenings)
    return happenings + play.story.run_after_hooks()


def has_seen(play: PlayContext, talk: Conversation, said: Said) -> bool:
    """Whether the player has read this line before. A line in YAML counts once its event has been done."""
    if talk.heard:
        return _mark(said) in play.state.lines_read
    return bool(talk.event and not talk.answer and play.story.times_done(talk.event))


def _begin(play: PlayContext, talk: Conversation) -> None:
    story, event = play.story, play.game.script.event(talk.event or "")
    talk.heard = [_kept(said) for said in dialogue_of(talk, story).lines]
    talk.answer, talk.bookmarks = None, [_bookmark(play)]
    if play.has_stage:
        talk.staging = Staging()
    if play.world and talk.staging:
        StageHand(play, talk.staging).land_hero()
    pair = story.pending.pair if story.pending else story.pair_for(event.id, talk.character)
    story.scripts.begin(event, pair)


def _direct(play: PlayContext, staging: Staging, direction: Direction, is_skipping: bool) -> list[Happening]:
    if is_skipping and direction.verb == "sound":
        return []
    if is_skipping:
        StageHand(play, staging).hurry()
    happenings = StageHand(play, staging).direct(direction)
    if is_skipping:
        StageHand(play, staging).hurry()
    return happenings


def _finish(play: PlayContext, talk: Conversation, is_skipping: bool) -> None:
    if talk.staging and play.world:
        StageHand(play, talk.staging).hurry()
        if is_skipping and talk.staging.clock:
            snap_to_hero(play.world)
    # Small talk would spoil the end of a main scene.
    is_main = play.game.script.event(talk.event or "").essential and not talk.shop
    has_parted = talk.staging is not None and (is_main or not _is_at_hand(play, talk.character))
    finished, talk.event, talk.staging, talk.bookmarks = talk.event, None, None, []
    is_there = talk.character in characters_about(play) and finished not in play.game.script.staged
    is_there &= not has_parted
    topics = (
        [t for t in play.story.offers(talk.character) if not (t.auto and t.id == finished)]
        if is_there
        else []
    )
    has_more = bool(topics or (is_there and shops_of(play.story, talk.character)))
    talk.over = play.state.credits_due or not has_more


def _is_at_hand(play: PlayContext, character: str) -> bool:
    """A scene may take the hero away from where the map has someone, or change where that is."""
    if (world := play.world) is None:
        return True
    absent, body = facts_in_level(play, world.level.id).absent, world.hero.body
    around = body.box.grown(world.rules.view[0] / 4, world.rules.view[1] / 4)
    places = (thing for thing, use in world.layout.uses() if use.talks_to == character)
    return any(thing.id not in absent and thing.area_in(world).overlaps(around) for thing in places)


def _bookmark(play: PlayContext) -> Bookmark:
    return Bookmark(deepcopy(play.state.story), play.story.level, play.state.credits_due)


def _kept(said: Said) -> FilledSaid:
    if isinstance(said, FilledSaid):
        return said
    return FilledSaid(said.speaker, said.text, Filling(said.text, has_markup=False))


def _mark(said: Said) -> int:
    return crc32(_kept(said).filling.source.encode(errors="replace"))


def _note_as_seen(play: PlayContext, said: Said) -> None:
    if isinstance(said, FilledSaid) and said.filling.has_markup and _mark(said) not in play.state.lines_read:
        play.state.lines_read.append(_mark(said))

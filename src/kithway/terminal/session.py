"""From the first line to quitting: the slot, the recording, and the loop."""

from contextlib import ExitStack, suppress
from pathlib import Path

from kithway.content import Game
from kithway.errors import KithwayError
from kithway.findings import unknown
from kithway.language import Translator, base_language, engine_catalogue
from kithway.play import Playthrough, Refused
from kithway.play.restoring import describe_adjustments
from kithway.saves.errors import SaveError
from kithway.saves.saver import Outcome, Saver
from kithway.saves.slots import Slots
from kithway.terminal.console import Quit, say
from kithway.terminal.prompts import Prompter


def play_text(
    game: Game,
    role: str | None = None,
    language: str | None = None,
    slot: int | None = None,
    record: Path | None = None,
    setup: str | None = None,
) -> None:
    """With a slot, go on from it or begin in it. Without, nothing is saved."""
    translator = game.translator(language)
    chosen = translator.language
    if chosen not in game.languages and base_language(chosen) != "en" and not engine_catalogue(chosen):
        raise KithwayError(unknown("language", chosen, game.languages))
    say(translator.text(game.title))
    say(translator.ui("Answer with a number. Type q to quit."))
    with ExitStack() as ending:
        saver = Saver(Slots(game, text=True), slot) if slot else None
        if saver:
            ending.callback(lambda: _report(saver.close(), translator))
        play = _begin(game, role, setup, saver, translator)
        if record:
            recording = play.record()
            recording.write(record)  # A bad path is better found now than after an hour's play.
            ending.callback(recording.write, record)
        with suppress(Quit):
            _loop(Prompter(play, translator), saver)
        if play.recording:
            play.recording.add_checkpoint(play.state_hash())


def _begin(
    game: Game, role: str | None, setup: str | None, saver: Saver | None, translator: Translator
) -> Playthrough:
    if saver is None or (slot := saver.slots.look(saver.number)).status == "empty":
        return Playthrough.new(game, role, mode="text", setup=setup)
    if setup:
        raise KithwayError(
            f"--setup starts a new game, and slot {saver.number} is not empty; name another slot"
        )
    if slot.save is None:
        raise SaveError("{reason}", reason=slot.message(translator))
    play = saver.load()
    for line in filter(None, (slot.message(translator), *describe_adjustments(play, translator))):
        say(line)
    return play


def _loop(prompter: Prompter, saver: Saver | None) -> None:
    play = prompter.play
    while not play.is_over or play.state.credits_due:
        try:
            prompter.tell(prompter.play.act(prompter.next_action()))
        except Refused as refusal:
            say(refusal.worded(prompter.tr))
        if saver and not play.is_over:
            saver.save(play)
            _report(saver.outcomes(wait=True), prompter.tr)


def _report(outcomes: list[Outcome], translator: Translator) -> None:
    for outcome in outcomes:
        if outcome.error:
            say(outcome.error.worded(translator))

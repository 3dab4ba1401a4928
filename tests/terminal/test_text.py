import pytest

from kithway.errors import KithwayError
from kithway.play import BadRecording, Recording, replay
from kithway.saves.errors import SaveError
from kithway.saves.slots import Slots
from kithway.terminal import play_text
from tests.games import make_game
from tests.play.village import village


@pytest.fixture
def typed(monkeypatch, capsys):
    """Plays, answering each prompt with the option that has the next label, or else with the text itself."""

    def play(game, *labels, **options):
        labels, shown = list(labels), []

        def answer(prompt):
            shown.append(capsys.readouterr().out)
            if not labels:
                raise EOFError
            label = labels.pop(0)
            lines = (line.strip() for line in reversed(shown[-1].splitlines()))
            return next((line.partition(")")[0] for line in lines if f") {label}" in line), label)

        monkeypatch.setattr("builtins.input", answer)
        play_text(game, **options)
        return "".join(shown) + capsys.readouterr().out

    return play


def test_the_story_plays_to_its_credits_and_the_recording_replays(tmp_path, typed):
    game = village(tmp_path / "game")
    friends = ("Talk to Mei", "Hello", "Wave", "Thanks", "Say goodbye")
    outings = ("Explore Home", "Explore Cave", "Read the journal")
    text = typed(
        game, *friends, *outings, "Talk to Mei", "Farewell", "Continue", record=tmp_path / "story.json"
    )
    for line in (
        '-) Explore Cave [Needs the stage "Acquaintance" with Mei]',
        "Mei: So you remember me.\nMei: Take this.",
        "* Junk complete!",
        "You make your way through Cave.",
        "Mei  Acquaintance  30/100",
        "~ The End ~",
    ):
        assert line in text
    assert replay(game, Recording.read(tmp_path / "story.json")).story.has_ended


def test_a_slot_goes_on_in_mid_conversation_and_is_not_the_windows(tmp_path, typed):
    game = village(tmp_path)
    typed(game, "Talk to Mei", "Hello", "Wave", slot=2)
    assert "1) Thanks" in typed(game, slot=2)
    assert Slots(game).look(2).status == "empty"


def test_a_damaged_slot_or_a_bad_place_for_the_recording_is_named_before_play(tmp_path, typed):
    game = village(tmp_path)
    typed(game, "Sleep", slot=2)
    Slots(game, text=True).path(2).write_bytes(b"{")
    with pytest.raises(SaveError, match="Slot 2 cannot be opened"):
        typed(game, slot=2)
    with pytest.raises(BadRecording, match="cannot write"):
        typed(game, "Sleep", slot=3, record=tmp_path / "nowhere" / "story.json")
    assert Slots(game, text=True).look(3).status == "empty"


def test_a_story_alone_plays_in_chinese_and_its_text_stays_text(tmp_path, typed):
    story = {
        "language": "zh",
        "characters": [{"id": "mei", "name": "阿梅"}],
        "events": [{"id": "hi", "name": "问好", "intro": "{name} [red]\x1b[2J"}],
    }
    text = typed(make_game(tmp_path, story), "0", "x", "１", "问好", "q", "never read")
    assert text.count("请输入 1 到 3 之间的数字") == 2
    assert "阿梅：{name} [red][2J" in text


def test_a_choice_shows_what_it_lacks_unless_that_is_the_authors_branching(tmp_path, typed):
    choices = [
        {"text": "Wave", "effects": {"set_flag": "waved"}},
        {"text": "Hug", "prerequisites": {"min_affinity": 5}},
        {"text": "Spoiler", "prerequisites": {"required_flags": "waved"}},
    ]
    story = {
        "characters": [{"id": "mei", "name": "Mei"}],
        "events": [{"id": "hi", "name": "Hi", "choices": choices}],
    }
    text = typed(make_game(tmp_path, story), "Talk to Mei", "Hi")
    assert "-) Hug [Needs affinity 5]" in text and "Spoiler" not in text


def test_a_language_that_nothing_is_written_in_is_refused(tmp_path, typed):
    game = make_game(tmp_path, {"language": "zh"})
    assert "Type q to quit" in typed(game, language="en-GB")
    with pytest.raises(KithwayError, match='unknown language "fr"'):
        typed(game, language="fr")


def test_variables_are_shown_earned_and_spent(tmp_path, typed):
    game = """
        format: 2
        variables: [{id: coins, name: Coins, start: 20}, {id: secret}]
        characters: [{id: guard, name: Guard}]
        events:
          - {id: work, name: Work, choices: [{text: Sweep, effects: {add: {coins: 130, secret: 1}}}]}
          - id: bribe
            name: Bribe
            choices: [{text: Pay, effects: {spend: {coins: 150}}}, {text: Go, leave: true}]
    """
    bribe = ("Talk to Guard", "Bribe")
    text = typed(make_game(tmp_path, game), *bribe, "Go", "Talk to Guard", "Work", "Sweep", "Bribe", "Pay")
    lines = (
        "== Coins 20 ==",
        "-) Pay [Needs Coins ×150]",
        "* Coins +130",
        "* Coins -150",
        "== Coins 0 ==",
    )
    places = [text.index(line) for line in lines]
    assert places == sorted(places)
    assert "secret" not in text


def test_a_shop_and_a_quest_as_text_from_a_setup(typed, tmp_path):
    game = make_game(
        tmp_path,
        """
        variables: {id: coins, name: Coins}
        currency: coins
        characters: {id: brann, name: Brann}
        items: [{id: tea, name: Tea}, {id: sword, name: Sword}]
        shops: {id: stall, character: brann, sells: {tea: 12, sword: 450}, buys: {tea: 5}}
        quests: {id: brew, name: Brew, steps: {text: Buy tea, done: {held_items: {tea: 3}}}}
        setups: {id: rich, given: {variables: {coins: 50}}}
        """,
    )
    steps = ("Talk to Brann", "Shop", "Buy Tea", "9", "2", "Sell Tea", "1", "Back", "Say goodbye")
    shown = typed(game, *steps, setup="rich")
    for line in (
        "-) Buy Sword for 450 Coins [Needs Coins ×450]",
        "Type a number from 1 to 4",
        "-- Shop · Coins 31 --",
        ">> Buy tea 1/3",
    ):
        assert line in shown


def test_a_game_shows_only_what_it_uses_and_stops_at_a_final_ending(tmp_path, typed):
    events = [{"id": "go", "name": "Go", "character": "mei", "ending": True}]
    endings = {"go": {"lines": "She never came back.", "final": True}}
    game = make_game(
        tmp_path, {"format": 2, "characters": [{"id": "mei"}], "events": events, "endings": endings}
    )
    text = typed(game, "Talk to mei", "Go", "Continue", "Talk to mei", slot=1)
    assert text.rstrip().endswith("She never came back.")
    assert "Sleep" not in text
    assert "Spring" not in text
    assert "She never came back." in typed(game, "Continue", slot=1)

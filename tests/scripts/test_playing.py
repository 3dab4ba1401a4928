import pytest

from kithway.language import Translator
from kithway.play import Advance, Choose, Commands, Leave, Open, Playthrough, Refused, Skip, Talk, Travel
from kithway.play.replaying import Replay
from kithway.play.restoring import describe_adjustments
from kithway.story import EndingReached, NotOpen, Story, Wording, reconcile
from kithway.story.scripting.run import ScriptStopped
from tests.games import make_game, obj, tmx
from tests.playing import of, press, reloaded, walk_to
from tests.scripts.pier import GAME, PAID, SCENE, outcome, pier

ANSWERS = ("Here, for the fare.", "Tomorrow.")


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return pier(tmp_path_factory.mktemp("pier"))


def meeting(game, topic="hello"):
    play = Playthrough.new(game)
    play.record()
    walk_to(play, 140)
    press(play, interact=True)
    if topic:
        play.act(Open(topic))
    return play


def step(play):
    """One tick or action of a patient player. Returns the line that they read, if any."""
    dialogue = play.dialogue
    if play.is_running:
        play.tick(Commands())
    elif dialogue.options:
        index = next(option.index for option in dialogue.options if option.choice.text in ANSWERS)
        play.act(Choose(dialogue.event.id, index))
    else:
        play.act(Advance())
    is_new = play.dialogue.line < len(play.dialogue.lines) and not play.is_running
    return play.dialogue.lines[play.dialogue.line].text if is_new else None


def played_out(play):
    lines = []
    while play.dialogue.event:
        lines.append(step(play))
    return list(filter(None, lines))


def node(body, headers="character: mei"):
    return f"title: hello\n{headers}\n---\n{body}\n===\n"


def text_game(folder, scene, **game):
    return make_game(folder, GAME | game, files={"content/a.yarn": scene})


def test_a_scene_plays_line_by_line_with_its_staging(game):
    play = meeting(game)
    assert play.is_running and not play.dialogue.lines
    with pytest.raises(Refused):
        play.act(Leave())
    while play.is_running:
        play.tick(Commands())
    assert play.state.conversation.staging.actors["mei"].x == game.layouts["quay"].places["pier"][0]
    assert (play.dialogue.lines[0].speaker, play.dialogue.lines[0].mood) == ("mei", "shy")
    assert play.story.held("tea") == 0
    assert played_out(play) == [
        "With 12 coins.",
        "That leaves you 7.",
        "The tide is out.",
        "Will you come again?",
        "Good.",
    ]
    assert outcome(play.story) == PAID
    assert play.world.hero.body.x == 200


def test_skipped_or_in_text_or_as_a_story_alone_it_ends_the_same(game):
    watched, skipped = meeting(game), meeting(game)
    played_out(watched)
    text, story = Playthrough.new(game, mode="text"), Story(game.script)
    text.act(Talk("mei"))
    text.act(Open("hello"))
    assert [line.text for line in text.dialogue.lines] == [line.text for line in story.lines("hello")]
    for index in (1, 0):
        skipped.act(Skip())
        for play in (skipped, text):
            play.act(Choose("hello", index))
        story.choose("hello", index)
    skipped.act(Skip())
    for played in (text.story, story):
        played.clear_level("quay")  # As walking into it did.
    assert watched.story.state == skipped.story.state == text.story.state == story.state
    assert watched.world.hero == skipped.world.hero


def test_an_option_is_shut_if_it_spends_more_than_there_is_and_says_so(game):
    story = Story(game.script)
    before = repr(story.state)
    (reason,) = story.choices("hello")[2].unmet
    assert Wording(game.script, Translator()).unmet(reason) == "Needs Coins of at least 500"
    with pytest.raises(NotOpen):
        story.choose("hello", 2)
    assert repr(story.state) == before


def test_a_replay_through_a_scene_survives_a_reload_at_every_step(game):
    play = meeting(game)
    played_out(play)
    replay = Replay(game, play.recording, reloaded, every=1)
    for _ in replay:
        pass
    assert replay.play.state_hash() == play.state_hash()


EDITS = {
    "a typo fixed": SCENE.replace("Perhaps.", "Perhaps!").replace("tide is out", "tide is in"),
    "a line added": SCENE.replace("You: With", "Gulls cry.\nYou: With").replace("<<once>>", "<<once>>\nOh."),
    "an option added": SCENE.replace("-> I said", "-> Hm.\n-> I said").replace(
        "-> Tomorrow", "-> No.\n-> Tomorrow"
    ),
    "a node removed": SCENE.partition("title: tide")[0].replace("<<detour tide>>", "<<give coins 2>>"),
    "a choice removed": SCENE.replace("-> Tomorrow.\n", "").replace("-> Perhaps.\n", ""),
}


@pytest.mark.parametrize("edit", EDITS)
def test_a_save_on_any_line_survives_an_edit_with_no_effect_lost_or_made_twice(game, tmp_path, edit):
    edited, play, saves = pier(tmp_path, EDITS[edit]), meeting(game), 0
    while play.dialogue.event:
        if step(play) or (
            play.state.conversation.staging and play.state.conversation.staging.clock % 40 == 1
        ):
            later = reloaded(play, edited)
            assert "goes back" in describe_adjustments(later, Translator())[-1]
            later.act(Skip())
            while later.dialogue.event:
                step(later)
                later.act(Skip())
            assert outcome(later.story) == PAID
            saves += 1
    assert saves > 5


def test_a_story_that_waits_at_a_choice_finds_it_again_as_on_the_server(game, tmp_path):
    story = Story(game.script)
    story.choose("hello", 1)
    script = pier(tmp_path, EDITS["an option added"]).script
    later = Story(script, reconcile(script, story.state)[0])
    later.choose("hello", 1)
    assert outcome(later) == PAID


def test_a_save_in_a_follow_up_goes_on_from_the_node_that_it_has_become(tmp_path):
    events = [
        {"id": "hello", "character": "mei", "choices": {"text": "Hello.", "next_event": "more"}},
        {"id": "more", "choices": {"text": "Thanks.", "effects": {"give_item": "tea"}}},
    ]
    play = meeting(pier(tmp_path / "old", "", {"events": events}))
    play.act(Choose("hello"))
    scene = "title: hello\ncharacter: mei\n---\n<<give coins 5>>\n<<jump more>>\n===\n"
    scene += "title: more\n---\nMei: Tea?\n-> Thanks.\n    <<give tea>>\n===\n"
    later = reloaded(play, pier(tmp_path / "new", scene, {"renames": {"more": "hello"}}))

    assert not later.adjustments
    assert [line.text for line in later.dialogue.lines] == ["Tea?"]
    later.act(Choose("hello"))
    assert (later.story.held("tea"), later.story.variable("coins")) == (1, 12)
    assert not later.story.offers("mei")


@pytest.mark.parametrize(("place", "is_over"), [("pier", False), ("far", True)])
def test_a_talk_ends_if_its_scene_leaves_the_hero_far_away(tmp_path, place, is_over):
    headers = "title: hello\ncharacter: mei\nrepeatable: true\ncooldown_hours: 0"
    scene = f"{headers}\n---\n<<place you at {place}>>\n===\n"
    picture = "..@.m...p.................f.\n" + "#" * 28
    quay = tmx(picture, m=obj("Npc", "mei"), p=obj("", "pier"), f=obj("", "far"))
    play = meeting(make_game(tmp_path, GAME, maps={"quay": quay}, files={"content/mei.yarn": scene}))

    assert play.state.conversation.over == is_over


@pytest.mark.parametrize(("test", "is_beside"), [("$coins > 50", True), ("dice(2) > 5", False)])
def test_options_come_up_beside_the_last_line_that_is_said(tmp_path, test, is_beside):
    said = f"<<if $coins > 5>>\nRich.\n<<else>>\nPoor.\n<<endif>>\n<<if {test}>>\nVery.\n<<endif>>"
    play = meeting(pier(tmp_path, f"title: hello\ncharacter: mei\n---\n{said}\n-> Yes.\n===\n"))

    assert [line.text for line in play.dialogue.lines] == ["Rich."]
    assert bool(play.dialogue.options) == is_beside


def test_scenes_start_by_themselves(tmp_path):
    scenes = "".join(
        f"title: {name}\n{headers}---\n{name}\n===\n"
        for name, headers in {
            "dawn": "",
            "arrival": "",
            "trap": "",
            "hi": "character: mei\nauto: true\n",
        }.items()
    )
    settings = {"on_start": "dawn", "levels": [{"id": "quay", "on_enter": "arrival"}]}
    game = pier(tmp_path, scenes, settings, p=obj("Trigger", "trap", size=(32, 64)))
    play, heard = Playthrough.new(game), []

    def hear_out():
        while play.dialogue:
            heard.append(play.dialogue.lines[0].text)
            play.act(Advance())
            play.act(Leave())

    hear_out()
    walk_to(play, 140)
    press(play, interact=True)
    hear_out()
    while not play.dialogue:
        play.tick(Commands(move=1))
    hear_out()
    play.act(Travel())
    play.act(Travel("quay"))
    assert (heard, play.dialogue) == (["dawn", "arrival", "hi", "trap"], None)


@pytest.mark.parametrize("body", ["<<jump hello>>", "Again.\n<<jump hello>>"])
def test_a_loop_with_no_choice_is_stopped_and_named(tmp_path, body):
    play = Playthrough.new(text_game(tmp_path, node(body)), mode="text")
    play.act(Talk("mei"))
    (stopped,) = of(ScriptStopped, play.act(Open("hello")))
    assert "content/a.yarn:" in stopped.reason and '"hello"' in stopped.reason
    play.act(Leave())


@pytest.mark.parametrize(
    "scene",
    [
        node("<<ending>>"),
        node("<<ending sunset>>"),
        node("Bye.", "character: mei\nending: true"),
        node("<<jump last>>") + "title: last\nending: true\n---\nBye.\n===\n",
    ],
)
def test_a_script_can_end_the_game(tmp_path, scene):
    story = Story(text_game(tmp_path, scene).script)
    assert len(of(EndingReached, story.choose("hello", 0))) == 1
    assert story.has_ended


def test_an_ending_that_only_a_command_names_can_have_last_words(tmp_path):
    game = text_game(tmp_path, node("<<ending sunset>>"), endings={"sunset": {"final": True}})
    assert game.presentation.final_endings == ["sunset"]


def test_yaml_and_scripts_share_flags_and_lead_into_each_other(tmp_path):
    scene = node("<<declare $calm = true>>\n<<if $asked>>\n<<set $calm to false>>\nTao: No.\n<<endif>>", "")
    events = [
        {
            "id": "ask",
            "character": "mei",
            "prerequisites": {"required_flags": "calm"},
            "intro": r"You have {$coins} \{coins\}.",
            "choices": [{"text": "Pay {$coins / 2}", "effects": {"set_flag": "asked"}, "next_event": "then"}],
        },
        {"id": "then", "script": "hello"},
    ]
    play = Playthrough.new(text_game(tmp_path, scene, events=events))
    play.act(Talk("mei"))
    play.act(Open("ask"))
    assert (play.dialogue.lines[0].text, play.dialogue.options[0].choice.text) == (
        "You have 12 {coins}.",
        "Pay 6",
    )
    play.act(Choose("ask"))
    assert [(line.speaker, line.text) for line in play.dialogue.lines] == [("tao", "No.")]
    assert play.story.state.flags == ["asked"]


def test_a_line_is_translated_before_it_is_filled_in(game):
    story = Story(game.script)
    chinese = Wording(
        game.script, Translator("zh", {"With {$coins} coins.": "带着 [b]{$coins}[/b] 枚铜钱。"})
    )
    assert chinese.line(story.lines("hello")[1]) == "带着 12 枚铜钱。"


def test_a_when_header_is_the_prerequisite(tmp_path):
    scene = node("Hi.", 'character: mei\nwhen: $coins > 20\nwhen: not visited("hello")')
    story = Story(text_game(tmp_path, scene).script)
    assert [(reason.subject, reason.needed) for reason in story.why_locked("hello")] == [("coins", 21)]
    story.set_variable("coins", 21)
    assert [event.id for event in story.offers("mei")] == ["hello"]


def test_an_event_is_done_only_when_its_script_is_over(tmp_path):
    quests = [
        {"id": "fare", "name": "Fare", "steps": [{"text": "Tell Mei", "done": {"done_events": "hello"}}]}
    ]
    scene = node('It is {quest("fare")}.', 'character: mei\nwhen: quest("fare") == "active"')
    play = Playthrough.new(text_game(tmp_path, scene, quests=quests), mode="text")
    play.act(Talk("mei"))
    play.act(Open("hello"))
    assert play.dialogue.lines[0].text == "It is active."
    assert play.story.quests()[0].step is None


def test_an_item_that_opens_late_takes_its_turn_and_does_not_catch_up(tmp_path):
    scene = node(
        "=> Plain.\n=> Rich. <<if $coins > 20>>", "character: mei\nrepeatable: true\ncooldown_hours: 0"
    )
    story, heard = Story(text_game(tmp_path, scene).script), []
    for coins in (0, 0, 0, 0, 30, 30, 30, 30, 30):
        story.set_variable("coins", coins)
        heard.append(story.lines("hello")[0].text[0])
        story.choose("hello", 0)
    assert "".join(heard) == "PPPPRRPRP"

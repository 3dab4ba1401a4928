import pytest

from kithway.errors import KithwayError
from kithway.play import (
    Assign,
    Choose,
    DismissCredits,
    Drink,
    Equip,
    FinishScene,
    Learn,
    Leave,
    Open,
    Outing,
    Playthrough,
    Refused,
    Rest,
    Retry,
    SetDifficulty,
    Talk,
    Train,
    Travel,
    Unequip,
)
from kithway.play.actions.sandbox import Afflict, Grant, Heal, Hurt, LevelUp, Spawn
from kithway.play.happenings import Barred, Entered, LevelledUp
from kithway.play.places import finds_in, why_locked
from kithway.story import FirstFind
from kithway.world.happenings import Died, Hit, PickedUp
from tests.games import obj
from tests.play.village import BED, CHEST, DOOR, EXIT, KITE, MEI, TEA
from tests.playing import fight_until, hold, of, press, start, until, walk_to


def use(play, x):
    walk_to(play, x)
    return press(play, interact=True)


def befriend(play):
    use(play, MEI)
    for action in (Choose("hello"), Choose("present"), Leave()):
        play.act(action)


def go(play, level):
    play.act(Travel())
    play.act(Travel(level))


def test_a_conversation_goes_from_topics_through_a_chain_and_back(play):
    use(play, MEI)
    assert [topic.id for topic in play.dialogue.topics] == ["hello"]
    play.act(Open("hello"))
    assert [option.choice.text for option in play.dialogue.options] == ["Wave", "Later"]
    play.act(Choose("hello", 0))
    assert [said.text for said in play.dialogue.lines] == ["So you remember me.", "Take this."]
    for action in (Leave(), Travel(), Rest(), Open(None), Choose("hello")):
        with pytest.raises(Refused):
            play.act(action)
    play.act(Choose("present"))
    assert [topic.id for topic in play.dialogue.topics] == ["trade"]


def test_the_world_stands_still_in_a_conversation(play):
    use(play, MEI)
    before = play.snapshot()
    hold(play, 30, move=1)
    assert play.snapshot() == before


def test_rummaging_takes_time_and_moving_interrupts_it(play):
    use(play, CHEST)
    assert not of(PickedUp, hold(play, 30) + hold(play, move=1) + hold(play, 60))
    assert not of(PickedUp, hold(play, 48, interact=True))
    assert [(found.found, found.total) for found in of(FirstFind, hold(play))] == [(1, 2)]
    assert not of(PickedUp, press(play, interact=True) + hold(play, 60))
    assert finds_in(play, "home") == (1, 2)


def test_an_ordinary_item_returns_after_its_days(play):
    held = []
    for _ in range(3):
        use(play, TEA)
        held.append(play.story.held("tea"))
        use(play, BED)
    assert (held, play.story.day) == ([1, 1, 2], 4)


def test_a_friendship_opens_a_level_and_makes_a_pickup_appear(play):
    assert not of(PickedUp, use(play, KITE))
    assert of(Barred, use(play, DOOR))
    assert [reason.term for reason in why_locked(play, "cave")] == ["stages"]
    befriend(play)
    assert of(FirstFind, use(play, KITE))
    assert of(Entered, use(play, DOOR)) == [Entered("cave", by_portal=True)]


def test_an_outing_takes_four_hours_and_going_home_none(play):
    use(play, EXIT)
    play.act(Travel("field"))
    go(play, "home")
    assert play.story.hour == 10


def test_an_ending_rolls_the_credits_and_play_goes_on(play):
    befriend(play)
    go(play, "cave")
    hold(play)
    go(play, "home")
    use(play, MEI)
    play.act(Choose("farewell"))
    assert (play.state.credits_due, play.dialogue.topics) == (True, [])
    play.act(Leave())
    play.act(DismissCredits())
    assert play.is_running


def test_gear_counts_while_it_is_worn_and_held(play):
    befriend(play)
    weapon = [play.world.loadout.stats.weapon]
    for action in (Equip("axe"), Unequip("weapon"), Equip("sword")):
        play.act(action)
        weapon.append(play.world.loadout.stats.weapon)
    use(play, MEI)
    play.act(Choose("trade"))
    assert [*weapon, play.world.loadout.stats.weapon] == [15, 25, 5, 15, 5]
    assert play.hero.stats.strength == 8


def test_a_new_level_refills_and_gives_points_and_skills(play):
    go(play, "field")
    until(play, Hit)
    fight_until(play, LevelledUp)
    hero = play.hero
    assert (hero.level, hero.experience, hero.experience_needed, play.world.hero.hp) == (2, 20, 200, 108)
    assert (hero.attribute_points, hero.skill_points, hero.slots) == (3, 1, ("spin", "bolt", None, None))
    for action in (Train("defence"), Learn("tough"), Assign(0, "bolt")):
        play.act(action)
    assert (play.world.loadout.stats.defence, play.world.loadout.slots[:2]) == (12, ("bolt", "spin"))
    assert (hero.attribute_points, hero.skill_points) == (2, 0)


def test_potions_drop_and_heal(play):
    go(play, "field")
    fight_until(play, PickedUp)
    assert play.story.held("soup") == 3
    while play.world.hero.hp > 60:
        until(play, Hit)
    hp = play.world.hero.hp
    play.act(Drink("soup"))
    assert (play.world.hero.hp, play.story.held("soup")) == (hp + 30, 2)


@pytest.mark.parametrize(("share", "damage"), [(0, set()), (2, {16, 18})])
def test_the_difficulty_scales_the_damage_taken(play, share, damage):
    play.act(SetDifficulty(share))
    go(play, "field")
    assert {hit.amount for hit in of(Hit, hold(play, 500))} == damage


def test_death_keeps_finds(play):
    use(play, CHEST)
    hold(play, 60)
    go(play, "field")
    until(play, Died)
    with pytest.raises(Refused):
        play.act(Drink("soup"))
    play.act(Retry())
    assert (play.world.hero.hp, play.story.has_found("marble")) == (100, True)


SANDBOX_BUTTONS = [Hurt(), Heal(), LevelUp(), Afflict("poison"), Grant("axe"), Spawn("bull")]


@pytest.mark.parametrize(
    "action",
    [
        *(Travel("field"), Travel("nowhere"), Outing("field"), Retry(), DismissCredits(), FinishScene()),
        *(
            Talk("mei"),
            Open("hello"),
            Choose("hello"),
            Leave(),
            SetDifficulty(-1),
            SetDifficulty(float("nan")),
        ),
        *(Equip("sword"), Equip("soup"), Unequip("weapon"), Drink("soup"), Drink("tea"), Train("hp")),
        *(Learn("spin"), Learn("call"), Assign(4, "spin"), Assign(1, "bolt"), Assign(1, "tough")),
        *SANDBOX_BUTTONS,
    ],
    ids=repr,
)
def test_a_refusal_changes_nothing_and_is_not_recorded(play, action):
    recording = play.record()
    with pytest.raises(Refused):
        play.act(action)
    assert (play.snapshot(), recording.steps) == (recording.start, [])


@pytest.mark.parametrize(
    "action", [Choose("hello", -1), Choose("hello", 2), Choose("nothing"), Choose("farewell")]
)
def test_a_bad_choice_changes_nothing(play, action):
    use(play, MEI)
    before = play.snapshot()
    with pytest.raises(Refused):
        play.act(action)
    assert play.snapshot() == before


def test_an_unknown_role_or_level_gets_a_suggestion(game):
    with pytest.raises(KithwayError, match='did you mean "knight"'):
        Playthrough.new(game, "night")
    with pytest.raises(KithwayError, match='did you mean "field"'):
        Playthrough.new(game, level="feild")


def test_nothing_done_in_the_sandbox_reaches_a_playthrough(game):
    before = Playthrough.new(game).snapshot()
    sandbox = Playthrough.new(game, mode="sandbox")
    for action in SANDBOX_BUTTONS:
        sandbox.act(action)
    assert of(Hit, hold(sandbox, 200))
    assert (sandbox.hero.level, sandbox.hero.worn, len(sandbox.world.state.monsters)) == (
        2,
        {"weapon": "axe"},
        2,
    )
    assert of(Died, sandbox.act(Hurt(999)))
    with pytest.raises(Refused):
        sandbox.act(Travel())
    assert Playthrough.new(game).snapshot() == before
    assert sorted(game.rules.monsters) == ["bat", "bull", "rat", "toad"]


@pytest.mark.parametrize("mode", ["play", "text"])
@pytest.mark.parametrize(
    "choice", [{"effects": {"set_flag": "gone"}}, {"next_event": "letter"}], ids=["leaves", "is away"]
)
def test_someone_who_is_not_here_offers_no_topics(tmp_path, mode, choice):
    game = {
        "characters": [{"id": "mei", "name": "Mei"}, {"id": "bo", "name": "Bo"}],
        "events": [
            {"id": "hello", "name": "Hello", "character": "mei", "choices": [{"text": "Hi", **choice}]},
            {"id": "letter", "name": "A letter", "character": "bo"},
            {"id": "chat", "name": "Chat"},
        ],
    }
    mei = obj("Npc", "mei", condition="{forbidden_flags: gone}")
    play = Playthrough.new(start(tmp_path, game, ".@m..\n#####", m=mei).game, mode=mode)
    play.act(Talk("mei")) if mode == "text" else press(play, interact=True)
    play.act(Choose("hello"))
    if play.story.pending:
        play.act(Choose("letter"))
    assert play.dialogue.topics == []


def test_an_outing_brings_back_no_drop_of_a_monster_that_is_not_there(tmp_path):
    game = {
        "items": [{"id": "key", "name": "Key"}, {"id": "fur", "name": "Fur"}],
        "monsters": [{"id": "rat", "name": "Rat", "drops": {"fur": 1}}],
    }
    rat = obj("EnemySpawn", "rat", condition="{held_items: key}")
    play = Playthrough.new(start(tmp_path, game, ".@r..\n#####", r=rat).game, mode="text")
    play.act(Outing("field"))
    assert play.story.held("fur") == 0

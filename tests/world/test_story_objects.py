"""Switches, props, triggers, fights that are won once, and abilities that the story grants."""

import pytest

from kithway.check import explore
from kithway.check.lint import lint
from kithway.play import Choose, Leave, Open, Outing, Playthrough, Refused, Retry, Travel
from kithway.play.actions.text import Operate, things_to_operate
from kithway.story import Said
from kithway.world.happenings import Defeated, Died, Switched
from tests.content.faults import faults
from tests.games import make_game, obj, tmx
from tests.playing import FLAT, fight_until, hold, of, press, reloaded, start, until, walk_to

FLOOR = 480
HERE, THERE = {"at": (48, FLOOR)}, {"at": (400, FLOOR)}
ZONE = {"at": (200, 0), "size": (64, FLOOR)}
READ = {"id": "read", "intro": "It says: run.", "choices": [{"text": "Hm.", "effects": {"set_flag": "read"}}]}
KING = {"id": "king", "name": "King", "hp": 20, "boss": True, "drops": {"crown": 1, "coins": 30}}


def game(*events, **more):
    items = [{"id": "crown", "name": "Crown", "giftable": False}]
    cast = {"characters": [{"id": "mei"}], "items": items, "variables": [{"id": "coins"}], "monsters": [KING]}
    return {"format": 2, **cast, "events": list(events), **more}


def ending(**prerequisites):
    return {"id": "end", "character": "mei", "ending": True, "prerequisites": prerequisites}


def field(folder, written, *objects):
    return make_game(
        folder, written, maps={"field": tmx(FLAT, *objects, obj("Npc", "mei", at=(900, FLOOR)), sky=14)}
    )


def revisit(play):
    play.act(Travel())
    play.act(Travel("field"))


@pytest.mark.parametrize("how", ["interact", "attack"])
@pytest.mark.parametrize("toggle", [False, True])
def test_a_switch_is_used_or_struck(tmp_path, how, toggle):
    play, seen = start(tmp_path, game(), FLAT, obj("Switch", "up", at=(90, FLOOR), toggle=toggle)), []
    for _ in range(3):
        press(play, **{how: True})
        hold(play, 30)
        seen.append(play.story.has_flag("up"))
    assert seen == [True, not toggle, True]


def test_a_switch_cannot_be_struck_through_a_wall(tmp_path):
    wall = obj("Solid", at=(70, 0), size=(8, FLOOR))
    assert not of(
        Switched,
        hold(start(tmp_path, game(), FLAT, obj("Switch", "up", at=(100, FLOOR)), wall), 40, attack=True),
    )


def test_a_timed_switch_runs_out_after_a_save_and_in_another_level(tmp_path):
    maps = {"field": tmx(FLAT, obj("Switch", "up", seconds=1, **HERE), sky=14), "hill": tmx(FLAT)}
    play = Playthrough.new(make_game(tmp_path, game(), maps=maps))
    hold(play, interact=True)
    play.act(Travel())
    play.act(Travel("hill"))
    hold(play := reloaded(play), 59)
    assert play.story.has_flag("up")
    hold(play)
    assert not play.story.has_flag("up")
    assert (
        explore(
            field(tmp_path, game(ending(required_flags="up")), obj("Switch", "up", seconds=1, **HERE))
        ).verdict
        == "unknown"
    )


def test_a_prop_tells_its_event_with_nobody_there(tmp_path):
    play = Playthrough.new(field(tmp_path, game(READ), obj("Prop", "read", **HERE)))
    assert play.story.offers("mei") == []
    press(play, interact=True)
    play.act(Open(None))
    play.act(Leave())
    hold(play)
    press(play, interact=True)
    play = reloaded(play)
    assert play.dialogue.lines == [Said(None, "It says: run.")]
    play.act(Choose("read"))
    play.act(Leave())
    play = reloaded(
        play, field(tmp_path, game(READ, title="Edited", movement={"jumps": 1}), obj("Prop", "read", **HERE))
    )
    hold(play)
    press(play, interact=True)
    assert (play.story.has_flag("read"), play.dialogue, play.adjustments) == (True, None, [])


def test_a_trigger_starts_its_event_on_each_entry_and_cannot_be_walked_away_from(tmp_path):
    again = READ | {"character": "mei", "repeatable": True, "cooldown_hours": 0}
    play = Playthrough.new(field(tmp_path, game(again), obj("Trigger", "read", **ZONE)))
    for way in (1, -1):
        hold(play, 90, move=way)
        assert play.dialogue.lines == [Said("mei", "It says: run.")]
        with pytest.raises(Refused):
            play.act(Leave())
        play.act(Choose("read"))
        with pytest.raises(Refused):
            play.act(Choose("read"))
        play.act(Leave())
        hold(play := reloaded(play), 50, move=way)
        assert play.dialogue is None


def test_two_events_that_start_together_come_one_after_the_other(tmp_path):
    triggers = obj("Trigger", "read", **ZONE), obj("Trigger", "next", **ZONE)
    play = Playthrough.new(field(tmp_path, game(READ, {"id": "next"}), *triggers))
    hold(play, 90, move=1)
    play.act(Choose("read"))
    play.act(Leave())
    assert play.dialogue.event.id == "next"


def test_an_event_with_nobody_there_has_no_pair_to_change(tmp_path):
    event = {"id": "read", "choices": [{"text": "Hm.", "effects": {"affinity_change": 5}}]}
    (fault,) = faults(tmp_path, game(event), maps={"field": tmx(FLAT, obj("Prop", "read", **HERE), sky=14)})
    assert "give the event a character" in fault


ONCE = {
    "spawn": [obj("EnemySpawn", "king", once=True, event="read", **THERE)],
    "arena": [
        obj("ArenaTrigger", once=True, event="read", waves=[{"king": 1}], **ZONE),
        obj("ArenaSpawn", **THERE),
    ],
}


@pytest.mark.parametrize("fight", ONCE)
@pytest.mark.parametrize("then", ["stays", "leaves", "dies"])
def test_a_boss_that_is_once_gives_its_drop_exactly_once(tmp_path, fight, then):
    play = Playthrough.new(field(tmp_path, game(READ), *ONCE[fight]))
    while not play.world.monsters:
        hold(play, move=fight == "arena")
    play.world.put(play.world.hero.body, 48, FLOOR)
    play.world.monsters[0].hp = 0
    until(play, Defeated)
    hold(play, 2)
    play.act(Choose("read"))
    play.act(Leave())
    if then == "leaves":
        revisit(play)
    elif then == "dies":
        play.world.hero.hp = 1
        play.world.hero.body.y = 9999
        until(play, Died)
        play.act(Retry())
    assert play.story.held("crown") == 0
    for _ in range(2):
        walk_to(play := reloaded(play), 600)
        assert (play.story.held("crown"), play.story.variable("coins"), play.world.is_clear) == (1, 30, True)
        revisit(play)


def test_a_fight_that_is_not_once_returns_and_starts_its_event_when_won(tmp_path):
    play = Playthrough.new(field(tmp_path, game(READ), obj("EnemySpawn", "king", event="read", **THERE)))
    fight_until(play, Defeated)
    play.act(Choose("read"))
    play.act(Leave())
    revisit(play)
    assert not play.world.is_clear


def test_in_format_1_once_is_the_authors_own(tmp_path):
    loaded = field(tmp_path, game() | {"format": 1}, obj("EnemySpawn", "king", once="maybe", **THERE))
    assert "needs_format" in [finding.code for finding in lint(loaded)]


GIVE_AWAY = {
    "id": "give",
    "character": "mei",
    "choices": [{"text": "Here.", "effects": {"take_item": "crown"}}],
}
SPOILS = READ | {"choices": [{"text": "Hm.", "effects": {"set_flag": "spoilt"}}]}


@pytest.mark.parametrize(
    ("events", "objects", "verdict"),
    [
        ([READ, ending(required_flags="read")], [obj("Prop", "read", **HERE)], "proved"),
        ([READ, ending(required_flags="read")], [obj("Trigger", "read", **ZONE)], "proved"),
        (
            [READ, ending(required_flags="read")],
            [obj("Prop", "read", condition="{held_items: crown}", **HERE)],
            "faulty",
        ),
        ([SPOILS, ending(forbidden_flags="spoilt")], [obj("Trigger", "read", **ZONE)], "unknown"),
        ([READ, ending(required_flags="read", held_items="crown")], ONCE["spawn"], "proved"),
        ([READ, GIVE_AWAY, ending(held_items="crown")], ONCE["arena"], "faulty"),
        ([GIVE_AWAY, ending(held_items="crown")], [obj("EnemySpawn", "king", **THERE)], "proved"),
        ([ending(required_flags="up")], [obj("Switch", "up", toggle=True, **HERE)], "proved"),
        ([ending(held_items="crown")], [obj("Breakable", item="crown", **HERE)], "proved"),
    ],
)
def test_the_checker_knows_them(tmp_path, events, objects, verdict):
    assert explore(field(tmp_path, game(*events), *objects)).verdict == verdict


def test_text_play_knows_them(tmp_path):
    objects = *ONCE["spawn"], obj("Prop", "look", **HERE)
    play = Playthrough.new(field(tmp_path, game(READ, {"id": "look"}), *objects), mode="text")
    for event, action in (("read", Outing("field")), ("look", Operate("field", 3))):
        play.act(action)
        play.act(Choose(event))
        play.act(Leave())
    play.act(Outing("field"))
    assert (play.story.held("crown"), list(things_to_operate(play))) == (1, [])


def test_an_item_grants_for_good_and_the_story_can_ask(tmp_path):
    items = [{"id": "crown", "name": "Crown", "grants": ["dash", "bolt"]}]
    written = game(
        GIVE_AWAY, ending(abilities="dash", when='can("bolt") and can("dodge")'), items=items, monsters=[]
    )
    loaded = field(
        tmp_path,
        written | {"skills": [{"id": "bolt", "shoot": {}, "level": 9}]},
        obj("Pickup", "crown", **HERE),
    )
    play = Playthrough.new(loaded)
    assert [reason.subject for reason in play.story.why_locked("end")] == ["dash", "bolt"]
    press(play, interact=True)
    play.story.choose("give", 0)
    play = reloaded(play)
    assert (play.loadout.abilities, play.loadout.slots[0]) == ({"dash", "dodge"}, "bolt")
    assert (play.story.why_locked("end"), explore(loaded).verdict) == ([], "proved")
    assert [finding.code for finding in lint(loaded) if finding.subject == "bolt"] == []


def test_an_ability_that_only_one_role_has_is_the_storys_to_ask_and_no_proof(tmp_path):
    roles = [{"id": "cat", "name": "Cat", "abilities": "dash"}, {"id": "ox", "name": "Ox"}]
    teach = {"id": "teach", "character": "mei", "choices": [{"text": "So.", "effects": {"grant": "dash"}}]}
    loaded = field(tmp_path, game(teach, ending(abilities="dash"), roles=roles))
    assert [bool(Playthrough.new(loaded, role).story.why_locked("end")) for role in ("cat", "ox")] == [
        False,
        True,
    ]
    assert explore(loaded).verdict == "unknown"

"""Quests, shops and set-ups, from a game's files to the checker and the bot."""

import re
from pathlib import Path

import pytest
import yaml

from kithway.bot import playtest
from kithway.check import check
from kithway.content import GameError
from kithway.errors import KithwayError
from kithway.play import Buy, Choose, Follow, Leave, Open, Outing, Playthrough, Refused, Sell, Talk, restore
from kithway.stages import Stage
from tests.games import make_game, obj, tmx

MANUAL = (Path(__file__).parents[2] / "docs/quests.md").read_text(encoding="utf-8")
FERRY = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[0]

CELLAR = {
    "format": 2,
    "variables": [{"id": "coins", "name": "Coins"}],
    "currency": "coins",
    "characters": [{"id": "oda", "name": "Oda"}, {"id": "brann", "name": "Brann"}],
    "items": [{"id": "tail", "name": "Tail"}, {"id": "ticket", "name": "Ticket"}],
    "monsters": [{"id": "rat", "name": "Rat", "hp": 5, "drops": "tail"}],
    "levels": [{"id": "town", "kind": "home"}],
    "events": [
        {"id": "ask", "character": "oda"},
        {"id": "thanks", "character": "oda", "prerequisites": {"defeated": {"rat": 4}}},
        {"id": "sail", "character": "oda", "ending": True, "prerequisites": {"held_items": "ticket"}},
    ],
    "quests": [
        {
            "id": "rats",
            "name": "Rats",
            "starts": {"done_events": "ask"},
            "steps": [
                {"text": "Drive out the rats", "done": {"defeated": {"rat": 4}}, "level": "cellar"},
                {"text": "Tell Oda", "done": {"done_events": "thanks"}, "character": "oda"},
            ],
        },
        {"id": "away", "main": True, "steps": {"text": "Get a ticket", "done": {"held_items": "ticket"}}},
    ],
    "shops": [{"id": "stall", "character": "brann", "sells": {"ticket": 200}, "buys": {"tail": 100}}],
}
MAPS = {
    "town": tmx(".@.o...b..>\n###########", o=obj("Npc", "oda"), b=obj("Npc", "brann"), sky=4),
    "cellar": tmx(".@......r...>\n#############", r=obj("EnemySpawn", "rat", count=2), sky=4),
}


@pytest.fixture(scope="module")
def cellar(tmp_path_factory):
    return make_game(tmp_path_factory.mktemp("cellar"), CELLAR, maps=MAPS)


def codes(report):
    return [(finding.code, finding.subject) for finding in report.findings]


def test_the_checker_finds_the_bankruptcy_and_proves_the_shop_that_gives_refunds(tmp_path):
    sound = check(make_game(tmp_path / "refunds", FERRY))
    assert (sound.verdict, sound.findings) == ("proved", [])
    report = check(make_game(tmp_path / "none", FERRY.replace("    buys: {hat: 150}\n", "")))
    assert codes(report) == [("dead_end", "ferry"), ("missable", "mend")]
    assert list(report.findings[1].route) == [{"buy": "hat", "shop": "stall"}]


def test_a_quest_that_cannot_be_finished_is_an_error_that_names_the_step(tmp_path):
    game = make_game(tmp_path, FERRY.replace("done: {held_items: rope}", "done: {held_items: {rope: 2}}"))
    (finding,) = check(game).findings
    assert (finding.code, finding.severity) == ("unfinishable_quest", "error")
    assert "step 1" in finding.message


def test_a_ware_that_sells_for_more_than_it_costs_is_a_warning(tmp_path):
    report = check(make_game(tmp_path, FERRY.replace("buys: {hat: 150}", "buys: {hat: 150, rope: 221}")))
    assert ("endless_money", "rope") in codes(report)


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("rope: 220", "rpoe: 220", 'did you mean "rope"?'),
        ("rope: 220", "rope: -1", "at least 0"),
        ("done: {held_items: rope}", "done: {defeated: rat}", 'unknown monster "rat"'),
        ('== "active"', '== "activ"', 'did you mean "active"?'),
        ("items: rope}", "variables: {coins: 10000}}", "give a value from 0 to 9999"),
        ("given: {done_events: ask,", "given: {done_events: {ask: 2},", "not repeatable"),
        ("items: rope}", "hero_level: 51}", "the highest is 50"),
        ("items: rope}", "stages: {you: friend}}", "name the other"),
        ("locked: ask", "locked: thanks", "both open and locked"),
    ],
)
def test_a_slip_is_an_error_at_its_line(tmp_path, old, new, advice):
    before, _, after = FERRY.rpartition(old)
    with pytest.raises(GameError) as refusal:
        make_game(tmp_path, before + new + after)
    (finding,) = refusal.value.findings
    assert (finding.place.line, advice in finding.message) == (before.count("\n") + 1, True), finding


def test_a_shop_with_no_currency_is_an_error(tmp_path):
    with pytest.raises(GameError, match=r"game.yaml:23: a shop needs money"):
        make_game(tmp_path, FERRY.replace("currency: coins\n", ""))


def test_trading_takes_a_talk_with_the_keeper(tmp_path):
    play = Playthrough.new(make_game(tmp_path, FERRY), mode="text")
    for step in (None, Talk("oda"), Open("ask")):
        if step:
            play.act(step)
        with pytest.raises(Refused):
            play.act(Buy("stall", "hat"))
    for step in (Leave(), Talk("brann"), Buy("stall", "hat"), Sell("stall", "hat")):
        play.act(step)
    assert ([shop.id for shop in play.dialogue.shops], play.story.variable("coins")) == (["stall"], 300)
    later = restore(play.game, play.snapshot())
    with pytest.raises(Refused, match="sold_out"):
        later.act(Buy("stall", "hat"))


def test_outings_count_monsters_and_the_player_picks_the_quest_to_follow(cellar):
    play = Playthrough.new(cellar, mode="text")
    with pytest.raises(Refused):
        play.act(Follow("rats"))
    for step in (Talk("oda"), Choose("ask"), Leave(), Outing("cellar")):
        play.act(step)
    assert play.followed_quest.quest.id == "away"
    play.act(Follow("rats"))
    assert restore(cellar, play.snapshot()).followed_quest.count == (2, 4)
    for step in (Outing("cellar"), Talk("oda"), Choose("thanks")):
        play.act(step)
    assert play.followed_quest.quest.id == "away"


def test_a_game_of_hunting_and_selling_is_proved(cellar):
    report = check(cellar)
    assert (report.verdict, report.findings) == ("proved", [])


@pytest.mark.parametrize("everything", [False, True])
def test_the_bot_earns_buys_and_finishes_and_can_do_every_quest(cellar, everything):
    play = Playthrough.new(cellar)
    report, story = playtest(play, everything=everything), play.story
    assert report.stuck is None and story.has_ended and story.held("ticket")
    assert [status.quest.id for status in story.quests() if not status.step] == ["away", "rats"][
        : 1 + everything
    ]


def test_the_bot_does_the_same_on_foot(tmp_path):
    def door(level):
        return obj("Exit", level, size=(40, 90), entrance="in")

    levels = [{"id": "town", "kind": "home"}, {"id": "cellar", "kind": "room"}]
    people, rats = {"o": obj("Npc", "oda"), "b": obj("Npc", "brann")}, obj("EnemySpawn", "rat", count=2)
    maps = {
        "town": tmx(
            ".@.o...b..i.x..\n###############", **people, i=obj("Entrance", "in"), x=door("cellar"), sky=4
        ),
        "cellar": tmx(
            "..x..i......r....\n#################", i=obj("Entrance", "in"), x=door("town"), r=rats, sky=4
        ),
    }
    play = Playthrough.new(
        make_game(tmp_path, CELLAR | {"levels": levels, "world_map": {"travel": "never"}}, maps=maps)
    )
    assert playtest(play, everything=True).stuck is None
    assert play.story.has_ended and not any(status.step for status in play.story.quests())


def with_setup(folder, **setup):
    late = {"id": "late", "character": "oda", "where": "town", "prerequisites": {"required_stage": "friend"}}
    game = CELLAR | {"events": [*CELLAR["events"], late], "setups": [{"id": "eve", **setup}]}
    return make_game(folder, yaml.safe_load(yaml.safe_dump(game)), maps=MAPS)


def test_play_can_start_from_a_setup(tmp_path):
    given = {
        "stages": {"oda": "friend"},
        "flags": "storm",
        "items": {"tail": 2},
        "variables": {"coins": 40},
        "cleared_levels": "cellar",
        "done_events": "ask",
        "defeated": {"rat": 3},
        "abilities": "dash",
        "hero_level": 5,
        "day": 9,
        "level": "cellar",
    }
    game = with_setup(tmp_path, given=given)
    play = Playthrough.new(game, setup="eve")
    story = play.story
    assert (story.standing("oda").stage, story.standing("oda").affinity) == (Stage.FRIEND, 100)
    assert (story.diagnose("oda"), story.has_flag("storm"), story.held("tail")) == ([], True, 2)
    assert (story.variable("coins"), story.has_cleared("cellar"), story.day) == (40, True, 9)
    assert (play.hero.level, play.world.level.id, "dash" in play.loadout.abilities) == (5, "cellar", True)
    assert story.quests()[1].count == (3, 4)
    with pytest.raises(KithwayError, match='did you mean "eve"'):
        Playthrough.new(game, setup="evee")


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        ({"given": {"stages": {"oda": "friend"}}, "open": "late", "locked": "sail"}, None),
        ({"given": {"stages": {"oda": "acquaintance"}}, "open": "late"}, 'Needs the stage "Friend"'),
        ({"given": {"stages": {"oda": "friend"}, "level": "cellar"}, "open": "late"}, "Only at Town"),
        ({"given": {"done_events": "ask"}, "open": "ask"}, "Already done"),
        ({"locked": "ask"}, "should be locked"),
    ],
)
def test_check_tests_each_setup(tmp_path, setup, reason):
    failed = [f for f in check(with_setup(tmp_path, **setup)).findings if f.code == "failed_setup"]
    assert [(f.severity, reason in f.message) for f in failed] == ([("error", True)] if reason else [])

"""The bot along the explorer's route."""

from kithway.bot import playtest
from kithway.play import Playthrough, replay
from kithway.play.happenings import Entered, Rested
from kithway.story import Chose
from tests.bot.trials import GEM, RAT, Notes, trial
from tests.games import make_game, obj, tmx
from tests.playing import of

HOME = tmx(".@...m...>.\n###########", sky=14, m=obj("Npc", "mei"))


def ending(**prerequisites):
    return {"id": "end", "character": "mei", "ending": True, "prerequisites": prerequisites}


def play_through(folder, game, field=None, everything=False):
    maps = {"home": HOME, "field": field} if field else None
    levels = {"levels": [{"id": "home", "kind": "home"}]} if field else {}
    loaded = make_game(folder, {"characters": [{"id": "mei"}], **RAT, **levels, **game}, maps=maps)
    play, notes = Playthrough.new(loaded), Notes()
    recording = play.record()
    report = playtest(play, everything=everything, observers=[notes])
    assert replay(loaded, recording).state_hash() == play.state_hash()
    return report, notes


def test_a_story_with_no_levels(tmp_path):
    events = [
        {"id": "chat", "repeatable": True, "choices": [{"text": "Hi", "effects": {"affinity_change": 10}}]},
        {
            "id": "ask",
            "prerequisites": {"min_affinity": 30},
            "choices": [{"text": "So", "next_event": "end"}],
        },
        {"id": "end", "ending": True},
    ]
    report, notes = play_through(tmp_path, {"events": events})
    assert report.finished
    assert report.play.story.has_ended
    assert (report.play.state.ticks, len(of(Rested, notes))) == (0, 2)
    assert not (report.play.state.conversation or report.play.state.credits_due)


def test_it_comes_back_when_a_bridge_has_been_built(tmp_path):
    bridge = obj("Platform", at=(160, 480), size=(700, 8), condition={"required_flags": "built"})
    field = tmx(
        ".@.r>........................g.\n#####......................####", bridge, sky=14, **things()
    )
    build = {"text": "Build", "effects": {"set_flag": "built"}}
    events = [
        {"id": "plan", "prerequisites": {"cleared_levels": "field"}, "choices": [build]},
        ending(held_items="gem"),
    ]
    report, _ = play_through(tmp_path, GEM | {"events": events}, field)
    assert report.finished
    assert report.play.story.has_flag("built")
    assert report.levels["field"].falls == 0


def test_it_fetches_the_key_to_a_door_that_has_monsters_behind_it(tmp_path):
    door = obj("Solid", at=(320, 0), size=(128, 480), condition={"not": {"held_items": "key"}})
    field = tmx(".@...............r..>.\n######################", door, sky=14, r=things()["r"])
    events = [
        {"id": "ask", "choices": [{"text": "Key?", "effects": {"give_item": "key"}}]},
        ending(cleared_levels="field"),
    ]
    report, _ = play_through(tmp_path, {"items": [{"id": "key", "name": "Key"}], "events": events}, field)
    assert report.stuck is None
    assert report.play.story.held("key")


def test_a_bridge_that_is_never_built_is_reported_at_the_gap(tmp_path):
    bridge = obj("Platform", at=(160, 480), size=(700, 8), condition={"required_flags": "built"})
    field = tmx(
        ".@.r>........................g.\n#####......................####", bridge, sky=14, **things()
    )
    report, _ = play_through(tmp_path, GEM | {"events": [ending(held_items="gem")]}, field)
    assert (report.stuck.level, report.stuck.goal) == ("field", 'the Pickup "gem"')
    assert report.stuck.position[0] // 32 in (4, 5)


def test_of_two_copies_it_takes_the_one_that_it_can_reach(tmp_path):
    field = tmx(".g........................@..h.>\n###....................#########", sky=14, **things("gh"))
    report, _ = play_through(tmp_path, GEM | {"events": [ending(held_items="gem")]}, field)
    assert report.stuck is None


def test_a_collectible_out_of_reach_matters_only_when_all_are_wanted(tmp_path):
    field = tmx(".g........................@..r.>\n###....................#########", sky=14, **things())
    game = GEM | {"events": [ending(cleared_levels="field")]}
    assert play_through(tmp_path, game, field)[0].finished
    report, _ = play_through(tmp_path, game, field, everything=True)
    assert report.play.story.has_ended
    assert (report.finished, report.stuck.goal) == (False, 'the Pickup "gem"')


def test_it_hunts_until_a_rare_drop_falls_and_does_not_drink_it(tmp_path):
    game = {
        "monsters": [{"id": "rat", "name": "Rat", "hp": 200, "strength": 15, "drops": {"dew": 0.3}}],
        "items": [{"id": "dew", "name": "Dew", "potion": {"hp": 50}}],
        "events": [ending(held_items={"dew": 2})],
    }
    field = tmx(".@......r...>.\n##############", sky=14, r=things()["r"])
    report, notes = play_through(tmp_path, game, field)
    assert report.finished
    assert notes.count(Entered("field")) > 2
    assert report.levels["field"].potions == 0


def test_it_leaves_alone_what_would_shut_the_ending(tmp_path):
    field = tmx(".@..g...r...>.\n##############", sky=14, **things())
    game = GEM | {"events": [ending(cleared_levels="field", **{"not": {"held_items": "gem"}})]}
    report, _ = play_through(tmp_path, game, field)
    assert report.finished
    assert not report.play.story.has_found("gem")


def things(marks="gr"):
    return {mark: obj("EnemySpawn", "rat") if mark == "r" else obj("Pickup", "gem") for mark in marks}


def test_it_comes_back_for_a_key_that_it_leapt_past_and_fetches_that_first(tmp_path):
    picture = ".@\n" + "###\n" * 12 + "###gr....D......r.r.r.r.>.\n" + "#" * 26
    door = obj("Solid", size=(64, 384), condition="{not: {held_items: gem}}")
    notes, game = Notes(), {"monsters": [{"id": "rat", "name": "Rat", "behaviour": "still"}]}
    assert trial(tmp_path, picture, game, D=door, observers=[notes]).finished
    assert Entered("field") in notes


def test_it_finds_everything_before_a_final_ending_and_stops_there(tmp_path):
    gift = {"text": "Thanks", "effects": {"give_item": "gem"}}
    events = [
        {"id": "end", "ending": True},
        {"id": "first"},
        {"id": "second", "prerequisites": {"done_events": "first"}, "choices": [gift]},
    ]
    game = {**GEM, "format": 2, "events": events, "endings": {"end": {"final": True}}}
    report, notes = play_through(tmp_path, game, everything=True)
    assert report.finished
    assert [chose.event for chose in of(Chose, notes)] == ["first", "second", "end"]

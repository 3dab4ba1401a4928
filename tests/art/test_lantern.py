"""Lantern Home's story as players meet it, and what its village shows of it."""

import pytest

from kithway.content import load_game
from kithway.desktop.screens.playing.faces import portrait
from kithway.draw.easel import Easel
from kithway.story import Pending, Story, reconcile
from kithway.story.setups import set_up

LEVELS = ("reeds", "bamboo", "kiln", "peak")
MAKINGS = dict(zip(LEVELS, ("rope", "ribs", "bowl", "ink"), strict=True))
GIVEN = ("shuttlecock", "top", "rattle_drum")


@pytest.fixture(scope="module")
def game():
    return load_game("lantern")


def at(game, setup):
    story = Story(game.script)
    set_up(story, game.setups[setup].given)
    return story


def hear(story, event, who=None, pick=0):
    """Play a scene to its end, and return all that was said. A `pick` of 1 never puts the scene off."""
    said = story.lines(event, who)
    while True:
        options = [option.index for option in story.choices(event, who) if option.open]
        story.choose(event, options[min(pick, len(options) - 1)], who)
        said += story.reply(event, 0, who)
        if not story.pending:
            return "\n".join(line.text for line in said)


def in_hand(story):
    return next((status.step for status in story.quests() if status.quest.main and status.step), None)


def follow_the_quest(game, story, pick=0, until=None):
    """Do only what the main quest says: go to its level, or hear what its person most wants to say."""
    said = []
    for _ in range(60):
        if (step := in_hand(story)) is None:
            return "\n".join(said)
        if step.character is None:
            said.append(hear(story, f"found_{MAKINGS[step.level]}"))
            assert story.holds(game.levels[step.level].prerequisites)
            story.clear_level(step.level)
            continue
        main = (event.id for event in story.offers(step.character) if event.priority >= 50)
        if (event := next(main, None)) is None:
            assert "sleep" in step.text.lower()
            story.rest()
        elif event == until:
            return "\n".join(said)
        else:
            said.append(hear(story, event, step.character, pick))
    raise AssertionError(f"stuck at: {in_hand(story).text}")


@pytest.mark.parametrize("pick", [0, 1])
def test_the_main_quest_alone_leads_to_the_credits_and_all_is_handed_over(game, pick):
    story = Story(game.script)
    follow_the_quest(game, story, pick)

    assert story.has_ended
    assert not any(map(story.held, MAKINGS.values()))


def test_the_quest_goes_on_from_every_set_up(game):
    for setup in game.setups:
        story = at(game, setup)
        follow_the_quest(game, story)
        assert story.has_ended, setup


def test_nobody_sends_you_where_you_have_been(game):
    story = Story(game.script)
    for level in LEVELS:
        story.clear_level(level)
    said = follow_the_quest(game, story)

    assert story.has_ended
    assert not any(story.times_done(f"found_{making}") for making in MAKINGS.values())
    assert "We'll practise" not in said
    assert "Take this blade up" not in said
    assert "if you meet any ink" not in said
    assert "Took you to the kiln the long way" in said


@pytest.mark.parametrize("has_looked", [False, True])
def test_you_claim_only_what_you_did_in_the_kiln(game, has_looked):
    story = at(game, "ribs")
    if has_looked:
        hear(story, "look_frame")
        hear(story, "look_tongs")
    said = follow_the_quest(game, story)

    for claim in ("and broke a nail", "I found the old lantern's frame", "I poked about"):
        assert (claim in said) == has_looked
    assert not story.held("tongs")


@pytest.mark.parametrize(
    ("follow_up", "owner", "who"),
    [
        ("shitou_ashore", "shitou_teeth", "shitou"),
        ("granny_truth", "four_culprits", "granny"),
        ("festival_race", "festival", "shitou"),
        ("festival_eyes", "festival_night", "yan"),
    ],
)
def test_a_save_made_in_one_of_the_old_follow_ups_can_be_finished(game, follow_up, owner, who):
    story = Story(game.script)
    follow_the_quest(game, story, until=owner)
    story.state.pending = Pending(follow_up, game.script.pair(who))
    state, notices = reconcile(game.script, story.state, game.renames)
    story = Story(game.script, state)
    hear(story, owner)
    follow_the_quest(game, story)

    assert not notices
    assert story.has_ended


def test_every_piece_of_junk_adds_to_the_last_night(game):
    def last_night(*found):
        story = at(game, "festival")
        for item in found:
            story.give(item)
        return set(follow_the_quest(game, story).splitlines())

    plain = last_night()
    for item in game.script.items.values():
        if item.category == "junk" and item.id not in GIVEN:
            assert last_night(item.id) - plain, item.id


def test_only_lifelong_friends_come_to_the_bridge(game):
    assert "the bridge to yourself" in follow_the_quest(game, at(game, "festival"))

    story = at(game, "festival")
    hear(story, "shitou_promise")
    said = follow_the_quest(game, story)
    assert "Never stood on this bridge" in said
    assert "the bridge to yourself" not in said
    assert "I shut the shop" not in said


def test_the_hero_has_the_faces_of_their_role(game):
    easel = Easel(game)
    faces = (portrait(easel, "you", 56, role, mood) for role in game.rules.roles for mood in (None, "sad"))

    assert len({face.get_buffer().raw for face in faces}) == 2 * len(game.rules.roles)


def shown(game, story):
    """Who stands where in the village, and the pictures that the story has put there."""
    layout = game.layouts["village"]
    there = {thing for thing, condition in layout.conditions.items() if story.holds(condition)}
    objects = [item for _, item in game.maps["village"].objects()]
    present = [item for item in objects if item.id in there or item.id not in layout.conditions]
    people = {item.name: item.x for item in present if item.class_name == "Npc"}
    return people, {item.cell.tile.image.path.stem for item in objects if item.id in there and item.cell}


@pytest.mark.parametrize(("rests", "nights"), [(2, 4), (3, 3), (4, 2), (5, 1)])
def test_granny_counts_the_nights_and_the_bed_stops_at_summer(game, rests, nights):
    def has_bed():
        (bed,) = (item for _, item in game.maps["village"].objects() if item.class_name == "Bed")
        return story.holds(game.layouts["village"].conditions[bed.id])

    story = at(game, "festival")
    for _ in range(rests):
        story.rest()
    assert f"Sleep {'one' if nights == 1 else nights} more night" in hear(story, "granny_talk", "granny")

    for _ in range(nights):
        assert has_bed()
        story.rest()
    assert not has_bed()
    assert "granny" in shown(game, story)[0]
    follow_the_quest(game, story)
    assert has_bed()


def test_the_village_follows_the_festival(game):
    story = at(game, "festival")
    at_work, _ = shown(game, story)
    follow_the_quest(game, story, until="festival_night")
    gathered, pictures = shown(game, story)
    assert sorted(gathered) == ["ahe", "granny", "shitou", "yan"]
    assert max(gathered.values()) - min(gathered.values()) < 400
    assert {"night_sky", "unlit_lantern"} <= pictures
    assert not {"sky_lanterns", "great_lantern_0"} & pictures

    follow_the_quest(game, story)
    hear(story, "morning_after")
    people, pictures = shown(game, story)
    assert people == {name: x for name, x in at_work.items() if name != "granny"}
    assert {"night_sky", "sky_lanterns", "great_lantern_0"} <= pictures
    assert "unlit_lantern" not in pictures

    for _ in range(2):
        story.rest()
    assert {"night_sky", "sky_lanterns", "great_lantern_0"} & shown(game, story)[1] == {"great_lantern_0"}

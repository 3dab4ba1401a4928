"""Lantern Home's story as players meet it, and what its village shows of it."""

import pytest

from kithway.content import load_game
from kithway.play import Playthrough

LEVELS = ("reeds", "bamboo", "kiln", "peak")
GIVEN = ("shuttlecock", "top", "rattle_drum")


@pytest.fixture(scope="module")
def game():
    return load_game("lantern")


def hear_everyone(story, pick=0, until=""):
    """Take every new scene that opens, with no gifts or small talk, and return all that was said."""
    said = []

    def take(event, who):
        said.extend(line.text for line in story.lines(event, who))
        index = [each.index for each in story.choices(event, who) if each.open and not each.choice.leave][
            pick
        ]
        story.choose(event, index, who)
        said.extend(line.text for line in story.reply(event, index, who))

    def news():
        for who in story.script.others:
            for event in story.offers(who):
                is_errand = any(option.effects.take_item for option in event.options)
                if not event.repeatable and not is_errand and event.id != until:
                    return event.id, who
        return None

    while scene := news():
        take(*scene)
        while story.pending:
            take(story.pending.event, story.pending.pair)
    return "\n".join(said)


def to_the_festival(game, pick=0):
    play = Playthrough.new(game)
    for level in LEVELS:
        hear_everyone(play.story, pick)
        play.story.clear_level(level)
    hear_everyone(play.story, pick, until="festival")
    for _ in range(2):
        play.story.rest()
    return play


def shown(play):
    """Who stands where in the village, and the pictures that the story has put there."""
    layout = play.layouts["village"]
    there = {thing for thing, condition in layout.conditions.items() if play.story.holds(condition)}
    objects = [item for _, item in play.game.maps["village"].objects()]
    present = [item for item in objects if item.id in there or item.id not in layout.conditions]
    people = sorted((item.name, item.x) for item in present if item.class_name == "Npc")
    return people, {item.cell.tile.image.path.stem for item in objects if item.id in there and item.cell}


@pytest.mark.parametrize("pick", [0, -1])
def test_the_scenes_alone_lead_to_the_credits(game, pick):
    play = to_the_festival(game, pick)
    hear_everyone(play.story, pick)

    assert play.story.has_ended


def test_nobody_sends_you_where_you_have_been(game):
    story = Playthrough.new(game).story
    for level in LEVELS:
        story.clear_level(level)
    said = hear_everyone(story)

    assert "We'll practise" not in said
    assert "Take this blade up" not in said
    assert "if you meet any ink" not in said
    assert "Took you to the kiln the long way" in said


def test_every_piece_of_junk_adds_to_the_last_night(game):
    def last_night(*found):
        play = to_the_festival(game)
        for item in found:
            play.story.give(item)
        hear_everyone(play.story, until="festival")
        return set(hear_everyone(play.story).splitlines())

    plain = last_night()
    for item in game.script.items.values():
        if item.category == "junk" and item.id not in GIVEN:
            assert last_night(item.id) - plain, item.id


def test_the_village_follows_the_festival(game):
    at_work, pictures = shown(Playthrough.new(game))
    assert [name for name, _ in at_work] == ["ahe", "granny", "shitou", "yan"]
    assert not pictures

    play = to_the_festival(game)
    hear_everyone(play.story, until="festival_night")
    gathered, pictures = shown(play)
    assert [name for name, _ in gathered] == ["ahe", "granny", "shitou", "yan"]
    assert max(x for _, x in gathered) - min(x for _, x in gathered) < 400
    assert {"night_sky", "unlit_lantern", *GIVEN} <= pictures
    assert not {"sky_lanterns", "great_lantern_0"} & pictures

    hear_everyone(play.story)
    people, pictures = shown(play)
    assert people == at_work
    assert {"night_sky", "sky_lanterns", "great_lantern_0"} <= pictures
    assert "unlit_lantern" not in pictures

    for _ in range(2):
        play.story.rest()
    assert {"night_sky", "sky_lanterns", "great_lantern_0"} & shown(play)[1] == {"great_lantern_0"}

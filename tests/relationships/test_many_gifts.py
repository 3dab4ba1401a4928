import cProfile
import pstats

from kithway.play import Playthrough
from tests.games import make_game


def calls_to_list_gifts(folder, count):
    items = [f"shell{number}" for number in range(count)]
    game = {
        "characters": [{"id": "mei", "gifts": {"default": {"affinity_change": 1}}}],
        "items": [{"id": item, "name": item} for item in items],
    }
    story = Playthrough.new(make_game(folder, game), mode="text").story
    for item in items:
        story.give(item)
    with cProfile.Profile() as profile:
        assert len(story.offers("mei")) == count
    return pstats.Stats(profile).total_calls


def test_ten_times_the_gifts_are_ten_times_the_work(tmp_path):
    assert calls_to_list_gifts(tmp_path, 200) < 11 * calls_to_list_gifts(tmp_path, 20)

import pytest

from kithway.check import check
from tests.games import make_game


@pytest.mark.parametrize(("needs", "verdict"), [({}, "proved"), ({"done_events": "go"}, "unknown")])
def test_nothing_is_proved_by_playing_on_after_a_final_ending(tmp_path, needs, verdict):
    events = [
        {"id": "go", "character": "mei", "ending": True},
        {"id": "stay", "character": "mei", "ending": True, "prerequisites": needs},
    ]
    game = {"characters": [{"id": "mei"}], "events": events, "endings": {"go": {"final": True}}}
    assert check(make_game(tmp_path, game)).verdict == verdict

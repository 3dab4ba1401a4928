import pytest

from kithway.language import Translator
from kithway.story import Wording
from tests.story.stories import story

TEXT = """
    levels: {id: hill, name: The Hill}
    relationship: {stage_labels: {friend: Pal}, stage_milestones: {acquaintance: net}}
    milestones: {id: net, title: "Mended {name}", description: It took all day.}
    achievements: {id: known, title: Known, stage: acquaintance}
    characters: [{id: mei, name: Mei, stage_labels: {acquaintance: Neighbour}}, {id: tao, name: Tao}]
    collections: {id: junk, name: Junk}
    items: {id: top, name: Top, category: junk}
    events:
      - id: mend
        name: The net
        repeatable: true
        choices:
          {text: x, effects: {affinity_change: 30, unlock_milestone: net, give_item: top, bonus: {speed: 3}}}
      - id: locked
        prerequisites:
          required_stage: friend
          stages: {mei: acquaintance}
          required_milestones: shared_secret
          held_items: {top: 2}
          done_events: {mend: 2}
          time_constraint: [summer_season, winter]
          any_of: [{cleared_levels: hill, days: 3}, {completed_collections: junk}]
"""


def test_reasons():
    you = story(TEXT)
    words = Wording(you.script, Translator())
    assert [words.unmet(reason, "tao") for reason in you.why_locked("locked", "tao")] == [
        'Needs the stage "Pal"',
        "Needs the milestone: A secret shared",
        'Needs the stage "Neighbour" with Mei',
        "Needs Top ×2",
        "First: The net ×2",
        "Only in Summer / Winter",
        "Clear The Hill; Only on day 3 of a season, or: Complete the collection Junk",
    ]
    you.choose("mend", 0, "mei")
    you.go_out()
    assert words.unmet(*you.why_locked("mend", "mei")) == "Again in 20 h"
    assert words.clock(you.state.hours) == "10:00"


@pytest.mark.parametrize(
    ("translator", "expected"),
    [
        (
            Translator(),
            "Mei: affinity +30|Mei: Mended {name}|Mei: now Neighbour|Got Top ×1|New find in Junk: 1/1"
            "|Junk complete!|Speed +3%|Achievement: Known|Spring, day 2",
        ),
        (
            Translator(
                "zh", {"Mei": "梅", "Junk": "杂物", "Top": "陀螺", "Neighbour": "邻居", "Known": "相识"}
            ),
            "梅：好感度 +30|梅：Mended {name}|梅：关系升为“邻居”|获得陀螺 ×1|发现了新的杂物，进度 1/1"
            "|杂物全部收集完成！|速度 +3%|达成成就：相识|春 第 2 天",
        ),
    ],
    ids=["en", "zh"],
)
def test_happenings(translator, expected):
    you = story(TEXT)
    words = Wording(you.script, translator)
    lines = map(words.happening, you.choose("mend", 0, "mei") + you.rest())
    assert "|".join(filter(None, lines)) == expected
    assert words.record(you.history("mei")[0], "mei") == ("Mended {name}", "It took all day.")

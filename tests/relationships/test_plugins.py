import pytest

from kithway.relationships import (
    AchievementEarned,
    Cast,
    HookFailed,
    Plugin,
    Relationships,
    StoryError,
    Vetoed,
)
from tests.story.stories import NO_MILESTONES, refused, relationships

STORY = f"""
    relationship: {{{NO_MILESTONES}}}
    achievements:
      - {{id: known, title: Known, stage: acquaintance}}
      - {{id: taos, title: Tao's, stage: acquaintance, character: tao}}
      - {{id: soulmate, title: Soulmate}}
    events:
      - {{id: hi, choices: {{text: x, effects: {{affinity_change: 30, set_flag: met}}}}}}
      - {{id: both, character: mei, choices: {{text: x, effects: {{affinity_change: {{mei: 5, tao: 5}}}}}}}}
      - {{id: they, pair: [mei, tao], choices: {{text: x, effects: {{affinity_change: 900}}}}}}
"""


class Doubling(Plugin):
    def before_relationship_change(self, relationship, change, memory):
        change.affinity_change *= 2


class Tally(Plugin):
    def after_relationship_change(self, relationship, change, memory):
        memory.setdefault("seen", []).append(
            [relationship.affinity, change.old_stage.name, change.new_stage.name]
        )


def test_before_alters_and_after_sees_the_result():
    you = relationships(STORY, Doubling(), Tally())
    you.choose("hi", 0, "mei")
    assert you.state.memory["Tally"] == {"seen": [[60, "STRANGER", "ACQUAINTANCE"]]}


@pytest.mark.parametrize(
    ("misdeed", "error"), [(Vetoed("no"), Vetoed), (KeyError("x"), HookFailed), (2.5, HookFailed)]
)
def test_a_refusal_for_the_second_pair_leaves_the_first_alone(misdeed, error):
    class NotTao(Plugin):
        def before_relationship_change(self, relationship, change, memory):
            memory["touched"] = True
            if "tao" in relationship.pair:
                if isinstance(misdeed, Exception):
                    raise misdeed
                change.affinity_change = misdeed

    refused(relationships(STORY, NotTao()), error, "both", 0)


@pytest.mark.parametrize("misdeed", [lambda: 1 / 0, object, lambda: float("inf")])
def test_a_failing_after_hook_undoes_nothing_and_spoils_nothing(misdeed, caplog):
    class Broken(Plugin):
        def after_relationship_change(self, relationship, change, memory):
            memory["half"] = "done"
            memory["rest"] = misdeed()

    you = relationships(STORY, Broken(), Tally())
    you.choose("hi", 0, "mei")
    assert (you.standing("mei").affinity, set(you.state.memory)) == (30, {"achievements", "Tally"})
    assert "Broken.after_relationship_change failed" in caplog.text


def test_after_hooks_can_wait_until_the_change_is_stored():
    you = relationships(STORY, Tally())
    you.choose("hi", 0, "mei", run_after_hooks=False)
    assert set(you.state.memory) == {"achievements"}
    you.run_after_hooks()
    you.run_after_hooks()
    assert len(you.state.memory["Tally"]["seen"]) == 1


def test_an_achievement_is_the_heros_and_is_awarded_once():
    you, awards = relationships(STORY), []
    for call in (("they", 0), ("hi", 0, "mei"), ("hi", 0, "tao"), ("both", 0)):
        you = Relationships(you.cast, you.state)
        awards.append([h.achievement for h in you.choose(*call) if isinstance(h, AchievementEarned)])
    assert (awards, you.achievements) == ([[], ["known"], ["taos"], []], ["known", "taos"])


def test_a_plugin_given_as_a_class_is_refused():
    with pytest.raises(StoryError, match=r"write Tally\(\)"):
        Relationships(relationships(STORY).cast, plugins=[Tally])


def test_catching_up_passes_over_a_character_who_has_been_written_out():
    you = relationships(STORY)
    you.choose("hi", 0, "tao")
    assert Relationships(Cast.load({"characters": {"id": "mei"}}), you.state).catch_up() == []

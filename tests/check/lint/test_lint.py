from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kithway.check.lint import lint
from kithway.content import load_game, load_story
from kithway.story import Story
from tests.fonts import font_with
from tests.games import make_game, obj, png, tmx, write_game

MEI = "characters: [{id: mei}]\n"
FLOOR = ".@........\n####..####"


def warnings(folder, game=None, **more):
    findings = lint(make_game(folder, game, **more))
    assert {finding.severity for finding in findings} <= {"warning"}
    return [(finding.code, str(finding.place), finding.message) for finding in findings]


def only(found, code, place, advice):
    assert [each[:2] for each in found] == [(code, place)]
    assert advice in found[0][2]


def event(keys, choice="id: c"):
    return f"events: {{id: a, {keys}, choices: {{text: x, {choice}}}}}"


def test_the_starter_has_no_warnings():
    assert lint(load_game("starter")) == lint(load_story("starter")) == []


@pytest.mark.parametrize(
    ("line", "code", "advice"),
    [
        (
            event("prerequisites: {not: {required_flags: met_mie}}", "effects: {set_flag: met_mei}"),
            "flag_never_given",
            'did you mean "met_mei"?',
        ),
        (event("prerequisites: {forbidden_milestones: kiss}"), "milestone_never_given", "milestone: kiss"),
        ("relationship: {stage_milestones: {friend: picnic}}", "milestone_never_given", '"picnic"'),
        (
            f"relationship: {{}}\n{event('prerequisites: {required_stage: acquaintance}')}",
            "stage_held_back",
            "first_",
        ),
        (
            event("prerequisites: {required_stage: acquaintance}", "prerequisites: {max_stage: stranger}")
            + "\nrelationship: {stage_milestones: {acquaintance: []}}",
            "contradiction",
            "ACQUAINTANCE is above max_stage STRANGER",
        ),
        (event("prerequisites: {days: 9}", "prerequisites: {days: 1}"), "contradiction", "no day 9"),
        (
            event(
                "prerequisites: {time_constraint: summer}", "prerequisites: {time_constraint: winter_season}"
            ),
            "contradiction",
            "summer and winter",
        ),
        (event("prerequisites: {min_affinity: 9, not: {min_affinity: 5}}"), "contradiction", '"not"'),
        (event("cooldown_days: 1"), "no_effect", "repeatable: true"),
        (
            "collections: {id: a, notification_delay: 2}\nitems: {id: b, category: a}",
            "unusual_value",
            "0.1 to 0.5",
        ),
        ("collections: {id: junk}", "empty_collection", "no items"),
        (
            "relationship: {stage_thresholds: {acquaintance_to_friend: 20}}",
            "unusual_value",
            "FRIEND needs less",
        ),
        ("monsters: {id: rat, name: Rat}", "unused", '"rat"'),
        ("renames: {may: mie}", "unknown_rename", 'did you mean "mei"?'),
        ("title: Tea 🍵", "missing_glyph", "U+1F375"),
    ],
)
def test_a_slip_in_the_story_is_warned_of(tmp_path, line, code, advice):
    only(warnings(tmp_path, f"{MEI}{line}"), code, "game.yaml:2", advice)


def test_a_flag_may_come_from_a_gift_a_reward_or_the_authors_code(tmp_path):
    game = {
        "characters": [{"id": "mei", "gifts": {"top": {"set_flag": "a"}}}],
        "collections": [{"id": "junk", "reward": {"set_flag": "b"}}],
        "items": [{"id": "top", "category": "junk"}],
        "events": [{"id": "e", "prerequisites": {"required_flags": ["a", "b", "caught_fish"]}}],
        "scenes": {"fishing": "pond:Fishing"},
    }
    assert warnings(tmp_path, game, files={"pond.py": "Fishing = 'caught_fish'"}) == []


def test_only_a_stage_that_the_story_asks_for_is_held_back(tmp_path):
    effects = "{affinity_change: 50, unlock_milestone: first_meaningful_interaction}"
    hello = f"{{id: a, choices: {{text: x, effects: {effects}}}}}"
    assert warnings(tmp_path, f"{MEI}events: [{hello}]") == []
    assert (
        warnings(tmp_path, MEI + "events: {id: a, choices: {text: x, effects: {affinity_change: 50}}}") == []
    )
    found = warnings(
        tmp_path, f"{MEI}events: [{hello}, {{id: b, prerequisites: {{stages: {{mei: confidant}}}}}}]"
    )
    only(found, "stage_held_back", "game.yaml:1", "FRIEND needs shared_activity and personal_conversation")


FLAGS = st.lists(st.sampled_from("ab"), max_size=2)
TERMS = {"required_flags": FLAGS, "forbidden_flags": FLAGS, "days": st.lists(st.integers(1, 3), max_size=2)}
CONDITIONS = st.recursive(
    st.fixed_dictionaries({}, optional=TERMS),
    lambda inner: st.fixed_dictionaries(
        {}, optional={**TERMS, "not": inner, "any_of": st.lists(inner, max_size=2)}
    ),
    max_leaves=4,
)


@settings(max_examples=5)
@given(st.lists(CONDITIONS, min_size=12, max_size=12))
def test_no_player_meets_a_condition_that_is_called_a_contradiction(tmp_path_factory, conditions):
    events = [{"id": f"e{n}", "prerequisites": condition} for n, condition in enumerate(conditions)]
    events.append(
        {
            "id": "sure",
            "prerequisites": {"required_flags": "a", "any_of": [{"forbidden_flags": "a"}, {"days": 3}]},
        }
    )
    game = make_game(tmp_path_factory.mktemp("game"), {"calendar": {"days_per_season": 2}, "events": events})
    called = [finding.subject for finding in lint(game) if finding.code == "contradiction"]
    assert "sure" in called
    for name, flags, day in product(called, ("", "a", "b", "ab"), (1, 2)):
        story = Story(game.script)
        story.state.flags = list(flags)
        story.set_time((day - 1) * 24)
        assert not story.holds(game.script.events[name].prerequisites)


@pytest.mark.parametrize(
    ("thing", "code", "advice"),
    [
        (obj("Checkpiont", at=(9, 32)), "unknown_class", '"Checkpoint"'),
        (obj("Bed", at=(9, 32), conditon="{days: 1}"), "unknown_property", '"condition"'),
        (obj("Portal", "feld", at=(9, 32)), "unknown_level", '"field"'),
        (obj("PlayerSpawn", at=(9, 32)), "no_effect", "first start"),
        (obj("Npc", "you", at=(9, 32)), "no_effect", "the hero"),
        (obj("Bed", at=(900, 32)), "out_of_map", "outside"),
        (obj("EnemySpawn", "rat", at=(160, 32)), "over_a_pit", "no ground"),
        (obj("Bed", at=(9, 32), condition="{min_affinity: 5}"), "contradiction", "use stages"),
    ],
)
def test_a_slip_in_a_map_is_warned_of(tmp_path, thing, code, advice):
    fine = (
        obj("EnemySpawn", "rat", at=(9, 32)),
        obj("Tree", at=(9, 32), height=3),
        obj("Portal", "exit", at=(9, 32)),
    )
    found = warnings(
        tmp_path, {"monsters": [{"id": "rat", "name": "Rat"}]}, maps={"field": tmx(FLOOR, thing, *fine)}
    )
    only(found, code, "maps/field.tmx:5", advice)


def test_a_boss_level_needs_a_boss(tmp_path):
    found = warnings(tmp_path, {"levels": [{"id": "lair", "kind": "boss"}]}, maps={"lair": tmx(FLOOR)})
    only(found, "no_boss", "game.yaml:7", "boss")


@pytest.mark.parametrize(
    ("strips", "code", "advice"),
    [
        ("{idle: a.png, cast: a.png, atack: a.png}", "unknown_animation", '"attack"'),
        ("{move: a.png, cast: a.png}", "missing_animation", '"idle"'),
        ("{idle: a.png}", "missing_animation", 'the skill "zap"'),
        ("{idle: a.png, cast: b.png}", "uneven_strip", "50x16"),
        ("{idle: a.png, cast: {image: b.png, frames: 3}}", "uneven_strip", "3 frames"),
    ],
)
def test_a_slip_in_a_sprite_is_warned_of(tmp_path, strips, code, advice):
    game = "skills: {id: zap, heal: 1, animation: cast}\n"
    game += f"roles: {{id: a, name: A, skills: zap, sprite: {{strips: {strips}}}}}"
    only(
        warnings(tmp_path, game, files={"a.png": png(48, 16), "b.png": png(50, 16)}),
        code,
        "game.yaml:2",
        advice,
    )


def test_translations_are_complete_and_keep_their_placeholders(tmp_path):
    po = 'msgid "Press {jump}"\nmsgstr "按 {跳} 𓀀"\n'
    files = {"locale/zh.po": po, "locale/zh - Copy.po": po, "config/prod.yaml": ""}
    found = warnings(tmp_path, "title: Tiny\ncredits: {lines: 'Press {jump}'}", files=files)
    assert [each[:2] for each in found] == [
        ("ignored_file", "config/prod.yaml:1"),
        ("ignored_file", "locale/zh - Copy.po:1"),
        ("untranslated", "locale/zh.po:1"),
        ("placeholder_mismatch", "locale/zh.po:1"),
        ("missing_glyph", "locale/zh.po:1"),
    ]
    assert '1 of 2 texts have no translation or a fuzzy one, such as "Tiny" (game.yaml:1)' in found[2][2]


def test_a_games_own_font_adds_its_characters(tmp_path):
    font = font_with("\ue000\ue002")
    game = {"title": "\ue000\ue001\ue002汉\u200d", "font": "a.ttf"}
    only(
        warnings(tmp_path, game, files={"a.ttf": font}),
        "missing_glyph",
        "game.yaml:2",
        "no font has \ue001 (U+E001);",
    )
    codes = [
        finding.code for finding in lint(load_game(write_game(tmp_path, game, files={"a.ttf": font[:30]})))
    ]
    assert "unreadable_font" in codes

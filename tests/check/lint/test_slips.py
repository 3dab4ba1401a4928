"""Slips that load, and would otherwise show only in play."""

import pytest

from kithway.check.lint import lint
from tests.games import make_game, obj, tmx

FIELD = """
    ..@...........................
    ####################....######
    ####################....######
"""
GROUND = 21 * 32
GAME = {
    "characters": [{"id": "mei"}],
    "monsters": [{"id": "rat", "name": "Rat"}, {"id": "bat", "name": "Bat", "behaviour": "flying"}],
}
FINE = obj("EnemySpawn", "rat", at=(300, GROUND)), obj("EnemySpawn", "bat", at=(700, GROUND - 300))


def said(folder, game, **more):
    return [f"{finding.code} {finding}" for finding in lint(make_game(folder, game, **more))]


def in_field(folder, *objects, game=GAME):
    return said(folder, game, maps={"field": tmx(FIELD, *objects, *FINE, sky=20)})


def arena(x, y, spawn=(400, GROUND)):
    trigger = obj("ArenaTrigger", at=(x, y), size=(32, 32), waves=[{"rat": 1}])
    return trigger, obj("ArenaSpawn", at=spawn)


@pytest.mark.parametrize(
    ("objects", "code", "advice"),
    [
        (arena(200, GROUND), "out_of_reach", "buried in the ground, so the level can never be cleared"),
        (arena(200, -500), "out_of_reach", "higher than the hero can jump"),
        (arena(200, GROUND - 360), "out_of_reach", "higher than the hero can jump"),
        (arena(680, GROUND + 10), "out_of_reach", "below all the ground"),
        (arena(2000, GROUND - 32), "out_of_map", "never be cleared"),
        (arena(200, GROUND - 32, spawn=(400, 2000)), "out_of_map", "ArenaSpawn at x 400, y 2000"),
        (arena(200, GROUND - 32, spawn=(700, GROUND)), "over_a_pit", "ArenaSpawn at x 700"),
        ([obj("Bed", at=(200, 0), size=(32, 32))], "out_of_reach", "higher"),
        ([obj("EnemySpawn", "bat", at=(200, GROUND - 450))], "out_of_reach", 'sight of "bat" (400 px)'),
        ([obj("Enemy", at=(200, GROUND))], "unknown_class", '"EnemySpawn"'),
        ([obj("", "mei", at=(200, GROUND))], "unknown_class", '"Npc"'),
        ([obj("rat", at=(200, GROUND))], "unknown_class", '"EnemySpawn"'),
        ([obj("Bed", at=(200, GROUND), prerequisites="{days: 1}")], "unknown_property", '"condition"'),
    ],
)
def test_an_object_that_cannot_work(tmp_path, objects, code, advice):
    (warning,) = in_field(tmp_path, *objects)
    assert warning.startswith(f"{code} maps/field.tmx:5: ")
    assert advice in warning


@pytest.mark.parametrize(
    "objects",
    [
        arena(200, GROUND - 16),
        arena(200, GROUND - 340),
        arena(680, GROUND - 100),
        (*arena(200, 100), obj("Platform", at=(400, 300), size=(64, 8), condition="{days: 1}")),
        (
            *arena(200, GROUND - 32),
            obj("Solid", at=(150, GROUND - 99), size=(200, 99), condition="{days: 1}"),
        ),
        (obj("EnemySpawn", "bat", at=(200, 100)), obj("Platform", at=(400, 300), size=(64, 8))),
    ],
)
def test_what_the_hero_may_well_reach_is_let_be(tmp_path, objects):
    assert in_field(tmp_path, *objects) == []


@pytest.mark.parametrize(
    "aid",
    [
        obj("Exit", "field", at=(670, GROUND + 60), size=(60, 4)),
        obj("Ladder", at=(680, GROUND), size=(32, 64)),
    ],
)
def test_what_is_below_all_ground_may_be_reached_by_a_way_down(tmp_path, aid):
    assert in_field(tmp_path, aid, *arena(680, GROUND + 10), game=GAME | {"format": 2}) == []


@pytest.mark.parametrize(
    ("below", "needs", "warned"), [("...", {}, True), ("###", {}, False), ("...", {"days": 1}, False)]
)
def test_a_start_on_ground_that_may_be_gone(tmp_path, below, needs, warned):
    raft = obj("Solid", at=(0, 32), size=(96, 16), condition="{days: 1}")
    game = {"levels": [{"id": "sea", "prerequisites": needs}]}
    found = said(tmp_path, game, maps={"sea": tmx(f".@.\n...\n{below}", raft)})
    assert ["the start stands on it" in warning for warning in found] == [True] * warned


ROLE = "roles: {id: a, name: A, %s}"


@pytest.mark.parametrize(
    ("line", "code", "advice"),
    [
        ("events: {id: a, intro: 王掌柜：来了。}", "full_width", '"- 掌柜: ..."'),
        ("events: {id: a, intro: 旁白：天黑了。}", "full_width", '"- narrator: ..."'),
        ("events: {id: a, choices: {text: x, reply: '掌柜:来了'}}", "full_width", '"- 掌柜: ..."'),
        ("events: {id: a, choices: {text: x, effects: {set_flag: [甲，乙]}}}", "full_width", "[甲, 乙]"),
        ("events: {id: a, tags: 【闲聊】}", "full_width", "[闲聊]"),
        (ROLE % "attributes: {critical: 0.2}", "unusual_value", "for 20%, write 20"),
        (ROLE % "attributes: {speed: 220}", "unusual_value", "walk_speed"),
        (f"skills: {{id: s, passive: {{hp: 1}}, cost: 5}}\n{ROLE % 'skills: s'}", "no_effect", "never cast"),
    ],
)
def test_a_slip_in_the_yaml(tmp_path, line, code, advice):
    (warning,) = said(tmp_path, f"language: zh\ncharacters: {{id: 掌柜, name: 王掌柜}}\n{line}")
    assert warning.startswith(f"{code} game.yaml:3: ")
    assert advice in warning


def test_chinese_text_needs_its_language_and_may_have_colons(tmp_path):
    game = "events: {id: a, intro: 记住：别迟到，好吗？}\n"
    assert [warning.split()[0] for warning in said(tmp_path, game)] == ["no_language"]
    assert said(tmp_path, f"{game}language: zh") == []


def test_content_outside_its_folder_is_pointed_out(tmp_path):
    files = {"story.yaml": "events: []", "contents/a.yml": "items: []", "compose.yaml": "services: {}"}
    found = said(tmp_path, None, files=files)
    assert [warning.split(":")[0] for warning in found] == [
        "ignored_file contents/a.yml",
        "ignored_file story.yaml",
    ]

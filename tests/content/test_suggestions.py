import pytest

from kithway.content import GameError, load_game
from tests.content.faults import faults
from tests.games import make_game, png, write_game

CAST = "characters: [{id: 掌柜, name: 王掌柜}]\nitems: [{id: 茶}, {id: 壶}]\n"
RAT = "monsters: {id: rat, name: Rat, %s}"


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("enemies: []", 'did you mean "monsters"?'),
        ("events: {id: a, title: A}", 'did you mean "name"?'),
        ("events: {id: a, condition: {days: 1}}", 'did you mean "prerequisites"?'),
        ("events: {id: a, prerequisites: {flags: x}}", 'did you mean "required_flags"?'),
        ("statuses: {id: a, name: A, duration: 3}", 'did you mean "seconds"?'),
        ("statuses: {id: a, name: A, colour: '#FF0000'}", 'did you mean "color"?'),
        ("traits: {id: a, 描述: x}", "use one of: id, name, gain"),
        (RAT % "damage: 3", 'did you mean "strength"?'),
        (RAT % "attributes: {hp: 3}", 'write "hp" directly'),
        (RAT % "size: 64", "[width, height]"),
        (RAT % "drops: {茶: 50}", "write 50% as 0.5"),
        (RAT % "sprite: rat.png", 'did you mean "art/rat.png"?'),
        (RAT % "immune: [甲、乙]", "plain marks"),
        ("events: {id: a, character: 王掌柜}", 'its id, "掌柜"'),
        ("events: {id: a, character: 掌柜\u3000}", "delete the space"),
        ("events: {id: a, intro: [旁白: 天黑了]}", 'write "narrator"'),
        ("collections: {id: a, colour: '#FF0000'}", 'did you mean "notification_color"?'),
        ("theme: {text: #FF0000}\nid: a", "write a colour in quotes"),
        ("events: {id: a, text: 你好}", 'did you mean "intro"?'),
        ("skills: {id: a, heal: 1, mp: 5}", 'did you mean "cost"?'),
        ("roles: {id: a, name: A, strength: 5}", 'put it under "attributes"'),
        ("skills: {id: a, shoot: true}", "write {} for its defaults"),
        (RAT % "hp: ３０", "plain digits"),
        (RAT % "size: 40，84", "plain digits"),
        (RAT % "drops: {茶: 20%}", "from 0 to 1"),
        (RAT % "rest: '0,5'", "with a point"),
        (RAT % "rest: 2秒", "leave out the unit"),
        ("language: 中文", "not a language code"),
        ("language: cn", 'did you mean "zh"?'),
    ],
)
def test_the_advice_leads_to_what_was_meant(tmp_path, line, advice):
    (fault,) = faults(tmp_path, CAST + line, files={"art/rat.png": png()})
    assert fault.startswith("game.yaml:3: ")
    assert advice in fault


def test_a_folder_inside_a_game_points_to_the_game(tmp_path):
    write_game(tmp_path, files={"content/a.yaml": ""})
    with pytest.raises(GameError) as refusal:
        load_game(tmp_path / "content")
    assert f'did you mean "{tmp_path.resolve()}"?' in str(refusal.value)


@pytest.mark.parametrize(("written", "drops"), [("茶", {"茶": 1}), ("[茶, 壶]", {"茶": 1, "壶": 1})])
def test_a_drop_with_no_chance_is_certain(tmp_path, written, drops):
    assert make_game(tmp_path, CAST + RAT % f"drops: {written}").rules.monsters["rat"].drops == drops

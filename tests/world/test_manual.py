import re

from kithway.world.combat.skills import Area, Dash, Shoot, Skill, Status, Strike
from kithway.world.monsters.tactics import Guard, PatternStep
from kithway.world.rules import Boss, Gear, MonsterKind, Phase, Potion, Role
from kithway.world.tuning import Combat, Growth, Movement, Spawning
from tests.games import make_game

DEFINITIONS = (Area, Dash, Shoot, Skill, Status, Strike, Boss, Gear, MonsterKind, Phase, Potion, Role)
DEFINITIONS += (Guard, PatternStep)


def test_the_manuals_example_loads_and_every_key_is_in_it(pytestconfig, tmp_path):
    manual = (pytestconfig.rootpath / "docs" / "combat.md").read_text(encoding="utf-8")
    game = make_game(tmp_path, re.search("```yaml\n(.*?)```", manual, re.DOTALL)[1])
    assert game.rules.monsters["ogre"].boss.phases[0].skills == ("stamp",)
    moving = (pytestconfig.rootpath / "docs" / "moving.md").read_text(encoding="utf-8")
    game = make_game(tmp_path, re.search("```yaml\n(.*?)```", moving, re.DOTALL)[1])
    assert game.script.items["cloak"].grants == ("dash",)
    keys = {key for kind in (*DEFINITIONS, Combat, Growth, Movement, Spawning) for key in kind.model_fields}
    assert {key for key in keys if f"`{key}`" not in manual + moving} == {"meta"}

"""What art/ has baked, read as the engine reads it. Nothing here needs the libraries that bake."""

from pathlib import Path

import pytest
import yaml

import kithway
from kithway.content.assets.sheets import read_sheet

GAME = Path(kithway.__file__).parent / "games" / "lantern"
CONTENT = [yaml.safe_load(file.read_bytes()) for file in sorted((GAME / "content").glob("*.yaml"))]


def entries(kind):
    return [entry for file in CONTENT for entry in file.get(kind, [])]


def listed(value):
    return [value] if isinstance(value, str) else value


@pytest.mark.parametrize("fighter", entries("roles") + entries("monsters"), ids=lambda entry: entry["id"])
def test_a_fighter_has_an_animation_for_all_it_does(fighter):
    users = [fighter, *fighter.get("boss", {}).get("phases", [])]
    steps = [
        step
        for user in users
        for key in ("attack", "skills", "pattern")
        for step in listed(user.get(key, []))
    ]
    skills = {step for step in steps if isinstance(step, str)}
    for skill in entries("skills"):
        if skill["id"] in skills:
            skills |= {skill.get("next"), skill.get("up")}
    named = {
        skill["animation"] for skill in entries("skills") if skill["id"] in skills and "animation" in skill
    }
    needed = {"idle", "move", "windup", "attack", "hurt", "stunned", "fall", *named}
    if "attack" in fighter:
        needed |= {"run", "jump", "drop", "rummage", "dodge", "drink", "climb", "wall_slide"}
    if "guard" in fighter:
        needed.add("guard")

    assert needed <= set(read_sheet(GAME / fighter["sprite"]).animations)


@pytest.mark.parametrize(
    ("folders", "megabytes"),
    [(["art/figures", "art/icons", "art/effects", "art/portraits"], 5), (["sound", "music"], 6.5)],
)
def test_baked_files_keep_to_their_share_of_the_wheel(folders, megabytes):
    size = sum(file.stat().st_size for folder in folders for file in (GAME / folder).rglob("*.*"))

    assert size < megabytes * 1_000_000

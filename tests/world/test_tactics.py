"""Chains and forms, contact, guards, patterns and slow potions."""

import re
from contextlib import suppress
from random import Random

import pytest
import yaml

from kithway.bot import playtest
from kithway.content import GameError
from kithway.play import Commands, Drink, Learn, Refused
from kithway.world.combat.casting import threatened_by
from kithway.world.combat.guards import is_guarding
from kithway.world.happenings import (
    Bounced,
    Defeated,
    Died,
    Dodged,
    Guarded,
    Healed,
    Hit,
    Landed,
    PhaseChanged,
    SkillUsed,
    Spilled,
)
from tests.bot.trials import Notes, trial
from tests.games import obj
from tests.playing import hold, of, press, reloaded, start, until, walk_to
from tests.world.test_combat import FAR, NEAR, POST, dealt, taken

SWORD = [
    {"id": "cut", "strike": {}, "next": "back", "up": "cut", "down": "cut", "air": "whirl"},
    {"id": "back", "strike": {"factor": 1.5}, "next": "thrust"},
    {"id": "thrust", "strike": {"factor": 2}},
    {"id": "whirl", "strike": {"around": True}},
]
BASH = {"id": "bash", "windup": 0.5, "recovery": 1, "strike": {}}
TEA = {"id": "tea", "name": "Tea", "potion": {"hp": 30, "seconds": 1, "cooldown": 2}}
LEDGE = ".@..........m...........\n" + "####....##########......"


def game_with(monster=POST, role=None, skills=(), **game):
    """The hero's plain blow does 20."""
    hero = {"id": "r", "name": "R", "attributes": {"strength": 10, "critical": 0}, "attack": "cut"}
    return {
        "format": 2,
        "roles": [hero | {"items": {"tea": 3}} | (role or {})],
        "skills": [*SWORD, BASH, *skills],
        "items": [TEA],
        "monsters": [{"id": "m", "name": "M", **monster}],
        "combat": {"roll": 0},
        **game,
    }


def duel(folder, monster=POST, picture=NEAR, **game):
    play = start(folder, game_with(monster, **game), picture, m=obj("EnemySpawn", "m"))
    hold(play, 2)
    return play


def used(happenings, by_hero=True):
    return [use.skill for use in of(SkillUsed, happenings) if (use.fighter == 0) == by_hero]


def test_a_chain_goes_link_by_link_and_starts_over_at_its_end_or_after_a_pause(tmp_path):
    play = duel(tmp_path)
    assert dealt(hold(play, 125, attack=True)) == [20, 30, 40, 20, 30]
    hold(play, 60)
    assert used(press(play, attack=True) + hold(play, 30)) == ["cut"]
    assert used(press(play, attack=True) + hold(play, 30)) == ["back"]
    press(play, dodge=True)
    assert used(hold(play, 35, attack=True)) == ["cut"]


def test_the_links_of_a_skill_share_its_rank_and_not_its_cooldown(tmp_path):
    spin = {"id": "spin", "cooldown": 9, "strike": {}, "next": "thrust"}
    play = duel(tmp_path, role={"skills": "spin"}, skills=[spin])
    play.state.career.level = 2
    play.act(Learn("spin"))
    first, second = dealt(hold(play, 200, skill=0))
    assert (first, second) == (int(21.5 * 1.2), int(21.5 * 1.2 * 2))


def test_in_the_air_the_key_uses_the_air_form_even_in_the_middle_of_a_chain(tmp_path):
    play = duel(tmp_path)
    press(play, attack=True)
    hold(play, 22)
    hold(play, 2, jump=True)
    assert used(hold(play, 10, jump=True, attack=True)) == ["whirl"]


@pytest.mark.parametrize("effect", ["strike", "shoot"])
def test_the_up_form_hits_what_is_overhead_and_not_what_is_ahead(tmp_path, effect):
    picture = ".m......\n===.....\n........\n........\n.@.m....\n########"
    play = duel(tmp_path, picture=picture, role={"attack": "a"}, skills=[{"id": "a", effect: {}, "up": "a"}])
    (hit,) = of(Hit, press(play, attack=True, up=True) + hold(play, 30))
    assert play.world.fighter(hit.target).body.y < play.world.hero.body.y


@pytest.mark.parametrize("plunge", [{}, {"dash": {"seconds": 0.4}}])
def test_a_downward_hit_bounces_the_hero_off_a_monster_that_hurts_to_touch(tmp_path, plunge):
    stab = {"id": "stab", "windup": 0.02, "recovery": 0, "strike": {}, **plunge}
    skills = [stab, {"id": "a", "strike": {}, "down": "stab"}]
    play = duel(tmp_path, POST | {"contact_damage": 9, "guard": True}, role={"attack": "a"}, skills=skills)
    hero, monster, happenings = play.world.hero, play.world.monsters[0].body, []
    play.world.put(hero.body, monster.x, monster.y - 200, grounded=False)
    hero.air_jumps = 1
    for _ in range(240):
        happenings += hold(play, down=True, attack=hero.body.vy > 0 and monster.y - hero.body.y < 140)
    assert len(of(Bounced, happenings)) == len(dealt(happenings)) >= 4
    assert (hero.air_jumps, taken(happenings), of(Landed, happenings)) == (0, [], [])


def test_touching_hurts_once_for_each_spell_of_safety_and_a_roll_goes_through(tmp_path):
    play = duel(tmp_path, POST | {"contact_damage": 7}, FAR)
    walk_to(play, 280)
    assert not taken(hold(play, 20, move=1, dodge=True) + hold(play, 30))
    assert play.world.hero.body.x > play.world.monsters[0].body.x
    assert taken(until(play, Hit, move=-1) + hold(play, 45, move=-1)) == [7]


@pytest.mark.parametrize("behaviour", ["patrol", "hopping"])
def test_patrols_and_hoppers_get_about_and_keep_to_their_ledge(tmp_path, behaviour):
    play = duel(tmp_path, {"behaviour": behaviour, "sight": 900}, LEDGE)
    body, places = play.world.monsters[0].body, []
    for _ in range(700):
        hold(play)
        places.append((body.x, body.y))
    xs, ys = zip(*places, strict=True)
    assert 8 * 32 <= min(xs) < 9 * 32 + 10
    assert max(ys) == play.world.hero.body.y
    assert (max(xs) > 17 * 32, max(ys) - min(ys) > 80) == (behaviour == "patrol", behaviour == "hopping")
    play.world.put(play.world.hero.body, body.x, body.y)
    assert taken(until(play, Hit)) == [10]


def test_a_guard_turns_blows_from_the_front_and_is_slow_to_face_a_hero_behind_it(tmp_path):
    play = duel(tmp_path, POST | {"guard": True})
    front = press(play, attack=True) + hold(play, 50)
    assert (len(of(Guarded, front)), dealt(front)) == (1, [])
    hold(play, 22, dodge=True)
    assert dealt(press(play, attack=True, move=-1) + hold(play, 60)) == [20]
    assert of(Guarded, press(play, attack=True) + hold(play, 20))


def test_a_guard_stops_even_a_piercing_shot_but_no_area(tmp_path):
    skills = [{"id": "a", "shoot": {"pierce": 3}}, {"id": "b", "area": {}}]
    play = duel(tmp_path, POST | {"guard": True}, role={"attack": "a", "skills": "b"}, skills=skills)
    assert not dealt(press(play, attack=True) + until(play, Guarded))
    assert not play.world.state.blows
    assert dealt(hold(play, 15, skill=0)) == [20]


@pytest.mark.parametrize("lowers", [True, False])
def test_a_guard_is_down_while_its_monster_recovers(tmp_path, lowers):
    play = duel(tmp_path, POST | {"guard": {"lowers": lowers}, "skills": "bash"})
    until(play, Hit)
    hold(play, 14)
    assert bool(dealt(hold(play, 20, attack=True, move=1))) == lowers


def test_a_pattern_is_followed_in_order_and_a_phase_brings_another(tmp_path):
    later = {"below": 0.5, "pattern": [{"leap": 150}, "whirl", {"wait": 1}]}
    steps = [{"approach": 40}, "back", {"retreat": 150, "speed": 400}, "bash"]
    monster = {"hp": 100, "strength": 0, "pattern": steps, "boss": {"phases": later, "break_at": 999}}
    play = duel(tmp_path, monster, FAR, role={"attributes": {"strength": 34, "critical": 0}})
    hero, boss, gaps = play.world.hero.body, play.world.monsters[0].body, []
    while len(gaps) < 4:
        gaps += [(used(until(play, SkillUsed), by_hero=False)[0], abs(boss.x - hero.x) - 42)]
    assert [name for name, _ in gaps] == ["back", "thrust", "bash", "back"]
    assert gaps[0][1] <= 40 < 150 <= gaps[2][1]
    until(play, PhaseChanged, attack=True)
    while boss.grounded:
        hold(play)
    stood_at = hero.x
    assert used(until(play, SkillUsed), by_hero=False) == ["whirl"]
    assert abs(boss.x - stood_at) < 12


def test_a_slow_potion_works_at_its_end_and_then_cools_down(tmp_path):
    play = duel(tmp_path, picture=FAR)
    play.world.hero.hp = 10
    play.act(Drink("tea"))
    assert not hold(play, 59, attack=True, jump=True, dodge=True)
    assert [healed.amount for healed in of(Healed, hold(play))] == [30]
    hold(play, 119)
    with pytest.raises(Refused, match="just yet"):
        play.act(Drink("tea"))
    assert play.story.held("tea") == 2
    hold(play)
    play.act(Drink("tea"))


def test_a_hit_spills_a_potion(tmp_path):
    play = duel(tmp_path, POST | {"skills": "bash"})
    play.world.hero.hp = 50
    hold(play, 30)
    play.act(Drink("tea"))
    happenings = hold(play, 90)
    assert (of(Spilled, happenings), of(Healed, happenings)) == ([Spilled("tea")], [])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"skills": [{"id": "a", "strike": {}, "next": "cutt"}]}, 'did you mean "cut"'),
        ({"skills": [{"id": "a", "strike": {}, "next": "a"}]}, "never ends"),
        ({"skills": [{"id": "a", "strike": {}, "up": "b"}, {"id": "b", "passive": {}}]}, '"b" is passive'),
        ({"monster": {"pattern": ["bsh"]}}, 'did you mean "bash"'),
        ({"monster": {"pattern": [{"wait": 1, "leap": 9}]}}, "just one of"),
        ({"monster": {"pattern": [{"wait": 1, "speed": 9}]}}, "take a `speed`"),
        ({"monster": {"pattern": "bash", "skills": "bash"}}, "either `skills` or a `pattern`"),
        ({"monster": {"pattern": {"leap": 90}, "behaviour": "flying"}}, "cannot `leap`"),
        ({"levels": [{"id": "field", "tint": {"nigth": "#203040"}}]}, 'did you mean "night"'),
    ],
)
def test_slips_are_errors_at_load(tmp_path, change, message):
    with pytest.raises(GameError, match=message):
        duel(tmp_path, **change)


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_a_run_restored_on_every_tick_equals_an_unbroken_one(tmp_path, seed):
    steps = [{"leap": 120}, ["back", "bash"], {"retreat": 90}, {"wait": 0.2}, {"approach": 30}]
    game = game_with({"hp": 900, "guard": True, "pattern": steps}, role={"attributes": {"hp": 400}})
    game["monsters"] += [
        {"id": way, "name": way, "hp": 300, "behaviour": way} for way in ("patrol", "hopping")
    ]
    legend = {name[0]: obj("EnemySpawn", name) for name in ("m", "patrol", "hopping")}
    whole = start(tmp_path, game, "#.@.m.p.h...#\n#############", **legend)
    broken, chance, seen = reloaded(whole), Random(seed), set()
    for tick in range(500):
        if tick % 9 == 0:
            keys = {key: chance.random() < 0.4 for key in ("jump", "attack", "down")}
            rare = {key: chance.random() < 0.15 for key in ("up", "dodge")}
            commands = Commands(move=chance.choice((-1, 0, 1)), **keys, **rare)
            commands = commands if tick > 20 else Commands(attack=True)
        if tick % 200 > 150 and whole.world.hero.hp < 400 and whole.story.held("tea") > 2 - tick // 200:
            for play in (whole, broken):
                with suppress(Refused):
                    play.act(Drink("tea"))
        happenings = whole.tick(commands)
        broken = reloaded(broken)
        assert broken.tick(commands) == happenings
        seen |= set(map(type, happenings))
    assert broken.state_hash() == whole.state_hash()
    assert {Guarded, Bounced, Dodged} <= seen
    assert whole.story.held("tea") < 3


@pytest.fixture
def knight(pytestconfig):
    """The manual's."""
    manual = (pytestconfig.rootpath / "docs" / "combat.md").read_text(encoding="utf-8")
    example = re.search("### Patterns.*?```yaml\n(.*?)```", manual, re.DOTALL)[1]
    return {"format": 2, **yaml.safe_load(example)}


def face_the_knight(folder, knight, seed):
    picture = "#.@..........k................#\n" + "#" * 31
    return start(folder, knight, picture, seed=seed, k=obj("EnemySpawn", "knight"))


def fight(play, choose):
    happenings = hold(play, 2)
    while not of((Died, Defeated), happenings[-5:]):
        assert play.world.clock < 20_000
        happenings += play.tick(choose(play.world, play.world.hero, play.world.monsters[0]))
    return happenings


def hold_attack(world, hero, boss):
    ahead = boss.body.x - hero.body.x
    way = 1 if ahead > 0 else -1
    return Commands(move=way if abs(ahead) > 100 or way != hero.facing else 0, attack=True)


def read_and_dodge(world, hero, boss):
    """It goes by what is on screen: the red zone, how full that is, and the shield."""
    ahead = boss.body.x - hero.body.x
    way, zone = 1 if ahead > 0 else -1, threatened_by(world, boss)
    if zone and zone.overlaps(hero.body.box):
        return Commands(move=way, dodge=True) if boss.cast.fires - world.clock < 4 else Commands()
    if (boss.cast and world.clock < boss.cast.recovers) or (is_guarding(world, boss) and boss.facing != way):
        return Commands()
    return hold_attack(world, hero, boss)


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 6))])
def test_holding_attack_loses_to_the_manuals_knight_and_reading_him_wins(tmp_path, knight, seed):
    assert of(Died, fight(face_the_knight(tmp_path, knight, seed), hold_attack))
    happenings = fight(face_the_knight(tmp_path, knight, seed), read_and_dodge)
    assert of(Defeated, happenings)
    assert of(PhaseChanged, happenings)
    assert not taken(happenings)


def test_the_bot_beats_the_knight_by_dodging(tmp_path, knight):
    notes = Notes()
    assert playtest(face_the_knight(tmp_path, knight, 0), everything=True, observers=[notes]).finished
    assert len(of(Dodged, notes)) >= 3


MONSTERS = {
    "patrol": {"behaviour": "patrol"},
    "hopping": {"behaviour": "hopping"},
    "spiny flier": {"behaviour": "flying", "contact_damage": 5},
    "spiny chaser": {"contact_damage": 5},
    "guard": {"guard": True},
    "statue": {"behaviour": "still", "guard": {"lowers": False}},
    "spiny guard": {"behaviour": "patrol", "guard": True},
    "leaper": {"contact_damage": 8, "pattern": [{"leap": 150}, {"wait": 1}]},
}


@pytest.mark.parametrize("abilities", [[], ["dodge"]], ids=["on foot", "rolling"])
@pytest.mark.parametrize("name", MONSTERS)
def test_the_bot_beats_every_kind_of_monster(tmp_path, name, abilities):
    game = game_with(MONSTERS[name] | {"hp": 150}, role={"abilities": abilities})
    report = trial(tmp_path, ".@.............m........>.\n" + "#" * 26, game, m=obj("EnemySpawn", "m"))
    assert report.finished
    assert report.play.state.deaths == 0


def test_the_bot_waits_for_a_chance_to_drink_a_slow_potion(tmp_path):
    play, notes = duel(tmp_path, {"hp": 400, "skills": "bash", "strength": 1}, FAR), Notes()
    play.world.hero.hp = 25
    assert playtest(play, everything=True, observers=[notes]).finished
    assert ([healed.amount for healed in of(Healed, notes)], of(Spilled, notes)) == ([30], [])

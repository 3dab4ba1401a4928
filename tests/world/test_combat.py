from itertools import pairwise

import pytest

from kithway.content import GameError
from kithway.play import Drink, Learn, Travel
from kithway.world.happenings import (
    Afflicted,
    Broken,
    Cleared,
    Defeated,
    Died,
    Healed,
    Hit,
    PhaseChanged,
    PickedUp,
    Rummaging,
    ShotStopped,
    SkillUsed,
    Spawned,
    WoundUp,
)
from tests.games import obj
from tests.playing import fight_until, hold, of, press, start, until, walk_to

NEAR = ".@.m....................................\n" + "#" * 40
FAR = ".@........m.............................\n" + "#" * 40
POST = {"behaviour": "still", "hp": 10_000, "steady": True}


def duel(folder, monster=POST, skill=None, picture=NEAR, hero=None, count=1, **game):
    """The hero hits for 5 + 1.5 × 10 = 20, with no roll and no critical hits unless a test asks."""
    role = {"id": "r", "name": "R", "attributes": {"strength": 10, "critical": 0, **(hero or {})}}
    skills = [*game.pop("skills", ()), *([{"id": "s", **skill}] if skill else [])]
    game = {
        "roles": [role | ({"skills": "s"} if skill else {})],
        "skills": skills,
        "monsters": [{"id": "m", "name": "M", **monster}],
        "combat": {"roll": 0},
        **game,
    }
    return start(folder, game, picture, m=obj("EnemySpawn", "m", count=count))


def dealt(happenings):
    return [hit.amount for hit in of(Hit, happenings) if hit.target]


def taken(happenings):
    return [hit.amount for hit in of(Hit, happenings) if not hit.target]


@pytest.mark.parametrize(
    ("hero", "defence", "factor", "damage"),
    [
        ({}, 0, 1, 20),
        ({}, 0, 2.5, 50),
        ({"critical": 100}, 0, 1, 30),
        ({}, 50, 1, 13),
        ({"penetration": 25}, 50, 1, 16),
        ({"penetration": 99}, 50, 1, 20),
        ({}, 100_000, 1, 1),
    ],
)
def test_the_damage_formula(tmp_path, hero, defence, factor, damage):
    play = duel(tmp_path, POST | {"defence": defence}, {"strike": {"factor": factor}}, hero=hero)
    assert dealt(press(play, skill=0) + hold(play, 15)) == [damage]


def test_the_roll_spans_five_percent_each_way(tmp_path):
    play = duel(tmp_path, POST | {"hp": 1e6}, hero={"weapon": 85}, combat={})
    assert set(dealt(hold(play, 3000, attack=True))) == set(range(95, 105))


def test_a_swing_hits_each_target_once_for_each_of_its_hits(tmp_path):
    play = duel(tmp_path, skill={"strike": {"hits": 3, "reach": 200, "around": True}}, count=2)
    hold(play, 30)
    targets = [hit.target for hit in of(Hit, press(play, skill=0) + hold(play, 90))]
    assert sorted(targets) == [1, 1, 1, 2, 2, 2]


def test_a_skill_costs_mp_and_waits_for_its_cooldown(tmp_path):
    play = duel(
        tmp_path, skill={"strike": {}, "cost": 20, "cooldown": 2}, picture=FAR, hero={"mp_per_second": 0}
    )
    assert len(of(SkillUsed, hold(play, 119, skill=0))) == 1
    assert len(of(SkillUsed, hold(play, 600, skill=0))) == 1
    assert play.world.hero.mp == 10


@pytest.mark.parametrize(("pierce", "hits"), [(0, 1), (1, 2), (5, 3)])
def test_a_shot_passes_through_as_many_as_it_pierces(tmp_path, pierce, hits):
    play = duel(tmp_path, skill={"shoot": {"pierce": pierce, "aim": False}}, picture=FAR, count=3)
    hold(play, 60)
    assert dealt(press(play, skill=0) + hold(play, 90)) == [20] * hits


def test_the_thinnest_wall_stops_the_fastest_shot(tmp_path):
    game = {
        "roles": [{"id": "r", "name": "R", "attack": "s"}],
        "skills": [{"id": "s", "shoot": {"speed": 50_000, "range": 2000}}],
        "monsters": [{"id": "m", "name": "M", **POST}],
    }
    play = start(tmp_path, game, FAR, obj("Solid", at=(200, 0), size=(1, 480)), m=obj("EnemySpawn", "m"))
    assert not dealt(until(play, ShotStopped, attack=True))


def test_an_aimed_area_lands_under_the_enemy_after_its_warning(tmp_path):
    area = {"aim": True, "ahead": 500, "width": 40, "delay": 1}
    play = duel(tmp_path, skill={"area": area}, picture=FAR)
    assert not dealt(press(play, skill=0) + hold(play, 60))
    assert dealt(hold(play, 20)) == [20]


def test_a_dash_carries_its_strike_all_the_way(tmp_path):
    play = duel(
        tmp_path, skill={"strike": {"reach": 10}, "dash": {"speed": 900, "seconds": 0.5}}, picture=FAR
    )
    assert dealt(press(play, skill=0) + hold(play, 60)) == [20]
    assert play.world.hero.body.x == pytest.approx(48 + 450, abs=15)


def test_a_status_stacks_to_its_cap_and_applying_it_again_does_not_delay_it(tmp_path):
    poison = {"id": "poison", "name": "Poison", "damage": 3, "max_stacks": 2, "seconds": 2}
    play = duel(tmp_path, skill={"strike": {"status": "poison"}}, statuses=[poison])
    until(play, Hit, skill=0)
    applied, pulses = play.world.clock, []
    for _ in range(400):
        happenings = hold(play, skill=0 if play.world.clock < applied + 70 else None)
        pulses += [(play.world.clock - applied, hit.amount) for hit in of(Hit, happenings) if hit.status]
    assert pulses == [(60, 6), (120, 6), (180, 6)]
    assert not play.world.state.monsters[0].statuses


def test_a_stun_stops_a_monster_that_is_not_immune(tmp_path):
    stun = {"id": "stun", "name": "Stun", "stuns": True, "seconds": 5}
    for immune, attacks in (([], False), (["stun"], True)):
        play = duel(tmp_path, {"hp": 999, "immune": immune}, {"strike": {"status": "stun"}}, statuses=[stun])
        assert bool(taken(press(play, skill=0) + hold(play, 240))) == attacks


def test_one_stun_on_the_hero_does_not_run_into_the_next(tmp_path):
    stun = {"id": "stun", "name": "Stun", "stuns": True, "seconds": 3}
    club = {"id": "club", "strike": {"status": "stun", "knockback": 0}}
    play = duel(tmp_path, {"skills": "club", "rest": 0, "strength": 0}, skills=[club], statuses=[stun])
    until(play, Afflicted)
    stunned_until = play.world.hero.stunned_until
    assert len(taken(until(play, Afflicted))) > 1
    assert play.world.clock >= stunned_until + 66


def test_a_buff_changes_attributes_while_it_lasts(tmp_path):
    fury = {"id": "fury", "name": "Fury", "seconds": 1, "bonus": {"strength": 10}}
    play = duel(tmp_path, skill={"buff": "fury"}, statuses=[fury])
    press(play, skill=0)
    damage = dealt(hold(play, 150, attack=True))
    assert (damage[0], damage[-1]) == (35, 20)


def test_life_steal_and_thorns(tmp_path):
    play = duel(tmp_path, {"hp": 999, "strength": 20}, hero={"life_steal": 50, "thorns": 10})
    bitten = until(play, Hit)
    assert (taken(bitten), dealt(bitten)) == ([30], [3])
    walk_to(play, play.world.state.monsters[0].body.x - 60)
    assert [healed.amount for healed in of(Healed, until(play, Healed, attack=True))] == [10]


@pytest.mark.parametrize("behaviour", ["melee", "ranged", "flying", "charging"])
def test_each_behaviour_winds_up_long_enough_to_be_seen_and_then_hits(tmp_path, behaviour):
    play = duel(tmp_path, {"behaviour": behaviour}, picture=FAR)
    until(play, WoundUp)
    assert not taken(hold(play, 28))
    assert taken(until(play, Hit, limit=400)) == [9]


def test_the_hero_is_safe_for_a_moment_after_a_hit(tmp_path):
    play = duel(tmp_path, {"rest": 0}, count=6, hero={"hp": 9999})
    times = [play.world.clock for _ in range(900) if taken(hold(play))]
    assert len(times) > 5
    assert min(later - earlier for earlier, later in pairwise(times)) >= 48


def test_a_monster_loses_the_hero_only_beyond_its_sight_and_a_fifth(tmp_path):
    play = duel(tmp_path, {"walk_speed": 0, "sight": 200}, picture=FAR)
    hold(play)
    monster = play.world.state.monsters[0]
    alert = []
    for distance in (220, 180, 220, 260):
        walk_to(play, monster.body.x - distance)
        alert.append(monster.alert)
    assert alert == [False, True, True, False]


@pytest.mark.parametrize("behaviour", ["melee", "ranged", "charging"])
def test_a_monster_does_not_walk_or_charge_off_a_ledge(tmp_path, behaviour):
    play = duel(tmp_path, {"behaviour": behaviour}, picture=".@.......m..\n###.....####", hero={"hp": 9999})
    assert not of(Defeated, hold(play, 900))


def test_a_boss_changes_phase_and_is_knocked_down_for_three_seconds(tmp_path):
    boss = {"hp": 200, "boss": {"break_at": 60, "phases": [{"below": 0.5, "skills": "roar"}]}}
    play = duel(tmp_path, boss, skills=[{"id": "roar", "summon": "m"}], hero={"hp": 9999})
    assert dealt(fight_until(play, Broken)) == [20, 20, 20]
    assert not of(WoundUp, hold(play, 180))
    assert of(WoundUp, hold(play, 120))
    assert dealt(fight_until(play, PhaseChanged)) == [20, 20, 20]
    assert until(play, Spawned)


def test_if_hero_and_boss_fall_on_one_tick_the_hero_has_lost(tmp_path):
    play = duel(tmp_path, {"hp": 20, "boss": True, "thorns": 1000, "behaviour": "still"})
    happenings = until(play, Died, attack=True) + hold(play, 60)
    assert play.world.state.monsters[0].hp == 0
    assert not of(Defeated | Cleared, happenings)
    assert not play.story.has_cleared("field")


def test_poison_cooldowns_and_projectiles_stand_still_in_death(tmp_path):
    poison = {"id": "poison", "name": "Poison", "damage": 60, "seconds": 60}
    skill = {"buff": "poison", "cooldown": 60, "shoot": {"speed": 10, "aim": False}}
    play = duel(tmp_path, skill=skill, picture=FAR, statuses=[poison])
    until(play, Died, skill=0)
    assert play.world.state.blows
    at_death = play.snapshot()
    assert hold(play, 300, move=1, attack=True) == []
    assert play.snapshot() == at_death
    play.act(Travel())
    play.act(Travel("field"))
    assert (play.world.hero.hp, play.world.hero.statuses) == (100, [])


@pytest.mark.parametrize("key", [{"attack": True}, {"skill": 0}])
def test_one_tap_is_one_use_however_quick_the_skill(tmp_path, key):
    play = duel(tmp_path, skill={"windup": 0.05, "recovery": 0.1, "strike": {}}, picture=FAR)
    assert len(of(SkillUsed, hold(play, 12, **key) + hold(play, 60))) == 1


@pytest.mark.parametrize("key", [{"attack": True}, {"skill": 0}])
def test_a_tap_just_before_a_swing_ends_is_kept(tmp_path, key):
    play = duel(tmp_path, skill={"strike": {}}, picture=FAR)
    happenings = press(play, attack=True) + hold(play, 8) + press(play, **key) + hold(play, 60)
    assert len(of(SkillUsed, happenings)) == 2


def test_a_tap_just_before_a_cooldown_ends_is_kept(tmp_path):
    play = duel(tmp_path, skill={"strike": {}, "cooldown": 1}, picture=FAR)
    happenings = press(play, skill=0) + hold(play, 52) + press(play, skill=0) + hold(play, 60)
    assert len(of(SkillUsed, happenings)) == 2


def test_a_tapped_skill_is_not_pushed_out_by_the_attack_key(tmp_path):
    play = duel(tmp_path, skill={"strike": {}}, picture=FAR)
    happenings = hold(play, 3, attack=True) + hold(play, skill=0) + hold(play, 20, attack=True)
    assert [used.skill for used in of(SkillUsed, happenings)] == [":attack", "s"]


def test_a_flier_with_a_plain_strike_hovers_low_enough_to_land_it(tmp_path):
    play = duel(
        tmp_path,
        {"behaviour": "flying", "skills": "peck"},
        skills=[{"id": "peck", "strike": {}}],
        picture=FAR,
    )
    assert len(taken(hold(play, 600))) >= 4


def test_summoning_stops_at_eight(tmp_path):
    play = duel(tmp_path, POST | {"skills": "call"}, skills=[{"id": "call", "summon": {"m": 5}}])
    hold(play, 900)
    assert len(play.world.monsters) == 1 + 8


@pytest.mark.parametrize("skill", [{"heal": 10**400}, {"buff": "ill"}])
def test_a_number_too_big_to_reckon_with_is_refused_on_loading(tmp_path, skill):
    ill = {"id": "ill", "name": "Ill", "damage": 10**400 if "buff" in skill else 1}
    with pytest.raises(GameError, match=r"1,?000,?000,?000"):
        duel(tmp_path, skill=skill, statuses=[ill])


def test_the_hero_does_not_aim_through_a_floor_at_a_nearer_monster(tmp_path):
    picture = ".@..........m...\n" + "#" * 16 + "\n\n\n.......m........\n" + "#" * 16
    play = duel(tmp_path, skill={"shoot": {}}, picture=picture)
    assert dealt(hold(play, 5) + press(play, skill=0) + hold(play, 60)) == [20]


def test_the_hero_aims_up_at_a_monster_on_a_platform(tmp_path):
    picture = "........m...\n.......===..\n\n\n.@..........\n" + "#" * 12
    play = duel(tmp_path, skill={"shoot": {}}, picture=picture)
    assert dealt(hold(play, 5) + press(play, skill=0) + hold(play, 60)) == [20]


def test_a_summoned_monster_gives_no_reward(tmp_path):
    monster = POST | {"hp": 20, "skills": "call", "drops": {"fur": 1}}
    call = {"id": "call", "summon": "m", "cooldown": 999}
    play = duel(tmp_path, monster, skills=[call], items=[{"id": "fur", "name": "Fur"}])
    hold(play, 60)
    assert [fallen.experience for fallen in of(Defeated, fight_until(play, Cleared))] == [10, 0]
    assert play.story.held("fur") + len(play.world.state.drops) == 1


@pytest.mark.parametrize(("invulnerable", "damage"), [(True, []), (False, [9])])
def test_an_invulnerable_dash_takes_no_hit(tmp_path, invulnerable, damage):
    play = duel(tmp_path, {}, {"dash": {"speed": 1, "seconds": 1, "invulnerable": invulnerable}})
    until(play, WoundUp)
    assert taken(press(play, skill=0) + hold(play, 50)) == damage


def test_a_rank_adds_a_fifth_and_levels_stop_at_the_last(tmp_path):
    monster = POST | {"hp": 1, "experience": 9999}
    play = duel(tmp_path, monster, {"strike": {}}, count=2, growth={"max_level": 2})
    until(play, Defeated, attack=True)
    play.act(Learn("s"))
    hold(play, 60)
    walk_to(play, play.world.monsters[0].body.x - 60)
    assert (dealt(until(play, Defeated, skill=0)), play.hero.level) == ([int(21.5 * 1.2)], 2)


def test_quick_hits_do_not_keep_a_monster_from_ever_striking(tmp_path):
    play = duel(tmp_path, {"hp": 9999}, {"strike": {"knockback": 0}})
    assert taken(hold(play, 600, skill=0))


@pytest.mark.parametrize(("chance", "afflicted"), [(0, False), (1, True)])
def test_a_status_has_its_chance(tmp_path, chance, afflicted):
    skill = {"strike": {"status": "ill", "status_chance": chance}}
    play = duel(tmp_path, skill=skill, statuses=[{"id": "ill", "name": "Ill"}])
    until(play, Hit, skill=0)
    assert bool(play.world.monsters[0].statuses) == afflicted


def test_a_potion_gives_mp_and_regeneration(tmp_path):
    play = duel(
        tmp_path,
        {"hp": 20, "drops": {"tea": 1}},
        {"strike": {}, "cost": 30},
        hero={"mp_per_second": 0},
        statuses=[{"id": "well", "name": "Well", "heal": 2, "seconds": 3}],
        items=[{"id": "tea", "name": "Tea", "potion": {"mp": 25, "status": "well"}}],
    )
    until(play, Hit)
    hold(play, 20)
    fight_until(play, Defeated)
    until(play, PickedUp, move=1, skill=0)
    play.act(Drink("tea"))
    assert play.world.hero.mp == 50 - 30 + 25
    assert [healed.amount for healed in of(Healed, hold(play, 300))] == [2, 2, 2]


def test_a_boss_has_its_phases_bonus(tmp_path):
    boss = {"hp": 100, "boss": {"break_at": 999, "phases": [{"below": 0.9, "bonus": {"strength": 10}}]}}
    play = duel(tmp_path, boss)
    fight_until(play, PhaseChanged)
    assert taken(until(play, Hit)) == [24]


def test_a_hit_interrupts_rummaging(tmp_path):
    game = {"monsters": [{"id": "m", "name": "M"}], "items": [{"id": "tea", "name": "Tea"}]}
    play = start(tmp_path, game, "c@.m..\n######", c=obj("Container", "tea"), m=obj("EnemySpawn", "m"))
    until(play, WoundUp)
    assert of(Rummaging, press(play, interact=True))
    until(play, Hit)
    assert play.world.hero.rummage is None

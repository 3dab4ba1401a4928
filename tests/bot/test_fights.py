import pytest

from kithway.play.happenings import Drank, Retried
from kithway.world.happenings import ArenaOpened, Hit, Jumped, SkillUsed, WoundUp
from tests.bot.trials import Notes, trial
from tests.games import obj
from tests.playing import of

FLAT = ".@.............r........>.\n##########################"
ARCHER = {"skills": [{"id": "bow", "shoot": {}}], "roles": [{"id": "archer", "name": "A", "attack": "bow"}]}


def rat(**keys):
    return {"monsters": [{"id": "rat", "name": "Rat", **keys}]}


@pytest.mark.parametrize("role", [{}, ARCHER], ids=["sword", "bow"])
@pytest.mark.parametrize("behaviour", ["melee", "ranged", "flying", "charging", "still"])
def test_it_beats_every_kind_of_monster(tmp_path, behaviour, role):
    report = trial(tmp_path, FLAT, rat(behaviour=behaviour, hp=120) | role)
    assert report.finished
    assert report.play.story.has_cleared("field")


def test_it_stands_back_for_an_attack_that_lands_some_way_ahead(tmp_path):
    game = rat(behaviour="still") | {
        "skills": [{"id": "lob", "area": {"ahead": 200, "width": 80}}],
        "roles": [{"id": "me", "name": "Me", "attack": "lob"}],
    }
    assert trial(tmp_path, ".@r...........\n##############", game).finished


def test_it_goes_up_to_a_monster_that_cannot_come_down(tmp_path):
    picture = (
        "..........r...\n" + "........=====.\n" + "..............\n" * 4 + ".@............\n##############"
    )
    assert trial(tmp_path, picture, rat(behaviour="ranged")).finished


def test_it_gets_at_a_flier_that_keeps_over_a_pit(tmp_path):
    game = rat(behaviour="flying", skills="spit") | {"skills": [{"id": "spit", "cooldown": 3, "shoot": {}}]}
    assert trial(tmp_path, ".@.......r............\n####..........########", game).finished


def test_it_fights_its_way_out_of_an_arena(tmp_path):
    notes = Notes()
    report = trial(
        tmp_path,
        ".@...G...T.......s...H...>.\n###########################",
        G=obj("ArenaGate", size=(32, 400), arenaID="ring"),
        H=obj("ArenaGate", size=(32, 400), arenaID="ring"),
        T=obj("ArenaTrigger", size=(64, 200), arenaID="ring", waves=[{"rat": 2}, {"rat": 3}]),
        s=obj("ArenaSpawn", arenaID="ring"),
        observers=[notes],
    )
    assert report.finished
    assert of(ArenaOpened, notes)


def test_it_dodges_some_blows_and_never_sooner_than_a_person_could(tmp_path):
    def fight(windup):
        notes = Notes()
        skills = [{"id": "bite", "windup": windup, "strike": {"reach": 120}}]
        game = rat(hp=2500, strength=0, steady=True, skills="bite") | {"skills": skills}
        trial(tmp_path, FLAT, game, observers=[notes])
        bites = [used for used in of(SkillUsed, notes) if used.skill == "bite"]
        return sum(hit.target == 0 for hit in of(Hit, notes)) / len(bites)

    assert 0.25 < fight(windup=1) < 0.75
    assert fight(windup=0.2) > 0.9


def test_it_retries_after_dying(tmp_path):
    notes = Notes()
    game = rat(hp=100, strength=25, steady=True, rest=0.2)
    picture = ".@" + "...................r" * 5 + "..\n" + "#" * 104
    report = trial(tmp_path, picture, game, observers=[notes])
    assert report.finished
    assert report.play.state.deaths == len(of(Retried, notes)) == report.levels["field"].deaths > 0


def test_it_uses_skills_potions_points_and_better_gear(tmp_path):
    notes = Notes()
    game = rat(hp=400, strength=14, steady=True, experience=100) | {
        "skills": [{"id": "zap", "cost": 10, "shoot": {}}, {"id": "hide", "passive": {"defence": 5}}],
        "roles": [{"id": "me", "name": "Me", "skills": ["zap", "hide"], "items": {"stick": 1, "soup": 5}}],
        "items": [
            {"id": "stick", "name": "Stick", "gear": {"slot": "weapon", "weapon": 1}},
            {"id": "sword", "name": "Sword", "gear": {"slot": "weapon", "weapon": 4}},
            {"id": "twig", "name": "Twig", "gear": {"slot": "weapon", "weapon": 0.5}},
            {"id": "soup", "name": "Soup", "potion": {"hp": 50}},
        ],
    }
    picture = ".@..s.t.........r.r.r.....\n##########################"
    report = trial(
        tmp_path, picture, game, s=obj("Container", "sword"), t=obj("Pickup", "twig"), observers=[notes]
    )
    hero = report.play.hero
    assert hero.worn == {"weapon": "sword"}
    assert (hero.level, hero.attribute_points, hero.skill_points) == (3, 0, 0)
    assert WoundUp(0, "zap") in notes
    assert of(Drank, notes)


def test_a_dash_is_not_used_towards_a_pit(tmp_path):
    notes = Notes()
    game = rat(behaviour="still", hp=200) | {
        "skills": [{"id": "rush", "dash": {}, "strike": {}}],
        "roles": [{"id": "me", "name": "Me", "skills": ["rush"]}],
    }
    report = trial(tmp_path, ".@.........r..........\n############..........", game, observers=[notes])
    assert report.finished
    assert report.levels["field"].falls == 0
    assert not of(Jumped, notes), "it did not have to save itself"


def test_it_does_not_wait_under_a_monster_that_is_off_the_screen(tmp_path):
    picture = ".....r....\n" + ("....===...\n" + "..........\n" * 4) * 2 + ".@........\n##########"
    game = rat(behaviour="still", size=[24, 24]) | ARCHER | {"view": {"width": 640, "height": 260}}
    assert trial(tmp_path, picture, game).finished


def test_it_strikes_at_the_top_of_a_jump(tmp_path):
    picture = "......r...\n.....===..\n" + "..........\n" * 8 + ".@........\n##########"
    assert trial(tmp_path, picture, rat(behaviour="still")).finished

import gc
import weakref

import pygame
import pytest
from pygame import Rect

from kithway.check.lint import lint
from kithway.content import GameError, load_game
from kithway.draw.easel import Easel
from kithway.draw.level import boxes
from kithway.draw.photograph import Spectator, photograph
from kithway.play import Choose, Commands, Leave, Open, Playthrough, Retry, Travel, restore
from kithway.world import happenings as on
from kithway.world.combat.casting import threatened_by
from tests.draw.looking import changed, pixels, where
from tests.draw.scene import COLOURS, FLOOR, Screen, small_game
from tests.games import make_game, obj, png, tmx
from tests.play.rooms import room, rooms

RIGHT, ATTACK, INTERACT = Commands(move=1), Commands(attack=True), Commands(interact=True)


@pytest.fixture
def level(tmp_path):
    return lambda *map, **more: Screen(small_game(tmp_path, *map, **more), "level")


def find(screen, name):
    return where(screen.look(), COLOURS[name])


def on_screen(screen, x, y):
    return round(x - round(screen.world.view.left)), round(y - round(screen.world.view.top))


def test_the_hero_is_drawn_at_their_feet_in_the_animation_of_the_moment(level):
    screen = level("....@")
    body = screen.world.hero.body
    assert find(screen, "hero").midbottom == on_screen(screen, body.x, body.y)
    screen.tick(RIGHT, 10)
    assert find(screen, "hero_move").midbottom == on_screen(screen, body.x, body.y)
    screen.tick(Commands(jump=True), 5)
    assert find(screen, "hero_jump").midbottom == on_screen(screen, body.x, body.y)
    screen.until(on.SkillUsed, ATTACK)
    assert find(screen, "hero_attack")


def test_feet_are_set_down_on_a_slope_but_not_over_a_ledge(level):
    screen = level("....../##\n.@.../###")
    body, terrain = screen.world.hero.body, screen.world.terrain
    screen.world.put(body, 192, 0)
    ground = terrain.ground_below(192, body.y)
    assert ground > body.y + 12
    assert find(screen, "hero").bottom == on_screen(screen, 0, ground)[1]
    screen.world.put(body, 9 * 32 + 10, 0)
    assert terrain.ground_below(body.x, body.y) > body.y
    assert find(screen, "hero").bottom == on_screen(screen, 0, body.y)[1]


def test_a_slash_covers_its_hit_box_and_a_shot_flies_where_it_is(level):
    screen = level("....@")
    screen.until(on.SkillUsed, ATTACK)
    box = screen.world.state.blows[0].box
    assert find(screen, "swing").size == (box.width, box.height)
    screen.tick(times=70)
    assert find(screen, "swing") is None
    screen.until(on.SkillUsed, Commands(skill=0))
    screen.tick(times=20)
    shot = screen.world.state.blows[0]
    assert find(screen, "dart").center == on_screen(screen, shot.x, shot.y)


def test_a_hit_flashes_and_shows_its_damage_and_the_fallen_fade(level):
    screen = level("....@.p")
    screen.tick(times=60)
    hit = screen.until(on.Hit, ATTACK)
    screen.world.state.blows.clear()
    assert str(hit.amount) in screen.read()
    assert find(screen, "rat") is None
    screen.tick(times=10)
    assert find(screen, "rat")
    screen.until(on.Defeated, ATTACK)
    screen.world.state.blows.clear()
    screen.wait(0.11)
    assert find(screen, "rat_fall")
    screen.wait(1)
    assert find(screen, "rat_fall") is None


def test_a_flurry_of_numbers_hides_none_of_them(level):
    def ink(hits):
        screen = level("." * 12 + "@")
        screen.hear([on.Hit(999, 88, 700, 500)] * hits)
        screen.wait(0.5)
        return pygame.mask.from_threshold(screen.look(), screen.easel.theme.text, (6, 6, 6)).count()

    assert ink(7) - ink(0) == 7 * (ink(1) - ink(0)) > 0


def test_a_wind_up_marks_the_ground_that_it_threatens(level):
    screen = level("....@......r")
    screen.until(on.WoundUp)
    screen.tick(times=15)
    rat = screen.world.state.monsters[0]
    assert find(screen, "rat_windup")
    box, warned = threatened_by(screen.world, rat), screen.look()
    rat.cast = None
    left, ground = on_screen(screen, box.left, box.bottom)
    below_feet = Rect(0, ground, warned.width, 2)
    marked = changed(warned.subsurface(below_feet), screen.look().subsurface(below_feet))
    assert (marked.left, marked.width) == (left, box.width)


@pytest.mark.parametrize(("calm", "steady"), [(False, False), (True, True)])
def test_less_shake_and_flashing_keeps_the_screen_and_the_hero_steady(level, calm, steady):
    screen = level("." * 30 + "@......r..m", ground=FLOOR * 2)
    screen.easel.calm = calm
    screen.until(on.Hit)
    offsets, shades = set(), set()
    for tick in range(36):
        screen.tick()
        if tick % 3 == 0:
            picture, body = screen.look(), screen.world.hero.body
            offsets.add(where(picture, COLOURS["mei"]).x + round(screen.world.view.left))
            if tick > 20:
                shades.add(picture.get_at(on_screen(screen, body.x, body.y - 50)).g // 30)
    assert (len(offsets) == 1, len(shades) == 1) == (steady, steady)


def test_a_pickup_is_named_and_then_gone_and_a_chest_stays_open(level):
    screen = level("..@o.......c")
    assert "Pick up Marble" in screen.read()
    assert find(screen, "marble")
    screen.until(on.PickedUp, INTERACT)
    assert find(screen, "marble") is None
    screen.tick(RIGHT, 70)
    assert "Rummage" in screen.read()
    screen.until(on.Rummaging, INTERACT)
    assert "Rummage" not in screen.read()
    screen.until(on.PickedUp)
    screen.tick(RIGHT, 30)
    assert find(screen, "chest_open")


def test_a_character_is_marked_only_while_they_have_news(level):
    screen = level("..@m")
    assert {"Talk to Mei", "!"} <= set(screen.read())
    screen.until(on.Used, INTERACT)
    assert screen.read() == [], "no prompt under a conversation"
    for action in (Open("hello"), Choose("hello", 0), Leave()):
        screen.play.act(action)
    screen.wait(0.5)
    assert set(screen.read()) == {"W", "Talk to Mei"}


@pytest.mark.parametrize(("ground", "gap"), [(FLOOR, 96), ("####", 32)])
def test_a_character_steps_back_to_talk_but_not_off_a_ledge(level, ground, gap):
    screen = level("..@m", ground=ground)
    place = find(screen, "mei")
    screen.until(on.Used, INTERACT)
    screen.look()
    screen.wait(0.5)
    assert find(screen, "mei").right - find(screen, "hero").right == gap
    screen.play.act(Leave())
    screen.tick(Commands(move=-1), 60)
    assert find(screen, "mei").right == place.right


def test_a_prompt_rises_above_the_bars_of_a_fight(level):
    def prompt_top(row):
        screen = level(row)
        screen.tick(times=80)
        return where(screen.look(), screen.easel.theme.text).top

    assert prompt_top("..@o") - prompt_top("..@o..p") == 100


def test_a_boss_keeps_its_colours_under_a_hit(level):
    screen = level("....@.k")
    screen.tick(times=60)
    screen.until(on.Hit, ATTACK)
    screen.world.state.blows.clear()
    assert find(screen, "rat") is None
    assert where(screen.look(), "#40FF40")


def test_what_waits_on_a_condition_is_not_drawn(level):
    legend = {"x": obj("Npc", "mei", condition={"held_items": "marble"})}
    screen = level("..@o....x", legend=legend)
    assert find(screen, "mei") is None
    screen.until(on.PickedUp, INTERACT)
    assert find(screen, "mei")


def test_a_sign_shows_the_bound_key_and_leaves_other_braces_alone(level):
    screen = level("..@.s", legend={"s": obj("Sign", text="{jump} {nonsense} {0}")})
    screen.easel.keys = {"jump": "Z"}
    key, line = screen.read()
    assert (key, line.lstrip("\u2060\u00a0")) == ("Z", " {nonsense} {0}")


def test_a_sign_hides_no_jump(level):
    screen = level("..@.s", legend={"s": obj("Sign", text="Mind the gap")})
    screen.tick(Commands(jump=True), times=3)
    assert screen.read() == []
    screen.tick(times=60)
    assert screen.read() == ["Mind the gap"]


def test_a_sign_may_be_wider_than_a_narrow_view(tmp_path):
    sign = obj("Sign", text="The road to the coast is closed until the spring tides have passed")
    view = {"width": 300, "height": 720}
    screen = Screen(small_game(tmp_path, "....@s", legend={"s": sign}, view=view), "level")
    screen.tick()
    assert where(screen.look().subsurface(0, 0, 480, 720), screen.easel.theme.text, 10) or where(
        screen.look().subsurface(800, 0, 480, 720), screen.easel.theme.text, 10
    )


def test_a_portal_is_shut_until_the_level_is_clear(level):
    screen = level("..@.>" + "." * 60 + "p", ground=FLOOR * 2)
    assert "Defeat every foe first" in screen.read()
    assert find(screen, "portal")
    arrow = where(screen.look().subsurface(1100, 150, 180, 420), screen.easel.theme.gold)
    assert arrow, "the edge points to the fight that is left"
    screen.world.state.fired.append(screen.world.layout.spawn_points[0].id)
    assert "To the world map" in screen.read()
    assert find(screen, "portal_open")


def test_gates_fill_their_rectangles_only_while_the_arena_is_shut(level):
    legend = {
        "g": obj("ArenaGate", size=(36, 200), arenaID="a"),
        "t": obj("ArenaTrigger", size=(64, 200), arenaID="a", waves=[{"post": 1}]),
        "s": obj("ArenaSpawn", arenaID="a"),
        "x": obj("ArenaGate", size=(36, 200), arenaID="a", condition={"held_items": "marble"}),
    }
    screen = level("..@.g....t.....s...x", legend=legend)
    assert find(screen, "gate") is None
    screen.until(on.ArenaShut, RIGHT)
    screen.tick(times=30)
    assert find(screen, "gate").size == (36, 200), "and not the one whose condition fails"


def test_a_dead_hero_lies_fallen_in_a_restored_game_too(level):
    screen = level("..@..r")
    screen.world.hero.hp = 1
    screen.until(on.Died)
    assert where(photograph(restore(screen.play.game, screen.play.snapshot())), COLOURS["hero_fall"])
    screen.hear(screen.play.act(Retry()))
    assert find(screen, "hero_fall") is None


def test_the_sandbox_shows_hit_boxes_when_asked(tmp_path):
    screen = Screen(small_game(tmp_path, "..@"), "level", mode="sandbox")
    screen.tick(times=30)
    assert where(screen.look(), boxes.HERO_BOX) is None
    screen.level.hit_boxes = True
    assert where(screen.look(), boxes.HERO_BOX).size == (37, 85)
    assert where(screen.look(), boxes.MONSTER_BOX)


def test_pixel_art_is_scaled_by_a_whole_number_with_hard_edges(level):
    screen = level("....@", view={"width": 480, "height": 270, "pixel_art": True})
    assert screen.look().size == (1440, 810)
    assert where(screen.look(), COLOURS["hero"], 1).size == (3 * 36, 3 * 60)


def test_after_its_jobs_a_level_reads_no_more_files(level, tmp_path, caplog):
    screen = level("..@o.m.c..r..>")
    for job in screen.level.jobs(screen.play):
        job()
    for file in tmp_path.glob("*.png"):
        file.unlink()
    screen.until(on.SkillUsed, Commands(skill=0))
    screen.look()
    screen.until(on.Hit, ATTACK)
    screen.look()
    assert caplog.messages == []


def test_what_happened_in_the_last_level_is_not_shown_in_the_next(level):
    screen = level("..@")
    elsewhere = [on.CheckpointReached(999), on.Hit(0, 77, 80, 560)]
    screen.hear([*elsewhere, *screen.play.act(Travel(None)), *screen.play.act(Travel("field"))])
    assert "77" not in screen.read()


def test_leaving_a_level_frees_its_pictures_without_waiting_for_the_collector(level):
    screen = level("..@...r")
    screen.until(on.Hit)
    screen.look()
    figure = weakref.ref(screen.easel.pictures.figure(screen.play.rules.monsters["rat"].sprite))
    gc.disable()
    try:
        screen.hear(screen.play.act(Travel(None)))
        screen.easel.pictures.release()
        assert figure() is None
    finally:
        gc.enable()


def test_the_same_moment_gives_the_same_photograph_and_the_world_map_one_too(tmp_path):
    play = Playthrough.new(small_game(tmp_path, "..@o.m"))
    assert pixels(photograph(play)) == pixels(photograph(play)) != pixels(photograph(play, "zh"))
    play.act(Travel(None))
    assert where(photograph(play), COLOURS["hero"]) is None


def bare_game(folder):
    """No art at all, and every kind of monster."""
    kinds = ("melee", "ranged", "flying", "charging")
    legend = {kind[0]: obj("EnemySpawn", kind) for kind in kinds}
    legend |= {"b": obj("Bed"), "k": obj("Checkpoint"), "s": obj("Sign", text="{jump}")}
    monsters = [{"id": kind, "name": kind, "behaviour": kind} for kind in kinds]
    return make_game(
        folder, {"monsters": monsters}, maps={"field": tmx(f"b.k.s.@..m.r.f.c.>\n{FLOOR}", sky=9, **legend)}
    )


@pytest.mark.parametrize("game", [bare_game, lambda _: load_game("starter")], ids=["bare", "starter"])
def test_drawing_never_touches_the_simulation(tmp_path, game):
    game = game(tmp_path)
    level = list(game.levels)[-1]
    seen, unseen = Playthrough.new(game, level=level), Playthrough.new(game, level=level)
    spectator, hits = Spectator(Easel(game)), 0
    for tick in range(900):
        if tick % 10 == 0:
            commands = Commands(move=1, jump=tick % 40 == 0, attack=tick % 20 == 0)
            spectator.picture(seen)
        happenings = seen.tick(commands)
        spectator.watch(seen, happenings)
        unseen.tick(commands)
        hits += sum(isinstance(happening, on.Hit) for happening in happenings)
    assert hits
    assert seen.snapshot() == unseen.snapshot()


def test_a_level_is_tinted_by_the_season_and_the_time_of_day_together(tmp_path):
    tint = {"night": "#8080FF", "summer": "#FF80FF"}
    game = make_game(tmp_path, {"levels": [{"id": "field", "tint": tint}]}, maps={"field": tmx(".@.\n###")})
    screen, colours = Screen(game, "level"), []
    for hours in (0, 16, 7 * 24 + 16):
        screen.play.story.state.hours = hours
        colours.append(screen.look().get_at((640, 5)))
    red, green, blue, _ = colours[0]
    assert colours[1][:3] == pytest.approx((red / 2, green / 2, blue), abs=1.5)
    assert colours[2][:3] == pytest.approx((red / 2, green / 4, blue), abs=1.5)


def under_skies(folder, format, **skies):
    """A red sky, and over it a blue and a green one that are drawn `during` what is given for each."""
    colours = {"red": (255, 0, 0, 255), "blue": (0, 0, 255, 255), "green": (0, 255, 0, 255)}
    layers = "".join(
        f'<imagelayer name="{name}" repeatx="1" repeaty="1"><image source="{name}.png"/><properties>'
        f'<property name="during" value="{skies.get(name, "")}"/></properties></imagelayer>'
        for name in colours
    )
    maps = {"field": tmx(".@.\n###").replace("</map>", f"{layers}</map>")}
    files = {f"maps/{name}.png": png(colour=colour) for name, colour in colours.items()}
    return make_game(folder, {"format": format}, maps=maps, files=files)


@pytest.mark.parametrize(("format", "seen"), [(2, "red blue green blue red"), (1, "green " * 5)])
def test_a_layer_is_drawn_only_during_its_times(tmp_path, format, seen):
    screen = Screen(under_skies(tmp_path, format, blue="day, summer", green="night"), "level")
    for hours, colour in zip((0, 4, 16, 7 * 24, 14 * 24), seen.split(), strict=True):
        screen.play.story.state.hours = hours
        assert screen.look().get_at((640, 5))[:3] == pygame.Color(colour)[:3]


def test_check_says_that_during_needs_format_2(tmp_path):
    (warning,) = [each for each in lint(under_skies(tmp_path, 1, blue="day")) if each.code == "needs_format"]
    assert 'layer "blue"' in warning.message


def test_a_layer_for_a_time_that_never_comes_is_refused(tmp_path):
    with pytest.raises(GameError, match=r'field.tmx.*layer "blue".*"nihgt".*"night"'):
        under_skies(tmp_path, 2, blue="day, nihgt")


def test_a_hero_is_outlined_only_over_a_larger_monster(tmp_path):
    ogre = {"id": "ogre", "name": "Ogre", "size": [160, 200], "behaviour": "still"}
    maps = {"field": tmx(".@.......o...\n#############", sky=14, o=obj("EnemySpawn", "ogre"))}
    screen = Screen(make_game(tmp_path, {"monsters": [ogre]}, maps=maps), "level")
    screen.tick(times=30)
    assert not where(screen.look(), "#FFFFFF", 1)
    screen.tick(RIGHT, 70)
    body = screen.world.hero.body
    assert where(screen.look(), "#FFFFFF", 1).collidepoint(on_screen(screen, body.x, body.y - 40))


def test_in_pixel_art_a_pickups_glint_is_to_the_scale_of_the_level(level):
    view, roles = (
        {"width": 320, "height": 180, "pixel_art": True},
        [{"id": "frog", "name": "Frog", "size": [10, 21]}],
    )
    screen = level("....@o", format=2, view=view, roles=roles)
    widths = []
    for _ in range(19):
        screen.wait(0.1)
        widths += [glint.width for glint in [where(screen.look(), "#FFFBE8", 1)] if glint]
    assert max(widths) == 7 * 4


@pytest.mark.parametrize(("goal", "flags"), [("inn", True), ("town", False)])
def test_the_door_to_a_quests_level_carries_a_flag(tmp_path, goal, flags):
    maps = {"town": room(".@.......d.\n###########", d=obj("Exit", "inn")), "inn": room(".@\n##")}
    step = {"text": "Go", "done": {"required_flags": "gone"}, "level": goal}
    screen = Screen(rooms(tmp_path, maps, {"quests": [{"id": "go", "name": "Go", "steps": [step]}]}), "level")
    assert bool(where(screen.look(), screen.easel.theme.notice)) == flags

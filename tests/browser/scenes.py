"""Scripts that run unchanged on a desktop and in the page. They yield whenever they wait for a scene."""

import random

import pygame

from kithway.desktop.screens.books.bag import Bag
from kithway.desktop.screens.books.journal import Journal
from kithway.desktop.screens.books.rooms import RoomMap
from kithway.desktop.session import Session
from kithway.draw.paint import fall, halo, tinted, vector
from kithway.draw.tilemap.blending import OVERLAPS, blend
from kithway.draw.tilemap.pixels import put, washed
from kithway.play import Advance, Choose, Commands, Leave, Open, Playthrough, SetDifficulty, Skip, Travel
from kithway.tiled import Colour
from kithway.world.hero.camera import snap_to_hero

BALL = '<circle cx="60" cy="45" r="42" fill="url(#h)"/>'


def arrive(shell):
    while shell.director.changing:
        shell.director.update(1)
        shell.runner.work()
        yield
    shell.director.fade = 0
    random.seed(1)


def levels_with_monsters(game):
    return [name for name, layout in game.layouts.items() if name in game.levels and layout.spawn_points]


def enter(shell, level=None):
    shell.begin(Session(play := Playthrough.new(shell.game, level=level)))
    while play.state.conversation:  # An opening scene.
        play.act(Skip())
        if play.state.conversation:
            play.act(Choose(play.story.pending.event) if play.story.pending else Leave())
    play.act(SetDifficulty(0.01))
    yield from arrive(shell)
    return play


def stand_at(play, x, y):
    play.world.put(play.world.hero.body, x, y)
    snap_to_hero(play.world)


def steps(shell, count, commands=lambda _: Commands()):
    for step in range(count):
        shell.inputs.take = lambda step=step: commands(step)
        shell.step()
    shell.draw()


def fighting(frame):
    skill = 0 if frame % 60 == 1 else None
    return Commands(
        move=(1, 0, -1, 0)[frame // 45 % 4], jump=frame % 150 < 15, attack=frame % 2 == 0, skill=skill
    )


def five_scenes(shell):
    """Yields the name of each once it is on the canvas."""
    shell.go("menu")
    yield from arrive(shell)
    steps(shell, 30)
    yield "menu"

    shell.change_settings(language="zh")
    yield from start_a_talk(shell)
    yield "talk"

    shell.change_settings(language="en")
    play = yield from start_a_fight(shell, levels_with_monsters(shell.game)[1])
    steps(shell, 130, fighting)
    yield "fight"

    shell.open(bag := Bag(shell, play))
    bag.turn_to(2)
    steps(shell, 1)
    yield "bag"

    shell.act(Travel())
    yield from arrive(shell)
    steps(shell, 30)
    yield "world map"


def errands(shell):
    """For the game of `test_world.py` that has a skin, a staged scene, a shop, quests and rooms."""
    shell.go("menu")
    yield from arrive(shell)
    steps(shell, 30)
    yield "logo"

    yield from start_a_talk(shell)
    shell.act(Open("tea"))
    for name in ("picture", "staging", "shop"):
        steps(shell, 150)
        yield name
        if name != "shop":
            shell.act(Advance())
    assert type(shell.screen.front).__name__ == "ShopMenu"

    play = yield from enter(shell, "mine")
    steps(shell, 60)
    yield "hearts"
    for name, book in (("quests", Journal), ("rooms", RoomMap)):
        shell.open(page := book(shell, play))
        steps(shell, 30)
        yield name
        shell.dismiss(page)


def pixels(shell):
    return pygame.image.tobytes(shell.window.canvas, "RGB")


def start_a_talk(shell):
    play = yield from enter(shell)
    person = next(thing for thing in play.world.layout.things if type(thing).__name__ == "Npc")
    stand_at(play, person.area.centre_x, person.area.bottom)
    steps(shell, 200, lambda step: Commands(interact=step == 20))
    assert play.state.conversation


def start_a_fight(shell, level):
    play = yield from enter(shell, level)
    stand_at(play, play.world.layout.spawn_points[0].x, play.world.layout.spawn_points[0].y)
    return play


def fight_a_frame(shell, frame):
    shell.read_events()
    steps(shell, 1, lambda _: fighting(frame))
    shell.window.show()


def strokes(shell):
    """Each kind of drawing alone, over most of a small part of the canvas, whose name it yields."""
    ball = vector(
        (120, 90), halo("h", 50, 40, 70, (0, "#FF4020", 1), (0.5, "#20C0FF", 0.8), (1, "#FFFF00", 0)) + BALL
    )
    ground = vector(
        (120, 90), fall("f", 0, 90, "#204080", "#E0C040") + '<rect width="120" height="90" fill="url(#f)"/>'
    )
    draw, transform, flags = pygame.draw, pygame.transform, ("ADD", "SUB", "MULT", "MIN", "MAX")

    def changed(change):
        change(picture := ball.copy())
        return picture

    drawings = {
        "svg": lambda on: on.blit(ball),
        "alpha": lambda on: on.blit(changed(lambda it: it.set_alpha(100)), (-10, 5), (5, 5, 100, 70)),
        "flip": lambda on: on.blit(transform.flip(ball, True, True)),
        "rotate": lambda on: on.blit(transform.rotate(ball, 90)),
        "rotozoom": lambda on: on.blit(
            turned := transform.rotozoom(ball, 30, 0.8), turned.get_rect(center=(60, 45))
        ),
        "scale": lambda on: on.blit(transform.scale(ball, (240, 180)), (-60, -40)),
        "smoothscale": lambda on: on.blit(transform.smoothscale(ball, (70, 50))),
        "bounds": lambda on: on.fill("red", transform.smoothscale(ball, (70, 50)).get_bounding_rect()),
        "rect": lambda on: draw.rect(on, "white", (10, 10, 90, 60), 5, 12),
        "circle": lambda on: draw.circle(on, "gold", (60, 45), 30),
        "polygon": lambda on: draw.polygon(on, (200, 30, 30), [(5, 5), (110, 5), (60, 80)]),
        "lines": lambda on: draw.lines(on, "black", True, [(10, 10), (100, 10), (100, 70), (10, 70)], 3),
        "mask": lambda on: on.blit(
            changed(lambda it: it.blit(transform.flip(ball, True, False), special_flags=8))
        ),
        "tint": lambda on: on.blit(tinted(ball, "#40FF40", 0.6)),
        "wash": lambda on: put(on, washed(ball.premul_alpha(), Colour(255, 128, 64), 0.6), (0, 0)),
    }
    for name in flags:
        flag = getattr(pygame, f"BLEND_RGB_{name}")
        drawings[f"fill {name}"] = lambda on, f=flag: on.blit(
            changed(lambda it: it.fill((90, 160, 30), None, f))
        )
        drawings[f"blit {name}"] = lambda on, f=flag: on.blit(
            transform.flip(ground, False, True), special_flags=f
        )
    for mode in OVERLAPS:
        drawings[mode] = lambda on, mode=mode: blend(
            on, mode, lambda layer: put(layer, ball.premul_alpha(), (0, 0))
        )
    whole = shell.window.canvas
    for name, drawing in drawings.items():
        shell.window.canvas = whole.subsurface(30, 20, 120, 90)
        shell.window.canvas.blit(ground)
        drawing(shell.window.canvas)
        yield name


def languages(shell):
    """The game's title in each."""
    whole = shell.window.canvas
    for language in shell.game.languages:
        shell.change_settings(language=language)
        shell.window.canvas = whole.subsurface(0, 0, 640, 120)
        shell.window.canvas.fill("black")
        shell.easel.text.write(shell.window.canvas, shell.easel.tr.text(shell.game.title), (20, 40))
        yield language
    shell.window.canvas = whole

"""Presses keys and buttons at random. For a long run: python -m tests.desktop.monkey FRAMES [SEED [GAME]]"""

import os
import random
import sys
import tempfile
from collections import Counter
from unittest.mock import Mock, patch

import pygame
from pygame.event import Event

from kithway.content import load_game
from kithway.desktop.devices.controls import DEFAULT_BINDINGS, INTENTS
from kithway.desktop.devices.inputs import PAD_AXES
from kithway.desktop.session import Session, new_playthrough
from kithway.desktop.shell import Shell
from kithway.play import Travel
from kithway.play.state import Conversation
from tests.desktop.events import axis_event, button_event, motion_event
from tests.desktop.tale import write_tale

BOUND = [button for buttons in DEFAULT_BINDINGS.values() for button in buttons]
BUTTONS = [*BOUND, *INTENTS, "key:backspace", "key:f11", "key:z", "mouse:2", "pad:guide"]
IN_A_LEVEL = ["key:d"] * 8 + ["key:a"] * 3 + ["key:w"] * 12 + ["key:j"] * 6 + ["key:space", "key:k"]
FRAMES_A_START = 500


@patch("socket.getaddrinfo", Mock(side_effect=OSError("offline")))
@patch("socket.socket.connect", Mock(side_effect=OSError("offline")))
def run(game, frames, seed):
    """Returns for how many frames each scene and menu was in front. No address that it types is reached."""
    chance, seen = random.Random(seed), Counter()
    random.seed(seed)
    shell = Shell(game)
    try:
        for frame in range(frames):
            if frame % FRAMES_A_START == 0:
                start_somewhere(shell, frame // FRAMES_A_START, chance)
            for event in events(shell, chance):
                pygame.event.post(event)
            shell.read_events()
            shell.step()
            if shell.director.changing and (frame % 20 == 0 or shell.director.scene is None):
                shell.director.finish()  # Or the seed would not decide for how many frames a load lasts.
            front = (shell.director.scene_id, type(shell.screen.modals.top).__name__)
            if chance.random() < 0.05 or not all(seen[name] for name in front):
                shell.draw()
            seen.update(front)
    finally:
        shell.close()
    del seen["NoneType"]
    return seen


def start_somewhere(shell, turn, chance):
    """Left to itself, a monkey would never get far into a game."""
    shell.director.finish()
    shell.change_settings(bindings=DEFAULT_BINDINGS)
    places = [None, ":sandbox", ":map", ":talk", ":death", *shell.game.levels, ":credits", *shell.game.scenes]
    place, role = places[turn % len(places)], chance.choice(list(shell.game.rules.roles))
    if place is None:
        shell.go("menu")
    else:
        level = place if place in shell.game.levels else None
        play = new_playthrough(shell.game, role, level, "sandbox" if place == ":sandbox" else "play")
        if place == ":map":
            play.act(Travel())
        elif place == ":talk":
            people = shell.game.script.others
            play.state.conversation = Conversation(people[turn // len(places) % len(people)])
        elif place == ":death":
            play.world.hero.hp = 0
        play.state.credits_due = place == ":credits"
        play.state.scene = place if place in shell.game.scenes else None
        for item in shell.game.script.items:
            if chance.random() < 0.5:
                play.story.give(item)
        shell.begin(Session(play))
    shell.director.finish()


def events(shell, chance):
    in_a_level = shell.director.scene is not None and shell.screen.front is None
    roll, at = chance.random(), (chance.randrange(-20, 1300), chance.randrange(-20, 740))
    if roll < 0.5:
        button = chance.choice(IN_A_LEVEL if in_a_level and roll < 0.47 else BUTTONS)
        yield button_event(button, False, at=at)
        yield button_event(button, True, at=at)
        if chance.random() < 0.8:
            yield button_event(button, False, at=at)
    elif roll < 0.56 and not in_a_level:
        widgets = [each for each in shell.screen.front.widgets if each.key] if shell.director.scene else []
        at = shell.window.from_canvas(chance.choice(widgets).box).center if widgets else at
        yield from (
            motion_event(at),
            button_event("mouse:1", True, at=at),
            button_event("mouse:1", False, at=at),
        )
    elif roll < 0.6:
        yield chance.choice(
            [
                motion_event(at),
                axis_event(chance.choice(PAD_AXES[:2]), chance.uniform(-1, 1)),
                Event(pygame.MOUSEWHEEL, x=0, y=chance.randint(-3, 3)),
                Event(pygame.TEXTINPUT, text="灯a"),
                Event(pygame.WINDOWFOCUSGAINED),
            ]
        )
    elif roll < 0.603:
        yield chance.choice(
            [Event(pygame.WINDOWFOCUSLOST), Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)]
        )


def main(frames, seed="1", game=None):
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", KITHWAY_DATA_DIR=folder)
        seen = run(load_game(game or write_tale(f"{folder}/tale")), int(frames), int(seed))
    print(", ".join(f"{name} {count}" for name, count in seen.most_common()))


if __name__ == "__main__":
    main(*sys.argv[1:])

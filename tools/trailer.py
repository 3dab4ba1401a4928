"""Films the README's animation: a scene in the window, and then moments of the bot's play.

    python -m tools.trailer

It needs Pillow, from the `art` extra.
"""

import os
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import pygame
from PIL import Image

from kithway.bot import playtest
from kithway.content import Game, load_game
from kithway.desktop.devices.window import start_video
from kithway.desktop.session import Session
from kithway.desktop.shell import Shell
from kithway.draw.easel import Easel
from kithway.draw.photograph import Spectator
from kithway.play import Advance, Commands, Playthrough
from kithway.world.world import World

OUTPUT = Path(__file__).parents[1] / "docs" / "pictures" / "lantern-home.webp"
SIZE = 640, 360
TICKS_A_FRAME = 5
TICKS_A_LINE = 100
LEAD_IN = 30
"""Ticks that are watched and not filmed, so that a clip opens with its sparks and dust."""


def boss_is_below(share: float) -> Callable[[World], bool]:
    return lambda world: any(m.hp < share * world.rules.monsters[m.kind].hp for m in world.monsters)


CLIPS: dict[str, tuple[Callable[[World], bool], int]] = {
    "reeds_yard": (lambda world: len(world.monsters) > 2, 130),
    "bamboo_valley": (lambda world: world.hero.body.vy < -1000, 100),
    "bamboo_clearing": (boss_is_below(0.55), 190),
    "kiln_firebox": (lambda world: world.hero.body.x > 900, 100),
    "peak_needles": (lambda world: world.hero.motion == "sliding", 100),
}
"""By room: when to begin, and for how many ticks."""


def as_frame(canvas: pygame.Surface) -> Image.Image:
    whole = Image.frombytes("RGB", canvas.size, pygame.image.tobytes(canvas, "RGB"))
    return whole.resize(SIZE, Image.Resampling.LANCZOS)


def scene(game: Game) -> Iterator[Image.Image]:
    """Three lines of the first talk with Yan."""
    play, shell = Playthrough.new(replace(game, on_start=None)), Shell(game, language="en")
    shell.begin(Session(play))
    shell.director.finish()
    assert play.world
    yan = next(thing for thing, use in play.world.layout.uses() if use.talks_to == "yan")
    for _ in range(400):  # Until the camera has settled, and the village's name has gone.
        play.world.put(play.world.hero.body, play.world.area_of(yan.id).centre_x - 40, yan.foot[1])
        shell.step()
    shell.tick(Commands(interact=True))
    assert play.state.conversation
    while not (play.dialogue and play.dialogue.lines):
        shell.step()
    for _ in range(3):
        for tick in range(TICKS_A_LINE):
            shell.step()
            if tick % TICKS_A_FRAME == 0:
                shell.draw()
                yield as_frame(shell.window.canvas)
        shell.act(Advance())
    shell.close()


def action(game: Game) -> list[Image.Image]:
    frames: list[Image.Image] = []
    spectator, ticks_left = Spectator(Easel(game)), dict[str, int]()

    def film(play: Playthrough, happenings: list[object]) -> None:
        if not play.world or (room := play.world.level.id) not in CLIPS or play.state.conversation:
            return
        begins, length = CLIPS[room]
        if room not in ticks_left and begins(play.world):
            ticks_left[room] = LEAD_IN + length
            spectator.watch(play, [], seconds=0)
            spectator.watch(play, [], seconds=10)  # The room's name has long gone.
        if ticks_left.get(room):
            ticks_left[room] -= 1
            spectator.watch(play, happenings)
            if ticks_left[room] < length and ticks_left[room] % TICKS_A_FRAME == 0:
                frames.append(as_frame(spectator.picture(play)))

    playtest(Playthrough.new(game), observers=[film], until=lambda: ticks_left.keys() == CLIPS.keys())
    return frames


def main() -> None:
    start_video(headless=True)
    game = load_game("lantern")
    with tempfile.TemporaryDirectory() as os.environ["KITHWAY_DATA_DIR"]:
        first, *rest = [*scene(game), *action(game)]
    first.save(OUTPUT, save_all=True, append_images=rest, duration=TICKS_A_FRAME * 1000 // 60, quality=45)
    print(f"{len(rest) + 1} frames, {OUTPUT.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()

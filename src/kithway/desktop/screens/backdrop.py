"""What lies behind a menu: the game's picture, or a night with drifting lights, which a skin does without."""

from math import sin

from pygame import Surface

from kithway.draw.easel import Easel
from kithway.draw.paint import fall, mix, vector

_LIGHTS = 22


class Backdrop:
    def __init__(self, easel: Easel, picture: str | None, size: tuple[int, int]) -> None:
        self._easel = easel
        self._picture = easel.pictures.backdrop(picture, size) if picture else _night(easel, size)

    def draw(self, canvas: Surface, seconds: float) -> None:
        canvas.blit(self._picture)
        if self._easel.game.is_plain:
            return
        width, height = canvas.size
        for light in range(_LIGHTS):
            rise = (light * 0.5698 + seconds * (0.012 + light % 5 * 0.004)) % 1
            x = (light * 0.7549 % 1) * width + 24 * sin(seconds * 0.5 + light)
            at, opacity = (x, height * (1 - rise)), 0.8 * sin(rise * 3.14)
            self._easel.ornaments.glow(canvas, at, 7 + light % 3 * 4, self._easel.theme.notice, opacity)


def _night(easel: Easel, size: tuple[int, int]) -> Surface:
    theme, (width, height) = easel.theme, size
    dusk = mix(mix(theme.plate, theme.accent, 0.4), theme.border, 0.3)
    sky = Surface(size, 0, 32)
    if easel.game.is_plain:
        sky.fill(theme.well)
        return sky
    column = fall("sky", 0, height, theme.well, mix(theme.plate, dusk, 0.35), dusk, dusk)
    strip = vector((16, height), f'{column}<rect width="16" height="{height}" fill="url(#sky)"/>')
    sky.fblits([(strip, (x, 0)) for x in range(0, width, 16)])
    hills = ""
    for depth in range(3):
        ridge = "".join(f"L{x} {_ridge(x, depth):.1f}" for x in range(0, width + 16, 16))
        hills += f'<path fill="{mix(dusk, theme.well, 0.35 + 0.27 * depth)}" d="M0 280{ridge}V280Z"/>'
    sky.blit(vector((width, 280), hills), (0, height - 280))
    return sky


def _ridge(x: int, depth: int) -> float:
    return 70 + 62 * depth + 30 * sin(x / (150 + 50 * depth) + 2 * depth) + 14 * sin(x / 67 + depth)

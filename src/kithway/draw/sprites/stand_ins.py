"""Paper figures for whatever an author has not drawn yet, so that a game can be played before it has art."""

from math import sin, tau
from typing import Literal
from zlib import crc32

from kithway.draw.paint import fall, halo, mix, vector
from kithway.draw.sprites.figures import IDLE, Animation, Figure, Pose
from kithway.world.objects.looks import CREAM, GOLD, INK, Sketch

Kind = Literal["person", "creature", "item", "slash", "shot", "blast"] | Sketch
"""A map object's kind brings its own sketch."""

_COLOURS = ("#DC3A2A", "#2A9D84", "#E09A38", "#7458C0", "#3498C8", "#C8508C")

Stance = tuple[float, float, float]
"""In degrees: the lean of the body, the stride of the legs and the swing of the arm."""

_STANCES: dict[str, tuple[list[Stance], float]] = {
    IDLE: ([(sin(tau * step / 4), 5, 8 + 4 * sin(tau * step / 4)) for step in range(4)], 0.3),
    "move": ([(5, 32 * sin(tau * step / 6), 35 * sin(tau * step / 6)) for step in range(6)], 0.09),
    "jump": ([(6, 35, -120)], 1),
    "climb": ([(0, 22 * side, -150 - 22 * side) for side in (1, -1)], 0.16),
    "dash": ([(28, 48, 70)], 1),
    "dodge": ([(lean, 55, -60) for lean in (45, 135, 225, 315)], 0.08),
    "wall_slide": ([(-8, 24, -140)], 1),
    "windup": ([(-6, 14, 90), (-12, 18, 150)], 0.1),
    "attack": ([(14, 28, -100), (10, 24, -60)], 0.1),
    "hurt": ([(-16, 12, -40)], 1),
    "fall": ([(-25, 10, -40), (-55, 10, -80), (-85, 6, -20)], 0.1),
}
_ONLY_FOR_PEOPLE = ("climb", "dash", "dodge", "wall_slide")


def colour_of(name: str) -> str:
    return _COLOURS[crc32(name.encode(errors="replace")) % len(_COLOURS)]


def stand_in(kind: Kind, colour: str, width: float, height: float, *, only_idle: bool = False) -> Figure:
    """A figure that fills a box, anchored at its feet; a slash, shot or blast at its centre."""

    def pose(shapes: str) -> Pose:
        # Shapes are drawn in a box of 100 by 100 that stands on 0, 0, and have room to lean out of it.
        reach = round(1.3 * max(width, height)) + 2
        pen = f'stroke="{INK}" stroke-width="2.6" stroke-linejoin="round" stroke-linecap="round"'
        where = f"translate({reach} {reach}) scale({width / 100} {height / 100})"
        body = f'<g {pen} transform="{where}">{shapes}</g>'
        return Pose(vector((2 * reach, reach + round(height * 0.6) + 2), body), (reach, reach))

    if kind in ("person", "creature"):
        draw = _person if kind == "person" else _creature
        # A person keeps a person's proportions, whatever the box.
        width = height if kind == "person" else width
        return Figure(
            {
                animation: Animation((pose(draw(colour, stance)), seconds) for stance in stances)
                for animation, (stances, seconds) in _STANCES.items()
                if animation == IDLE or not only_idle
                if kind == "person" or animation not in _ONLY_FOR_PEOPLE
            }
        )
    if kind in ("slash", "blast"):
        frames = [_effect(kind, colour, step / 4) for step in range(5)]
        return Figure({IDLE: Animation((pose(frame), 0.05) for frame in frames)})
    if isinstance(kind, Sketch):
        states = {IDLE: kind.idle, "open": kind.idle if kind.open is None else kind.open}
    else:
        states = {IDLE: _still(kind, colour)}
    return Figure({state: Animation([(pose(shapes), 1)]) for state, shapes in states.items()})


def _shape(path: str, colour: str, more: str = "") -> str:
    return f'<path d="{path}" fill="{colour}" {more}/>'


def _oval(x: float, y: float, rx: float, ry: float, colour: str, more: str = "") -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}" fill="{colour}" {more}/>'


def _person(colour: str, stance: Stance) -> str:
    lean, stride, swing = stance
    dark = mix(colour, INK, 0.45)
    parts = [
        *(
            _shape("M-5 -30H5V-7L11 -5V-1H-5Z", dark, f'transform="rotate({s * stride} 0 -30)"')
            for s in (1, -1)
        ),
        _shape("M-10 -64H10L18 -22Q0 -17 -18 -22Z", colour),
        _shape("M-13.5 -46H13.5L14.5 -40H-14.5Z", GOLD, 'stroke-width="1.5"'),
        _oval(-12, -94, 7, 7, INK),
        _oval(1, -79, 17, 17, CREAM),
        _shape("M-15 -71C-23 -98 12 -106 18 -84C8 -90 -2 -86 -4 -76Z", INK),
        _oval(10, -78, 1.8, 2.6, INK, 'stroke="none"') + _oval(5, -71, 3.5, 2.5, "#F49A8C", 'stroke="none"'),
        f'<g transform="rotate({swing} 0 -58)">{_oval(0, -32, 4, 4, CREAM)}',
        _shape("M-4 -60H4L7 -36H-7Z", mix(colour, CREAM, 0.2)) + "</g>",
    ]
    # Leaning further than this is a roll, curled up about the middle of the body.
    where = (
        f"translate(0 -32) rotate({lean}) scale(.8 .62) translate(0 50)" if lean > 40 else f"rotate({lean})"
    )
    return f'<g transform="{where}">{"".join(parts)}</g>'


def _creature(colour: str, stance: Stance) -> str:
    lean, stride, _ = stance
    hide = fall("hide", -100, 0, mix(colour, INK, 0.25), mix(colour, INK, 0.75))
    outline = "M-42 -4Q-56 -40 -36 -66L-34 -96L-14 -78Q2 -84 16 -78L36 -98L38 -64Q56 -38 42 -4Q0 2 -42 -4Z"
    face = _shape("M-6 -58L14 -48Q0 -38 -6 -58ZM40 -58L24 -48Q38 -38 40 -58Z", CREAM, 'stroke="none"')
    face += _shape("M2 -30L9 -24L16 -30L23 -24L31 -31Q18 -6 2 -30Z", CREAM, 'stroke="none"')
    squash = 1 - abs(stride) / 400 if lean > -20 else 1 + lean / 110
    where = f"skewX({-max(lean, -20)}) scale(1 {squash})"
    return f'{hide}<g transform="{where}">{_shape(outline, "url(#hide)")}{face}</g>'


def _effect(kind: Kind, colour: str, share: float) -> str:
    opacity = f'opacity="{1 - 0.75 * share}"'
    if kind == "slash":
        blade = f"M-35 -48C75 -50 75 40 0 49C{20 + 30 * share} 20 {30 + 30 * share} -35 -35 -48Z"
        return _shape(blade, CREAM, opacity).replace("<path", f'<path stroke="{colour}"')
    radius = 30 + 19 * share
    light = halo("light", 0, 0, radius, (0, CREAM, 1 - share), (0.7, colour, 0.6), (1, CREAM, 1))
    return light + _oval(0, 0, radius, radius, "url(#light)", f'stroke="{colour}" {opacity}')


def _still(kind: Kind, colour: str) -> str:
    if kind == "shot":
        return _oval(0, 0, 48, 48, colour, 'stroke-width="6"') + _oval(10, 0, 24, 24, CREAM, 'stroke="none"')
    gem = _shape("M-28 -92H28L48 -60L0 -3L-48 -60Z", colour, 'stroke-width="5"')
    return gem + _shape("M-16 -84H16L24 -60H-24Z", mix(colour, CREAM, 0.6), 'stroke="none"')

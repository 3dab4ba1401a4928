"""The numbers that set how a game feels. Distances are pixels and times are seconds."""

from math import sqrt
from typing import Annotated

from pydantic import Field

from kithway.schema import Definition, Seconds
from kithway.world.combat.attributes import Attributes

Speed = Annotated[float, Field(gt=0, le=100_000)]
Distance = Annotated[int, Field(ge=0, le=10_000)]
Whole = Annotated[int, Field(ge=0, le=1_000_000_000)]
Fraction = Annotated[float, Field(ge=0, le=1)]
Size = tuple[Annotated[int, Field(ge=4, le=2000)], Annotated[int, Field(ge=10, le=2000)]]
"""Width and height. A body is taller than the steps that it takes."""

GROUND_MARGIN = 0.24
"""A little more than the HUD covers."""


class Movement(Definition):
    walk_speed: Speed = 220
    run_speed: Speed = 340
    acceleration: Speed = 2800
    """On the ground, in pixels a second, each second."""
    air_acceleration: Speed = 2000
    gravity: Speed = 2400
    fall_speed: Speed = 1000
    """The fastest that anything falls."""
    jumps: int = Field(default=2, ge=0, le=9)
    jump_height: Distance = 136
    air_jump_height: Distance = 104
    jump_cut: Fraction = 0.45
    """How much of a jump's speed is left when the key is let go early."""
    ledge_grace: Seconds = 0.1
    """How long after leaving the ground the first jump still works."""
    jump_buffer: Seconds = 0.1
    """How early a jump, a dash or a dodge may be pressed."""
    corner_correction: Distance = 12
    """A jump that clips a corner by this much slips round it."""
    climb_speed: Speed = 170
    dash_distance: Distance = 200
    dash_seconds: Seconds = 0.2
    dash_cooldown: Seconds = 0.25
    """From the end of one dash to the start of the next."""
    dodge_distance: Distance = 150
    dodge_seconds: Seconds = 0.33
    """No blow lands for all of this."""
    dodge_cooldown: Seconds = 0.3
    wall_slide_speed: Speed = 160
    wall_jump_height: Distance = 112
    wall_kick_speed: Speed = 300
    """Away from the wall."""
    wall_kick_seconds: Seconds = 0.2
    """How long a kick carries the hero away before they can steer again."""
    lift_grace: Seconds = 0.16
    """How long after a platform has stopped a jump still takes its speed."""
    reach: Distance = 48
    """How near something must be to be talked to or picked up."""
    rummage_seconds: Seconds = 0.8
    look_ahead: Distance = 90
    """How far the camera leads the hero."""
    ground_margin: Annotated[float, Field(ge=0, le=0.5)] | None = None
    """In a jump, the camera keeps this share of the view below the ground that was left. Format 2: 0.24."""

    def leap(self, height: float) -> float:
        """The vertical speed that carries a body this high."""
        return -sqrt(2 * self.gravity * height)


class Combat(Definition):
    strength_factor: float = Field(default=1.5, ge=0, le=100)
    critical_factor: float = Field(default=1.5, ge=1, le=100)
    roll: Fraction = 0.05
    """Damage varies by this much, up and down."""
    attack_buffer: Seconds = 0.2
    """How early an attack or a skill may be pressed."""
    chain_seconds: Seconds = 0.35
    """How long after a skill has ended its key still uses the `next` one."""
    bounce_height: Distance = 120
    """How high a downward hit throws the hero."""
    hit_stop: Seconds = 0.05
    """How long the world stands still when the hero strikes or is struck."""
    flinch: Seconds = 0.2
    """How long a hit takes control away."""
    poise: Seconds = 1.1
    """How long a monster is safe from a second flinch, and the hero from a second stun."""
    invulnerability: Seconds = 0.8
    """How long the hero is safe after a hit."""
    break_seconds: Seconds = 3
    lose_sight: float = Field(default=1.2, ge=1, le=100)
    """A monster gives up at this many times its sight."""
    hazard_damage: Whole = 10
    pit_damage: Fraction = 0.15
    """The share of full HP that falling off the map costs."""
    pit_pause: Seconds = 0
    """How long the hero then stands still, if longer than a flinch: time to let go of the key."""


class Spawning(Definition):
    interval: Seconds = 0.4
    """Between the members of a group."""
    spacing: Distance = 80
    wave_delay: Seconds = 1.5


class Growth(Definition):
    experience_per_level: int = Field(default=100, ge=1)
    """The next level costs this times the present one."""
    max_level: int = Field(default=50, ge=1, le=999)
    attribute_points: Whole = 3
    """Given with each level."""
    skill_points: Whole = 1
    point_values: Attributes = Attributes.model_construct(
        hp=8, mp=5, strength=1, defence=2, critical=1, speed=1
    )
    """What one attribute point buys. An attribute at 0 cannot be bought."""

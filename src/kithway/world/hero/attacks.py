"""Which skill the hero's keys use: the one on the key, the next link of its chain, or one of its forms."""

from collections.abc import Iterator

from kithway.world.combat.casting import begin_cast, is_ready
from kithway.world.combat.skills import Skill
from kithway.world.commands import Commands
from kithway.world.state import Chain, Hero
from kithway.world.units import ticks
from kithway.world.world import World


def note_attack_presses(world: World, hero: Hero, commands: Commands) -> None:
    # Only a fresh press waits for its turn, or one tap would outlast a quick skill and use it twice.
    pressed = _slotted(world, commands) if commands.skill != hero.skill_held else None
    if pressed is None and commands.attack and not hero.attack_held:
        is_skill_waiting = _waiting(world, hero) not in (None, world.loadout.attack)
        pressed = None if is_skill_waiting else world.loadout.attack
    hero.attack_held, hero.skill_held = commands.attack, commands.skill
    if pressed:
        hero.wanted_skill = pressed
        hero.skill_wanted_until = world.clock + 1 + max(1, ticks(world.rules.combat.attack_buffer))


def try_to_attack(world: World, hero: Hero, commands: Commands) -> None:
    attack = world.loadout.attack
    hero.wanted_skill = _waiting(world, hero)
    for key in (_slotted(world, commands), hero.wanted_skill, attack if commands.attack else None):
        if key and (chosen := variant_of(world, world.rules.skills[key], commands)):
            # A skill may cut short the recovery of a plain attack.
            if hero.cast is None or (
                _key_in_use(hero) == attack != key and world.clock >= hero.cast.recovers
            ):
                _use(world, hero, commands, world.rules.skills[key], *chosen)
            return


def variant_of(world: World, first: Skill, commands: Commands) -> tuple[Skill, int] | None:
    """What the key of this skill would use now, and its pitch. None if nothing is ready."""
    hero, skills = world.hero, world.rules.skills
    if first.variants:
        in_air = not hero.body.grounded and hero.motion != "climbing"
        pitch, chain = commands.down - commands.up, hero.chain
        last = (
            skills.get(chain.last)
            if chain and chain.first == first.id and world.clock < chain.until
            else None
        )
        # A chain that began on the ground does not go on in the air, if there is a form for that.
        goes_on = not first.air or in_air == any(link is last for link in _links_from(world, first.air))
        options = (
            (first.down if in_air and pitch > 0 else None, 1),
            (first.up if pitch < 0 else None, -1),
            (last.next if last and goes_on else None, 0),
            (first.air if in_air else None, 0),
        )
        for name, aim in options:
            if name and is_ready(world, hero, skills[name]):
                return skills[name], aim
    return (first, 0) if is_ready(world, hero, first) else None


def _use(world: World, hero: Hero, commands: Commands, first: Skill, skill: Skill, pitch: int) -> None:
    hero.facing = commands.move or hero.facing
    if hero.wanted_skill in (first.id, world.loadout.attack):
        hero.wanted_skill = None
    begin_cast(world, hero, skill, pitch)
    assert hero.cast
    # A blow up or down is not a link, so the chain starts over after it.
    until = 0 if pitch else hero.cast.ends + 1 + ticks(world.rules.combat.chain_seconds)
    hero.chain = Chain(first.id, skill.id, until) if first.variants else None


def _links_from(world: World, name: str | None) -> Iterator[Skill]:
    while name:
        yield (skill := world.rules.skills[name])
        name = skill.next


def _key_in_use(hero: Hero) -> str | None:
    return hero.chain.first if hero.chain else hero.cast.skill if hero.cast else None


def _slotted(world: World, commands: Commands) -> str | None:
    return None if commands.skill is None else world.loadout.slots[commands.skill]


def _waiting(world: World, hero: Hero) -> str | None:
    return hero.wanted_skill if world.clock < hero.skill_wanted_until else None

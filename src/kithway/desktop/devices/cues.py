"""Which sound each happening makes."""

from collections.abc import Iterator

from kithway import story
from kithway.content.presentation import Cue
from kithway.play import Playthrough
from kithway.play import happenings as play_did
from kithway.world import happenings as world_did
from kithway.world.state import HERO
from kithway.world.units import TICK
from kithway.world.world import World

_STRIDE = 0.9
"""In heights of the hero."""

_CUES: dict[type, Cue] = {
    world_did.Jumped: "jumped",
    world_did.Landed: "landed",
    world_did.Dashed: "dashed",
    world_did.Dodged: "dodged",
    world_did.Sprung: "sprung",
    world_did.Switched: "switched",
    world_did.Struck: "struck",
    world_did.Shattered: "shattered",
    world_did.Guarded: "guarded",
    world_did.Bounced: "bounced",
    world_did.Spilled: "spilled",
    world_did.Defeated: "defeated",
    world_did.Died: "died",
    world_did.Spawned: "spawned",
    world_did.Broken: "broken",
    world_did.PhaseChanged: "phase_changed",
    world_did.ArenaShut: "arena_shut",
    world_did.ArenaOpened: "arena_opened",
    world_did.Cleared: "cleared",
    world_did.CheckpointReached: "checkpoint",
    world_did.Rummaging: "rummaging",
    world_did.PortalClosed: "refused",
    play_did.Barred: "refused",
    play_did.Lacked: "refused",
    play_did.SceneOpened: "portal",
    play_did.LevelledUp: "levelled_up",
    play_did.Equipped: "equipped",
    play_did.Drank: "drank",
    play_did.Rested: "rested",
    story.ItemGained: "picked_up",
    story.FirstFind: "found",
    story.CollectionCompleted: "collection_completed",
    story.StageChanged: "stage_changed",
    story.AchievementEarned: "achievement",
}


WITH_THEIR_NOTICE = (story.CollectionCompleted, story.StageChanged, story.AchievementEarned)
"""These sound when their title or banner comes up, which may be long after they happen."""


class Footsteps:
    """Tells when the hero's foot comes down."""

    def __init__(self) -> None:
        self._clock = 0
        self._strides = 0.5

    def is_due(self, world: World) -> bool:
        """Ask after each tick."""
        hero, body = world.hero, world.hero.body
        has_ticked, self._clock = world.clock != self._clock, world.clock
        if not (body.grounded and body.vx and not body.blocked and hero.motion == "free"):
            self._strides = 0.5
        elif has_ticked:
            self._strides += abs(body.vx) * TICK / (_STRIDE * body.height)
        is_due = self._strides >= 1
        self._strides %= 1
        return is_due


def sound_of(happening: object, play: Playthrough) -> str | None:
    if isinstance(happening, world_did.SkillUsed):
        return play.rules.skills[happening.skill].sound
    if isinstance(happening, play_did.SoundCued):
        return happening.path
    cue = _cue(happening)
    if cue == "cleared" and not play.game.tells_of(happening):
        return None
    return None if cue is None else play.game.presentation.sounds.get(cue)


def all_sounds(play: Playthrough) -> Iterator[str]:
    yield from play.game.presentation.sounds.values()
    yield from (skill.sound for skill in play.rules.skills.values() if skill.sound)
    if play.world and play.world.level.ambience:
        yield play.world.level.ambience


def _cue(happening: object) -> Cue | None:
    match happening:
        case world_did.Hit(target=target, critical=critical, status=None):
            return "hurt" if target == HERO else "critical" if critical else "hit"
        case world_did.Healed(target=target) if target == HERO:
            return "healed"
        case world_did.WoundUp(fighter=fighter) if fighter != HERO:
            return "wind_up"
        case play_did.Entered(by_portal=True):
            return "portal"
        case story.AffinityChanged(old=old, new=new):
            return "affinity_up" if new > old else "affinity_down"
    return _CUES.get(type(happening))

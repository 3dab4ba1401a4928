"""Which sound each happening makes."""

from collections.abc import Iterator

from kithway import story
from kithway.content.presentation import Cue
from kithway.play import Playthrough
from kithway.play import happenings as play_did
from kithway.world import happenings as world_did
from kithway.world.state import HERO

_CUES: dict[type, Cue] = {
    world_did.Jumped: "jumped",
    world_did.Landed: "landed",
    world_did.Dashed: "dashed",
    world_did.Dodged: "dodged",
    world_did.Sprung: "sprung",
    world_did.Switched: "switched",
    world_did.Struck: "struck",
    world_did.Shattered: "shattered",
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


def sound_of(happening: object, play: Playthrough) -> str | None:
    if isinstance(happening, world_did.SkillUsed):
        return play.rules.skills[happening.skill].sound
    cue = _cue(happening)
    return None if cue is None else play.game.presentation.sounds.get(cue)


def all_sounds(play: Playthrough) -> Iterator[str]:
    yield from play.game.presentation.sounds.values()
    yield from (skill.sound for skill in play.rules.skills.values() if skill.sound)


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

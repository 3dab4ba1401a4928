"""What the card for each kind of news says and looks like."""

from collections.abc import Iterator

from pygame import Surface

from kithway.draw.easel import Easel
from kithway.draw.interface.cards import Cards
from kithway.draw.interface.icons import Icon
from kithway.language import phrase
from kithway.play import Playthrough, travel
from kithway.play.happenings import Barred, Lacked, LevelledUp, Rested
from kithway.play.places import why_locked
from kithway.story import (
    AchievementEarned,
    AffinityChanged,
    BonusGained,
    CounterChanged,
    DayStarted,
    ItemGained,
    ItemLost,
    MilestoneReached,
    StageChanged,
    Wording,
)
from kithway.world.happenings import CheckpointReached, Cleared, Spilled

_HOW_TO = {
    "air_jump": phrase("Press {jump} again in the air"),
    "dash": phrase("Press {dash}, on the ground or in the air"),
    "wall_jump": phrase("Press {jump} against a wall to kick off it"),
    "dodge": phrase("Press {dodge} to roll through a blow"),
}


class NewsCards:
    def __init__(self, easel: Easel, cards: Cards) -> None:
        self._easel, self._cards = easel, cards

    def pickups(
        self, gained: ItemGained | CounterChanged, play: Playthrough, wording: Wording
    ) -> Iterator[Surface]:
        """What was gained; and under gear that did not go on by itself, how to put it on."""
        easel = self._easel
        yield self._pickup(gained, wording)
        is_unworn = (
            isinstance(gained, ItemGained) and gained.item in play.rules.gear.keys() - play.hero.worn.values()
        )
        if is_unworn and easel.game.shows("bag") and easel.game.shows("gear"):
            advice = easel.tr.ui("Put it on in the bag ({key})", key=easel.keys.get("bag", ""))
            yield self._cards.line(advice, easel.theme.label)

    def _pickup(self, gained: ItemGained | CounterChanged, wording: Wording) -> Surface:
        easel = self._easel
        if isinstance(gained, CounterChanged):
            icon = easel.pictures.icon(easel.game.script.variables[gained.name].icon, 38, gained.name)
            return self._cards.pickup(wording.happening(gained) or "", wording.variable(gained.name), icon)
        name = wording.item(gained.item)
        text = easel.tr.ui("Got {item}", item=name)
        icon = easel.pictures.icon(easel.game.script.items[gained.item].icon, 38, gained.item)
        return self._cards.pickup(text if gained.count == 1 else f"{text} ×{gained.count}", name, icon)

    def icon_for(self, happening: object) -> tuple[Icon, str] | None:
        theme = self._easel.theme
        if isinstance(happening, AffinityChanged):
            return "flower", theme.affinity if happening.new > happening.old else theme.dim
        if isinstance(happening, CounterChanged) and happening.kind == "quest_step":
            return "flag", theme.gold
        icons: dict[type, Icon] = {
            MilestoneReached: "star",
            DayStarted: "sun",
            Rested: "sun",
            BonusGained: "up",
            ItemLost: "bag",
            Barred: "lock",
            Lacked: "lock",
            CheckpointReached: "flag",
            Spilled: "potion",
        }
        return (icons[type(happening)], theme.gold) if type(happening) in icons else None

    def news(self, happening: object, play: Playthrough, wording: Wording) -> Surface:
        easel = self._easel
        match happening:
            case Barred(level=level):
                reasons = map(wording.unmet, why_locked(play, level))
                text = "\n".join(
                    [easel.tr.ui("{level} is not open yet", level=wording.level(level)), *reasons]
                )
            case Lacked(reasons=lacks):
                text = "\n".join(map(wording.unmet, lacks))
            case Rested():
                text = easel.tr.ui("You feel rested")
            case CheckpointReached():
                text = easel.tr.ui("Checkpoint reached")
            case Spilled(item=item):
                text = easel.tr.ui("{item} spilled: you were hit while drinking", item=wording.item(item))
            case _:
                text = wording.happening(happening) or ""
        icon, colour = self.icon_for(happening) or ("star", easel.theme.gold)
        return self._cards.line(text, easel.theme.text, easel.ornaments.icon_picture(icon, 20, colour))

    def title(self, happening: object, play: Playthrough, wording: Wording) -> Surface:
        easel, below = self._easel, ""
        text, colour = wording.happening(happening) or "", easel.theme.gold
        match happening:
            case LevelledUp(level=level):
                text = easel.tr.ui("Level up! Lv. {level}", level=level)
                below = "\n".join(self._after_levelling(play, level))
            case Cleared(level=name):
                text = easel.tr.ui("{level} cleared", level=wording.level(name))
                if travel.portals_wait_for_clearing(easel.game, name):
                    below = easel.tr.ui("The way out is open")
            case AchievementEarned(achievement=name) if earned := easel.game.script.achievements.get(name):
                below = easel.tr.text(earned.description)
            case CounterChanged(name=name) if name in _HOW_TO:
                keys = {control: easel.keys.get(control, "") for control in ("jump", "dash", "dodge")}
                below = easel.tr.ui(_HOW_TO[name], **keys)
            case StageChanged():
                colour = "#FFB8C0"
        return self._cards.title(text, colour, 32, below)

    def _after_levelling(self, play: Playthrough, level: int) -> Iterator[str]:
        tr, shows, hero = self._easel.tr, self._easel.game.shows, play.hero
        for skill in hero.skills:
            if skill.level == level and skill.passive is None:
                yield tr.ui("New skill: {name}", name=tr.text(skill.name or skill.id))
        if shows("bag") and (
            (shows("attributes") and hero.attribute_points) or (shows("skills") and hero.skill_points)
        ):
            yield tr.ui("Spend your points in the bag ({key})", key=self._easel.keys.get("bag", ""))

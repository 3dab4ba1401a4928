"""Every state of a tiny game, found by trying everything on a real `Playthrough`.

It shares no rule with the checker. The running and fighting are left out: it reports to the playthrough
what a level would, such as that an object was used or a drop gathered. The clock is folded up into what can
still be told from it.
"""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace

from kithway.check.model.copying import copied
from kithway.play import Buy, Choose, Drink, Leave, Playthrough, Refused, Rest, Sell, Talk, Travel
from kithway.play.consequences import follow_through
from kithway.play.state import Conversation, PlayState
from kithway.play.visits import arrive
from kithway.world.happenings import Cleared, Defeated, PickedUp, Used

ERRANDS = ("sold", "quest_started", "quest_step", "quest_done", "defeated")
LAST_DAY_TOLD_APART = 4
"""No random game asks about a later day than the one before this."""


class TooBig(Exception):
    pass


@dataclass(eq=False)
class Player:
    game: object
    state: PlayState
    level: str | None
    marks: frozenset = frozenset()
    """The levels entered, and the events that were only left."""
    spawned: frozenset = frozenset()
    """The spawn points that have fired in this visit."""
    alive: Counter = field(default_factory=Counter)
    lying: Counter = field(default_factory=Counter)
    """The drops that are on the ground."""
    counted: frozenset = frozenset()
    """The kinds of monster whose defeats are reported. Counting the others would only add states."""

    @classmethod
    def new(cls, game, role, counted):
        play = Playthrough.new(game, role)
        return cls(game, play.state, None, counted=counted).settled(play)

    def resume(self):
        """A playthrough of its own, at this point."""
        old = self.state
        talk = old.conversation and Conversation(old.conversation.character)
        state = replace(
            old, story=copied(old.story), career=copied(old.career), conversation=talk, visit=None
        )
        play = Playthrough(self.game, state)
        arrive(play, self.level)
        return play

    def settled(self, play, marks=(), **visit):
        """The player that a playthrough has become, once its level has spawned monsters or found none."""
        world, level = play.world, play.story.level
        if play.state.conversation and not play.story.pending:
            play.act(Leave())
        new = replace(self, state=play.state, level=level, marks=self.marks.union(marks), **visit)
        if world:
            new.marks |= {("entered", level)}
        if world and not play.story.pending:
            points = [p for p in world.layout.spawn_points if p.id not in world.facts.absent | new.spawned]
            new.spawned |= {point.id for point in points}
            new.alive = new.alive + Counter(point.monster for point in points for _ in range(point.count))
            if not new.alive and world.level.kind != "home" and not play.story.has_cleared(level):
                follow_through(play, [Cleared(level)])
                return new.settled(play)
        new.story, new.world = play.story, world
        return new

    @property
    def is_mid_fight(self):
        """Some drop could still be had in this visit, whatever the story now says."""
        return bool(
            self.lying or any(self.game.rules.monsters[k].loot or k in self.counted for k in self.alive)
        )

    def key(self, counts_days):
        script, s = self.game.script, self.state.story
        year = len(script.calendar.seasons) * script.calendar.days_per_season * 24
        bonds = []
        for b in s.bonds.values():
            waits = (
                (name, max(0, script.ready_at(event, at) - s.hours) if event.repeatable else 0)
                for name, at in b.done.items()
                for event in [script.events[name]]
            )
            idle = None
            if script.rules.decay and b.last_event_at is not None:
                idle = s.hours - b.last_event_at
                idle = min(idle, script.rules.decay.grace_days * 24 + idle % 24)
            affinity = script.ladder(b.pair).affinity(b, s.hours)
            bonds.append((b.pair, b.stage, affinity, frozenset(b.milestones), frozenset(waits), idle))
        gone = []
        for taken in self.state.taken:
            days = self.game.layouts[taken.level].things_by_id[taken.thing].returns_after_days
            if days is None or self.story.day < taken.day + days:
                gone.append((taken.level, taken.thing, days and taken.day - self.story.day))
        numbers = tuple(map(self.story.variable, script.variables))
        numbers += tuple(frozenset(s.counters.get(kind, {}).items()) for kind in ERRANDS)
        day = min(self.story.day, LAST_DAY_TOLD_APART) if counts_days else 0
        sets = (bonds, s.flags, s.done.items(), s.items.items(), s.finds, s.cleared, gone)
        visit = (self.level, self.spawned, frozenset(self.alive.items()), frozenset(self.lying.items()))
        return (s.hours % year, day, s.pending, visit, self.marks, numbers, *map(frozenset, sets))

    def has(self, kind, name):
        if kind == "ending":
            return self.story.has_ended
        if kind == "item":
            return self.story.has_found(name)
        if kind == "quest":
            return bool(self.story.value(self.game.script.quests[name].finished))
        if kind == "level":
            return ("entered", name) in self.marks
        return bool(self.story.times_done(name) or ("left", name) in self.marks)

    def successors(self):
        """All that can be done now, each as a route spells it and with the player that it leads to."""
        yield from self._talks()
        if self.story.pending:
            return
        yield from self._trades()
        with suppress(Refused):
            yield {"wait_days": 1}, self._after(Rest())
        for level in self.game.levels:
            if self.story.holds(self.game.levels[level].prerequisites) or level == self.game.start:
                yield {"enter_level": level}, self._after(Travel(None), Travel(level), **_fresh_visit())
        if self.world:
            yield {"leave_level": self.level}, self._after(Travel(None), **_fresh_visit())
            yield from self._uses()
            yield from self._fights()

    def _after(self, *actions, reported=(), **visit):
        play = self.resume()
        follow_through(play, reported)
        for action in actions:
            play.act(action)
        return self.settled(play, **visit)

    def _usable(self):
        things = self.world.layout.things if self.world else ()
        return [t for t in things if t.id not in self.world.facts.absent and t.is_usable(self.world)]

    def _talks(self):
        script, story = self.game.script, self.story
        if story.pending:
            people = {script.partner(story.pending.pair): {}}
        elif self.game.levels:
            people = {use.talks_to: {"reported": [Used(t.id)]} for t in self._usable() for use in t.uses}
        else:
            people = {character: {} for character in script.others}
        for character, approach in people.items():
            greeting = [] if story.pending or approach else [Talk(character)]
            for event in story.offers(character) if character else ():
                is_only_read = all(choice.leave for choice in event.options) and not event.ending
                marks = [("left", event.id)] * is_only_read
                for option in story.choices(event.id, character):
                    if option.open:
                        after = self._after(
                            *greeting, Choose(event.id, option.index), marks=marks, **approach
                        )
                        yield {"event": event.id, "character": character, "choice": option.index}, after

    def _trades(self):
        for shop in self.game.script.shops.values():
            keepers = [t for t in self._usable() if any(use.talks_to == shop.character for use in t.uses)]
            greeting = [] if self.game.levels else [Talk(shop.character)]
            for deal in self.game.script.deals(shop.id) if keepers or greeting else ():
                action, verb = (Buy, "buy") if deal.is_purchase else (Sell, "sell")
                with suppress(Refused):
                    reported = [Used(keeper.id) for keeper in keepers[:1]]
                    after = self._after(*greeting, action(shop.id, deal.item), reported=reported)
                    yield {verb: deal.item, "shop": shop.id}, after

    def _uses(self):
        for thing in self._usable():
            if any(use.rests for use in thing.uses):
                yield {"wait_days": 1}, self._after(reported=[Used(thing.id)])
            elif any(use.changes for use in thing.uses):
                step = {"take_item": thing.subject, "level": self.level, "object": thing.id}
                yield step, self._after(reported=[Used(thing.id)])
        for item in self.game.rules.potions:
            with suppress(Refused):
                yield {"drink": item}, self._after(Drink(item))

    def _fights(self):
        """Luck is always good, since leaving a drop on the ground comes to the same as bad luck."""

        def drops_of(monsters):
            kinds = (self.game.rules.monsters[kind] for kind in monsters.elements())
            return Counter((loot.item, loot.count) for kind in kinds for loot in kind.loot)

        def deaths(monsters):
            counted = (kind for kind in monsters.elements() if kind in self.counted)
            return [Defeated(0, kind, 0, 0, 1, 0) for kind in counted]

        for kind in self.counted.intersection(self.alive):
            slain = Counter([kind])
            visit = {"alive": self.alive - slain, "lying": self.lying + drops_of(slain)}
            yield {"defeat": kind, "level": self.level}, self._after(reported=deaths(slain), **visit)
        for slain in [Counter(), *(Counter([kind]) for kind in self.alive)]:
            lying = self.lying + drops_of(slain)
            for drop in drops_of(slain) if slain else lying:
                visit = {"alive": self.alive - slain, "lying": lying - Counter([drop])}
                yield (
                    {"loot_item": drop[0], "level": self.level},
                    self._after(reported=[*deaths(slain), PickedUp(*drop)], **visit),
                )
        if self.world.level.kind != "home":
            lying = self.lying + drops_of(self.alive)
            yield (
                {"clear_level": self.level},
                self._after(reported=deaths(self.alive), alive=Counter(), lying=lying)
                if self.alive
                else self,
            )


def _fresh_visit():
    return {"spawned": frozenset(), "alive": Counter(), "lying": Counter()}


class Everything:
    def __init__(self, game, limit):
        self.game = game
        text = "".join(p.read_text("utf-8") for p in game.folder.rglob("*.*"))
        self._counts_days = "day()" in text
        counted = frozenset(game.rules.monsters if "defeated" in text else ())
        self.players, self.sources, self.steps, self._numbers = [], [], [], {}
        self._starts = {role: self._number(Player.new(game, role, counted)) for role in game.rules.roles}
        for index, player in enumerate(self.players):
            for step, after in player.successors():
                number = self._number(after)
                self.sources[number].append(index)
                self.steps[index].append((step, number))
            if len(self.players) > limit:
                raise TooBig

    def _number(self, player):
        number = self._numbers.setdefault(player.key(self._counts_days), len(self.players))
        if number == len(self.players):
            self.players.append(player)
            self.sources.append([])
            self.steps.append([])
        return number

    def hopeful(self, test):
        """The states from which some state that passes the test can be reached."""
        queue = [index for index, player in enumerate(self.players) if test(player)]
        seen = set(queue)
        for index in queue:
            fresh = set(self.sources[index]) - seen
            seen |= fresh
            queue += fresh
        return seen

    def findings(self):
        """By code and subject, with the states from which the subject can still be had."""
        game, script = self.game, self.game.script
        asked = [("ending", game.id, None, "dead_end")]
        for name, event in script.events.items():
            if not event.gift or event.gift in script.characters[event.character].gifts:
                asked.append(("event", name, "unreachable_event", event.essential and "missable"))
        asked += [("level", name, "unreachable_level", None) for name in game.levels]
        asked += [
            ("item", i.id, "unobtainable_item", "missable") for i in script.items.values() if i.category
        ]
        asked += [("quest", name, "unfinishable_quest", "missable") for name in script.quests]
        found = {}
        for kind, name, if_never, if_lost in asked:
            hopeful = self.hopeful(lambda player, kind=kind, name=name: player.has(kind, name))
            if code := if_never if not hopeful else if_lost if len(hopeful) < len(self.players) else None:
                found[code, name] = hopeful
        free = self.hopeful(lambda player: not player.story.pending)
        if len(free) < len(self.players):
            found["endless_talk", None] = free
        return found

    def highest_stages(self):
        return {who: max(p.story.stage_with(who) for p in self.players) for who in self.game.script.others}

    def follow(self, route):
        """The states to which a route can lead. There may be several, as it names no monsters."""
        steps = list(route)
        role = steps.pop(0)["role"] if steps and "role" in steps[0] else next(iter(self._starts))
        numbers = {self._starts[role]}
        for step in steps:
            for single in [{"wait_days": 1}] * step.get("wait_days", 0) or [step]:
                numbers = {
                    after for number in numbers for taken, after in self.steps[number] if taken == single
                }
                assert numbers, f"{single} is not open in {route}"
        return numbers

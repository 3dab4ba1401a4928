"""Every state of a tiny game, by trying everything. It shares nothing with the explorer but `Story`.

Levels follow `kithway.play`: an outing takes four hours, resting takes a bed, a home or the world map, and
a level with no monsters is clear at once. Only the clock is folded up, into what can still be told from it.
"""

from kithway.story import Bond, Story, StoryState
from kithway.world.layout import Bed, Npc


class TooBig(Exception):
    pass


class Player:
    def __init__(self, game, state, level, taken, marks):
        self.game, self.level, self.taken, self.marks = game, level, taken, marks
        self.story = Story(game.script, state)
        self.story.level = level

    @classmethod
    def new(cls, game, role):
        player = cls(game, None, game.start, {}, frozenset({("entered", game.start)}))
        for item, count in game.rules.roles[role].items.items():
            player.story.give(item, count)
        player.clear_if_empty()
        return player

    def copy(self):
        s = self.story.state
        bonds = {
            key: Bond(
                b.pair, b.stage, b.affinity, [*b.milestones], [], {**b.done}, b.last_event_at, b.decayed_days
            )
            for key, b in s.bonds.items()
        }
        state = StoryState(
            s.hours,
            bonds,
            [*s.flags],
            {**s.done},
            s.pending,
            {},
            {**s.items},
            [*s.finds],
            [*s.rewarded],
            [*s.cleared],
        )
        return Player(self.game, state, self.level, self.taken, self.marks)

    def key(self):
        script, s = self.game.script, self.story.state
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
        gone = [
            (spot, back and back - self.story.day) for spot, back in self.taken.items() if self.is_gone(spot)
        ]
        sets = (bonds, s.flags, s.done.items(), s.items.items(), s.finds, s.cleared, gone)
        return (s.hours % year, s.pending, self.level, self.marks, *map(frozenset, sets))

    def has(self, kind, name):
        story = self.story
        if kind == "ending":
            return story.has_ended
        if kind == "item":
            return story.has_found(name)
        return (
            ("entered", name) in self.marks
            if kind == "level"
            else bool(story.times_done(name) or ("left", name) in self.marks)
        )

    def is_gone(self, spot):
        return spot in self.taken and (self.taken[spot] is None or self.story.day < self.taken[spot])

    def is_here(self, thing):
        condition = self.game.layouts[self.level].conditions.get(thing.id)
        return condition is None or self.story.holds(condition)

    @property
    def is_out(self):
        return self.level is not None and self.game.levels[self.level].kind != "home"

    def clear_if_empty(self):
        if self.is_out and not self.game.layouts[self.level].spawn_points:
            self.story.clear_level(self.level)

    def steps(self):
        """All that can be done now, as a route spells it."""
        game, story = self.game, self.story
        layout = game.layouts.get(self.level)
        things = [thing for thing in layout.things if self.is_here(thing)] if layout else []
        people = (
            [thing.character for thing in things if isinstance(thing, Npc)]
            if game.levels
            else game.script.others
        )
        for character in (
            [game.script.partner(story.pending.pair)] if story.pending else dict.fromkeys(people)
        ):
            for event in story.offers(character):
                for option in story.choices(event.id, character):
                    if option.open:
                        yield {"event": event.id, "character": character, "choice": option.index}
        if story.pending:
            return
        if not self.is_out or any(isinstance(thing, Bed) for thing in things):
            yield {"wait_days": 1}
        for name, level in game.levels.items():
            if name == game.start or story.holds(level.prerequisites):
                yield {"enter_level": name}
        if layout:
            yield {"leave_level": self.level}
            for pickup in layout.pickups():
                if pickup in things and not self.is_gone((self.level, pickup.id)):
                    yield {"take_item": pickup.item, "level": self.level, "object": pickup.id}
            monsters = [game.rules.monsters[p.monster] for p in layout.spawn_points if self.is_here(p)]
            yield from ({"loot_item": item, "level": self.level} for kind in monsters for item in kind.drops)
            yield from ({"drink": item} for item in game.rules.potions if story.held(item))
        if self.is_out:
            yield {"clear_level": self.level}

    def then(self, step):
        new = self.copy()
        story = new.story
        match step:
            case {"event": event, "character": character, "choice": choice}:
                story.choose(event, choice, character)
                written = self.game.script.events[event]
                if all(option.leave for option in written.options) and not written.ending:
                    new.marks |= {("left", event)}
            case {"wait_days": _}:
                story.rest()
            case {"enter_level": level}:
                new.level = story.level = level
                new.marks |= {("entered", level)}
                if new.is_out:
                    story.go_out()
                    new.clear_if_empty()
            case {"leave_level": _}:
                new.level = story.level = None
            case {"clear_level": level}:
                story.clear_level(level)
            case {"take_item": item, "level": level, "object": thing}:
                pickup = self.game.layouts[level].things_by_id[thing]
                story.give(item, pickup.count)
                days = pickup.returns_after_days
                new.taken = {**new.taken, (level, thing): None if days is None else story.day + days}
            case {"loot_item": item}:
                story.give(item)
            case {"drink": item}:
                story.take(item)
        return new


class Everything:
    def __init__(self, game, limit):
        self.game = game
        self.players, self.sources, self.numbers = [], [], {}
        for role in game.rules.roles:
            self.number(Player.new(game, role))
        for index, player in enumerate(self.players):
            for step in player.steps():
                self.sources[self.number(player.then(step))].append(index)
            if len(self.players) > limit:
                raise TooBig

    def number(self, player):
        number = self.numbers.setdefault(player.key(), len(self.players))
        if number == len(self.players):
            self.players.append(player)
            self.sources.append([])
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
        found = {}
        for kind, name, if_never, if_lost in asked:
            hopeful = self.hopeful(lambda player, kind=kind, name=name: player.has(kind, name))
            if code := if_never if not hopeful else if_lost if len(hopeful) < len(self.players) else None:
                found[code, name] = hopeful
        return found

    def highest_stages(self):
        return {who: max(p.story.stage_with(who) for p in self.players) for who in self.game.script.others}

    def follow(self, route):
        """The state to which a route leads. Each step must be open."""
        steps = list(route)
        role = steps.pop(0)["role"] if steps and "role" in steps[0] else next(iter(self.game.rules.roles))
        player = Player.new(self.game, role)
        for step in steps:
            for single in [{"wait_days": 1}] * step.get("wait_days", 0) or [step]:
                assert single in list(player.steps()), f"{single} is not open in {route}"
                player = player.then(single)
        return self.numbers[player.key()]

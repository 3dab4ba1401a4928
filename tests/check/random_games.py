"""Tiny random games. Each draws on a few features, so that together they use all and each stays small."""

from random import Random

from tests.games import make_game, obj, tmx

STAGES = ["STRANGER", "ACQUAINTANCE", "FRIEND"]
FEATURES = [
    "flags",
    "affinity",
    "milestones",
    "items",
    "finds",
    "dates",
    "counts",
    "chains",
    "decay",
    "rivals",
    "variables",
    "variables",
    "money",
    "today",
]


class Writer:
    def __init__(self, seed, with_levels):
        self.chance = chance = Random(seed)
        self.pick, self.with_levels = chance.choice, with_levels
        self.uses = set(chance.sample(FEATURES, chance.randint(1, 3 if with_levels else 4)))
        if with_levels and self.odds(0.25):
            self.uses.add("items")
        if self.uses & {"decay", "rivals", "milestones"}:
            self.uses.add("affinity")
        self.people = ["mei", "tao"][: 2 if "rivals" in self.uses or self.odds(0.2) else 1]
        self.events = [f"e{n}" for n in range(chance.randint(2, 3 if with_levels else 5))]
        self.follow_ups = self.events[2:][-2:] if "chains" in self.uses else []
        self.levels = ["home", "hill", "cave"][: chance.choice([2, 2, 2, 3])] if with_levels else []
        self.items = ["tea"] * ("items" in self.uses) + ["kite", "top"][
            : self.pick([1, 2]) * ("finds" in self.uses)
        ]
        self.given = []
        self.variables = {}
        if "variables" in self.uses:
            least = self.pick([0, 0, -1, -2, 1])
            self.variables["x"] = {
                "min": least,
                "max": least + self.pick([2, 3]),
                "start": least + self.pick([0, 1]),
            }
        if "money" in self.uses or (self.variables and self.odds(0.3)):
            self.variables["coins"] = {"max": self.pick([3, 4]), "start": self.pick([0, 0, 2])}
        self.fights = with_levels and bool(self.uses & {"items", "money"}) and self.odds(0.4)
        self.has_boss = with_levels and "items" in self.uses and self.odds(0.7)
        if self.has_boss:
            self.given.append(("give_item", {"tea": 2}))

    def odds(self, probability):
        return self.chance.random() < probability

    def terms(self, pair):
        """Mostly about what some earlier choice gives, or most of every story would be out of reach."""
        pick = self.pick
        given = {key: [] for key in ("set_flag", "unlock_milestone", "give_item", "affinity_change", "done")}
        for key, value in self.given:
            given.setdefault(key, []).append(value)
        if self.odds(0.15):
            given = {"set_flag": "ab", "unlock_milestone": "mn", "give_item": [dict.fromkeys(self.items, 2)]}
            given |= {"affinity_change": "affinity" in self.uses, "done": self.events}
        terms = [{"required_flags": flag} for flag in given["set_flag"] if "flags" in self.uses]
        terms += [
            {"held_items": {item: pick([1, n])}} for items in given["give_item"] for item, n in items.items()
        ]
        if "flags" in self.uses:
            terms.append({"forbidden_flags": pick("ab")})
        if "dates" in self.uses:
            terms += [{"time_constraint": pick(["dry", "wet_season"])}, {"days": pick([1, 1, 2])}]
        if "counts" in self.uses and given["done"]:
            terms.append({"done_events": {pick(given["done"]): pick([1, 1, 1, 2])}})
        if "finds" in self.uses and given["give_item"]:
            terms.append({"completed_collections": "junk"})
        if self.levels and (pair or self.odds(0.3)):
            terms.append({"cleared_levels": "hill"})
        if given["affinity_change"]:
            stage = pick(["ACQUAINTANCE", *STAGES[1:]])
            terms.append({"stages": {pick(self.people): stage}})
            terms += [{"required_stage": stage}, {"min_affinity": pick([250, 250, 500, 750])}] * pair
        if pair and "affinity" in self.uses:
            terms.append(
                pick([{"max_stage": "STRANGER"}, {"max_stage": "ACQUAINTANCE"}, {"required_traits": "shy"}])
            )
        if pair and "milestones" in self.uses:
            terms += [{"required_milestones": name} for name in given["unlock_milestone"]]
            terms.append({"forbidden_milestones": pick("mn")})
        if self.variables:
            terms += [{"when": self.expression()} for _ in range(3)]
        if "today" in self.uses:
            terms.append({"when": f"day() {pick(['<', '>', '>', '=='])} {pick([2, 3])}"})
        return terms or [{}]

    def expression(self):
        pick = self.pick
        first, second = (f"${pick(list(self.variables))}" for _ in range(2))
        others = [second, *(f'held("{item}")' for item in self.items)]
        others += ['stage("mei")', 'affinity("mei") / 250'] * ("affinity" in self.uses)
        compared = f"{pick(['>=', '>=', '>', '<', '==', '!='])} {pick([0, 1, 1, 2, 2, 3])}"
        mixed = [f"{first} {sign} {pick(others)} {compared}" for sign in "+-*"]
        if "dates" in self.uses:
            mixed.append(f'(season() == "dry") == ({first} % 2 == 0)')
        return pick([f"{first} {compared}"] * 7 + [*mixed, f"{first} % 2 == 1"])

    def condition(self, probability, pair=True):
        if not self.odds(probability):
            return {}
        first, second = self.pick(self.terms(pair)), self.pick(self.terms(pair))
        mixes = [
            first | second,
            {"any_of": [first, second]},
            {"not": first} if first else {},
            first | {"not": second} if second else {},
        ]
        return self.pick([first] * 3 + mixes)

    def effects(self, may_take=True):
        pick, effects = self.pick, {}
        if "flags" in self.uses and self.odds(0.6):
            effects |= {pick(["set_flag", "set_flag", "clear_flag"]): pick("ab") for _ in range(pick([1, 2]))}
        if "affinity" in self.uses and self.odds(0.7):
            points = [250, 250, 500, 500, -250]
            each = "rivals" in self.uses and self.odds(0.5)
            effects["affinity_change"] = {who: pick(points) for who in self.people} if each else pick(points)
        if "milestones" in self.uses and self.odds(0.5):
            effects["unlock_milestone"] = pick("mn")
        if self.items and self.odds(0.45):
            effects["give_item"] = {pick(self.items): pick([1, 1, 2])}
        if self.items and may_take and self.odds(0.25):
            effects["take_item"] = pick(self.items)
        for name in self.variables:
            amounts = {"add": pick([1, 1, 2, -1]), "set": pick([0, 1, 2]), "spend": pick([1, 1, 2])}
            odds = {
                "add": 0.45,
                "set": 0.25 * (name == "x"),
                "spend": (0.15 if name == "x" else 0.4) * may_take,
            }
            for how in (how for how in odds if self.odds(odds[how])):
                effects.setdefault(how, {})[name] = amounts[how]
        return effects

    def choice(self, always_open):
        if self.odds(0.08):
            return {"text": "Bye", "leave": True}
        choice = {"text": "Yes", "effects": self.effects(not always_open)}
        choice["prerequisites"] = self.condition(0 if always_open else 0.15)
        return choice | (
            {"next_event": self.pick(self.follow_ups)} if self.follow_ups and self.odds(0.4) else {}
        )

    def event(self, name):
        follows = name in self.follow_ups
        choices = [self.choice(follows and not index) for index in range(self.pick([1, 1, 2]))]
        event = {"id": name, "choices": choices, "essential": self.odds(0.6), "tags": self.pick([[], "talk"])}
        event["ending"] = name == [e for e in self.events if e not in self.follow_ups][-1] or self.odds(0.05)
        if len(self.people) > 1:
            event |= self.pick(
                [{"character": "mei"}] * 3 + [{"character": "tao"}] * 3 + [{}, {"pair": self.people}]
            )
        if not follows:
            event["prerequisites"] = self.condition(0.8)
            event |= {"where": self.pick(self.levels)} if self.levels and self.odds(0.2) else {}
        if not follows and self.odds(0.35):
            cooldown = self.pick([{}, {"cooldown_hours": 0}, {"cooldown_days": 1}, {"cooldown_days": 2}])
            event |= {"repeatable": True} | cooldown | ({"cooldown_group": "g"} if self.odds(0.3) else {})
        self.given += [("done", name), *(effect for c in choices for effect in c.get("effects", {}).items())]
        return event

    def character(self, name):
        person = {"id": name, "personality_traits": ["shy"] * self.odds(0.3)}
        if "affinity" in self.uses and self.odds(0.2):
            person["base_affinity"] = {"you": 250}
        if self.items and "affinity" in self.uses and self.odds(0.3):
            person["gifts"] = {self.pick([*self.items, "default"]): {"affinity_change": 250}}
        return person

    def map(self, level):
        def thing(kind, name, probability, **properties):
            condition = self.condition(probability, pair=False)
            return obj(
                kind, name, at=(48, 32), **properties, **({"condition": condition} if condition else {})
            )

        things = [thing("Npc", who, 0.3) for who in self.people if self.odds(0.9 if level == "home" else 0.5)]
        for item in (*self.items, *self.variables):
            if self.odds(0.35):
                returns = {"returns_after_days": self.pick([1, 2])} if self.odds(0.4) else {}
                things.append(thing(self.pick(["Pickup", "Container"]), item, 0.3, **returns))
        if level != "home":
            things += [thing("EnemySpawn", "rat", 0.15)] * self.odds(0.75 - self.has_boss / 2)
            things += [thing("Bed", "", 0.3)] * self.odds(0.25)
        if level == "hill" and self.has_boss:
            until_cleared = {"condition": {"not": {"cleared_levels": "hill"}}} if self.odds(0.6) else {}
            things.append(obj("EnemySpawn", "king", at=(48, 32), count=self.pick([1, 1, 2]), **until_cleared))
        return tmx(".@..\n####", *things)

    def game(self):
        needs = self.pick(["m", []]) if "milestones" in self.uses else []
        rules = {
            "stage_thresholds": {
                "stranger_to_acquaintance": 250,
                "acquaintance_to_friend": self.pick([500, 750]),
                "friend_to_close_friend": 1000,
            },
            "stage_milestones": {"acquaintance": needs, "friend": "n" if needs else []},
            "event_cooldown_hours": self.pick([24, 24, 4]),
        }
        if "decay" in self.uses:
            rules["decay"] = {"grace_days": self.pick([0, 1]), "points_per_day": 250}
        dated = "dates" in self.uses
        game = {
            "calendar": {
                "seasons": ["dry", "wet"][: 1 + dated],
                "days_per_season": self.pick([1, 1 + dated]),
            },
            "relationship": rules,
            "traits": [{"id": "shy", "gain": {"talk": self.pick([0, 2])}}],
            "characters": [self.character(name) for name in self.people],
            "items": [{"id": item} | ({} if item == "tea" else {"category": "junk"}) for item in self.items],
            "events": [self.event(name) for name in self.events],
            "variables": [{"id": name, **bounds} for name, bounds in self.variables.items()],
        }
        if "finds" in self.uses:
            reward = self.pick([{}, {"set_flag": "a"}, {"give_item": self.items[0]}])
            reward |= {self.pick(["add", "set"]): dict.fromkeys(self.variables, 1)}
            game["collections"] = [{"id": "junk", "reward": reward}]
        if self.levels:
            game["levels"] = [{"id": "home", "kind": "home"}]
            game["levels"] += [
                {"id": name, "prerequisites": self.condition(0.6, False)} for name in self.levels[1:]
            ]
            game["monsters"] = [{"id": "rat", "name": "Rat"}]
            if self.has_boss:
                game["monsters"].append({"id": "king", "name": "King", "drops": ["tea", *self.variables][:2]})
                game["levels"][1] |= (
                    {"prerequisites": {"not": {"cleared_levels": "hill"}}} if self.odds(0.4) else {}
                )
            if self.fights and (self.odds(0.5) or "items" not in self.uses):
                game["monsters"][0]["drops"] = {"coins": 2} if "money" in self.uses else {"tea": 0.5}
            elif self.fights:
                game["statuses"] = [{"id": "warm", "name": "Warm"}]
                game["items"][0]["potion"] = {"status": "warm"}
        return game


class FriendshipWriter(Writer):
    """One friendship, where the order of gains, losses, milestones and waiting decides everything."""

    def __init__(self, seed):
        super().__init__(seed, with_levels=False)
        self.uses = {
            "affinity",
            "milestones",
            *self.pick([[], [], ["decay"], ["decay", "dates"], ["chains"]]),
        }
        self.people, self.items, self.variables = ["mei"], [], {}
        self.events = [f"e{n}" for n in range(self.pick([4, 5]))]
        self.follow_ups = self.events[-1:] if "chains" in self.uses else []

    def condition(self, probability, pair=True):
        if "dates" in self.uses and self.odds(probability / 2):
            return {"time_constraint": "wet"}
        return super().condition(probability / 3, pair)

    def effects(self, may_take=True):
        points = self.pick([{"affinity_change": n} for n in (250, 250, 500, 500, -250, -250)] + [{}])
        return points | ({"unlock_milestone": self.pick([["m"], ["m", "n"]])} if self.odds(0.3) else {})

    def game(self):
        game = super().game()
        game["relationship"]["stage_milestones"] = {
            "acquaintance": self.pick(["m", []]),
            "friend": self.pick(["m", []]),
        }
        return game


class EconomyWriter(Writer):
    """Wages, wares and refunds, where the order of earning and spending decides everything."""

    def __init__(self, seed):
        super().__init__(seed, with_levels=False)
        self.uses = {"items", "money", *self.pick([[], [], ["flags"], ["affinity"], ["chains"], ["dates"]])}
        self.people, self.items, self.unit = ["mei"], ["tea"], self.pick([1, 1, 3])
        most = self.pick([4, 6, 7]) * self.unit + self.odds(0.2)
        self.variables = {"coins": {"max": most, "start": self.pick([0, 2, 3]) * self.unit}}
        self.events = [f"e{n}" for n in range(self.pick([3, 4, 5]))]
        self.follow_ups = self.events[-1:] if "chains" in self.uses else []

    def condition(self, probability, pair=True):
        return super().condition(probability / 2, pair)

    def effects(self, may_take=True):
        amount = {"coins": self.pick([1, 2, 2, 3]) * self.unit}
        deals = [{"add": amount}, {"give_item": {"tea": 1}}]
        deals += (
            [
                {"spend": amount},
                {"spend": amount, "give_item": {"tea": 1}},
                {"take_item": "tea", "add": amount},
            ]
            * 2
            * may_take
        )
        others = {
            key: value for key, value in super().effects(False).items() if "flag" in key or "affinity" in key
        }
        return self.pick(deals) | others

    def event(self, name):
        event = super().event(name)
        is_trade = name not in self.follow_ups and not event["ending"] and self.odds(0.4)
        return (
            {k: v for k, v in event.items() if "cooldown" not in k}
            | {"repeatable": True, "cooldown_hours": 0}
            if is_trade
            else event
        )


class ErrandWriter(EconomyWriter):
    """The same, with a shop and quests."""

    def quest(self, name):
        tests = [
            {"held_items": "tea"},
            {"not": {"held_items": "tea"}},
            {"done_events": self.pick(self.events)},
            {"done_events": self.pick(self.events)},
            {"when": f"$coins {self.pick(['>=', '<'])} {self.pick([1, 2, 4]) * self.unit}"},
            {"when": f'quest("q0") == "{self.pick(["new", "active", "done"])}"'},
        ]
        steps = [{"text": "x", "done": self.pick(tests)} for _ in range(self.pick([1, 2, 3]))]
        rewards = [{}, {"add": {"coins": 2 * self.unit}}, {"give_item": "tea"}, {"set": {"coins": 0}}]
        return {"id": name, "starts": self.pick([{}, *tests]), "steps": steps, "reward": self.pick(rewards)}

    def game(self):
        game = super().game()
        ware = {"price": self.pick([1, 2, 3]) * self.unit} | self.pick([{}, {"stock": 1}, {"stock": 2}])
        shop = {"id": "stall", "character": "mei", "sells": {"tea": ware}}
        shop |= self.pick([{}, {"buys": {"tea": self.pick([1, 2]) * self.unit}}])
        quests = [self.quest(f"q{number}") for number in range(self.pick([1, 1, 2]))]
        opening = self.pick([event for event in game["events"] if event["id"] not in self.follow_ups])
        if self.odds(0.5):
            opening["prerequisites"] = {"when": f'quest("q0") == "{self.pick(["active", "done"])}"'}
        return game | {"currency": "coins", "shops": [shop], "quests": quests}


class HuntWriter(Writer):
    """A quest to defeat rats, with a reward, and someone to report to."""

    def __init__(self, seed):
        super().__init__(seed, with_levels=True)
        self.uses, self.people, self.levels = {"flags"}, ["mei"], ["home", "hill"]
        self.items, self.variables, self.given, self.follow_ups = [], {"coins": {"max": 2}}, [], []
        self.events, self.fights, self.has_boss = ["e0", "e1"], False, False

    def terms(self, pair):
        states = [{"when": f'quest("q0") == "{state}"'} for state in ("active", "done")]
        return [*states, *({"defeated": {"rat": n}} for n in (1, 2)), self.pick(super().terms(pair))]

    def map(self, level):
        rats = obj("EnemySpawn", "rat", at=(48, 32), count=self.pick([1, 2]))
        return tmx(".@..\n####", obj("Npc", "mei", at=(48, 32)) if level == "home" else rats)

    def game(self):
        game = super().game()
        tests = [{"defeated": {"rat": self.pick([1, 2])}}, *[{"done_events": "e0"}] * self.odds(0.6)]
        reward = self.pick([{}, {"add": {"coins": 1}}, {"set_flag": "a"}])
        game["quests"] = [{"id": "q0", "steps": [{"text": "x", "done": t} for t in tests], "reward": reward}]
        game["levels"][1] = {"id": "hill"}
        if self.odds(0.5):
            game["items"], game["monsters"][0]["drops"] = [{"id": "tail"}], ["tail"]
            game |= {"currency": "coins", "shops": [{"id": "stall", "character": "mei", "buys": {"tail": 1}}]}
        return game


def random_game(folder, seed, with_levels):
    special = {
        0: FriendshipWriter,
        1: FriendshipWriter,
        2: EconomyWriter,
        3: EconomyWriter,
        4: ErrandWriter,
    }.get(seed % 7)
    writer = special(seed) if special and not with_levels else Writer(seed, with_levels)
    writer = HuntWriter(seed) if with_levels and seed % 7 == 0 else writer
    game = writer.game()
    return make_game(folder, game, maps={level: writer.map(level) for level in writer.levels})

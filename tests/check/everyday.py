"""Stories of the kinds that writers write, at the sizes that they write them. Each is a game as a dict."""

from random import Random

from tests.games import obj, tmx

SEASONS = ["spring", "summer", "autumn", "winter"]


def event(name, *choices, who="mei", needs=None, **more):
    """Each choice is its effects. `needs` is a condition, or just its `when`."""
    needs = {"when": needs} if isinstance(needs, str) else needs or {}
    options = [{"text": "…", "effects": effects} for effects in choices or [{}]]
    return {"id": name, "character": who, "prerequisites": needs, "choices": options, **more}


def again(name, *choices, days=0, **more):
    wait = {"cooldown_days": days} if days else {"cooldown_hours": 0}
    return event(name, *choices, repeatable=True, **wait, **more)


def ending(name, needs, *choices, **more):
    return event(name, *choices, needs=needs, ending=True, **more)


def quest(name, starts, *steps, **reward):
    return {
        "id": name,
        "starts": starts,
        "steps": [{"text": "…", "done": s} for s in steps],
        "reward": reward,
    }


def story(events, variables=None, items=(), people=(), **more):
    """Whoever has an event is a character. `people` says more about some."""
    cast = {each["character"]: {} for each in events} | dict(people)
    return {
        "format": 2,
        "characters": [{"id": name, **about} for name, about in cast.items()],
        "relationship": {"stage_milestones": {"acquaintance": [], "friend": [], "close_friend": []}},
        "variables": [{"id": name, **bounds} for name, bounds in (variables or {}).items()],
        "items": [{"id": item} if isinstance(item, str) else item for item in items],
        "events": events,
        **({"currency": "coins"} if "shops" in more else {}),
        **more,
    }


def detective():
    """Twelve witnesses, who can be pressed too hard. Three false accusations end the case as well."""
    events = []
    for n in range(12):
        told, who = {"add": {"clues": 1}, "set_flag": f"clue{n}"}, f"witness{n}"
        events += [
            event(f"ask{n}", told, {"set_flag": f"upset{n}"}, who=who),
            event(f"soothe{n}", told, who=who, needs={"required_flags": f"upset{n}"}),
        ]
    events += [
        again("accuse", {"add": {"strikes": 1}}, needs="$strikes < 3"),
        ending("solved", "$clues >= 9 and $strikes < 3 and $clue3 and $clue7"),
        ending("dismissed", "$strikes >= 3"),
    ]
    return story(events, {"clues": {}, "strikes": {"max": 3}})


def night_of_leads(can_give_up):
    """There are 24 hours for leads that would take 42. Four of them matter."""
    events = [
        event(f"lead{n}", {"spend": {"hours": 1 + n % 6}, "set_flag": f"clue{n}"}, who=f"witness{n % 4}")
        for n in range(12)
    ]
    events += [ending("solved", {"required_flags": ["clue1", "clue4", "clue8", "clue11"]})]
    events += [ending("dawn", "$hours < 6")] * can_give_up
    return story(events, {"hours": {"start": 24, "max": 24}})


def karma(grey):
    """Twenty chapters, each with a kind, a cruel and an idle answer."""
    events = [
        event(
            f"chapter{n}",
            *({"add": {"karma": points, "chapter": 1}} for points in (2 + n % 4, -1 - n % 5, 0)),
            needs=f"$chapter == {n}",
        )
        for n in range(20)
    ]
    ends = {"saint": "$karma >= 25", "tyrant": "$karma <= -25", "grey": grey}
    events += [ending(name, f"$chapter == 20 and {test}") for name, test in ends.items()]
    return story(events, {"karma": {"min": -100, "max": 100}, "chapter": {}})


def raising():
    """Forty weeks of lessons and rest, and a career for each skill."""
    skills, term = ["art", "sword", "lore"], "$week < 40"
    events = [
        again(f"study_{s}", {"add": {s: 5, "stress": 10, "week": 1}}, needs=f"{term} and $stress < 80")
        for s in skills
    ]
    events += [again("holiday", {"add": {"stress": -30, "week": 1}}, needs=term)]
    events += [ending(f"master_of_{s}", f"$week >= 40 and ${s} >= 80") for s in skills]
    events += [ending("farmer", "$week >= 40 and $art < 80 and $sword < 80 and $lore < 80")]
    return story(events, {name: {"max": 100} for name in (*skills, "stress", "week")})


def factions(leads):
    """Each mission pleases one faction at the cost of another. The one that `leads` takes the city."""
    names, events = ["guild", "crown", "temple"], []
    for n in range(12):
        a, b = names[n % 3], names[(n + 1) % 3]
        sides = ({"add": {x: 10, y: -5}} for x, y in ((a, b), (b, a)))
        events.append(event(f"mission{n}", *sides, needs={"done_events": f"mission{n - 1}"} if n else {}))
    for name in names:
        test = " and ".join(f"${name} {leads} ${other}" for other in names if other != name)
        events.append(ending(f"{name}_rules", {"done_events": "mission11", "when": test}))
    return story(events, {name: {"min": -100, "max": 100} for name in names})


def crafting():
    """Tools open better materials, and everything can be sold."""

    def recipe(made, **parts):
        return again(f"make_{made}", {"take_item": parts, "give_item": made}, who="smith")

    events = [
        again("gather", {"give_item": {"wood": 3}}, {"give_item": {"stone": 2}}, days=1),
        again("mine", {"give_item": {"ore": 2}}, needs={"held_items": "pick"}, days=1),
        recipe("pick", wood=2, stone=3),
        recipe("coal", wood=4),
        recipe("iron", ore=3, coal=1),
        recipe("nails", iron=1),
        recipe("plank", wood=2),
        recipe("hull", plank=12, nails=4),
        ending("launch", {}, {"take_item": ["hull", "sail"]}),
    ]
    goods = ["wood", "stone", "ore", "pick", "coal", "iron", "nails", "plank", "hull", "sail"]
    shop = {"id": "yard", "character": "smith", "sells": {"sail": 800, "coal": 15}}
    shop["buys"] = {item: 2 + 3 * n for n, item in enumerate(goods)}
    return story(events, {"coins": {}}, goods, shops=[shop])


def outfitter(has_bounty):
    """Six errands pay 1,350 in all. Eight wares tempt, and sell back for half. The ferry costs 600."""
    wares = {f"ware{n}": price for n, price in enumerate([35, 60, 85, 120, 150, 240, 310, 450])}
    events = [event(f"errand{n}", who=f"villager{n}") for n in range(6)]
    events += [again("bounty", {"add": {"coins": 25}}, days=1)] * has_bounty
    events += [ending("ferry", {}, {"spend": {"coins": 600}})]
    shop = {"id": "stall", "character": "mei", "buys": {ware: price // 2 for ware, price in wares.items()}}
    shop["sells"] = {ware: {"price": price, "stock": 2} for ware, price in wares.items()}
    quests = [
        quest(f"q{n}", {}, {"done_events": f"errand{n}"}, add={"coins": 100 + 50 * n}) for n in range(6)
    ]
    return story(events, {"coins": {}}, wares, shops=[shop], quests=quests)


def fetch_quests(herbs_grow):
    """Ten quests in a row, each for three of some herb, which the shop buys too."""
    events, quests, herbs = [], [], [f"herb{n}" for n in range(10)]
    for n, herb in enumerate(herbs):
        who, pick = f"villager{n}", again if herbs_grow or n != 6 else event
        events += [
            event(f"ask{n}", who=who, needs=f'quest("q{n - 1}") == "done"' if n else {}),
            pick(f"pick{n}", {"give_item": {herb: 3}}, needs={"done_events": f"ask{n}"}),
            event(f"give{n}", {"take_item": {herb: 3}}, who=who, needs=f'quest("q{n}") == "active"'),
        ]
        steps = {"held_items": {herb: 3}}, {"done_events": f"give{n}"}
        quests.append(quest(f"q{n}", {"done_events": f"ask{n}"}, *steps, add={"coins": 40}))
    events.append(ending("feast", 'quest("q9") == "done"'))
    shop = {"id": "stall", "character": "mei", "sells": {"tea": 12}, "buys": dict.fromkeys(herbs, 4)}
    return story(events, {"coins": {}}, [*herbs, "tea"], shops=[shop], quests=quests)


def debt(wage):
    """5,000 is due by day 30, or the farm is lost."""
    events = [
        again("work", {"add": {"coins": wage}}, days=1),
        again("dine", {"spend": {"coins": 45}, "affinity_change": 10}, days=1, who="tao"),
        ending("paid", "day() <= 30", {"spend": {"coins": 5000}}),
        ending("evicted", "day() > 30"),
    ]
    return story(events, {"coins": {"start": 100}})


def merchant():
    """Buy cheap in one town and sell dear in the other. Wine is only ever drunk."""
    shops = [
        {"id": "port", "character": "mei", "sells": {"salt": 10, "wine": 7}, "buys": {"silk": 65}},
        {"id": "oasis", "character": "tao", "sells": {"silk": 50}, "buys": {"salt": 14}},
    ]
    events = [
        again("toast", {"take_item": "wine"}, who="tao"),
        ending("ship", {}, {"spend": {"coins": 5000}}),
    ]
    return story(events, {"coins": {"start": 100}}, ["salt", "silk", "wine"], shops=shops)


def dating():
    """Dates cost money and energy, and make the others jealous. Only one confession can be made."""
    names = ["mei", "tao", "lin", "bo"]
    events = [
        again("sleep", {"set": {"energy": 100}}, days=1, who="aunt"),
        again("shift", {"spend": {"energy": 40}, "add": {"coins": 60}}, who="aunt"),
    ]
    for who in names:
        points = {other: 25 if other == who else -5 for other in names}
        free = {"forbidden_flags": "taken"}
        events += [
            again(f"date_{who}", {"spend": {"coins": 80, "energy": 30}, "affinity_change": points}, who=who),
            event(f"confess_{who}", {"set_flag": "taken"}, who=who, needs=free | {"min_affinity": 300}),
            ending(f"wed_{who}", {"done_events": f"confess_{who}", "min_affinity": 500}, who=who),
        ]
    return story(events, {"coins": {}, "energy": {"start": 100, "max": 100}})


def dials():
    """Each lever turns two of four dials. An odd sum can be had only once a dial has stuck at its top."""
    events = [again(f"lever{n}", {"add": {f"dial{n}": 1, f"dial{(n + 1) % 4}": 1}}) for n in range(4)]
    events += [again("reset", {"set": {f"dial{n}": 0 for n in range(4)}})]
    for name, code in (("vault", (1, 3, 2, 0)), ("secret", (1, 0, 0, 0))):
        events.append(ending(name, " and ".join(f"$dial{n} % 4 == {d}" for n, d in enumerate(code))))
    return story(events, {f"dial{n}": {"max": 20} for n in range(4)})


def swaps():
    """A chain of fourteen swaps, and a child who accepts any gift."""
    things = [f"thing{n}" for n in range(15)]
    events = [event("find", {"give_item": "thing0"}), ending("sword", {"held_items": "thing14"})]
    events += [
        event(f"swap{n}", {"take_item": things[n], "give_item": things[n + 1]}, who=f"villager{n}")
        for n in range(14)
    ]
    return story(events, items=things, people={"child": {"gifts": {"default": 5}}})


def chapters():
    """Fifteen chapters with three scenes each on the side, which are gone once the chapter is."""
    events = []
    for n in range(15):
        now = f"$chapter == {n}"
        events += [event(f"main{n}", {"set": {"chapter": n + 1}}, needs=now)]
        events += [
            event(f"{who}{n}", {"affinity_change": 15}, {"affinity_change": -5}, who=who, needs=now)
            for who in ("tao", "lin", "bo")
        ]
    events += [event("promise", who="lin", needs={"required_stage": "friend"}, essential=True)]
    return story([*events, ending("finale", "$chapter == 15")], {"chapter": {}})


def desert(can_perish):
    """Thirty miles, on water and food that run out."""
    events = [
        again("march", {"spend": {"water": 2, "food": 1}, "add": {"miles": 1}}),
        again("hunt", {"spend": {"water": 3}, "add": {"food": 4}}),
        *(event(f"well{n}", {"add": {"water": 20}}, needs=f"$miles == {n}") for n in (8, 15, 23)),
        ending("city", "$miles >= 30"),
        *[ending("perish", "$water < 3")] * can_perish,
    ]
    return story(events, {"water": {"start": 30, "max": 40}, "food": {"start": 12, "max": 30}, "miles": {}})


def exams():
    """One lesson a day for sixty days, and the marks are added up."""
    subjects, total = ["maths", "verse", "law"], "$maths + $verse + $law"
    events = [
        again(f"learn_{s}", {"add": {s: 3 + n}}, days=1, cooldown_group="lesson", needs="day() <= 60")
        for n, s in enumerate(subjects)
    ]
    events += [
        ending("first", f"day() > 60 and {total} >= 220"),
        ending("pass", f"day() > 60 and {total} >= 120 and {total} < 220"),
        ending("fail", f"day() > 60 and {total} < 120"),
    ]
    return story(events, {s: {"max": 100} for s in subjects})


def haggling(can_walk_away):
    """The talk goes round while the seller has patience, and then there is only paying."""
    push = {"text": "…", "effects": {"spend": {"patience": 1}, "add": {"off": 10}}, "next_event": "offer"}
    pay = [
        {"text": "…", "prerequisites": {"when": f"$off >= {off}"}}
        | {"effects": {"spend": {"coins": 200 - off}, "give_item": "lamp"}}
        for off in (0, 20, 50)
    ]
    stall = {"text": "…", "next_event": "offer"}
    events = [
        again("work", {"add": {"coins": 35}}, days=1),
        again("browse") | {"choices": [stall | {"effects": {"set": {"patience": 5, "off": 0}}}]},
        event("offer") | {"choices": [push, stall, *pay, *["No."] * can_walk_away]},
        ending("wish", {"held_items": "lamp"}),
    ]
    return story(events, {"coins": {}, "patience": {"max": 5}, "off": {}}, ["lamp"])


def hunts():
    """Five hunting grounds. Each quest opens the next, and a pass must be bought for the last."""
    beasts = [f"beast{n}" for n in range(5)]
    events, quests, levels = [], [], [{"id": "town", "kind": "home"}]
    maps = {"town": tmx(".@.m.\n#####", m=obj("Npc", "mei"))}
    for n, beast in enumerate(beasts):
        events += [
            event(f"post{n}", needs=f'quest("q{n - 1}") == "done"' if n else {}),
            event(f"claim{n}", {"take_item": {f"pelt{n}": 4}}, needs={"defeated": {beast: 8}}),
        ]
        steps = {"defeated": {beast: 8}}, {"done_events": f"claim{n}"}
        quests.append(quest(f"q{n}", {"done_events": f"post{n}"}, *steps, add={"coins": 100}))
        needs = {"done_events": f"post{n}"} | ({"held_items": "pass"} if n == 4 else {})
        levels.append({"id": f"ground{n}", "prerequisites": needs})
        maps[f"ground{n}"] = tmx(".@...b.\n#######", b=obj("EnemySpawn", beast, count=3))
    pelts = [f"pelt{n}" for n in range(5)]
    shop = {"id": "stall", "character": "mei", "sells": {"pass": 900, "tonic": 30}}
    return story(
        [*events, ending("hero", 'quest("q4") == "done"')],
        {"coins": {}},
        [*pelts, "pass", {"id": "tonic", "potion": {"hp": 20}}],
        monsters=[{"id": b, "name": b, "drops": {f"pelt{n}": 0.4}} for n, b in enumerate(beasts)],
        shops=[shop | {"buys": dict.fromkeys(pelts, 9)}],
        quests=quests,
        levels=levels,
        maps=maps,
    )


def museum():
    """Sixteen fish, each in its season, on bait that costs money. Gifts to the museum are counted."""
    fish = [f"fish{n}" for n in range(16)]
    events = [again("dig", {"give_item": "bait"}, days=1)]
    for n, name in enumerate(fish):
        season = {"time_constraint": SEASONS[n % 4]}
        events += [
            again(f"catch{n}", {"take_item": "bait", "give_item": name}, needs=season, days=1),
            event(f"donate{n}", {"take_item": name, "add": {"donated": 1}}, who="curator"),
        ]
    events += [event(f"prize{n}", {"add": {"coins": 50 * n}}, needs=f"$donated >= {n}") for n in (4, 8, 12)]
    events += [ending("opening", "$donated == 16", {"spend": {"coins": 2000}})]
    shop = {"id": "pier", "character": "mei", "sells": {"bait": 5}, "buys": dict.fromkeys(fish, 30)}
    items = ["bait", *({"id": name, "category": "fish"} for name in fish)]
    return story(events, {"coins": {}, "donated": {}}, items, shops=[shop], collections=[{"id": "fish"}])


def bank():
    """A fortune of up to a million, in a purse and an account, and no income."""
    events = [
        again("deposit", {"spend": {"coins": 1000}, "add": {"savings": 1000}}),
        again("withdraw", {"spend": {"savings": 1000}, "add": {"coins": 990}}),
        event("inherit", {"add": {"coins": 250_000}}),
        ending("manor", {}, {"spend": {"coins": 200_000}}),
    ]
    return story(events, {"coins": {"start": 500, "max": 999_999}, "savings": {"max": 999_999}})


def election():
    """Fourteen districts in any order, each won by money, by a promise, or not at all."""
    chance, events = Random(3), []
    for n in range(14):
        votes, visit = chance.randint(3, 12), {"visited": 1}
        paid = {"spend": {"coins": 50 * chance.randint(2, 8)}, "add": visit | {"votes": votes}}
        promised = {"add": visit | {"votes": votes // 2, "scandal": 1}}
        events.append(event(f"district{n}", paid, promised, {"add": visit}, who=f"elder{n}"))
    events += [
        ending("mayor", "$visited == 14 and $votes > 55 and $scandal < 5"),
        ending("disgrace", "$scandal >= 5"),
        ending("defeat", "$visited == 14 and $votes <= 55"),
    ]
    return story(events, {"coins": {"start": 2000}, "votes": {}, "visited": {}, "scandal": {}})


def sects():
    """Join one of three schools, and rise through its ranks by chores and duels."""
    events = [again("打坐", {"add": {"内力": 7}}, days=1, who="师父")]
    for sect in ("少林", "武当", "峨眉"):
        member = {"done_events": f"拜入{sect}"}
        events += [
            event(f"拜入{sect}", {"set_flag": "入门"}, who=sect, needs={"forbidden_flags": "入门"}),
            again(f"{sect}杂务", {"add": {"贡献": 15}, "affinity_change": 3}, who=sect, needs=member, days=1),
            ending(f"{sect}掌门", member | {"when": "$品级 == 6", "required_stage": "friend"}, who=sect),
        ]
        for rank in range(6):
            duel = {"spend": {"贡献": 100 * (rank + 1)}, "add": {"品级": 1}}
            needs = member | {"when": f"$品级 == {rank} and $内力 >= {150 * (rank + 1)}"}
            events.append(event(f"{sect}比武{rank}", duel, who=sect, needs=needs))
    return story(events, {"内力": {}, "贡献": {}, "品级": {}})


def neighbours():
    """Six friendships that fade, kept up by chats and bought gifts. The wedding wants one near its top."""
    names = [f"neighbour{n}" for n in range(6)]
    events = [again("harvest", {"add": {"coins": 40}}, days=2)]
    for n, who in enumerate(names):
        events += [
            again(f"chat{n}", {"affinity_change": 4}, who=who, days=1),
            event(f"heart{n}", {"affinity_change": 30}, {"affinity_change": -20}, who=who)
            | {"prerequisites": {"required_stage": "friend", "time_constraint": SEASONS[n % 4]}},
        ]
    needs = {"done_events": [f"heart{n}" for n in range(6)], "min_affinity": 950, "time_constraint": "spring"}
    events.append(ending("wedding", needs, {"take_item": "ring"}, who=names[0]))
    shop = {"id": "stall", "character": "mei", "sells": {"cake": 25, "ring": 3000}}
    game = story(
        events, {"coins": {}}, ["cake", "ring"], {who: {"gifts": {"cake": 20}} for who in names}, shops=[shop]
    )
    game["relationship"]["decay"] = {"grace_days": 2, "points_per_day": 3}
    return game


def town():
    """Buildings cost timber and money, and each adds a daily yield."""
    events = [again("chop", {"add": {"timber": 8}}, days=1), again("tax", {"add": {"coins": 20}}, days=1)]
    for n in range(12):
        cost = {"spend": {"timber": 30 + 17 * n, "coins": 100 + 85 * n}, "add": {"folk": 5 + n}}
        events += [
            event(f"build{n}", cost, needs=f"$folk >= {4 * n}"),
            again(f"yield{n}", {"add": {"coins": 10 + n}}, needs={"done_events": f"build{n}"}, days=1),
        ]
    events += [again("fair", {"spend": {"coins": 150}, "add": {"cheer": 10}}, days=7)]
    events += [again("levy", {"add": {"coins": 200, "cheer": -15}}, days=7)]
    events += [ending("charter", "$folk >= 120 and $cheer >= 60")]
    return story(
        events, {"coins": {}, "timber": {"max": 999}, "folk": {}, "cheer": {"start": 50, "max": 100}}
    )


DEAD_END = {("dead_end", "tiny")}
STORIES = {
    "detective": (detective(), set()),
    "night_of_leads": (night_of_leads(True), set()),
    "night_with_no_dawn": (night_of_leads(False), DEAD_END),
    "karma": (karma("$karma > -25 and $karma < 25"), set()),
    "karma_with_a_gap": (karma("$karma > -25 and $karma < 24"), DEAD_END),
    "raising": (raising(), set()),
    "factions": (factions(">="), set()),
    "factions_in_a_tie": (factions(">"), DEAD_END),
    "crafting": (crafting(), set()),
    "outfitter": (outfitter(True), set()),
    "outfitter_with_no_bounty": (outfitter(False), DEAD_END),
    "fetch_quests": (fetch_quests(True), set()),
    "rare_herb": (fetch_quests(False), DEAD_END | {("missable", f"q{n}") for n in range(6, 10)}),
    "debt": (debt(180), set()),
    "debt_too_high": (debt(160), {("unreachable_event", "paid")}),  # 100 + 30 * 160 is 4,900.
    "merchant": (merchant(), DEAD_END),
    "dating": (dating(), set()),
    "dials": (dials(), set()),
    "swaps": (swaps(), DEAD_END),
    "chapters": (chapters(), {("missable", "promise")}),
    "desert": (desert(True), set()),
    "desert_with_no_death": (desert(False), DEAD_END),
    "exams": (exams(), set()),
    "haggling": (haggling(True), set()),
    "haggling_with_no_way_out": (haggling(False), DEAD_END | {("endless_talk", "offer")}),
    "hunts": (hunts(), set()),
    "museum": (museum(), set()),
    "bank": (bank(), DEAD_END),
    "election": (election(), set()),
    "sects": (sects(), set()),
    "neighbours": (neighbours(), set()),
    "town": (town(), set()),
}
"""Each with its findings, by code and subject. They are model-labelled, from reading the story."""

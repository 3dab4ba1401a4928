"""Tiny random scripts, and what is true of each, found by playing it in every way on a real `Story`."""

import re
from copy import deepcopy
from random import Random

from kithway.story import Story
from kithway.story.scripting.run import ScriptStopped
from kithway.yarn.program import Offer, Say

GAME = {
    "format": 2,
    "variables": [{"id": "coins", "start": 1, "max": 3}, {"id": "trust", "min": -1, "max": 1}],
    "items": [{"id": "key", "name": "Key"}],
    "characters": [{"id": "mei"}],
    "relationship": {"stage_milestones": {"acquaintance": []}},
}
TESTS = [
    "$a", "not $a", "$b", "not $b", "$a xor $b", "$coins >= 2", "$coins == 0", "$coins + $trust > 1", "$rich",
    '$mood == "glad"', '$mood != "sad"', "$way == .Left", "$n > 0", "$n * $coins == 2", 'held("key") > 0',
    'stage("mei") > 0', 'done("e0")', 'visited("aside")',
]  # fmt: skip
LUCKY_TESTS = ["dice(2) == 1", "$a and random() < 0.5"]
TRUE_AT_FIRST = ["not $a", "$b", "$a xor $b", '$mood != "sad"', "$way == .Left", "$coins == 1", "$trust == 0"]
EFFECTS = [
    "set $a to true", "set $a to false", "set $b to not $a", "set $b to true", "set $coins += 1",
    "set $coins to $coins * 2", "set $coins -= $n", "set $trust -= 1", "set $trust to random_range(0, 1)",
    'set $mood to "glad"', 'set $mood to "sad"', "set $way to .Right", "set $n to $coins",
    "set $n to dice(2)", "spend coins 1", "spend trust 1", "take key", "give coins {$n}",
]  # fmt: skip
ONCE_ONLY = ["give key", "affinity mei 30", "affinity mei -10", "detour aside"]
"""These would make too many states if they could be repeated."""

DECLARATIONS = """\
title: setup
---
<<enum Way>>
<<case Left>>
<<case Right>>
<<endenum>>
<<declare $way = .Left>>
<<declare $mood = "plain">>
<<declare $n = 0>>
<<declare $a = false>>
<<declare $b = true>>
<<declare $rich = $coins > 2 or $n > 1>>
===
"""


TOPICS = [
    ("$a", "$b"),
    ("coins", "$rich"),
    ("trust",),
    ("$mood",),
    ("$way",),
    ("$n",),
    ("key",),
    ("mei",),
    ("aside", "e0"),
]


def about(words, phrases):
    return [phrase for phrase in phrases if any(re.search(rf"{re.escape(word)}\b", phrase) for word in words)]


def block(chance, depth, effects, tests, indent=""):
    lines = []
    for _ in range(chance.randint(1, 2)):
        kind = chance.choice(
            ["effect", "effect", "line"] + (["if", "options", "options", "group", "once"] if depth else [])
        )
        if kind == "effect":
            lines.append(f"{indent}<<{chance.choice(effects)}>>")
        elif kind == "line":
            lines.append(f"{indent}Words.")
        elif kind in ("options", "group"):
            item = "-> Option" if kind == "options" else "=> Item"
            for _ in range(2 if kind == "options" else 3):
                guard = chance.choice(["", "", " <<once>>", f" <<if {chance.choice(tests)}>>"])
                lines += [f"{indent}{item}{guard}", *block(chance, depth - 1, effects, tests, indent + "  ")]
            lines.append(f"{indent}Then.")
        else:
            opening = f"if {chance.choice(tests)}" if kind == "if" else "once"
            lines += [
                f"{indent}<<{opening}>>",
                *block(chance, depth - 1, effects, tests, indent),
                f"{indent}<<else>>",
            ]
            lines += [*block(chance, 0, effects, tests, indent), f"{indent}<<end{kind}>>"]
    return lines


def random_script(seed):
    chance, nodes = Random(seed), [DECLARATIONS]
    # In a script about only a few things, what one branch does more often decides another.
    words = [word for topic in chance.sample(TOPICS, chance.choice([2, 3, len(TOPICS)])) for word in topic]
    effects, once_only = [*about(words, EFFECTS), "stop", "return"], about(words, ONCE_ONLY)
    tests, sure_tests = [*about(words, TESTS), *LUCKY_TESTS], about(words, TESTS)
    tests = tests if chance.random() < 0.5 else sure_tests

    def node(title, headers, lines):
        nodes.append("\n".join([f"title: {title}", *headers, "---", *lines, "===\n"]))

    for number in range(2):
        repeats = chance.random() < 0.3
        headers = ["character: mei", *(["repeatable: true", "cooldown_hours: 0"] if repeats else [])]
        headers += [f"when: {chance.choice(sure_tests)}"] if chance.random() < 0.3 else []
        lines = block(chance, 2, [*effects, "detour bark", *([] if repeats else once_only)], tests)
        node(f"e{number}", headers, [*lines, *(["<<jump hub>>"] if chance.random() < 0.2 else [])])
    node("aside", [], block(chance, 1, effects, tests))
    for when in ("always", chance.choice(sure_tests)):
        node("bark", [f"when: {when}"], block(chance, 0, effects, tests))
    stay = ["-> Stay", *block(chance, 0, effects[:-2] or ["shake"], tests, "  "), "  <<jump hub>>"]
    node("hub", [], [*stay, f"-> Go <<if {chance.choice(tests)}>>"])
    # An ending that is open at first can often be lost, and any other often cannot be reached.
    needs = chance.choice([about(words, TRUE_AT_FIRST) or sure_tests, sure_tests])
    test = " and ".join(f"({each})" for each in chance.choices(needs, k=chance.randint(1, 2)))
    node("last", ["character: mei", f"when: {test}"], ["<<ending>>"])
    return "".join(nodes)


class LoadedDice:
    """Gives the outcomes that it is told to, and then the first, and notes how many each roll had."""

    def __init__(self, outcomes):
        self.outcomes, self.sizes = list(outcomes), []

    def roll(self, size):
        self.sizes.append(size)
        return self.outcomes[len(self.sizes) - 1] if len(self.sizes) <= len(self.outcomes) else 0


class EveryPlay:
    """A state is the story between two choices. `luck` must be patched to ask `dice`: see the test."""

    def __init__(self, script, most_states=400):
        self.script, self.dice, self.lines, self.most_states = script, LoadedDice(()), set(), most_states

    def explore(self):
        """Returns False if there are too many states."""
        start = Story(self.script).state
        self.states, self.edges = {self.key(start): start}, {}
        queue = list(self.states)
        for key in queue:
            self.edges[key] = set()
            for state in self.successors(self.states[key]):
                self.edges[key].add(after := self.key(state))
                if after not in self.states:
                    self.states[after] = state
                    queue.append(after)
            if len(queue) > self.most_states:
                return False
        return True

    def key(self, state):
        story, own = Story(self.script, state), state.yarn.variables
        kept = {k: v if k[0] == "$" else 1 for k, v in own.items() if k != "visits hub"}
        place = [(frame.node, frame.at) for frame in state.yarn.stack], [o.open for o in state.yarn.offered]
        counters = story.variable("coins"), story.variable("trust"), story.held("key"), story.standing("mei")
        pending = state.pending and state.pending.event
        return repr((sorted(kept.items()), place, counters, sorted(state.flags), sorted(state.done), pending))

    def is_a_route(self, route):
        """Whether some luck lets these steps be taken. A script's first step may include its first option."""
        states = [Story(self.script).state]
        for step in route:
            event, index = self.script.events[step["event"]], step["choice"]
            begun = [each for state in states for each in self.successors(state, event)]
            asking = [state for state in (*states, *begun) if state.pending]
            states = [each for state in asking for each in self.successors(state, index)]
            states += begun if index == 0 else []
        return bool(states)

    def successors(self, state, only=None):
        story = Story(self.script, state)
        if story.pending:
            moves = [index for index, option in enumerate(state.yarn.offered) if option.open]
        else:
            moves = story.offers("mei")
        for move in (move for move in moves if only in (None, move)):
            rolls = [()]
            for outcomes in rolls:
                self.dice = LoadedDice(outcomes)
                yield self.after(state, move)
                for at in range(len(outcomes), len(self.dice.sizes)):
                    padded = (*outcomes, *[0] * (at - len(outcomes)))
                    rolls += [(*padded, face) for face in range(1, self.dice.sizes[at])]

    def after(self, state, move):
        story = Story(self.script, deepcopy(state))
        scripts, stack = story.scripts, lambda: story.state.yarn.stack
        scripts.choose(move) if story.pending else scripts.begin(move, story.pair_for(move.id))
        for beat in scripts.passage():
            assert not any(isinstance(each, ScriptStopped) for each in beat.happenings), beat
            if stack():
                instructions = self.script.book.program.nodes[stack()[-1].node].instructions
                here = instructions[stack()[-1].at - (beat.shown is not None)]
                if isinstance(here, Say):
                    self.lines.add(here.line)
                elif isinstance(here, Offer):
                    offered = zip(here.arms, story.state.yarn.offered, strict=True)
                    self.lines.update(arm.line for arm, option in offered if option.open)
        return story.state

    def that_can_reach(self, test):
        good = {key for key, state in self.states.items() if test(state)}
        while more := {key for key, after in self.edges.items() if key not in good and after & good}:
            good |= more
        return good

    @property
    def done(self):
        return {event for state in self.states.values() for event in state.done}

    @property
    def begun_but_never_done(self):
        return {state.pending.event for state in self.states.values() if state.pending} - self.done

    def findings(self):
        reached = self.done | self.begun_but_never_done
        found = {("unreachable_event", event) for event in self.script.events if event not in reached}
        if 0 < len(self.that_can_reach(lambda state: "ending" in state.done)) < len(self.states):
            found.add(("dead_end", "tiny"))
        if len(self.that_can_reach(lambda state: state.pending is None)) < len(self.states):
            found.add(("endless_talk", "hub"))
        return found

"""Plays a program, one step at a time."""

from collections.abc import MutableMapping
from hashlib import blake2b
from typing import assert_never

from kithway.expressions import (
    PURE_FUNCTIONS,
    ExpressionError,
    Functions,
    Value,
    evaluate,
    random_functions,
)
from kithway.findings import unknown
from kithway.yarn import saliency
from kithway.yarn.errors import Fault, YarnError
from kithway.yarn.markup import fill, render, words_of
from kithway.yarn.program import (
    Arm,
    Assign,
    Branch,
    Do,
    Goto,
    Guard,
    Instruction,
    Jump,
    Offer,
    Pick,
    Program,
    Return,
    Say,
    Snippet,
    Template,
)
from kithway.yarn.state import Frame, Offered, RunnerState
from kithway.yarn.steps import Command, Line, Option, Options, Step
from kithway.yarn.updates import landmarks
from kithway.yarn.variables import Variables

MAX_SILENT_STEPS = 100_000
"""A script that takes this many instructions with no line or choice is taken to be in a loop."""

MAX_DETOURS = 100
"""How many may be unfinished at once."""


class Runner:
    """Steps `state` in place. It is cheap to make."""

    def __init__(
        self,
        program: Program,
        state: RunnerState | None = None,
        *,
        seed: int = 0,
        language: str = "en",
        functions: Functions | None = None,
        storage: MutableMapping[str, Value] | None = None,
    ) -> None:
        """`functions` stand in for those that the program was compiled with. With `storage`, the variables
        are kept there and not in the state. `language` decides plurals."""
        self.program, self.language = program, language
        self.state = state or RunnerState(luck=seed)
        self.saliency = saliency.DEFAULT
        self._kept = self.state.variables if storage is None else storage
        self.variables = Variables(program, self._kept, self.value)
        self._functions = {
            **PURE_FUNCTIONS,
            **random_functions(self),
            "visited": lambda node: self._count(f"visits {node}") > 0,
            "visited_count": lambda node: self._count(f"visits {node}"),
            "has_any_content": self.has_any_content,
            **program.functions,
            **(functions or {}),
        }
        self._silent_steps = 0

    def start(self, node: str = "Start") -> None:
        if node not in self.program.nodes:
            raise YarnError(unknown("node", node, self.program.nodes))
        self.stop()
        self.state.stack.append(Frame(node))

    def stop(self) -> None:
        self.state.stack, self.state.offered, self._silent_steps = [], [], 0

    def next(self) -> Step | None:
        """The next line, command or options, or None at the end. Options are given again until answered.

        A script that cannot go on is stopped, with a `YarnError` that names the place.
        """
        while self.state.stack:
            frame = self.state.stack[-1]
            node = self.program.nodes[frame.node]
            instruction = node.instructions[frame.at]
            try:
                if (step := self._carry_out(instruction, frame)) is not None:
                    return step
            except (ExpressionError, YarnError) as error:
                self.stop()
                raise YarnError([Fault(node.file, instruction.line, str(error))]) from error
        return None

    def choose(self, index: int | None) -> None:
        """Answer the options, by an index from 0; or with None if none is open."""
        offered, offer = self.state.offered, self.upcoming
        if not offered or not isinstance(offer, Offer):
            raise YarnError("there is nothing to choose; call next() until it gives Options")
        answers: list[int | None] = [number for number, option in enumerate(offered) if option.open]
        answers = answers or [None]
        if index not in answers:
            raise YarnError(f"{index!r} is not an open option; choose one of: {', '.join(map(str, answers))}")
        frame = self.state.stack[-1]
        self.state.offered, frame.landmarks = [], []
        frame.at = offer.target if index is None else self._take(offer.arms[index])

    @property
    def upcoming(self) -> Instruction | None:
        """The instruction that comes next."""
        stack = self.state.stack
        return self.program.nodes[stack[-1].node].instructions[stack[-1].at] if stack else None

    def is_about_to_ask(self) -> bool:
        """Whether options come next, past any `<<if>>` that rolls no dice. Asking changes nothing."""
        if not self.state.stack:
            return False
        frame, luck = self.state.stack[-1], self.state.luck
        instructions, at = self.program.nodes[frame.node].instructions, frame.at
        try:
            while True:
                match instructions[at]:
                    case Goto(_, target):
                        at = target
                    case Branch(_, guard, target) if not guard.once:
                        at = at + 1 if self._passes(guard) else target
                    case other:
                        return isinstance(other, Offer) and self.state.luck == luck
        except (ExpressionError, YarnError):
            return False  # `next` will meet it again, and report it.
        finally:
            self.state.luck = luck

    def has_any_content(self, node: str) -> bool:
        """Whether starting there would run anything. A node group may have no member that can run."""
        found = self.program.nodes.get(node)
        if found and found.is_group and isinstance(pick := found.instructions[0], Pick):
            return any(self._passes(arm.guard) for arm in pick.arms)
        return found is not None

    def value(self, snippet: Snippet) -> Value:
        return evaluate(snippet.tree, self.variables.__getitem__, self._functions)

    def fraction(self) -> float:
        """The next number of the seed's sequence, from 0 up to but not including 1."""
        digest = blake2b(str(self.state.luck).encode(), digest_size=6).digest()
        self.state.luck = int.from_bytes(digest)
        return self.state.luck / 2**48

    def roll(self, outcomes: int) -> int:
        return int(self.fraction() * outcomes)

    def _carry_out(self, instruction: Instruction, frame: Frame) -> Step | None:
        self._silent_steps = 0 if isinstance(instruction, Say | Offer) else self._silent_steps + 1
        if self._silent_steps > MAX_SILENT_STEPS:
            raise YarnError(
                f'the node "{frame.node}" has taken {MAX_SILENT_STEPS:,} steps with no line or choice, '
                "so it was stopped; give its loop a way to end"
            )
        if isinstance(instruction, Offer):
            return self._offer(instruction, frame)
        frame.at += 1
        match instruction:
            case Say(_, template):
                values = self._values(template)
                text, speaker, speech, spans = render(template.source, values, self.language)
                return Line(text, speaker, speech, template.tags, spans, template.source, values)
            case Do(_, template):
                values = self._values(template)
                words = tuple(fill(word, values) for word in words_of(template.source))
                return Command(fill(template.source, values), words, template.tags)
            case Assign(_, variable, snippet):
                value = self.value(snippet)
                if variable:
                    self.variables[variable] = value
            case Branch(_, guard, target):
                if self._passes(guard):
                    self._add_one(guard.once)
                else:
                    frame.at = target
            case Goto(_, target):
                frame.at = target
            case Pick(_, arms, target):
                picked = self._pick(arms)
                frame.at = self._take(picked) if picked else target
            case Jump():
                self._jump(instruction, frame)
            case Return(_, stops):
                self._leave(len(self.state.stack) if stops else 1)
            case _:
                assert_never(instruction)
        return None

    def _offer(self, offer: Offer, frame: Frame) -> Options:
        templates = [arm.template for arm in offer.arms if arm.template]
        if not self.state.offered:
            frame.landmarks = landmarks(self.program.nodes[frame.node], frame.at)
            self.state.offered = [
                Offered(self._passes(arm.guard), self._values(template))
                for arm, template in zip(offer.arms, templates, strict=True)
            ]
        options = []
        for template, offered in zip(templates, self.state.offered, strict=True):
            source, values = template.source, offered.values
            text, speaker, speech, spans = render(source, values, self.language)
            options.append(Option(text, speaker, speech, template.tags, spans, source, values, offered.open))
        return Options(tuple(options))

    def _pick(self, group: list[Arm]) -> Arm | None:
        if self.saliency not in saliency.STRATEGIES:
            raise YarnError(unknown("saliency", self.saliency, saliency.STRATEGIES))
        arms = [arm for arm in group if self._passes(arm.guard)]
        if self.saliency == saliency.IN_ROUNDS and arms and all(self._count(arm.picks) for arm in arms):
            for arm in group:
                self._kept.pop(arm.picks, None)
        ranks = [saliency.STRATEGIES[self.saliency](arm, self._count(arm.picks)) for arm in arms]
        best = [arm for arm, rank in zip(arms, ranks, strict=True) if rank == min(ranks)]
        if len(best) > 1 and self.saliency.startswith("random"):
            return best[self.roll(len(best))]
        return best[0] if best else None

    def _take(self, arm: Arm) -> int:
        self._add_one(arm.guard.once)
        self._add_one(arm.picks)
        return arm.target

    def _jump(self, jump: Jump, frame: Frame) -> None:
        name = jump.node if isinstance(jump.node, str) else str(self.value(jump.node))
        if name not in self.program.nodes:
            raise YarnError(unknown("node", name, self.program.nodes))
        if not jump.returns:
            self._leave(len(self.state.stack))
        elif len(self.state.stack) > MAX_DETOURS:
            raise YarnError(f"{MAX_DETOURS} detours have not returned; use <<jump {name}>> to make a loop")
        else:
            frame.landmarks = landmarks(self.program.nodes[frame.node], frame.at - 1)
        self.state.stack.append(Frame(name))

    def _leave(self, nodes: int) -> None:
        for _ in range(nodes):
            node = self.program.nodes[self.state.stack.pop().node]
            if node.is_tracked:
                self._add_one(node.visits)

    def _passes(self, guard: Guard) -> bool:
        return not self._count(guard.once) and all(map(self.value, guard.tests))

    def _values(self, template: Template) -> dict[str, Value]:
        return {written: self.value(snippet) for written, snippet in template.snippets.items()}

    def _count(self, key: str) -> int:
        return int(self._kept.get(key, 0))

    def _add_one(self, key: str) -> None:
        if key:
            self._kept[key] = self._count(key) + 1

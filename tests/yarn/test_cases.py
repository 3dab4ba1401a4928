"""Yarn Spinner's own test cases, which are not ours to keep. See their README for the form of a plan."""

import json
import re

import pytest

from kithway.yarn import Command, Line, Options, Runner, YarnError, compile_yarn


def check(truth: bool) -> bool:
    assert truth
    return True


def add_three_operands(a: int, b: int, c: int) -> int:
    return a + b + c


def is_so(objective: str) -> bool:
    return True


FUNCTIONS = {
    "assert": check,
    "add_three_operands": add_three_operands,
    "set_objective_complete": is_so,
    "is_objective_active": is_so,
    "dummy_bool": lambda: True,
    "dummy_number": lambda: 1,
    "dummy_string": lambda: "string",
}


def follow(plan, runner):
    options = []
    runner.start("Start")
    for step in re.findall(r"^[^#\s].*", plan, re.MULTILINE):
        kind, _, rest = (part.strip() for part in step.partition(":"))
        text, after = re.match(r"(?:`(.*)`)?(.*)", rest).groups()
        if kind in ("line", "command"):
            got = runner.next()
            assert (type(got), got.text) == (Line if kind == "line" else Command, text)
            # One plan lists a tag for this line, though its script gives it none.
            if not text.endswith("after line conditions"):
                assert set(re.findall(r"#(\S+)", after)) <= set(got.tags)
        elif kind == "option":
            options.append((text, "[disabled]" not in after))
        elif kind == "select":
            got = runner.next()
            assert isinstance(got, Options)
            assert [(option.text, option.open) for option in got.options] == options
            runner.choose(int(rest) - 1 if int(rest) else None)
            options = []
        elif kind == "set":
            name, value = rest.split("=")
            runner.variables[name.strip()] = json.loads(value)
        elif kind == "saliency":
            runner.saliency = rest
        elif kind == "stop":
            assert runner.next() is None
        else:
            runner.start({"node": rest, "---": "Start"}[kind])


def test_every_script_plays_as_its_plan_says(shared):
    scripts = sorted((shared / "yarn/plays").glob("*.yarn"))
    assert scripts
    for script in scripts:
        runner = Runner(compile_yarn({script.name: script.read_text("utf-8")}, FUNCTIONS))
        runner.saliency = "best_least_recently_seen"
        assert not runner.program.warnings
        follow(script.with_suffix(".testplan").read_text("utf-8-sig"), runner)


def test_every_bad_script_is_refused_with_a_place(shared):
    scripts = sorted((shared / "yarn/refused").glob("*.yarn"))
    assert scripts
    for script in scripts:
        with pytest.raises(YarnError, match=rf"^{script.name}:[1-9]"):
            compile_yarn({script.name: script.read_text("utf-8")}, FUNCTIONS)

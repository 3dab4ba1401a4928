import random
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest
from pydantic import TypeAdapter

from kithway.yarn import Options, Runner, RunnerState, Span, YarnError, compile_yarn
from kithway.yarn.updates import fit_state


def node(body, title="Start", headers=""):
    return f"title: {title}\n{headers}---\n{dedent(body).strip(chr(10))}\n===\n"


def started(text, **keys):
    runner = Runner(compile_yarn({"a.yarn": text}), **keys)
    runner.start("Start")
    return runner


def played(runner, *answers):
    """The texts up to the end, or up to the first options that there is no answer for."""
    answers, texts = list(answers), []
    while (step := runner.next()) is not None:
        if not isinstance(step, Options):
            texts.append(step.text)
        elif answers:
            runner.choose(answers.pop(0))
        else:
            return [*texts, [option.text for option in step.options]]
    return texts


SCENE = node(
    """
    <<declare $coins = 7>>
    Mei: You came back. #mood:shy
    -> I said I would.
        <<detour Aside>>

        -> Really.
            <<set $coins -= 5>>
        -> Not really.
    -> Goodbye.
    Mei: You have {$coins}.
    """
) + node("<<once>>\nThe tide is out.\n<<set $coins += 1>>\n<<endonce>>\n<<return>>\nNever.", "Aside")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("    ", "\t"),
        lambda text: text.replace("    ", "\u3000"),
        lambda text: text.replace("===\n", "===  \n\n").rstrip(),
        lambda text: "// Notes.\n#draft\n" + text.replace("title: ", "title："),
    ],
)
def test_a_file_plays_the_same_however_it_was_saved(saved):
    assert played(started(saved(SCENE)), 0, 0) == [
        "Mei: You came back.",
        "The tide is out.",
        "Mei: You have 3.",
    ]


def test_a_line_has_its_speaker_tags_and_spans():
    line = started(node('阿梅：[wave size=2]Oh, [b]no[/wave][/] [sfx="a b"/] more #mood:shy #x')).next()
    assert (line.text, line.speaker, line.speech) == ("阿梅：Oh, no more", "阿梅", "Oh, no more")
    assert line.tags == ("mood:shy", "x")
    assert line.spans == (
        Span("character", 0, 3, {"name": "阿梅"}),
        Span("wave", 3, 6, {"size": 2}),
        Span("b", 7, 2, {}),
        Span("sfx", 10, 0, {"sfx": "a b"}),
    )


def test_a_value_stays_text():
    runner = started(
        node('<<declare $name = "">>\n{$name}!\n[select value=a a="{$name} %"/]\n<<greet {$name} "a b">>')
    )
    runner.variables["$name"] = name = r'Mei: [b]{$name}\[ % "x"'
    line, selected, command = runner.next(), runner.next(), runner.next()
    assert (line.text, line.speaker, line.spans) == (f"{name}!", None, ())
    assert selected.text == f"{name} a"
    assert command.words == ("greet", name, "a b")


def test_brackets_that_are_not_markup_are_shown_with_a_warning():
    runner = started(node("[Leave] Go.\n[nomarkup][b] {1}[/nomarkup]"))
    assert played(runner) == ["[Leave] Go.", "[b] 1"]
    assert [warning.line for warning in runner.program.warnings] == [3]


def test_plurals_follow_the_language():
    text = node('[plural value={3} one="a" few="b" other="c"/]')
    assert [started(text, language=language).next().text for language in ("en", "pl", "zh-Hans")] == list(
        "cbc"
    )


def test_every_slip_is_reported_at_once():
    slips = {
        "<<set coins = 1>>": "<<set $coins = 1>>",
        "<<set $coins ＝ 1>>": "full-width",
        "<<jump Strat>>": 'did you mean "Start"',
        "<<wait 1": 'add ">>"',
        "《《wait 1》》": "full-width",
        "We are #1 here.": 'write "\\#"',
        "You have {$coins.": 'add "}"',
        "Hello. <<jump Start>>": "a line of its own",
        "Hello. <<if 1>>": "compare it",
        "{$nameless}": "what type $nameless is",
        "C:\\games": "not an escape",
        "<<endif>>": "has no <<if>>",
        "<<once>>": "add <<endonce>>",
    }
    with pytest.raises(YarnError) as refusal:
        compile_yarn({"a.yarn": node("\n".join(slips)), "b.yarn": "title: Two words\n---\nHi.\n"})
    *in_body, no_title, no_end = refusal.value.faults
    assert [fault.line for fault in in_body] == list(range(3, 3 + len(slips)))
    for fault, advice in zip(in_body, slips.values(), strict=True):
        assert advice in fault.message
    assert "Two_words" in no_title.message
    assert '"==="' in no_end.message


def test_tabs_and_spaces_that_could_be_read_two_ways_are_refused():
    with pytest.raises(YarnError, match=r"a.yarn:5: .*mix tabs and spaces"):
        started(node("Hi.\n    -> A\n\tB"))


@pytest.mark.parametrize("loop", ["<<jump Start>>", "<<detour Start>>", '<<jump {"Nowhere"}>>'])
def test_a_script_that_cannot_go_on_is_stopped_and_named(loop):
    runner = started(node(loop))
    with pytest.raises(YarnError, match=r"a.yarn:3: .*Start"):
        runner.next()
    assert runner.next() is None


def test_functions_are_typed_by_their_annotations_and_only_those_given_can_be_called():
    def total(first: int, *rest: int) -> int:
        return first + sum(rest)

    runner = Runner(compile_yarn({"a.yarn": node("{total(1, 2, 3)}\n<<call exit()>>")}, {"total": total}))
    runner.start()
    assert runner.next().text == "6"
    with pytest.raises(YarnError, match=r'a.yarn:4: unknown function "exit"'):
        runner.next()
    with pytest.raises(YarnError, match="needs a number"):
        compile_yarn({"a.yarn": node('{total(1, "2")}')}, {"total": total})


def test_the_runner_refuses_what_cannot_be_done():
    runner = started(node("<<declare $a = 1>>\n<<declare $b = $a > 0>>\n-> A\n-> B <<if not $b>>"))
    for name, value in (("$a", "one"), ("$a", float("nan")), ("$b", True), ("$c", 1)):
        with pytest.raises(YarnError):
            runner.variables[name] = value
    runner.next()
    for answer in (1, 2, None):
        with pytest.raises(YarnError, match="choose one of: 0"):
            runner.choose(answer)
    assert dict(runner.variables) == {"$a": 1, "$b": True}


def test_the_state_is_plain_data_and_luck_comes_from_the_seed():
    text = node("=> A {dice(99)} {dice(99)}\n=> B {dice(99)} {dice(99)}\n-> {dice(99)}\n<<jump Start>>")
    saves, whole, resumed = TypeAdapter(RunnerState), started(text, seed=5), started(text, seed=5)
    heard = []
    for _ in range(6):
        heard += played(whole)
        assert played(resumed) == heard[-2:]
        resumed = Runner(resumed.program, saves.validate_json(saves.dump_json(resumed.state)))
        assert played(resumed) == heard[-1:]
        whole.choose(0)
        resumed.choose(0)
    assert len({word for line in heard[::2] for word in line.split()}) > 10
    assert played(started(text, seed=6)) != heard[:2]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Not really.", "Not realy!"),
        ("The tide is out.", "The tide is out.\nGulls."),
        ("Mei: You came back.", "-> Yes.\n-> No.\nMei: Oh.\nMei: You came back."),
        ("    -> Not really.", "    -> Not really.\n    -> Perhaps."),
    ],
)
def test_a_state_finds_its_place_and_its_onces_in_an_edited_script(old, new):
    runner = started(SCENE)
    played(runner, 0)
    edited = Runner(compile_yarn({"a.yarn": SCENE.replace(old, new)}), runner.state)
    assert fit_state(edited.state, edited.program)
    assert played(edited, 0) == ["Mei: You have 3."]
    edited.start("Aside")
    assert played(edited) == []


def test_a_state_whose_choice_is_gone_stops():
    runner = started(SCENE)
    played(runner)
    assert not fit_state(runner.state, compile_yarn({"a.yarn": node("-> Something else entirely.")}))
    assert runner.state.stack == []


def test_a_damaged_script_compiles_or_is_refused_and_nothing_else():
    chance = random.Random(2)
    pieces = [
        *'<>{}[]#\\"$=-/:\n\t',
        "<<if true>>",
        "<<else>>",
        "\n===\n",
        "\n---\n",
        "\n=> ",
        "\n<<enum E>>\n",
    ]
    for _ in range(600):
        text = SCENE
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(pieces) + text[at + chance.randint(0, 8) :]
        try:
            played(started(text), 0, 0)
        except YarnError as error:
            assert error.faults


def test_the_example_plays():
    example = Path(__file__).parents[2] / "examples" / "yarn_terminal.py"
    output = subprocess.check_output([sys.executable, example], input="9\n1\n", encoding="utf-8")
    assert "You cross, with 2 coins left." in output

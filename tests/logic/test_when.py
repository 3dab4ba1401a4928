import random

import pytest

from kithway.check.lint import lint
from kithway.content import GameError
from kithway.expressions import PURE_FUNCTIONS, evaluate, parse
from kithway.language import Translator
from kithway.logic.conditions import Condition
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import TRUE, All, Calculation, Fact, Sum, leaves_of
from kithway.relationships import Cast, InvalidContent, Relationships
from kithway.story import Story
from kithway.story.wording import Wording
from tests.games import make_game, obj, tmx

A, B = StoryCounter("variable", "a"), StoryCounter("variable", "b")
GAME = """
id: gate
variables: [{id: trust, name: Trust}, {id: coins, name: Coins}]
items: [{id: seal, name: Seal}]
characters: [{id: guard, name: Guard}]
events:
  - {id: hello, name: Hello, choices: [{text: Hi, effects: {set_flag: met, add: {trust: 2, coins: 1}}}]}
  - id: pass
    prerequisites:
      when: '%s'
"""


@pytest.mark.parametrize(
    ("text", "formula"),
    [
        ("$a > 4", Fact(A, 5)),
        ("10 >= $a * 3", Fact(A, 4, positive=False)),
        ("$a == 2", All((Fact(A, 2), Fact(A, 3, positive=False)))),
        ("$a / 2 + $b >= 5", Sum((A, B), (1, 2), 10)),
        ("$a - $a < 1", TRUE),
        ("!$met", Fact(StoryCounter("flag", "met"), positive=False)),
        ('done("hello")', Fact(StoryCounter("done", "hello"))),
        ('done("hello") > 2', Fact(StoryCounter("done", "hello"), 3)),
        ('"winter" != season()', Fact(StoryCounter("season", "winter"), positive=False)),
        ("$a % 2 == 0", Calculation("$a % 2 == 0", (A,), bool)),
        (True, TRUE),
    ],
)
def test_an_expression_becomes_the_simplest_formula(text, formula):
    assert Condition(when=text).formula == formula


def random_number(chance, depth):
    if not depth or chance.random() < 0.3:
        return chance.choice(["$a", "$b", 'held("tea")', "day()", "1", "2", "3", "-2", "0.5", "0.1"])
    left, right = random_number(chance, depth - 1), random_number(chance, depth - 1)
    forms = ["({} + {})", "({} - {})"] * 3 + ["({} * {})", "({} / {})"] * 2
    return chance.choice([*forms, "({} % {})", "min({}, {})", "-{}", "floor({})"]).format(left, right)


def random_test(chance, depth):
    roll = chance.random()
    if roll < 0.15:
        return chance.choice(
            ["($f or false)", "(not $g)", 'cleared("cave")', '(season() == "spring")', "true"]
        )
    if not depth or roll < 0.5:
        operator = chance.choice(["<", "<=", ">", ">=", "==", "!="])
        return f"({random_number(chance, 2)} {operator} {random_number(chance, 1)})"
    left, right = random_test(chance, depth - 1), random_test(chance, depth - 1)
    forms = ["({} and {})", "({} or {})", "({} xor {})", "({} == {})", "(not {})", "(number({}) > 0)"]
    return chance.choice(forms).format(left, right)


def agrees_with_the_evaluator(text, formula, values):
    story = PURE_FUNCTIONS | {
        "held": values.get,
        "day": lambda: values[""],
        "cleared": lambda level: bool(values[level]),
        "season": lambda: "spring" if values["spring"] else "winter",
    }
    expected = evaluate(parse(text), lambda name: values[name[1:]], story)
    return (
        formula.holds(lambda c: values[c.name])
        == expected
        != formula.negated().holds(lambda c: values[c.name])
    )


def test_the_formula_agrees_with_the_evaluator():
    chance, kinds = random.Random(13), set()
    for _ in range(500):
        text = random_test(chance, 2)
        formula = Condition(when=text).formula
        kinds.update(map(type, leaves_of(formula)))
        for _ in range(6):
            values = {name: chance.randint(-3, 4) for name in ("a", "b", "tea", "")}
            values |= {name: chance.random() < 0.5 for name in ("f", "g", "cave", "spring")}
            assert agrees_with_the_evaluator(text, formula, values), (text, values)
    assert kinds == {Fact, Sum, Calculation}


def test_a_long_chain_of_xor_stays_small():
    formula = Condition(when=" xor ".join(f"$f{n}" for n in range(41))).formula
    assert len(list(leaves_of(formula))) <= 16
    assert formula.holds(lambda counter: 1)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("$trust = 2", 'write "=="'),
        ("$trsut >= 2", 'did you mean "trust"'),
        ("$trust", "`$trust > 0`"),
        ("$met and $met > 1", "is true or false"),
        ('$mood == "sad"', "is used as text"),
        ('held("sael") > 0', 'did you mean "seal"'),
        ("held(seal) > 0", '"seal" for text'),
        ('held("se" + "al") > 0', "id itself"),
        ('hold("seal") > 0', 'did you mean "held"'),
        ('stage("Guard") > 0', 'its id, "guard"'),
        ('done("helo")', 'did you mean "hello"'),
        ('cleared("cave")', 'unknown level "cave"'),
        ('season() == "sumer"', 'did you mean "summer"'),
        ('season() + "" == "summer"', "can only be compared"),
        ("dice(6) > 3", "flicker"),
    ],
)
def test_a_slip_is_refused_at_its_line(tmp_path, text, advice):
    with pytest.raises(GameError) as refusal:
        make_game(tmp_path, GAME % text)
    (finding,) = refusal.value.findings
    assert str(finding.place) == "game.yaml:9"
    assert advice in finding.message


def test_the_hero_has_no_affinity_with_the_hero(tmp_path):
    with pytest.raises(GameError, match="cannot name the hero"):
        make_game(tmp_path, GAME % 'affinity("you") > 1')


def test_a_lock_explains_each_clause_until_it_opens(tmp_path):
    text = '($trust >= 2 or held("seal") > 0) and done("hello") and $met and $trust / $coins == 2'
    game = make_game(tmp_path, GAME % text)
    story = Story(game.script)

    def reasons(language):
        wording = Wording(game.script, Translator(language))
        return [wording.unmet(reason) for reason in story.why_locked("pass", "guard")]

    assert reasons("en") == [
        "Needs Trust of at least 2, or: Needs Seal ×1",
        "First: Hello",
        "Needs: met",
        "Depends on Trust / Coins",
    ]
    assert not set(reasons("zh")) & set(reasons("en"))
    story.choose("hello", 0, "guard")
    assert reasons("en") == []


def test_lint_sees_what_an_expression_names(tmp_path):
    game = make_game(
        tmp_path, (GAME % "$mett and $luck > 0").replace("variables: [", "variables: [{id: luck}, ")
    )
    assert [(f.code, f.subject) for f in lint(game) if f.code in ("flag_never_given", "unused")] == [
        ("flag_never_given", "mett")
    ]


def test_a_map_object_takes_an_expression(tmp_path):
    def load(name, condition):
        maps = {"field": tmx(".@.s.>\n######", s=obj("Sign", text="Hi", condition=condition))}
        return make_game(tmp_path / name, {"variables": [{"id": "coins"}]}, maps=maps)

    load("good", "when: $coins > 1")
    with pytest.raises(GameError, match=r'field.tmx:\d+.*did you mean "coins"'):
        load("typo", "when: $coin > 1")
    with pytest.raises(GameError, match="goes under when"):
        load("bare", "$coins > 1")


def test_the_library_alone_takes_an_expression():
    def cast(text):
        events = [{"id": "pay", "prerequisites": {"when": text}}]
        return Cast.load({"characters": [{"id": "mei"}], "variables": [{"id": "coins"}], "events": events})

    you = Relationships(cast("$coins > 1"))
    assert not you.offers("mei")
    you.set_variable("coins", 2)
    assert you.offers("mei")
    with pytest.raises(InvalidContent, match='did you mean "coins"'):
        cast("$coin > 1")

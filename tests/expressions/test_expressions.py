import random

import pytest

from kithway.expressions import (
    BOOL,
    MAX_DEPTH,
    MAX_LENGTH,
    NUMBER,
    PURE_FUNCTIONS,
    STRING,
    ExpressionError,
    Signature,
    TypeChecker,
    ValueType,
    as_text,
    evaluate,
    parse,
    signatures,
    type_of,
    written,
)

VALUES = {"$coins": 7, "$zero": 0, "$met": True, "$name": "Mei", "$铜钱": 3}
ENUMS = {
    "Food": ValueType("Food", "a Food", 0, {"Apple": 0, "Pear": 1}),
    "Tree": ValueType("Tree", "a Tree", "oak", {"Oak": "oak", "Pear": "pear"}),
}
SIGNATURES = signatures(PURE_FUNCTIONS)


def value_of(text, wanted=None):
    checker = TypeChecker(SIGNATURES, {name: type_of(value) for name, value in VALUES.items()}, ENUMS)
    tree = parse(text)
    checker.expect(tree, wanted)
    return evaluate(checker.resolved(tree), VALUES.__getitem__, PURE_FUNCTIONS)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("5 * 2 - 2 * -1", "12"),
        ("10 - 3 - 2", "5"),
        ("max(1,2)-1", "1"),
        ("-$coins % 4", "-3"),
        ("7 / 2", "3.5"),
        ("1 / 3", "0.3333333"),
        ("0.1 + 0.2 == 0.3 and 1 / 3 * 3 == 1", "True"),
        ("$coins / $zero + $coins % $zero", "0"),
        ("true or true and false", "False"),
        ("true || (true && false)", "True"),
        ("true ^ true xor true", "True"),
        ("!$met == false", "True"),
        ("1 < 2 == 2 gt 1", "True"),
        ("$coins gte 7 and $coins lte 7 and $coins eq 7 and $coins is 7 and 1 neq 2 and 1 lt 2", "True"),
        (r'$name + " \"Li\" \\"', 'Mei "Li" \\'),
        ("$铜钱\u3000+ 1", "4"),
        ("Food.Pear == .Pear and .Oak != .Pear", "True"),
        ('string(Tree.Oak) + string(number("2.50")) + string(bool(1))', "oak2.5True"),
        ("max(Food.Pear, 0)", "1"),
        ("floor(-1.5) + ceil(1.2) * 10 + int(-1.5) * 100", "-82"),
        ("inc(1) + inc(1.2) * 10 + dec(1) * 100 + dec(1.2) * 1000", "1022"),
        ("round(2.6) + round_places(1.256, 1) + decimal(4.51)", "4.81"),
        (
            'format("{0:F2} {0:N0} {0}", 1234.5) + format(" {0:D3} {0:0.0}", 7)',
            "1234.50 1,234 1234.5 007 7.0",
        ),
    ],
)
def test_an_expression_has_yarns_value(text, shown):
    assert as_text(value_of(text)) == shown


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("", "is empty"),
        ("$coins = 5", 'write "=="'),
        ("$coins => 5", 'write ">="'),
        ("$coins <> 5", 'write "!="'),
        ("$met & $met", 'write "and"'),
        ("$met AND $met", 'small letters, as "and"'),
        ("$met == True", 'small letters, as "true"'),
        ("$met 且 $met", 'write "and"'),
        ("coins > 5", "write $coins"),
        ("$ coins > 5", "no space"),
        ("$met-mei", 'rename it with "_"'),
        ("＄coins > 5", 'plain "$"'),
        ("$coins ＞ 5", 'plain ">"'),
        ("$coins ≥ 5", 'plain ">="'),
        ("$coins > ５", 'plain "5"'),
        ("min（1, 2) > 0", 'plain "("'),
        ("min(1，2) > 0", 'plain ","'),
        ("$name == “Mei”", "plain double quotes"),
        ("$name == 'Mei'", "double quotes"),
        ('$name == "Mei', 'closing "'),
        ("$coins\u200b > 1", "U+200B"),
        ("($coins > 5", 'add ")"'),
        ("$coins > 5)", "closes nothing"),
        ("$coins >", "add a value"),
        ("min(1,) > 0", "value is missing"),
        ("$met $met", "put an operator"),
        ("{$coins} > 5", "leave out the braces"),
        ("$coins > .5", "0.5"),
        ("$coins", "`$coins > 0`"),
        ("not $coins > 5", "not ($a > 0)"),
        ("1 < $coins < 9", "two comparisons"),
        ('$coins == "7"', "no quotes"),
        ("$name + $coins == $name", "string($coins)"),
        ("true + false", "a number or text"),
        ("$coins / 0 > 1", "divides by zero"),
        ("min(1) > 0", "takes 2 arguments"),
        ("flor(1) > 0", 'did you mean "floor"'),
        ("sqrt(1) > 0", "use one of: string"),
        ("Fod.Pear == .Pear", 'did you mean "Food"'),
        ("Food.Aple == .Pear", 'did you mean "Apple"'),
        (".Pear == .Pear", "Food.Pear or Tree.Pear"),
        ("Food.Pear == Tree.Pear", "is a Tree"),
        ('number("many") > 0', "give it digits"),
        ("(" * 900 + "true" + ")" * 900, f"at most {MAX_DEPTH}"),
        ("!" * 900 + "true", f"at most {MAX_DEPTH}"),
        ("1+" * 900 + "1 > 0", f"at most {MAX_DEPTH}"),
        ("9" * (MAX_LENGTH + 1), "at most 2,000"),
        ('__import__("os") == 1', "unknown function"),
    ],
    ids=lambda text: text[:20],
)
def test_a_slip_says_what_to_write(text, advice):
    with pytest.raises(ExpressionError) as refusal:
        value_of(text, BOOL)
    assert advice in str(refusal.value)


def test_what_is_not_declared_takes_its_type_from_any_use():
    checker = TypeChecker({}, infer_functions=True)
    checker.assign("$a", parse("$b + luck($c)"))
    assert set(checker.undecided()) == {"$a", "$b", "$c"}
    checker.expect(parse('$b == "x" and luck(1) != ""'), BOOL)
    assert [checker.variable_type(name) for name in ("$a", "$b", "$c")] == [STRING, STRING, NUMBER]
    with pytest.raises(ExpressionError):
        checker.expect(parse("luck(2)"), NUMBER)
    with pytest.raises(ExpressionError, match="cannot be set to `1`"):
        checker.assign("$a", parse("1"))


def test_a_functions_types_come_from_its_annotations():
    def luck(who: str, odds: "int | float", anything, loud: bool = False) -> int | float: ...

    assert signatures({"luck": luck})["luck"] == Signature((STRING, NUMBER, None, BOOL), NUMBER, optional=1)


def test_any_text_is_refused_or_has_a_value_that_survives_being_written_out():
    tokens = '1 0.5 99999999999999999999 "a" true ( ) ( ) , . - + * / % == < and or not min( x " ='
    words = [*VALUES, *tokens.split()]
    chance, accepted = random.Random(1), 0
    for _ in range(8000):
        text = " ".join(chance.choices(words, k=chance.randint(1, 6)))
        try:
            value = value_of(text)
        except ExpressionError:
            continue
        accepted += 1
        assert value_of(written(parse(text))) == value
    assert accepted > 300

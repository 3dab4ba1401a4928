import pytest
from hypothesis import given
from hypothesis import strategies as st

from kithway.draw.writing.wrapping import wrap


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("the quick brown fox", 10, ["the quick", "brown fox"]),
        ("the quick brown fox", 9, ["the quick", "brown fox"]),
        ("a well-known tale", 8, ["a well-", "known", "tale"]),
        ("it fell -5 below", 9, ["it fell", "-5 below"]),
        ("wait—not yet", 6, ["wait—", "not", "yet"]),
        ("Ah vraiment ? Oui", 11, ["Ah", "vraiment ?", "Oui"]),
        ("one\n\ntwo\r\nthree", 20, ["one", "", "two", "three"]),
        ("", 5, [""]),
        ("abcdefgh", 3, ["abc", "def", "gh"]),
        ("abcdef.", 3, ["abc", "de", "f."]),
        ("10\u00a0km away", 6, ["10\u00a0km", "away"]),
        ("今年灯会还一起去", 3, ["今年灯", "会还一", "起去"]),
        ("今年灯会，还去吗？", 4, ["今年灯", "会，还去", "吗？"]),
        ("获得了「青蛙」。", 4, ["获得了", "「青", "蛙」。"]),
        ("我不知道……真的", 5, ["我不知", "道……真的"]),
        ("按Space键跳", 5, ["按", "Space", "键跳"]),
        ("进度3/10了", 5, ["进度", "3/10了"]),
    ],
)
def test_lines_break_where_a_typesetter_would(text, width, lines):
    assert wrap(text, width, len) == lines


CLAUSES = st.tuples(
    st.sampled_from(["", "「", "（", "“"]),
    st.text("灯会阿荷ab1", min_size=1, max_size=12),
    st.sampled_from(["", " ", "。", "，", "！」", "……", "）", "?”", " !", "、"]),
).map("".join)


@given(st.lists(CLAUSES, min_size=1, max_size=8).map("".join), st.integers(5, 20))
def test_punctuation_never_strays_to_the_wrong_end_of_a_line(text, width):
    for line in wrap(text, width, len):
        assert line[0] not in "。，！」…）?”!、"
        assert line[-1] not in "「（“"


@given(st.text(max_size=60), st.integers(1, 20))
def test_wrapping_fits_and_loses_only_white_space(text, width):
    lines = wrap(text, width, len)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert all(len(line.strip(" ")) <= width for line in lines)

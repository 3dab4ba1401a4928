import pytest
from hypothesis import given
from hypothesis import strategies as st

from kithway.collection import Catalogue, CatalogueError, Collection, Found, Item

JUNK = [f"junk_{n}" for n in range(10)]
CATALOGUE = Catalogue(
    [Collection(id="junk", total=10), Collection(id="shells", persist=False), Collection(id="empty")],
    [*(Item(id=name, category="junk") for name in JUNK), Item(id="conch", category="shells"), Item(id="tea")],
)


def test_a_first_find_is_recorded_with_its_progress():
    finds = ["conch"]
    assert CATALOGUE.record(finds, "junk_4") == Found("junk_4", "junk", 1, 10)
    assert finds == ["conch", "junk_4"]


@pytest.mark.parametrize("item", ["junk_0", "tea", "no_such_thing"])
def test_a_repeat_an_ordinary_item_and_an_unknown_id_do_not_count(item):
    finds = ["junk_0"]
    assert CATALOGUE.record(finds, item) is None
    assert finds == ["junk_0"]


def test_progress_ignores_whatever_else_is_in_the_list():
    assert CATALOGUE.progress(["junk_0", "junk_0", "gone", "conch"], "junk") == (1, 10)


@given(st.lists(st.sampled_from([*JUNK, "tea", "conch"])).flatmap(lambda more: st.permutations(JUNK + more)))
def test_any_order_of_finds_counts_up_and_completes_once(order):
    finds = []
    made = [find for item in order if (find := CATALOGUE.record(finds, item)) and find.collection == "junk"]
    assert [(find.found, find.completes) for find in made] == [(n, n == 10) for n in range(1, 11)]
    assert CATALOGUE.is_complete(finds, "junk")


def test_a_collection_with_no_items_is_never_complete():
    assert not CATALOGUE.is_complete([], "empty")


def test_the_codex_numbers_every_entry():
    pages = CATALOGUE.codex(["junk_1"], "junk")[:2]
    assert [(page.number, page.item.id, page.found) for page in pages] == [
        (1, "junk_0", False),
        (2, "junk_1", True),
    ]


def test_a_restart_forgets_only_what_does_not_persist():
    assert CATALOGUE.kept_on_restart(["conch", "junk_1"]) == ["junk_1"]


def test_mistakes_are_named():
    with pytest.raises(CatalogueError, match=r"total is 2, but .* number 1"):
        Catalogue([Collection(id="junk", total=2)], [Item(id="top", category="junk")])
    with pytest.raises(CatalogueError, match='did you mean "junk"'):
        Catalogue([Collection(id="junk")], [Item(id="top", category="jnuk")])
    with pytest.raises(CatalogueError, match='did you mean "junk"'):
        CATALOGUE.progress([], "junky")
    with pytest.raises(CatalogueError, match="top: this id is used twice"):
        Catalogue([], [Item(id="top"), Item(id="top")])

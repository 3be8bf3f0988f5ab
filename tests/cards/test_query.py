"""Tests the query language through the commands that use it."""

import pytest


def found(kl, query):
    return [card["id"] for card in kl.json(f"search {query} --spoilers")["cards"]]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("convoy set:dl tag:ship", ["dl:83", "dl:86"]),
        ("leads-to:146", ["dl:79"]),
        ("leads-to:fk:76", ["fk:74", "fk:75"]),
        ("tag:expedition", ["dl:77", "dl:139", "dl:140", "dl:141", "dl:142"]),
        ("tag:expedition -139 not:tag:item !leads-to:132 not tag:land", ["dl:140"]),
        ("TAG:Goal set:fk", ["fk:38", "fk:39", "fk:40"]),
        ("tag:furniture fame:12..", ["dl:137", "fo:109"]),
        ("fame:..-15 set:dl", ["dl:107"]),
        ("'set:dl tag:goal'", ["dl:66"]),
    ],
)
def test_queries(kl, query, expected):
    assert found(kl, query) == expected


def test_a_keyword_may_be_spelt_in_several_ways(kl):
    spellings = ['keyword:"Time Effect"', "keyword:time-effect", "'keyword:\"time effect\"'", "keyword:time"]
    results = [found(kl, spelling) for spelling in spellings]
    assert "dl:21" in results[0] and "dl:83" not in results[0]
    assert all(result == results[0] for result in results)


def test_a_curly_apostrophe_matches(kl):
    assert "dl:121" in found(kl, "Nin’Gari")


@pytest.mark.parametrize(
    ("query", "advice"),
    [
        ("keywrod:purge", "keyword?"),
        ("keyword:prge", "Purge?"),
        ("keyword:purg", "Purge?"),
        ("name:convoy", "a title needs none"),
        ("tag:persn", "person?"),
        ("produces:wod", "wood?"),
        ("fame:x", "5.."),
    ],
)
def test_a_slip_gets_a_suggestion(kl, query, advice):
    assert advice in kl.refused(f"search {query} --spoilers")


def test_list_queries_see_the_card_as_it_lies(kl):
    kl.table("fleet: ['83:3', 86, {card: 17, stickers: [11, 10, 5]}]")
    kl("destroy 86")

    def listed(query):
        return [card["id"] for card in kl.json(f"list {query}")["cards"]]

    assert listed("tag:ship") == ["dl:83"]
    assert listed("tag:knight fame:5 produces:sword") == listed("-tag:ship") == ["dl:17"]
    assert listed("place:destroyed") == ["dl:86"]


@pytest.fixture
def listed(kl):
    """A land, the Headquarters, the Trader, a Bandit, and an added card with accents."""
    kl.table("kingdom: [1, 9, 10, 14, {name: Élan, tags: [lady, château]}]", "--base")
    return lambda query: [card["id"] for card in kl.json(f"list {query}")["cards"]]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("tag:person or tag:building", ["fk:9", "fk:10"]),
        ("'tag:person or tag:building'", ["fk:9", "fk:10"]),
        ("tag:person OR tag:building or fk:1", ["fk:1", "fk:9", "fk:10"]),
        ("tag:person '|' tag:enemy", ["fk:10", "fk:14"]),
        ("tag:person,building", ["fk:9", "fk:10"]),
        ("tag:land,building produces:coin -9", ["fk:1"]),
        ("tag:land and produces:coin or is:negative", ["fk:1", "fk:14"]),
        ("'tag:land and produces:coin'", ["fk:1"]),
        ("tag:land produces:sword or tag:person", ["fk:10"]),
        ("'trader or bandit'", ["fk:10", "fk:14"]),
        ("'tag:enemy or not set:fk'", ["fk:14", "own:1"]),
        ("'\"trader or bandit\"'", []),
        ("persons", ["fk:10"]),
        ("traders", ["fk:10"]),
        ("enemies", ["fk:14"]),
        ("tag:people", ["fk:10"]),
        ("tag:ladies", ["own:1"]),
        ("tag:enemies is:negatives", ["fk:14"]),
        ("bands", []),
        ("elan", ["own:1"]),
        ("ÉLAN", ["own:1"]),
        ("tag:chateaus", ["own:1"]),
        ("trâder", ["fk:10"]),
        ("009", ["fk:9"]),
    ],
)
def test_alternatives_plurals_and_accents(listed, query, expected):
    assert listed(query) == expected


@pytest.mark.parametrize("query", ["tag:land or", "or tag:land", "tag:land or or tag:person"])
def test_an_alternative_needs_both_sides(kl, query):
    assert "a term on each side" in kl.refused(f"search {query}")


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("set:foundations produces:herbs", ["fo:69"]),
        ("set:fo tag:blessed", ["fo:66", "fo:70"]),
        ("set:fo fame:75..", ["fo:109", "fo:139"]),
        ("leads-to:fo:58", ["fo:49"]),
        ("set:fo keyword:equip tag:wagon", ["fo:152"]),
        ("fo:5 or me:5", ["fo:5", "me:5"]),
    ],
)
def test_queries_know_the_facts_of_later_boxes(kl, query, expected):
    assert found(kl, query) == expected

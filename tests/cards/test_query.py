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
        ("tag:furniture fame:12..", ["dl:137"]),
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

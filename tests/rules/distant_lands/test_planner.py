"""The planner against a brute force that puts every plan through the wizard's own sums."""

from itertools import chain, combinations, product
from random import Random

import pytest
from helpers import laid, sample

from kl_tracker.cards.schema import Card
from kl_tracker.errors import Illegal
from kl_tracker.rules.changes import own_cards
from kl_tracker.rules.distant_lands import plan_search, planner
from kl_tracker.rules.distant_lands.card_159 import Fleet, Plan, ids

SHIPS = ["5:3", "6:4+8", "83:3", "15", "27:3", "87:4", "18+6", "fk:74:4"]
CRATES = ["88", "90:2", "92+10", "93:2+8"]
RIDERS = [
    "17", "17:4", "25x3", "29", "57", "58:3", "59", "68:4", "73:4x2", "74:3", "72:4", "134", "135:4",
    "136:2", "70",
    "125", "81", "fk:73:2", "fk:130:3", "fk:125:4x2", "fk:48", "fk:135", "fk:108", "77:2", "31", "115",
    "61:4+6+6",
]  # fmt: skip
GOALS = ["", "66", "66:4"]
OWN = [
    {"tags": ["building", "invention"], "fame": 3, "produces": "3 goods"},
    {"tags": ["person", "animal"], "produces": "1 sword"},
    {"tags": ["land"], "rule": "2 per person, at most 3"},
    {"tags": ["item"], "rule": "-1 per item"},
    {"tags": ["seafaring"], "rule": "3 per land"},
]
RANKS = {"score": (0, 1, 2, 3, 4), "growth": (1, 0, 2, 3, 4), "cheapest": (4, 0, 1, 2, 3)}


def number(typed):
    return typed.split(":")[1][:3].rstrip("x+") if typed.startswith("fk") else typed.split(":")[0]


def small_fleet(seed):
    random = Random(seed)
    fleet = [
        random.choice(GOALS),
        *random.sample(SHIPS, random.randint(0, 2)),
        *random.sample(CRATES, random.randint(0, 2)),
        *{number(typed): typed for typed in random.sample(RIDERS, random.randint(1, 3))}.values(),
    ]
    home = [
        random.choice(sides)
        for sides in (["", "fk:38", "fk:38:4"], ["", "fk:39", "fk:39:4"], ["", "fk:40", "fk:40:4"])
    ]
    if random.random() < 0.3:
        fleet.append("fk:134x1")
        random.choice([fleet, home, []]).append(random.choice(["fk:55:4", "fk:55:4", "fk:55"]))
    game = laid(" ".join(home), " ".join(fleet))
    own_cards.add(
        game, "Rest", pile=random.randint(64, 70), produces=f"{random.randint(3, 8)} goods", home=True
    )
    if random.random() < 0.4:
        own_cards.add(game, "Promo", **random.choice(OWN))
    return Fleet(game), random


def subsets(card_ids):
    return chain.from_iterable(combinations(card_ids, size) for size in range(len(card_ids) + 1))


def measures(proposal):
    result = proposal.homecoming
    return (
        result.total,
        proposal.growth,
        proposal.production,
        sum(1 if face.friendly else -1 for face in result.joined),
        -len(result.plan.trade) - len(result.plan.crates),
    )


def every_legal_plan(fleet):
    for purge_goal, trade, crates in product(
        {False, bool(fleet.goals)}, subsets(ids(fleet.seafaring)), subsets(ids(fleet.crates))
    ):
        for join in subsets([card_id for card_id in ids(fleet.others) if card_id not in crates]):
            if len(join) <= 4 * len(trade) + 2 * len(crates):
                proposal = planner.evaluate(
                    fleet, Plan(purge_goal=purge_goal, trade=trade, crates=crates, join=join)
                )
                if not proposal.homecoming.violations:
                    yield proposal


@pytest.mark.parametrize("batch", sample(range(40)))
def test_the_planner_equals_brute_force(batch):
    for seed in range(batch, 2000, 40):
        fleet, random = small_fleet(seed)
        plans = list(every_legal_plan(fleet))
        for keep in ([], random.sample(ids(fleet.all), min(2, len(fleet.all)))):
            fitting = [measures(plan) for plan in plans if {*keep} <= {*ids(plan.homecoming.joined)}]
            for aim, ranks in RANKS.items():
                if not fitting:
                    with pytest.raises(Illegal, match=r"you need \w+ more|Leave it out"):
                        planner.propose(fleet, aim, keep)
                    continue
                found = planner.propose(fleet, aim, keep)
                assert found.is_optimal, seed
                assert not found.homecoming.violations and {*keep} <= {*ids(found.homecoming.joined)}, seed
                best = max([measure[at] for at in ranks] for measure in fitting)
                assert [measures(found)[at] for at in ranks] == best, (seed, aim, keep)


@pytest.mark.parametrize(
    ("fleet", "keep", "lack"),
    [
        ("5:3 17 25 29", "17 25 29", "one more route"),
        ("5:3 57 58 59", "57 58 59", "2 more routes"),
        ("5:3 17", "5 17", "one more route"),
        ("87 135:4 137:4", "135 137", "one more crate place"),
        ("17 135:4", "17 135", "one more route and one more crate place"),
    ],
)
def test_keep_says_exactly_what_is_short(fleet, keep, lack):
    with pytest.raises(Illegal, match=f"you need {lack}\\."):
        planner.propose(Fleet(laid(fleet=fleet)), "score", [f"dl:{n}" for n in keep.split()])


def test_a_card_of_two_kinds_is_short_of_either():
    game = laid(fleet="21")
    own_cards.add(game, "Mill", tags=["building", "invention"])
    with pytest.raises(Illegal, match=r"one more route, or one more crate place\."):
        planner.propose(Fleet(game), "score", ["own:1"])


def test_the_two_aims_can_differ():
    # One route. Two persons give the home goal 2 fame each; Distant Shore can still grow from 0 to 10.
    fleet = Fleet(laid("fk:38", "18 17 148 57"))
    by_score, by_growth = (planner.propose(fleet, aim) for aim in ("score", "growth"))
    assert (by_score.homecoming.plan.join, by_growth.homecoming.plan.join) == (
        ("dl:17", "dl:148"),
        ("dl:57",),
    )
    assert by_score.homecoming.total - by_growth.homecoming.total == 4
    assert by_growth.growth == 10


def test_a_crate_can_ride_in_another():
    # The sticker makes card 88 produce, so it is worth the other crate.
    found = planner.propose(Fleet(laid(fleet="88+6 90:2")), "growth")
    assert (found.homecoming.plan.crates, found.homecoming.plan.join) == (("dl:90",), ("dl:88",))


def test_a_card_comes_home_where_that_costs_nothing():
    # The Caged Parrot gives nothing, but the crates would only be purged.
    plan = planner.propose(Fleet(laid(fleet="134 88 92")), "score").homecoming.plan
    assert plan.crates and len(plan.join) == len(plan.crates)
    found = planner.propose(Fleet(laid(fleet="134 88")), "score")
    assert (found.homecoming.plan.crates, ids(found.homecoming.joined)) == (("dl:88",), ["dl:134"])


def test_a_card_is_not_brought_home_at_a_cost_nor_an_enemy_for_nothing():
    # A crate with 2 fame on it is worth more purged, and the Enraged Jaguar is no gain.
    for fleet in ("134 88+8", "81 88"):
        assert planner.propose(Fleet(laid(fleet=fleet)), "score").homecoming.plan == Plan()


def with_counting_cards(fleet, count, seed):
    random, game = Random(seed), laid("fk:38", fleet)
    tags = ["person", "land", "item", "seafaring"]
    for at in range(count):
        cap = random.choice(["", "", ", at most 7"])
        rule = f"{random.randint(1, 4)} per {random.choice(tags)}{cap}"
        own_cards.add(game, f"Promo {at}", tags=[random.choice(tags)], rule=rule)
    return Fleet(game)


def test_a_dozen_cards_that_count_cards_are_planned():
    # Twelve persons worth 1 for each person, and one route. Home has 20 persons more. A purged one counts
    # the fleet's 12, a joined one 20 + 2.
    game = laid(fleet="18")
    for at in range(12):
        own_cards.add(game, f"Sailor {at}", tags=["person"], rule="1 per person")
    for at in range(20):
        own_cards.add(game, f"Farmer {at}", tags=["person"], home=True)
    assert planner.propose(Fleet(game), "score").homecoming.total == 10 * 12 + 2 * 22


@pytest.mark.parametrize("seed", range(4))
def test_many_counting_cards_equal_brute_force(seed):
    fleet = with_counting_cards("83:3 88", 7, seed)
    found = planner.propose(fleet, "score")
    assert found.is_optimal and measures(found) == max(map(measures, every_legal_plan(fleet)))


def test_a_search_that_is_cut_short_gives_a_legal_plan_and_says_so(monkeypatch):
    fleet = with_counting_cards("83:3 5:3 88 17 57", 14, 1)
    monkeypatch.setattr(plan_search, "MAX_KNAPSACKS", 3)
    found = planner.propose(fleet, "score")
    assert not found.is_optimal and not found.homecoming.violations


PURGE_CARDS = [
    "rw:29:4",
    "ad:7:4",
    "rw:14",
    "rw:2:4",
    "ad:2:4",
    "ad:11:4",
    "ad:21",
    "am:2",
    "am:16:4",
    "me:15:4",
]


def test_the_cards_of_other_expansions_equal_brute_force():
    for seed in range(60):
        random = Random(seed)
        cards = [*random.sample(SHIPS, 1), *random.sample(CRATES, 1), *random.sample(PURGE_CARDS, 3)]
        home = [random.choice(["", "am:2", "am:16:4"])]
        home = [card for card in home if card not in cards]
        if random.random() < 0.4:
            cards.append("ad:27")
            random.choice([cards, home, []]).append(random.choice(["ad:4", "ad:4:4"]))
        game = laid(" ".join(home), " ".join([*cards, random.choice(GOALS), "57"]))
        if random.random() < 0.5:
            fort = {"stage": 1, "name": "Fort", "tags": ["building"], "in_purge": {"least_fame": 5}}
            game.update_card(
                "own:1", place="fleet", seen=True, facts=Card(set="own", number=1, stages=[fort])
            )
        fleet = Fleet(game)
        found = planner.propose(fleet, "score")
        assert found.is_optimal and measures(found) == max(map(measures, every_legal_plan(fleet))), seed

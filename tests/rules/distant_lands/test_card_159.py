import json
from random import Random

import pytest
from helpers import FIXTURES, FULL_VOYAGE, Player, catalogue, laid
from hypothesis import given, settings
from hypothesis import strategies as st
from random_player import perform

from kl_tracker.campaigns.play import moves
from kl_tracker.errors import Illegal
from kl_tracker.rules.actions import Action
from kl_tracker.rules.distant_lands import card_159
from kl_tracker.rules.distant_lands.card_159 import Fleet, Plan, ids
from kl_tracker.rules.state import fame

EXAMPLES = sorted((FIXTURES / "card-159").iterdir())
CULPRITS = {
    "09": "3 routes",
    "10": "2 crate places",
    "11": "(135)",
    "12": "(15) is purged in step 1",
    "13": "(14) is not seafaring",
}


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.name)
def test_a_worked_example(kl, example):
    expected = json.loads((example / "expected.json").read_text())
    kl("new Example --from", example / "table.yaml")
    if "refused" in expected:
        assert CULPRITS[example.name[:2]] in kl.refused("finish --plan", example / "plan.yaml")
        return
    result = kl.plainly("finish --plan", example / "plan.yaml")
    assert {key: result[key] for key in expected} == expected
    assert kl.total() == expected["total"]


def come_home(home, fleet, **plan):
    lists = {
        key: [c if ":" in c else f"dl:{c}" for c in value.split()]
        for key, value in plan.items()
        if key != "purge_goal"
    }
    return card_159.compute_homecoming(Fleet(laid(home, fleet)), Plan(**plan | lists))


def test_a_seafaring_person_joins_for_free_and_the_miners_take_one_seat():
    result = come_home("", "15 18 17 fk:73:2", trade="18", join="17 fk:73")
    assert (ids(result.joined), result.violations, result.warnings) == (["dl:15", "dl:17", "fk:73"], [], [])


def test_a_route_cannot_be_split_between_a_person_and_a_land():
    assert "takes 2 routes" in come_home("", "18 17 57", trade="18", join="17 57").violations[0]


def test_unused_room_is_allowed_with_a_warning():
    result = come_home("", "83:3 17 87:2+10", trade="83", crates="87", join="17")
    assert (result.violations, result.purge_fame) == ([], 0)
    assert result.warnings == ["1 trade route left unused.", "2 crate places left unused."]


@pytest.mark.parametrize(
    ("home", "fleet", "plan", "joins"),
    [
        ("fk:55:4", "fk:134", {}, True),
        ("fk:55", "fk:134", {}, False),
        ("", "fk:134 fk:55:4", {}, False),
        ("", "fk:134 fk:55:4 18", {"trade": "18", "join": "fk:55"}, True),
    ],
)
def test_the_rival_lives_while_lord_nimrod_does(home, fleet, plan, joins):
    assert ("fk:134" in ids(come_home(home, fleet, **plan).joined)) == joins


def test_references_of_all_stages_are_kept_but_not_followed_and_the_captain_has_none():
    assert list(come_home("2", "83:3 15").to_main_box) == ["dl:100"]


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        ({"trade": "21"}, "joins in step 2"),
        ({"trade": "18", "join": "18"}, "cannot also join"),
        ({"crates": "87", "join": "87"}, "destroyed as a crate"),
        ({"crates": "17"}, "is not a crate"),
        ({"join": "2"}, "is not in the fleet"),
        ({"join": "77"}, "purged in step 1"),
    ],
)
def test_an_illegal_plan_names_the_rule(plan, reason):
    with pytest.raises(Illegal, match=reason):
        come_home("2", "18 17 21 87 77", **plan)


def test_livestock_needs_force_and_the_log_says_so(kl):
    cow = next(
        f"{c.id}:{s.stage}" for c in catalogue().cards.values() for s in c.stages if "livestock" in s.tags
    )
    kl.table(f"{{kingdom: [], fleet: [87, '{cow}']}}")
    plan = kl.file("plan.yaml", f"{{crates: [87], join: ['{cow[:-2]}']}}")
    assert "--force" in kl.refused("finish --plan", plan)
    assert kl.json("finish --force --plan", plan)["joined"] == [cow[:-2]]
    assert kl.json("log")["entries"][-1]["forced"]


def test_finishing_twice_is_refused_and_one_undo_takes_it_back(kl):
    kl("new Voyage --from", FULL_VOYAGE / "table.yaml")
    before = kl.kingdom()
    assert kl.asked("finish")
    kl.plainly("finish --plan", FULL_VOYAGE / "plan.yaml")
    assert "already" in kl.refused("finish --plan", FULL_VOYAGE / "plan.yaml")
    assert [kl.place(card) for card in ("dl:93", "dl:94", "dl:87", "dl:83")] == [
        "main_box",
        "destroyed",
        "destroyed",
        "purged",
    ]
    kl("discover 93 --stage 1")
    kl("undo 2")
    assert kl.kingdom() == before


def test_the_planners_file_is_a_plan(kl):
    kl("new Voyage --from", FULL_VOYAGE / "table.yaml")
    best = kl.json("plan --keep 57,137 --out", kl.folder / "best.yaml")
    result = kl.plainly("finish --plan", kl.folder / "best.yaml")
    assert result["total"] == best["total"] >= 733
    assert {"dl:57", "dl:137"} <= {*result["joined"]}


def test_a_player_who_tracked_nothing_is_asked_for_the_table(kl):
    kl("new Untracked")
    answers = ["18 58:4 121x3 21x2", "none", "200", "30, 40", "myself", "18", "58", "115 116"]
    result = kl.json("finish", *answered(*answers))
    assert result["to_main_box"] == ["dl:115", "dl:116"]
    assert (result["purge_fame"], result["total"]) == (6, 200 + 6 + 4 + 6 + 70)


def answered(*answers):
    return [word for answer in answers for word in ("-a", answer)]


@pytest.mark.parametrize(
    ("goal", "counted", "total"),
    [
        ("fk:38", [], 104),  # 2 for each of the two persons who join
        ("fk:39", ["68"], 104),  # 2 cards short of 70 at home, and none after
        ("fk:39", ["69"], 102),
        ("fk:39", ["75"], 100),
        ("fk:39:4", [], 98),  # both persons have exactly 0 fame
        ("fk:40", ["2"], 100),
        ("fk:40:4", ["7"], 125),  # the sticker on the Diplomat is the eighth goods
        ("fk:40:4", ["6"], 100),
        ("fk:40:4", ["8"], 100),
    ],
)
def test_an_untracked_home_goal_counts_the_cards_that_join(kl, goal, counted, total):
    kl("new Untracked --base-printing first")
    answers = answered("83:3 17+6 25", goal, *counted, "100", "none", "myself", "83", "17 25")
    assert kl.json("finish", *answers)["total"] == kl.total() == total


@pytest.mark.parametrize(("at_home", "joined", "purge_fame"), [("yes", ["fk:134"], 0), ("no", [], -20)])
def test_an_untracked_rival_brings_the_question_of_lord_nimrod(kl, at_home, joined, purge_fame):
    kl("new Untracked --base-printing first")
    result = kl.json("finish", *answered("fk:134", "none", at_home, "100", "none"))
    assert (result["joined"], result["purge_fame"], result["total"]) == (joined, purge_fame, 80)


def test_a_typed_purge_with_a_thousands_comma_is_not_taken_for_two(kl):
    kl("new Untracked")
    assert 'Write "1212" or "1; 212".' in kl.refused("finish", *answered("17", "none", "0", "88 1,212"))
    assert kl.json("finish", *answered("17", "none", "0", "88 161, 212"))["total"] == 461


def test_a_typed_goal_keeps_the_fame_of_the_cards_left_out(kl):
    kl("new Typed")
    kl("type", *answered("38 dl:17", "whole=no", "100", "none", "none", "0"))
    assert kl.total() == 100
    kl("destroy 17")
    assert kl.total() == 98


def test_the_wizard_says_when_the_other_answer_for_the_goal_has_become_better(kl):
    kl.table("{kingdom: [], fleet: ['66:4', '83:3', 17]}")
    # Longing For Home gives 2 for the Convoy: always if purged, and if kept only while the Convoy joins.
    traded = kl("finish --dry-run", *answered("myself", "keep", "83", "17"))
    assert "purging the goal gives 2 more fame now" in traded
    assert "more fame" not in kl("finish --dry-run", *answered("myself", "keep", "none"))
    assert "more fame" not in kl("finish --dry-run", *answered("myself", "purge", "83", "17"))


def test_the_last_rounds_end_is_asked_about_in_a_played_campaign_but_not_for_a_table(kl):
    plan = kl.file("plan.yaml", "{}")
    kl.table("{kingdom: [], fleet: [121, 35]}")
    assert kl.json("finish --plan", plan)["joined"] == ["dl:35"]
    kl.table("{kingdom: [], fleet: [17], next_card: 57}")
    kl("round")
    kl("fix 121 --to fleet")
    kl("fix 35 --to fleet")
    assert kl.asked("finish --plan", plan)["name"] == "round-end"
    result = kl.json("finish -a round-end=yes --plan", plan)
    assert {"dl:121", "dl:122", "dl:123"} <= {*result["purged"]} and "dl:35" not in result["joined"]


def test_passengers_are_picked_first_and_the_cheapest_payment_is_proposed(kl):
    # A Convoy opens two routes and a Ship one. The Crate carries the Armchair, and its 5 fame would be lost.
    kl.table("{kingdom: [], fleet: ['83:3', '5:3', 17, 25, 57, {card: 87, stickers: [10]}, 88, '137:4']}")
    player, total = Player(kl, "finish"), kl.total()
    key = player.question["key"]
    cost = moves.preview(kl.tracker, player.action, key, ["dl:17", "dl:57", "dl:137"])
    assert cost.startswith(f"That takes 2 routes and 1 crate. Total {total},") and "1 seat" in cost
    assert "one more route" in moves.preview(kl.tracker, player.action, key, ["dl:17", "dl:57", "dl:83"])
    result = player.answers(["dl:17", "dl:57", "dl:137"], "yes", True).step
    assert (result["purged"], result["destroyed"]) == (["dl:25", "dl:83", "dl:87"], ["dl:88"])
    assert (result["joined"], result["total"]) == (["dl:5", "dl:17", "dl:57", "dl:137"], total)


def test_a_proposed_payment_can_be_changed(kl):
    kl.table("{kingdom: [], fleet: ['5:3', '6:3', 17]}")
    player = Player(kl, "finish").answers(["dl:17", "dl:5"], "change")
    assert (player.question["name"], player.question["suggested"]) == ("trade", ["dl:6"])
    assert player.answers(["dl:5"]).question["suggested"] == ["dl:17"]
    assert player.answers(["dl:17"], True).step["joined"] == ["dl:6", "dl:17"]


def test_a_relabelled_halfway_score_is_still_the_halfway_score(kl):
    kl.table("{kingdom: [], fleet: ['5:3'], next_card: 56}")
    kl("round -a yes")
    kl("path --correct 1 2 --label Landfall")
    kl("finish --plan", kl.file("plan.yaml", "{}"))
    assert [entry["fame"] for entry in kl.json("path")["entries"] if entry["kind"] == "score"] == [2, 2]


STAGES = [f"{c.id}:{s.stage}" for c in catalogue().cards.values() if not c.parchment for s in c.stages]
MEANS = [f"dl:{typed}" for typed in ("5:3", "83:3", "86:3", "15:1", "87:1", "88:2", "90:2", "66:1")]
FLEETS = st.lists(
    st.sampled_from(STAGES) | st.sampled_from(MEANS),
    min_size=1,
    max_size=25,
    unique_by=lambda typed: typed[:-2],
)


@given(FLEETS, st.integers())
@settings(max_examples=200)
@pytest.mark.slow
def test_any_walk_through_the_wizard_keeps_the_limits(fleet, seed):
    game = laid("", " ".join(fleet))
    game.update_progress(phase="homeward")
    after = perform(Random(seed), game.kingdom, Action("finish"))
    result = after.result
    assert sorted(ids([*result.joined, *result.purged, *result.destroyed])) == sorted(game.cards)
    assert not after.faces("fleet", "stowed") and not result.violations
    assert fame.total(after) == result.total
    tags = [{*game.face(card_id).tags} for card_id in result.plan.join]
    by_route = [t for t in tags if not t & {"item", "invention", "animal"}]
    routes = sum(2 if game.face(card_id).name == "Convoy" else 1 for card_id in result.plan.trade)
    places = sum({"Crate": 1, "Large Crate": 2}[game.face(card_id).name] for card_id in result.plan.crates)
    assert sum(0.5 if "person" in t else 1 for t in by_route) <= routes
    assert sum(not t & {"person", "land", "building"} for t in tags) <= places


@pytest.mark.slow
@given(FLEETS, st.data())
@settings(max_examples=30)
def test_any_plan_is_refused_or_undone_exactly_and_a_dry_run_changes_nothing(kl, fleet, data):
    kl.table(json.dumps({"kingdom": [], "fleet": fleet, "base_printing": "first"}))
    sorted_fleet = Fleet(laid("", " ".join(fleet)))
    piles = {"trade": sorted_fleet.seafaring, "crates": sorted_fleet.crates, "join": sorted_fleet.others[:3]}
    plan = {key: [card for card in ids(faces) if data.draw(st.booleans())] for key, faces in piles.items()}
    path, before, stored = kl.file("plan.json", json.dumps(plan)), kl.kingdom(), kl.stored()
    dry = kl.run("finish --dry-run --json --plan", path)
    assert kl.stored() == stored
    if dry.code:
        assert kl.refused("finish --plan", path) == dry.err
        return
    assert kl.json("finish --plan", path)["total"] == json.loads(dry.out)["total"] == kl.total()
    kl("undo")
    assert kl.kingdom() == before

"""Saves of the virtual tabletop and backups of the phone tracker, made here as those tools write them.

In a save, a card's row holds its orientation (1, 2, -2 and -1 are stages 1 to 4), its state, and its stickers
as `type;x;y`. Sticker type 0 is a pen mark.
"""

import json

import pytest
from helpers import catalogue
from importing import FILES, asked, told

SETS = {"fk": 1, "rw": 2, "me": 3, "fo": 4, "ad": 5, "dl": 6, "am": 7}
BOX, DISCOVERED, DECK, DESTROYED, PERMANENT, PURGED = 0, 1, 2, 7, 8, 10


def destroyed(card_set, first, last):
    return {f"{card_set}:{number}": f"1\t{DESTROYED}" for number in range(first, last + 1)}


BASE_GAME_OVER = destroyed("fk", 0, 70) | {"fk:9": f"-1\t{DECK}"}


def save(cards, points=0, layout="rows"):
    """The tabletop lists every card of every set, those in the boxes first."""
    by_set = {
        card_set: sorted(
            (
                f"{n}\t" + cards.get(f"{card_set}:{n}", f"1\t{BOX}")
                for n in range(catalogue().sets[card_set].size)
            ),
            key=lambda row: row.split("\t")[2],
        )
        for card_set in SETS
    }
    if layout == "rows":
        body = "".join(f"{SETS[card_set]}\t{row}\n" for card_set, rows in by_set.items() for row in rows)
        return f"Avalon\n{points}\tFeudalKingdom\t2\n{body}"
    names = {
        s: catalogue().sets[s].name.title().replace(" ", "") if layout == "names" else SETS[s] for s in SETS
    }
    body = "\n\n".join(f"{names[s]}\n" + "".join(f"{row}\n" for row in rows) for s, rows in by_set.items())
    return f"Avalon\n{points}\n{body}" if layout == "names" else f"Avalon\n{points}\t1\t2\n{body}"


def imported(kl, name, text=None, *answers):
    return told(kl, name if text is None else (name, text), *answers, tone=None)


def standing(kl):
    """Returns what is being played, the next card to draw, and the number of expansions played."""
    status = kl.json("status")
    return status["playing"], status["top_of_box"], status["expansions_played"]


@pytest.mark.parametrize(
    ("name", "cards", "fame"),
    [("sticker-stage.save", 3, 6), ("crosses.save", 3, 21), ("old-layout.save", 3, 7)],
)
def test_stickers_and_crosses_lie_on_the_stage_of_their_position(kl, name, cards, fame):
    assert told(kl, name) == ""
    assert (len(kl.cards()), kl.total()) == (cards, fame)


def test_the_set_that_a_save_displays_is_not_what_is_played(kl):
    imported(kl, "box-on-show.save")
    assert standing(kl) == ("Distant Lands", "dl:30", 0) and kl.kingdom().progress.phase == "at_sea"


@pytest.mark.parametrize("layout", ["rows", "names", "numbers"])
def test_every_layout_and_every_set(kl, layout):
    held = {f"{card_set}:5": f"1\t{DECK}" for card_set in SETS}
    with_stickers = {"fk:9": f"-1\t{DECK}\t8;-40;-60\t10;-40;-400\t1;0;261\t2;12;260"}
    text = save(BASE_GAME_OVER | held | with_stickers, layout=layout)
    imported(kl, "Avalon.txt", text.replace("\n", "\r\n"))
    assert set(kl.cards()) == {*held, "fk:9"}
    markings = kl.kingdom().cards["fk:9"].markings
    assert {stage: marked.stickers[0].number for stage, marked in markings.items()} == {
        4: "8",
        3: "10",
        2: "1",
        1: "2",
    }


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        (destroyed("fk", 0, 22), ("Base game", "fk:23", 0)),
        (BASE_GAME_OVER | destroyed("rw", 0, 10), ("Ridding the Woods", "rw:11", 0)),
        (BASE_GAME_OVER | destroyed("rw", 0, 25) | destroyed("am", 0, 8), ("Ambitions", "am:9", 1)),
        (BASE_GAME_OVER | destroyed("fk", 136, 136) | destroyed("dl", 0, 6), ("Distant Lands", "dl:7", 1)),
        (BASE_GAME_OVER | destroyed("dl", 0, 91) | destroyed("dl", 159, 159), (None, None, 2)),
        (BASE_GAME_OVER | destroyed("dl", 0, 159) | destroyed("ad", 0, 2), ("Adventures", "ad:3", 2)),
    ],
)
def test_the_progress_comes_from_the_cards(kl, cards, expected):
    imported(kl, "game.save", save(cards))
    assert standing(kl) == expected and kl.json("doctor")["problems"] == []


def test_with_card_159_on_the_table_the_way_home_is_next(kl):
    cards = BASE_GAME_OVER | destroyed("dl", 0, 91) | {"dl:83": f"-2\t{DECK}", "dl:159": f"1\t{DISCOVERED}"}
    imported(kl, "game.save", save(cards))
    assert (kl.kingdom().progress.phase, kl.place("dl:83")) == ("homeward", "fleet")


def card(serial, **fields):
    return {
        "id": f"k{serial}", "serial": serial, "name": "", "type": "friendly", "keywords": [],
        "orientation": "front-top", "status": "kingdom", "boosts": {}, "stickers": [], "checkboxesMarked": 0,
        "oneTimeCrossedOut": 0, "equippedTo": None, "fame": 0, "notes": "", "addedRound": 1, **fields,
    }  # fmt: skip


def expansion(name, start, score=None):
    status = "playing" if score is None else "finished"
    return {"id": name, "name": name, "discoversCards": False, "roundsPlanned": None, "startRound": start,
            "status": status, "score": score, "prep": [True, True]}  # fmt: skip


def campaign(name="My kingdom", **fields):
    return {
        "id": name, "name": name, "kingdomCode": "", "createdAt": "2026-01-01T00:00:00.000Z", "resources": [],
        "counts": {}, "round": {"number": 1, "deckSize": None, "over": False}, "turn": {"number": 0},
        "rounds": [{"number": 1, "discovered": [], "parchment": False, "discovery": "none", "notes": ""}],
        "nextSerial": 11, "finalRound": None, "gameOver": False, "cards": [], "purges": [],
        "purgedFameAdjust": 0, "baseScore": None, "expansions": [], "activeExpansionId": None, **fields,
    }  # fmt: skip


def backup(*campaigns):
    ledger = {"schemaVersion": 2, "campaigns": campaigns, "activeId": campaigns[-1]["id"]}
    return json.dumps(
        {"kind": "kingdom-ledger-backup", "exportedAt": "2026-01-02", "ledger": ledger}, indent=2
    )


def test_expansions_scores_and_cards_without_a_set(kl):
    played = campaign(
        round={"number": 36},
        nextSerial=71,
        baseScore=200,
        expansions=[
            expansion("merchants", 26, 300),
            expansion("Our own", 30, 350),
            expansion("Ambitions", 35),
        ],
        purges=[{"id": "p", "label": "Purge 12", "fame": 30, "cardIds": [], "round": 26}],
        cards=[
            card(4, name="Goat Fur", addedRound=27),
            card(12, addedRound=35, fame=4),
            card(80, addedRound=35),
        ],
    )
    question = asked(kl, ("backup.json", backup(played)))
    assert [option["key"] for option in question["options"]] == ["am", "fk", "me", "own"]
    imported(kl, "backup.json", backup(played), "set=own", "set=fk")
    assert [(entry.kind, entry.fame) for entry in kl.kingdom().progress.path] == [
        ("score", 200), ("purge", 30), ("score", 300), ("score", 350),
    ]  # fmt: skip
    cards, status = kl.cards(), kl.json("status")
    assert {"me:4", "fk:80"} <= {*cards} and cards["own:1"]["fame"] == 4
    assert (status["playing"], status["round"], status["expansions_played"]) == ("Ambitions", 2, 2)


def test_a_backup_of_several_campaigns_and_the_first_version(kl):
    text = backup(campaign("One", gameOver=True), campaign("Two"))
    assert '"One"' in imported(kl, "backup.json", text) and standing(kl)[0] == "Base game"
    kl("import --name One", kl.file("backup.json", text))
    assert standing(kl)[0] is None
    first = {
        "schemaVersion": 1,
        "activeId": "a",
        "campaigns": [{"id": "a", "name": "Old", "round": {"number": 4}}],
    }
    assert "lacks fk:1-10" in imported(kl, "old.json", json.dumps(first)) and list(kl.cards()) == ["own:1"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"schemaVersion": 2', '"schemaVersion": 3', "version 3"),
        ("front-top", "sideways", "orientation"),
        ('"serial": 12', '"serial": 11', "listed twice"),
        ('"campaigns"', '"games"', "campaigns"),
    ],
)
def test_a_damaged_backup_is_refused(kl, old, new, message):
    text = backup(campaign(cards=[card(11), card(12)])).replace(old, new)
    assert message in kl.refused("import", kl.file("backup.json", text))


@pytest.mark.parametrize("layout", ["rows", "names", "numbers"])
def test_a_kingdom_without_a_name(kl, layout):
    imported(kl, "game.save", save({"fk:9": f"-1\t{DECK}"}, 12, layout).removeprefix("Avalon"))
    assert (list(kl.cards()), kl.total()) == (["fk:9"], 12)


def test_a_card_out_of_turn_does_not_move_the_top_of_the_box(kl):
    imported(kl, "game.save", save(destroyed("fk", 0, 12) | destroyed("fk", 45, 45)))
    assert standing(kl)[1] == "fk:13"
    imported(kl, "game.save", save(BASE_GAME_OVER | destroyed("dl", 0, 28) | {"dl:83": f"1\t{DECK}"}))
    assert (standing(kl)[1], kl.kingdom().progress.phase) == ("dl:29", "at_sea")


@pytest.mark.parametrize("name", ["Merchants expansion", "Kingdom Legacy: Merchants", "Exp. 2 - Merchants"])
def test_an_expansion_named_in_other_words(kl, name):
    imported(kl, "backup.json", backup(campaign(nextSerial=71, expansions=[expansion(name, 1)])))
    assert standing(kl)[0] == "Merchants"


def test_the_next_serial_counts_in_the_base_games_box_alone(kl):
    """The tracker's counter stays at 69, since parchment 68 brings the last two cards."""
    imported(kl, "backup.json", backup(campaign(nextSerial=69, expansions=[expansion("Distant Lands", 1)])))
    assert standing(kl)[:2] == ("Distant Lands", "dl:0")


def test_with_its_whole_deck_drawn_an_expansion_may_be_over_or_not(kl):
    file = "game.save", save(BASE_GAME_OVER | destroyed("rw", 0, 25))
    assert asked(kl, file)["name"] == "playing"
    told(kl, file, "playing=none")
    assert standing(kl) == (None, None, 1)
    told(kl, file, "playing=Ridding the Woods")
    assert standing(kl) == ("Ridding the Woods", None, 0)


@pytest.mark.parametrize(
    ("cards", "answers", "playing", "in_round", "played"),
    [
        (
            destroyed("rw", 0, 25) | destroyed("me", 2, 2) | {"me:10": f"1\t{PERMANENT}"},
            [],
            "Merchants",
            3,
            1,
        ),
        (destroyed("me", 2, 2) | {"fk:137": f"2\t{PERMANENT}"}, [], "Expansion 137", 2, 1),
        (destroyed("fo", 44, 44) | destroyed("am", 20, 20), ["playing=none"], None, 0, 2),
    ],
)
def test_the_round_comes_from_the_cards(kl, cards, answers, playing, in_round, played):
    imported(kl, "game.save", save(BASE_GAME_OVER | cards), *answers)
    assert [kl.json("status")[key] for key in ("playing", "round", "expansions_played")] == [
        playing,
        in_round,
        played,
    ]


def test_points_are_compared_and_never_added(kl):
    cards = {"fk:9": f"-1\t{DECK}", "fk:1": f"-1\t{PURGED}\t8;-9;-9"}
    assert "agrees" in imported(kl, "game.save", save(cards, 17)) and kl.total() == 12 + 3 + 2
    assert asked(kl, ("game.save", save(cards, 40)))["name"] == "purges"
    assert "points are 40, but its cards give 17" in imported(kl, "game.save", save(cards, 40), "purges=5")


@pytest.mark.parametrize(
    ("card", "row", "answers", "total"),
    [
        ("fk:9", f"-1\t{DECK}\t0;-20;-60", ["crossed=fame"], 0),
        ("fk:9", f"-1\t{DECK}\t0;-20;-60", ["crossed=none"], 12),
        ("fk:25", f"1\t{PERMANENT}\t10;20;300", ["counters=none"], 5),
        ("fk:25", f"1\t{PERMANENT}\t10;20;300", ["counters=fk:25", "marks=2"], 4),
        ("fk:9", f"1\t{DECK}\t16;20;60", ["written=40"], 40),
        ("fk:109", f"-1\t{DECK}", ["written=12"], 12),
        ("fk:27", f"1\t{PERMANENT}\t0;20;300", ["marks=0"], 0),
        ("fk:9", f"-1\t{DECK}\t8;0.5;0.2", ["sticker-stage=4"], 14),
        ("fk:9", f"-1\t{DECK}\t8;0.5;0.2", ["sticker-stage=1"], 12),
    ],
)
def test_what_a_save_leaves_open_is_asked(kl, card, row, answers, total):
    file = "game.save", save({card: row})
    assert asked(kl, file)["name"] == answers[0].partition("=")[0]
    told(kl, file, *answers)
    assert kl.total() == total


def test_fame_stickers_that_the_points_leave_out_may_be_counters_on_any_card(kl):
    cards = {"fk:9": f"-1\t{DECK}\t10;-20;-60"}
    told(kl, ("game.save", save(cards, 17)))
    assert kl.total() == 17
    told(kl, ("game.save", save(cards, 12)), "counters=fk:9")
    assert kl.total() == 12


def test_who_sailed_is_asked(kl):
    held = {"dl:5": f"-2\t{DECK}", "dl:29": f"2\t{DECK}", "dl:17": f"1\t{DECK}", "fk:13": f"1\t{DECK}"}
    file = "game.save", save(BASE_GAME_OVER | destroyed("dl", 0, 28) | held)
    assert [option["key"] for option in asked(kl, file)["options"]] == ["dl:17", "fk:13"]
    told(kl, file, "crew=fk:13")
    assert {card for card, row in kl.cards().items() if row["place"] == "fleet"} == {"dl:5", "fk:13", "dl:29"}


def test_a_damaged_save_is_refused_before_any_question(kl):
    assert "line 4" in kl.refused("import", kl.file("bad.save", "A\n0\n1\t109\t-1\t2\n1\t9\t0\t2\n"))


def test_cards_that_a_phone_backup_lacks_are_untracked(kl):
    imported(kl, "ledger.json", None, "sticker-stage=4")
    cards = kl.cards()
    assert [kl.place(f"fk:{number}") for number in (2, 10, 14)] == ["box", "purged", "box"]
    assert (cards["fk:1"]["stage"], cards["fk:1"]["stickers"], cards["fk:9"]["stage"]) == (4, ["1"], 2)
    assert (kl.json("score")["purged_fame"], kl.total(), standing(kl)) == (5, 11, ("Base game", "fk:15", 0))
    pile = kl.kingdom().cards["own:1"]
    assert pile.facts.pile and not (pile.as_filed or pile.surveyed)


def test_what_a_player_noted_on_a_card(kl):
    cards = [
        card(9, orientation="back-top", stickers=[{"text": "+2 fame"}, {"text": "odd"}], fame=14),
        card(2, boosts={"trade": 2}, fame=7, name="Harbour"),
        card(26, status="permanent", checkboxesMarked=4),
        card(109, orientation="back-top", fame=12),
        card(23, type="parchment", status="destroyed"),
    ]
    file = "backup.json", backup(campaign(cards=cards))
    assert asked(kl, file)["name"] == "worth"
    told(kl, file, "worth=card")
    assert (kl.total(), kl.cards()["fk:2"]["stickers"]) == (14 + 5 + 12, ["6", "6"])
    assert [kl.kingdom().cards[card_id].note for card_id in ("fk:2", "fk:9")] == ["Harbour", "odd"]
    told(kl, file, "worth=backup")
    assert kl.total() == 14 + 7 + 5 + 12


def test_a_written_name_and_the_stickers_of_custom_resources_are_kept_by_name(kl):
    imported(kl, "ledger-crossed.json")
    assert kl.kingdom().cards["fk:92"].markings[1].name == "Ada"
    resources = [{"id": "3f2b", "name": "Science"}, {"id": "77aa", "name": "Mana"}]
    cards = [card(1, boosts={"3f2b": 1, "77aa": 1})]
    imported(kl, "backup.json", backup(campaign(resources=resources, cards=cards)))
    assert (kl.cards()["fk:1"]["stickers"], kl.kingdom().cards["fk:1"].note) == (["62"], "Mana")


def test_a_round_discovers_the_cards_of_its_own_expansion(kl):
    imported(kl, "ledger-voyage.json")
    assert {*kl.cards()} == {"dl:11", "dl:12", "dl:13", "dl:14", "own:1"}
    assert standing(kl)[:2] == ("Distant Lands", "dl:15")


def test_unlogged_cards_of_the_voyage_are_asked_for(kl):
    text = (FILES / "ledger-voyage.json").read_text(encoding="utf-8").replace("[13, 14]", "[13, 14, 15, 17]")
    imported(kl, "backup.json", text, "unlogged=15", "stage=4", "on-it=+8")
    assert kl.cards()["dl:15"]["stickers"] == ["8"]
    assert (kl.cards()["dl:15"]["stage"], kl.place("dl:17")) == (4, "destroyed")


@pytest.mark.parametrize(
    ("name", "playing", "in_round"),
    [
        ("ledger-mini.json", "Expansion 136", 2),
        ("ledger-unlisted.json", "Mini A", 2),
        ("ledger-unopened.json", "Merchants", 0),
    ],
)
def test_the_expansion_under_way_does_not_count_as_played(kl, name, playing, in_round):
    imported(kl, name)
    status = kl.json("status")
    assert (status["playing"], status["round"], status["expansions_played"]) == (playing, in_round, 0)
    assert kl.json("doctor")["problems"] == []


def test_an_opening_purge_that_is_not_ticked_is_still_to_do(kl):
    imported(kl, "ledger-unopened.json")
    assert json.loads(kl.run("round --json").out)["question"]["name"] == "size"  # of the deck, for the purge
    text = (
        (FILES / "ledger-unopened.json")
        .read_text(encoding="utf-8")
        .replace("[false, false]", "[true, false]")
    )
    imported(kl, "backup.json", text, "opened=yes")
    assert kl.json("status")["round"] == 1


def test_a_finished_small_expansion_counts_once(kl):
    cards = [card(136, status="destroyed", addedRound=21)]
    for name in ("Prosperity", "Mini A", "136"):
        over = campaign(round={"number": 24}, cards=cards, expansions=[expansion(name, 21, 99)])
        imported(kl, "backup.json", backup(over))
        assert standing(kl) == (None, None, 1)

"""Undo, redo and the log lose nothing: moves that are undone and replaced stay as an abandoned line."""

import json
import os
from random import Random

import pytest
from helpers import FULL_VOYAGE, sample

from kl_tracker.campaigns.history import logbook, selective_undo, undo
from kl_tracker.campaigns.play import moves as play_moves
from kl_tracker.errors import Refused, Stale
from kl_tracker.rules.actions import Action

SEEDS = int(os.environ.get("KL_HISTORIES", 6))


def marks(kl):
    return kl.cards()["dl:121"]["marks"]


def lines(kl):
    """Each abandoned line, as the numbers of its own entries."""
    listed = kl.json("log --abandoned")["abandoned"]
    return {line["number"]: [entry["number"] for entry in line["entries"]] for line in listed}


@pytest.fixture
def written_over(kl):
    """Twenty marks, all undone, and then a sticker."""
    kl.table("kingdom: [121, 5]")
    for _ in range(20):
        play_moves.run_scripted(kl.tracker, Action("mark", {"card": "121"}))
    kl("undo 20")
    kl.said = kl.json("sticker 5 8")["lines"]
    return kl


def test_moves_that_were_written_over_can_be_had_back(written_over):
    kl = written_over
    (warning,) = [line["text"] for line in kl.said if line["tone"] == "warning"]
    assert "20 undone moves" in warning and "kl redo --abandoned 1" in warning
    assert lines(kl) == {1: list(range(2, 22))} and marks(kl) == 0
    assert "Line 1: 20 moves after entry 1" in kl("log --abandoned")
    assert "--abandoned" in kl("log") and "--abandoned" in kl.refused("redo")
    kl("redo --abandoned")
    assert (marks(kl), kl.cards()["dl:5"]["stickers"], lines(kl)) == (20, [], {1: [2]})
    kl("redo --abandoned")
    assert (marks(kl), kl.cards()["dl:5"]["stickers"]) == (0, ["8"])
    assert "no abandoned line 2" in kl.refused("redo --abandoned 2")


def test_a_line_that_branches_off_an_abandoned_one_is_reached_through_it(kl):
    kl.table("kingdom: [121]")
    for line in ("mark 121 1", "mark 121 10", "undo", "mark 121 20", "undo 2", "mark 121 100"):
        kl(line)
    assert lines(kl) == {1: [3], 2: [2, 3]}
    kl("redo --abandoned 1")
    assert marks(kl) == 11 and lines(kl) == {1: [2], 2: [3]}
    kl("redo --abandoned 2")
    assert marks(kl) == 21
    kl("redo --abandoned 1")
    assert marks(kl) == 100 and kl.json("doctor")["problems"] == []


@pytest.mark.parametrize("way", sample(["whole.yaml", "whole.json", "copy", "backup"]))
def test_abandoned_lines_travel_with_the_campaign(written_over, way):
    kl = written_over
    before = kl.kingdom(), kl.json("log"), kl.json("log --abandoned")
    if way == "copy":
        kl("copy Twin")
    elif way == "backup":
        kl("restore", kl.json("backup")["file"], "--campaign", "table 0")
    else:
        kl("export", kl.folder / way)
        kl("import", kl.folder / way)
    assert (kl.kingdom(), kl.json("log"), kl.json("log --abandoned")) == before
    kl("redo --abandoned")
    assert marks(kl) == 20
    kl("switch", "table 0")
    assert marks(kl) == 0


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda line: line.update(parent=1), "branches off nowhere"),
        (lambda line: line.update(start=9), "branches off nowhere"),
        (lambda line: line.update(entries=[]), "branches off nowhere"),
        (lambda line: line.update(entries=3), "must be a list"),
        (lambda line: line["entries"].pop(0), "does not follow"),
    ],
)
@pytest.mark.slow
def test_an_export_with_a_damaged_line_is_refused(written_over, damage, message):
    written_over("export", path := written_over.folder / "whole.json")
    damage((document := json.loads(path.read_text()))["abandoned"][0])
    assert message in written_over.refused("import", written_over.file("whole.json", json.dumps(document)))


def test_a_stale_etag_stops_every_step_through_history(written_over):
    tracker, etag = written_over.tracker, written_over.json("status")["etag"]
    written_over("mark 121")
    for step in (undo.undo, undo.redo, undo.return_to_line, selective_undo.take_back):
        with pytest.raises(Stale):
            step(tracker, 2, etag)


def test_the_log_by_card_by_round_and_by_page(kl):
    for line in (
        "new Home --base",
        "round",
        "turn 1 2",
        "round",
        "turn 9 2",
        "destroy 1",
        "turn 9 3",
        "undo",
    ):
        kl(line)

    def numbers(log):
        return [entry["number"] for entry in log["entries"]]

    assert numbers(kl.json("log 1")) == numbers(kl.json("log fk:1")) == [2, 3, 6]
    assert numbers(kl.json("log 9 --last 1")) == [5]
    assert numbers(kl.json("log --round 2")) == [4, 5, 6]
    assert "Base game, round 1" in kl("log") and "No move has changed" in kl("log 100")
    assert "There is no card" in kl.refused("log 999")
    pages = [logbook.log(kl.tracker, 4), logbook.log(kl.tracker, 4, before=3)]
    assert [(numbers(page), page["earlier"]) for page in pages] == [([3, 4, 5, 6], True), ([1, 2], False)]
    assert [entry["round"] for entry in pages[1]["entries"]] == [0, 1]
    assert (pages[0]["redo"]["number"], pages[0]["undone"]) == (7, 1)


def test_the_log_of_a_number_that_two_held_cards_share_asks_which(kl):
    kl.table("kingdom: ['fk:5', 'dl:5']")
    assert "dl:5 or fk:5" in kl.refused("log 5")


def test_a_card_that_is_back_in_the_box_is_named_nowhere_in_the_history(kl):
    kl.table("fleet: [5]")
    kl("discover 125")
    title = kl.cards()["dl:125"]["name"]
    shown = [kl("undo"), kl("log"), kl("sticker 5 8"), kl("log --abandoned"), kl("log --abandoned --json")]
    kl("discover 125")
    shown += [kl("undo --entry 3"), kl("log 125"), kl("story --json")]
    assert not [text for text in shown if title in text]


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_player_is_asked_before_many_moves_are_undone(written_over):
    from terminal import ENTER, Terminal

    written_over("redo --abandoned")
    asked = Terminal("undo", "12").shows("Undo these 12 moves, entries 10 to 21?")
    assert asked.press("n" + ENTER).shows("kl undo --entry 12").ends() == 1 and marks(written_over) == 20
    assert Terminal("undo", "12").shows("Undo these").press("y" + ENTER).ends() == 0
    assert marks(written_over) == 8


def wander(tracker, random):
    """One random step of any kind that changes the campaign. Many are refused."""
    count, card = logbook.log(tracker, 1)["count"], random.choice(["5", "6", "21", "83"])
    moves = [
        Action("mark", {"card": "121"}),
        Action("sticker", {"card": card, "sticker": "8"}),
        Action("turn", {"card": card}),
        Action("destroy", {"cards": [card]}),
        Action("fix", {"card": card, "place": "kingdom", "stage": 1}),
    ]
    steps = [
        *(lambda action=action: play_moves.run_scripted(tracker, action) for action in moves),
        lambda: undo.undo(tracker, random.randint(1, count)),
        lambda: undo.undo(tracker, random.randint(1, 2)),
        lambda: undo.redo(tracker, random.randint(1, 2)),
        lambda: undo.return_to_line(tracker, random.randint(1, 5)),
        lambda: selective_undo.take_back(tracker, random.randint(1, count)),
    ]
    try:
        random.choice(steps)()
    except Refused:
        return


def state(tracker):
    with tracker.open_campaign() as opened:
        return json.dumps(opened.kingdom.as_json(), sort_keys=True)


def states_of_the_line(tracker):
    log = logbook.log(tracker, 1)
    if log["undone"]:
        undo.redo(tracker, log["undone"])
    yield state(tracker)
    for _ in range(log["count"] + log["undone"] - 1):
        undo.undo(tracker)
        yield state(tracker)


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, SEEDS + 2))]
)
@pytest.mark.slow
def test_no_state_that_a_campaign_once_had_becomes_unreachable(kl, seed):
    kl.table("kingdom: [5, 6, 21, 83, 121]")
    random, had = Random(seed), {state(kl.tracker)}
    for _ in range(70):
        wander(kl.tracker, random)
        had.add(state(kl.tracker))
    assert kl.json("doctor")["problems"] == []
    if seed % 2:
        kl("export", kl.folder / "whole.json")
        kl("import", kl.folder / "whole.json")
    reached, numbers = set(states_of_the_line(kl.tracker)), list(lines(kl))
    for number in random.sample(numbers, len(numbers)):
        undo.return_to_line(kl.tracker, number)
        reached.update(states_of_the_line(kl.tracker))
    assert numbers and reached == had and kl.json("doctor")["problems"] == []


def test_an_added_card_keeps_its_title_in_the_history_when_it_is_gone(kl):
    kl.table("kingdom: [5]")
    kl("add Dog")
    assert "Dog" in kl("undo")
    kl("add Cat")
    assert "Dog" in kl("log --abandoned") and "Cat" in kl("undo --entry 2")


def test_an_everyday_correction_earns_no_warning(kl):
    kl.table("kingdom: [121, 5]")
    kl("mark 121")
    kl("undo")
    assert [line["tone"] for line in kl.json("sticker 5 8")["lines"] if line["tone"] == "warning"] == []
    assert lines(kl) == {1: [2]}


def test_many_undone_moves_come_back_in_one_step(written_over):
    kl = written_over
    kl("redo --abandoned")
    (line,) = undo.undo(kl.tracker, 15)["lines"]
    assert [(offer["do"], offer["args"]) for offer in line["next"]] == [("redo", {"steps": 15})]
    assert len(undo.redo(kl.tracker, 15)["lines"]) == 1 and marks(kl) == 20


def test_an_entry_is_named_after_its_move(kl):
    kl("new Home --base")
    kl("round")
    kl("turn 1 2")
    _, round, turn = kl.json("log")["entries"]
    assert (round["title"], turn["title"]) == ("Round 1", turn["lines"][0])
    kl("new Voyage --from", FULL_VOYAGE / "table.yaml")
    kl("finish -a goals=none --plan", FULL_VOYAGE / "plan.yaml")
    assert kl.json("log")["entries"][-1]["title"] == "Card 159"
    assert kl("undo").startswith("Undid: Card 159.")

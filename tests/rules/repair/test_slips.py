"""Seeded campaigns with a slip in the middle, put right in each of three ways.

The random player's game is the real table. The record gets one move too many or too few, and then the real
moves, until the player happens to look or a move no longer fits. KL_SLIP_CAMPAIGNS sets how many are played.
"""

import os
import re
from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random

import pytest
import random_player
from helpers import catalogue

from kl_tracker.campaigns.history import logbook, undo
from kl_tracker.campaigns.history.selective_undo import take_back
from kl_tracker.campaigns.play import moves as play_moves
from kl_tracker.campaigns.saves import new_campaign
from kl_tracker.errors import Refused
from kl_tracker.rules.actions import Action
from kl_tracker.rules.changes import places
from kl_tracker.rules.deck import notation
from kl_tracker.rules.player.marking_moves import crossable
from kl_tracker.rules.state.change import difference
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import NO_MARKINGS, empty_kingdom
from kl_tracker.rules.state.spoilers import SpoilerFilter

CAMPAIGNS = int(os.environ.get("KL_SLIP_CAMPAIGNS", "2"))
SLIPS_A_CAMPAIGN, LONGEST_UNNOTICED = 14, 25


def real_moves(seed, monkeypatch):
    """Returns the play after each move of a random campaign, with its action."""
    perform = random_player.perform

    def perform_and_keep(random, start, action):
        play = perform(random, start, action)
        play.action = action
        return play

    with monkeypatch.context() as patch:
        patch.setattr(random_player, "perform", perform_and_keep)
        patch.setattr(random_player, "empty_kingdom", partial(empty_kingdom, base_printing="first"))
        return list(random_player.whole_kingdom(seed, 4) if seed % 2 else random_player.campaign(seed))


def possible_slips(random, game):
    face = random.choice(game.active())
    in_the_box = [c for c in game.top_of_box(12) if not game.card(c).parchment]
    yield Action("sticker", {"card": face.id, "sticker": random.choice(["1", "5", "8", "10"])})
    yield Action("destroy", {"cards": [face.id]})
    if ways := places.ways_to_turn(game, face):
        yield Action("turn", {"card": face.id, "stage": str(random.choice(list(ways)))})
    if "fame" in crossable(face):
        yield Action("cross", {"card": face.id, "what": "fame"})
    if markable := [one for one in game.active() if one.free_boxes()]:
        yield Action("mark", {"card": random.choice(markable).id})
    if in_the_box:
        yield Action("discover", {"cards": [random.choice(in_the_box)]})
        yield Action("destroy", {"cards": [random.choice(in_the_box)]})


def record_of(tracker):
    with tracker.open_campaign() as opened:
        return opened.game


def record_with_a_slip(tracker, random, moves, name):
    """Records some moves with one mistake among them.

    It returns the real game when the slip is noticed and whether the slip is entry 2, or None if none was
    made.
    """
    at = random.randrange(5, len(moves) - 2)
    real, later = moves[at], moves[at + 1 : at + 1 + random.randint(1, LONGEST_UNNOTICED)]
    with tracker.database.transaction(write=True) as store:
        new_campaign.start(store, name, real.kingdom)
    is_forgotten = later[0].action.kind in ("turn", "use") and random.random() < 0.3
    if is_forgotten:
        real = later.pop(0)
    elif real.active():
        with suppress(Refused):
            play_moves.run_scripted(tracker, random.choice(list(possible_slips(random, real))))
    if record_of(tracker).kingdom == real.kingdom:
        return None
    for move in later:
        try:
            step = play_moves.advance(tracker, move.action, carried=move.answers.given)
        except Refused:
            break
        if not step["done"]:
            break
        if set(step["changed"]) != set(difference(real.kingdom, move.kingdom)[1].cards):
            undo.undo(tracker, int(step["recorded"]))
            break
        real = move
    return real, not is_forgotten


def correct_the_path(tracker, step):
    """Takes up the offers to correct scores and purges."""
    for offer in (offer for line in step["lines"] for offer in line["next"] if offer["do"] == "path-set"):
        play_moves.run_scripted(tracker, Action.validated("path-set", offer["args"]))


def crossings(markings):
    crossed = markings.crossed
    return [
        *(resource for resource, count in crossed.production.items() for _ in range(count)),
        *(f"cost {r}" for cost in crossed.cost.values() for r, count in cost.items() for _ in range(count)),
        *(f"effect {number}" for number in crossed.effects),
        *(["fame"] if crossed.fame else []),
        *(["stays in play"] if crossed.stays_in_play else []),
    ]


def by_fix(tracker, real):
    """Repairs the record with one `fix` command for each difference."""
    for card_id in difference(record_of(tracker).kingdom, real.kingdom)[1].cards:
        state, recorded = real.state_of(card_id), record_of(tracker).state_of(card_id)
        fixes = [{"place": state.place, "stage": state.stage if state.seen else None}]
        for stage in {*state.markings, *recorded.markings}:
            markings = state.markings.get(stage, NO_MARKINGS)
            if markings != recorded.markings.get(stage, NO_MARKINGS):
                stickers = (
                    s.number + (f"={s.fame}" if s.fame is not None else "") for s in markings.stickers
                )
                parts = {"boxes": markings.boxes, "stickers": stickers, "crossed": crossings(markings)}
                typed = {key: ",".join(map(str, values)) for key, values in parts.items()}
                written = " ".join(map(str, markings.written))
                fixes.append(
                    {
                        "on": stage,
                        "tally": markings.tally,
                        "written": written,
                        "named": markings.name,
                        **typed,
                    }
                )
        for options in fixes:
            correct_the_path(
                tracker, play_moves.run_scripted(tracker, Action("fix", {"card": card_id, **options}))
            )


def by_check(tracker, real):
    """Repairs the record with the deck check, answering from the real cards."""
    deck = [" ".join(notation.format_card(real, face) for face in real.active()), ""]
    step = play_moves.advance(tracker, check := Action("check"), restart=True)
    while question := step["question"]:
        answer = (
            deck.pop(0) if question["is_next_card"] else truthful_answer(question, record_of(tracker), real)
        )
        step = play_moves.advance(tracker, check, (question["key"], answer))
    correct_the_path(tracker, step)


def truthful_answer(question, record, real):
    if question["name"] == "where":
        (card_id,) = (
            f.id for f in record.active() if question["text"].startswith(SpoilerFilter(record).label(f.id))
        )
        return real.state_of(card_id).place.replace("main_box", "box")
    if question["name"] == "not-there":
        return [one["key"] for one in question["options"] if not is_on_the_card(one["label"], record, real)]
    return question["suggested"]


def is_on_the_card(label, record, real):
    card, stage, what = re.fullmatch(r".*\((.+)\), stage (\d): (.*)", label).groups()
    (face,) = (f for f in real.active() if card in (f.id, SpoilerFilter(record).number(f.id)))
    markings = real.face(face.id, int(stage)).markings
    kinds = {
        "stickers": markings.stickers,
        "written": markings.written,
        "marks": markings.boxes or markings.tally,
    }
    return bool(kinds.get(what.split()[0], crossings(markings)))


def shows_in_the_deck(record, real):
    """Tells whether every difference can be seen face up on the real cards, or is in the record alone."""
    for card_id in difference(record.kingdom, real.kingdom)[1].cards:
        state, recorded = real.state_of(card_id), record.state_of(card_id)
        if state.place != real.active_place:
            if recorded.place != real.active_place or (state.stage, state.markings) != (
                recorded.stage,
                recorded.markings,
            ):
                return False
            continue
        for stage in {*state.markings, *recorded.markings}:
            markings, was = state.markings.get(stage, NO_MARKINGS), recorded.markings.get(stage, NO_MARKINGS)
            if (markings.name, markings.crossed) not in (
                (was.name, was.crossed),
                (was.name, NO_MARKINGS.crossed),
            ):
                return False
            left_behind = stage != state.stage and markings != was
            if left_behind and (markings != NO_MARKINGS or (was.boxes and stage != recorded.stage)):
                return False
    return True


def in_hand(game):
    return [(face.id, face.stage.stage, face.marks, sorted(face.sticker_numbers)) for face in game.active()]


def assert_same_record(record, real):
    """Asserts that two games agree, apart from the order of stickers and the box's counter."""

    def plain(game):
        cards = {card_id: state.as_json() for card_id, state in game.cards.items()}
        for state in cards.values():
            if state["place"] in ("destroyed", "purged"):
                state.pop("seen", None)  # a repair shows no card that is not held
        for markings in (markings for state in cards.values() for markings in state.get("wear", {}).values()):
            markings.get("stickers", []).sort(key=str)
        return cards, game.progress.model_copy(update={"next_card": 0}), game.top_of_box(99)

    (ours, *rest), (theirs, *real_rest) = plain(record), plain(real)
    assert [(c, ours.get(c), theirs.get(c)) for c in {*ours, *theirs} if ours.get(c) != theirs.get(c)] == []
    assert [entry.fame for entry in record.progress.path] == [entry.fame for entry in real.progress.path]
    assert rest == real_rest


@pytest.mark.parametrize(
    ("campaigns", "slips"), [(1, 6), pytest.param(CAMPAIGNS, SLIPS_A_CAMPAIGN, marks=pytest.mark.slow)]
)
def test_a_slip_is_put_right_or_refused_with_the_reason(kl, monkeypatch, campaigns, slips):
    tracker, counts = kl.tracker, Counter()
    for seed in range(campaigns):
        moves, random = real_moves(seed, monkeypatch), Random(seed)
        for number in range(slips):
            if not (made := record_with_a_slip(tracker, random, moves, f"{seed} {number}")):
                continue
            real, is_an_entry = Game(catalogue(), made[0].kingdom), made[1]
            slipped, position = record_of(tracker), logbook.log(tracker)["count"]
            ways = {"fix": lambda real=real: by_fix(tracker, real)}
            if is_an_entry:
                ways["undo"] = lambda: take_back(tracker, 2)
            if real.active():
                ways["check"] = lambda real=real: by_check(tracker, real)
            counts["slips"] += 1
            for way, repair in ways.items():
                print(seed, number, way, logbook.log(tracker)["entries"][1:2])  # shown on a failure
                try:
                    repair()
                except Refused as refusal:
                    assert way == "undo" and "builds on it" in str(refusal)
                    assert record_of(tracker).kingdom == slipped.kingdom
                    counts["undo refused"] += 1
                    continue
                if way == "check" and not shows_in_the_deck(slipped, real):
                    assert in_hand(record_of(tracker)) == in_hand(real)
                    counts["out of the check's sight"] += 1
                else:
                    assert_same_record(record_of(tracker), real)
                    counts[way] += 1
                undo.undo(tracker, logbook.log(tracker)["count"] - position)
    print(counts)
    assert counts["fix"] == counts["slips"] > 0.8 * campaigns * slips
    assert counts["undo"] > 2 * counts["undo refused"] and counts["check"] > 0.5 * counts["slips"]

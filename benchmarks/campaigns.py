"""Builds the campaigns that are measured. Run as `python -m benchmarks.campaigns HOME KIND`."""

import sys
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from random import Random

from kl_tracker.campaigns.history.entries import build_entry
from kl_tracker.campaigns.saves import new_campaign
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.cards.card_sets import SCORE_PATH_SPACES
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.ids import OWN
from kl_tracker.cards.schema import Card, Stage
from kl_tracker.rules.actions import Action, stored_move
from kl_tracker.rules.changes import own_facts
from kl_tracker.rules.distant_lands import card_159
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.setup import table
from kl_tracker.rules.state.expansions import all_expansions
from kl_tracker.rules.state.kingdom import Kingdom, PathEntry, empty_kingdom
from kl_tracker.store.records import WholeCampaign

ENTRIES, HELD = 2_000, 300
# The cards that the moves are made on, and the base game's three goals, each with its stage.
_ALWAYS = {"dl:83": 1, "dl:21": 1, "dl:57": 1, "fk:38": 1, "fk:39": 4, "fk:40": 4}
_SLIP = Action("sticker", {"card": "fk:38", "sticker": "8"})  # for `undo --entry 2`
_MOVES = [
    Action("turn", {"card": "dl:83"}),
    Action("mark", {"card": "dl:21"}),
    Action("sticker", {"card": "dl:57", "sticker": "8"}),
    Action("downgrade", {"card": "dl:83"}),
    Action(
        "several",
        {
            "moves": [
                {"kind": "unmark", "args": {"card": "dl:21"}},
                {"kind": "unsticker", "args": {"card": "dl:57", "sticker": "8"}},
            ]
        },
    ),
]


def _ordinary(catalogue: Catalogue, card_set: str) -> list[Card]:
    return [card for card in catalogue.cards.values() if card.set == card_set and not card.parchment]


def full_table(catalogue: Catalogue) -> Kingdom:
    """Returns a kingdom that has filled its ten places: cards of every set, each on a seeded random stage."""
    play, random = Play(catalogue, empty_kingdom("1.1")), Random(0)
    others = sorted(c for c, card in catalogue.cards.items() if not card.parchment and c not in _ALWAYS)
    drawn = random.sample(others, min(len(others), HELD - len(_ALWAYS)))
    stages = {card_id: random.choice(catalogue.cards[card_id].stage_numbers) for card_id in drawn}
    for card_id, stage in (stages | _ALWAYS).items():
        table.place_card(play, card_id, "kingdom", stage)
    for card_id in others:
        if not play.owns(card_id):
            play.update_card(card_id, place="destroyed", seen=random.random() < 0.5)
    played, path = [play.base_game.id], [PathEntry(kind="score", label=play.base_game.name, fame=150)]
    for one in sorted(all_expansions(play), key=lambda one: (one is not play.voyage, one.phase == "small")):
        if play.score_spaces_used + one.places <= SCORE_PATH_SPACES:
            played.append(one.id)
            path += [PathEntry(kind=kind, label=one.name, fame=100) for kind in ("purge", "score")]
            play.update_progress(phase="between", played=tuple(played), path=tuple(path))
    return play.kingdom


def counting_table(catalogue: Catalogue) -> Kingdom:
    """Returns ten times the cards, where the fame of every added one counts cards."""
    play = Play(catalogue, empty_kingdom("1.1"))
    for card_id, stage in _ALWAYS.items():
        table.place_card(play, card_id, "kingdom", stage)
    rules = cycle(["2 per person", "1 per land", "1 per card", "1 per sword", "3 per building, at most 30"])
    tags = cycle(["person", "land", "building"])
    for number in range(1, 10 * HELD - len(_ALWAYS) + 1):
        rule = own_facts.read_fame_rule(next(rules))
        face = Stage(stage=1, name=f"Goal {number}", tags=(next(tags),), fame_rule=rule)
        play.update_card(
            f"{OWN}:{number}", place="kingdom", seen=True, facts=Card(set=OWN, number=number, stages=(face,))
        )
    return play.kingdom


def largest_fleet(catalogue: Catalogue, home_cards: int) -> Kingdom:
    """Returns more than play allows: all of Distant Lands, and every base-game person and seafaring card.

    Each is on the stage that gives the planner the most to weigh. The goals at home are the three that
    count cards; with few home cards, neither of the two that have a threshold has reached it.
    """
    play = Play(catalogue, empty_kingdom("1.1"))
    for card in [*_ordinary(catalogue, "dl"), *_ordinary(catalogue, "fk")]:
        faces = [play.face(card.id, number) for number in card.stage_numbers]
        face = max(
            faces,
            key=lambda f: (
                f.stage.crate,
                "seafaring" in f.tags,
                bool(f.stage.lives_while) or f.name == "Lord Nimrod",
                "person" in f.tags,
                card_159.fits_a_crate(f) or bool(card_159.seats(f)),
                f.produced("goods"),
            ),
        )
        if card.set == "dl" or {"person", "seafaring"} & {*face.tags} or face.stage.lives_while:
            table.place_card(play, card.id, "fleet", face.stage.stage)
        elif home_cards and not face.stage.permanent and not face.produced("goods"):
            table.place_card(play, card.id, "kingdom", face.stage.stage)
            home_cards -= 1
    table.place_from_notation(play, "fk:38:1 fk:39:1 fk:40:4", "kingdom")
    table.infer_progress(play)
    return play.kingdom


def large_table(catalogue: Catalogue) -> Kingdom:
    """Returns the full table with ten times the cards. The others are plain cards that the player added."""
    play, tags = Play(catalogue, full_table(catalogue)), cycle(["person", "land", "building"])
    for number in range(1, 9 * HELD + 1):
        face = Stage(stage=1, name=f"Extra {number}", tags=(next(tags),), fame=number % 5)
        play.update_card(
            f"{OWN}:{number}", place="kingdom", seen=True, facts=Card(set=OWN, number=number, stages=(face,))
        )
    return play.kingdom


def add_campaign(
    tracker: Tracker, name: str, entries: int, table: Callable[[Catalogue], Kingdom] = full_table
) -> None:
    """Adds a campaign of real moves. Entry 2 stands alone; the rest form a loop, which is repeated."""
    with tracker.database.transaction(write=True) as store:
        start = kingdom = table(store.catalogue)
        made = []
        for action in [_SLIP, *_MOVES]:
            action.run(play := Play(store.catalogue, kingdom))
            lines = [line["text"] for line in play.messages]
            made.append(
                build_entry(action.kind, lines, kingdom, play.kingdom, move=stored_move(action, play))
            )
            kingdom = play.kingdom
        slip, *repeated = made
        history = [
            build_entry("new", ["Started."], None, start),
            slip,
            *repeated * (entries // len(repeated)),
        ]
        store.create(name, WholeCampaign(kingdom.as_json(), history, len(history)))


def main(home: Path, kind: str) -> None:
    tracker = Tracker(home)
    if kind == "full":
        add_campaign(tracker, "Full", ENTRIES)
    elif kind == "tenfold":
        for number in range(9):
            add_campaign(tracker, f"Other {number}", ENTRIES)
        add_campaign(tracker, "Long", 10 * ENTRIES)
    elif kind == "large":
        add_campaign(tracker, "Large", 10 * ENTRIES, large_table)
    elif kind == "counting":
        with tracker.database.transaction(write=True) as store:
            new_campaign.start(store, "Counting", counting_table(store.catalogue))
    else:
        with tracker.database.transaction(write=True) as store:
            new_campaign.start(store, "Largest", largest_fleet(store.catalogue, int(kind)))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])

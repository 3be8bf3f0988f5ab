"""Builds the campaigns that are measured. Run as `python -m benchmarks.campaigns HOME KIND`."""

import sys
from itertools import cycle, islice
from pathlib import Path

from kl_tracker.campaigns import acting, managing
from kl_tracker.campaigns.desk import Desk
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.schema import Card
from kl_tracker.rules.actions import Action
from kl_tracker.rules.distant_lands import card_159
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.setup import table
from kl_tracker.rules.state.kingdom import Kingdom, difference, empty_kingdom

ENTRIES = 2_000
_MOVES = [
    Action("turn", {"card": "dl:83"}),
    Action("mark", {"card": "dl:21"}),
    Action("sticker", {"card": "dl:57", "sticker": "8"}),
    Action("downgrade", {"card": "dl:83"}),
    Action("unmark", {"card": "dl:21"}),
    Action("unsticker", {"card": "dl:57", "sticker": "8"}),
]


def _ordinary(catalogue: Catalogue, card_set: str) -> list[Card]:
    return [card for card in catalogue.cards.values() if card.set == card_set and not card.parchment]


def full_table(catalogue: Catalogue) -> Kingdom:
    """200 cards: 110 at home and 90 in the fleet."""
    play = Play(catalogue, empty_kingdom("1.1"))
    for card in _ordinary(catalogue, "fk")[:110]:
        table.lay(play, card.id, "kingdom", card.stages[-1].stage)
    for card in [*_ordinary(catalogue, "dl")[:89], catalogue.cards["dl:121"]]:
        table.lay(play, card.id, "fleet")
    table.settle(play)
    return play.kingdom


def largest_fleet(catalogue: Catalogue, home_cards: int) -> Kingdom:
    """More than play allows: every Distant Lands card and every base-game person and seafaring card.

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
            table.lay(play, card.id, "fleet", face.stage.stage)
        elif home_cards and not face.stage.permanent and not face.produced("goods"):
            table.lay(play, card.id, "kingdom", face.stage.stage)
            home_cards -= 1
    table.lay_typed(play, "fk:38:1 fk:39:1 fk:40:4", "kingdom")
    table.settle(play)
    return play.kingdom


def add_campaign(desk: Desk, name: str, entries: int) -> None:
    """The moves are real ones; they share a transaction only to save time."""
    with desk.database.transaction(write=True) as shelf:
        managing.start(shelf, name, kingdom := full_table(shelf.catalogue))
        campaign = shelf.campaigns()[-1]
        for action in islice(cycle(_MOVES), entries - entries % len(_MOVES)):
            action.run(play := Play(shelf.catalogue, kingdom))
            lines = [line.text for line in play.lines]
            shelf.record(campaign, acting.entry(action.kind, lines, *difference(kingdom, play.kingdom)))
            kingdom = play.kingdom


def main(home: Path, kind: str) -> None:
    desk = Desk(home)
    if kind == "full":
        add_campaign(desk, "Full", ENTRIES)
    elif kind == "tenfold":
        for number in range(9):
            add_campaign(desk, f"Other {number}", ENTRIES)
        add_campaign(desk, "Long", 10 * ENTRIES)
    else:
        with desk.database.transaction(write=True) as shelf:
            managing.start(shelf, "Largest", largest_fleet(shelf.catalogue, int(kind)))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])

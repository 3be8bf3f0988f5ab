"""Reports the score card by card, and the score path (the scores written on the game's box).

The score is the fame of the owned cards, plus that of the cards purged (removed for good) so far.
"""

from typing import Literal, TypedDict

from kl_tracker.campaigns.card_rows import CardRow, card_row
from kl_tracker.campaigns.kingdom.card_list import sides
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.campaigns.unknowns import unknown_warnings
from kl_tracker.messages import Message
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.game import Game


class Totals(TypedDict):
    """Holds the total fame and its three components."""

    kingdom_fame: int
    fleet_fame: int
    purged_fame: int
    total: int


class FamePart(TypedDict):
    """Holds one component of a card's fame, with its reason."""

    fame: int
    why: str


class ScoredCard(CardRow):
    """Describes a card's fame. `as_printed` means that it is just the printed number."""

    parts: list[FamePart]
    as_printed: bool


class Score(Totals):
    """Holds the totals, with the fame of each card and of each purge."""

    cards: list[ScoredCard]
    purges: list[int | None]
    lines: list[Message]
    on_voyage: bool


class PathRow(TypedDict):
    """Describes one score or purge on the score path. `fame` is null if it is unknown."""

    number: int
    kind: Literal["score", "purge"]
    label: str
    fame: int | None


class ScorePath(TypedDict):
    """Holds the score path and the current total."""

    entries: list[PathRow]
    total: int
    lines: list[Message]
    etag: str


def totals(game: Game) -> Totals:
    fleet, home = fame.fleet_and_home_fame(game)
    purged = fame.purged_fame(game)
    return {"kingdom_fame": home, "fleet_fame": fleet, "purged_fame": purged, "total": home + fleet + purged}


def score(tracker: Tracker) -> Score:
    """Returns the totals, with a breakdown for each card that contributes fame."""
    with tracker.open_campaign() as opened:
        cards: list[ScoredCard] = [
            {
                **card_row(opened.spoiler_filter, face, side),
                "parts": [{"fame": part.fame, "why": part.why} for part in parts],
                "as_printed": not face.stage.fame_rule and [part.fame for part in parts] == [face.stage.fame],
            }
            for side in sides(opened.game)
            for face in side
            if (parts := fame.parts(face, side))
        ]
        purges = [entry.fame for entry in opened.game.progress.path if entry.kind == "purge"]
        return {
            **totals(opened.game),
            "cards": cards,
            "purges": purges,
            "lines": unknown_warnings(opened.spoiler_filter),
            "on_voyage": opened.game.on_voyage,
        }


def score_path(tracker: Tracker) -> ScorePath:
    """Returns the scores and purges recorded so far, in order."""
    with tracker.open_campaign() as opened:
        entries: list[PathRow] = [
            {"number": number, "kind": entry.kind, "label": entry.label, "fame": entry.fame}
            for number, entry in enumerate(opened.game.progress.path, 1)
        ]
        return {
            "entries": entries,
            "total": fame.total(opened.game),
            "lines": unknown_warnings(opened.spoiler_filter),
            "etag": opened.etag,
        }

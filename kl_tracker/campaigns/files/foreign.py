"""What the files of other tools have in common: they leave things open, and do not say who sailed."""

from collections.abc import Sequence

from kl_tracker.campaigns.files.layout import Layout
from kl_tracker.cards.ids import ranges
from kl_tracker.offers import Offer, offer
from kl_tracker.rules.distant_lands import voyage
from kl_tracker.rules.player import expansions
from kl_tracker.rules.setup import table
from kl_tracker.rules.state.kingdom import empty_kingdom
from kl_tracker.text import plural


class Doubts:
    """Things to check, each said once with all the cards that it concerns."""

    def __init__(self) -> None:
        self._cards: dict[str, list[str]] = {}

    def add(self, text: str, card_id: str) -> None:
        """`text` has `{}` where the cards go."""
        if card_id not in self._cards.setdefault(text, []):
            self._cards[text].append(card_id)

    def tell(self, layout: Layout) -> None:
        for text, card_ids in self._cards.items():
            layout.remark(text.format(ranges(card_ids, "")), _fix(card_ids))


def _fix(card_ids: Sequence[str]) -> Offer:
    return offer("put it right", "fix", card=card_ids[0] if len(card_ids) == 1 else "")


def start_at_the_base_game(layout: Layout) -> None:
    progress = layout.play.progress
    base = empty_kingdom(progress.printing, base=True).progress
    layout.restart_from(base.model_copy(update={"printings": progress.printings}))
    layout.bare_set = base.set


def stage_on_that_face(stages: Sequence[int], wanted: int) -> int | None:
    """A face with a single stage shows it either way up."""
    return next((stage for stage in (wanted, {1: 2, 2: 1, 3: 4, 4: 3}[wanted]) if stage in stages), None)


def find_the_place(layout: Layout, playing: str = "", finished: Sequence[str] = ()) -> None:
    """Where the campaign stands, from the cards that have left their boxes and what else the file says."""
    play = layout.play
    table.settle(play)
    trip = play.voyage
    if trip.name in finished or (playing and playing != trip.name):
        layout.infer_place(playing, finished)
    elif playing or any(
        play.face(card_id).card.set == trip.set for card_id in play.cards if not play.undiscovered(card_id)
    ):
        expansions.start_with(play, trip.id)
        if not play.undiscovered(play.card_calling("set_sail").id) or _found_at_sea(layout):
            _infer_the_fleet(layout)
        table.settle(play)
        layout.infer_place(trip.name, finished)
    else:
        layout.infer_place("", finished)


def _found_at_sea(layout: Layout) -> list[str]:
    departure = layout.play.card_calling("set_sail")
    home = layout.play.faces("kingdom")
    return [
        face.id for face in home if face.card.set == departure.set and face.card.number > departure.number
    ]


def _infer_the_fleet(layout: Layout) -> None:
    play = layout.play
    abroad = {
        *_found_at_sea(layout),
        *(face.id for face in play.faces("kingdom") if voyage.always_sails(face)),
    }
    for card_id in abroad:
        play.put(card_id, place="fleet")
    play.advance(phase="at_sea")
    layout.remark(
        f"The file does not say who sailed. The fleet was inferred: {plural(len(abroad), 'card')}, being the "
        "seafaring and cargo cards and those that are discovered on the voyage.",
        offer("add your crew", "move", cards=[], place="fleet"),
    )

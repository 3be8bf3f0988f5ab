"""Finding the card in one's hand from its first digits or letters, as they are typed."""

from collections.abc import Sequence
from typing import TypedDict

from kl_tracker.campaigns.desk import Desk
from kl_tracker.campaigns.listing import listed
from kl_tracker.campaigns.rows import CardRow, card_row
from kl_tracker.cards.ids import OWN, Written, read_numbers
from kl_tracker.cards.query_words import plain, split_line
from kl_tracker.errors import Malformed
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import OWNED
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.text import singulars

_GONE = ("destroyed", "purged")


class Match(CardRow):
    """`other_title` is the title of another stage, if the card was found by that."""

    held: bool
    exact: bool
    other_title: str


class Matches(TypedDict):
    """`problem` says why the text is no query, if nothing else was found by it."""

    cards: list[Match]
    problem: str


def find(desk: Desk, text: str) -> Matches:
    """The cards that a search box means, the likeliest first.

    A number finds that card, even a destroyed one, and then the held cards whose numbers begin so. Other text
    finds present titles, then the titles of other stages, then tags and notes; and if none of those fits,
    whatever it matches as a query.
    """
    with desk.seat() as seat:
        sight = seat.sight
        faces = [face for face in (*seat.game.faces(*OWNED), *seat.game.faces(*_GONE)) if sight.sees(face.id)]
        try:
            written = read_numbers(text, seat.game.sets)
        except Malformed as error:
            return {"cards": [], "problem": str(error)}
        if written:
            return {"cards": _by_number(sight, faces, written), "problem": ""}
        cards = _by_title(sight, faces, plain(text)) if text.strip() else []
    try:
        rows = listed(desk, split_line(text))["cards"]
    except Malformed as error:
        return {"cards": cards, "problem": "" if cards else str(error)}
    titled = {card["id"] for card in cards}
    rows = [row for row in rows if row["id"] not in titled]
    labelled = [row for row in rows if _is_labelled(row, plain(text))]
    cards += map(_as_match, labelled if cards or labelled else rows)
    return {"cards": sorted(cards, key=lambda card: not card["held"]), "problem": ""}


def _is_labelled(row: CardRow, words: str) -> bool:
    """Whether the words are in what the list shows of a card."""
    label = plain(" ".join([row["name"], *row["tags"], row["note"]]))
    return any(form in label for form in singulars(words) if form)


def _by_number(sight: Sight, faces: Sequence[Face], written: Sequence[Written]) -> list[Match]:
    numbers, card_set = {one.number for one in written}, written[0].set
    faces = [face for face in faces if card_set in (None, face.card.set)]
    if card_set is None:  # the number of an added card is printed nowhere
        faces.sort(key=lambda face: face.card.set == OWN)
    exact = [_match(sight, face, exact=True) for face in faces if face.card.number in numbers]
    if len(numbers) > 1:
        return exact
    longer = [
        face
        for face in faces
        if face.card.number not in numbers
        and str(face.card.number).startswith(str(written[0].number))
        and sight.game.owns(face.id)
    ]
    return exact + [_match(sight, face) for face in sorted(longer, key=lambda face: face.card.number)]


def _by_title(sight: Sight, faces: Sequence[Face], words: str) -> list[Match]:
    def fits(title: str) -> bool:
        return f" {words}" in f" {plain(title)}"

    now, once = [], []
    for face in faces:
        if fits(face.name):
            now.append(_match(sight, face, exact=words == plain(face.name)))
        elif title := next((stage.name for stage in face.card.stages if fits(stage.name)), ""):
            once.append(_match(sight, face, other_title=title))
    return sorted(now, key=lambda card: not card["exact"]) + once


def _match(sight: Sight, face: Face, *, exact: bool = False, other_title: str = "") -> Match:
    row = card_row(sight, face, sight.game.side_of(face.id) if face.stage.fame_rule else [])
    return _as_match(row, exact=exact, other_title=other_title)


def _as_match(row: CardRow, *, exact: bool = False, other_title: str = "") -> Match:
    return {**row, "held": row["place"] not in _GONE, "exact": exact, "other_title": other_title}

"""Purge X: the player shuffles and deals, and one friendly card of each deal is purged."""

from collections.abc import Sequence

from kl_tracker import limits
from kl_tracker.rules.changes import own_cards, places, score_path
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.text import listing, plural

_NONE = Option("none", "no card of this deal can be purged", titles=("none",))
_UNTRACKED = Option("other", "a card that is not tracked", titles=("other",))


def deal(play: Play, size: int, permanent: int = 0, *, at_home: bool = False) -> None:
    side = play.faces("kingdom") if at_home else play.active()
    among = play.side_of(side[0].id) if side else []
    deck = [face for face in side if not face.stage.permanent]
    piles = [face for face in side if face.card.pile]
    cards = sum(face.card.size for face in deck)
    play.say(f"Purge {size}{' of the home kingdom' if at_home else ''}", "heading")
    untracked = bool(piles) or not side
    if untracked:
        text = "Not every card is tracked. How many cards are in the deck, without the permanent ones?"
        cards = play.number(text, 0, limits.CARDS_AT_ONCE, default=cards, suggested=cards)
    deals = cards // size
    play.say(f"Shuffle {plural(cards, 'card')} and deal {size} at a time: {plural(deals, 'pick')}.", "read")
    picked: list[Face] = []
    others: list[int] = []

    def running() -> tuple[str]:
        return (f"Purged so far: {_sum(picked, among) + sum(others)} fame.",)

    for number in range(1, deals + 1):
        options = [_option(play, face, among, picked, permanent=False) for face in side if not face.card.pile]
        options += [_UNTRACKED, _NONE] if untracked else [_NONE]
        key = play.one(
            f"Deal {number} of {deals}: which friendly card do you purge?", options, notes=running()
        )
        if key == _UNTRACKED.key:
            others.append(play.number("What is that card's fame?", -limits.MARKS, limits.MARKS))
        elif key != _NONE.key:
            picked.append(play.face(key))
    if permanent:
        options = [_option(play, face, among, picked, permanent=True) for face in side if not face.card.pile]
        text = f"Which {plural(permanent, 'permanent card')} do you purge?"
        keys = play.many(text, options, 0 if untracked else permanent, permanent, notes=running())
        picked += map(play.face, keys)
        if piles and len(keys) < permanent:
            text = "What is the fame of the untracked permanent cards that you purge, together?"
            others += filter(None, [play.number(text, -limits.MARKS, limits.MARKS, default=0)])
    if piles and others:
        _take_from_pile(play, piles[0], others)
    purge_cards(play, picked, among, f"Purge {size}", sum(others))


def purge_cards(
    play: Play, faces: Sequence[Face], among: Sequence[Face], label: str, more_fame: int = 0
) -> None:
    """Fame that counts cards is worked out before any of them leaves."""
    for face in faces:
        others = [other for other in faces if other is not face]
        if face.stage.spares and others:
            text = f"{face} may spare {plural(face.stage.spares, 'other card')}. Which stay in your kingdom?"
            options = [
                card_option(other, f"{fame.worth(other, among, purged=True)} fame") for other in others
            ]
            spared = play.many(text, options, 0, face.stage.spares, default=[])
            faces = [other for other in faces if other.id not in spared]
            if spared:
                play.say(f"Spared {listing(str(play.face(card_id)) for card_id in spared)}.")
    value = _sum(faces, among) + more_fame
    places.relocate(play, faces, "purged", f"Purged {{}} for {value} fame.")
    if not faces:
        play.say(f"{label}: {value} fame." if value else f"{label}: nothing was purged.")
    if faces or value:
        score_path.record(play, "purge", label, value)
        play.say(f"Write {value} on a sticker 16 for the box, and destroy the purged cards.", "todo")


def objection(play: Play, face: Face) -> str:
    return play.protection(face) or (
        "" if face.friendly else f"{face} is negative, and a purge takes friendly cards"
    )


def _sum(faces: Sequence[Face], among: Sequence[Face]) -> int:
    return sum(fame.worth(face, among, purged=True) for face in faces)


def _option(
    play: Play, face: Face, among: Sequence[Face], picked: Sequence[Face], *, permanent: bool
) -> Option:
    barred = objection(play, face)
    if face.stage.permanent != permanent:
        barred = f"{face} is not permanent" if permanent else f"{face} is permanent, so it is not dealt"
    elif any(face.id == other.id for other in picked):
        barred = f"{face} was picked already"
    return card_option(face, f"{fame.worth(face, among, purged=True)} fame", barred=barred)


def _take_from_pile(play: Play, pile: Face, fames: Sequence[int]) -> None:
    left = pile.stage.fame - sum(fames)
    own_cards.resize_pile(play, pile, max(0, pile.card.size - len(fames)), left)
    play.say(f"{pile} gives up {sum(fames)} fame and keeps {left}.")

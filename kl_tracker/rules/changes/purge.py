"""Purge X: the player shuffles and deals, and one friendly card of each deal is purged."""

from collections.abc import Sequence
from dataclasses import replace

from kl_tracker import limits
from kl_tracker.offers import offer
from kl_tracker.rules.changes import places, score_path
from kl_tracker.rules.deck import picks, untracked
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import ABROAD, Place
from kl_tracker.text import listing, plural

_NONE = Option("none", "no card of this deal can be purged", titles=("none",))


def deal(play: Play, size: int, permanent: int = 0, *, at_home: bool = False) -> None:
    place: Place = "kingdom" if at_home else play.active_place
    play.say(f"Purge {size}{' of the home kingdom' if at_home else ''}", "heading")
    if place != play.active_place:
        untracked.survey(play, place)
    deals = _count_deals(play, place, size)
    picking = _Picking(play, place)
    for number in range(1, deals + 1):
        picking.ask_one(f"Deal {number} of {deals}: which friendly card do you purge?")
    if permanent:
        picking.ask_permanent(permanent)
    faces = [play.face(card_id) for card_id in picking.card_ids]
    purge_cards(play, faces, picking.among(), f"Purge {size}", sum(picking.unnamed))
    if picking.unnamed:
        untracked.give_up(play, place, sum(picking.unnamed), picking.unnamed_dealt)


def _count_deals(play: Play, place: Place, size: int) -> int:
    side, pile = play.faces(place), untracked.pile_in(play, place)
    cards = tracked = sum(face.card.size for face in side if not face.stage.permanent)
    is_unknown, is_assumed = place == "kingdom" and untracked.kingdom_unknown(play), play.nobody_answers
    text = "Not every card is tracked. How many cards are in the deck, without the permanent ones?"
    if pile or (is_unknown and not side) or (not side and not play.attended):
        cards = play.number(text, 0, limits.CARDS_AT_ONCE, default=tracked, suggested=tracked)
    elif is_unknown:
        is_assumed = not play.is_answered("size")
        cards = play.number(text, 0, limits.CARDS_AT_ONCE, default=tracked, name="size")
    if is_assumed and (is_unknown or (pile and pile.card.size <= 1)):
        text = f"The size of your deck is not known. Deal it {size} at a time and purge a card of each deal."
        play.say(text, "warning", offer("add that purge", "path-add", kind="purge", value=""))
    elif cards:
        play.say(
            f"Shuffle {plural(cards, 'card')} and deal {size} at a time: {plural(cards // size, 'pick')}.",
            "read",
        )
    if pile and play.attended and cards != tracked:
        untracked.resize(play, pile.id, size=max(0, pile.card.size + cards - tracked))
    return cards // size


class _Picking:
    """The cards of one purge so far: those that are named, and the fame of each of the others."""

    def __init__(self, play: Play, place: Place) -> None:
        self.play, self.place = play, place
        self.card_ids: list[str] = []
        self.unnamed: list[int] = []
        self.unnamed_dealt = 0

    def among(self) -> list[Face]:
        return fame.Side(self.play.faces(*ABROAD) if self.place == "fleet" else self.play.faces(self.place))

    def ask_one(self, text: str) -> None:
        play, option_for = self.play, self._option_for(permanent=False)
        options = [option_for(face) for face in play.faces(self.place) if not face.card.pile]
        if not play.faces(self.place) and not untracked.holds_more(play, self.place):
            options.append(picks.UNTRACKED)
        question = Question("one", text, (*options, _NONE), notes=self._running())
        picked = picks.ask(play, question, option_for, self.place, names_other=False)
        self.card_ids += [face.id for face in picked.faces]
        if picked.unnamed:
            self.unnamed.append(play.number("What is that card's fame?", -limits.MARKS, limits.MARKS))
            self.unnamed_dealt += 1

    def ask_permanent(self, count: int) -> None:
        play, option_for = self.play, self._option_for(permanent=True)
        options = [option_for(face) for face in play.faces(self.place) if not face.card.pile]
        text = f"Which {plural(count, 'permanent card')} do you purge?"
        if not untracked.holds_more(play, self.place):
            self.card_ids += play.many(text, options, count, count, notes=self._running())
            return
        pile = untracked.pile_in(play, self.place)
        question = Question("many", text, tuple(options), 0, count, notes=self._running())
        if not question.offered:
            question = replace(question, name="permanent", default=[])
        picked = picks.ask(play, question, option_for, self.place, names_other=False)
        self.card_ids += [face.id for face in picked.faces]
        if len(picked.faces) < count:
            if play.nobody_answers if pile else not play.is_answered("permanent-fame"):
                play.say(
                    f"No untracked card was counted among the {plural(count, 'permanent card')}.", "warning"
                )
            text = "What is the fame of the other permanent cards that you purge, together?"
            name = "" if pile else "permanent-fame"
            if value := play.number(text, -limits.MARKS, limits.MARKS, default=0, suggested=0, name=name):
                self.unnamed.append(value)

    def _running(self) -> tuple[str]:
        faces = [self.play.face(card_id) for card_id in self.card_ids]
        return (f"Purged so far: {_sum(faces, self.among()) + sum(self.unnamed)} fame.",)

    def _option_for(self, *, permanent: bool) -> picks.OptionFor:
        among = self.among()

        def option_for(face: Face) -> Option:
            barred = objection(self.play, face)
            if face.stage.permanent != permanent:
                barred = (
                    f"{face} is not permanent" if permanent else f"{face} is permanent, so it is not dealt"
                )
            elif face.id in self.card_ids:
                barred = f"{face} was picked already"
            return card_option(face, "" if barred else _at_stake(self.play, face, among), barred=barred)

        return option_for


def _at_stake(play: Play, face: Face, among: Sequence[Face]) -> str:
    """The fame that a pick banks, and the production and growth that go with the card."""
    growth = fame.growth(play, face)
    lost = [face.production_in_words(), f"{growth} fame to gain" if growth else ""]
    banked = f"banks {fame.worth(face, among, purged=True)} fame"
    return f"{banked}; loses {listing(filter(None, lost))}" if any(lost) else banked


def purge_cards(
    play: Play, faces: Sequence[Face], among: Sequence[Face], label: str, more_fame: int = 0
) -> None:
    """Fame that counts cards is worked out before any of them leaves."""
    for face in faces:
        if rule := fame.counting_rule(face, purged=True):
            untracked.learn_count(play, face, rule, face.held.place)
    among = [play.face(other.id) for other in among]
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
    untracked.warn_beside(play, f"The purge of {value}")


def objection(play: Play, face: Face) -> str:
    return play.protection(face) or (
        "" if face.friendly else f"{face} is negative, and a purge takes friendly cards"
    )


def _sum(faces: Sequence[Face], among: Sequence[Face]) -> int:
    return sum(fame.worth(face, among, purged=True) for face in faces)

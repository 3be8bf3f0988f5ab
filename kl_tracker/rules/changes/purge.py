"""Purge X: the player shuffles and deals, and one friendly card of each deal is purged."""

from collections.abc import Sequence
from dataclasses import replace

from kl_tracker import limits
from kl_tracker.cards.steps import Step, Target
from kl_tracker.errors import Illegal
from kl_tracker.offers import offer
from kl_tracker.rules.deck import picks, piles, untracked
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import ABROAD, Place
from kl_tracker.text import listing, plural

_NONE = Option("none", "no card of this deal can be purged", titles=("none",))


def pick(play: Play, step: Step) -> "Picking":
    """The cards that a `purge` step takes: its special picks, one of each deal, and the permanent ones."""
    place: Place = "kingdom" if step.at_home else play.active_place
    play.say(f"{_label(step.count)}{' of the home kingdom' if step.at_home else ''}", "heading")
    if place != play.active_place:
        untracked.survey(play, place)
    elif piles.pile_in(play, place) and any(one.phase == "expansion" for one in play.played):
        untracked.ask_which(
            play,
            "Which of your untracked cards speak of purges, if any?",
            place,
            name="purge-rules",
            unanswered="No untracked card was taken to change a purge.",
        )
    picking = Picking(play, place, step.count or 0)
    if step.target:
        picking.ask_first(step.target)
    if step.every_permanent:
        picking.ask_which_stay()
    if picking.size:
        picking.ask_about_raising()
        picking.deal(step.focus)
    if step.permanent:
        picking.ask_permanent(step.permanent)
    picking.ask_for_extras()
    return picking


def _label(size: int | None) -> str:
    return f"Purge {size}" if size else "Purge"


def _count_cards(play: Play, place: Place, size: int, aside: int) -> int:
    """How many cards are dealt. Those that were picked beforehand are `aside`."""
    side, pile = play.faces(place), piles.pile_in(play, place)
    cards = tracked = sum(face.card.size for face in side if not face.stage.permanent) - aside
    is_unknown, is_assumed = place == "kingdom" and piles.kingdom_unknown(play), play.nobody_answers
    text = "Not every card is tracked. How many cards are in the deck, without the permanent ones?"
    if play.attended and piles.SIZE in play.settled:
        cards = tracked
    elif pile or (is_unknown and not side) or (not side and not play.attended):
        suggested = tracked if pile and pile.card.size > 1 else None
        cards = play.number(text, 0, limits.CARDS_AT_ONCE, default=tracked, suggested=suggested)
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
        piles.resize(play, pile.id, size=max(0, pile.card.size + cards - tracked))
    return cards


class Picking:
    """The cards of one purge so far: those that are named, and the fame of each of the others."""

    def __init__(self, play: Play, place: Place, size: int) -> None:
        self.play, self.place, self.size = play, place, size
        self.card_ids: list[str] = []
        self.unnamed: list[int] = []
        self.unnamed_dealt = 0

    @property
    def label(self) -> str:
        return _label(self.size)

    def faces(self) -> list[Face]:
        return [self.play.face(card_id) for card_id in self.card_ids]

    def among(self) -> list[Face]:
        return fame.Side(self.play.faces(*ABROAD) if self.place == "fleet" else self.play.faces(self.place))

    def ask_first(self, target: Target) -> None:
        """Picks that are made before the deck is dealt."""
        play, among, plain = self.play, self.among(), self._option_for(permanent=None)
        fitting = [face for face in play.faces(self.place) if face.fits(target) and not face.card.pile]
        kind = listing(target.tags, "or") or "card"
        what = f"of your {target.best} {kind}s with most fame" if target.best else f"friendly {kind}s"

        def ahead_of(face: Face) -> int:
            return sum(fame.worth(other, among) > fame.worth(face, among) for other in fitting)

        def option_for(face: Face) -> Option:
            if not face.fits(target) or (target.best and ahead_of(face) >= target.best):
                return card_option(face, barred=f"{face} is not one of the {what.removeprefix('of your ')}")
            return plain(face)

        text = f"First, which {target.count} {what} do you purge?"
        picked = picks.pick(
            play, text, play.faces(self.place), option_for, target.count, target.count, place=self.place
        )
        for face in picked:
            tied = [other for other in picked if fame.worth(other, among) == fame.worth(face, among)]
            if target.best and ahead_of(face) + len(tied) > target.best:
                raise Illegal(
                    f"{listing(map(str, tied))} tie for the last of the {target.best} places. Pick one."
                )
        self.card_ids += [face.id for face in picked]

    def ask_which_stay(self) -> None:
        """Every permanent card goes, but for those kept; each of these makes the deals smaller."""
        play = self.play
        if piles.holds_more(play, self.place):
            untracked.ask_which(
                play,
                "Which permanent cards do you have that are not tracked?",
                self.place,
                name="untracked",
                unanswered="No untracked card was taken to be permanent.",
            )
        options = map(self._option_for(permanent=True), play.faces(self.place))
        options_left = [option for option in options if not option.barred]
        text = f"All these are purged. Which do you keep? Each lowers the {self.size} by 1."
        kept = play.many(text, options_left, 0, len(options_left))
        self.card_ids += [option.key for option in options_left if option.key not in kept]
        self.size = max(1, self.size - len(kept))

    def ask_about_raising(self) -> None:
        for face in self.play.active() if self.place == self.play.active_place else []:
            if face.stage.in_purge and (more := face.stage.in_purge.raises):
                text = f"{face}: make this a Purge {self.size + more} in place of a Purge {self.size}?"
                if self.play.confirm(text, suggested=True):
                    self.size += more

    def deal(self, focus: Target | None) -> None:
        """With a `focus`, such cards must be taken where a deal has one, until there are enough."""
        aside = sum(not face.stage.permanent for face in self.faces())
        deals, left_over = divmod(_count_cards(self.play, self.place, self.size, aside), self.size)
        for number in range(1, deals + 1):
            notes = []
            if focus and (taken := sum(face.fits(focus) for face in self.faces())) < focus.count:
                notes = [
                    f"Take one that {_is_like(focus)} if the deal has one: {taken} of {focus.count} so far."
                ]
            self.ask_one(f"Deal {number} of {deals}: which friendly card do you purge?", notes)
        if focus and not self.unnamed:
            fitting = [
                f for f in self.play.faces(self.place) if f.fits(focus) and not objection(self.play, f)
            ]
            taken = sum(face.id in self.card_ids for face in fitting)
            if taken < focus.count and len(fitting) > left_over + taken * self.size:
                self.play.say(
                    f"Some deal held a card that {_is_like(focus)}, and it had to be taken.", "warning"
                )

    def ask_for_extras(self) -> None:
        """Cards that may join any purge, once its picks are made."""
        extras = [
            face for face in self.play.faces(self.place) if joins(face) and face.id not in self.card_ids
        ]
        if extras:
            among, most = self.among(), joins(extras[0])
            options = [card_option(face, _at_stake(self.play, face, among)) for face in extras]
            text = f"Up to {most} of these may join the purge. Which do?"
            self.card_ids += self.play.many(text, options, 0, most, notes=self._running())

    def ask_one(self, text: str, notes: Sequence[str] = ()) -> None:
        play, option_for = self.play, self._option_for(permanent=False)
        options = [option_for(face) for face in play.faces(self.place) if not face.card.pile]
        if not play.faces(self.place) and not piles.holds_more(play, self.place):
            options.append(picks.UNTRACKED)
        question = Question("one", text, (*options, _NONE), notes=(*notes, *self._running()))
        picked = picks.ask(play, question, option_for, self.place, names_other=False)
        self.card_ids += [face.id for face in picked.faces]
        if picked.unnamed:
            self.unnamed.append(play.number("What is that card's fame?", -limits.MARKS, limits.MARKS))
            self.unnamed_dealt += 1

    def ask_permanent(self, count: int) -> None:
        play, option_for = self.play, self._option_for(permanent=True)
        options = [option_for(face) for face in play.faces(self.place) if not face.card.pile]
        text = f"Which {plural(count, 'permanent card')} do you purge?"
        if not piles.holds_more(play, self.place):
            self.card_ids += play.many(text, options, count, count, notes=self._running())
            return
        pile = piles.pile_in(play, self.place)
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
        return (f"Purged so far: {sum(fame.purge_worths(self.faces(), self.among(), self.unnamed))} fame.",)

    def _option_for(self, *, permanent: bool | None) -> picks.OptionFor:
        among = self.among()

        def option_for(face: Face) -> Option:
            barred = objection(self.play, face)
            if permanent not in (None, face.stage.permanent):
                barred = (
                    f"{face} is not permanent" if permanent else f"{face} is permanent, so it is not dealt"
                )
            elif face.id in self.card_ids:
                barred = f"{face} was picked already"
            elif (first := next(filter(self.play.owns, face.card.one_with), face.id)) != face.id:
                barred = f"{face} counts as one card with {self.play.face(first)}"
            return card_option(face, "" if barred else _at_stake(self.play, face, among), barred=barred)

        return option_for


def _is_like(focus: Target) -> str:
    return (
        f"produces {listing(focus.resources, 'or')}"
        if focus.produces
        else f"is a {listing(focus.tags, 'or')}"
    )


def _at_stake(play: Play, face: Face, among: Sequence[Face]) -> str:
    """The fame that a pick banks, and the production and growth that go with the card."""
    growth = fame.growth(play, face)
    lost = [face.production_in_words(), f"{growth} fame of growth" if growth else ""]
    banked = f"banks {fame.worth(face, among, purged=True)} fame"
    return f"{banked}; loses {listing(filter(None, lost))}" if any(lost) else banked


def joins(face: Face) -> int:
    """How many cards like this one may join any purge."""
    return face.stage.in_purge.joins if face.stage.in_purge else 0


def takes(game: Game, face: Face) -> bool:
    """Whether the card may be purged by itself."""
    return bool(joins(face)) or not objection(game, face)


def objection(play: Game, face: Face) -> str:
    return play.protection(face) or (
        "" if face.friendly else f"{face} is negative, and a purge takes friendly cards"
    )

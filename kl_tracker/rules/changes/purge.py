"""Asks which cards a Purge X takes: the player deals X cards at a time, and picks one of each deal."""

from collections.abc import Sequence
from typing import NamedTuple

from kl_tracker import limits
from kl_tracker.cards.steps import Step, Target
from kl_tracker.errors import Illegal
from kl_tracker.rules.deck import picks, piles, untracked
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import ABROAD, Place
from kl_tracker.text import listing, plural

_NONE = Option("none", "no card of this deal can be purged", titles=("none",))


class UntrackedPick(NamedTuple):
    """Holds a purged card that is known only by its fame.

    `tracked_before` counts the named cards picked before it. A permanent card has deal 0.
    """

    fame: int
    deal: int = 0
    tracked_before: int = 0

    @property
    def label(self) -> str:
        if self.deal:
            return f"the untracked card of deal {self.deal}"
        return f"the untracked permanent card with {self.fame} fame"


def ask_for_picks(play: Play, step: Step) -> "PurgePicks":
    """Asks for the cards of a `purge` step: its special picks, one of each deal, and the permanent ones."""
    place: Place = "kingdom" if step.at_home else play.active_place
    piles.require_kingdom(play)
    whose = " of the home kingdom" if step.at_home else ""
    play.say(f"{_label(step.count)}{whose}", "heading")
    heading = play.messages[-1]
    if place != play.active_place:
        untracked.survey(play, place)
    elif piles.pile_in(play, place) and any(one.phase == "expansion" for one in play.played):
        untracked.ask_which(
            play,
            "Which of your untracked cards speak of purges, if any?",
            place,
            name="purge-rules",
        )
    picking = PurgePicks(play, place, step.count or 0)
    if step.target:
        picking.ask_first(step.target)
    if step.every_permanent:
        picking.ask_which_stay()
    if picking.size:
        picking.ask_about_raising()
        heading["text"] = f"{picking.label}{whose}"  # kept cards lower the number, and a card may raise it
        picking.deal(step.focus)
    if step.permanent:
        picking.ask_permanent(step.permanent)
    picking.ask_for_extras()
    return picking


def _label(size: int | None) -> str:
    return f"Purge {size}" if size else "Purge"


def _count_cards(play: Play, place: Place, size: int, aside: int) -> int:
    """Returns how many cards are dealt. Those that were picked beforehand are `aside`."""
    cards = tracked = sum(face.card.size for face in play.faces(place) if not face.stage.permanent) - aside
    if (pile := piles.pile_in(play, place)) and piles.SIZE not in play.settled:
        text = "Not every card is tracked. How many cards are in the deck, without the permanent ones?"
        suggested = tracked if pile.card.size > 1 else None
        cards = play.ask_number(
            text, 0, limits.CARDS_AT_ONCE, name="size", in_order=True, suggested=suggested
        )
        if cards != tracked:
            piles.resize(play, pile.id, size=max(0, pile.card.size + cards - tracked))
    for face in play.faces(place):
        if face.stage.holds and not face.free_boxes():
            text = f"How many cards does {face} keep blocked, so that they are not dealt?"
            cards -= play.ask_number(text, 0, min(cards, face.stage.holds), name="blocked")
    if cards:
        picks = plural(cards // size, "pick")
        play.say(f"Shuffle {plural(cards, 'card')} and deal {size} at a time: {picks}.", "read")
    return cards


class PurgePicks:
    """Collects the picks of one purge: the ids of tracked cards, and the fame of untracked ones."""

    def __init__(self, play: Play, place: Place, size: int) -> None:
        self.play, self.place, self.size = play, place, size
        self.card_ids: list[str] = []
        self.untracked_picks: list[UntrackedPick] = []

    @property
    def label(self) -> str:
        return _label(self.size)

    def faces(self) -> list[Face]:
        return [self.play.face(card_id) for card_id in self.card_ids]

    def counted_cards(self) -> list[Face]:
        return fame.Side(self.play.faces(*ABROAD) if self.place == "fleet" else self.play.faces(self.place))

    def ask_first(self, target: Target) -> None:
        """Asks for the picks that are made before the deck is dealt."""
        play, among, plain = self.play, self.counted_cards(), self._option_for(permanent=None)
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
        """Picks every permanent card but those that the player keeps. Each of those lowers the deal by 1."""
        play = self.play
        if piles.may_hold_untracked(play, self.place):
            untracked.ask_which(
                play,
                "Which permanent cards do you have that are not tracked?",
                self.place,
                name="untracked",
            )
        options = map(self._option_for(permanent=True), play.faces(self.place))
        options_left = [option for option in options if not option.barred]
        text = f"All these are purged. Which do you keep? Each lowers the {self.size} by 1."
        kept = play.ask_many(text, options_left, 0, len(options_left), name="keep", about="permanent cards")
        self.card_ids += [option.key for option in options_left if option.key not in kept]
        self.size = max(1, self.size - len(kept))

    def ask_about_raising(self) -> None:
        for face in self.play.active() if self.place == self.play.active_place else []:
            if face.stage.in_purge and (more := face.stage.in_purge.raises):
                text = f"{face}: make this a Purge {self.size + more} in place of a Purge {self.size}?"
                if self.play.ask_yes_no(text, name="raise", suggested=True):
                    self.size += more

    def deal(self, focus: Target | None) -> None:
        """Asks for a card of each deal. One that fits the `focus` must be taken, until there are enough."""
        aside = sum(not face.stage.permanent for face in self.faces())
        deals, left_over = divmod(_count_cards(self.play, self.place, self.size, aside), self.size)
        for number in range(1, deals + 1):
            notes = []
            if focus and (taken := sum(face.fits(focus) for face in self.faces())) < focus.count:
                notes = [
                    f"Take one that {_is_like(focus)} if the deal has one: {taken} of {focus.count} so far."
                ]
            self.ask_one(number, deals, notes)
        if focus and not self.untracked_picks:
            fitting = [
                f for f in self.play.faces(self.place) if f.fits(focus) and not objection(self.play, f)
            ]
            taken = sum(face.id in self.card_ids for face in fitting)
            if taken < focus.count and len(fitting) > left_over + taken * self.size:
                self.play.refuse_unless_forced(
                    f"Some deal held a card that {_is_like(focus)}, and it had to be taken"
                )

    def ask_for_extras(self) -> None:
        """Offers the cards that may join any purge, once its picks are made."""
        extras = [
            face for face in self.play.faces(self.place) if joins(face) and face.id not in self.card_ids
        ]
        if extras:
            among, most = self.counted_cards(), joins(extras[0])
            options = [card_option(face, _at_stake(self.play, face, among)) for face in extras]
            text = f"Up to {most} of these may join the purge. Which do?"
            self.card_ids += self.play.ask_many(text, options, 0, most, name="joiners", notes=self._running())

    def ask_one(self, deal: int, deals: int, notes: Sequence[str] = ()) -> None:
        text = f"Deal {deal} of {deals}: which friendly card do you purge?"
        play, option_for = self.play, self._option_for(permanent=False)
        options = [option_for(face) for face in play.faces(self.place) if not face.card.pile]
        question = Question(
            "one",
            text,
            (*options, _NONE),
            name="deal",
            about=f"deal {deal}",
            notes=(*notes, *self._running()),
        )
        picked = picks.ask(play, question, option_for, self.place, names_other=False)
        self.card_ids += [face.id for face in picked.faces]
        if picked.unnamed:
            text = f"Deal {deal}: what is that card's fame?"
            value = play.ask_number(text, -limits.MARKS, limits.MARKS, name="card-fame")
            self.untracked_picks.append(UntrackedPick(value, deal, len(self.card_ids)))

    def ask_permanent(self, count: int) -> None:
        play, option_for = self.play, self._option_for(permanent=True)
        options = [option_for(face) for face in play.faces(self.place) if not face.card.pile]
        text = f"Which {plural(count, 'permanent card')} do you purge?"
        if not piles.may_hold_untracked(play, self.place):
            self.card_ids += play.ask_many(
                text, options, count, count, name="permanent", notes=self._running()
            )
            return
        question = Question("many", text, tuple(options), 0, count, name="permanent", notes=self._running())
        picked = picks.ask(play, question, option_for, self.place, names_other=False)
        self.card_ids += [face.id for face in picked.faces]
        if (left := count - len(picked.faces)) and self._counts_each_card():
            text = "How many other permanent cards do you purge?"
            for number in range(1, play.ask_number(text, 0, left, name="how-many") + 1):
                text = f"What is the fame of the other permanent card {number}?"
                value = play.ask_number(text, -limits.MARKS, limits.MARKS, name="permanent-fame")
                self.untracked_picks.append(UntrackedPick(value))
        elif left:
            text = "What is the fame of the other permanent cards that you purge, together?"
            if value := play.ask_number(
                text, -limits.MARKS, limits.MARKS, suggested=0, name="permanent-fame"
            ):
                self.untracked_picks.append(UntrackedPick(value))

    def _counts_each_card(self) -> bool:
        """Tells whether some effect needs each purged card's own fame, so that a total is not enough."""
        watches = (watch for face in self.play.active() for watch in (face.stage.tallies, face.stage.shields))
        if any(watch and "purged" in watch.when for watch in watches):
            return True
        stages = [face.stage for face in self.faces()]
        return any(stage.in_purge and stage.in_purge.least_fame is not None for stage in stages) or any(
            stage.fame_rule and stage.fame_rule.count == "purged_with" for stage in stages
        )

    def _running(self) -> tuple[str]:
        worths = fame.purge_worths(
            self.faces(), self.counted_cards(), [one.fame for one in self.untracked_picks]
        )
        return (f"Purged so far: {sum(worths)} fame.",)

    def _option_for(self, *, permanent: bool | None) -> picks.OptionFor:
        among = self.counted_cards()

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
    """Describes the fame gained by purging a card, and the production and future fame lost with it."""
    growth = fame.growth(play, face)
    lost = [face.production_in_words(), f"{growth} fame of growth" if growth else ""]
    banked = f"banks {fame.worth(face, among, purged=True)} fame"
    return f"{banked}; loses {listing(filter(None, lost))}" if any(lost) else banked


def joins(face: Face) -> int:
    """Returns how many cards like this one may join any purge."""
    return face.stage.in_purge.joins if face.stage.in_purge else 0


def takes(game: Game, face: Face) -> bool:
    """Says whether the card may be purged by itself."""
    return bool(joins(face)) or not objection(game, face)


def objection(game: Game, face: Face) -> str:
    """Says why a purge cannot take a card, or returns an empty text if it can."""
    return game.protection(face) or (
        "" if face.friendly else f"{face} is negative, and a purge takes friendly cards"
    )

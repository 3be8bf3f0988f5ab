"""Asks which cards a purge takes. `steps/purges.py` then removes them and scores their fame.

A purge thins the deck: its cards leave the game, and their fame is kept for good. In a "Purge 12" the player
shuffles the deck, deals 12 cards at a time, and picks one friendly card from each deal. Permanent cards lie
outside the deck, so they are not dealt.
"""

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
from kl_tracker.rules.state.kingdom import FLEET_PLACES, Place
from kl_tracker.text import list_words, plural

_NONE = Option("none", "no card of this deal can be purged", titles=("none",))


class UntrackedPick(NamedTuple):
    """Holds a purged card that is known only by its fame.

    `deal` is the number of its deal, or 0 for a permanent card. `tracked_before` counts the tracked cards
    that were picked before it.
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
    elif piles.pile_in(play, place) and any(played.phase == "expansion" for played in play.played):
        text = "Which of your untracked cards speak of purges, if any?"
        untracked.ask_to_name_cards(play, text, place, name="purge-rules")
    purge_picks = PurgePicks(play, place, step.count or 0)
    if step.target:
        purge_picks.ask_before_dealing(step.target)
    if step.every_permanent:
        purge_picks.ask_which_permanents_stay()
    if purge_picks.deal_size:
        purge_picks.offer_larger_deals()
        heading["text"] = f"{purge_picks.label}{whose}"  # the size of a deal may have changed
        purge_picks.ask_for_deals(step.focus)
    if step.permanent:
        purge_picks.ask_for_permanents(step.permanent)
    purge_picks.ask_for_extras()
    return purge_picks


def _label(size: int | None) -> str:
    return f"Purge {size}" if size else "Purge"


def _count_dealt_cards(play: Play, place: Place, deal_size: int, already_picked: int) -> int:
    """Returns how many cards are dealt. It asks if some are untracked, or are blocked by another card."""
    deck = [face for face in play.faces(place) if not face.stage.permanent]
    count = recorded_count = sum(face.card.size for face in deck) - already_picked
    if (pile := piles.pile_in(play, place)) and piles.SIZE_ASKED not in play.already_asked:
        text = "Not every card is tracked. How many cards are in the deck, without the permanent ones?"
        suggested = recorded_count if pile.card.size > 1 else None
        count = play.ask_number(
            text, 0, limits.CARDS_AT_ONCE, name="size", positional=True, suggested=suggested
        )
        if count != recorded_count:
            piles.resize(play, pile.id, size=max(0, pile.card.size + count - recorded_count))
    for face in play.faces(place):
        if face.stage.holds and not face.free_boxes():
            text = f"How many cards does {face} keep blocked, so that they are not dealt?"
            count -= play.ask_number(text, 0, min(count, face.stage.holds), name="blocked")
    if count:
        pick_count = plural(count // deal_size, "pick")
        play.say(f"Shuffle {plural(count, 'card')} and deal {deal_size} at a time: {pick_count}.", "read")
    return count


class PurgePicks:
    """Collects the picks of one purge: the ids of tracked cards, and the fame of untracked ones."""

    def __init__(self, play: Play, place: Place, deal_size: int) -> None:
        self.play, self.place, self.deal_size = play, place, deal_size
        self.card_ids: list[str] = []
        self.untracked_picks: list[UntrackedPick] = []

    @property
    def label(self) -> str:
        return _label(self.deal_size)

    def faces(self) -> list[Face]:
        return [self.play.face(card_id) for card_id in self.card_ids]

    def counted_cards(self) -> list[Face]:
        """Returns the cards that fame such as "2 per person" counts in this purge."""
        places = FLEET_PLACES if self.place == "fleet" else (self.place,)
        return fame.ScoredTogether(self.play.faces(*places))

    def ask_before_dealing(self, target: Target) -> None:
        """Asks for the picks made before the deal, such as 2 of the 5 cards with the most fame."""
        play, counted_cards = self.play, self.counted_cards()
        usual_option = self._option_maker(permanent=None)
        faces = play.faces(self.place)
        fitting = [face for face in faces if face.matches_target(target) and not face.card.pile]
        kind = list_words(target.tags, "or") or "card"
        what = f"of your {target.best} {kind}s with most fame" if target.best else f"friendly {kind}s"

        def worth(face: Face) -> int:
            return fame.worth(face, counted_cards)

        def count_with_more_fame(face: Face) -> int:
            return sum(worth(other) > worth(face) for other in fitting)

        def option_for(face: Face) -> Option:
            if not face.matches_target(target) or (target.best and count_with_more_fame(face) >= target.best):
                return card_option(face, barred=f"{face} is not one of the {what.removeprefix('of your ')}")
            return usual_option(face)

        text = f"First, which {target.count} {what} do you purge?"
        picked = picks.pick(play, text, faces, option_for, target.count, target.count, place=self.place)
        for face in picked:
            tied = [str(other) for other in picked if worth(other) == worth(face)]
            if target.best and count_with_more_fame(face) + len(tied) > target.best:
                raise Illegal(f"{list_words(tied)} tie for the last of the {target.best} places. Pick one.")
        self.card_ids += [face.id for face in picked]

    def ask_which_permanents_stay(self) -> None:
        """Picks every permanent card but those that the player keeps. Each of those lowers the deal by 1."""
        play = self.play
        if piles.may_hold_untracked(play, self.place):
            text = "Which permanent cards do you have that are not tracked?"
            untracked.ask_to_name_cards(play, text, self.place, name="untracked")
        options = map(self._option_maker(permanent=True), play.faces(self.place))
        purgeable = [option for option in options if not option.barred]
        text = f"All these are purged. Which do you keep? Each lowers the {self.deal_size} by 1."
        kept = play.ask_many(text, purgeable, 0, len(purgeable), name="keep", about="permanent cards")
        self.card_ids += [option.key for option in purgeable if option.key not in kept]
        self.deal_size = max(1, self.deal_size - len(kept))

    def offer_larger_deals(self) -> None:
        """Offers each card's effect that makes the deals larger, so that fewer cards are purged."""
        if self.place != self.play.active_place:
            return
        for face in self.play.active():
            if face.stage.in_purge and (more := face.stage.in_purge.raises):
                text = f"{face}: make this a Purge {self.deal_size + more} in place of a {self.label}?"
                if self.play.ask_yes_no(text, name="raise", suggested=True):
                    self.deal_size += more

    def ask_for_deals(self, focus: Target | None) -> None:
        """Asks for a card of each deal. One that fits the `focus` must be taken, until there are enough."""
        already_picked = sum(not face.stage.permanent for face in self.faces())
        card_count = _count_dealt_cards(self.play, self.place, self.deal_size, already_picked)
        deals, left_over = divmod(card_count, self.deal_size)
        for number in range(1, deals + 1):
            notes = []
            if focus and (taken := sum(face.matches_target(focus) for face in self.faces())) < focus.count:
                kind = _describe_focus(focus)
                notes = [f"Take one that {kind} if the deal has one: {taken} of {focus.count} so far."]
            self._ask_for_deal(number, deals, notes)
        if focus and not self.untracked_picks:
            self._check_focus(focus, left_over)

    def _check_focus(self, focus: Target, left_over: int) -> None:
        """Refuses the picks if, however the cards were dealt, one that fits the `focus` was passed over."""
        play = self.play
        fitting = [
            face
            for face in play.faces(self.place)
            if face.matches_target(focus) and not objection(play, face)
        ]
        taken = sum(face.id in self.card_ids for face in fitting)
        # A fitting card can escape only among the cards left over, or in a deal that gave another such card.
        if taken < focus.count and len(fitting) > left_over + taken * self.deal_size:
            reason = f"Some deal held a card that {_describe_focus(focus)}, and it had to be taken"
            play.refuse_unless_forced(reason)

    def ask_for_extras(self) -> None:
        """Offers the cards that may join any purge, once its picks are made."""
        play = self.play
        unpicked = [face for face in play.faces(self.place) if face.id not in self.card_ids]
        extras = [face for face in unpicked if extras_allowed(face)]
        if not extras:
            return
        counted_cards, most = self.counted_cards(), extras_allowed(extras[0])
        options = [card_option(face, _describe_gain_and_loss(play, face, counted_cards)) for face in extras]
        text = f"Up to {most} of these may join the purge. Which do?"
        self.card_ids += play.ask_many(text, options, 0, most, name="joiners", notes=self._notes_with_total())

    def _ask_for_deal(self, deal: int, deals: int, notes: Sequence[str] = ()) -> None:
        text = f"Deal {deal} of {deals}: which friendly card do you purge?"
        play, option_for = self.play, self._option_maker(permanent=False)
        options = [option_for(face) for face in play.faces(self.place) if not face.card.pile]
        notes = (*notes, *self._notes_with_total())
        question = Question("one", text, (*options, _NONE), name="deal", about=f"deal {deal}", notes=notes)
        picked = picks.ask(play, question, option_for, self.place, must_name_untracked=False)
        self.card_ids += [face.id for face in picked.faces]
        if picked.unnamed:
            text = f"Deal {deal}: what is that card's fame?"
            value = play.ask_number(text, -limits.MARKS, limits.MARKS, name="card-fame")
            self.untracked_picks.append(UntrackedPick(value, deal, len(self.card_ids)))

    def ask_for_permanents(self, count: int) -> None:
        play, option_for = self.play, self._option_maker(permanent=True)
        options = [option_for(face) for face in play.faces(self.place) if not face.card.pile]
        text = f"Which {plural(count, 'permanent card')} do you purge?"
        notes = self._notes_with_total()
        if not piles.may_hold_untracked(play, self.place):
            self.card_ids += play.ask_many(text, options, count, count, name="permanent", notes=notes)
            return
        question = Question("many", text, tuple(options), 0, count, name="permanent", notes=notes)
        picked = picks.ask(play, question, option_for, self.place, must_name_untracked=False)
        self.card_ids += [face.id for face in picked.faces]
        if left := count - len(picked.faces):
            self._ask_for_untracked_permanents(left)

    def _ask_for_untracked_permanents(self, most: int) -> None:
        play, limit = self.play, limits.MARKS
        if self._needs_fame_of_each_card():
            count = play.ask_number("How many other permanent cards do you purge?", 0, most, name="how-many")
            for number in range(1, count + 1):
                text = f"What is the fame of the other permanent card {number}?"
                value = play.ask_number(text, -limit, limit, name="permanent-fame")
                self.untracked_picks.append(UntrackedPick(value))
        else:
            text = "What is the fame of the other permanent cards that you purge, together?"
            if total := play.ask_number(text, -limit, limit, suggested=0, name="permanent-fame"):
                self.untracked_picks.append(UntrackedPick(total))

    def _needs_fame_of_each_card(self) -> bool:
        """Tells whether some effect needs each purged card's own fame, so that a total is not enough."""
        for face in self.play.active():
            if any(rule and "purged" in rule.when for rule in (face.stage.tallies, face.stage.shields)):
                return True
        stages = [face.stage for face in self.faces()]
        if any(stage.in_purge and stage.in_purge.least_fame is not None for stage in stages):
            return True
        return any(stage.fame_rule and stage.fame_rule.count == "purged_with" for stage in stages)

    def _notes_with_total(self) -> tuple[str]:
        untracked_fame = [pick.fame for pick in self.untracked_picks]
        total = sum(fame.fame_in_purge(self.faces(), self.counted_cards(), untracked_fame))
        return (f"Purged so far: {total} fame.",)

    def _option_maker(self, *, permanent: bool | None) -> picks.OptionFor:
        """Returns a function that makes a card's option. A `permanent` of None allows both kinds of card."""
        counted_cards = self.counted_cards()

        def option_for(face: Face) -> Option:
            barred = objection(self.play, face)
            if permanent is True and not face.stage.permanent:
                barred = f"{face} is not permanent"
            elif permanent is False and face.stage.permanent:
                barred = f"{face} is permanent, so it is not dealt"
            elif face.id in self.card_ids:
                barred = f"{face} was picked already"
            elif (first := next(filter(self.play.owns, face.card.one_with), face.id)) != face.id:
                barred = f"{face} counts as one card with {self.play.face(first)}"
            detail = "" if barred else _describe_gain_and_loss(self.play, face, counted_cards)
            return card_option(face, detail, barred=barred)

        return option_for


def _describe_focus(focus: Target) -> str:
    if focus.produces:
        return f"produces {list_words(focus.resources, 'or')}"
    return f"is a {list_words(focus.tags, 'or')}"


def _describe_gain_and_loss(play: Play, face: Face, counted_cards: Sequence[Face]) -> str:
    """Describes the fame gained by purging a card, and the production and future fame lost with it."""
    growth = fame.fame_still_to_gain(play, face)
    lost = [face.production_in_words(), f"{growth} fame of growth" if growth else ""]
    banked = f"banks {fame.worth(face, counted_cards, purged=True)} fame"
    return f"{banked}; loses {list_words(filter(None, lost))}" if any(lost) else banked


def extras_allowed(face: Face) -> int:
    """Returns how many cards like this one may be added to any purge, on top of its picks."""
    return face.stage.in_purge.joins if face.stage.in_purge else 0


def can_be_purged(game: Game, face: Face) -> bool:
    """Tells whether a card may be purged, as a pick or as an extra."""
    return bool(extras_allowed(face)) or not objection(game, face)


def objection(game: Game, face: Face) -> str:
    """Returns why a purge cannot take a card, or an empty string if it can."""
    if protection := game.why_protected(face):
        return protection
    return "" if face.friendly else f"{face} is negative, and a purge takes friendly cards"

"""Finds the cards that a step may act on, and asks the player to pick among them.

A step's `Target` describes those cards, such as "2 friendly persons". `source` is the id of the card that has
the step. A player need not enter every card, so a pick may also be a card that is not tracked.
"""

from collections.abc import Callable, Iterable

from kl_tracker import limits
from kl_tracker.cards.steps import Step, Target
from kl_tracker.errors import Illegal
from kl_tracker.rules.changes import markings, summaries
from kl_tracker.rules.deck import picks, piles
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Place
from kl_tracker.text import list_words, plural

CardTest = Callable[[Face], object]  # whether a card can take what a step does


def candidates(game: Game, target: Target, source: str) -> list[Face]:
    faces = game.faces("stowed") if target.among == "stowed" else game.active()
    return [face for face in faces if _is_a_candidate(target, source, face)]


def _is_a_candidate(target: Target, source: str, face: Face) -> bool:
    if face.card.pile or (face.id == source and not target.itself):
        return False
    if face.state.blocked and not target.cards:  # a blocked card is reached only by its number
        return False
    return face.matches_target(target)


def describe(target: Target) -> str:
    """Puts a target into words, such as `friendly person`."""
    if target.called:
        return target.called
    friendliness = {True: "friendly", False: "negative", None: ""}[target.friendly]
    words = [friendliness, target.among if target.among in ("permanent", "stowed") else ""]
    words.append("fully upgraded" if target.finished else "")
    words.append(list_words([*target.titles, *target.tags], "or") or "card")
    if target.without_tags:
        words.append(f"other than a {list_words(target.without_tags, 'or')}")
    if target.produces:
        resources = "anything" if target.produces == "any" else list_words(target.resources, "or")
        words.append(f"that produces {resources}")
    if target.least_production:
        words.append(f"with at least {target.least_production} production")
    if target.most_production is not None:
        words.append(f"with at most {target.most_production} production")
    if target.with_sticker:
        words.append(f"with sticker {target.with_sticker}")
    if target.without_sticker:
        words.append(f"without sticker {target.without_sticker}")
    if target.most_stickers is not None:
        most = target.most_stickers
        words.append(f"with at most {plural(most, 'sticker')}" if most else "without a sticker")
    return " ".join(filter(None, words))


def pick(play: Play, step: Step, source: str, purpose: str, is_eligible: CardTest = bool) -> list[Face]:
    """Returns the eligible cards that a step acts on: its own card, or the player's pick for its target.

    `purpose` completes the question, as in "pick 2 to destroy".
    """
    if step.target:
        return _TargetPicker(play, step, step.target, source, purpose, is_eligible).pick()
    face = play.face(source)
    return [face] if play.owns(source) and is_eligible(face) else []


class _TargetPicker:
    """Asks the player for the cards that one step acts on."""

    def __init__(
        self, play: Play, step: Step, target: Target, source: str, purpose: str, is_eligible: CardTest
    ) -> None:
        self.play, self.step, self.target = play, step, target
        self.purpose, self.is_eligible = purpose, is_eligible
        self.source_face = play.face(source)
        self.place = untracked_place(play, target)
        self.eligible = [face for face in candidates(play, target, source) if is_eligible(face)]
        self.all_are_tracked = not piles.may_hold_untracked(play, self.place)
        text_describes_target = step.text and step.do in ("destroy", "sticker") and not step.optional
        self.description = step.text if text_describes_target else describe(target)
        if step.only_resource_boxes:
            self.description += " with a box that shows a resource"

    def pick(self) -> list[Face]:
        target = self.target
        has_too_few = self.all_are_tracked and self._count(self.eligible) < target.count
        if has_too_few:
            self._check_the_price(self.eligible)
        if self.all_are_tracked and not self.eligible:
            if not (target.every or target.optional):
                text = f"{self.source_face}: there is no {describe(target)} to {self.purpose}."
                self.play.say(text, "read")
            return []
        picked = self._ask()
        if not (target.optional or has_too_few):
            self._check_the_price(picked)
        return picked

    def _ask(self) -> list[Face]:
        play, target = self.play, self.target
        wanted = limits.CARDS_AT_ONCE if target.every else target.count
        most = min(wanted, len(self.eligible)) if self.all_are_tracked else wanted
        least = 0 if target.optional else most
        text = f"{self.source_face}: pick {self._quantity(most)} to {self.purpose} ({self.description})."
        if most > 1 and not target.every and any(self._count([face]) > 1 for face in self.eligible):
            return self._ask_where_cards_count_as_several(text, least, most)
        # The other cards are barred options, so that naming one is refused with a reason.
        others = play.faces(self.place) if self.place != "box" else []
        faces = {face.id: face for face in (*self.eligible, *others)}.values()
        return picks.pick(
            play, text, faces, self._option, least, most, place=self.place, in_play=target.in_play
        )

    def _quantity(self, most: int) -> str:
        """Says in words how many cards are to be picked."""
        target = self.target
        if not target.every:
            return f"up to {most}" if target.optional else str(most)
        if not target.optional:
            return "all"
        if not target.in_play:
            return "any"
        return "each one" if target.called else "every one in play"

    def _ask_where_cards_count_as_several(self, text: str, least: int, most: int) -> list[Face]:
        """Asks for the cards, of which fewer than `least` can be enough."""
        play, faces = self.play, self.eligible
        needed = 0 if self.target.in_play else min(least, len(faces))
        multiples = [face for face in faces if self._count([face]) > 1]
        notes = tuple(f"{face} may count as {self._count([face])}." for face in multiples)
        options = tuple(map(self._option, faces))
        question = Question("many", text, options, min(needed, 1), most, name="pick", notes=notes)
        picked = picks.ask(play, question, self._option, self.place)
        if picked.unnamed:
            play.say(f"Do this to the untracked card too: {text}", "todo")
            piles.mark_out_of_date(play, self.place)
        elif self._count(picked.faces) < needed:
            raise Illegal(f"That is too few, since it must be {needed}. Pick again.")
        return picked.faces

    def _option(self, face: Face) -> Option:
        if not (_is_a_candidate(self.target, self.source_face.id, face) and self.is_eligible(face)):
            reason = f"{face} does not fit ({describe(self.target)}, to {self.purpose})"
            return card_option(face, barred=reason)
        if self.step.do == "destroy":
            return card_option(face, _describe_loss(self.play, face))
        return card_option(face, summaries.short(self.play, face))

    def _count(self, faces: Iterable[Face]) -> int:
        """Counts the picked cards. In a `destroy` step, a card that may count as several does so."""
        return sum(face.counts_for(self.target) if self.step.do == "destroy" else 1 for face in faces)

    def _check_the_price(self, faces: Iterable[Face]) -> None:
        """Refuses too few cards for a price, unless untracked ones make up the rest."""
        play, target, paid = self.play, self.target, self._count(faces)
        if not (target.cost or target.in_full) or paid >= target.count:
            return
        need = f"{self.source_face} needs {target.count} {self.description} to {self.purpose}"
        if self.all_are_tracked:
            advice = ", so take its other choice" if target.in_full else ""
            play.refuse_unless_forced(f"{need}, and you have {paid}{advice}")
            return
        text = f"{need}, and you named {paid}. Are the rest cards that you cannot name?"
        if not play.ask_yes_no(text, name="price"):
            play.refuse_unless_forced(f"{need}, and {paid} were named")


def _describe_loss(game: Game, face: Face) -> str:
    """Describes what is lost with a card that is destroyed, with the fame that it could still have gained."""
    growth = fame.fame_still_to_gain(game, face)
    parts = [summaries.short(game, face), f"{growth} fame of growth" if growth else ""]
    return "; ".join(filter(None, parts))


def untracked_place(game: Game, target: Target) -> Place:
    """Returns the place where untracked cards could fit a target.

    For a target that names its cards by number it returns `box`, which never has untracked cards.
    """
    if target.among == "stowed":
        return "stowed"
    return "box" if target.cards else game.active_place


def can_pay(game: Game, steps: Iterable[Step], source: str) -> bool:
    """Says whether the player may have the cards that the steps take as their price."""
    if piles.may_hold_untracked(game, game.active_place):
        return True
    prices = (step.target for step in steps if step.target and step.target.cost)
    return all(len(candidates(game, target, source)) >= target.count for target in prices)


def matching_resources(step: Step, face: Face) -> list[str]:
    """Returns what a card produces, limited to the resources that the step or its target names."""
    produced = markings.resources_of(face)
    target_resources = step.target.resources if step.target else ()
    named = (step.resource,) if step.resource else target_resources
    if not named or "any" in named:
        return produced
    return [resource for resource in produced if resource in named]

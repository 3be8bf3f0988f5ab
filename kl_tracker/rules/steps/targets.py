"""Finds the cards that a step may act on, and asks the player to pick among them."""

from collections.abc import Callable, Iterable

from kl_tracker import limits
from kl_tracker.cards.steps import Step, Target
from kl_tracker.errors import Illegal
from kl_tracker.rules.changes import markings, places
from kl_tracker.rules.deck import picks, piles
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Place
from kl_tracker.text import listing, plural

CardTest = Callable[[Face], object]  # whether a card can take what a step does


def candidates(game: Game, target: Target, source: str) -> list[Face]:
    faces = game.faces("stowed") if target.among == "stowed" else game.active()
    return [face for face in faces if _is_a_candidate(target, source, face)]


def _is_a_candidate(target: Target, source: str, face: Face) -> bool:
    is_within_reach = bool(target.cards) or not face.held.blocked
    return (
        (target.itself or face.id != source) and is_within_reach and not face.card.pile and face.fits(target)
    )


def describe(target: Target) -> str:
    """Puts a target into words, such as `friendly person`."""
    if target.called:
        return target.called
    mood = {True: "friendly", False: "negative", None: ""}[target.friendly]
    words = [mood, target.among if target.among in ("permanent", "stowed") else ""]
    words.append("fully upgraded" if target.finished else "")
    words.append(listing([*target.titles, *target.tags], "or") or "card")
    if target.without_tags:
        words.append(f"other than a {listing(target.without_tags, 'or')}")
    if target.produces:
        words.append(
            f"that produces {'anything' if target.produces == 'any' else listing(target.resources, 'or')}"
        )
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


def pick(play: Play, step: Step, source: str, deed: str, able: CardTest = bool) -> list[Face]:
    """Returns the cards that a step acts on: its own card, or the player's pick of those that pass `able`."""
    if not (target := step.target):
        return [face for face in [play.face(source)] if play.owns(source) and able(face)]
    return _Pick(play, step, target, source, deed, able).make()


class _Pick:
    """Asks the player for the cards that one step acts on."""

    def __init__(
        self, play: Play, step: Step, target: Target, source: str, deed: str, able: CardTest
    ) -> None:
        self.play, self.step, self.target, self.deed, self.able = play, step, target, deed, able
        self.card, self.place = play.face(source), place_of(play, target)
        self.faces = [face for face in candidates(play, target, source) if able(face)]
        self.is_all_known = not piles.may_hold_untracked(play, self.place)
        has_words = step.text and step.do in ("destroy", "sticker") and not step.optional
        self.what = step.text if has_words else describe(target)
        if step.only_resource_boxes:
            self.what += " with a box that shows a resource"

    def make(self) -> list[Face]:
        target, faces = self.target, self.faces
        is_short = self.is_all_known and self._weight(faces) < target.count
        if is_short:
            self._check_the_price(faces)
        if self.is_all_known and not faces:
            if not (target.every or target.optional):
                self.play.say(f"{self.card}: there is no {describe(target)} to {self.deed}.", "read")
            return []
        picked = self._ask()
        if not (target.optional or is_short):
            self._check_the_price(picked)
        return picked

    def _ask(self) -> list[Face]:
        play, target, faces = self.play, self.target, self.faces
        wanted = limits.CARDS_AT_ONCE if target.every else target.count
        most = min(wanted, len(faces)) if self.is_all_known else wanted
        least = 0 if target.optional else most
        each = "every one in play" if target.in_play and not target.called else "each one"
        number = {
            (True, True): each if target.in_play else "any",
            (True, False): "all",
            (False, True): f"up to {most}",
        }
        how_many = number.get((target.every, target.optional), most)
        text = f"{self.card}: pick {how_many} to {self.deed} ({self.what})."
        several = [face for face in faces if most > 1 and not target.every and self._weight([face]) > 1]
        if not several:
            others = play.faces(self.place) if self.place != "box" else []  # barred, each with its reason
            listed = {face.id: face for face in (*faces, *others)}
            return picks.pick(
                play,
                text,
                listed.values(),
                self._option,
                least,
                most,
                place=self.place,
                in_play=target.in_play,
            )
        needed = 0 if target.in_play else min(least, len(faces))
        notes = tuple(f"{face} may count as {self._weight([face])}." for face in several)
        options = tuple(map(self._option, faces))
        question = Question("many", text, options, min(needed, 1), most, name="pick", notes=notes)
        picked = picks.ask(play, question, self._option, self.place)
        if picked.unnamed:
            play.say(f"Do this to the untracked card too: {text}", "todo")
            piles.forget(play, self.place)
        elif self._weight(picked.faces) < needed:
            raise Illegal(f"That is too few, since it must be {needed}. Pick again.")
        return picked.faces

    def _option(self, face: Face) -> Option:
        if not (_is_a_candidate(self.target, self.card.id, face) and self.able(face)):
            return card_option(face, barred=f"{face} does not fit ({describe(self.target)}, to {self.deed})")
        return card_option(
            face, _at_stake(self.play, face) if self.step.do == "destroy" else places.summary(face, self.play)
        )

    def _weight(self, faces: Iterable[Face]) -> int:
        """Counts the picked cards. In a `destroy` step, a card that may count as several does so."""
        return sum(face.counts_for(self.target) if self.step.do == "destroy" else 1 for face in faces)

    def _check_the_price(self, faces: Iterable[Face]) -> None:
        """Refuses too few cards for a price, unless untracked ones make up the rest."""
        if (
            not (self.target.cost or self.target.in_full)
            or (paid := self._weight(faces)) >= self.target.count
        ):
            return
        need = f"{self.card} needs {self.target.count} {self.what} to {self.deed}"
        if self.is_all_known:
            other = ", so take its other choice" if self.target.in_full else ""
            self.play.refuse_unless_forced(f"{need}, and you have {paid}{other}")
        elif not self.play.ask_yes_no(
            f"{need}, and you named {paid}. Are the rest cards that you cannot name?",
            name="price",
        ):
            self.play.refuse_unless_forced(f"{need}, and {paid} were named")


def _at_stake(game: Game, face: Face) -> str:
    """Describes what is lost with a card that is destroyed."""
    growth = fame.growth(game, face)
    return "; ".join(filter(None, [places.summary(face, game), f"{growth} fame of growth" if growth else ""]))


def place_of(game: Game, target: Target) -> Place:
    """Returns the place whose pile could hold more such cards, or `box` if they are all known."""
    if target.among == "stowed":
        return "stowed"
    return "box" if target.cards else game.active_place


def can_pay(game: Game, steps: Iterable[Step], source: str) -> bool:
    """Says whether the player may have the cards that the steps take as their price."""
    if piles.may_hold_untracked(game, game.active_place):
        return True
    priced = (step.target for step in steps if step.target and step.target.cost)
    return all(len(candidates(game, target, source)) >= target.count for target in priced)


def resources_named(step: Step, face: Face) -> list[str]:
    """Returns what a card produces, limited to the resources that the step or its target names."""
    named = [step.resource] if step.resource else step.target.resources if step.target else ()
    return [one for one in markings.resources_of(face) if not named or {one, "any"} & {*named}]

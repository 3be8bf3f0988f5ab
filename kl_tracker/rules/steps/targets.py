"""The cards that a step may act on, and the player's pick among them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from kl_tracker import limits
from kl_tracker.cards.ids import DEFAULT_SET, HOME_SET
from kl_tracker.cards.steps import Step, Target
from kl_tracker.errors import Illegal, Refused
from kl_tracker.rules.changes import places
from kl_tracker.rules.deck import picks, piles
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Place
from kl_tracker.text import listing

Able = Callable[[Face], object]  # whether a card can take what a step does


def candidates(game: Game, target: Target, source: str) -> list[Face]:
    faces = game.faces("stowed") if target.among == "stowed" else game.active()
    return [face for face in faces if _is_a_candidate(target, source, face)]


def _is_a_candidate(target: Target, source: str, face: Face) -> bool:
    return (target.itself or face.id != source) and not face.card.pile and face.fits(target)


def describe(target: Target) -> str:
    """A target in words, such as `friendly person`."""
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
    return " ".join(filter(None, words))


def pick(
    play: Play, step: Step, source: str, deed: str, able: Able = bool, *, formerly: Able | None = None
) -> list[Face]:
    """The step's own card, or the targets that the player picks among those that are `able` to take it.

    `formerly` is the test that the first release made in place of `able`, where that was another.
    """
    if not (target := step.target):
        return [face for face in [play.face(source)] if play.owns(source) and able(face)]
    return _Pick(play, step, target, source, deed, able).make(formerly or able)


class _Pick:
    def __init__(self, play: Play, step: Step, target: Target, source: str, deed: str, able: Able) -> None:
        self.play, self.step, self.target, self.deed, self.able = play, step, target, deed, able
        self.card, self.place = play.face(source), place_of(play, target)
        self.faces = [face for face in candidates(play, target, source) if able(face)]
        self.is_all_known = not piles.holds_more(play, self.place)
        has_words = step.text and step.do in ("destroy", "sticker") and not step.optional
        self.what = step.text if has_words else describe(target)
        if step.only_resource_boxes:
            self.what += " with a box that shows a resource"

    def make(self, formerly: Able) -> list[Face]:
        target, faces = self.target, self.faces
        is_short = self.is_all_known and self._weight(faces) < target.count
        if is_short:
            self._check_the_price(faces)
        if self.is_all_known and not faces:
            if not (target.every or target.optional):
                self.play.say(f"{self.card}: there is no {describe(target)} to {self.deed}.", "read")
            return []
        picked = self._ask(
            list(filter(formerly, candidates(self.play, target.formerly or target, self.card.id)))
        )
        if not (target.optional or is_short):
            self._check_the_price(picked)
        return picked

    def _ask(self, old: Sequence[Face]) -> list[Face]:
        """The question takes an ordered answer just where the `old` candidates made it one."""
        play, target, faces = self.play, self.target, self.faces
        wanted = limits.CARDS_AT_ONCE if target.every else target.count
        most = min(wanted, len(faces)) if self.is_all_known else wanted
        least = 0 if target.optional else most
        number = {(True, True): "any", (True, False): "all", (False, True): f"up to {most}"}
        how_many = number.get((target.every, target.optional), most)
        text = f"{self.card}: pick {how_many} to {self.deed} ({self.what})."
        listed = list({face.id: face for face in (*faces, *old)}.values())
        several = [face for face in faces if most > 1 and not target.every and self._weight([face]) > 1]
        needed = 0 if target.in_play else min(least, len(faces))
        question = Question(
            "many",
            text,
            tuple(map(self._option, listed)),
            min(needed, 1) if several else needed,
            most,
            notes=tuple(f"{face} may count as {self._weight([face])}." for face in several),
        )
        was_asked = len(old) > (0 if target.optional else wanted) or self._is_answered_in_order(question)
        if not several and (not faces or was_asked == (len(faces) > least)):
            return picks.pick(
                play, text, listed, self._option, least, most, place=self.place, in_play=target.in_play
            )
        assumed = len(play.assumed)
        picked = picks.ask(
            play, question if was_asked else self._added(question, old), self._option, self.place
        )
        if picked.unnamed:
            play.say(f"Do this to the untracked card too: {text}", "todo")
            piles.forget(play, self.place)
        elif self._weight(picked.faces) < needed and len(play.assumed) == assumed:
            raise Illegal(f"That is too few, since it must be {needed}. Pick again.")
        return picked.faces

    def _is_answered_in_order(self, question: Question) -> bool:
        """For a card that the first release lacked, a script may also confirm a sole card in order."""
        play, card_set = self.play, self.card.card.set
        is_later = card_set not in (HOME_SET, DEFAULT_SET) and play.catalogue.is_bundled(card_set)
        if play.attended or play.nobody_answers or not (is_later and self.target.in_play):
            return False
        try:
            question.read(play.given[len(play.answers)])
        except Refused:
            return False
        return True

    def _added(self, question: Question, old: Sequence[Face]) -> Question:
        """A pick that the first release did not ask for: a script that is silent gets what that one took."""
        offered = [option.key for option in question.offered]
        if self.target.every:
            return replace(question, default=offered)
        taken = [face for face in old if face.id in offered]
        warning = f"{self.card} leaves a choice, and took {listing(map(str, taken)) or 'no card'}."
        return replace(question, name="pick", default=[face.id for face in taken], unanswered=warning)

    def _option(self, face: Face) -> Option:
        if not (_is_a_candidate(self.target, self.card.id, face) and self.able(face)):
            return card_option(face, barred=f"{face} does not fit ({describe(self.target)}, to {self.deed})")
        return card_option(face, _at_stake(self.play, face) if self.step.do == "destroy" else "")

    def _weight(self, faces: Iterable[Face]) -> int:
        """Where cards are lost, one that may count as several does."""
        return sum(face.counts_for(self.target) if self.step.do == "destroy" else 1 for face in faces)

    def _check_the_price(self, faces: Iterable[Face]) -> None:
        """Untracked cards may make up a price. With `if_possible`, a script is taken to have them."""
        if not self.target.cost or (paid := self._weight(faces)) >= self.target.count:
            return
        need = f"{self.card} needs {self.target.count} {self.what} to {self.deed}"
        if self.is_all_known:
            self.play.object_to(f"{need}, and you have {paid}")
        elif not self.play.confirm(
            f"{need}, and you named {paid}. Are the rest cards that you cannot name?",
            name="price",
            default=self.step.if_possible,
            unanswered=f"{need}, which was taken to be untracked. Correct the pile's fame.",
        ):
            self.play.object_to(f"{need}, and {paid} were named")


def _at_stake(game: Game, face: Face) -> str:
    """What goes with a card that is destroyed."""
    growth = fame.growth(game, face)
    return "; ".join(filter(None, [places.summary(face, game), f"{growth} fame of growth" if growth else ""]))


def place_of(game: Game, target: Target) -> Place:
    """Where a pile could hold more such cards. Those named by number, or just acted on, are all known."""
    if target.among == "stowed":
        return "stowed"
    return "box" if target.cards else game.active_place


def can_pay(game: Game, steps: Iterable[Step], source: str) -> bool:
    """Whether the player has the cards that the steps take as their price; untracked ones may do."""
    if isinstance(game, Play) and game.attended and piles.holds_more(game, game.active_place):
        return True
    priced = (step.target for step in steps if step.target and step.target.cost)
    return all(len(candidates(game, target, source)) >= target.count for target in priced)

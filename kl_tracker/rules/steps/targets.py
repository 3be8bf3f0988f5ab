"""The cards that a step may act on, and the player's pick among them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from kl_tracker import limits
from kl_tracker.cards.steps import Step, Target
from kl_tracker.errors import Illegal
from kl_tracker.rules.changes import places
from kl_tracker.rules.deck import picks, untracked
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
        words.append(f"that is no {listing(target.without_tags, 'or')}")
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
    card, place = play.face(source), place_of(play, target)
    faces = [face for face in candidates(play, target, source) if able(face)]
    what = (
        step.text
        if step.text and step.do in ("destroy", "sticker") and not step.optional
        else describe(target)
    )

    def option_for(face: Face) -> Option:
        if not (_is_a_candidate(target, source, face) and able(face)):
            return card_option(face, barred=f"{face} does not fit ({describe(target)}, to {deed})")
        return card_option(face, _at_stake(play, face) if step.do == "destroy" else "")

    def weight(some: Iterable[Face]) -> int:
        """Where cards are lost, one that may count as several does."""
        return sum(face.counts_for(target) if step.do == "destroy" else 1 for face in some)

    def check_the_price(paid: int) -> None:
        if target.cost and paid < target.count:
            _fall_short(play, step, f"{card} needs {target.count} {what} to {deed}", paid, place)

    is_all_known = not untracked.holds_more(play, place)
    if is_all_known:
        check_the_price(weight(faces))
    if is_all_known and not faces:
        if not (target.every or target.optional):
            play.say(f"{card}: there is no {describe(target)} to {deed}.", "read")
        return []
    wanted = limits.CARDS_AT_ONCE if target.every else target.count
    most = min(wanted, len(faces)) if is_all_known else wanted
    least = 0 if target.optional else most
    number = {(True, True): "any", (True, False): "all", (False, True): f"up to {most}"}
    text = f"{card}: pick {number.get((target.every, target.optional), most)} to {deed} ({what})."
    old = [face for face in candidates(play, target.formerly or target, source) if (formerly or able)(face)]
    listed = list({face.id: face for face in (*faces, *old)}.values())
    several = most > 1 and not target.every and weight(faces) > len(faces)
    was_asked = len(old) > (0 if target.optional else wanted)
    if several or (faces and was_asked != (len(faces) > least)):
        needed = 0 if target.in_play else min(least, len(faces))
        notes = [f"{face} may count as {weight([face])}." for face in faces if several and weight([face]) > 1]
        question = Question(
            "many",
            text,
            tuple(map(option_for, listed)),
            min(needed, 1) if several else needed,
            most,
            notes=tuple(notes),
        )
        picked = _ask(
            play, question if was_asked else _added(question, target, old), option_for, place, needed, weight
        )
    else:
        picked = picks.pick(play, text, listed, option_for, least, most, place=place, in_play=target.in_play)
    if not target.optional and not (is_all_known and weight(faces) < target.count):
        check_the_price(weight(picked))
    return picked


def _at_stake(game: Game, face: Face) -> str:
    """What goes with a card that is destroyed."""
    growth = fame.growth(game, face)
    return "; ".join(filter(None, [places.summary(face, game), f"{growth} fame of growth" if growth else ""]))


def _fall_short(play: Play, step: Step, need: str, paid: int, place: Place) -> None:
    """Refuses a price that is not met, unless untracked cards meet it. `if_possible` assumes that they do."""
    if not untracked.holds_more(play, place):
        play.object_to(f"{need}, and you have {paid}")
    elif not play.confirm(
        f"{need}, and you named {paid}. Are the rest cards that you cannot name?",
        name="price",
        default=step.if_possible,
        unanswered=f"{need}, which was taken to be untracked. Correct the pile's fame.",
    ):
        play.object_to(f"{need}, and {paid} were named")


def _added(question: Question, target: Target, old: Sequence[Face]) -> Question:
    """A pick that the first release did not ask for: a script that says nothing gets what that one took."""
    offered = [option.key for option in question.offered]
    if target.every:
        return replace(question, default=offered)
    taken = [face for face in old if face.id in offered]
    warning = f"Took {listing(map(str, taken)) or 'no card'}, though there is a choice: {question.text}"
    return replace(question, name="pick", default=[face.id for face in taken], unanswered=warning)


def _ask(
    play: Play,
    question: Question,
    option_for: picks.OptionFor,
    place: Place,
    needed: int,
    weight: Callable[[Iterable[Face]], int],
) -> list[Face]:
    assumed = len(play.assumed)
    picked = picks.ask(play, question, option_for, place)
    if picked.unnamed:
        play.say(f"Do this to the untracked card too: {question.text}", "todo")
        untracked.forget(play, place)
    elif weight(picked.faces) < needed and len(play.assumed) == assumed:
        raise Illegal(f"That is too few, since it must be {needed}. Pick again.")
    return picked.faces


def place_of(game: Game, target: Target) -> Place:
    """Where a pile could hold more such cards. Those named by number, or just acted on, are all known."""
    if target.among == "stowed":
        return "stowed"
    return "box" if target.cards else game.active_place


def can_pay(game: Game, steps: Iterable[Step], source: str) -> bool:
    """Whether the player has the cards that the steps take as their price; untracked ones may do."""
    if isinstance(game, Play) and game.attended and untracked.holds_more(game, game.active_place):
        return True
    priced = (step.target for step in steps if step.target and step.target.cost)
    return all(len(candidates(game, target, source)) >= target.count for target in priced)

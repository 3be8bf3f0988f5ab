"""The cards that a step may act on, and the player's pick among them."""

from collections.abc import Callable, Iterable

from kl_tracker import limits
from kl_tracker.cards.steps import Step, Target
from kl_tracker.rules.deck import picks, untracked
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Place
from kl_tracker.text import listing


def candidates(game: Game, target: Target, source: str) -> list[Face]:
    faces = game.faces("stowed") if target.among == "stowed" else game.active()
    return [face for face in faces if _is_a_candidate(target, source, face)]


def _is_a_candidate(target: Target, source: str, face: Face) -> bool:
    return (target.itself or face.id != source) and not face.card.pile and face.fits(target)


def describe(target: Target) -> str:
    """A target in words, such as `friendly person`."""
    mood = {True: "friendly", False: "negative", None: ""}[target.friendly]
    kind = listing([*target.titles, *target.tags], "or") or "card"
    among = target.among if target.among in ("permanent", "stowed") else ""
    produces = f"that produces {listing(target.resources, 'or')}" if target.produces else ""
    return " ".join(filter(None, [mood, among, kind, produces]))


def pick(play: Play, step: Step, source: str, deed: str, able: Callable[[Face], object] = bool) -> list[Face]:
    """The step's own card, or the targets that the player picks among those that are `able` to take it."""
    if not (target := step.target):
        return [face for face in [play.face(source)] if play.owns(source) and able(face)]
    card, place = play.face(source), place_of(play, target)
    faces = [face for face in candidates(play, target, source) if able(face)]
    what = step.text if step.do == "destroy" and step.text else describe(target)

    def option_for(face: Face) -> Option:
        fits = _is_a_candidate(target, source, face) and able(face)
        return card_option(face, barred="" if fits else f"{face} is no {describe(target)} to {deed}")

    def check_the_price(paid: int) -> None:
        if target.cost and paid < target.count:
            play.object_to(f"{card} needs {target.count} {what} to {deed}, and you have {paid}")

    is_all_known = not untracked.holds_more(play, place)
    if is_all_known:
        check_the_price(len(faces))
    if is_all_known and not faces:
        if not (target.every or target.optional):
            play.say(f"{card}: there is no {describe(target)} to {deed}.", "read")
        return []
    wanted = limits.CARDS_AT_ONCE if target.every else target.count
    most = min(wanted, len(faces)) if is_all_known else wanted
    number = (
        ("any" if target.optional else "all")
        if target.every
        else f"up to {most}"
        if target.optional
        else str(most)
    )
    text = f"{card}: pick {number} to {deed} ({what})."
    least = 0 if target.optional else most
    picked = picks.pick(play, text, faces, option_for, least, most, place=place, in_play=target.in_play)
    if not target.optional and not (is_all_known and len(faces) < target.count):
        check_the_price(len(picked))
    return picked


def place_of(game: Game, target: Target) -> Place:
    """Where a pile could hold more such cards. Those that a step has just acted on are all known."""
    return "stowed" if target.among == "stowed" else "box" if target.those else game.active_place


def can_pay(game: Game, steps: Iterable[Step], source: str) -> bool:
    """Whether the player has the cards that the steps take as their price; untracked ones may do."""
    if isinstance(game, Play) and game.attended and untracked.holds_more(game, game.active_place):
        return True
    priced = (step.target for step in steps if step.target and step.target.cost)
    return all(len(candidates(game, target, source)) >= target.count for target in priced)

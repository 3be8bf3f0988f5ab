"""The cards that a step may act on, and the player's pick among them."""

from collections.abc import Callable, Iterable

from kl_tracker.cards.steps import Step, Target
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.text import listing


def candidates(game: Game, target: Target, source: str) -> list[Face]:
    faces = game.faces("stowed") if target.among == "stowed" else game.active()
    return [face for face in faces if face.id != source and not face.card.pile and _fits(target, face)]


def _fits(target: Target, face: Face) -> bool:
    return (
        {"deck": not face.stage.permanent, "permanent": face.stage.permanent}.get(target.among, True)
        and (not target.tags or any(tag in face.tags for tag in target.tags))
        and (not target.titles or face.stage.name in target.titles)
        and target.friendly in (None, face.friendly)
        and (not target.produces or face.produced(target.produces) > 0)
        and target.without_sticker not in face.sticker_numbers
        and (target.most_stickers is None or len(face.wear.stickers) <= target.most_stickers)
    )


def describe(target: Target) -> str:
    """A target in words, such as `friendly person`."""
    mood = {True: "friendly", False: "negative", None: ""}[target.friendly]
    kind = listing([*target.titles, *target.tags], "or") or "card"
    among = target.among if target.among in ("permanent", "stowed") else ""
    produces = f"that produces {target.produces}" if target.produces else ""
    return " ".join(filter(None, [mood, among, kind, produces]))


def pick(play: Play, step: Step, source: str, deed: str, able: Callable[[Face], object] = bool) -> list[Face]:
    """The step's own card, or the targets that the player picks among those that are `able` to take it."""
    if not (target := step.target):
        return [face for face in [play.face(source)] if play.owns(source) and able(face)]
    faces = [face for face in candidates(play, target, source) if able(face)]
    what = step.text if step.do == "destroy" and step.text else describe(target)
    if target.cost and len(faces) < target.count:
        play.object_to(
            f"{play.face(source)} needs {target.count} {what} to {deed}, and you have {len(faces)}"
        )
    if not faces:
        if not (target.every or target.optional):
            play.say(f"{play.face(source)}: there is no {describe(target)} to {deed}.", "read")
        return []
    most = len(faces) if target.every else min(target.count, len(faces))
    number = "any" if target.every else f"up to {most}" if target.optional else str(most)
    text = f"{play.face(source)}: pick {number} to {deed} ({what})."
    picked = play.many(text, map(card_option, faces), 0 if target.optional else most, most)
    return [play.face(card_id) for card_id in picked]


def can_pay(game: Game, steps: Iterable[Step], source: str) -> bool:
    """Whether the player has the cards that the steps take as their price."""
    priced = (step.target for step in steps if step.target and step.target.cost)
    return all(len(candidates(game, target, source)) >= target.count for target in priced)

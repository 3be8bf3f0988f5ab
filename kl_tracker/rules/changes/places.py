"""Moving and turning cards. What a move sets off is in steps/; whether it is allowed, in player/."""

from collections.abc import Iterable, Sequence

from kl_tracker.cards.ids import in_order
from kl_tracker.offers import AGAIN, offer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Place
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.text import listing

OTHER_SIDE = {1: 4, 2: 3, 3: 2, 4: 1}


def take_from_box(play: Play, card_id: str, stage: int | None = None) -> Face:
    """Discovers a card that is no parchment, asking the side of a two-sided one."""
    face = play.put(card_id, place=play.active_place, seen=True, stage=stage or 1)
    if face.card.choose_side and stage is None:
        sides = [play.face(card_id, number) for number in (1, 4)]
        options = [
            Option(str(side.stage.stage), str(side), summary(side), titles=(side.name, word))
            for side, word in zip(sides, ("front", "back"), strict=True)
        ]
        assumed = play.nobody_answers and not play.carries_out
        text = f"Which side of card {Sight(play).number(card_id)} do you take?"
        face = play.put(card_id, stage=int(play.one(text, options, default="1" if assumed else None)))
        if assumed:
            play.say(
                f"{face} has two sides, and the front was taken.",
                "warning",
                offer("take it back", "undo"),
                offer("take the back", AGAIN, stage=4),
            )
    play.say(f"Discovered {face}{' for the fleet' if play.on_voyage else ''}.")
    if face.card.notice:
        play.say(f"{face}: {face.card.notice}", "warning")
    return face


def destroy(play: Play, faces: Sequence[Face]) -> None:
    relocate(play, faces, "destroyed", "Destroyed {}.")


def relocate(play: Play, faces: Sequence[Face], place: Place, sentence: str) -> None:
    for face in faces:
        play.put(face.id, place=place)
    if faces:
        play.say(sentence.format(listing(map(str, faces))))


def destroy_unseen(play: Play, card_ids: Iterable[str]) -> None:
    if lost := in_order(filter(play.undiscovered, card_ids)):
        for card_id in lost:
            play.put(card_id, place="destroyed", seen=False)
        play.say(f"Destroyed from the box, unseen: {Sight(play).numbers(lost)}.")


def undiscover(play: Play, face: Face) -> None:
    """The card keeps its stickers and marks, as the real one does."""
    play.put(face.id, place="main_box" if play.came_home else "box", stage=1, seen=False)
    play.say(f"Undiscovered {face}: reset it and file it back in the box.")


def turn(play: Play, face: Face, stage: int, verb: str = "Turned") -> Face:
    turned = play.put(face.id, stage=stage)
    play.say(f"{verb} {face} to stage {stage}: {turned}.")
    return turned


def ways_to_turn(game: Game, face: Face) -> dict[int, str]:
    """The stages that a card can reach, each with its cost or its cause."""
    ways = dict.fromkeys(face.stage.turns_to, "by its own effect")
    if face.stage.resets and face.stage.stage != 1:
        ways[1] = "by a reset"
    back = OTHER_SIDE[face.stage.stage]
    if back in face.card.stage_numbers and back not in ways and _flipped_by_another(game, face):
        ways[back] = "by another card's effect"
    for upgrade in face.stage.upgrades:
        ways[upgrade.to] = face.cost_in_words(upgrade)
    return dict(sorted(ways.items()))


def earlier_stages(face: Face) -> list[int]:
    return [s.stage for s in face.card.stages if face.stage.stage in [upgrade.to for upgrade in s.upgrades]]


def pick_stage(play: Play, face: Face, ways: dict[int, str], text: str) -> int:
    turned = {number: play.face(face.id, number) for number in ways}
    options = [Option(str(n), str(to), ways[n] or summary(to), titles=(to.name,)) for n, to in turned.items()]
    return int(play.one(text, options))


def summary(face: Face) -> str:
    """A stage in a few words, for a pick list."""
    fame = "variable fame" if face.stage.fame_rule else f"{face.stage.fame} fame" if face.stage.fame else ""
    return "; ".join(filter(None, [", ".join(face.tags), face.production_in_words(), fame]))


def _flipped_by_another(game: Game, face: Face) -> bool:
    targets = (
        step.target
        for other in game.active()
        for effect in other.stage.effects
        for step in effect.steps
        if step.do == "flip" or step.function == "turn_hostile"
    )
    return any(t and (face.stage.name in t.titles or {*t.tags} & {*face.tags}) for t in targets)

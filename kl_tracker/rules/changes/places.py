"""Moves cards from one place to another, and turns them from one stage to another.

Cards are "discovered" from the game box into the kingdom, and leave it by being destroyed or undiscovered.
A card has up to four stages: 1 and 2 on its front, 3 and 4 on its back. A parchment is a card of
instructions, which is read and then destroyed. Nothing here checks a rule or runs a triggered effect.
"""

from collections.abc import Iterable, Sequence

from kl_tracker.cards.ids import OWN, set_of, sort_ids
from kl_tracker.cards.schema import OTHER_SIDE, describe_turn
from kl_tracker.cards.steps import Step
from kl_tracker.messages import ChoreKind
from kl_tracker.rules.changes import chores, summaries
from kl_tracker.rules.deck import marking_questions
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, Place
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.text import capital, list_words


def take_from_box(play: Play, card_id: str, stage: int | None = None) -> Face:
    """Discovers a card that is not a parchment. For a two-sided card it asks which side to take."""
    face = play.update_card(card_id, place=play.active_place, seen=True, stage=stage or 1)
    if face.card.choose_side and stage is None:
        options = []
        for number, word in ((1, "front"), (4, "back")):
            side = play.face(card_id, number)
            summary = summaries.full(play, side)
            options.append(Option(str(number), f"{side}, {word}", summary, titles=(side.name, word)))
        text = f"Which side of card {SpoilerFilter(play).number(card_id)} do you take?"
        face = play.update_card(card_id, stage=int(play.ask_one(text, options, name="side")))
    text = f"Discovered {face}{' for the fleet' if play.on_voyage else ''}."
    chores.report(play, text, "discover", [face], f"Take {face} out of the box.")
    if face.stage.stage != 1:
        how = "back side up" if face.stage.stage == OTHER_SIDE[1] else f"with stage {face.stage.stage} up"
        chores.request(play, f"Lay {face} {how}.", "turn", [face])
    if face.card.notice:
        play.say(f"{face}: {face.card.notice}", "read")
    return face


def remove_from_game(play: Play, faces: Sequence[Face]) -> None:
    """Records cards as destroyed, with no triggers. `losses.destroy` also lets other cards react."""
    relocate(play, with_linked_cards(play, faces), "destroyed", "Destroyed {}.", "destroy", "Destroy {}.")


def with_linked_cards(game: Game, faces: Sequence[Face]) -> list[Face]:
    """Returns the cards together with those that count as one card with them."""
    ids = {face.id for face in faces}
    linked = dict.fromkeys(card_id for face in faces for card_id in face.card.one_with)
    return [*faces, *(game.face(card_id) for card_id in linked if card_id not in ids and game.owns(card_id))]


def relocate(
    play: Play,
    faces: Sequence[Face],
    place: Place,
    sentence: str,
    chore_kind: ChoreKind | None = None,
    chore: str = "",
) -> None:
    """Moves cards and says so. In the `sentence` and the `chore`, `{}` stands for the cards."""
    for face in faces:
        play.update_card(face.id, place=place)
        if place not in OWNED:
            play.update_card(face.id, tormented=False, blocked=False)
    names = list_words(map(str, faces))
    if faces and chore_kind:
        chores.report(play, sentence.format(names), chore_kind, faces, chore.format(names))
    elif faces:
        play.say(sentence.format(names))


def destroy_unseen(play: Play, card_ids: Iterable[str], *, looked_at: bool = False) -> None:
    """Destroys undiscovered cards. They stay hidden here, even if the player has looked at them."""
    if lost := sort_ids(filter(play.undiscovered, card_ids)):
        how = "" if looked_at or any(map(SpoilerFilter(play).sees, lost)) else ", unseen"
        for card_id in lost:
            play.update_card(card_id, place="destroyed", seen=False)
        numbers = SpoilerFilter(play).numbers(lost)
        text, chore = f"Destroyed from the box{how}: {numbers}.", f"Destroy from the box{how}: {numbers}."
        chores.report(play, text, "destroy", lost, chore)


def put_back(play: Play, face: Face) -> None:
    """Returns a card to its box. It keeps its stickers and marks, as the real one does."""
    box = play.place_when_put_back(face.id)
    play.update_card(face.id, place=box, stage=1, seen=False, tormented=False, blocked=False)
    text = f"Undiscovered {face}: reset it and file it back in the box."
    chores.report(play, text, "put_back", [face], f"Reset {face} and file it back in the box.")


def turn(play: Play, face: Face, stage: int, past_tense: str = "Turned") -> Face:
    """Turns a card to a stage, and says how the real card is moved."""
    turned, how = play.update_card(face.id, stage=stage), capital(_motion(face, stage))
    text = f"{past_tense} {face} to stage {stage}: {turned}."
    if how and past_tense != "Flipped":
        text += f" {how} the card."
    chores.report(play, text, "turn", [face], f"{how or 'Turn'} {face} to {turned}.")
    return marking_questions.ask_about_new_stage(play, turned)


def _motion(face: Face, to: int) -> str:
    """Says how the real card is turned, or returns an empty string for a card entered by hand."""
    return "" if face.card.set == OWN else describe_turn(face.stage.stage, to)


def stage_after(step: Step, face: Face) -> int | None:
    """Returns the stage to which a step would turn that card, or None if the step does not turn cards."""
    if step.function == "turn_hostile":
        return hostile_stage(face)
    if step.do == "flip" or step.function == "invert_marks":
        return OTHER_SIDE[face.stage.stage]
    return {"turn": step.stage, "reset": 1}.get(step.do)


def hostile_stage(face: Face) -> int | None:
    """Returns a card's negative stage, preferring its other side."""
    negative = [stage.stage for stage in face.card.stages if stage.negative]
    back = OTHER_SIDE[face.stage.stage]
    return back if back in negative else min(negative, default=None)


def ways_to_turn(game: Game, face: Face) -> dict[int, str]:
    """Returns the stages that a card can be turned to, each with its cost or its cause in words."""
    ways = dict.fromkeys(face.stage.turns_to, f"by {face.stage.turned_by or 'its own effect'}")
    if face.stage.resets and face.stage.stage != 1:
        ways[1] = "by a reset"
    for upgrade in face.stage.upgrades:
        ways[upgrade.to] = face.cost_in_words(upgrade)
    if any(number not in ways and number != face.stage.stage for number in face.card.stage_numbers):
        ways = dict.fromkeys(stages_reached_by_other_cards(game, face), "by another card's effect") | ways
    return dict(sorted(ways.items()))


def stages_reached_by_other_cards(game: Game, face: Face) -> set[int]:
    """Returns the stages to which another active card, or a parchment that was read, could turn this one."""
    found: set[int | None] = set()
    parchments = _parchments_read(game, face.card.set) if face.stage.turned_by else []
    for other in (*_cards_that_may_turn_others(game), *parchments):
        for step, target in other.stage.steps_with_targets():
            if other.id != face.id and face.matches_target(target):
                resulting_steps = face.stage.defeat if step.do == "defeat" else (step,)
                found |= {stage_after(resulting, face) for resulting in resulting_steps}
    return {number for number in face.card.stage_numbers if number in found} - {face.stage.stage}


def _cards_that_may_turn_others(game: Game) -> list[Face]:
    """Returns the active cards that may turn others, using the catalogue's index to avoid loading the rest.

    The index does not cover cards entered by hand, or the changes of later printings.
    """
    cards_by_verb = game.catalogue.cards_by("aims")
    verbs = ("turn", "flip", "reset", "defeat", "call")
    indexed = {card_id for verb in verbs for card_id in cards_by_verb.get(verb, ())}
    place, reprinted = game.active_place, game.catalogue.changes_of
    return [
        game.face(card_id)
        for card_id, state in game.cards.items()
        if state.place == place and (card_id in indexed or state.facts or card_id in reprinted)
    ]


def _parchments_read(game: Game, set_id: str) -> list[Face]:
    """Returns the parchments of a set that the player has read, and so destroyed."""
    gone = (card_id for card_id, state in game.cards.items() if state.place == "destroyed" and state.seen)
    of_the_set = (card_id for card_id in gone if set_of(card_id) == set_id)
    return [game.face(card_id) for card_id in of_the_set if game.card(card_id).parchment]


def goes_back(face: Face, to: int) -> bool:
    """Tells whether turning to `to` goes backwards, to a stage fewer turns away from the starting one."""
    distance = dict.fromkeys((1, 4) if face.card.choose_side else (1,), 0)
    queue = list(distance)
    for number in queue:  # a breadth-first search
        stage = face.card.stage(number)
        for later in (*(upgrade.to for upgrade in stage.upgrades), *stage.turns_to):
            if later not in distance:
                distance[later] = distance[number] + 1
                queue.append(later)
    return to == 1 or distance.get(to, len(distance)) < distance.get(face.stage.stage, 0)


def earlier_stages(face: Face) -> list[int]:
    """Returns the stages that upgrade to a card's current one."""
    current = face.stage.stage
    return [
        stage.stage for stage in face.card.stages if any(upgrade.to == current for upgrade in stage.upgrades)
    ]


def pick_stage(play: Play, face: Face, ways: dict[int, str], text: str, *, show_motion: bool = True) -> int:
    """Asks for one of the stages in `ways`, listing last those that go backwards.

    An option shows its text from `ways`, or else a summary. `show_motion` adds how the real card is turned.
    """
    options = []
    for number in sorted(ways, key=lambda number: goes_back(face, number)):
        turned = play.face(face.id, number)
        motion = _motion(face, number) if show_motion else ""
        detail = "; ".join(filter(None, [ways[number] or summaries.short(play, turned), motion]))
        options.append(Option(str(number), str(turned), detail, titles=(turned.name,)))
    return int(play.ask_one(text, options, name="stage"))

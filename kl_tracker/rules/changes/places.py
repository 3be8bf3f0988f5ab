"""Moves and turns cards. The effects that this triggers are in steps/; the rule checks are in player/."""

from collections.abc import Iterable, Sequence

from kl_tracker.cards.ids import OWN, in_order, set_of
from kl_tracker.cards.schema import OTHER_SIDE, motion
from kl_tracker.cards.steps import Step
from kl_tracker.messages import Deed
from kl_tracker.rules.changes import chores
from kl_tracker.rules.deck import marking_questions
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, Place
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.text import capital, listing, plural


def take_from_box(play: Play, card_id: str, stage: int | None = None) -> Face:
    """Discovers a card that is not a parchment. For a two-sided card it asks which side to take."""
    face = play.update_card(card_id, place=play.active_place, seen=True, stage=stage or 1)
    if face.card.choose_side and stage is None:
        sides = [play.face(card_id, number) for number in (1, 4)]
        options = [
            Option(str(side.stage.stage), f"{side}, {word}", at_stake(play, side), titles=(side.name, word))
            for side, word in zip(sides, ("front", "back"), strict=True)
        ]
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
    bound = dict.fromkeys(c for face in faces for c in face.card.one_with if c not in ids and game.owns(c))
    return [*faces, *map(game.face, bound)]


def relocate(
    play: Play, faces: Sequence[Face], place: Place, sentence: str, do: Deed | None = None, chore: str = ""
) -> None:
    """Moves cards and says so. In the `sentence` and the `chore`, `{}` stands for the cards."""
    for face in faces:
        play.update_card(face.id, place=place)
        if place not in OWNED:
            play.update_card(face.id, tormented=False, blocked=False)
    names = listing(map(str, faces))
    if faces and do:
        chores.report(play, sentence.format(names), do, faces, chore.format(names))
    elif faces:
        play.say(sentence.format(names))


def destroy_unseen(play: Play, card_ids: Iterable[str], *, seen_at_table: bool = False) -> None:
    """Destroys undiscovered cards. They stay hidden here, even if the player has `seen_at_table` them."""
    if lost := in_order(filter(play.undiscovered, card_ids)):
        how = "" if seen_at_table or any(map(SpoilerFilter(play).sees, lost)) else ", unseen"
        for card_id in lost:
            play.update_card(card_id, place="destroyed", seen=False)
        numbers = SpoilerFilter(play).numbers(lost)
        text, chore = f"Destroyed from the box{how}: {numbers}.", f"Destroy from the box{how}: {numbers}."
        chores.report(play, text, "destroy", lost, chore)


def put_back(play: Play, face: Face) -> None:
    """Returns a card to its box. It keeps its stickers and marks, as the real one does."""
    play.update_card(
        face.id, place=play.returns_to(face.id), stage=1, seen=False, tormented=False, blocked=False
    )
    text = f"Undiscovered {face}: reset it and file it back in the box."
    chores.report(play, text, "put_back", [face], f"Reset {face} and file it back in the box.")


def turn(play: Play, face: Face, stage: int, verb: str = "Turned") -> Face:
    """Turns a card to a stage, and says how the real card is moved."""
    turned, how = play.update_card(face.id, stage=stage), capital(_motion(face, stage))
    text = f"{verb} {face} to stage {stage}: {turned}."
    if how and verb != "Flipped":
        text += f" {how} the card."
    chores.report(play, text, "turn", [face], f"{how or 'Turn'} {face} to {turned}.")
    return marking_questions.ask_about_new_stage(play, turned)


def _motion(face: Face, to: int) -> str:
    """Says how the real card is turned. That is not known of a card that the player described."""
    return "" if face.card.set == OWN else motion(face.stage.stage, to)


def turned_to(step: Step, face: Face) -> int | None:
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
    if {*face.card.stage_numbers} - {*ways, face.stage.stage}:
        ways = dict.fromkeys(turns_by_others(game, face), "by another card's effect") | ways
    return dict(sorted(ways.items()))


def turns_by_others(game: Game, face: Face) -> set[int]:
    """Returns the stages to which another active card, or a parchment that was read, could turn this one."""
    found: set[int | None] = set()
    read = _parchments_read(game, face.card.set) if face.stage.turned_by else []
    for other in (*_may_turn_others(game), *read):
        for step, target in other.stage.aimed_steps():
            if other.id == face.id or not face.fits(target):
                continue
            own = face.stage.defeat if step.do == "defeat" else (step,)
            found |= {turned_to(one, face) for one in own}
    return {number for number in face.card.stage_numbers if number in found} - {face.stage.stage}


def _may_turn_others(game: Game) -> list[Face]:
    """Returns the active cards that may turn others. It uses the catalogue's index to skip the rest."""
    aims = game.catalogue.linking("aims")
    listed = {c for verb in ("turn", "flip", "reset", "defeat", "call") for c in aims.get(verb, ())}
    place, reprinted = game.active_place, game.catalogue.changes_of
    return [
        game.face(c)
        for c, held in game.cards.items()
        if held.place == place and (c in listed or held.facts or c in reprinted)
    ]


def _parchments_read(game: Game, set_id: str) -> list[Face]:
    gone = (c for c, held in game.cards.items() if held.place == "destroyed" and held.seen)
    return [game.face(c) for c in gone if set_of(c) == set_id and game.card(c).parchment]


def goes_back(face: Face, to: int) -> bool:
    """Tells whether turning to `to` goes backwards, to a stage fewer turns away from the starting one."""
    reach = dict.fromkeys((1, 4) if face.card.choose_side else (1,), 0)
    for number in (waiting := list(reach)):
        stage = face.card.stage(number)
        for later in (*(upgrade.to for upgrade in stage.upgrades), *stage.turns_to):
            if later not in reach:
                reach[later] = reach[number] + 1
                waiting.append(later)
    return to == 1 or reach.get(to, len(reach)) < reach.get(face.stage.stage, 0)


def earlier_stages(face: Face) -> list[int]:
    return [s.stage for s in face.card.stages if face.stage.stage in [upgrade.to for upgrade in s.upgrades]]


def pick_stage(play: Play, face: Face, ways: dict[int, str], text: str, *, show_motion: bool = True) -> int:
    """Asks for one of some stages, later ones first. `show_motion` adds how the real card is turned."""
    turned = {n: play.face(face.id, n) for n in sorted(ways, key=lambda number: goes_back(face, number))}
    details = {
        n: [ways[n] or summary(to, play), _motion(face, n) if show_motion else ""] for n, to in turned.items()
    }
    options = [
        Option(str(n), str(to), "; ".join(filter(None, details[n])), titles=(to.name,))
        for n, to in turned.items()
    ]
    return int(play.ask_one(text, options, name="stage"))


def summary(face: Face, game: Game) -> str:
    """Describes a stage for a pick list: its tags, its production and its worth, stickers included."""
    rule = None if face.markings.crossed.fame else face.stage.fame_rule
    fixed = (
        face.sticker_fame + (0 if face.markings.crossed.fame else face.stage.fame)
        if rule
        else fame.own_fame(face)
    )
    worth = f"{fixed} fame" if fixed else ""
    if rule:
        worth = f"{worth} and {fame.describe(rule)}" if worth else f"fame: {fame.describe(rule)}"
        if not rule.only_purged:
            side = game.side_of(face.id) if game.owns(face.id) else game.active()
            today = fame.worth(face, [face, *(other for other in side if other.id != face.id)])
            partial = rule.counts_cards and any(other.card.pile for other in side)
            worth += f" ({today} today{', by the tracked cards' if partial else ''})"
    return "; ".join(filter(None, [", ".join(face.tags), face.production_in_words(), worth]))


def at_stake(game: Game, face: Face) -> str:
    """Describes a stage in full, with its effects, for a choice that cannot be taken back."""
    rules = [effect.does for _, effect in face.effects() if effect.type != "text" or not face.stage.fame_rule]
    if face.stays_in_play:
        rules.append("Stays in play.")
    if boxes := face.free_boxes():
        gains = list(dict.fromkeys(box.gain for box in boxes if box.gain))
        if best := max(box.fame for box in boxes):
            gains.append(f"up to {best} fame")
        rules.append(f"{plural(len(boxes), 'box', 'boxes')}{': ' if gains else ''}{'; '.join(gains)}.")
    rules += [f"Upgrades to {game.face(face.id, up.to).name}." for up in face.stage.upgrades]
    facts = summary(face, game)
    return " ".join([f"{capital(facts)}.", *rules] if facts else rules)

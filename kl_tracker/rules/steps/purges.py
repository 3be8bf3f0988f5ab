"""Carries out a purge once its cards are picked: which are spared or saved, and what fame is scored."""

from collections.abc import Sequence

from kl_tracker.cards.steps import Step
from kl_tracker.rules.changes import chores, places, purge, score_path
from kl_tracker.rules.changes.purge import UntrackedPick
from kl_tracker.rules.deck import piles, untracked
from kl_tracker.rules.procedure import prints
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.steps import descriptions, losses, triggers
from kl_tracker.text import listing, plural


def purge_as_told(play: Play, step: Step) -> None:
    """Has the player deal and pick as a `purge` step says, and purges those cards."""
    picked = purge.pick(play, step)
    if lost := _carry_out(play, picked.faces(), picked.among(), picked.label, picked.unnamed, in_order=True):
        piles.give_up(play, picked.place, sum(one.fame for one in lost), sum(bool(one.deal) for one in lost))


def purge_cards(play: Play, faces: Sequence[Face]) -> None:
    """Purges the cards named. Those that count as one card are purged as one."""
    distinct = {face.card.one_with or face.id: face for face in faces}
    _carry_out(play, list(distinct.values()), play.side_of(faces[0].id), "Purge", [], in_order=False)


def _carry_out(
    play: Play,
    faces: Sequence[Face],
    among: Sequence[Face],
    label: str,
    unnamed: Sequence[UntrackedPick],
    *,
    in_order: bool,
) -> list[UntrackedPick]:
    """Purges the picked cards, and returns the untracked picks that were purged.

    Fame that counts cards is worked out before any of them leaves.
    """
    for face in faces:
        if rule := fame.counting_rule(face, purged=True):
            if face.held.place == "kingdom":
                piles.require_kingdom(play)
            untracked.learn_count(play, face, rule, face.held.place)
    prints.require_for_fame(play, faces, among)
    faces = [play.face(face.id) for face in faces]
    among = fame.Side(play.face(other.id) for other in among)
    is_active = all(face.held.place == play.active_place for face in faces)
    faces, unnamed = _unspared(play, faces, unnamed, among, in_order=in_order)
    faces = losses.unshielded(play, faces, "purged", "effect")
    if is_active:
        unnamed = [one for one in unnamed if not losses.saves_untracked(play, one.label)]
    value = sum(fame.purge_worths(faces, among, [one.fame for one in unnamed]))
    gone = [face for face in faces if not _stays_instead(play, face)]
    sentence = f"Purged {{}} for {value} fame."
    places.relocate(
        play, places.as_one(play, gone), "purged", sentence, "destroy", "Destroy what you purged: {}."
    )
    if not gone:
        play.say(f"{label}: {value} fame." if value or unnamed else f"{label}: nothing was purged.")
    if unnamed:
        chores.request(play, "Destroy the untracked cards that you purged.", "destroy")
    if faces or value:
        score_path.record(play, "purge", label, value)
        chores.request(play, f"Write {value} on a sticker 16 for the box.", "write")
    if is_active:
        losses.take_note(play, gone, "purged", len(unnamed))
    return unnamed


def _unspared(
    play: Play,
    faces: Sequence[Face],
    unnamed: Sequence[UntrackedPick],
    among: Sequence[Face],
    *,
    in_order: bool,
) -> tuple[list[Face], list[UntrackedPick]]:
    """Applies the picked cards that spare other picks, and returns the picks that remain."""
    spared: list[str] = []
    for at, face in sorted(enumerate(faces), key=lambda pair: not _acts_when_picked(pair[1])):
        rule = face.stage.in_purge
        must = (rule.spares + (face.marks if rule.spares_per_mark else 0)) if rule else 0
        if face.id in spared or not (must or face.stage.spares):
            continue
        reach = at if _acts_when_picked(face) and in_order else len(faces)
        options = [
            card_option(other, f"{fame.worth(other, among, purged=True)} fame")
            for other in faces[:reach]
            if other is not face and not (must and other.stage.permanent)
        ]
        options += [
            Option(_key(one), one.label, f"{one.fame} fame")
            for one in unnamed
            if one.deal and one.after <= reach
        ]
        labels = {option.key: option.label for option in options if option.key not in spared}
        most = must or face.stage.spares
        text = f"{face} {'spares' if must else 'may spare'} {plural(most, 'other card')}."
        if _acts_when_picked(face) and not in_order:
            text, must = f"{face} spares {plural(most, 'card')} picked before it, if any was.", 0
        offered = [option for option in options if option.key in labels]
        if keys := play.ask_many(f"{text} Which stay in your kingdom?", offered, must, most, name="spare"):
            play.say(f"Spared {listing(labels[key] for key in keys)}.")
            spared += keys
    return [f for f in faces if f.id not in spared], [one for one in unnamed if _key(one) not in spared]


def _acts_when_picked(face: Face) -> bool:
    return bool(face.stage.in_purge and face.stage.in_purge.earlier)


def _key(pick: UntrackedPick) -> str:
    return f"deal-{pick.deal}"


def _stays_instead(play: Play, face: Face) -> bool:
    """Asks whether to pay to keep a card that can score for the purge without leaving. True if it stays."""
    steps = face.stage.in_purge.instead if face.stage.in_purge else ()
    if not steps or (not face.production and any(step.crosses == "production" for step in steps)):
        return False
    text = f"{face} may stay, and still give its fame. For that: {descriptions.of_steps(play, steps)}. Do so?"
    if not play.ask_yes_no(text, name="stay", suggested=True):
        return False
    play.say(f"{face} stays, and its fame counts for the purge.")
    triggers.run(play, steps, face.id)
    return True

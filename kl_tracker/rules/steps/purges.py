"""Carries out a purge, in which cards leave the kingdom for good and their fame is added to the score.

`changes/purge_picks.py` asks which cards are picked. A picked card may still remain: another picked card may
spare it, a shield may save it (see `losses`), or it may pay a price to stay and score all the same.
"""

from collections.abc import Sequence

from kl_tracker.cards.steps import Step
from kl_tracker.rules.changes import chores, places, purge_picks, score_path
from kl_tracker.rules.changes.purge_picks import UntrackedPick
from kl_tracker.rules.deck import piles, untracked
from kl_tracker.rules.procedure import printing_questions
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.steps import descriptions, losses, triggers
from kl_tracker.text import list_words, plural


def run_purge_step(play: Play, step: Step) -> None:
    """Has the player deal and pick as a `purge` step says, and purges those cards."""
    picked = purge_picks.ask_for_picks(play, step)
    purged_untracked = _purge(
        play, picked.faces(), picked.counted_cards(), picked.label, picked.untracked_picks, order_known=True
    )
    if purged_untracked:
        lost_fame = sum(pick.fame for pick in purged_untracked)
        dealt_count = sum(1 for pick in purged_untracked if pick.deal)
        piles.remove_unnamed_cards(play, picked.place, lost_fame, dealt_count)


def purge_cards(play: Play, faces: Sequence[Face]) -> None:
    """Purges the cards named. Those that count as one card are purged as one."""
    distinct = {face.card.one_with or face.id: face for face in faces}
    counted_cards = play.cards_counted_with(faces[0].id)
    _purge(play, list(distinct.values()), counted_cards, "Purge", untracked_picks=[], order_known=False)


def _purge(
    play: Play,
    faces: Sequence[Face],
    counted_cards: Sequence[Face],
    label: str,
    untracked_picks: Sequence[UntrackedPick],
    *,
    order_known: bool,
) -> list[UntrackedPick]:
    """Purges the picked cards, and returns the untracked picks that were purged.

    Fame such as "2 per person" counts the `counted_cards`, as they are before any card leaves.
    `order_known` says that `faces` are in the order of picking, which matters to a card that spares others.
    """
    _ask_what_fame_depends_on(play, faces, counted_cards)
    faces = [play.face(face.id) for face in faces]  # the answers may have changed their printing
    counted_cards = fame.ScoredTogether(play.face(other.id) for other in counted_cards)
    # Cards left at home during the voyage are inactive: no shield saves them, and no card reacts to them.
    are_active = all(face.state.place == play.active_place for face in faces)

    spared = _ask_which_are_spared(play, faces, untracked_picks, counted_cards, order_known=order_known)
    faces = losses.offer_shields(play, [face for face in faces if face.id not in spared], "purged", "effect")
    untracked_picks = [pick for pick in untracked_picks if _option_key(pick) not in spared]
    if are_active:
        untracked_picks = [
            pick for pick in untracked_picks if not losses.offer_shields_for_untracked(play, pick.label)
        ]

    total = sum(fame.fame_in_purge(faces, counted_cards, [pick.fame for pick in untracked_picks]))
    leaving = [face for face in faces if not _offer_to_stay(play, face)]
    sentence, chore = f"Purged {{}} for {total} fame.", "Destroy what you purged: {}."
    places.relocate(play, places.with_linked_cards(play, leaving), "purged", sentence, "destroy", chore)
    if not leaving:
        play.say(f"{label}: {total} fame." if total or untracked_picks else f"{label}: nothing was purged.")
    if untracked_picks:
        chores.request(play, "Destroy the untracked cards that you purged.", "destroy")
    if faces or total:
        score_path.record(play, "purge", label, total)
        chores.request(play, f"Write {total} on a sticker 16 for the box.", "write")
    if are_active:
        losses.react_to_loss(play, leaving, "purged", len(untracked_picks))
    return untracked_picks


def _ask_what_fame_depends_on(play: Play, faces: Sequence[Face], counted_cards: Sequence[Face]) -> None:
    """Asks for what is unknown of untracked cards and printings, if it decides the purged cards' fame."""
    for face in faces:
        if face.card.pile:
            untracked.ask_total_fame(play, face.state.place)
        if rule := fame.counting_rule(face, purged=True):
            if face.state.place == "kingdom":
                piles.require_kingdom(play)
            untracked.ask_count_if_unknown(play, face, rule, face.state.place)
    printing_questions.require_for_fame(play, faces, counted_cards)


def _ask_which_are_spared(
    play: Play,
    faces: Sequence[Face],
    untracked_picks: Sequence[UntrackedPick],
    counted_cards: Sequence[Face],
    *,
    order_known: bool,
) -> list[str]:
    """Lets each picked card that spares other picks do so, and returns the option keys of those spared."""
    spared: list[str] = []
    # A card that spares earlier picks acts as soon as it is picked, so it goes before the others.
    for position, face in sorted(enumerate(faces), key=lambda pair: not _spares_earlier_picks(pair[1])):
        required = _must_spare_count(face)
        most = required or face.stage.spares
        if face.id in spared or not most:
            continue
        sparable_count = position if _spares_earlier_picks(face) and order_known else len(faces)
        options = [
            card_option(other, f"{fame.worth(other, counted_cards, purged=True)} fame")
            for other in faces[:sparable_count]
            if other is not face and not (required and other.stage.permanent)
        ]
        options += [
            Option(_option_key(pick), pick.label, f"{pick.fame} fame")
            for pick in untracked_picks
            if pick.deal and pick.tracked_before <= sparable_count
        ]
        options = [option for option in options if option.key not in spared]
        spared += _ask_to_spare(play, face, options, most, order_known=order_known)
    return spared


def _ask_to_spare(
    play: Play, face: Face, options: Sequence[Option], most: int, *, order_known: bool
) -> list[str]:
    """Asks which of the options one card spares, and returns their keys."""
    if _spares_earlier_picks(face) and not order_known:
        least, text = 0, f"{face} spares {plural(most, 'card')} picked before it, if any was."
    else:
        least = _must_spare_count(face)
        text = f"{face} {'spares' if least else 'may spare'} {plural(most, 'other card')}."
    keys = play.ask_many(f"{text} Which stay in your kingdom?", options, least, most, name="spare")
    if keys:
        labels = {option.key: option.label for option in options}
        play.say(f"Spared {list_words(labels[key] for key in keys)}.")
    return keys


def _must_spare_count(face: Face) -> int:
    rule = face.stage.in_purge
    if not rule:
        return 0
    return rule.spares + (face.marks if rule.spares_per_mark else 0)


def _spares_earlier_picks(face: Face) -> bool:
    return bool(face.stage.in_purge and face.stage.in_purge.earlier)


def _option_key(pick: UntrackedPick) -> str:
    return f"deal-{pick.deal}"


def _offer_to_stay(play: Play, face: Face) -> bool:
    """Asks whether to pay to keep a card that can score for the purge without leaving. True if it stays."""
    steps = face.stage.in_purge.instead if face.stage.in_purge else ()
    costs_production = any(step.crosses == "production" for step in steps)
    if not steps or (costs_production and not face.production):
        return False
    text = f"{face} may stay, and still give its fame. For that: {descriptions.of_steps(play, steps)}. Do so?"
    if not play.ask_yes_no(text, name="stay", suggested=True):
        return False
    play.say(f"{face} stays, and its fame counts for the purge.")
    triggers.run(play, steps, face.id)
    return True

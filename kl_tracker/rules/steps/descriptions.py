"""Describes steps and boxes in words, where the card has no text for them."""

from collections.abc import Sequence

from kl_tracker.cards.steps import Step, Target
from kl_tracker.cards.tracks import Box
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.rules.steps import targets
from kl_tracker.text import listing


def box_option(play: Play, box: Box) -> Option:
    words = [
        f"from a tally of {box.needs_tally}" if box.needs_tally else "",
        f"pay {box.cost}" if box.cost else "",
        box.gain or of_steps(play, box.reward),
        f"{box.fame} fame" if box.fame else "",
    ]
    return Option(str(box.number), f"box {box.number}", "; ".join(filter(None, words)))


def of_steps(play: Play, steps: Sequence[Step]) -> str:
    """Says in a few words what steps do."""

    def words(step: Step) -> str:
        whom = _cards(step.target) if step.target else "it"
        if step.do == "sticker":
            return f"put sticker {listing(listing(choice, 'or') for choice in step.stickers)} on {whom}"
        if step.do == "cross_out":
            what = "1 production" if step.crosses == "production" else str(step.crosses).replace("_", " ")
            return f"cross out {what} on {whom}"
        if step.do == "call":
            return "do as the card says"
        if step.do == "turn":
            return f"turn {whom} to stage {step.stage}"
        return f"{step.do.replace('_', ' ')} {SpoilerFilter(play).numbers(step.cards) or whom}"

    if any(step.then or step.only_if or step.unless for step in steps):
        return "do as the card says"
    return ", then ".join(step.text if step.do == "remind" else words(step) for step in steps)


def _cards(target: Target) -> str:
    kind = targets.describe(target)
    if target.every:
        return f"each {kind}"
    return f"a {kind}" if target.count == 1 else f"{target.count} cards ({kind})"

"""Describes an effect's steps and a card's tick boxes in words, where the card data has no text for them."""

from collections.abc import Sequence

from kl_tracker.cards.steps import Step, Target
from kl_tracker.cards.tracks import Checkbox
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.rules.steps import targets
from kl_tracker.text import list_words


def box_option(play: Play, box: Checkbox) -> Option:
    """Makes a question's option for a tick box, with what it costs and gives."""
    words = [
        f"from a tally of {box.needs_tally}" if box.needs_tally else "",
        f"pay {box.cost}" if box.cost else "",
        box.gain or of_steps(play, box.reward),
        f"{box.fame} fame" if box.fame else "",
    ]
    return Option(str(box.number), f"box {box.number}", "; ".join(filter(None, words)))


def of_steps(play: Play, steps: Sequence[Step]) -> str:
    """Says in a few words what steps do."""
    if any(step.then or step.only_if or step.unless for step in steps):
        return "do as the card says"
    return ", then ".join(_of_step(play, step) for step in steps)


def _of_step(play: Play, step: Step) -> str:
    cards = _of_target(step.target) if step.target else "it"
    match step.do:
        case "remind":
            return step.text
        case "sticker":
            stickers = list_words(list_words(alternatives, "or") for alternatives in step.stickers)
            return f"put sticker {stickers} on {cards}"
        case "cross_out":
            part = "1 production" if step.crosses == "production" else str(step.crosses).replace("_", " ")
            return f"cross out {part} on {cards}"
        case "call":
            return "do as the card says"
        case "turn":
            return f"turn {cards} to stage {step.stage}"
    return f"{step.do.replace('_', ' ')} {SpoilerFilter(play).numbers(step.cards) or cards}"


def _of_target(target: Target) -> str:
    kind = targets.describe(target)
    if target.every:
        return f"each {kind}"
    return f"a {kind}" if target.count == 1 else f"{target.count} cards ({kind})"

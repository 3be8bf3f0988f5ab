"""Checks across the facts: references, stages, keywords, stickers and steps."""

from collections.abc import Iterator, Sequence

from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.printings import PrintChange
from kl_tracker.cards.schema import Card, Stage
from kl_tracker.cards.steps import Step

Problem = tuple[str, str]  # the field, and what is wrong with it
_NEEDS = {
    "look": ("cards", "count"),
    "destroy_from_box": ("cards",),
    "turn": ("stage",),
    "sticker": ("stickers",),
    "cross_out": ("crosses",),
    "choose": ("branches", "text"),
    "count": ("branches", "target"),
    "purge": ("count",),
    "countdown": ("count", "text"),
    "remind": ("text",),
    "call": ("function",),
}


def shape_problems(card: Card) -> Iterator[Problem]:
    """What is wrong within the card itself."""
    numbers = card.stage_numbers
    if numbers != sorted(set(numbers)) or numbers[0] != 1:
        yield "stages", "list stage 1 first, then the others in order, once each"
    if card.choose_side and 4 not in numbers:
        yield "choose_side", "a two-sided card needs a stage 4"
    for stage in card.stages:
        steps = list(stage.all_steps())
        turns: dict[str, Sequence[int | None]] = {
            "upgrades": [upgrade.to for upgrade in stage.upgrades],
            "turns_to": list(stage.turns_to),
            "fame_rule": [stage.fame_rule.stage] if stage.fame_rule else [],
            "steps": [n for step in steps if not step.target for n in (step.stage, step.per_mark_on)],
        }
        for field, targets in turns.items():
            for number in targets:
                if number is not None and number not in numbers:
                    yield f"stage {stage.stage}: {field}", f"the card has no stage {number}"
        for step in steps:
            for cause in _step_problems(step, stage):
                yield f"stage {stage.stage}: steps", cause


def card_problems(card: Card, catalogue: Catalogue) -> Iterator[Problem]:
    yield from shape_problems(card)
    glossary = {keyword.name for keyword in catalogue.keywords}
    for stage in card.stages:
        at = f"stage {stage.stage}"
        for field in ("leads_to", "sticker_leads_to", "mentions"):
            for card_id in getattr(stage, field):
                if card_id not in catalogue.cards:
                    yield f"{at}: {field}", f"there is no card {card_id}"
        if guard := stage.lives_while:
            guardian = catalogue.cards.get(guard.card)
            if not guardian or guard.stage not in guardian.stage_numbers:
                yield f"{at}: lives_while", f"there is no card {guard.card} with a stage {guard.stage}"
        for keyword in set(stage.keywords) - glossary:
            yield f"{at}: keywords", f"{keyword} is not in the glossary"
        given = {number for step in stage.all_steps() for choice in step.stickers for number in choice}
        for number in sorted({*stage.stickers, *given} - catalogue.stickers.keys()):
            yield f"{at}: stickers", f"there is no sticker {number}"


def _step_problems(step: Step, stage: Stage) -> Iterator[str]:
    for field in _NEEDS.get(step.do, ()):
        if not getattr(step, field):
            yield f"`{step.do}` needs `{field}`"
    if step.do == "turn" and not step.target and step.stage not in stage.turns_to:
        yield f"a step turns to stage {step.stage}, which `turns_to` does not list"
    if step.track and step.track not in [track.name for track in stage.tracks]:
        yield f"there is no track {step.track}"
    if not all(step.stickers):
        yield "a choice of stickers is empty"
    for card_id in step.cards:
        if card_id not in (*stage.leads_to, *stage.sticker_leads_to, *stage.mentions):
            yield f"a step names {card_id}, which neither `leads_to` nor `mentions` lists"


def change_problems(change: PrintChange, catalogue: Catalogue) -> Iterator[Problem]:
    for card_id in change.cards:
        card = catalogue.cards.get(card_id)
        if card is None:
            yield "cards", f"there is no card {card_id}"
        elif change.effects and change.stage not in card.stage_numbers:
            yield "stage", f"card {card_id} has no stage {change.stage}"
        elif change.stage and not all(
            1 <= n <= len(card.stage(change.stage).effects) for n in change.effects
        ):
            yield "effects", f"stage {change.stage} of card {card_id} has no such effect"

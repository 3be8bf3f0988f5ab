"""Checks that a card's data is consistent: its stages, its steps, and what they refer to.

A card has up to four stages, of which one is face up. A step is one lasting change that an effect makes.
"""

from collections.abc import Iterable, Iterator, Sequence

from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.schema import Card, Stage
from kl_tracker.cards.steps import Step, Target, walk

Problem = tuple[str, str]  # the field, and what is wrong with it
# The fields that each kind of step must have. Either field of `a or b` is enough.
_REQUIRED_FIELDS = {
    "look": ("cards or next_in_box", "count"),
    "destroy_from_box": ("cards or next_in_box",),
    "turn": ("stage",),
    "sticker": ("stickers or kind",),
    "unsticker": ("stickers",),
    "cross_out": ("crosses",),
    "pick": ("target", "then"),
    "choose": ("branches", "text"),
    "count": ("branches", "target"),
    "purge": ("count or target",),
    "countdown": ("count", "text"),
    "remind": ("text",),
    "call": ("function",),
}


def shape_problems(card: Card) -> Iterator[Problem]:
    """Yields the problems that can be found in a card without looking at any other data."""
    numbers = card.stage_numbers
    if numbers != sorted(set(numbers)) or numbers[0] != 1:
        yield "stages", "list stage 1 first, then the others in order, once each"
    if card.choose_side and 4 not in numbers:
        yield "choose_side", "a two-sided card needs a stage 4"
    for stage in card.stages:
        for field, cause in _stage_shape_problems(stage, card):
            yield f"stage {stage.stage}: {field}", cause


def _stage_shape_problems(stage: Stage, card: Card) -> Iterator[Problem]:
    steps = list(stage.all_steps())
    stage_references: dict[str, Sequence[int | None]] = {
        "upgrades": [upgrade.to for upgrade in stage.upgrades],
        "turns_to": stage.turns_to,
        "fame_rule": [stage.fame_rule.stage] if stage.fame_rule else [],
        "steps": [n for s in steps if not s.target for n in (s.stage, s.on_stage, s.per_mark_on)],
    }
    for field, numbers in stage_references.items():
        for number in numbers:
            if number is not None and number not in card.stage_numbers:
                yield field, f"the card has no stage {number}"
    if stage.tallies and not stage.tally:
        yield "tallies", "it needs `tally`"
    if stage.shields and not stage.tracks:
        yield "shields", "it needs boxes"
    for step in steps:
        for cause in (*_step_field_problems(step), *_step_stage_problems(step, stage, card)):
            yield "steps", cause


def card_problems(card: Card, catalogue: Catalogue) -> Iterator[Problem]:
    """Yields all problems of a card, including references to unknown cards, keywords and stickers."""
    yield from shape_problems(card)
    for card_id in sorted({*card.one_with} - catalogue.cards.keys()):
        yield "one_with", f"there is no card {card_id}"
    for stage in card.stages:
        for field, cause in _stage_reference_problems(stage, catalogue):
            yield f"stage {stage.stage}: {field}", cause


def _stage_reference_problems(stage: Stage, catalogue: Catalogue) -> Iterator[Problem]:
    for field in ("leads_to", "sticker_leads_to", "mentions", "shows"):
        for card_id in getattr(stage, field):
            if card_id not in catalogue.cards:
                yield field, f"there is no card {card_id}"
    if guardian := stage.lives_while:
        card = catalogue.cards.get(guardian.card)
        if not card or guardian.stage not in (None, *card.stage_numbers):
            yield "lives_while", f"there is no card {guardian.card} with a stage {guardian.stage}"
    for name in set(stage.keywords).difference(keyword.name for keyword in catalogue.keywords):
        yield "keywords", f"{name} is not in the glossary"
    for number in sorted({*stage.stickers} - catalogue.stickers.keys()):
        yield "stickers", f"there is no sticker {number}"
    for field, resources in _resources_by_field(stage).items():
        for cause in _resource_problems(resources, catalogue):
            yield field, cause
    for step in stage.all_steps():
        for cause in _step_reference_problems(step, catalogue):
            yield "steps", cause


def steps_problems(steps: Iterable[Step], catalogue: Catalogue) -> Iterator[str]:
    """Yields what is wrong with steps that belong to no stage, such as an expansion's."""
    for step in walk(steps):
        yield from _step_field_problems(step)
        yield from _step_reference_problems(step, catalogue)


def _step_field_problems(step: Step) -> Iterator[str]:
    """Yields a message for each field that a step needs and lacks."""
    for required in _REQUIRED_FIELDS.get(step.do, ()):
        if not any(getattr(step, field) for field in required.split(" or ")):
            yield f"`{step.do}` needs `{required.replace(' or ', '` or `')}`"
    if not all(step.stickers):
        yield "a choice of stickers is empty"
    if step.optional and step.do != "mark" and not step.text:
        yield "`optional` needs `text`, the question"


def _step_stage_problems(step: Step, stage: Stage, card: Card) -> Iterator[str]:
    """Yields a message wherever a step disagrees with the stage that it is printed on."""
    if step.do == "turn" and not step.target and step.stage not in stage.turns_to:
        yield f"a step turns to stage {step.stage}, which `turns_to` does not list"
    marked = card.stage(step.on_stage) if step.on_stage in card.stage_numbers else stage
    if step.track and step.track not in [track.name for track in marked.tracks]:
        yield f"there is no track {step.track}"
    for card_id in step.cards:
        if card_id not in (*stage.leads_to, *stage.sticker_leads_to, *stage.mentions):
            yield f"a step names {card_id}, which neither `leads_to` nor `mentions` lists"


def _step_reference_problems(step: Step, catalogue: Catalogue) -> Iterator[str]:
    """Yields a message for each unknown sticker, card or resource that a step names."""
    targets = _targets_of(step)
    stickers = [*(number for choice in step.stickers for number in choice), step.on_sticker]
    for number in dict.fromkeys(filter(None, stickers)):
        if number not in catalogue.stickers:
            yield f"there is no sticker {number}"
    for card_id in (*step.cards, *(card_id for target in targets for card_id in target.cards)):
        if card_id not in catalogue.cards:
            yield f"there is no card {card_id}"
    named = [step.resource, *(resource for target in targets for resource in target.resources)]
    yield from _resource_problems([resource for resource in named if resource != "any"], catalogue)


def _targets_of(step: Step) -> list[Target]:
    targets = [step.target, step.focus]
    for condition in filter(None, [step.only_if, step.unless]):
        targets += [condition.cards, condition.itself]
    return [target for target in targets if target]


def _resources_by_field(stage: Stage) -> dict[str, Sequence[str | None]]:
    rule = stage.fame_rule
    counted = rule.of if rule and rule.count in ("production", "producers") and rule.of != "any" else None
    return {
        "produces": [resource for choice in stage.produces for resource in choice],
        "equipped_produces": [resource for choice in stage.equipped_produces for resource in choice],
        "produces_per_mark": [stage.produces_per_mark],
        "fame_rule": [counted],
    }


def _resource_problems(named: Iterable[str | None], catalogue: Catalogue) -> Iterator[str]:
    known = catalogue.resources
    for resource in dict.fromkeys(filter(None, named)):
        if resource not in known:
            yield f"there is no resource {resource}; use one of {', '.join(known)}"

"""Checks that the card data is consistent: references, stages, keywords, stickers and steps."""

from collections.abc import Iterable, Iterator, Sequence

from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.printings import PrintChange
from kl_tracker.cards.schema import Card, Stage
from kl_tracker.cards.steps import Step, Target, walk

Problem = tuple[str, str]  # the field, and what is wrong with it
# What each verb needs; `a or b` is met by either.
_NEEDS = {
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
    """Yields what is wrong within a card, without looking at any other."""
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
            "steps": [n for s in steps if not s.target for n in (s.stage, s.on_stage, s.per_mark_on)],
        }
        for field, targets in turns.items():
            for number in targets:
                if number is not None and number not in numbers:
                    yield f"stage {stage.stage}: {field}", f"the card has no stage {number}"
        if stage.tallies and not stage.tally:
            yield f"stage {stage.stage}: tallies", "it needs `tally`"
        if stage.shields and not stage.tracks:
            yield f"stage {stage.stage}: shields", "it needs boxes"
        for step in steps:
            for cause in (*_form_problems(step), *_problems_on_stage(step, stage, card)):
                yield f"stage {stage.stage}: steps", cause


def card_problems(card: Card, catalogue: Catalogue) -> Iterator[Problem]:
    """Yields what is wrong with a card, its references to other cards, keywords and stickers included."""
    yield from shape_problems(card)
    for card_id in sorted({*card.one_with} - catalogue.cards.keys()):
        yield "one_with", f"there is no card {card_id}"
    glossary = {keyword.name for keyword in catalogue.keywords}
    for stage in card.stages:
        at = f"stage {stage.stage}"
        for field in ("leads_to", "sticker_leads_to", "mentions", "shows"):
            for card_id in getattr(stage, field):
                if card_id not in catalogue.cards:
                    yield f"{at}: {field}", f"there is no card {card_id}"
        if guard := stage.lives_while:
            guardian = catalogue.cards.get(guard.card)
            if not guardian or guard.stage not in (None, *guardian.stage_numbers):
                yield f"{at}: lives_while", f"there is no card {guard.card} with a stage {guard.stage}"
        for keyword in set(stage.keywords) - glossary:
            yield f"{at}: keywords", f"{keyword} is not in the glossary"
        for number in sorted({*stage.stickers} - catalogue.stickers.keys()):
            yield f"{at}: stickers", f"there is no sticker {number}"
        for field, resources in _resources_named(stage).items():
            for cause in _resource_problems(resources, catalogue):
                yield f"{at}: {field}", cause
        for step in stage.all_steps():
            for cause in _reference_problems(step, catalogue):
                yield f"{at}: steps", cause


def steps_problems(steps: Iterable[Step], catalogue: Catalogue | None = None) -> Iterator[str]:
    """Yields what is wrong with steps that belong to no stage, such as an expansion's."""
    for step in walk(steps):
        yield from _form_problems(step)
        if catalogue:
            yield from _reference_problems(step, catalogue)


def _form_problems(step: Step) -> Iterator[str]:
    for need in _NEEDS.get(step.do, ()):
        if not any(getattr(step, field) for field in need.split(" or ")):
            yield f"`{step.do}` needs `{need.replace(' or ', '` or `')}`"
    if not all(step.stickers):
        yield "a choice of stickers is empty"
    if step.optional and step.do != "mark" and not step.text:
        yield "`optional` needs `text`, the question"


def _problems_on_stage(step: Step, stage: Stage, card: Card) -> Iterator[str]:
    if step.do == "turn" and not step.target and step.stage not in stage.turns_to:
        yield f"a step turns to stage {step.stage}, which `turns_to` does not list"
    marked = card.stage(step.on_stage) if step.on_stage in card.stage_numbers else stage
    if step.track and step.track not in [track.name for track in marked.tracks]:
        yield f"there is no track {step.track}"
    for card_id in step.cards:
        if card_id not in (*stage.leads_to, *stage.sticker_leads_to, *stage.mentions):
            yield f"a step names {card_id}, which neither `leads_to` nor `mentions` lists"


def _reference_problems(step: Step, catalogue: Catalogue) -> Iterator[str]:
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
    conditions = filter(None, [step.only_if, step.unless])
    return list(
        filter(None, [step.target, step.focus, *(t for c in conditions for t in (c.cards, c.itself))])
    )


def _resources_named(stage: Stage) -> dict[str, Sequence[str | None]]:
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


def change_problems(change: PrintChange, catalogue: Catalogue) -> Iterator[Problem]:
    for card_id in change.cards:
        card = catalogue.cards.get(card_id)
        if card is None:
            yield "cards", f"there is no card {card_id}"
        elif change.effects and change.stage not in card.stage_numbers:
            yield "stage", f"card {card_id} has no stage {change.stage}"
        elif change.stage and not all(
            1 <= n <= len(card.stage(change.stage).effects) + 1 for n in change.effects
        ):
            yield "effects", f"stage {change.stage} of card {card_id} has no such effect"

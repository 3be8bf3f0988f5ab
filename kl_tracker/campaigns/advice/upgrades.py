"""Lists the upgrades that some resources can pay for, and their effect on the score."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TypedDict

from kl_tracker import limits
from kl_tracker.campaigns.advice.typed_amounts import read_amounts
from kl_tracker.campaigns.card_rows import CardSummary, card_summary
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.campaigns.unknowns import printing_warnings, untracked_warning
from kl_tracker.cards.fields import RESOURCES
from kl_tracker.cards.schema import Effect
from kl_tracker.errors import Malformed
from kl_tracker.rules.advice.upgrades import Amounts, Evaluation, UpgradeAdviser, UpgradePath, discovers
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.text import fold, quoted, suggestion

_TAGS_IN_COSTS = ("person", "land", "building")


class UpgradeRow(CardSummary):
    """Describes one upgrade, and what it would change."""

    to: int
    to_name: str
    cost: Amounts
    also: str  # any further cost, in words
    fame_change: int  # of the total
    printed_change: int  # of the card's printed fame
    with_effects: list[int] | None  # the lowest and highest change after `sets_off`, if that is known
    sets_off: list[str]  # the effects that it triggers
    production_before: list[Amounts]
    production_after: list[Amounts]
    production_change: Amounts
    production_gain: int
    lacks: Amounts  # the part of the cost that the given resources do not cover
    barred: str  # why it is not allowed now


class UpgradePathRow(CardSummary):
    """Describes a card's best sequence of upgrades to a final stage, with their total cost and fame."""

    stages: list[int]
    names: list[str]
    cost: Amounts
    also: list[str]
    fame_change: int
    production_after: list[Amounts]


class Upgrades(TypedDict):
    """Lists the available upgrades. If resources are given, `upgrades` has those that they pay for in full.

    `one_short` lack a single resource, and `with_cards` are affordable but also cost cards. `barred` are not
    allowed now. `warning` is set while part of the kingdom is untracked. `priced_in` lists the resources and
    kinds of card that appear in any cost.
    """

    resources: Amounts | None
    priced_in: list[str]
    sort: str
    upgrades: list[UpgradeRow]
    one_short: list[UpgradeRow]
    with_cards: list[UpgradeRow]
    barred: list[UpgradeRow]
    paths: list[UpgradePathRow]
    warning: str
    etag: str


def _price(row: UpgradeRow) -> int:
    """Counts the resources in an upgrade's cost. An extra cost given as text counts as one."""
    return sum(row["cost"].values()) + bool(row["also"])


def _fame_per_resource(row: UpgradeRow) -> float:
    """Returns the fame gained for each resource paid. A free gain beats any that has a price."""
    return row["fame_change"] / _price(row) if _price(row) else row["fame_change"] * float(limits.FAME)


_SORT_KEYS: dict[str, Callable[[UpgradeRow], tuple[float, ...]]] = {
    "fame": lambda row: (row["fame_change"], max(row["with_effects"] or [0]), row["production_gain"]),
    "value": lambda row: (_fame_per_resource(row), row["fame_change"], row["production_gain"]),
    "production": lambda row: (row["production_gain"], row["fame_change"]),
}


def upgrades(tracker: Tracker, resources: Sequence[str] = (), sort: str = "fame") -> Upgrades:
    """Lists the upgrades that `resources`, such as `3 wood 2 stone`, pay for, or else all of them."""
    if (order := fold(sort)) not in _SORT_KEYS:
        raise Malformed(f"Upgrades cannot be sorted by {quoted(sort)}.{suggestion(sort, _SORT_KEYS)}")
    with tracker.open_campaign() as opened:
        game, spoiler_filter = opened.game, opened.spoiler_filter
        adviser = UpgradeAdviser(game)
        in_a_cost = {name for face in adviser.upgradable for one in face.stage.upgrades for name in one.cost}
        resource_names = _resource_names(game, in_a_cost)
        price_names = [*resource_names, *sorted({*_TAGS_IN_COSTS, *in_a_cost} - {*resource_names})]
        budget = read_amounts(resources, price_names) if "".join(resources).strip() else None
        groups = _rows_by_group(spoiler_filter, adviser, budget, resource_names)
        paths = [_path_row(spoiler_filter, adviser.best_path(face)) for face in adviser.upgradable]

        def best_first(rows: list[UpgradeRow]) -> list[UpgradeRow]:
            return sorted(rows, key=lambda row: (*_SORT_KEYS[order](row), -_price(row)), reverse=True)

        return {
            "resources": budget,
            "priced_in": [name for name in price_names if name in in_a_cost],
            "sort": order,
            "upgrades": best_first(groups["upgrades"]),
            "one_short": best_first(groups["one_short"]),
            "with_cards": best_first(groups["with_cards"]),
            "barred": groups["barred"],
            "paths": sorted(paths, key=lambda path: (-path["fame_change"], sum(path["cost"].values()))),
            "warning": _warning(spoiler_filter),
            "etag": opened.etag,
        }


def _resource_names(game: Game, in_a_cost: set[str]) -> list[str]:
    """Returns the base game's resources, and those of an expansion that an active card shows."""
    produced = {name for face in game.active() for choice in face.production for name in choice}
    known = {*RESOURCES, *in_a_cost, *produced}
    return [name for name in game.catalogue.resources if name in known]


def _warning(spoiler_filter: SpoilerFilter) -> str:
    """Says what the advice cannot know: cards that are not tracked, and a printing that was not given."""
    untracked = untracked_warning(
        spoiler_filter.game, "Their upgrades are missing, and their goals not counted."
    )
    return " ".join(filter(None, [untracked, *(line["text"] for line in printing_warnings(spoiler_filter))]))


def _rows_by_group(
    spoiler_filter: SpoilerFilter, adviser: UpgradeAdviser, budget: Amounts | None, resource_names: list[str]
) -> dict[str, list[UpgradeRow]]:
    """Evaluates each upgrade that the budget pays for, or nearly, and puts it in a group of `Upgrades`."""
    groups: dict[str, list[UpgradeRow]] = defaultdict(list)
    for face in adviser.upgradable:
        for upgrade in face.stage.upgrades:
            lacks = {} if budget is None else _lacking(face.cost(upgrade), budget)
            resources_short = sum(amount for name, amount in lacks.items() if name in resource_names)
            costs_cards = any(name not in resource_names for name in lacks)
            if resources_short + costs_cards > 1:  # it may lack one resource or cost cards, but no more
                continue
            evaluation = adviser.evaluate(face, upgrade)
            if evaluation.barred:
                group = "barred"
            elif resources_short:
                group = "one_short"
            elif costs_cards or (budget is not None and evaluation.has_a_price_in_words):
                group = "with_cards"
            else:
                group = "upgrades"
            groups[group].append(_upgrade_row(spoiler_filter, evaluation, lacks))
    return groups


def _lacking(cost: Amounts, budget: Amounts) -> Amounts:
    return {
        name: amount - budget.get(name, 0) for name, amount in cost.items() if amount > budget.get(name, 0)
    }


def _upgrade_row(spoiler_filter: SpoilerFilter, evaluation: Evaluation, lacks: Amounts) -> UpgradeRow:
    face, to = evaluation.face, evaluation.to
    return {
        **card_summary(spoiler_filter, face),
        "to": to.stage.stage,
        "to_name": to.name,
        "cost": evaluation.cost,
        "also": evaluation.upgrade.also,
        "fame_change": evaluation.fame,
        "printed_change": to.stage.fame - face.stage.fame,
        "with_effects": evaluation.with_effects and list(evaluation.with_effects),
        "sets_off": [_effect_in_words(effect) for effect in evaluation.triggered_effects],
        "production_before": [{**choice} for choice in face.production],
        "production_after": [{**choice} for choice in to.production],
        "production_change": evaluation.production_change,
        "production_gain": to.produced() - face.produced(),
        "lacks": lacks,
        "barred": spoiler_filter.sentence(evaluation.barred),
    }


def _effect_in_words(effect: Effect) -> str:
    """Describes a triggered effect. A discovery gets a generic text, since its own may reveal a title."""
    return "It leads to a discovery." if discovers(effect) else effect.does


def _path_row(spoiler_filter: SpoilerFilter, path: UpgradePath) -> UpgradePathRow:
    return {
        **card_summary(spoiler_filter, path.face),
        "stages": [face.stage.stage for face in path.stages],
        "names": [face.name for face in path.stages],
        "cost": path.cost,
        "also": list(path.also),
        "fame_change": path.fame,
        "production_after": [{**choice} for choice in path.stages[-1].production],
    }

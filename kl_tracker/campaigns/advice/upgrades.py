"""Lists the upgrades that some resources can pay for, and their effect on the score."""

import re
from collections.abc import Callable, Sequence
from typing import TypedDict

from kl_tracker import limits
from kl_tracker.campaigns.card_rows import Named, named
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.campaigns.unknowns import unknown_prints, untracked_warning
from kl_tracker.cards.fields import RESOURCES
from kl_tracker.cards.schema import Effect
from kl_tracker.errors import Malformed
from kl_tracker.rules.advice.upgrades import Adviser, Amounts, Path, Prospect, discovers
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.text import fold, shown, suggestion, whole_number

_CARDS_AS_A_PRICE = ("person", "land", "building")


class UpgradeRow(Named):
    """Describes one upgrade. `fame_change` is its effect on the total, and `printed_change` on printed fame.

    `sets_off` describes the effects that it triggers. `with_effects` is the lowest and highest change
    including those, or null if that is unknown. `lacks` is the part of the cost that the given resources do
    not cover.
    """

    to: int
    to_name: str
    cost: Amounts
    also: str
    fame_change: int
    printed_change: int
    with_effects: list[int] | None
    sets_off: list[str]
    production_before: list[Amounts]
    production_after: list[Amounts]
    production_change: Amounts
    production_gain: int
    lacks: Amounts
    barred: str


class UpgradePathRow(Named):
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


SORTS: dict[str, Callable[[UpgradeRow], tuple[float, ...]]] = {
    "fame": lambda row: (row["fame_change"], max(row["with_effects"] or [0]), row["production_gain"]),
    "value": lambda row: (_fame_per_resource(row), row["fame_change"], row["production_gain"]),
    "production": lambda row: (row["production_gain"], row["fame_change"]),
}


def upgrades(tracker: Tracker, resources: Sequence[str] = (), sort: str = "fame") -> Upgrades:
    """Lists the upgrades that `resources`, such as `3 wood 2 stone`, pay for, or else all of them."""
    if (order := fold(sort)) not in SORTS:
        raise Malformed(f"Upgrades cannot be sorted by {shown(sort)}.{suggestion(sort, SORTS)}")
    with tracker.open_campaign() as opened:
        adviser, spoiler_filter = Adviser(opened.game), opened.spoiler_filter
        priced = {name for face in adviser.upgradable for way in face.stage.upgrades for name in way.cost}
        produced = {name for face in opened.game.active() for choice in face.production for name in choice}
        met = {*RESOURCES, *priced, *produced}
        traded = [name for name in opened.game.catalogue.resources if name in met]
        kinds = sorted({*_CARDS_AS_A_PRICE, *priced} - {*traded})
        purse = read_purse(resources, [*traded, *kinds]) if "".join(resources).strip() else None
        untracked = untracked_warning(opened.game, "Their upgrades are missing, and their goals not counted.")
        advice: Upgrades = {
            "resources": purse,
            "priced_in": [name for name in (*traded, *kinds) if name in priced],
            "sort": order,
            "upgrades": [],
            "one_short": [],
            "with_cards": [],
            "barred": [],
            "paths": [_path_row(spoiler_filter, adviser.best_path(face)) for face in adviser.upgradable],
            "warning": " ".join(
                filter(None, [untracked, *(line["text"] for line in unknown_prints(spoiler_filter))])
            ),
            "etag": opened.etag,
        }
        for face in adviser.upgradable:
            for upgrade in face.stage.upgrades:
                cost = face.cost(upgrade)
                lacks = {} if purse is None else _lacking(cost, purse)
                short = sum(amount for name, amount in lacks.items() if name in traded)
                takes_cards = any(name not in traded for name in lacks)
                if short + takes_cards > 1:
                    continue
                prospect = adviser.prospect(face, upgrade)
                if prospect.barred:
                    group = advice["barred"]
                elif short:
                    group = advice["one_short"]
                elif takes_cards or (purse is not None and prospect.has_a_price_in_words):
                    group = advice["with_cards"]
                else:
                    group = advice["upgrades"]
                group.append(_upgrade_row(spoiler_filter, prospect, lacks))
    for group in (advice["upgrades"], advice["one_short"], advice["with_cards"]):
        group.sort(key=lambda row: (*SORTS[order](row), -_price(row)), reverse=True)
    advice["paths"].sort(key=lambda path: (-path["fame_change"], sum(path["cost"].values())))
    return advice


def read_purse(words: Sequence[str], known: Sequence[str]) -> Amounts:
    """Reads amounts of resources as a player types them.

    >>> read_purse(["3 wood,", "2coins", "and", "wood"], ["coin", "wood"])
    {'wood': 4, 'coin': 2}
    """
    text = fold(" ".join(words))[: limits.TEXT_LENGTH]
    # Numbers, with any sign or decimals, and words; what only joins them is dropped.
    pieces = [
        piece for piece in re.findall(r"-?[0-9][0-9.]*|[^\s0-9,;+:=]+", text) if piece not in ("and", "x")
    ]
    if pieces[1:] and not _is_number(pieces[0]) and _is_number(pieces[-1]):
        pieces.reverse()  # wood 3 stone 2
    purse: Amounts = {}
    amount = None
    for piece in pieces:
        if not _is_number(piece):
            name = _name_of(piece, known)
            purse[name] = purse.get(name, 0) + (1 if amount is None else amount)
            amount = None
        elif amount is None:
            amount = whole_number(piece, "an amount", 0, limits.MARKS)
        else:
            break
    if amount is not None or not purse:
        raise Malformed(f"Give each amount with its resource, as in 3 wood 2 stone, not {shown(text)}.")
    return purse


def _is_number(piece: str) -> bool:
    return piece.lstrip("-")[:1].isdecimal()


def _name_of(word: str, known: Sequence[str]) -> str:
    """Finds a resource by its name, its plural, or first letters that fit no other."""
    exact = [name for name in known if word in (name, f"{name}s", name.removesuffix("s"))]
    fitting = exact or [name for name in known if name.startswith(word)]
    if len(fitting) != 1:
        raise Malformed(f"{shown(word)} is not one resource.{suggestion(word, fitting or known)}")
    return fitting[0]


def _lacking(cost: Amounts, purse: Amounts) -> Amounts:
    return {name: amount - purse.get(name, 0) for name, amount in cost.items() if amount > purse.get(name, 0)}


def _upgrade_row(spoiler_filter: SpoilerFilter, prospect: Prospect, lacks: Amounts) -> UpgradeRow:
    face, to = prospect.face, prospect.to
    return {
        **named(spoiler_filter, face),
        "to": to.stage.stage,
        "to_name": to.name,
        "cost": prospect.cost,
        "also": prospect.upgrade.also,
        "fame_change": prospect.fame,
        "printed_change": to.stage.fame - face.stage.fame,
        "with_effects": prospect.with_effects and list(prospect.with_effects),
        "sets_off": [_in_words(effect) for effect in prospect.sets_off],
        "production_before": [{**choice} for choice in face.production],
        "production_after": [{**choice} for choice in to.production],
        "production_change": prospect.production_change,
        "production_gain": to.produced() - face.produced(),
        "lacks": lacks,
        "barred": spoiler_filter.sentence(prospect.barred),
    }


def _in_words(effect: Effect) -> str:
    """Describes a triggered effect. A discovery gets a generic text, since its own may reveal a title."""
    return "It leads to a discovery." if discovers(effect) else effect.does


def _path_row(spoiler_filter: SpoilerFilter, path: Path) -> UpgradePathRow:
    return {
        **named(spoiler_filter, path.face),
        "stages": [face.stage.stage for face in path.stages],
        "names": [face.name for face in path.stages],
        "cost": path.cost,
        "also": list(path.also),
        "fame_change": path.fame,
        "production_after": [{**choice} for choice in path.stages[-1].production],
    }

"""Computes a card's "face": a printed stage combined with the player's stickers, marks and corrections.

A card has up to four stages, two on each side, and is turned from one to the next by upgrades. Players change
a stage for good: they add stickers, mark its check boxes, write on it and cross things out.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, reduce
from operator import or_
from string import ascii_lowercase

from kl_tracker.cards.fields import Resource
from kl_tracker.cards.schema import Card, Effect, Stage, Sticker, Upgrade
from kl_tracker.cards.steps import Target
from kl_tracker.cards.tracks import Checkbox
from kl_tracker.rules.state.kingdom import NO_MARKINGS, CardState, Markings
from kl_tracker.text import format_amounts

BLANK = "___"
# A tormented card lies with the permanent cards, with its effects off. These fields of its stage change.
_WHILE_TORMENTED = {"permanent": True, "in_purge": None, "spares": 0, "shields": None, "tallies": None}


def token(card_id: str, stage: int) -> str:
    """Returns a placeholder for a card in a message. The spoiler filter later fills it in."""
    return f"[[{card_id}/{stage}]]"


@dataclass(frozen=True)
class Face:
    """Holds one stage of one card as it is now. `str()` gives its placeholder for messages (see `token`)."""

    id: str
    card: Card
    state: CardState
    stage: Stage
    markings: Markings
    name: str
    tags: tuple[str, ...]
    production: tuple[dict[Resource, int], ...]
    stays_in_play: bool
    sticker_fame: int = 0
    own_fame: dict[bool, int] = field(default_factory=dict, compare=False)  # a cache for fame.own_fame
    shares: dict[object, int] = field(default_factory=dict, compare=False)  # a cache for fame.count
    symbols: tuple[str, ...] = ()  # every printed icon and sticker that gives a tag, repeats included
    tabs: tuple[str, ...] = ()  # the stickers that were folded over the edge on another stage
    fame_stickers: int = 0  # how many stickers give fame
    fame_from_other_stage: int = 0  # the fixed fame of the stage that a `whole_stage` rule names

    def __str__(self) -> str:
        return token(self.id, self.stage.stage)

    @property
    def friendly(self) -> bool:
        return not self.stage.negative

    @property
    def idle_state(self) -> str:
        """Returns `tormented` or `blocked` if the card can do nothing for now, or else an empty text."""
        return "tormented" if self.state.tormented else "blocked" if self.state.blocked else ""

    @property
    def why_idle(self) -> str:
        """Says why the card can do nothing for now, or returns an empty text if it can act."""
        if self.state.tormented:
            return f"{self} is tormented"
        return f"{self} is blocked for this round" if self.state.blocked else ""

    @property
    def marked(self) -> tuple[int, ...]:
        """Returns the boxes that are marked, by the player or in print."""
        return _marked_boxes(self.stage, self.markings)

    @property
    def marks(self) -> int:
        """Returns the number of marks: the marked boxes plus the tally."""
        return len(self.marked) + self.markings.tally

    @property
    def sticker_numbers(self) -> list[str]:
        return [placed.number for placed in self.markings.stickers]

    def produced(self, resource: str = "any") -> int:
        """Returns the most that one choice of production gives, of one resource or of all together."""
        most = 0
        for choice in self.production:
            most = max(most, sum(choice.values()) if resource == "any" else choice.get(resource, 0))
        return most

    def counts_for(self, target: Target) -> int:
        """Returns how many cards this one may count as towards a target."""
        return max([1, *(self.stage.counts_as.get(tag, 1) for tag in target.tags)])

    @cached_property
    def _unmarked_boxes(self) -> list[Checkbox]:
        marked = self.marked
        return [box for box in self.stage.boxes() if box.number not in marked]

    def free_boxes(self, track: str = "") -> list[Checkbox]:
        """Returns the unmarked boxes of one track (a row of boxes), or of all tracks."""
        return [box for box in self._unmarked_boxes if track in ("", box.track.name)]

    def rewards_due(self) -> list[Checkbox]:
        """Returns the free boxes that the tally has reached."""
        if not (self.markings.tally and self.stage.tracks):
            return []
        return [box for box in self.free_boxes() if 0 < box.needs_tally <= self.markings.tally]

    def has_sticker(self, number: str) -> bool:
        """Tells whether the sticker is on this stage, or is a tab on any stage. 59 also matches 59a."""
        present = (*self.sticker_numbers, *self.tabs)
        return any(number in (one, one.rstrip(ascii_lowercase)) for one in present)

    def matches_target(self, target: Target) -> bool:
        """Says whether this stage is of the kind that a target asks for, wherever the card lies."""
        stage, titles = self.stage, (*target.titles, *target.also_titled)
        return (
            {"deck": not stage.permanent, "permanent": stage.permanent}.get(target.among, True)
            and (not target.cards or self.id in target.cards)
            and self.id not in target.but
            and (not target.tags or any(tag in self.tags for tag in target.tags))
            and not any(tag in self.tags for tag in target.without_tags)
            and (not titles or stage.name in titles)
            and target.friendly in (None, self.friendly)
            and (not target.resources or any(map(self.produced, target.resources)))
            and (target.least_production is None or self.produced() >= target.least_production)
            and (target.most_production is None or self.produced() <= target.most_production)
            and (not target.with_sticker or self.has_sticker(target.with_sticker))
            and not (target.without_sticker and self.has_sticker(target.without_sticker))
            and (
                target.most_stickers is None
                or len(self.markings.stickers) + len(self.tabs) <= target.most_stickers
            )
            and not (target.finished and stage.upgrades)
        )

    def cost(self, upgrade: Upgrade) -> dict[str, int]:
        """Returns the resources that an upgrade costs, less those that are crossed out."""
        crossed = self.markings.crossed.cost.get(upgrade.to, {})
        return {name: left for name, n in upgrade.cost.items() if (left := n - crossed.get(name, 0)) > 0}

    def cost_in_words(self, upgrade: Upgrade) -> str:
        return ", ".join(filter(None, [format_amounts(self.cost(upgrade)), upgrade.also])) or "free"

    def production_in_words(self) -> str:
        return " or ".join(format_amounts(choice) for choice in self.production)

    def effects(self) -> list[tuple[int, Effect]]:
        """Returns the effects that currently apply, each with its number among the printed ones."""
        if self.state.tormented:
            return []
        return [
            (number, effect)
            for number, effect in enumerate(self.stage.effects, 1)
            if number not in self.markings.crossed.effects
            and (effect.anywhere or not self.state.blocked)
            and effect.needs_sticker in (None, *self.sticker_numbers)
        ]


def face_of(card: Card, state: CardState, number: int, stickers: Mapping[str, Sticker]) -> Face:
    """Builds the Face of stage `number` from the printed card and its state in the campaign."""
    stage, markings = card.stage(number), state.markings.get(number, NO_MARKINGS)
    if state.tormented:
        stage = stage.model_copy(update=_WHILE_TORMENTED)
    if not (state.markings or stage.symbols or stage.fame_rule):  # the quick case: it is just as printed
        return Face(
            card.id, card, state, stage, markings, stage.name, stage.tags, stage.produces, stage.stays_in_play
        )
    if corrected := {fact: value for fact, value in markings.corrected if value is not None}:
        stage = stage.model_copy(update=corrected)
    known = [stickers[placed.number] for placed in markings.stickers if placed.number in stickers]
    tabs = _tabs_on_other_stages(state, number, stickers)
    symbols = (*stage.symbols, *(sticker.tag for sticker in (*known, *tabs) if sticker.tag))
    stay_icons = stage.stays_in_play + sum(sticker.stays_in_play for sticker in known)
    sticker_fames = [
        (placed.fame or 0) + (stickers[placed.number].fame if placed.number in stickers else 0)
        for placed in markings.stickers
    ]
    return Face(
        id=card.id,
        card=card,
        state=state,
        stage=stage,
        markings=markings,
        name=_title(stage.name, markings.name),
        tags=tuple(dict.fromkeys([*stage.tags, *symbols])),
        production=_production(stage, markings, known),
        stays_in_play=stay_icons > markings.crossed.stays_in_play,
        sticker_fame=sum(sticker_fames),
        symbols=symbols,
        tabs=tuple(sticker.number for sticker in tabs),
        fame_stickers=sum(1 for fame in sticker_fames if fame),
        fame_from_other_stage=_fame_from_other_stage(card, state, stage, stickers),
    )


def _title(printed: str, written: str) -> str:
    """Returns a stage's title with the name that the player has written on it, if any."""
    if not written:
        return printed
    return printed.replace(BLANK, written) if BLANK in printed else f'{printed} "{written}"'


def _tabs_on_other_stages(state: CardState, number: int, stickers: Mapping[str, Sticker]) -> list[Sticker]:
    """Returns the stickers of the other stages that fold over the card's edge, and so apply to all stages."""
    return [
        sticker
        for other_number, markings in state.markings.items()
        for placed in markings.stickers
        if other_number != number and (sticker := stickers.get(placed.number)) and sticker.tab
    ]


def _production(stage: Stage, markings: Markings, stickers: list[Sticker]) -> tuple[dict[Resource, int], ...]:
    """Returns each choice of production. Crossing out removes a printed icon first, or else a sticker."""
    added: Counter[str] = Counter(sticker.resource for sticker in stickers if sticker.resource)
    if stage.produces_per_mark:
        added[stage.produces_per_mark] += len(_marked_boxes(stage, markings)) + markings.tally
    crossed = Counter(markings.crossed.production)
    printed = [Counter(choice) for choice in stage.produces]
    most_printed = reduce(or_, printed, Counter[str]())  # of each resource, in any one choice
    crossed_stickers = crossed - most_printed
    left = [rest for choice in printed if (rest := choice - crossed)] or [Counter()]
    return tuple(dict(total) for choice in left if (total := choice + (added - crossed_stickers)))


def _fame_from_other_stage(
    card: Card, state: CardState, stage: Stage, stickers: Mapping[str, Sticker]
) -> int:
    """Returns the printed and sticker fame of the stage that a `whole_stage` fame rule names."""
    rule = stage.fame_rule
    if not (rule and rule.whole_stage and rule.stage) or rule.stage == stage.stage:
        return 0
    if (its_rule := card.stage(rule.stage).fame_rule) and its_rule.whole_stage:
        return 0
    other = face_of(card, state, rule.stage, stickers)
    return other.sticker_fame + (0 if other.markings.crossed.fame else other.stage.fame)


def _marked_boxes(stage: Stage, markings: Markings) -> tuple[int, ...]:
    premarked = stage.premarked
    return tuple(sorted({*premarked, *markings.boxes})) if premarked else markings.boxes

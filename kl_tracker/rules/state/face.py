"""A stage as it lies on the table: the printed facts under the player's stickers, marks and corrections."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from kl_tracker.cards.fields import Resource
from kl_tracker.cards.schema import Box, Card, Effect, Stage, Sticker, Upgrade
from kl_tracker.rules.state.kingdom import UNWORN, Held, Wear
from kl_tracker.text import amounts

BLANK = "___"


def token(card_id: str, stage: int) -> str:
    """A card in a sentence. It becomes a title only in `Sight.render`, and only if the card may be seen."""
    return f"[[{card_id}/{stage}]]"


@dataclass(frozen=True)
class Face:
    id: str
    card: Card
    held: Held
    stage: Stage
    wear: Wear
    name: str
    tags: tuple[str, ...]
    production: tuple[dict[Resource, int], ...]
    stays_in_play: bool
    sticker_fame: int
    own_fame: dict[bool, int] = field(default_factory=dict, compare=False)  # kept by fame.own_fame

    def __str__(self) -> str:
        return token(self.id, self.stage.stage)

    @property
    def friendly(self) -> bool:
        return not self.stage.negative

    @property
    def marks(self) -> int:
        return len(self.wear.boxes) + self.wear.tally

    @property
    def sticker_numbers(self) -> list[str]:
        return [stuck.number for stuck in self.wear.stickers]

    def produced(self, resource: str = "any") -> int:
        """The most that one choice of production gives, of one resource or of all together."""
        return max(
            (sum(n for r, n in c.items() if resource in (r, "any")) for c in self.production), default=0
        )

    def free_boxes(self, track: str = "") -> list[Box]:
        boxes = self.stage.boxes()
        return [box for box in boxes if box.number not in self.wear.boxes and track in ("", box.track.name)]

    def cost(self, upgrade: Upgrade) -> dict[str, int]:
        return dict(Counter(upgrade.cost) - Counter(self.wear.crossed.cost.get(upgrade.to, {})))

    def cost_in_words(self, upgrade: Upgrade) -> str:
        return ", ".join(filter(None, [amounts(self.cost(upgrade)), upgrade.also])) or "free"

    def production_in_words(self) -> str:
        return " or ".join(amounts(choice) for choice in self.production)

    def effects(self) -> list[tuple[int, Effect]]:
        """The effects in force, each with its place among the printed ones."""
        return [
            (number, effect)
            for number, effect in enumerate(self.stage.effects, 1)
            if number not in self.wear.crossed.effects
            and effect.needs_sticker in (None, *self.sticker_numbers)
        ]


def face_of(card: Card, held: Held, number: int, stickers: Mapping[str, Sticker]) -> Face:
    stage, wear = card.stage(number), held.wear.get(number, UNWORN)
    if wear is UNWORN:
        return Face(
            card.id, card, held, stage, wear, stage.name, stage.tags, stage.produces, stage.stays_in_play, 0
        )
    stage = stage.model_copy(update={fact: value for fact, value in wear.corrected if value is not None})
    known = [stickers[stuck.number] for stuck in wear.stickers if stuck.number in stickers]
    added = Counter(sticker.resource for sticker in known if sticker.resource)
    choices = (
        Counter(choice) + added - Counter(wear.crossed.production) for choice in stage.produces or [{}]
    )
    stays = stage.stays_in_play + sum(sticker.stays_in_play for sticker in known) - wear.crossed.stays_in_play
    name = stage.name.replace(BLANK, wear.name) if BLANK in stage.name else f'{stage.name} "{wear.name}"'
    return Face(
        id=card.id,
        card=card,
        held=held,
        stage=stage,
        wear=wear,
        name=name if wear.name else stage.name,
        tags=tuple(dict.fromkeys([*stage.tags, *(sticker.tag for sticker in known if sticker.tag)])),
        production=tuple(dict(choice) for choice in choices if choice),
        stays_in_play=stays > 0,
        sticker_fame=sum(sticker.fame for sticker in known) + sum(stuck.fame or 0 for stuck in wear.stickers),
    )

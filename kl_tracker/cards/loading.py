"""Reading data/, and the player's own sets, into a checked catalogue."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from kl_tracker.cards.card_sets import CardSet
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.checks import card_problems, change_problems
from kl_tracker.cards.documents import Where, complaints, field_name, parse, read_text
from kl_tracker.cards.fields import Record
from kl_tracker.cards.ids import OWN
from kl_tracker.cards.printings import PrintChange
from kl_tracker.cards.schema import Card, Keyword, Sticker
from kl_tracker.errors import Malformed
from kl_tracker.text import plural

R = TypeVar("R", bound=Record)


class BadData(Malformed):
    """Everything that is wrong with the card files, a line each."""

    def __init__(self, problems: list[str]) -> None:
        found = (
            f"The card files have {plural(len(problems), 'problem')}. Mend them, or move a set of yours away:"
        )
        super().__init__("\n".join([found, *problems]))
        self.problems = problems


def load_catalogue(data: Path, own_sets: Path | None = None) -> Catalogue:
    """A set is a folder with `set.yaml` and a file a card, or one file with its cards under `cards`."""
    reader = _Reader()
    keywords = reader.records(Keyword, data / "keywords.yaml")
    stickers = reader.records(Sticker, data / "stickers.yaml")
    for folder in sorted(data.glob("*/set.yaml")):
        reader.read_set(folder)
    if own_sets:
        for path in sorted([*own_sets.glob("*/set.yaml"), *own_sets.glob("*.yaml"), *own_sets.glob("*.yml")]):
            reader.read_set(path)
    catalogue = Catalogue(
        sets=reader.sets,
        cards=reader.cards,
        keywords=tuple(keywords),
        stickers={sticker.number: sticker for sticker in stickers},
        changes=tuple(change for _, change in reader.changes),
    )
    if not reader.problems:  # with a card missing, every reference to it would be reported too
        for card in catalogue.cards.values():
            reader.report(reader.files[card.id], f"card {card.id}", card_problems(card, catalogue))
        for at, (path, change) in enumerate(reader.changes, 1):
            reader.report(path, f"change {at}", change_problems(change, catalogue))
    if reader.problems:
        raise BadData(reader.problems)
    return catalogue


class _Reader:
    def __init__(self) -> None:
        self.problems: list[str] = []
        self.sets: dict[str, CardSet] = {}
        self.cards: dict[str, Card] = {}
        self.files: dict[str, Path] = {}
        self.changes: list[tuple[Path, PrintChange]] = []

    def report(self, path: Path, what: str, problems: Iterable[tuple[str, str]]) -> None:
        self.problems += [
            f"{path.parent.name}/{path.name}: {what}: {field}: {cause}" for field, cause in problems
        ]

    def content(self, path: Path, kind: type) -> Any:
        try:
            data = parse(f"{path.parent.name}/{path.name}", read_text(path)).data
        except Malformed as error:
            self.problems.append(str(error))
            return None
        if isinstance(data, kind):
            return data
        self.report(path, "the file", [("top level", "must be a list" if kind is list else "must hold keys")])
        return None

    def record(self, model: type[R], data: Any, path: Path, what: str, card_set: str = "") -> R | None:
        try:
            return model.model_validate(data, context={"set": card_set})
        except ValidationError as error:
            self.report(path, what, [(_field(where, data), cause) for where, cause in complaints(error)])
            return None

    def records(self, model: type[R], path: Path, card_set: str = "") -> list[R]:
        items = enumerate(self.content(path, list) or [], 1)
        return [
            found for at, item in items if (found := self.record(model, item, path, f"entry {at}", card_set))
        ]

    def read_set(self, path: Path) -> None:
        if (head := self.content(path, dict)) is None:
            return
        listed = head.pop("cards", None) or []
        if not (card_set := self.record(CardSet, head, path, "the set", str(head.get("id")))):
            return
        if card_set.id in (OWN, *self.sets) or not isinstance(listed, list):
            self.report(
                path,
                "the set",
                [("id", "is taken") if isinstance(listed, list) else ("cards", "must be a list")],
            )
            return
        self.sets[card_set.id] = card_set
        problems_before = len(self.problems)
        for data in listed:
            self.read_card(card_set, data, path)
        for file in sorted(path.parent.glob("*.yaml")) if path.name == "set.yaml" else []:
            if file.name == "changes.yaml":
                self.changes += [(file, change) for change in self.records(PrintChange, file, card_set.id)]
            elif file != path and (data := self.content(file, dict)) is not None:
                card = self.read_card(card_set, data, file)
                if card and file.stem.lstrip("0") != str(card.number).lstrip("0"):
                    self.report(file, f"card {card.id}", [("number", "does not match the file's name")])
        if len(self.problems) == problems_before:
            wanted = [f"{card_set.id}:{number}" for number in range(card_set.size or 0)]
            for field, card_ids in (("size", wanted), ("small_expansions", card_set.small_expansions)):
                self.report(
                    path,
                    "the set",
                    [(field, f"card {c} is missing") for c in card_ids if c not in self.cards],
                )

    def read_card(self, card_set: CardSet, data: Any, path: Path) -> Card | None:
        keys = data if isinstance(data, dict) else {}
        what = f"card {card_set.id}:{str(keys.get('number', path.stem))[:10]}"
        card = self.record(Card, {**keys, "set": card_set.id}, path, what, card_set.id)
        if card and card.id in self.cards:
            self.report(path, what, [("number", "is used twice")])
        elif card:
            self.cards[card.id], self.files[card.id] = card, path
        return card


def _field(where: Where, data: Any) -> str:
    """A path such as stages.1.fame as `stage 4: fame`, by the stage's own number."""
    if len(where) > 2 and where[0] == "stages":
        return f"stage {data['stages'][where[1]].get('stage', '?')}: {field_name(where[2:])}"
    return field_name(where)

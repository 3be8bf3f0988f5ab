"""Loads data/, and the player's own sets, into a validated catalogue."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic import ValidationError

from kl_tracker.cards import documents
from kl_tracker.cards.card_sets import CardSet
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.checks import card_problems
from kl_tracker.cards.documents import KeyPath, field_name, validation_problems
from kl_tracker.cards.fields import Record
from kl_tracker.cards.printings import PrintChange
from kl_tracker.cards.schema import Card, Keyword, Sticker
from kl_tracker.cards.set_checks import change_problems, set_conflicts, set_problems
from kl_tracker.cards.titles import TitleChecker
from kl_tracker.errors import Malformed
from kl_tracker.text import plural

R = TypeVar("R", bound=Record)


class BadData(Malformed):
    """Reports every problem in the card files, one per line."""

    def __init__(self, problems: list[str]) -> None:
        count = plural(len(problems), "problem")
        heading = f"The card files have {count}. Mend them, or move a set of yours away:"
        super().__init__("\n".join([heading, *problems]))
        self.problems = problems


def load_catalogue(data: Path, own_sets: Path | None = None, *, lenient: bool = False) -> Catalogue:
    """Reads and checks the bundled sets and the player's own.

    A set is a folder with `set.yaml` and one file per card, or a single file with its cards under `cards`.
    With `lenient`, an invalid set of the player's is left out and the catalogue's `problems` say why.
    Texts are then not checked for spoilers, since a spoiler does not stop a set from being played.
    """
    common = _SetReader()  # for the two files that belong to no set
    keywords = common.read_records(Keyword, data / "keywords.yaml")
    stickers = common.read_records(Sticker, data / "stickers.yaml")
    bundled = [_SetReader().read_set(path) for path in _find_files(data, "*/set.yaml")]
    own = [
        _SetReader(own=True).read_set(path) for path in _find_files(own_sets, "*/set.yaml", "*.yaml", "*.yml")
    ]
    catalogue = _merge_sets(keywords, stickers, bundled, checked=bundled)
    if not (lenient or _problems_of(bundled)):
        titles = TitleChecker(catalogue)
        for name, entries in (("keywords.yaml", keywords), ("stickers.yaml", stickers)):
            for entry in entries:
                common.report(data / name, entry.name, titles.problems(entry))
        for reader in bundled:
            reader.check_titles(titles)
    if problems := _problems_of([common, *bundled]):
        raise BadData(problems)
    if own:
        catalogue = _merge_valid_own_sets(keywords, stickers, bundled, own)
    if own and not lenient:
        titles = TitleChecker(catalogue)
        for reader in own:
            if not reader.problems:
                reader.check_titles(titles)
        if problems := _problems_of(own):
            raise BadData(problems)
    return replace(catalogue, problems=tuple(_problems_of(own)))


def _problems_of(readers: list["_SetReader"]) -> list[str]:
    return [problem for reader in readers for problem in reader.problems]


def _merge_valid_own_sets(
    keywords: list[Keyword], stickers: list[Sticker], bundled: list["_SetReader"], own: list["_SetReader"]
) -> Catalogue:
    """Returns a catalogue of the bundled sets and those of the player's that have no problems.

    One set may refer to another's cards, so leaving one out can break the next. It repeats until none breaks.
    """
    while True:
        valid = [reader for reader in own if not reader.problems]
        catalogue = _merge_sets(keywords, stickers, [*bundled, *valid], checked=valid)
        if not _problems_of(valid):
            return catalogue


def _find_files(folder: Path | None, *patterns: str) -> list[Path]:
    """Lists the matching files, but not hidden ones such as `.#promo.yaml`, which editors leave behind."""
    if folder is None:
        return []
    found = (path for pattern in patterns for path in folder.glob(pattern))
    visible = (p for p in found if not any(part.startswith(".") for part in p.relative_to(folder).parts))
    # The first of two sets with the same id wins, so `promo.yaml` must sort before `promo - Copy.yaml`.
    return sorted(visible, key=lambda path: (path.with_suffix(""), path))


def _merge_sets(
    keywords: list[Keyword], stickers: list[Sticker], readers: list["_SetReader"], checked: list["_SetReader"]
) -> Catalogue:
    """Merges the sets into a catalogue, and validates the `checked` readers' sets against it."""
    sets: dict[str, CardSet] = {}
    cards: dict[str, Card] = {}
    glossary = {keyword.name: keyword for keyword in keywords}
    stickers_by_number = {sticker.number: sticker for sticker in stickers}
    changes: list[PrintChange] = []
    for reader in readers:
        if not (card_set := reader.card_set):
            continue
        if conflicts := list(set_conflicts(card_set, sets, stickers_by_number)):
            reader.report(reader.path, "the set", conflicts)
            continue
        sets[card_set.id] = card_set
        cards |= reader.cards
        changes += reader.changes
        for keyword in card_set.keywords:
            glossary.setdefault(keyword.name, keyword)
        for sticker in card_set.stickers:
            stickers_by_number.setdefault(sticker.number, sticker)
    catalogue = Catalogue(sets, cards, tuple(glossary.values()), stickers_by_number, tuple(changes))
    # With a card missing, every reference to it would be reported too.
    if not _problems_of(readers):
        for reader in checked:
            reader.check(catalogue)
    return catalogue


class _SetReader:
    """Reads the files of one set, and collects their problems instead of raising an error."""

    def __init__(self, *, own: bool = False) -> None:
        self.own = own
        self.problems: list[str] = []
        self.path = Path()
        self.card_set: CardSet | None = None
        self.cards: dict[str, Card] = {}
        self.card_files: dict[str, Path] = {}
        self.changes: list[PrintChange] = []

    def report(self, path: Path, subject: str, problems: Iterable[tuple[str, str]]) -> None:
        self.problems += [
            f"{path.parent.name}/{path.name}: {subject}: {field}: {cause}" for field, cause in problems
        ]

    def parse_file(self, path: Path, kind: type) -> Any:
        """Parses a file whose top level must be of type `kind`. On failure it notes why and returns None."""
        try:
            text = documents.read_text(path) if self.own else documents.read_bundled(path)
            data = documents.parse(f"{path.parent.name}/{path.name}", text).data
        except Malformed as error:
            self.problems.append(str(error))
            return None
        if isinstance(data, kind):
            return data
        self.report(path, "the file", [("top level", "must be a list" if kind is list else "must hold keys")])
        return None

    def validate(self, model: type[R], data: Any, path: Path, subject: str, set_id: str = "") -> R | None:
        """Validates data as a `model`. On failure it notes the problems and returns None."""
        try:
            return model.model_validate(data, context={"set": set_id})
        except ValidationError as error:
            problems = [(_field_label(where, data), cause) for where, cause in validation_problems(error)]
            self.report(path, subject, problems)
            return None

    def read_records(self, model: type[R], path: Path, set_id: str = "") -> list[R]:
        """Reads a file that holds a list of `model`, and returns its valid entries."""
        items = enumerate(self.parse_file(path, list) or [], 1)
        records = [self.validate(model, item, path, f"entry {number}", set_id) for number, item in items]
        return [record for record in records if record]

    def read_set(self, path: Path) -> Self:
        """Reads a set's file, and the rest of its folder if the file is a `set.yaml`."""
        self.path = path
        if (set_data := self.parse_file(path, dict)) is None:
            return self
        inline_cards = set_data.pop("cards", None) or []
        set_data["own"] = self.own
        card_set = self.validate(CardSet, set_data, path, "the set", str(set_data.get("id")))
        if not isinstance(inline_cards, list):
            self.report(path, "the set", [("cards", "must be a list")])
        if not card_set or self.problems:
            return self
        self.card_set = card_set
        for data in inline_cards:
            self.read_card(card_set, data, path)
        if path.name == "set.yaml":
            self.read_folder(card_set)
        return self

    def read_folder(self, card_set: CardSet) -> None:
        """Reads the card files and the print changes that lie beside `set.yaml`."""
        for file in _find_files(self.path.parent, "*.yaml"):
            if file.name == "changes.yaml":
                changes = self.read_records(PrintChange, file, card_set.id)
                self.changes = [change.model_copy(update={"set": card_set.id}) for change in changes]
            elif file != self.path and (data := self.parse_file(file, dict)) is not None:
                card = self.read_card(card_set, data, file)
                if card and file.stem.lstrip("0") != str(card.number).lstrip("0"):
                    self.report(file, f"card {card.id}", [("number", "does not match the file's name")])

    def check(self, catalogue: Catalogue) -> None:
        """Checks the set, its cards and its print changes against the whole catalogue."""
        if self.card_set:
            self.report(self.path, "the set", set_problems(self.card_set, catalogue))
        if self.problems:
            return
        for card in self.cards.values():
            self.report(self.card_files[card.id], f"card {card.id}", card_problems(card, catalogue))
        for number, change in enumerate(self.changes, 1):
            found = change_problems(change, catalogue)
            self.report(self.path.with_name("changes.yaml"), f"change {number}", found)

    def check_titles(self, titles: TitleChecker) -> None:
        """Checks that no text of the set gives away another card's title."""
        if self.card_set:
            self.report(self.path, "the set", titles.set_problems(self.card_set))
        for card in self.cards.values():
            self.report(self.card_files[card.id], f"card {card.id}", titles.problems(card, [card]))
        for number, change in enumerate(self.changes, 1):
            found = titles.change_problems(change)
            self.report(self.path.with_name("changes.yaml"), f"change {number}", found)

    def read_card(self, card_set: CardSet, data: Any, path: Path) -> Card | None:
        fields = data if isinstance(data, dict) else {}
        subject = f"card {card_set.id}:{str(fields.get('number', path.stem))[:10]}"
        card = self.validate(Card, {**fields, "set": card_set.id}, path, subject, card_set.id)
        if card and card.id in self.cards:
            self.report(path, subject, [("number", "is used twice")])
        elif card:
            self.cards[card.id], self.card_files[card.id] = card, path
        return card


def _field_label(where: KeyPath, data: Any) -> str:
    """Spells a path such as stages.1.fame as `stage 4: fame`, by the stage's own number."""
    if len(where) > 2 and where[0] == "stages":
        return f"stage {data['stages'][where[1]].get('stage', '?')}: {field_name(where[2:])}"
    return field_name(where)

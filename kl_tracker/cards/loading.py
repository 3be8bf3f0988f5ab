"""Loads data/, and the player's own sets, into a validated catalogue."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic import ValidationError

from kl_tracker.cards.card_sets import CardSet
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.checks import Problem, card_problems, change_problems, steps_problems
from kl_tracker.cards.documents import Where, complaints, field_name, parse, read_bundled, read_text
from kl_tracker.cards.fields import Record
from kl_tracker.cards.ids import OWN
from kl_tracker.cards.printings import PrintChange
from kl_tracker.cards.schema import Card, Keyword, Sticker
from kl_tracker.cards.titles import Titles
from kl_tracker.errors import Malformed
from kl_tracker.text import plural

R = TypeVar("R", bound=Record)


class BadData(Malformed):
    """Reports every problem in the card files, one per line."""

    def __init__(self, problems: list[str]) -> None:
        found = (
            f"The card files have {plural(len(problems), 'problem')}. Mend them, or move a set of yours away:"
        )
        super().__init__("\n".join([found, *problems]))
        self.problems = problems


def load_catalogue(data: Path, own_sets: Path | None = None, *, lenient: bool = False) -> Catalogue:
    """Reads and checks the bundled sets and the player's own.

    A set is a folder with `set.yaml` and one file per card, or a single file with its cards under `cards`.
    With `lenient`, an invalid set of the player's is left out and the catalogue's `problems` say why.
    Texts are then not checked for spoilers, since a spoiler does not stop a set from being played.
    """
    common = _SetLoader()
    keywords = common.records(Keyword, data / "keywords.yaml")
    stickers = common.records(Sticker, data / "stickers.yaml")
    bundled = [_SetLoader().read_set(path) for path in _files(data, "*/set.yaml")]
    own = [_SetLoader(own=True).read_set(path) for path in _files(own_sets, "*/set.yaml", "*.yaml", "*.yml")]
    catalogue = _put_together(keywords, stickers, bundled, checked=bundled)
    if not (lenient or any(reader.problems for reader in bundled)):
        titles = Titles(catalogue)
        for name, entries in (("keywords.yaml", keywords), ("stickers.yaml", stickers)):
            for entry in entries:
                common.report(data / name, entry.name, titles.problems(entry))
        for reader in bundled:
            reader.check_titles(titles)
    if problems := [problem for reader in (common, *bundled) for problem in reader.problems]:
        raise BadData(problems)
    # One set may refer to another's cards, so leaving one out can break the next.
    for _ in range(len(own) + 1 if own else 0):
        good = [reader for reader in own if not reader.problems]
        catalogue = _put_together(keywords, stickers, [*bundled, *good], checked=good)
        if not any(reader.problems for reader in good):
            break
    for reader in [] if lenient else [reader for reader in own if not reader.problems]:
        reader.check_titles(Titles(catalogue))
    problems = [problem for reader in own for problem in reader.problems]
    if problems and not lenient:
        raise BadData(problems)
    return replace(catalogue, problems=tuple(problems))


def _files(folder: Path | None, *patterns: str) -> list[Path]:
    """Lists the matching files, but not hidden ones such as `.#promo.yaml`, which editors leave behind."""
    if folder is None:
        return []
    found = (path for pattern in patterns for path in folder.glob(pattern))
    shown = (p for p in found if not any(part.startswith(".") for part in p.relative_to(folder).parts))
    # Of two sets with one id the first counts: `promo.yaml`, not `promo - Copy.yaml`.
    return sorted(shown, key=lambda path: (path.with_suffix(""), path))


def _put_together(
    keywords: list[Keyword], stickers: list[Sticker], readers: list["_SetLoader"], checked: list["_SetLoader"]
) -> Catalogue:
    """Merges the sets into a catalogue, and validates the `checked` readers' sets against it."""
    sets: dict[str, CardSet] = {}
    cards: dict[str, Card] = {}
    glossary = {keyword.name: keyword for keyword in keywords}
    sheet = {sticker.number: sticker for sticker in stickers}
    changes: list[PrintChange] = []
    for reader in readers:
        if not (card_set := reader.card_set):
            continue
        if clashes := list(_clashes(card_set, sets, sheet)):
            reader.report(reader.path, "the set", clashes)
            continue
        sets[card_set.id] = card_set
        cards |= reader.cards
        changes += reader.changes
        for keyword in card_set.keywords:
            glossary.setdefault(keyword.name, keyword)
        for sticker in card_set.stickers:
            sheet.setdefault(sticker.number, sticker)
    catalogue = Catalogue(sets, cards, tuple(glossary.values()), sheet, tuple(changes))
    # With a card missing, every reference to it would be reported too.
    if not any(reader.problems for reader in readers):
        for reader in checked:
            reader.check(catalogue)
    return catalogue


def _clashes(card_set: CardSet, sets: dict[str, CardSet], sheet: dict[str, Sticker]) -> Iterator[Problem]:
    """Yields each id or sticker of a set that conflicts with the sets already loaded."""
    if card_set.id in (OWN, *sets):
        by = f" by {sets[card_set.id].name}" if card_set.id in sets else ""
        yield "id", f"is taken{by}; the cards that a campaign holds of yours stay as they are"
        return
    taken = [one.id for other in sets.values() for one in other.expansions]
    for one in card_set.expansions:
        if one.id in taken:
            yield "expansions", f"the id {one.id} is taken; give {one.name} another `id`"
        taken.append(one.id)
    for sticker in card_set.stickers:
        known = sheet.get(sticker.number, sticker)
        if known.model_copy(update={"name": sticker.name, "gives": sticker.gives}) != sticker:
            yield "stickers", f"sticker {sticker.number} is known already, and gives {known.gives}"


def _set_problems(card_set: CardSet, catalogue: Catalogue) -> Iterator[Problem]:
    named = {
        "size": [f"{card_set.id}:{number}" for number in range(card_set.size or 0)],
        "introduction": card_set.introduction,
        "foundations": card_set.foundations,
    }
    for one in card_set.expansions:
        at, steps = f"expansions: {one.name}", list(one.all_steps())
        in_steps = [card_id for step in steps for card_id in step.cards]
        named[at] = [*filter(None, [one.cover]), *one.deck, *one.never_return, *in_steps]
        if one.sticker and one.sticker not in catalogue.stickers:
            yield at, f"there is no sticker {one.sticker}; list it under the set's `stickers`"
        if card_set.own and one.phase not in ("expansion", "small"):
            yield at, "`phase` must be expansion or small"
        if steps and not (one.cover or any(card.set == card_set.id for card in catalogue.cards.values())):
            yield at, "a set with steps needs a card"
        yield from ((at, cause) for cause in dict.fromkeys(steps_problems(steps, catalogue)))
        for step in steps:
            if step.do == "discover" and not step.cards and one.phase == "expansion" and not one.deck:
                yield at, "`discover` needs `cards`, or the expansion a `deck`"
            if step.do == "foundation" and not card_set.foundations:
                yield at, "`foundation` needs the set's `foundations`"
    for field, card_ids in named.items():
        yield from ((field, f"card {c} is missing") for c in card_ids if c not in catalogue.cards)


def _printing_problems(change: PrintChange, catalogue: Catalogue) -> Iterator[Problem]:
    for card_id in filter(catalogue.cards.__contains__, change.cards):
        card = catalogue.cards[card_id]
        if change.printing not in (known := catalogue.printings_of(card.set)):
            yield "printing", f"use one of {', '.join(known)}"
        if not (change.wording or change.facts.plain() or change.was):
            continue
        if change.stage is None or change.stage not in card.stage_numbers:
            yield "stage", f"card {card_id} has no stage {change.stage}"
        elif not all(1 <= at <= len(card.stage(change.stage).effects) for at in change.wording):
            yield "wording", f"stage {change.stage} of card {card_id} has no such effect"


class _SetLoader:
    """Reads one set, and gathers what is wrong with it."""

    def __init__(self, *, own: bool = False) -> None:
        self.own = own
        self.problems: list[str] = []
        self.path = Path()
        self.card_set: CardSet | None = None
        self.cards: dict[str, Card] = {}
        self.files: dict[str, Path] = {}
        self.changes: list[PrintChange] = []

    def report(self, path: Path, what: str, problems: Iterable[tuple[str, str]]) -> None:
        self.problems += [
            f"{path.parent.name}/{path.name}: {what}: {field}: {cause}" for field, cause in problems
        ]

    def content(self, path: Path, kind: type) -> Any:
        """Parses a file whose top level must be of type `kind`. On failure it notes why and returns None."""
        try:
            text = read_text(path) if self.own else read_bundled(path)
            data = parse(f"{path.parent.name}/{path.name}", text).data
        except Malformed as error:
            self.problems.append(str(error))
            return None
        if isinstance(data, kind):
            return data
        self.report(path, "the file", [("top level", "must be a list" if kind is list else "must hold keys")])
        return None

    def record(self, model: type[R], data: Any, path: Path, what: str, card_set: str = "") -> R | None:
        """Validates data as a `model`. On failure it notes the problems and returns None."""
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

    def read_set(self, path: Path) -> Self:
        self.path = path
        if (head := self.content(path, dict)) is None:
            return self
        listed = head.pop("cards", None) or []
        card_set = self.record(CardSet, {**head, "own": self.own}, path, "the set", str(head.get("id")))
        if not isinstance(listed, list):
            self.report(path, "the set", [("cards", "must be a list")])
        if not card_set or self.problems:
            return self
        self.card_set = card_set
        for data in listed:
            self.read_card(card_set, data, path)
        for file in _files(path.parent, "*.yaml") if path.name == "set.yaml" else []:
            if file.name == "changes.yaml":
                changes = self.records(PrintChange, file, card_set.id)
                self.changes = [change.model_copy(update={"set": card_set.id}) for change in changes]
            elif file != path and (data := self.content(file, dict)) is not None:
                card = self.read_card(card_set, data, file)
                if card and file.stem.lstrip("0") != str(card.number).lstrip("0"):
                    self.report(file, f"card {card.id}", [("number", "does not match the file's name")])
        return self

    def check(self, catalogue: Catalogue) -> None:
        if self.card_set:
            self.report(self.path, "the set", _set_problems(self.card_set, catalogue))
        if self.problems:
            return
        for card in self.cards.values():
            self.report(self.files[card.id], f"card {card.id}", card_problems(card, catalogue))
        for at, change in enumerate(self.changes, 1):
            found = [*change_problems(change, catalogue), *_printing_problems(change, catalogue)]
            self.report(self.path.with_name("changes.yaml"), f"change {at}", found)

    def check_titles(self, titles: Titles) -> None:
        if self.card_set:
            self.report(self.path, "the set", titles.in_set(self.card_set))
        for card in self.cards.values():
            self.report(self.files[card.id], f"card {card.id}", titles.problems(card, [card]))
        for at, change in enumerate(self.changes, 1):
            self.report(self.path.with_name("changes.yaml"), f"change {at}", titles.in_change(change))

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
    """Spells a path such as stages.1.fame as `stage 4: fame`, by the stage's own number."""
    if len(where) > 2 and where[0] == "stages":
        return f"stage {data['stages'][where[1]].get('stage', '?')}: {field_name(where[2:])}"
    return field_name(where)

"""A table file: what lies on the table, typed as YAML."""

from typing import Any

from kl_tracker.campaigns.files import typed_yaml
from kl_tracker.campaigns.files.layout import CARD_KEYS, WEAR_KEYS, Layout
from kl_tracker.cards.catalogue import Catalogue, read_base_printing, read_printing
from kl_tracker.cards.documents import Document, Where
from kl_tracker.cards.ids import HOME_SET, read_numbers
from kl_tracker.cards.printings import Printing
from kl_tracker.errors import Ambiguous, Malformed
from kl_tracker.offers import offer
from kl_tracker.rules.setup import table
from kl_tracker.rules.state.kingdom import Place
from kl_tracker.text import fold, whole_number

_KEYS = ("kingdom", "fleet", "destroyed", "printing", "base_printing", "purged_fame", "next_card")


def read(name: str, text: str, catalogue: Catalogue, printing: Printing | None, *, base: bool) -> Layout:
    return read_into(name, text, Layout(catalogue, printing, base=base))


def read_into(name: str, text: str, layout: Layout) -> Layout:
    document = typed_yaml.read(name, text, layout.remark)
    if document.data is None:
        raise Malformed(f"{name} is empty. List the cards under `kingdom` and `fleet`.")
    if isinstance(document.data, dict) and {"format", "version"} <= document.data.keys():
        raise Malformed(
            f"{name} is not a table file. It looks like an export.", offer("read it", "import", file=name)
        )
    keys = typed_yaml.keyed(document, [], document.data, _KEYS)
    where, top = keys.pop("next_card", ([], ""))
    for key, take in (("printing", _take_printing), ("base_printing", _take_base_printing)):
        if key in keys:
            place, value = keys.pop(key)
            with typed_yaml.at(document, place):
                take(layout, typed_yaml.word(value))
    for key, placed in keys.items():
        for place, item in typed_yaml.items(*placed):
            with typed_yaml.at(document, place):
                if key == "purged_fame":
                    layout.add_purges(typed_yaml.word(item))
                elif key == "destroyed":
                    layout.remove("destroyed", typed_yaml.word(item))
                else:
                    _lay(layout, "fleet" if key == "fleet" else "kingdom", document, place, item)
    with typed_yaml.at(document, where):
        tops = layout.cards(typed_yaml.word(top))
        if len(tops) > 1:
            raise Malformed("`next_card` is one card. Give the number on top of the box.")
        layout.settle(tops[0].id(layout.bare_set) if tops else None)
    return layout


def _take_printing(layout: Layout, text: str) -> None:
    stated, progress = read_printing(text), layout.play.progress
    if layout.printing_is_given and progress.printing != stated:
        raise Ambiguous(f"the file says printing {stated}, and you gave {progress.printing}. Keep one.")
    layout.restart_from(progress.model_copy(update={"printing": stated}))


def _take_base_printing(layout: Layout, text: str) -> None:
    stated, progress = read_base_printing(text), layout.play.progress
    if (given := progress.printings.get(HOME_SET, stated)) != stated:
        raise Ambiguous(f"the file says the {stated} print of the base game, and you gave {given}. Keep one.")
    layout.restart_from(progress.model_copy(update={"printings": {HOME_SET: stated}}))


def _lay(layout: Layout, place: Place, document: Document, where: Where, item: Any) -> None:
    first = fold(next(iter(item), "")) if isinstance(item, dict) else ""
    if not isinstance(item, dict) or (
        len(item) == 1 and (first in layout.play.sets or read_numbers(first, layout.play.sets))
    ):
        layout.lay(place, {"card": typed_yaml.word(item)})
        return
    keys = typed_yaml.keyed(document, where, item, CARD_KEYS)
    card_ids = layout.lay(place, {key: value for key, (_, value) in keys.items()})
    stages_at, stages = keys.get("stages", ([], {}))
    if not isinstance(stages, dict):
        raise Malformed(
            "`stages` must hold stage numbers, as in `stages: {1: {marks: 3}}`. Check the brackets."
        )
    for written, on_it in stages.items():
        with typed_yaml.at(document, [*stages_at, written]):
            stage = whole_number(written, "the stage", 0, 99)
            worn = typed_yaml.keyed(document, [*stages_at, written], on_it, WEAR_KEYS)
            for card_id in card_ids:
                if stage in layout.play.held(card_id).wear:
                    raise Ambiguous(f"stage {stage} of card {card_id} is described twice. Keep one.")
                table.put_on(
                    layout.play, card_id, stage, layout.worn({key: value for key, (_, value) in worn.items()})
                )

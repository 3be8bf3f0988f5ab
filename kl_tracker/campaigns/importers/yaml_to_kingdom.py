"""Reads a "table file": YAML in which a player has typed the cards that lie on their (physical) table.

For example: `{kingdom: [fk:9], fleet: [{card: 83, stage: 3}], purged_fame: [88], next_card: 71}`.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from kl_tracker.campaigns.importers import campaign_progress, typed_yaml
from kl_tracker.campaigns.importers.kingdom_builder import CARD_KEYS, MARKING_KEYS, KingdomBuilder
from kl_tracker.campaigns.importers.refusals import unknown_format_error
from kl_tracker.campaigns.importers.typed_yaml import scalar
from kl_tracker.cards.catalogue import read_base_printing, read_printing
from kl_tracker.cards.documents import Document, KeyPath
from kl_tracker.cards.ids import DEFAULT_SET, HOME_SET, read_numbers
from kl_tracker.errors import Ambiguous, Malformed, Refused
from kl_tracker.offers import offer
from kl_tracker.rules.deck.notation import apply_markings
from kl_tracker.rules.state.kingdom import Place
from kl_tracker.text import fold, suggestion, whole_number

_CARD_LISTS = ("kingdom", "fleet", "destroyed", "next_card")
_KEYS = (*_CARD_LISTS, "printing", "base_printing", "purged_fame")
# One of the keys and its colon, at the start of a line or after `{` or `,`, however it is quoted.
_ANY_KEY = re.compile(
    rf"""(?:^[\s"'“-]{{0,20}}|[{{,][\s"'“]{{0,20}})(?:{"|".join(_KEYS).replace("_", ".")})["'”]?[ \xa0]*:""",
    re.IGNORECASE | re.MULTILINE,
)


def read(filename: str, text: str, builder: KingdomBuilder) -> None:
    document = _parse(filename, text)
    builder.remarks += typed_yaml.cut_off_text_warnings(document)
    keys = typed_yaml.read_mapping(document, [], document.data, _KEYS)
    builder.finder.note_sets(_card_texts(builder, [keys[key][1] for key in _CARD_LISTS if key in keys]))
    next_card_path, next_card_value = keys.pop("next_card", ([], ""))
    for key, set_printing in (("printing", _set_printing), ("base_printing", _set_base_printing)):
        if key in keys:
            where, value = keys.pop(key)
            with typed_yaml.located_at(document, where):
                set_printing(builder, scalar(value))
    for key, (where, value) in keys.items():
        if fold(str(value)) != "none":
            _add_list(builder, key, document, where, value)
    with typed_yaml.located_at(document, next_card_path or ["kingdom"]):
        numbers = builder.finder.cards(scalar(next_card_value))
        if len(numbers) > 1:
            raise Malformed("`next_card` is one card. Give the number on top of the box.")
        next_card = numbers[0].id(builder.finder.default_set) if numbers else None
        campaign_progress.infer_from_card_list(builder, next_card, lists_home="kingdom" in keys)


def _add_list(builder: KingdomBuilder, key: str, document: Document, where: KeyPath, items: Any) -> None:
    for item_path, item in typed_yaml.list_items(where, items):
        with typed_yaml.located_at(document, item_path):
            if key == "purged_fame":
                builder.add_purges(scalar(item))
            elif key == "destroyed":
                builder.add_gone_cards("destroyed", scalar(item))
            else:
                _add_item(builder, "fleet" if key == "fleet" else "kingdom", document, item_path, item)


def _parse(filename: str, text: str) -> Document:
    """Parses the file. This format is tried last, so a file of an unknown format is refused here."""
    try:
        document = typed_yaml.read(filename, text)
    except Malformed as error:
        if text.lstrip().startswith("<") or not _ANY_KEY.search(text):
            raise unknown_format_error(filename) from error
        raise
    if document.data is None:
        raise Malformed(f"{filename} is empty. List the cards under `kingdom` and `fleet`.")
    keys = [typed_yaml.normal_key(key) for key in document.data] if isinstance(document.data, dict) else [""]
    if "format" in keys and document.data.get("format") == "kl-campaign":
        raise Malformed(
            f"{filename} is an export, not a table file.", offer("read it", "import", file=filename)
        )
    resembles_ours = any(suggestion(key, _KEYS, list_all=False) for key in keys[: len(_KEYS)])
    if "format" in keys or (keys and not resembles_ours):
        raise unknown_format_error(filename)
    return document


def _card_texts(builder: KingdomBuilder, card_lists: list[Any]) -> Iterator[str]:
    """Lists every number and title by which the file names a card."""
    for card_list in card_lists:
        for _, item in typed_yaml.list_items([], card_list):
            if _is_just_a_card(builder, item):
                names = [item]
            else:
                names = [value for key, value in item.items() if fold(key) == "card"]
            with suppress(Refused):
                yield from map(scalar, names)


def _is_just_a_card(builder: KingdomBuilder, item: Any) -> bool:
    """Tells whether an item is only a card reference. YAML parses `83: 3` and `fk: 74` as mappings."""
    if not isinstance(item, dict):
        return True
    first = fold(next(iter(item), ""))
    with suppress(Refused):
        return len(item) == 1 and bool(first in builder.play.sets or read_numbers(first, builder.play.sets))
    return True


def _set_printing(builder: KingdomBuilder, text: str) -> None:
    stated, given = read_printing(text), builder.options.printing
    if given not in (None, stated):
        raise Ambiguous(f"the file says printing {stated}, and you gave {given}. Keep one.")
    builder.play.set_printing(DEFAULT_SET, stated)


def _set_base_printing(builder: KingdomBuilder, text: str) -> None:
    stated, given = read_base_printing(text), builder.options.base_printing
    if given not in (None, stated):
        raise Ambiguous(f"the file says the {stated} print of the base game, and you gave {given}. Keep one.")
    builder.play.set_printing(HOME_SET, stated)


def _add_item(builder: KingdomBuilder, place: Place, document: Document, where: KeyPath, item: Any) -> None:
    """Adds the cards of one list item to the kingdom, with what the item says is on their stages."""
    if _is_just_a_card(builder, item):
        builder.add_entry(place, {"card": scalar(item)})
        return
    keys = typed_yaml.read_mapping(document, where, item, CARD_KEYS)
    card_ids = builder.add_entry(place, {key: value for key, (_, value) in keys.items()})
    stages_path, stages = keys.get("stages", ([], {}))
    if not isinstance(stages, dict):
        raise Malformed(
            "`stages` must hold stage numbers, as in `stages: {1: {marks: 3}}`. Check the brackets."
        )
    for stage_key, stage_values in stages.items():
        with typed_yaml.located_at(document, [*stages_path, stage_key]):
            stage = whole_number(stage_key, "the stage", 0, 99)
            entry = typed_yaml.read_mapping(document, [*stages_path, stage_key], stage_values, MARKING_KEYS)
            markings = builder.read_markings({key: value for key, (_, value) in entry.items()})
            for card_id in card_ids:
                if stage in builder.play.state_of(card_id).markings:
                    raise Ambiguous(f"stage {stage} of card {card_id} is described twice. Keep one.")
                apply_markings(builder.play, card_id, stage, markings)

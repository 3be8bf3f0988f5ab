"""Reads `kl_card` and `kl_campaign`, the two JSON columns of a CSV file that kl has exported.

They hold what the ordinary columns cannot, such as the marks on a card's other stages and the progress.
"""

import json
import re
from typing import TypeVar

from pydantic import Field, ValidationError

from kl_tracker.campaigns.importers.kingdom_builder import KingdomBuilder
from kl_tracker.cards.documents import field_name, validation_problems
from kl_tracker.cards.fields import Record
from kl_tracker.cards.ids import HOME_SET, OWN, read_numbers, set_of, split_names
from kl_tracker.errors import Malformed
from kl_tracker.rules.state import invariants
from kl_tracker.rules.state.kingdom import OWNED, CardState, Place, Progress

R = TypeVar("R", bound=Record)
# Text that a spreadsheet would run as a formula, or whose apostrophe it would take to mark a number as text.
# We write an apostrophe before it, and read past that.
ESCAPED_TEXT = re.compile(r"'*[=+@-]|'+\d+$")


class CampaignCell(Record):
    """Holds the content of `kl_campaign`. `gone` lists the cards that are out of the box and not owned."""

    progress: Progress
    gone: dict[Place, str] = Field(default_factory=dict)


def read_card(cell: str) -> CardState:
    """Reads a cell of `kl_card`. The card's place and stage are in columns of their own."""
    return _parse_cell(CardState, "kl_card", cell, place="kingdom", seen=True)


def read_campaign(cell: str) -> CampaignCell:
    return _parse_cell(CampaignCell, "kl_campaign", cell)


def restore_card(builder: KingdomBuilder, saved: CardState, card_id: str) -> None:
    """Restores the state in a `kl_card` cell to a card that was just imported."""
    state = builder.play.state_of(card_id)
    facts = saved.facts if saved.facts and saved.facts.id == card_id else state.facts
    state = saved.model_copy(update={"place": state.place, "stage": state.stage, "facts": facts})
    if problem := next(invariants.card_problems(builder.play, card_id, state), None):
        raise Malformed(f"by the column kl_card, card {card_id} {problem}. Empty that cell.")
    builder.play.cards[card_id] = state


def restore_progress(builder: KingdomBuilder, campaign: CampaignCell) -> None:
    """Restores the printings, the score path and the progress. Call this before importing any card."""
    if builder.options.base and campaign.progress.phase != "base":
        raise Malformed("this file is of a campaign that is past the base game. Import it as it is.")
    printing = builder.options.printing or campaign.progress.printing
    builder.set_progress(campaign.progress.model_copy(update={"printing": printing}))
    if builder.options.base_printing:
        builder.play.set_printing(HOME_SET, builder.options.base_printing)


def restore_gone_cards(builder: KingdomBuilder, campaign: CampaignCell) -> None:
    """Records the cards that are gone, except those of a set that is not installed here."""
    play = builder.play
    for place, card_list in campaign.gone.items():
        for name in split_names([card_list], play.sets):
            for number in read_numbers(name, play.sets) or []:
                card_id = number.id(builder.finder.default_set)
                is_new = play.exists(card_id) and card_id not in play.cards and set_of(card_id) != OWN
                if is_new and place not in OWNED:
                    play.update_card(card_id, place=place, seen=place == "waiting")


def _parse_cell(model: type[R], column: str, cell: str, **fixed: object) -> R:
    try:
        return model.model_validate({**json.loads(cell), **fixed})
    except ValidationError as error:
        where, cause = next(validation_problems(error))
        raise Malformed(
            f"the column {column} is damaged ({field_name(where)}: {cause}). Empty it."
        ) from error
    except (ValueError, TypeError, RecursionError) as error:
        raise Malformed(f"the column {column} is damaged. Empty it.") from error

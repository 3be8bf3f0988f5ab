"""Reads and writes a plan file, which holds the player's choices for card 159, the end of Distant Lands.

`purge_goal` is a yes or no. `trade`, `crates` and `join` list the fleet's cards that are traded, that go into
crates, and that join the kingdom.
"""

import json
from collections.abc import Callable, Mapping
from pathlib import Path

from kl_tracker.campaigns.importers import typed_yaml
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.cards.documents import read_text
from kl_tracker.cards.ids import DEFAULT_SET
from kl_tracker.deltas import JsonObject
from kl_tracker.errors import Malformed
from kl_tracker.rules.state import card_refs
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import FLEET_PLACES
from kl_tracker.text import fold, quoted, yes_or_no

_CARD_LISTS = ("trade", "crates", "join")


def read_plan(tracker: Tracker, path: Path, tell: Callable[[str], None] = lambda remark: None) -> JsonObject:
    """Reads a plan's answers, with each card as its id."""
    document = typed_yaml.read(path.name, read_text(path))
    if document.data is None:
        tell(f"{path.name} is an empty plan: the goal is kept, every seafaring card joins, no crate is used.")
    keys = typed_yaml.read_mapping(document, [], document.data, ("purge_goal", *_CARD_LISTS))
    plan: JsonObject = {}
    with tracker.open_campaign() as opened:
        for key, (key_path, value) in keys.items():
            if key == "purge_goal":
                with typed_yaml.located_at(document, key_path):
                    plan[key] = yes_or_no(typed_yaml.scalar(value), "purge_goal")
                continue
            plan[key] = []
            for item_path, item in typed_yaml.list_items(key_path, value):
                with typed_yaml.located_at(document, item_path):
                    for card_id in _card_ids(opened.game, typed_yaml.scalar(item)):
                        if card_id in plan[key]:
                            raise Malformed(f"card {card_id} is under `{key}` twice. List it once.")
                        plan[key].append(card_id)
    return plan


def _card_ids(game: Game, text: str) -> list[str]:
    """Reads an item of a list. A number without a set or letters is a card of Distant Lands."""
    card_ids = []
    for ref in card_refs.parse_list(game, [text]) if fold(text) != "none" else []:
        if not ref.numbers or ref.letters:
            card_ids += card_refs.resolve_list(
                game, [ref.text], [face.id for face in game.faces(*FLEET_PLACES)]
            )
        elif game.exists(card_id := ref.numbers[0].id(DEFAULT_SET)):
            card_ids.append(card_id)
        else:
            raise Malformed(f"the fleet has no card {quoted(ref.text)}. Give its number, as in 83 or fk:48.")
    return card_ids


def plan_text(plan: Mapping[str, object]) -> str:
    """Writes a plan's answers as the text of a plan file."""
    lists = [f"{key}: {json.dumps(cards)}" for key, cards in plan.items() if key in _CARD_LISTS]
    head = "# The answers to card 159. Carry them out with: kl finish --plan FILE"
    return "\n".join([head, f"purge_goal: {str(plan['purge_goal']).lower()}", *lists, ""])

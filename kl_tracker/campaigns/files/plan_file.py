"""Plan files: the answers to card 159."""

import json
from pathlib import Path

from kl_tracker.campaigns.desk import Desk, View
from kl_tracker.campaigns.files import typed_yaml
from kl_tracker.campaigns.homecoming import PlanAnswers
from kl_tracker.cards.documents import read_text
from kl_tracker.cards.ids import DEFAULT_SET, read_numbers, split_names
from kl_tracker.errors import Ambiguous, Malformed
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import ABROAD
from kl_tracker.text import fold, listing, shown, yes_or_no

_LISTS = ("trade", "crates", "join")


def read_plan(desk: Desk, path: Path) -> View:
    """The plan's answers; and under `remarks`, if there are any, what to tell the player about the file."""
    remarks: list[str] = []
    document = typed_yaml.read(path.name, read_text(path), remarks.append)
    keys = typed_yaml.keyed(document, [], document.data, ("purge_goal", *_LISTS))
    plan: View = {}
    with desk.seat() as seat:
        for key, (where, value) in keys.items():
            if key == "purge_goal":
                with typed_yaml.at(document, where):
                    plan[key] = yes_or_no(typed_yaml.word(value), "purge_goal")
                continue
            plan[key] = []
            for place, item in typed_yaml.items(where, value):
                with typed_yaml.at(document, place):
                    for card_id in _cards(seat.game, typed_yaml.word(item)):
                        if card_id in plan[key]:
                            raise Malformed(f"card {card_id} is under `{key}` twice. List it once.")
                        plan[key].append(card_id)
    if not plan:
        remarks.append(
            f"{path.name} is an empty plan: the goal is kept, every seafaring card joins, no crate is used."
        )
    return plan | {"remarks": remarks} if remarks else plan


def _cards(game: Game, text: str) -> list[str]:
    card_ids = []
    for name in split_names([text], game.sets):
        if written := read_numbers(name, game.sets):
            found = [one.id(DEFAULT_SET) for one in written]
        else:
            found = [face.id for face in game.faces(*ABROAD) if fold(face.name) == fold(name)]
            if len(found) > 1:
                raise Ambiguous(f"{shown(name)} could be {listing(found, 'or')}. Give the number.")
        if not all(map(game.exists, found)) or not (found or fold(name) == "none"):
            raise Malformed(f"the fleet has no card {shown(name)}. Give its number, as in 83 or fk:48.")
        card_ids += found
    return card_ids


def plan_text(plan: PlanAnswers) -> str:
    lists = [f"{key}: {json.dumps(cards)}" for key, cards in plan.items() if key in _LISTS]
    head = "# The answers to card 159. Carry them out with: kl finish --plan FILE"
    return "\n".join([head, f"purge_goal: {str(plan['purge_goal']).lower()}", *lists, ""])

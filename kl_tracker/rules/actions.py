"""An action is a small intent that can be saved: a kind of move, with the player's own arguments."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from inspect import signature
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from kl_tracker.errors import Declined, Malformed, Refused
from kl_tracker.offers import AGAIN, offer
from kl_tracker.rules.deck import piles, untracked
from kl_tracker.rules.procedure import prints
from kl_tracker.rules.procedure.play import Play
from kl_tracker.text import shown

# Named, not imported, so that a command loads only the rules that it runs.
_PROCEDURES = {
    "discover": "player.card_moves.discover",
    "turn": "player.card_moves.turn",
    "downgrade": "player.card_moves.downgrade",
    "reset": "player.card_moves.reset",
    "destroy": "player.card_moves.destroy",
    "undiscover": "player.card_moves.undiscover",
    "purge": "player.card_moves.purge_named",
    "move": "player.card_moves.move",
    "use": "player.card_moves.use",
    "sticker": "player.marking_moves.sticker",
    "unsticker": "player.marking_moves.unsticker",
    "mark": "player.marking_moves.mark",
    "unmark": "player.marking_moves.unmark",
    "write": "player.marking_moves.write",
    "note": "player.marking_moves.note",
    "cross": "player.marking_moves.cross",
    "add": "changes.own_cards.add",
    "correct": "changes.own_cards.correct",
    "path-add": "changes.score_path.add_entry",
    "path-set": "changes.score_path.correct_entry",
    "type": "setup.typing_in.type_in",
    "fix": "repair.fix.fix",
    "check": "repair.deck_check.check",
    "jot": "player.notes.jot",
    "played": "player.expansions.record_played",
    "boxes": "player.expansions.own_boxes",
    "begin": "player.expansions.start_with",
    "swap": "player.swapping.swap",
    "printing": "player.printings.set_printing",
    "several": "actions.several",
    "round": "player.rounds.next_round",
    "sail": "distant_lands.voyage.sail",
    "finish": "distant_lands.card_159_wizard.finish",
}
_GIVE_NUMBERS = ("round", "sail", "purge", "finish")
_ON_HELD_CARDS = (
    "turn",
    "downgrade",
    "reset",
    "use",
    "sticker",
    "mark",
    "write",
    "cross",
    "note",
    "purge",
    "destroy",
    "move",
)
KINDS = tuple(_PROCEDURES)
GUIDED = ("round", "sail", "purge", "finish", "use", "type", "check")


@dataclass(frozen=True)
class Action:
    kind: str
    args: dict[str, Any] = field(default_factory=dict)
    force: bool = False

    @property
    def procedure(self) -> Callable[..., None]:
        if self.kind not in _PROCEDURES:
            raise Malformed(f"There is no move {shown(self.kind)}. Load the page again.")
        module, _, name = _PROCEDURES[self.kind].rpartition(".")
        function: Callable[..., None] = getattr(import_module(f"kl_tracker.rules.{module}"), name)
        return function

    def essence(self) -> tuple[str, dict[str, Any]]:
        """What makes two actions the same, whichever front spelt out the defaults."""
        return self.kind, {name: value for name, value in self.args.items() if value}

    @classmethod
    def checked(cls, kind: str, given: Mapping[str, Any], *, force: bool = False) -> "Action":
        """An action from a form or a file, its arguments converted to the types that its procedure takes."""
        try:
            form = _arguments(cls(kind).procedure).model_validate(given)
        except ValidationError as error:
            first = error.errors()[0]
            field = shown(".".join(map(str, first["loc"])))
            raise Malformed(f"The field {field} does not fit: {first['msg']}. Correct it.") from error
        return cls(kind, form.model_dump(mode="json", exclude_unset=True), force)

    def carry_out(self, play: Play) -> None:
        """First what the move needs and the record may lack: the kingdom, the prints, a card of the pile."""
        args = dict(self.args)
        if (
            self.kind in _GIVE_NUMBERS
            and (self.kind != "finish" or play.on_voyage)
            and piles.kingdom_unknown(play)
        ):
            from kl_tracker.rules.setup.typing_in import ask_for_the_kingdom

            ask_for_the_kingdom(play)
        if self.kind in ("purge", "finish"):
            prints.ask_about_all(play)
        if self.kind in _ON_HELD_CARDS and "card" in args:
            args["card"] = untracked.named_in_a_move(play, args["card"])
        elif self.kind in _ON_HELD_CARDS and args.get("cards"):
            args["cards"] = [untracked.named_in_a_move(play, name) for name in args["cards"]]
        if self.kind == "round" and play.progress.round and piles.pile_in(play, play.active_place):
            play.say(
                "Record what any untracked card did at the round's end, by its number and letters.", "todo"
            )
        self.procedure(play, **args)

    def run(self, play: Play, *, confirmed: bool = False) -> None:
        """A guided procedure that has asked anything ends with a confirmation, and so does card 159."""
        before = play.kingdom
        self.carry_out(play)
        prints.ask_about_changed(play, before)
        guided = self.kind == "finish" or (play.answers and self.kind in GUIDED and self.kind != "use")
        if guided and self.kind != "finish" and play.kingdom == before and not play.has_an_answer:
            guided = False  # there is nothing to confirm
        if (
            guided
            and not confirmed
            and not play.confirm("Record all this?", default=True, suggested=self.kind != "finish", last=True)
        ):
            raise Declined(
                "Nothing has changed.", offer("go on", self.kind), offer("begin again", AGAIN, restart=True)
            )
        play.check_nothing_is_left()


def several(play: Play, moves: Sequence[dict[str, Any]]) -> None:
    """Moves that are recorded together, or not at all. Each has an action's `kind`, `args` and `force`."""
    forced = play.force
    for number, move in enumerate(moves, 1):
        action = Action.checked(str(move.get("kind")), move.get("args", {}))
        if action.kind in ("several", "finish"):
            raise Malformed("That cannot share a line with other moves. Record it by itself.")
        play.carries_out, play.force = False, forced or bool(move.get("force"))
        try:
            action.carry_out(play)
        except Refused as refusal:
            if not play.refused_an_answer:
                refusal.args = (f"{refusal} That was move {number}, so none was recorded.",)
            raise


@cache
def _arguments(procedure: Callable[..., None]) -> type[BaseModel]:
    _, *parameters = signature(procedure).parameters.values()
    fields: dict[str, Any] = {
        p.name: (p.annotation, ... if p.default is p.empty else p.default) for p in parameters
    }
    return create_model("Arguments", __config__=ConfigDict(extra="forbid"), **fields)

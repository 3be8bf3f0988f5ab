"""An action is a kind of move with the player's own arguments, in a form that can be saved."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from inspect import signature
from typing import Any, get_args, get_type_hints

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.errors import Declined, Malformed, Refused
from kl_tracker.offers import AGAIN, offer
from kl_tracker.rules.changes import own_cards, score_path
from kl_tracker.rules.deck import pile_cards, piles
from kl_tracker.rules.distant_lands import card_159_wizard, voyage
from kl_tracker.rules.player import (
    card_moves,
    effects,
    expansions,
    marking_moves,
    notes,
    printings,
    rounds,
    swapping,
)
from kl_tracker.rules.procedure import prints
from kl_tracker.rules.procedure.answers import Answers, Given
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.repair import catching_up, deck_check, fix
from kl_tracker.rules.setup import typing_in
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Kingdom
from kl_tracker.text import shown

GUIDED = ("round", "sail", "purge", "finish", "use", "type", "check")  # their answers are saved
_ON_HELD_CARDS = (
    "turn", "downgrade", "reset", "use", "sticker", "mark", "write", "cross", "note", "purge", "destroy",
    "move",
)  # fmt: skip


@dataclass(frozen=True)
class Action:
    """Holds a kind of move and the player's arguments. `force` records it against the printed card."""

    kind: str
    args: dict[str, Any] = field(default_factory=dict)
    force: bool = False

    @property
    def procedure(self) -> Callable[..., None]:
        if self.kind not in PROCEDURES:
            raise Malformed(f"There is no move {shown(self.kind)}. Load the page again.")
        return PROCEDURES[self.kind]

    def identity(self) -> tuple[str, dict[str, Any]]:
        """Returns what makes two actions the same, whichever front spelt out the defaults."""
        return self.kind, {name: value for name, value in self.args.items() if value}

    @classmethod
    def checked(cls, kind: str, given: Mapping[str, Any], *, force: bool = False) -> "Action":
        """Makes an action from a form or a file, with arguments of the types that its procedure takes."""
        try:
            form = _arguments(cls(kind).procedure).model_validate(given)
        except ValidationError as error:
            first = error.errors()[0]
            field = shown(".".join(map(str, first["loc"])))
            raise Malformed(f"The field {field} does not fit: {first['msg']}. Correct it.") from error
        return cls(kind, form.model_dump(mode="json", exclude_unset=True), force)

    def run(self, play: Play, *, confirmed: bool = False) -> None:
        """Makes the move. Card 159 ends with a confirmation, as does a guided move with questions."""
        before = play.kingdom
        self.carry_out(play)
        prints.offer_after_a_move(play, before)
        catching_up.offer_after_a_move(play, self.kind, before)
        has_asked = self.kind in GUIDED and self.kind != "use" and play.answers.answered
        if (self.kind == "finish" or (has_asked and play.kingdom != before)) and not confirmed:
            self._confirm(play)
        play.answers.refuse_leftovers()

    def carry_out(self, play: Play) -> None:
        """Runs the procedure, after asking for what the record may lack: the kingdom, a card of a pile."""
        args = dict(self.args)
        if piles.kingdom_unknown(play) and self._needs_the_kingdom(play):
            typing_in.ask_for_the_kingdom(play)
        if self.kind in ("purge", "finish"):
            prints.ask_if_unknown(play)
        if self.kind in _ON_HELD_CARDS and "card" in args:
            args["card"] = pile_cards.track_if_in_pile(play, args["card"])
        elif self.kind in _ON_HELD_CARDS and args.get("cards"):
            args["cards"] = [pile_cards.track_if_in_pile(play, name) for name in args["cards"]]
        if self.kind == "round" and play.progress.round and piles.pile_in(play, play.active_place):
            play.say(
                "Record what any untracked card did at the round's end, by its number and letters.", "todo"
            )
        self.procedure(play, **args)

    def _needs_the_kingdom(self, play: Play) -> bool:
        if self.kind in ("finish", "type"):
            return self.kind == "finish" and play.on_voyage
        deals = self.kind == "purge" and not self.args.get("cards")
        return deals or self.kind in ("round", "sail") or play.answers.has(piles.KINGDOM.name)

    def _confirm(self, play: Play) -> None:
        is_routine = self.kind != "finish"
        if not play.ask_yes_no(
            "Record all this?", name="record", suggested=is_routine, if_skipped=True, last=True
        ):
            raise Declined(
                "Nothing has changed.", offer("go on", self.kind), offer("begin again", AGAIN, restart=True)
            )


def several(play: Play, moves: Sequence[dict[str, Any]]) -> None:
    """Makes moves that are recorded together or not at all. Each has a `kind`, `args` and `force`."""
    forced = play.force
    for number, move in enumerate(moves, 1):
        action = Action.checked(str(move.get("kind")), move.get("args", {}))
        if action.kind in ("several", "finish"):
            raise Malformed("That cannot share a line with other moves. Record it by itself.")
        play.carries_out, play.force = False, forced or move.get("force") is True
        try:
            action.carry_out(play)
        except Refused as refusal:
            if not play.answers.last_did_not_fit:
                refusal.args = (f"{refusal} That was move {number}, so none was recorded.",)
            raise


PROCEDURES: dict[str, Callable[..., None]] = {
    "discover": card_moves.discover,
    "turn": card_moves.turn,
    "downgrade": card_moves.downgrade,
    "reset": card_moves.reset,
    "destroy": card_moves.destroy,
    "undiscover": card_moves.undiscover,
    "purge": card_moves.purge_named,
    "move": card_moves.move,
    "use": effects.use,
    "sticker": marking_moves.sticker,
    "unsticker": marking_moves.unsticker,
    "mark": marking_moves.mark,
    "unmark": marking_moves.unmark,
    "write": marking_moves.write,
    "note": marking_moves.note,
    "cross": marking_moves.cross,
    "add": own_cards.add,
    "correct": own_cards.correct,
    "path-add": score_path.add_entry,
    "path-set": score_path.correct_entry,
    "type": typing_in.type_in,
    "fix": fix.fix,
    "check": deck_check.check,
    "jot": notes.jot,
    "played": expansions.record_played,
    "boxes": expansions.own_boxes,
    "begin": expansions.start_with,
    "swap": swapping.swap,
    "printing": printings.set_printing,
    "several": several,
    "round": rounds.next_round,
    "sail": voyage.sail,
    "finish": card_159_wizard.finish,
}


def stored_move(action: Action, play: Play) -> dict[str, Any]:
    """Returns what a history entry keeps of a move, so that `rerun` can make it again."""
    keys = [one.key for one in play.answers.answered if one.key in play.answers.given]
    given = {key: play.answers.given[key].answer for key in keys}
    facts = {"kind": action.kind, "args": action.args, "force": action.force, "given": given}
    return {name: value for name, value in facts.items() if value}


def rerun(
    catalogue: Catalogue, kingdom: Kingdom, move: Mapping[str, Any], earlier: Game | None = None
) -> Play:
    """Makes the move of a history entry again, on another kingdom. It may be refused, or left open.

    An entry of format 1 or 2 has its `answers` in order, as a script gives them.
    """
    action = Action.checked(move["kind"], move.get("args", {}), force=move.get("force") is True)
    given = {key: Given(answer) for key, answer in move.get("given", {}).items()}
    play = Play(
        catalogue, kingdom, Answers(move.get("answers", ()), given), force=action.force, earlier=earlier
    )
    action.run(play)
    return play


@cache
def _arguments(procedure: Callable[..., None]) -> type[BaseModel]:
    _, *parameters = signature(procedure).parameters.values()
    fields: dict[str, Any] = {}
    for one in parameters:
        if one.kind is one.VAR_KEYWORD:  # `Unpack` of a TypedDict, all of whose keys may be left out
            fields |= {
                name: (kind, None) for name, kind in get_type_hints(get_args(one.annotation)[0]).items()
            }
        else:
            fields[one.name] = (one.annotation, ... if one.default is one.empty else one.default)
    return create_model("Arguments", __config__=ConfigDict(extra="forbid"), **fields)

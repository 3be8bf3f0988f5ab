"""Defines `Action`, a move in a form that can be saved, and maps each kind of move to its procedure.

A move is one thing that the player records, such as turning a card or ending a round. Its procedure is the
function that makes it on a `Play`, the working copy of the kingdom, and may ask questions along the way.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from inspect import signature
from typing import Any, get_args, get_type_hints

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.errors import Declined, Malformed, Refused
from kl_tracker.offers import REPEAT_COMMAND, offer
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
from kl_tracker.rules.procedure import printing_questions
from kl_tracker.rules.procedure.answers import Answers, SavedAnswer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.repair import catching_up, deck_check, fix
from kl_tracker.rules.setup import typing_in
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Kingdom
from kl_tracker.text import quoted

# These moves can ask many questions, so the answers are saved until the move is recorded.
GUIDED_KINDS = ("round", "sail", "purge", "finish", "use", "type", "check")
# These moves name a card that the player owns, which may be one of a pile of untracked cards.
_KINDS_NAMING_OWNED_CARDS = (
    "turn", "downgrade", "reset", "use", "sticker", "mark", "write", "cross", "note", "purge", "destroy",
    "move",
)  # fmt: skip


@dataclass(frozen=True)
class Action:
    """Holds a kind of move and the player's arguments. `force` allows what the card forbids."""

    kind: str
    args: dict[str, Any] = field(default_factory=dict)
    force: bool = False

    @property
    def procedure(self) -> Callable[..., None]:
        if self.kind not in PROCEDURES:
            raise Malformed(f"There is no move {quoted(self.kind)}. Load the page again.")
        return PROCEDURES[self.kind]

    def identity(self) -> tuple[str, dict[str, Any]]:
        """Returns the kind and the non-empty arguments, by which two actions count as the same."""
        return self.kind, {name: value for name, value in self.args.items() if value}

    @classmethod
    def validated(cls, kind: str, given: Mapping[str, Any], *, force: bool = False) -> "Action":
        """Builds an action from a web form or a file, and validates it against its procedure's types."""
        try:
            arguments = _arguments_model(cls(kind).procedure).model_validate(given)
        except ValidationError as error:
            first = error.errors()[0]
            field = quoted(".".join(map(str, first["loc"])))
            raise Malformed(f"The field {field} does not fit: {first['msg']}. Correct it.") from error
        return cls(kind, arguments.model_dump(mode="json", exclude_unset=True), force)

    def run(self, play: Play, *, confirmed: bool = False) -> None:
        """Makes the move, asks any follow-up questions, and has a long move confirmed unless `confirmed`."""
        before = play.kingdom
        self.carry_out(play)
        printing_questions.ask_about_changed_cards(play, before)
        catching_up.offer_after_a_move(play, self.kind, before)
        if self._needs_confirmation(play, before) and not confirmed:
            self._ask_to_record(play)
        play.answers.refuse_leftovers()

    def carry_out(self, play: Play) -> None:
        """Runs the procedure, after asking for any untracked kingdom, printing or card that it needs."""
        args = dict(self.args)
        if piles.kingdom_unknown(play) and self._needs_the_kingdom(play):
            typing_in.ask_for_the_kingdom(play)
        if self.kind in ("purge", "finish"):
            printing_questions.ask_if_unknown(play)
        if self.kind in _KINDS_NAMING_OWNED_CARDS and "card" in args:
            args["card"] = pile_cards.track_if_in_pile(play, args["card"])
        elif self.kind in _KINDS_NAMING_OWNED_CARDS and args.get("cards"):
            args["cards"] = [pile_cards.track_if_in_pile(play, name) for name in args["cards"]]
        if self.kind == "round" and play.progress.round and piles.pile_in(play, play.active_place):
            play.say(
                "Record what any untracked card did at the round's end, by its number and letters.", "todo"
            )
        self.procedure(play, **args)

    def _needs_the_kingdom(self, play: Play) -> bool:
        """Tells whether the player must enter their existing kingdom before this move."""
        if self.kind == "type":  # this move enters it
            return False
        if self.kind == "finish":
            return play.on_voyage
        purges_from_deck = self.kind == "purge" and not self.args.get("cards")
        return (
            purges_from_deck
            or self.kind in ("round", "sail")
            or play.answers.has(piles.KINGDOM_QUESTION.name)
        )

    def _needs_confirmation(self, play: Play, before: Kingdom) -> bool:
        """Tells whether the move is card 159, or a guided one that asked questions and changed something."""
        if self.kind == "finish":
            return True
        is_guided = self.kind in GUIDED_KINDS and self.kind != "use"
        return is_guided and bool(play.answers.answered) and play.kingdom != before

    def _ask_to_record(self, play: Play) -> None:
        is_routine = self.kind != "finish"
        text = "Record all this?"
        if not play.ask_yes_no(text, name="record", suggested=is_routine, if_skipped=True, last=True):
            raise Declined(
                "Nothing has changed.",
                offer("go on", self.kind),
                offer("begin again", REPEAT_COMMAND, restart=True),
            )


def run_several(play: Play, moves: Sequence[dict[str, Any]]) -> None:
    """Makes moves that are recorded together or not at all. Each has a `kind`, `args` and `force`."""
    all_forced = play.force
    for number, move in enumerate(moves, 1):
        action = Action.validated(str(move.get("kind")), move.get("args", {}))
        if action.kind in ("several", "finish"):
            raise Malformed("That cannot share a line with other moves. Record it by itself.")
        play.runs_triggers = False
        play.force = all_forced or move.get("force") is True
        try:
            action.carry_out(play)
        except Refused as refusal:
            if not play.answers.last_was_invalid:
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
    "boxes": expansions.set_owned_boxes,
    "begin": expansions.start_with,
    "swap": swapping.swap,
    "printing": printings.set_printing,
    "several": run_several,
    "round": rounds.next_round,
    "sail": voyage.sail,
    "finish": card_159_wizard.finish,
}


def stored_move(action: Action, play: Play) -> dict[str, Any]:
    """Returns what a history entry keeps of a move, so that `rerun` can make it again."""
    saved = play.answers.given
    given = {one.key: saved[one.key].answer for one in play.answers.answered if one.key in saved}
    fields = {"kind": action.kind, "args": action.args, "force": action.force, "given": given}
    return {name: value for name, value in fields.items() if value}


def rerun(
    catalogue: Catalogue, kingdom: Kingdom, move: Mapping[str, Any], earlier: Game | None = None
) -> Play:
    """Repeats the move of a history entry on another kingdom. It may raise a refusal or an open question.

    An entry in an old storage format (1 or 2) has a list of `answers` instead of answers by key (`given`).
    """
    action = Action.validated(move["kind"], move.get("args", {}), force=move.get("force") is True)
    given = {key: SavedAnswer(answer) for key, answer in move.get("given", {}).items()}
    answers = Answers(move.get("answers", ()), given)
    play = Play(catalogue, kingdom, answers, force=action.force, earlier=earlier)
    action.run(play)
    return play


@cache
def _arguments_model(procedure: Callable[..., None]) -> type[BaseModel]:
    """Builds a pydantic model of a procedure's parameters, apart from the first, which is the `Play`."""
    _, *parameters = signature(procedure).parameters.values()
    fields: dict[str, Any] = {}
    for parameter in parameters:
        if parameter.kind is parameter.VAR_KEYWORD:  # `Unpack` of a TypedDict whose keys are all optional
            hints = get_type_hints(get_args(parameter.annotation)[0])
            fields |= {name: (hint, None) for name, hint in hints.items()}
        else:
            is_required = parameter.default is parameter.empty
            fields[parameter.name] = (parameter.annotation, ... if is_required else parameter.default)
    return create_model("Arguments", __config__=ConfigDict(extra="forbid"), **fields)

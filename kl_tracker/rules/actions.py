"""An action is a small intent that can be saved: the kind of move and its arguments, as the player gave them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from kl_tracker.errors import Declined, Malformed
from kl_tracker.rules.play import Play
from kl_tracker.text import shown

# Named, not imported, so that a command loads only the rules that it runs.
_PROCEDURES = {
    "discover": "commands.discover",
    "turn": "commands.turn",
    "downgrade": "commands.downgrade",
    "reset": "commands.reset",
    "destroy": "commands.destroy",
    "undiscover": "commands.undiscover",
    "purge": "commands.purge_named",
    "move": "commands.move",
    "use": "commands.use",
    "sticker": "pen.sticker",
    "unsticker": "pen.unsticker",
    "mark": "pen.mark",
    "unmark": "pen.unmark",
    "write": "pen.write",
    "note": "pen.note",
    "cross": "pen.cross",
    "add": "own_cards.add",
    "correct": "own_cards.correct",
    "path-add": "path.add_entry",
    "path-set": "path.correct_entry",
    "type": "table.type_in",
    "round": "rounds.next_round",
    "sail": "voyage.sail",
    "finish": "wizard.finish",
}
GUIDED = ("round", "sail", "purge", "finish", "use", "type")


@dataclass(frozen=True)
class Action:
    kind: str
    args: dict[str, Any] = field(default_factory=dict)
    force: bool = False

    @property
    def procedure(self) -> Callable[..., None]:
        if self.kind not in _PROCEDURES:
            raise Malformed(f"There is no move {shown(self.kind)}. Load the page again.")
        module, _, name = _PROCEDURES[self.kind].partition(".")
        function: Callable[..., None] = getattr(import_module(f"kl_tracker.rules.{module}"), name)
        return function

    def run(self, play: Play, *, confirmed: bool = False) -> None:
        """A guided procedure that has asked anything ends with a confirmation, and so does card 159."""
        self.procedure(play, **self.args)
        guided = self.kind == "finish" or (play.answers and self.kind in GUIDED and self.kind != "use")
        if (
            guided
            and not confirmed
            and not play.confirm("Record all this?", default=True, suggested=self.kind != "finish", last=True)
        ):
            raise Declined("Nothing has changed.")
        if len(play.given) > len(play.answers):
            raise Malformed(
                f"No question was left for the answer {shown(play.given[len(play.answers)])}. Leave it out."
            )

"""Reports a change together with its chore: what the player must do to the real cards.

The game is played with physical cards, so the player must repeat each change on them, as by adding a sticker.
"""

from collections.abc import Iterable

from kl_tracker.messages import ChoreKind, Tone
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.face import Face


def report(
    play: Play,
    text: str,
    kind: ChoreKind,
    cards: Iterable[Face | str],
    instruction: str = "",
    tone: Tone = "did",
) -> None:
    """Adds a message about a change, with a chore. The chore's text is `instruction`, or else `text`."""
    play.say(text, tone)
    card_ids = [card if isinstance(card, str) else card.id for card in cards]
    play.messages[-1]["chore"] = {"do": kind, "cards": card_ids, "text": instruction or text}


def request(play: Play, text: str, kind: ChoreKind, cards: Iterable[Face | str] = ()) -> None:
    """Tells the player to do something to the real cards that no other message reports."""
    report(play, text, kind, cards, tone="todo")

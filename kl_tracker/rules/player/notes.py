"""Records the player's notes on the campaign and on its rounds."""

from kl_tracker.errors import Illegal, Malformed
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Note
from kl_tracker.text import clean, escape_tokens

_MOST_NOTES = 1_000


def jot(play: Play, text: str = "", on_round: bool = False) -> None:
    """Adds a note to this round, or replaces the campaign's one note. An empty text removes them."""
    text, notes = clean(text, "note"), play.progress.notes
    note, where = Note(text=text), "the campaign"
    if on_round:
        note = Note(text=text, during=current_expansion_name(play), round=play.progress.round)
        where = "this round"
    others = [old for old in notes if (old.during, old.round) != (note.during, note.round)]
    if not text:
        if len(others) == len(notes):
            raise Illegal(f"There is no note on {where} to remove. Give the text of a new one.")
        play.update_progress(notes=tuple(others))
        play.say(f"Removed the note on {where}.")
        return
    kept = notes if on_round else others
    if len(kept) >= _MOST_NOTES:
        raise Malformed(f"A campaign holds at most {_MOST_NOTES:,} notes. Put this one on a card.")
    done = "Noted on" if len(kept) == len(notes) else "Replaced the note on"
    play.say(f"{done} {where}: {escape_tokens(text)}")
    play.update_progress(notes=(*kept, note))


def current_expansion_name(game: Game) -> str:
    """Returns the name of what is being played, which is empty between expansions."""
    return game.playing.name if game.playing else ""


def latest_notes(game: Game) -> list[Note]:
    """Returns the campaign's note, and those of the last round that has any."""
    notes = game.progress.notes
    rounds = [(note.during, note.round) for note in notes if note.round is not None]
    on_campaign = [note for note in notes if note.round is None]
    return on_campaign + [note for note in notes if (note.during, note.round) in rounds[-1:]]

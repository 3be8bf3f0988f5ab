"""Implements the step verbs for expansions: choosing a foundation, and keeping cards for later ones."""

from kl_tracker.cards.ids import in_order, set_of
from kl_tracker.cards.steps import Step
from kl_tracker.rules.changes import chores
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.state import expansions
from kl_tracker.rules.state.kingdom import OWNED
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.rules.steps import triggers
from kl_tracker.rules.steps.triggers import verb

_NONE = Option("none", "none", "other kingdoms have taken the rest", titles=("none",))


@verb("foundation")
def _foundation(play: Play, step: Step, source: str) -> None:
    """Asks for a foundation. Kingdoms may share a box, so even the last one may be missing from it."""
    covers = [play.face(card_id) for card_id in expansions.foundations_left(play, set_of(source))]
    options = [Option(face.id, str(face), titles=(face.name,)) for face in covers]
    chosen = _NONE.key
    if options:
        notes = ("You may read the cover cards before you choose.",)
        chosen = play.ask(
            Question(
                "one", "Which foundation do you take?", (*options, _NONE), name="foundation", notes=notes
            )
        )
    if chosen == _NONE.key:
        play.say("No foundation was taken.", "read")
    else:
        triggers.discover(play, chosen)


@verb("shelve")
def _shelve(play: Play, step: Step, source: str) -> None:
    """Puts cards at the back of the main box: the step's, or else those that the set's held cards name."""
    ours = [face for face in play.faces(*OWNED) if face.card.set == set_of(source)]
    named = step.cards or {
        c for face in ours for c in face.card.printed_numbers if set_of(c) == set_of(source)
    }
    if shelved := in_order(card_id for card_id in named if play.held(card_id).place == "box"):
        for card_id in shelved:
            play.update_card(card_id, place="main_box")
        text = f"Put {SpoilerFilter(play).numbers(shelved)} at the back of the main box, unseen."
        chores.report(play, text, "put_back", shelved)

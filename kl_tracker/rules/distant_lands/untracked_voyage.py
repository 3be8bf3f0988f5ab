"""What card 159 must ask about a voyage that was not tracked."""

from kl_tracker.errors import Illegal
from kl_tracker.rules.distant_lands.card_159 import Homecoming
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.setup import table
from kl_tracker.rules.setup.typing_in import ask_cards, ask_purges, ask_the_rest_of_home
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face, token
from kl_tracker.text import listing


def ask_for_the_voyage(play: Play) -> None:
    """As little as card 159 needs: the fleet, and of home only what bears on the fleet's fate or the sums."""
    play.say("No fleet is tracked. Type it in as it lies after the last round's end.", "read")
    note = "Include the seafaring cards in the box."
    if not (fleet := ask_cards(play, "fleet", "Which cards are in your fleet?", note)):
        raise Illegal("A fleet has at least one card. Type their numbers.")
    play.advance(phase="ashore")
    home_is_tracked = bool(play.faces("kingdom"))
    text = "Which home cards have fame that counts other cards, such as goals?"
    note = "The cards that join can change their worth. Give none to skip."
    ask_cards(play, "kingdom", text, note, elsewhere=fleet)
    for face in play.faces("fleet"):
        _ask_for_its_guardian(play, face)
    ask_the_rest_of_home(play, may_be_whole=home_is_tracked)
    if not fame.purged_fame(play):
        ask_purges(play)


def ask_what_is_in_the_box(play: Play, result: Homecoming) -> None:
    options = [
        Option(card_id, token(card_id, 1), f"named on {listing(map(str, faces))}")
        for card_id, faces in result.kept_in_box.items()
    ]
    text = "Step 5: which of these numbers are still in the Distant Lands box?"
    there = play.many(text, options, 0, len(options), suggested=list(result.kept_in_box))
    for card_id in result.kept_in_box:
        if card_id not in there:
            play.put(card_id, place="destroyed")


def _ask_for_its_guardian(play: Play, face: Face) -> None:
    guardian = face.stage.lives_while
    if not guardian or not play.undiscovered(guardian.card):
        return
    text = f"Is {token(guardian.card, guardian.stage)}, which protects {face}, alive at home?"
    if play.confirm(text, notes=tuple(effect.does for _, effect in face.effects() if not effect.steps)):
        table.lay(play, guardian.card, "kingdom", guardian.stage)

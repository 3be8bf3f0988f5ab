"""Builds the warnings that read-only commands show when a number depends on something not recorded.

The player may have left cards untracked (one "pile" record stands for them), or not have said which printing
of a set they own. Some cards differ between printings.
"""

from kl_tracker.messages import Message, message
from kl_tracker.offers import offer
from kl_tracker.rules.deck import piles
from kl_tracker.rules.procedure import printing_questions
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.spoilers import SpoilerFilter


def unknown_warnings(spoiler_filter: SpoilerFilter, *, for_card_159: bool = False) -> list[Message]:
    """Returns a warning for each unknown that affects the current total, or the total after card 159."""
    game = spoiler_filter.game
    lines = [*_kingdom_warnings(game, for_card_159=for_card_159), *printing_warnings(spoiler_filter)]
    # A voyage that was entered by hand is taken to be at its end already.
    round_has_ended = game.progress.laid_out or game.progress.phase == "homeward"
    if for_card_159 and game.due_at_round_end() and not round_has_ended:
        lines.append(message("warning", "What this round's end will do is unknown, and is left out."))
    return lines


def printing_warnings(spoiler_filter: SpoilerFilter) -> list[Message]:
    """Returns a warning for each set whose printing is unknown and affects an owned card."""
    game, lines = spoiler_filter.game, []
    affected = printing_questions.cards_of_unknown_printing(game)
    for set_id in dict.fromkeys(face.card.set for face in affected):
        cards = [face.id for face in affected if face.card.set == set_id]
        which = spoiler_filter.label(cards[0]) if len(cards) == 1 else f"{len(cards)} of your cards"
        text = f"The print of your {game.catalogue.sets[set_id].name} is unknown, and matters for {which}."
        printings = game.catalogue.printings_of(set_id)
        offers = (offer(f"say {name}", "printing", name=name, cards=[set_id]) for name in printings)
        lines.append(message("warning", text, *offers))
    return lines


def missing_kingdom_warning(game: Game) -> str:
    """Returns a warning if the player has not entered their existing kingdom yet, and otherwise ""."""
    return "The kingdom that you brought is unknown, and is left out." if piles.kingdom_unknown(game) else ""


def untracked_warning(game: Game, consequence: str) -> str:
    """Returns a warning that ends with `consequence` if some active cards are untracked, and otherwise ""."""
    if pile := piles.pile_in(game, game.active_place):
        return f"{pile.card.size if pile.card.size > 1 else 'Some'} cards are not tracked. {consequence}"
    return "" if game.on_voyage else missing_kingdom_warning(game)


def _kingdom_warnings(game: Game, *, for_card_159: bool) -> list[Message]:
    if text := missing_kingdom_warning(game):
        return [message("warning", text, offer("enter it", "type"))]
    if not piles.fame_is_known(game):
        text = "The present fame of your untracked cards is unknown. They count as you last gave them."
    elif for_card_159 and not piles.counts_are_known(game):
        text = "What goals make of your untracked home cards is unknown, and is left out."
    else:
        return []
    return [message("warning", text, offer("name them", "type"))]

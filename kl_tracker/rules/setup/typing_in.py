"""Asks the player to enter an existing kingdom or a half-played game.

Cards that the player does not enter become a "pile": one record with their number and fame. Earlier scores,
and the fame of purged cards, are copied from the "score path" on the side of the box.
"""

from collections.abc import Collection

from kl_tracker import limits
from kl_tracker.cards.ids import HOME_SET
from kl_tracker.errors import Illegal
from kl_tracker.offers import offer
from kl_tracker.rules.changes import own_cards, score_path
from kl_tracker.rules.deck import entry, piles, untracked
from kl_tracker.rules.player import expansions
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import EMPTY_ANSWERS, Option, Question
from kl_tracker.rules.setup import table
from kl_tracker.rules.state import expansions as expansion_state
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import FLEET_PLACES, OWNED, Place
from kl_tracker.text import fold, plural, whole_numbers

_HOME_QUESTION = "Which cards are in your home kingdom?"
_HOME_NOTE = "You may leave cards out: their fame is summed up next."


def type_in(play: Play) -> None:
    """Asks for the whole game if the campaign is empty, and otherwise for its untracked cards."""
    if not play.cards and play.progress.phase in ("base", "preparing"):
        _ask_for_whole_game(play)
    elif piles.kingdom_unknown(play) or not play.cards:
        ask_for_the_kingdom(play)
    elif pile := piles.pile_in(play, "kingdom"):
        _ask_for_pile_cards(play, pile)
    else:
        raise Illegal(
            "This campaign has cards already.",
            offer("go through the deck", "check"),
            offer("start another", "new", name="", type=True),
        )


def ask_for_the_kingdom(play: Play) -> None:
    """Asks for the player's existing kingdom, and for the scores and purged fame written on its box."""
    way = play.ask(piles.KINGDOM_QUESTION)
    if way == piles.NO_KINGDOM:
        play.update_progress(kingdom_told=True)
        play.say("There is no kingdom beyond the cards recorded.")
        return
    if way == piles.ENTER_DECK:
        in_fleet = _card_ids_in(play, *FLEET_PLACES)
        cards = ask_cards(play, "kingdom", _HOME_QUESTION, _HOME_NOTE, in_fleet, name="cards")
        play.say(f"Entered {plural(len(cards), 'card')} of your kingdom.")
        play.checkpoint()
    if way == piles.GIVE_TOTALS or not _confirm_complete(play):
        pile = ask_for_home_pile(play, positional=False)
        play.say(f"{pile} stands for the cards that are not tracked.")
    play.update_progress(kingdom_told=True)
    ask_for_the_score_path(play, positional=False)
    if way == piles.ENTER_DECK:
        play.checkpoint()


def ask_cards(
    play: Play,
    place: Place,
    text: str,
    note: str,
    elsewhere: Collection[str] = (),
    *,
    name: str,
    review: bool = True,
) -> list[str]:
    """Asks for the cards in one place, records them and returns their ids. It refuses any in `elsewhere`."""

    def objection(face: Face) -> str:
        return f"Card {face.id} cannot be both at home and in the fleet" if face.id in elsewhere else ""

    entry.ask_for_opened_boxes(play)
    default_set = HOME_SET if place == "kingdom" else play.progress.set
    cards = entry.ask_cards(
        play,
        text,
        place,
        default_set=default_set,
        notes=(note,),
        objection=objection,
        name=name,
        review=review,
    )
    return [face.id for face in entry.record_cards(play, cards)]


def ask_for_home_pile(play: Play, *, positional: bool, asks_size: bool = True) -> Face:
    """Creates or updates the pile that stands for the untracked home cards, and asks for its fame."""
    existing = piles.pile_in(play, "kingdom")
    pile = existing or own_cards.new_card(play, "kingdom", "The rest of the kingdom", pile=True, size=0)
    if existing:
        piles.mark_out_of_date(play, "kingdom")
    untracked.ask_needed_counts(play, "kingdom", positional=positional)
    untracked.ask_total_fame(play, "kingdom", positional=positional, is_new=not existing)
    pile = play.face(pile.id)
    if asks_size and "cards" not in pile.state.counted:
        known = sum(f.card.size for f in play.faces("kingdom") if not f.stage.permanent and f.id != pile.id)
        text = "How many cards are in your deck, without the permanent ones?"
        # It can be skipped (-1), since a purge asks for the size when it needs it.
        size = play.ask_number(text, known, known + limits.CARDS_AT_ONCE, name="size", if_skipped=-1)
        if size != -1:
            piles.resize(play, pile.id, size=size - known)
            play.already_asked.add(piles.SIZE_ASKED)
    if play.on_voyage:
        play.update_card(pile.id, as_filed=True)
    return play.face(pile.id)


def ask_for_the_score_path(play: Play, *, positional: bool) -> None:
    """Asks for the scores and purges on the box so far, unless the record has them already."""
    if play.progress.phase != "base" and all(entry.kind != "score" for entry in play.progress.path):
        text = "Which scores are on the box's score path? Give each in order, or none."
        scores = _ask_numbers(play, Question("text", text, name="scores", if_skipped=""), "each score")
        if scores:  # the first score is always the base game's
            expansions.record_played(play, play.base_game.name, str(scores[0]))
        for score in scores[1:]:
            _record_expansion_score(play, score)
    if not fame.purged_fame(play):
        text = "What purged fame is on the box so far? Give each number, or none."
        purges = _ask_numbers(
            play, Question("text", text, name="purges", positional=positional), "each purge"
        )
        for value in purges:
            score_path.record(play, "purge", "Earlier purge", value, earlier=True)


def _ask_for_whole_game(play: Play) -> None:
    """Asks for the home kingdom, the fleet, the score path and the top card of the box."""
    set_id = play.progress.set
    home = ask_cards(play, "kingdom", _HOME_QUESTION, _HOME_NOTE, name="home")
    if not _confirm_complete(play):
        ask_for_home_pile(play, positional=True)
    if play.progress.phase == "preparing":
        text, note = "Which cards are in your fleet?", "Give none if you have not sailed."
        ask_cards(play, "fleet", text, note, home, name="fleet")
    ask_for_the_score_path(play, positional=True)
    text = "What number is on top of the box?"
    if following := table.number_after_highest(play):
        text += f" Give 0 only if it is {following}, the one after your cards."
    top = play.ask_number(text, 0, limits.CARD_NUMBER, name="top")
    table.infer_progress(play, f"{set_id}:{top}" if top else None)
    play.say(f"Typed in {plural(len(_card_ids_in(play, *OWNED)), 'card')}.")


def _ask_for_pile_cards(play: Play, pile: Face) -> None:
    """Asks for cards to take out of the home pile, and removes the pile if none is left in it."""
    entry.ask_for_opened_boxes(play)
    text = f"Which cards do you take out of {pile}?"
    untracked.ask_to_name_cards(play, text, "kingdom", name="cards")
    if play.on_voyage:
        untracked.survey(play)
    left = play.face(pile.id)
    is_empty = not (left.card.size or left.stage.fame)
    if play.ask_yes_no(
        "Is every card of your kingdom tracked now?", name="whole", if_skipped=False, suggested=is_empty
    ):
        play.update_card(pile.id, place="destroyed")
        play.say(f"{pile} is gone, and the {left.stage.fame} fame that was left in it.")


def _confirm_complete(play: Play) -> bool:
    """Asks whether every card of the home kingdom has been entered."""
    if not play.faces("kingdom"):
        return False
    text = "Is that every card of your home kingdom, the permanent ones too?"
    return play.ask_yes_no(text, name="whole", suggested=True)


def _card_ids_in(play: Play, *places: str) -> list[str]:
    return [face.id for face in play.faces(*places) if not face.card.pile]


def _ask_numbers(play: Play, question: Question, what: str) -> list[int]:
    typed = play.ask(question)
    return [] if fold(typed) in EMPTY_ANSWERS else whole_numbers(typed, what, -limits.FAME)


def _record_expansion_score(play: Play, score: int) -> None:
    """Asks which expansion ended with an earlier score, and records both."""
    known = [
        one
        for one in expansion_state.all_expansions(play)
        if one.places == 1 and one is not play.playing and one.id not in play.progress.played
    ]
    options = [Option(one.id, one.name, titles=(one.name,)) for one in known]
    another = Option("another", "I do not know, or it is not listed", titles=("another",))
    key = play.ask_one(
        f"Which expansion ended with {score}?", [another, *options], name="played", if_skipped=another.key
    )
    names = {one.id: one.name for one in known}
    name = names.get(key, f"Earlier expansion {play.score_spaces_used + 1}")
    expansions.record_played(play, name, str(score), another=key not in names)

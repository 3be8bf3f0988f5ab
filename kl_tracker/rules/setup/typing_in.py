"""Asking for what lies on the table: the kingdom that a player brings, or a half-played game."""

from collections.abc import Collection

from kl_tracker import limits
from kl_tracker.cards.ids import HOME_SET
from kl_tracker.errors import Illegal
from kl_tracker.offers import offer
from kl_tracker.rules.changes import own_cards, score_path
from kl_tracker.rules.deck import entry, piles, untracked
from kl_tracker.rules.player import expansions
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import NOTHING, Option, Question
from kl_tracker.rules.setup import table
from kl_tracker.rules.state import expansions as boxes
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import ABROAD, OWNED, Place
from kl_tracker.text import fold, plural, whole_numbers

_ENTER, _SUM_UP, _NO_KINGDOM = "1", "2", "3"
_HOME_CARDS = "Which cards are in your home kingdom?"
_MAY_LEAVE_OUT = "You may leave cards out: their fame is summed up next."


def type_in(play: Play) -> None:
    """A whole table for an empty campaign; for any other, the cards that are not tracked yet."""
    if not play.cards and play.progress.phase in ("base", "preparing"):
        _ask_for_the_table(play)
    elif piles.kingdom_unknown(play) or not play.cards:
        ask_for_the_kingdom(play, insist=True)
    elif pile := piles.pile_in(play, "kingdom"):
        text = f"Which cards do you take out of {pile}?"
        untracked.ask_which(play, text, "kingdom", name="cards", unanswered="")
        if play.on_voyage:
            play.put(pile.id, as_filed=False)
            untracked.survey(play)
        left = play.face(pile.id)
        is_empty = not (left.card.size or left.stage.fame)
        if play.confirm(
            "Is every card of your kingdom tracked now?", name="whole", default=False, suggested=is_empty
        ):
            play.put(pile.id, place="destroyed")
            play.say(f"{pile} is gone, and the {left.stage.fame} fame that was left in it.")
    else:
        raise Illegal(
            "This campaign has cards already.",
            offer("go through the deck", "check"),
            offer("start another", "new", name="", type=True),
        )


def ask_for_the_kingdom(play: Play, *, insist: bool = False) -> None:
    """A script that does not answer goes on without one, and is warned beside each number."""
    is_answered = insist or play.is_answered("kingdom")
    ways = [
        Option(_ENTER, "Enter the deck, card by card", "exact from then on", titles=("cards",)),
        Option(_SUM_UP, "Give its fame and size", "cards are named when they matter", titles=("fame",)),
        Option(_NO_KINGDOM, "There is no kingdom to add", titles=("none",)),
    ]
    way = play.one(
        "Every number for the box depends on your kingdom. How do you bring it in?",
        ways,
        name="kingdom",
        default=None if insist else _NO_KINGDOM,
    )
    if not is_answered:
        play.say(
            "Your kingdom is not tracked, so its cards and fame are left out.",
            "warning",
            offer("enter it", "type"),
        )
        return
    play.advance(kingdom_told=True)
    if way == _NO_KINGDOM:
        play.say("There is no kingdom beyond the cards recorded.")
        return
    if way == _ENTER:
        cards = ask_cards(play, "kingdom", _HOME_CARDS, _MAY_LEAVE_OUT, _in(play, *ABROAD), name="cards")
        play.say(f"Entered {plural(len(cards), 'card')} of your kingdom.")
    if way == _SUM_UP or not _is_whole(play, default=True):
        pile = ask_the_rest_of_home(play, ordered=False, is_sure=True)
        play.say(f"{pile} stands for the cards that are not tracked.")
    ask_for_the_score_path(play, ordered=False)


def ask_cards(
    play: Play,
    place: Place,
    text: str,
    note: str,
    elsewhere: Collection[str] = (),
    *,
    name: str = "",
    review: bool = True,
) -> list[str]:
    def objection(face: Face) -> str:
        return f"Card {face.id} cannot be both at home and in the fleet" if face.id in elsewhere else ""

    bare_set = HOME_SET if place == "kingdom" else play.progress.set
    cards = entry.ask_cards(
        play, text, place, bare_set=bare_set, notes=(note,), objection=objection, name=name, review=review
    )
    return [face.id for face in entry.lay(play, cards)]


def ask_the_rest_of_home(play: Play, *, ordered: bool, is_sure: bool, asks_size: bool = True) -> Face | None:
    """One pile stands for the home cards that are not known, and holds the fame that the others lack.

    Unless it `is_sure` that there are such cards, a pile that comes to nothing is not kept.
    """
    was = piles.pile_in(play, "kingdom")
    pile = was or own_cards.new_card(play, "kingdom", "The rest of the kingdom", pile=True, size=0)
    piles.forget(play, "kingdom")
    untracked.ask_counts_that_matter(play, "kingdom", ordered=ordered)
    untracked.ask_whole_fame(play, "kingdom", ordered=ordered, is_new=not was)
    pile = play.face(pile.id)
    if not (was or is_sure or pile.stage.fame or any(pile.held.counted.values())):
        del play.cards[pile.id]
        return None
    if asks_size and "cards" not in pile.held.counted:
        known = sum(f.card.size for f in play.faces("kingdom") if not f.stage.permanent and f.id != pile.id)
        text = "How many cards are in your deck, without the permanent ones?"
        size = play.number(
            text, known, known + limits.CARDS_AT_ONCE, name="size", default=known + pile.card.size
        )
        piles.resize(play, pile.id, size=size - known)
        play.settled.add(piles.SIZE)
    return play.face(pile.id)


def ask_for_the_score_path(play: Play, *, ordered: bool) -> None:
    """What is on the side of the box so far, unless the record has that already."""
    if play.progress.phase != "base" and all(entry.kind != "score" for entry in play.progress.path):
        text = "Which scores are on the box's score path? Give each in order, or none."
        for at, score in enumerate(
            _numbers(play, Question("text", text, name="scores", default=""), "each score")
        ):
            _record_score(play, score, is_first=at == 0)
    if not fame.purged_fame(play):
        text = "What purged fame is on the box so far? Give each number, or none."
        for value in _numbers(play, Question("text", text, name="" if ordered else "purges"), "each purge"):
            score_path.record(play, "purge", "Earlier purge", value, earlier=True)


def _ask_for_the_table(play: Play) -> None:
    playing = play.progress.set
    home = ask_cards(play, "kingdom", _HOME_CARDS, _MAY_LEAVE_OUT)
    if not (play.attended and _is_whole(play, default=False)):
        ask_the_rest_of_home(play, ordered=True, is_sure=play.attended)
    if play.progress.phase == "preparing":
        ask_cards(play, "fleet", "Which cards are in your fleet?", "Give none if you have not sailed.", home)
    ask_for_the_score_path(play, ordered=True)
    top = play.number("What number is on top of the box? Give 0 if you do not know.", 0, limits.CARD_NUMBER)
    table.settle(play, f"{playing}:{top}" if top else None)
    if pile := piles.pile_in(play, "kingdom"):
        play.put(pile.id, as_filed=False)
    play.say(f"Typed in {plural(len(_in(play, *OWNED)), 'card')}.")


def _is_whole(play: Play, *, default: bool) -> bool:
    if not play.faces("kingdom"):
        return False
    text = "Is that every card of your home kingdom, the permanent ones too?"
    return play.confirm(text, name="whole", default=default, suggested=True)


def _in(play: Play, *places: str) -> list[str]:
    return [face.id for face in play.faces(*places) if not face.card.pile]


def _numbers(play: Play, question: Question, what: str) -> list[int]:
    typed = play.ask(question)
    return [] if fold(typed) in NOTHING else whole_numbers(typed, what, -limits.FAME)


def _record_score(play: Play, score: int, *, is_first: bool) -> None:
    """The first score is the base game's, and each later one takes an expansion's place."""
    if is_first:
        expansions.record_played(play, play.base_game.name, str(score))
        return
    known = [
        one
        for one in boxes.playable(play)
        if one.places == 1 and one is not play.playing and one.id not in play.progress.played
    ]
    options = [Option(one.id, one.name, titles=(one.name,)) for one in known]
    another = Option("another", "I do not know, or it is not listed", titles=("another",))
    key = play.one(
        f"Which expansion ended with {score}?", [another, *options], name="played", default=another.key
    )
    names = {one.id: one.name for one in known}
    name = names.get(key, f"Earlier expansion {play.places_used + 1}")
    expansions.record_played(play, name, str(score), another=key not in names)

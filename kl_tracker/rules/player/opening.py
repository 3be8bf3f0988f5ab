"""Asks for the next expansion, and runs everything that comes before its first round.

An expansion usually opens with a purge. Its rules are on its cover card, which is often a parchment: a card
that is read and does not join the kingdom. Each expansion played uses places on the game box's score path.
"""

from collections.abc import Iterable

from kl_tracker import limits
from kl_tracker.cards.card_sets import MOST_ROUNDS, SCORE_PATH_SPACES, Expansion
from kl_tracker.cards.ids import OWN, set_of, sort_ids
from kl_tracker.cards.schema import Stage
from kl_tracker.cards.steps import Step
from kl_tracker.errors import Illegal, Malformed
from kl_tracker.offers import offer
from kl_tracker.rules.player import swapping
from kl_tracker.rules.procedure import printing_questions
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.state import expansions
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.steps import triggers
from kl_tracker.text import clean, fold, plural, quoted

_ANOTHER = Option("another", "Another expansion", "one that is not listed", titles=("Another expansion",))


def which_expansion(game: Game) -> Question:
    """Returns the question for the next expansion. It names only what a box shows on the outside."""
    if reason := expansions.why_no_room(game, 1):
        text = f"{reason}: this kingdom has played every expansion that it can."
        raise Illegal(text, offer("see them", "path"))
    options = [
        Option(
            expansion.id,
            expansion.name,
            _option_detail(game, expansion),
            titles=expansions.spellings(game, expansion),
            barred=expansions.why_not_playable(game, expansion),
        )
        for expansion in expansions.all_expansions(game)
    ]
    notes = (f"{game.score_spaces_used} of the score path's {SCORE_PATH_SPACES} places are used.",)
    text = "Which expansion do you play?"
    return Question("one", text, (*options, _ANOTHER), name="expansion", notes=notes)


def _option_detail(game: Game, expansion: Expansion) -> str:
    box = game.catalogue.sets[expansion.set].name
    if expansion.places != 1:
        return f"takes {plural(expansion.places, 'place')}"
    return "" if box == expansion.name else f"in the {box} box"


def ask_for_expansion(play: Play) -> Expansion:
    key = play.ask(which_expansion(play))
    return _ask_about_unlisted(play) if key == _ANOTHER.key else play.catalogue.expansions[key]


def _ask_about_unlisted(play: Play) -> Expansion:
    """Has the player describe an expansion that the card database lacks."""
    name = checked_new_name(play, play.ask(Question("text", "What is the expansion called?", name="name")))
    opening: tuple[Step, ...] = ()
    text = "It opens with a Purge X. What is X? Give 0 for no purge."
    if deal_size := play.ask_number(text, 0, 99, name="deal-size"):
        permanent = play.ask_number("How many permanent cards does it purge too?", 0, 99, name="how-many")
        opening = (Step(do="purge", count=deal_size, permanent=permanent),)
    rounds = play.ask_number("How many rounds does it last?", 1, MOST_ROUNDS, name="rounds")
    return Expansion(id=name, set=OWN, name=name, opening=opening, rounds=rounds)


def checked_new_name(game: Game, text: str) -> str:
    """Checks and returns the name of an expansion that no set has."""
    name = clean(text, "expansion's name", limits.NAME_LENGTH)
    if not fold(name):
        raise Malformed("An expansion needs a name. Give one.")
    if known := expansions.matching(game, name, exactly=True):
        played = known[0].id in game.progress.played
        advice = "This kingdom has played it." if played else "Choose it from the list."
        raise Illegal(f"{quoted(name)} is known already, as {known[0].name}. {advice}")
    return name


def store_if_not_bundled(play: Play, expansion: Expansion) -> None:
    """Copies an expansion that does not come with this program into the campaign, to outlive its file."""
    if not play.catalogue.is_bundled(expansion.set):
        others = [copy for copy in play.progress.own_expansions if copy.id != expansion.id]
        play.update_progress(own_expansions=(*others, expansion))


def enter(play: Play, expansion: Expansion) -> None:
    """Makes an expansion the one being played, with its opening still to come."""
    store_if_not_bundled(play, expansion)
    swapping.free_card_numbers(play, expansion.set)
    play.update_progress(
        set=expansion.set if expansion.set in play.catalogue.sets else play.base_game.set,
        phase=expansion.phase,
        expansion=expansion.id if expansion.phase in ("small", "expansion") else None,
        round=0,
        next_card=0,
        maybe_in_box=(),
        rounds_left=expansion.rounds,
        counting_down="in this expansion" if expansion.rounds else "",
    )


def run_opening(play: Play, expansion: Expansion) -> None:
    """Has the player read an expansion's introduction and cover card, and runs its opening steps."""
    if expansion.phase == "expansion":
        play.say(f"{expansion} begins.")
    for card_id in unread_introduction_cards(play, expansion):
        face = play.update_card(card_id, place="destroyed", seen=True)
        play.say(f"Read {face}, and leave it with its box.", "todo", offer("see it", "card", card=card_id))
    if cover := cover_parchment(play, expansion):
        face = play.update_card(cover, place="waiting", seen=True)
        play.say(f"Read the parchment {face}.")
        read_out(play, face.card.stages[:1] if expansion.flips_at_end else face.card.stages)
    run_steps(play, expansion, expansion.opening)


def read_out(play: Play, stages: Iterable[Stage]) -> None:
    for stage in stages:
        for effect in stage.effects:
            play.say(effect.does, "read")


def ask_for_the_printing(play: Play, expansion: Expansion) -> None:
    """Asks for a box's printing as it is opened, if that is unknown and its card 0 shows it."""
    changes = play.catalogue.changes_of.get(f"{expansion.set}:0", ())
    change = next((change for change in changes if change.was), None)
    if not change or expansion.set in play.progress.printings:
        return
    text = f"{expansion} has more than one printing. What does your card 0 say?"
    assumed = play.printing_of(expansion.set)
    options = printing_questions.printing_options(play, change)
    printing = play.ask_one(text, options, name="printing", suggested=assumed, if_skipped=assumed)
    if printing != assumed:
        play.set_printing(expansion.set, printing)
        play.say(f"{expansion} is of {printing_questions.printing_name(printing)}.")


def unread_introduction_cards(game: Game, expansion: Expansion) -> list[str]:
    card_set = game.catalogue.sets.get(expansion.set)
    return list(filter(game.undiscovered, card_set.introduction)) if card_set else []


def cover_parchment(game: Game, expansion: Expansion) -> str | None:
    """Returns the id of an expansion's cover card, if that is a parchment."""
    cover = expansion.cover
    return cover if cover and game.exists(cover) and game.card(cover).parchment else None


def run_steps(play: Play, expansion: Expansion, steps: tuple[Step, ...]) -> None:
    """Runs an expansion's steps on behalf of its cover card, or else of its set's first card."""
    if steps and expansion.set != OWN and expansion.set not in play.catalogue.sets:
        raise Illegal(
            f"The set of {expansion} is missing from your own sets, or has a fault. Put it back, or mend it.",
            offer("see what is wrong", "doctor"),
        )
    cards_of_set = (card_id for card_id in play.catalogue.cards if set_of(card_id) == expansion.set)
    cards = [expansion.cover] if expansion.cover else sort_ids(cards_of_set)
    triggers.run(play, steps, cards[0] if cards else f"{play.base_game.set}:0")

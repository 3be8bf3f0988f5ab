"""Asks for the next expansion, and runs everything that comes before its first round."""

from collections.abc import Iterable

from kl_tracker import limits
from kl_tracker.cards.card_sets import MOST_ROUNDS, PLACES, Expansion
from kl_tracker.cards.ids import OWN, in_order, set_of
from kl_tracker.cards.schema import Stage
from kl_tracker.cards.steps import Step
from kl_tracker.errors import Illegal, Malformed
from kl_tracker.offers import offer
from kl_tracker.rules.player import swapping
from kl_tracker.rules.procedure import prints
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.state import expansions
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.steps import triggers
from kl_tracker.text import clean, fold, plural, shown

ANOTHER = Option("another", "Another expansion", "one that is not listed", titles=("Another expansion",))


def which_expansion(game: Game) -> Question:
    """Returns the question for the next expansion. It names only what a box shows on the outside."""
    if reason := expansions.no_room(game, 1):
        raise Illegal(
            f"{reason}: this kingdom has played every expansion that it can.", offer("see them", "path")
        )
    options = [
        Option(
            one.id,
            one.name,
            _detail(game, one),
            titles=expansions.spellings(game, one),
            barred=expansions.obstacle(game, one),
        )
        for one in expansions.playable(game)
    ]
    notes = (f"{game.places_used} of the score path's {PLACES} places are used.",)
    return Question("one", "Which expansion do you play?", (*options, ANOTHER), name="expansion", notes=notes)


def _detail(game: Game, one: Expansion) -> str:
    box = game.catalogue.sets[one.set].name
    if one.places != 1:
        return f"takes {plural(one.places, 'place')}"
    return "" if box == one.name else f"in the {box} box"


def choose(play: Play) -> Expansion:
    key = play.ask(which_expansion(play))
    return _another(play) if key == ANOTHER.key else play.catalogue.expansions[key]


def _another(play: Play) -> Expansion:
    name = new_name(play, play.ask(Question("text", "What is the expansion called?", name="name")))
    size = play.ask_number(
        "It opens with a Purge X. What is X? Give 0 for no purge.", 0, 99, name="deal-size"
    )
    permanent = (
        play.ask_number("How many permanent cards does it purge too?", 0, 99, name="how-many") if size else 0
    )
    rounds = play.ask_number("How many rounds does it last?", 1, MOST_ROUNDS, name="rounds")
    opening = (Step(do="purge", count=size, permanent=permanent),) if size else ()
    return Expansion(id=name, set=OWN, name=name, opening=opening, rounds=rounds)


def new_name(game: Game, text: str) -> str:
    """Checks and returns the name of an expansion that no set has."""
    name = clean(text, "expansion's name", limits.NAME_LENGTH)
    if not fold(name):
        raise Malformed("An expansion needs a name. Give one.")
    if known := expansions.matching(game, name, exactly=True):
        played = known[0].id in game.progress.played
        advice = "This kingdom has played it." if played else "Choose it from the list."
        raise Illegal(f"{shown(name)} is known already, as {known[0].name}. {advice}")
    return name


def keep_a_copy(play: Play, one: Expansion) -> None:
    """Stores an expansion that is not bundled in the campaign, so that it outlives its file."""
    if not play.catalogue.is_bundled(one.set):
        others = [copy for copy in play.progress.own_expansions if copy.id != one.id]
        play.update_progress(own_expansions=(*others, one))


def enter(play: Play, one: Expansion) -> None:
    """Makes an expansion the one being played, with its opening still to come."""
    keep_a_copy(play, one)
    swapping.make_room(play, one.set)
    play.update_progress(
        set=one.set if one.set in play.catalogue.sets else play.base_game.set,
        phase=one.phase,
        expansion=one.id if one.phase in ("small", "expansion") else None,
        round=0,
        next_card=0,
        maybe_in_box=(),
        rounds_left=one.rounds,
        counting_down="in this expansion" if one.rounds else "",
    )


def carry_out(play: Play, one: Expansion) -> None:
    """Reads the cover and runs the opening."""
    if one.phase == "expansion":
        play.say(f"{one} begins.")
    for card_id in introduction(play, one):
        face = play.update_card(card_id, place="destroyed", seen=True)
        play.say(f"Read {face}, and leave it with its box.", "todo", offer("see it", "card", card=card_id))
    if cover := parchment_cover(play, one):
        face = play.update_card(cover, place="waiting", seen=True)
        play.say(f"Read the parchment {face}.")
        read_out(play, face.card.stages[:1] if one.flips_at_end else face.card.stages)
    run(play, one, one.opening)


def read_out(play: Play, stages: Iterable[Stage]) -> None:
    for stage in stages:
        for effect in stage.effects:
            play.say(effect.does, "read")


def ask_for_the_printing(play: Play, one: Expansion) -> None:
    """Asks for a box's printing as it is opened, unless the player has given it already."""
    changes = play.catalogue.changes_of.get(f"{one.set}:0", ())
    change = next((change for change in changes if change.was), None)
    if not change or one.set in play.progress.printings:
        return
    text = f"{one} has more than one printing. What does your card 0 say?"
    now = play.printing_of(one.set)
    printing = play.ask_one(
        text, prints.choices(play, change), name="printing", suggested=now, if_skipped=now
    )
    if printing != now:
        play.reprint(one.set, printing)
        play.say(f"{one} is of {prints.print_name(printing)}.")


def introduction(game: Game, one: Expansion) -> list[str]:
    card_set = game.catalogue.sets.get(one.set)
    return list(filter(game.undiscovered, card_set.introduction)) if card_set else []


def parchment_cover(game: Game, one: Expansion) -> str | None:
    return one.cover if one.cover and game.exists(one.cover) and game.card(one.cover).parchment else None


def run(play: Play, one: Expansion, steps: tuple[Step, ...]) -> None:
    """Carries out an expansion's steps for its cover card, or else for its set's first card."""
    if steps and one.set != OWN and one.set not in play.catalogue.sets:
        raise Illegal(
            f"The set of {one} is missing from your own sets, or has a fault. Put it back, or mend it.",
            offer("see what is wrong", "doctor"),
        )
    cards = [one.cover] if one.cover else in_order(c for c in play.catalogue.cards if set_of(c) == one.set)
    triggers.run(play, steps, cards[0] if cards else f"{play.base_game.set}:0")

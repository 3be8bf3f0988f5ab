"""Works out an imported campaign's progress: what is being played, and which expansions are over.

A set's cards are drawn from its box in number order, so the "top of the box" tells how far play has come. In
Distant Lands (the "voyage"), some cards sail as a fleet while the rest of the kingdom stays at home.
"""

from collections.abc import Sequence

from kl_tracker.campaigns.importers import expansions_played
from kl_tracker.campaigns.importers.kingdom_builder import KingdomBuilder
from kl_tracker.cards.card_sets import Expansion
from kl_tracker.cards.ids import DEFAULT_SET, HOME_SET, number_of, set_of
from kl_tracker.errors import Ambiguous, Malformed
from kl_tracker.rules.changes import places
from kl_tracker.rules.deck import piles
from kl_tracker.rules.player.expansions import start_with
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.setup import table
from kl_tracker.rules.state.expansions import find
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import FLEET_PLACES, empty_kingdom
from kl_tracker.rules.steps import voyage
from kl_tracker.text import plural


def infer_from_card_list(builder: KingdomBuilder, next_card: str | None = None, *, lists_home: bool) -> None:
    """Sets the progress for typed YAML or a spreadsheet. Without `lists_home`, home counts as unknown.

    The file's `next_card`, its fleet and the options say what is being played. Any other expansion whose
    cards are listed has been played before.
    """
    play, options = builder.play, builder.options
    named_in_options = find(play, options.expansion) if options.expansion else None
    current: Expansion | None
    if next_card and set_of(next_card) not in (DEFAULT_SET, HOME_SET):
        current = _skip_to_card(play, next_card)
        if options.expansion is not None and named_in_options is not current:
            raise Ambiguous(
                f"card {next_card} is the top of the box in {current.name}, which you did not name."
            )
    else:
        table.infer_progress(play, next_card)
        current = play.playing if options.expansion is None else named_in_options
    if current is play.base_game:
        current = expansions_played.small_expansion_under_way(play) or current
    stays_in_base_game = current is play.base_game and play.playing is play.base_game
    if not stays_in_base_game:
        _enter_expansion(builder, current)
    if next_card and current and next_card in current.deck:
        play.update_progress(next_card=number_of(next_card))
    play.update_progress(kingdom_told=lists_home)
    if builder.has_pile_without_fame:
        piles.mark_out_of_date(play, "kingdom")
    builder.has_applied_expansion_option = True
    _refuse_unclear_sets_at_home(builder)


def _refuse_unclear_sets_at_home(builder: KingdomBuilder) -> None:
    """Refuses a number without a set if, now that the progress is known, that card cannot be at home."""
    play = builder.play
    for face in map(play.face, builder.cards_given_default_set):
        if face.state.place == "kingdom" and face.card.set != HOME_SET:
            has_sailed = play.on_voyage and voyage.always_sails(face)
            if has_sailed or play.progress.phase == "base":
                raise builder.finder.unclear_set_error(face.id)


def _skip_to_card(play: Play, next_card: str) -> Expansion:
    """Returns the expansion whose deck has this card, and records the cards before it as destroyed."""
    expansion = next((known for known in play.expansions.values() if next_card in known.deck), None)
    if not expansion or play.faces(*FLEET_PLACES):
        raise Malformed(f"card {next_card} cannot be the top of the box. Check the number.")
    places.destroy_unseen(play, expansion.deck[: expansion.deck.index(next_card)])
    return expansion


def _enter_expansion(builder: KingdomBuilder, current: Expansion | None) -> None:
    """Marks the other expansions of the listed cards as played, and enters `current` (None: between two)."""
    play, round_number = builder.play, builder.options.round
    begun = expansions_played.begun_expansions(play)
    if play.on_voyage and current is not play.voyage:
        raise Ambiguous("the file has a fleet, so its voyage is under way. Name no other expansion.")
    expansions_played.count_as_played(play, [other for other in begun if other is not current])
    if current and current.rounds and (round_number or current in begun):
        expansions_played.enter_round(play, current, round_number)
    elif current is not play.playing or round_number:
        start_with(play, current.id if current else "", round_number)


def begin_at_the_base_game(builder: KingdomBuilder) -> None:
    """Starts the kingdom of another tool's save, which always covers the campaign from its first card."""
    progress = builder.play.progress
    base = empty_kingdom(progress.printing, base=True).progress
    builder.set_progress(base.model_copy(update={"printings": progress.printings}))
    builder.finder.default_set = base.set


def set_for_save(
    builder: KingdomBuilder, current: Expansion | None, finished: Sequence[Expansion], round_number: int = 0
) -> None:
    """Sets the progress for another tool's save.

    `current` is the expansion being played, if any; `round_number` is 0 if unknown. The `finished` ones count
    as played, and so does any other expansion whose cards have left their box.
    """
    play = builder.play
    table.infer_progress(play)
    others = [other for other in expansions_played.begun_expansions(play) if other is not current]
    expansions_played.count_as_played(play, [*finished, *others])
    if current is play.voyage:
        start_with(play, current.id)
        if not play.undiscovered(play.parchment_with_function("set_sail").id) or _found_at_sea(builder):
            _ask_who_sailed(builder)
        table.infer_progress(play)
        # A save may be made at any moment, so the round's end may be still to come.
        play.update_progress(laid_out="")
    elif current:
        expansions_played.enter_round(play, current, round_number)


def _found_at_sea(builder: KingdomBuilder) -> list[str]:
    """Lists the cards at home that are discovered only after the fleet has sailed."""
    play = builder.play
    of_the_voyage = [face.id for face in play.faces("kingdom") if face.card.set == play.voyage.set]
    return [card_id for card_id in of_the_voyage if not builder.finder.is_found_before_sailing(card_id)]


def _ask_who_sailed(builder: KingdomBuilder) -> None:
    """Puts the cards that must have sailed in the fleet, and asks about those that may have."""
    play = builder.play
    home = [face for face in play.faces("kingdom") if not face.card.pile]
    certain = {*_found_at_sea(builder), *(face.id for face in home if voyage.always_sails(face))}
    led_to = {card_id for held in play.cards for card_id in play.card(held).leads_to}
    possible = [
        face for face in home if face.id not in certain and (face.id in led_to or _may_be_crew(play, face))
    ]
    crew = play.ask_many(
        "The file does not say who sailed. Which of these cards are in your fleet?",
        map(card_option, possible),
        0,
        len(possible),
        name="crew",
        notes=(f"{plural(len(certain), 'card')} of the voyage, seafaring or cargo are in it in any case.",),
    )
    for card_id in {*certain, *crew}:
        play.update_card(card_id, place="fleet")
    play.update_progress(phase="at_sea")


def _may_be_crew(game: Game, face: Face) -> bool:
    """Tells whether a card could have sailed at one of its stages."""
    stages = (game.face(face.id, number) for number in face.card.stage_numbers)
    return bool(face.state.facts) or any(
        "person" in stage.tags or voyage.always_sails(stage) for stage in stages
    )

"""Works out an imported campaign's progress: what is being played, and which expansions are over."""

from collections.abc import Sequence

from kl_tracker.campaigns.importers import expansions_played
from kl_tracker.campaigns.importers.kingdom_builder import KingdomBuilder
from kl_tracker.cards.card_sets import Expansion
from kl_tracker.cards.ids import DEFAULT_SET, HOME_SET, number_of, set_of
from kl_tracker.errors import Ambiguous, Malformed
from kl_tracker.rules.changes import places
from kl_tracker.rules.deck import piles
from kl_tracker.rules.distant_lands import voyage
from kl_tracker.rules.player.expansions import start_with
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.setup import table
from kl_tracker.rules.state.expansions import find
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import ABROAD, empty_kingdom
from kl_tracker.text import plural


def of_a_table(builder: KingdomBuilder, next_card: str | None = None, *, lists_home: bool) -> None:
    """Sets the progress for a table file or spreadsheet. Without `lists_home`, home counts as unknown.

    The file's `next_card`, its fleet and the options say what is being played. Any other expansion whose
    cards are listed has been played before.
    """
    play, options = builder.play, builder.options
    wanted = find(play, options.expansion) if options.expansion else None
    now: Expansion | None
    if next_card and set_of(next_card) not in (DEFAULT_SET, HOME_SET):
        now = _expansion_with_top(play, next_card)
        if options.expansion is not None and wanted is not now:
            raise Ambiguous(f"card {next_card} is the top of the box in {now.name}, which you did not name.")
    else:
        table.infer_progress(play, next_card)
        now = play.playing if options.expansion is None else wanted
    if now is play.base_game:
        now = expansions_played.small_one_under_way(play) or now
    if not (now is play.playing is play.base_game):
        _enter(builder, now)
    if next_card and now and next_card in now.deck:
        play.update_progress(next_card=number_of(next_card))
    play.update_progress(kingdom_told=lists_home)
    if builder.lacks_a_piles_fame:
        piles.forget(play, "kingdom")
    builder.follows_the_options = True
    for face in map(play.face, builder.bare):
        if face.held.place == "kingdom" and face.card.set != HOME_SET:
            has_sailed = play.on_voyage and voyage.always_sails(face)
            if has_sailed or play.progress.phase == "base":
                raise builder.finder.unclear_set(face.id)


def _expansion_with_top(play: Play, next_card: str) -> Expansion:
    expansion = next((one for one in play.expansions.values() if next_card in one.deck), None)
    if not expansion or play.faces(*ABROAD):
        raise Malformed(f"card {next_card} cannot be the top of the box. Check the number.")
    places.destroy_unseen(play, expansion.deck[: expansion.deck.index(next_card)])
    return expansion


def _enter(builder: KingdomBuilder, now: Expansion | None) -> None:
    """Marks the other expansions of the listed cards as played, and enters `now` (None: between two)."""
    play, number = builder.play, builder.options.round
    begun = expansions_played.begun(play)
    if play.on_voyage and now is not play.voyage:
        raise Ambiguous("the file has a fleet, so its voyage is under way. Name no other expansion.")
    expansions_played.count_as_played(play, [one for one in begun if one is not now])
    if now and now.rounds and (number or now in begun):
        expansions_played.join(play, now, number)
    elif now is not play.playing or number:
        start_with(play, now.id if now else "", number)


def begin_at_the_base_game(builder: KingdomBuilder) -> None:
    """Starts the kingdom of another tool's save, which always covers the campaign from its first card."""
    progress = builder.play.progress
    base = empty_kingdom(progress.printing, base=True).progress
    builder.set_progress(base.model_copy(update={"printings": progress.printings}))
    builder.finder.bare_set = base.set


def of_a_save(
    builder: KingdomBuilder, now: Expansion | None, over: Sequence[Expansion], number: int = 0
) -> None:
    """Sets the progress for another tool's save.

    `now` is the expansion being played, if any, and `number` its round, if known. Those in `over` count as
    played, and so does any other expansion whose cards have left their box.
    """
    play = builder.play
    table.infer_progress(play)
    others = [one for one in expansions_played.begun(play) if one is not now]
    expansions_played.count_as_played(play, [*over, *others])
    if now is play.voyage:
        start_with(play, now.id)
        if not play.undiscovered(play.card_calling("set_sail").id) or _found_at_sea(builder):
            _ask_who_sailed(builder)
        table.infer_progress(play)
        play.update_progress(
            laid_out=""
        )  # a save may be made at any moment, so the round's end may be still to come
    elif now:
        expansions_played.join(play, now, number)


def _found_at_sea(builder: KingdomBuilder) -> list[str]:
    play = builder.play
    of_the_voyage = [face.id for face in play.faces("kingdom") if face.card.set == play.voyage.set]
    return [card_id for card_id in of_the_voyage if not builder.finder.can_be_at_home(card_id)]


def _ask_who_sailed(builder: KingdomBuilder) -> None:
    """Puts the cards that must have sailed in the fleet, and asks about those that may have."""
    play = builder.play
    home = [face for face in play.faces("kingdom") if not face.card.pile]
    certain = {*_found_at_sea(builder), *(face.id for face in home if voyage.always_sails(face))}
    led_to = {card_id for held in play.cards for card_id in play.card(held).leads_to}
    possible = [f for f in home if f.id not in certain and (f.id in led_to or _may_be_crew(play, f))]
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
    return bool(face.held.facts) or any("person" in one.tags or voyage.always_sails(one) for one in stages)

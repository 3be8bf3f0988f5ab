"""Records which expansions a kingdom has played, which it is playing, and which game boxes are owned.

Most of this is for a kingdom that was played before tracking began. The score path on the game box has a
fixed number of places, and each expansion uses some. The base game uses none.
"""

from collections.abc import Sequence

from kl_tracker import limits
from kl_tracker.cards.card_sets import SCORE_PATH_SPACES, CardSet, Expansion
from kl_tracker.cards.ids import OWN, number_of, set_of
from kl_tracker.cards.schema import Card
from kl_tracker.errors import Illegal, Malformed
from kl_tracker.offers import REPEAT_COMMAND, offer
from kl_tracker.rules.changes import score_path
from kl_tracker.rules.player import opening, rounds
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import expansions
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Place
from kl_tracker.text import fold, list_words, plural, whole_number


def record_played(
    play: Play,
    expansion: str,
    score: str | None = None,
    purged: str | None = None,
    another: bool = False,
    places: int | None = None,
) -> None:
    """Records an expansion that was played before tracking began, with its score and purged fame if known.

    With `another`, it is one that the card database lacks, and it takes that many `places` on the score path.
    """
    played = _unlisted(play, expansion, places) if another else _listed(play, expansion, places)
    is_base_game = not played.places  # it may count as played and still lack its score
    if played.id in play.progress.played and (not is_base_game or score is None):
        raise Illegal(f"{played} is recorded as played already.", offer("correct its score", "path"))
    if played is play.playing and rounds.has_begun(play) and (play.progress.round or play.on_voyage):
        raise Illegal(f"{played} is being played, and is scored when it ends.", offer("play on", "round"))
    _check_room_on_path(play, played)
    fame = None if score is None else whole_number(score, "the score", -limits.FAME)
    if is_base_game and expansions.score_entry(play, played):
        raise Illegal(f"{played} has its score already.", offer("correct it", "path"))
    index = 0 if is_base_game else _index_after_earlier_entries(play)
    score_path.record(play, "score", played.name, fame, index, played.id, earlier=True)
    if purged is not None:
        purged_fame = whole_number(purged, "the purged fame", -limits.FAME)
        score_path.record(play, "purge", played.name, purged_fame, index, earlier=True)
    _count_as_played_before(play, played)
    scored = "its score left blank" if fame is None else f"a score of {fame}"
    play.say(
        f"Recorded {played} as played, with {scored}. "
        f"{play.score_spaces_used} of {SCORE_PATH_SPACES} places are used."
    )
    if purged is not None:
        play.say(f"Added its purge of {purged_fame} to the purged fame.")


def _unlisted(game: Game, text: str, places: int | None) -> Expansion:
    name = opening.checked_new_name(game, text)
    places = whole_number(1 if places is None else places, "the places", 1, SCORE_PATH_SPACES)
    return Expansion(id=name, set=OWN, name=name, rounds=1, places=places)


def _listed(game: Game, text: str, places: int | None) -> Expansion:
    record_unlisted = offer("record one that is not listed", REPEAT_COMMAND, another=True)
    expansion = expansions.find(game, text, record_unlisted)
    if places not in (None, expansion.places):
        raise Malformed(f"{expansion} takes {plural(expansion.places, 'place')}. Leave the places out.")
    return expansion


def _index_after_earlier_entries(game: Game) -> int:
    """Returns the index on the score path that follows the base game and all that came before tracking."""
    base = expansions.score_entry(game, game.base_game)
    entries = enumerate(game.progress.path, 1)
    return max((position for position, entry in entries if entry.earlier or entry is base), default=0)


def _check_room_on_path(play: Play, expansion: Expansion) -> None:
    reason, playing = expansions.why_no_room(play, expansion.places), play.playing
    is_another_under_way = playing is not expansion and rounds.has_begun(play)
    reserved = playing.places if playing and is_another_under_way else 0
    if not reason and expansions.why_no_room(play, expansion.places + reserved):
        reason = f"That would leave {playing} no room on the score path"
    if reason and expansion.places:
        raise Illegal(f"{reason}. Check the expansion.", offer("see what is recorded", "expansions"))


def _count_as_played_before(play: Play, expansion: Expansion) -> None:
    opening.store_if_not_bundled(play, expansion)
    if expansion is play.playing:
        _leave_current(play)
    if expansion.places and expansion.id not in play.progress.played:
        play.update_progress(played=(expansion.id, *play.progress.played))


def _leave_current(play: Play) -> None:
    """Puts the kingdom between expansions. The base game counts as played if its cards are on record."""
    playing = play.playing
    if playing and playing.phase == "base" and play.faces("kingdom"):
        rounds.count_as_played(play, playing.id)
    cover = opening.cover_parchment(play, playing) if playing else None
    if cover and play.state_of(cover).place == "waiting":
        play.update_card(cover, place="destroyed")
    play.update_progress(phase="between", round=0, rounds_left=None, counting_down="", expansion=None)


def set_owned_boxes(play: Play, boxes: Sequence[str] = ()) -> None:
    """Records which boxes the player owns, so that only their expansions are offered."""
    all_sets = play.catalogue.sets
    expansion_boxes = [box for box in all_sets.values() if not box.own and box.id != play.base_game.set]
    names = _box_names(play, boxes) or _ask_which_boxes(play, expansion_boxes) or ["none"]
    folded = [fold(name) for name in names]
    if folded == ["all"]:
        play.update_progress(boxes=None)
        play.say("The expansions of every box are offered.")
        return
    ids = set() if folded == ["none"] else {play.catalogue.set_named(name).id for name in names}
    owned = [box for box in expansion_boxes if box.id in ids]
    play.update_progress(boxes=tuple(sorted(box.id for box in owned)))
    owned_names = [all_sets[play.base_game.set].name, *sorted(box.name for box in owned)]
    play.say(f"You own {list_words(owned_names)}.")


def _ask_which_boxes(play: Play, boxes: Sequence[CardSet]) -> list[str]:
    by_name = sorted(boxes, key=lambda box: box.name)
    options = [Option(box.id, box.name, titles=(box.name,)) for box in by_name]
    owned = [box.id for box in boxes if expansions.owns_box(play, box.id)]
    return play.ask_many("Which boxes do you own?", options, 0, len(options), name="owned", suggested=owned)


def _box_names(game: Game, texts: Sequence[str]) -> list[str]:
    """Splits a line into the boxes that it names. A name of several words needs no quotes."""
    line = fold(" ".join(texts).replace(",", " ").replace(";", " ").replace("-", " "))
    for card_set in game.catalogue.sets.values():
        line = f" {line} ".replace(f" {fold(card_set.name)} ", f" {card_set.id} ")
    return [word for word in line.split() if word not in ("and", "the", "game")]


def start_with(play: Play, expansion: str = "", round: int = 0) -> None:
    """Puts a kingdom between expansions, before the opening of one, or in one of its rounds."""
    playing = play.playing
    chosen = expansions.find(play, expansion) if expansion else None
    if playing and play.on_voyage:
        raise Illegal("The fleet has yet to come home.", offer("carry out card 159", "finish"))
    if playing and play.progress.round and rounds.has_begun(play):
        play.refuse_unless_forced(f"{playing} is being played", offer("play on", "round"))
    if chosen:
        _check_can_start(play, chosen, round)
    elif round:
        raise Malformed("A round goes with an expansion. Name one, or leave the round out.")
    if chosen is not playing:
        _leave_current(play)
    elif chosen and play.progress.round:
        _forget_skipped_discoveries(play, chosen)
    if not chosen:
        play.say("The kingdom is between expansions.", "did", offer("begin one", "round"))
        return
    opening.enter(play, chosen)
    if round:
        _join_in_round(play, chosen, whole_number(round, "the round", 1, chosen.rounds or 1))
        play.say(f"The kingdom is in round {round} of {chosen}.")
        if chosen.phase != "small":  # a one-card expansion brings no other cards
            text = "The cards that it has brought you so far are not on record by themselves."
            play.say(text, "todo", offer("enter them with the rest of your deck", "type"))
    else:
        play.say(f"{chosen} is next.", "did", offer("carry out its opening", "round"))


def _check_can_start(game: Game, expansion: Expansion, round_number: int) -> None:
    reason = expansions.why_not_playable(game, expansion)
    if expansion.phase == "small" and round_number and expansion.id not in game.progress.played:
        reason = expansions.why_no_room(game, expansion.places)  # once under way, its card is out of the box
    if reason:
        raise Illegal(f"{reason}. Name another.", offer("see the expansions", "expansions"))
    if round_number and not expansion.rounds:
        raise Illegal(
            f"{expansion} goes by the card on top of its box, not by a count of rounds. Leave the round out.",
            offer("enter your cards and the top of the box", "type"),
        )


def _join_in_round(play: Play, expansion: Expansion, round_number: int) -> None:
    """Puts the kingdom in that round, treating the opening and the earlier discoveries as done."""
    last_round = expansion.rounds or round_number
    play.update_progress(round=round_number, rounds_left=last_round - round_number + 1)
    for card_id in opening.unread_introduction_cards(play, expansion):
        play.update_card(card_id, place="destroyed", seen=True)
    if cover := opening.cover_parchment(play, expansion):
        play.update_card(cover, place="waiting", seen=True)
    _place_round_card(play, expansion, round_number)
    shelved = [card_id for step in expansion.opening if step.do == "shelve" for card_id in step.cards]
    for card_id in shelved:  # the opening puts these at the back of the base game's box
        if play.state_of(card_id).place == "box":
            play.update_card(card_id, place="main_box")
    _skip_earlier_discoveries(play, expansion, round_number)


def _place_round_card(play: Play, expansion: Expansion, round_number: int) -> None:
    """Puts the card that counts the rounds on that round's stage, and destroys any that came before it."""
    stages = _stage_of_each_round(play, expansion)
    if not (so_far := stages[:round_number]):
        return
    current_id, _ = current = so_far[-1]
    held = [play.face(card_id) for card_id in dict(stages) if play.owns(card_id)]
    if [(face.id, face.stage.stage) for face in held] == [current]:
        return
    if other := next((face for face in held if (face.id, face.stage.stage) != current), None):
        reason = f"Card {other.id} is on stage {other.stage.stage}, which does not fit round {round_number}"
        play.refuse_unless_forced(f"{reason}. Check the round and the stage")
    for face in held:
        play.update_card(face.id, place="box", seen=False, stage=1)
    for card_id, stage in so_far:
        place: Place = "kingdom" if card_id == current_id else "destroyed"
        play.update_card(card_id, place=place, seen=True, stage=stage)
    play.say(f"{play.face(current_id)} runs this round.")


def _skip_earlier_discoveries(play: Play, expansion: Expansion, round_number: int) -> None:
    """Moves the top of the box past the cards discovered so far, and notes those that may be back in it."""
    drawn = expansion.deck[: _count_discovered_by_round(expansion, round_number)]
    if drawn:
        play.update_progress(next_card=number_of(drawn[-1]) + 1)
    gone = [card_id for card_id in drawn if card_id in expansion.never_return and play.undiscovered(card_id)]
    for card_id in gone:
        play.update_card(card_id, place="destroyed")
    maybe_in_box = tuple(card_id for card_id in gone if _can_be_undiscovered(play.card(card_id)))
    play.update_progress(maybe_in_box=maybe_in_box)


def _forget_skipped_discoveries(play: Play, expansion: Expansion) -> None:
    """Puts back the cards that joining in another round took to be gone, and that nobody has named since."""
    for card_id in expansion.never_return:
        state = play.state_of(card_id)
        if state.place == "destroyed" and not state.seen:
            play.update_card(card_id, place="box")


def _can_be_undiscovered(card: Card) -> bool:
    return any(step.do == "undiscover" for stage in card.stages for step in stage.all_steps())


def _count_discovered_by_round(expansion: Expansion, round_number: int) -> int:
    """Returns how many cards of its deck an expansion has discovered once that round has begun."""
    steps = [step for earlier in range(1, round_number + 1) for step in expansion.steps_of_round(earlier)]
    return sum(step.count or 1 for step in steps if step.do == "discover" and not step.cards)


def _stage_of_each_round(game: Game, expansion: Expansion) -> list[tuple[str, int]]:
    """Returns, for an expansion without a deck, the (card, stage) that is face up in each round."""
    if expansion.phase == "small" and expansion.cover:
        return [(expansion.cover, number) for number in game.card(expansion.cover).stage_numbers]
    if expansion.deck:
        return []
    cards = [game.card(card_id) for card_id in game.catalogue.cards if set_of(card_id) == expansion.set]
    return [
        (card.id, stage.stage) for card in cards for stage in card.stages if stage.shows and stage.permanent
    ]

"""Records which expansions a kingdom has played, which it is playing, and which boxes the player owns."""

from collections.abc import Sequence

from kl_tracker import limits
from kl_tracker.cards.card_sets import PLACES, Expansion
from kl_tracker.cards.ids import OWN, number_of, set_of
from kl_tracker.cards.schema import Card
from kl_tracker.errors import Illegal, Malformed
from kl_tracker.offers import AGAIN, offer
from kl_tracker.rules.changes import score_path
from kl_tracker.rules.player import opening, rounds
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import expansions
from kl_tracker.rules.state.game import Game
from kl_tracker.text import fold, listing, plural, whole_number


def record_played(
    play: Play,
    expansion: str,
    score: str | None = None,
    purged: str | None = None,
    another: bool = False,
    places: int | None = None,
) -> None:
    """Records an expansion that was played before tracking began, with its score if that is known."""
    if another:
        name = opening.new_name(play, expansion)
        taken = whole_number(1 if places is None else places, "the places", 1, PLACES)
        one = Expansion(id=name, set=OWN, name=name, rounds=1, places=taken)
    else:
        one = expansions.find(play, expansion, offer("record one that is not listed", AGAIN, another=True))
        if places not in (None, one.places):
            raise Malformed(f"{one} takes {plural(one.places, 'place')}. Leave the places out.")
    if one.id in play.progress.played and (one.places or score is None):
        raise Illegal(f"{one} is recorded as played already.", offer("correct its score", "path"))
    if one is play.playing and rounds.has_begun(play) and (play.progress.round or play.on_voyage):
        raise Illegal(f"{one} is being played, and is scored when it ends.", offer("play on", "round"))
    _check_room(play, one)
    fame = None if score is None else whole_number(score, "the score", -limits.FAME)
    path = play.progress.path
    if not one.places and expansions.score_entry(play, one):
        raise Illegal(f"{one} has its score already.", offer("correct it", "path"))
    base = expansions.score_entry(play, play.base_game)
    earlier = [at for at, entry in enumerate(path, 1) if entry.earlier or entry is base]
    at = max(earlier, default=0) if one.places else 0
    score_path.record(play, "score", one.name, fame, at, one.id, earlier=True)
    if purged is not None:
        lost = whole_number(purged, "the purged fame", -limits.FAME)
        score_path.record(play, "purge", one.name, lost, at, earlier=True)
    _count_as_played_before(play, one)
    scored = "its score left blank" if fame is None else f"a score of {fame}"
    play.say(f"Recorded {one} as played, with {scored}. {play.places_used} of {PLACES} places are used.")
    if purged is not None:
        play.say(f"Added its purge of {lost} to the purged fame.")


def _check_room(play: Play, one: Expansion) -> None:
    reason, playing = expansions.no_room(play, one.places), play.playing
    under_way = playing and playing is not one and rounds.has_begun(play)
    if not reason and playing and under_way and expansions.no_room(play, one.places + playing.places):
        reason = f"That would leave {playing} no room on the score path"
    if reason and one.places:
        raise Illegal(f"{reason}. Check the expansion.", offer("see what is recorded", "expansions"))


def _count_as_played_before(play: Play, one: Expansion) -> None:
    opening.keep_a_copy(play, one)
    if one is play.playing:
        _leave(play)
    if one.places and one.id not in play.progress.played:
        play.update_progress(played=(one.id, *play.progress.played))


def _leave(play: Play) -> None:
    """Puts the kingdom between expansions. The base game counts as played if its cards are on record."""
    playing = play.playing
    if playing and playing.phase == "base" and play.faces("kingdom"):
        rounds.count_as_played(play, playing.id)
    if playing and (cover := opening.parchment_cover(play, playing)) and play.held(cover).place == "waiting":
        play.update_card(cover, place="destroyed")
    play.update_progress(phase="between", round=0, rounds_left=None, counting_down="", expansion=None)


def own_boxes(play: Play, boxes: Sequence[str] = ()) -> None:
    """Records which boxes the player owns, so that only their expansions are offered."""
    known = [s for s in play.catalogue.sets.values() if not s.own and s.id != play.base_game.set]
    names = _box_names(play, boxes)
    if not names:
        options = [Option(s.id, s.name, titles=(s.name,)) for s in sorted(known, key=lambda s: s.name)]
        owned = [s.id for s in known if expansions.owns_box(play, s.id)]
        names = play.ask_many(
            "Which boxes do you own?", options, 0, len(options), name="owned", suggested=owned
        ) or ["none"]
    said = [fold(name) for name in names]
    if said == ["all"]:
        play.update_progress(boxes=None)
        play.say("The expansions of every box are offered.")
        return
    ids = set() if said == ["none"] else {play.catalogue.set_named(name).id for name in names}
    play.update_progress(boxes=tuple(sorted(s.id for s in known if s.id in ids)))
    owned = [play.catalogue.sets[play.base_game.set].name, *sorted(s.name for s in known if s.id in ids)]
    play.say(f"You own {listing(owned)}.")


def _box_names(game: Game, texts: Sequence[str]) -> list[str]:
    """Splits a line into the boxes that it names. A name of several words needs no quotes."""
    line = fold(" ".join(texts).replace(",", " ").replace(";", " ").replace("-", " "))
    for card_set in game.catalogue.sets.values():
        line = f" {line} ".replace(f" {fold(card_set.name)} ", f" {card_set.id} ")
    return [word for word in line.split() if word not in ("and", "the", "game")]


def start_with(play: Play, expansion: str = "", round: int = 0) -> None:
    """Puts a kingdom between expansions, before the opening of one, or in one of its rounds."""
    playing = play.playing
    one = expansions.find(play, expansion) if expansion else None
    if playing and (play.on_voyage or (play.progress.round and rounds.has_begun(play))):
        if play.on_voyage:
            raise Illegal("The fleet has yet to come home.", offer("carry out card 159", "finish"))
        play.refuse_unless_forced(f"{playing} is being played", offer("play on", "round"))
    if one and (reason := expansions.obstacle(play, one)) and not (one.phase == "small" and round):
        raise Illegal(f"{reason}. Name another.", offer("see the expansions", "expansions"))
    if round and not one:
        raise Malformed("A round goes with an expansion. Name one, or leave the round out.")
    if round and one and not one.rounds:
        raise Illegal(
            f"{one} goes by the card on top of its box, not by a count of rounds. Leave the round out.",
            offer("enter your cards and the top of the box", "type"),
        )
    if one is not playing:
        _leave(play)
    if not one:
        play.say("The kingdom is between expansions.", "did", offer("begin one", "round"))
        return
    opening.enter(play, one)
    if round:
        _join_in_round(play, one, whole_number(round, "the round", 1, one.rounds or 1))
        play.say(f"The kingdom is in round {round} of {one}.")
        if one.phase != "small":
            text = "The cards that it has brought you so far are not on record by themselves."
            play.say(text, "todo", offer("enter them with the rest of your deck", "type"))
    else:
        play.say(f"{one} is next.", "did", offer("carry out its opening", "round"))


def _join_in_round(play: Play, one: Expansion, number: int) -> None:
    """Puts the kingdom in that round, treating the opening and the earlier discoveries as done."""
    play.update_progress(round=number, rounds_left=(one.rounds or number) - number + 1)
    for card_id in opening.introduction(play, one):
        play.update_card(card_id, place="destroyed", seen=True)
    if cover := opening.parchment_cover(play, one):
        play.update_card(cover, place="waiting", seen=True)
    stages = _stages_that_run(play, one)[:number]
    if stages and not any(play.owns(card_id) for card_id, _ in stages):
        for card_id, stage in stages:
            play.update_card(
                card_id, place="kingdom" if card_id == stages[-1][0] else "destroyed", seen=True, stage=stage
            )
        play.say(f"{play.face(stages[-1][0])} runs this round.")
    for card_id in (c for step in one.opening if step.do == "shelve" for c in step.cards):
        if play.held(card_id).place == "box":
            play.update_card(card_id, place="main_box")
    if drawn := one.deck[: _drawn_by(one, number)]:
        play.update_progress(next_card=number_of(drawn[-1]) + 1)
    out = [card_id for card_id in drawn if card_id in one.never_return and play.undiscovered(card_id)]
    for card_id in out:
        play.update_card(card_id, place="destroyed")
    play.update_progress(maybe_in_box=tuple(card_id for card_id in out if _can_go_back(play.card(card_id))))


def _can_go_back(card: Card) -> bool:
    return any(step.do == "undiscover" for stage in card.stages for step in stage.all_steps())


def _drawn_by(one: Expansion, number: int) -> int:
    """Returns how many cards of its deck an expansion has discovered once that round has begun."""
    steps = [step for at in range(1, number + 1) for step in one.steps_of_round(at)]
    return sum(step.count or 1 for step in steps if step.do == "discover" and not step.cards)


def _stages_that_run(game: Game, one: Expansion) -> list[tuple[str, int]]:
    """Returns, for an expansion without a deck, the (card, stage) that is face up in each round."""
    if one.phase == "small" and one.cover:
        return [(one.cover, number) for number in game.card(one.cover).stage_numbers]
    cards = [game.card(c) for c in game.catalogue.cards if set_of(c) == one.set and not one.deck]
    return [(c.id, s.stage) for c in cards for s in c.stages if s.shows and s.permanent]

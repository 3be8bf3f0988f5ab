"""Going through the real deck, and mending all that the record has otherwise."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kl_tracker.cards.ids import HOME_SET, in_order
from kl_tracker.errors import Illegal
from kl_tracker.offers import AGAIN, offer
from kl_tracker.rules.changes import markings
from kl_tracker.rules.deck import entry, notation, piles, untracked
from kl_tracker.rules.deck.entry import Entered
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.repair import differences, mending
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import UNWORN, Crossed, Held, Place, Stuck, Wear
from kl_tracker.text import plural

_BLANK = {"stickers": (), "boxes": (), "tally": 0, "written": ()}


def check(play: Play, home: bool = False, look: bool = False) -> None:
    """The cards in hand: the fleet during the voyage, or with `home` the rest. `look` mends nothing."""
    place: Place = "kingdom" if home else play.active_place
    before = _snapshot(play)
    recorded = [face.id for face in play.faces(place) if not face.card.pile]
    real = _ask_for_the_deck(play, place, recorded)
    of_the_pile = _of_the_pile(play, place, real)
    wrong = {c: held for c, held in real.items() if held != play.held(c) and c not in of_the_pile}
    missing = [card_id for card_id in recorded if card_id not in real]
    chosen = _choose(play, wrong, missing) if not look else [*wrong, *missing]
    said = len(play.lines)
    for card_id in in_order(chosen):
        old = _snapshot(play)
        if card_id in wrong:
            play.cards[card_id] = wrong[card_id]
        elif look:
            play.put(card_id, place="destroyed")
        else:
            _ask_where_it_is(play, play.face(card_id))
        _tell(play, old, card_id, place)
    _ask_of_the_rest(play, before, [c for c in real if before.owns(c)], look=look)
    _settle_the_pile(play, place, [Entered(c, real[c], frozenset()) for c in of_the_pile])
    if play.cards == before.cards and not (wrong or missing):
        count = plural(len(real), "card")
        play.say(f"The record agrees with your {count}: {fame.fame_of(play.faces(place))} fame.", "read")
    if look:
        play.lines[said:] = [
            replace(one, tone="read") if one.tone == "did" else one for one in play.lines[said:]
        ]
        play.cards, play.progress = before.cards, before.progress
    mending.tell_of_the_top(play, before)
    if place != "kingdom" and any(not face.card.pile for face in play.faces("kingdom")):
        play.say("The cards at home were not checked.", "read", offer("check them", "check", home=True))


def _snapshot(play: Play) -> Game:
    return Game(play.catalogue, play.kingdom, play)


def _ask_for_the_deck(play: Play, place: Place, recorded: Sequence[str]) -> dict[str, Held]:
    """Each card that the player enters, as it should be recorded.

    They are entered over a blank record, so that a sticker or a stage that is not there does not pass unseen.
    """
    record = play.cards
    play.cards = {card_id: _blank(held) for card_id, held in record.items()}
    whose = "your fleet, without the stowed ones" if place != "kingdom" else "your kingdom"
    cards = entry.ask_cards(
        play,
        f"Which cards are in {whose}? Take them in any order, permanent ones too.",
        place,
        bare_set=HOME_SET if place == "kingdom" and play.on_voyage else play.progress.set,
        prefer=recorded,
        review=False,
    )
    as_entered = _snapshot(play)
    as_entered.cards.update({card.id: card.held for card in cards})
    play.cards = record
    if not cards:
        again = [offer("check the cards at home", AGAIN, home=True)] if place != "kingdom" else []
        raise Illegal("No card was entered, so there is nothing to compare. Enter your deck.", *again)
    return {card.id: _over_the_record(as_entered, card.id, play.held(card.id)) for card in cards}


def _blank(held: Held) -> Held:
    wear = {stage: on_it.model_copy(update=_BLANK) for stage, on_it in held.wear.items()}
    return held.model_copy(update={"stage": 1, "wear": wear})


def _over_the_record(entered: Game, card_id: str, recorded: Held) -> Held:
    """What the player saw takes the place of the record. What they were not asked to look at stays."""
    face = entered.face(card_id)
    marked, rosettes = notation.marks_of(entered, face), notation.rosettes_of(entered, face)
    wear = dict(recorded.wear)

    def take(seen: Face, **parts: object) -> None:
        wear[seen.stage.stage] = wear.get(seen.stage.stage, UNWORN).model_copy(update=parts)

    take(face, stickers=_stickers(face, wear.get(face.stage.stage, UNWORN)))
    take(marked, boxes=_boxes(marked, wear.get(marked.stage.stage, UNWORN)), tally=marked.wear.tally)
    if Counter(rosettes.wear.written) != Counter(wear.get(rosettes.stage.stage, UNWORN).written):
        take(rosettes, written=rosettes.wear.written)
    worn = {stage: on_it for stage, on_it in sorted(wear.items()) if on_it != UNWORN}
    return face.held.model_copy(update={"wear": worn})


def _stickers(seen: Face, recorded: Wear) -> tuple[Stuck, ...]:
    """Stickers are entered by number alone, so one that is recorded keeps its fame and its marks."""
    unmatched, kept = seen.sticker_numbers, []
    for stuck in recorded.stickers:
        if stuck.number in unmatched:
            unmatched.remove(stuck.number)
            kept.append(stuck)
    return (*kept, *(Stuck(number=number) for number in unmatched))


def _boxes(seen: Face, recorded: Wear) -> tuple[int, ...]:
    """Where the boxes are all worth the same, they are entered as a count, which does not say which."""
    alike = len({(box.fame, box.reward, box.track.name) for box in seen.stage.boxes()}) == 1
    same_count = len(seen.wear.boxes) == len(recorded.boxes)
    return recorded.boxes if alike and same_count and differences.in_reading_order(seen) else seen.wear.boxes


def _of_the_pile(play: Play, place: Place, real: dict[str, Held]) -> list[str]:
    return [c for c in real if piles.pile_in(play, place) and not piles.is_tracked(play, c)]


def _choose(play: Play, wrong: dict[str, Held], missing: Sequence[str]) -> list[str]:
    """A player may leave out a difference that comes from a slip in typing."""
    card_ids = in_order([*wrong, *missing])
    if not play.attended or len(card_ids) < 2:
        return card_ids
    options, old = [], _snapshot(play)
    for card_id in card_ids:
        new = _snapshot(play)
        new.cards[card_id] = wrong.get(card_id) or old.held(card_id).model_copy(update={"place": "destroyed"})
        what = "not in your deck" if card_id in missing else "; ".join(differences.between(old, new, card_id))
        options.append(Option(card_id, str(new.face(card_id)), f"{_fame_between(old, new)}: {what}"))
    text = f"{plural(len(options), 'card')} differ from the record. Which do you mend?"
    # The player has named these cards, so the question may show those that the record has in the box.
    record = dict(play.cards)
    play.cards.update(wrong)
    chosen = play.many(text, options, 0, len(options), suggested=card_ids)
    play.cards = record
    return chosen


def _ask_where_it_is(play: Play, face: Face) -> None:
    here, possible = face.held.place, mending.places_for(play, face.id)
    labels = {**differences.WHERE, here: "I have it after all", "box": "in the box: I never took it"}
    options = [Option(place, labels[place]) for place in sorted(possible, key=lambda p: p != "destroyed")]
    text = f"{face} is recorded, but not in your deck. Where is it?"
    is_assumed = play.nobody_answers
    mending.set_place(play, face.id, mending.read_place(play.one(text, options, default="destroyed")))
    if is_assumed:
        advice = offer("say where it is", "fix", card=face.id, place="")
        play.say(f"{face} was not entered, and is taken to be destroyed.", "warning", advice)


def _ask_of_the_rest(play: Play, before: Game, card_ids: Sequence[str], *, look: bool) -> None:
    """What is recorded beyond what is entered: on the other stages, and crossings-out."""
    found = {
        str(at): item
        for at, item in enumerate(
            (one for c in in_order(card_ids) for one in _not_entered(play, before, c)), 1
        )
    }
    if not found:
        return
    labels = {
        key: f"{play.face(face.id)}, stage {face.stage.stage}: {what}"
        for key, (face, what, _) in found.items()
    }
    if look or play.nobody_answers:
        text = f"Not entered, so it stays as recorded: {'; '.join(labels.values())}."
        play.say(text, "read", offer("change it", "fix", card=""))
        return
    options = [Option(key, label) for key, label in labels.items()]
    for key in play.many(
        "The record also has these. Pick any that is NOT on the card.", options, 0, len(found)
    ):
        old, (face, _, without) = _snapshot(play), found[key]
        play.wear(face, **without)
        _tell(play, old, face.id, face.held.place)


def _not_entered(game: Game, before: Game, card_id: str) -> Iterator[tuple[Face, str, dict[str, object]]]:
    """Each such thing with its stage, in words, and as the change that takes it off.

    Marks on a stage that was left behind mean nothing any more, unless the record had that stage face up.
    """
    now = game.face(card_id)
    for number in now.held.wear:
        face = game.face(card_id, number)
        if face.wear.stickers and number != now.stage.stage:
            yield face, f"stickers {differences.stickers_of(game, face)}", {"stickers": ()}
        if face.wear.written and number != notation.rosettes_of(game, now).stage.stage:
            yield face, f"written fame {differences.written_on(face)}", {"written": ()}
        was_up = number == before.held(card_id).stage != notation.marks_of(game, now).stage.stage
        if was_up and (face.wear.boxes or face.wear.tally):
            yield face, f"marks {differences.marks_of(face)}", {"boxes": (), "tally": 0}
        if crossed := markings.crossed_out(face):
            yield face, f"{crossed} crossed out", {"crossed": Crossed()}


def _tell(play: Play, old: Game, card_id: str, place: Place) -> None:
    if play.cards == old.cards:
        return
    was = old.held(card_id).place
    name = play.face(card_id) if play.exists(card_id) else old.face(card_id).name
    what = "; ".join(differences.between(old, play, card_id)) if play.exists(card_id) else "removed"
    if was != place:
        what = f"only in your deck; now {what}"
    elif play.held(card_id).place != place:
        what = f"only in the record; now {what}"
    play.say(f"{name}: {what}. {_fame_between(old, play).capitalize()}.")


def _fame_between(old: Game, new: Game) -> str:
    change = fame.total(new) - fame.total(old)
    return f"{change:+} fame" if change else "same fame"


def _settle_the_pile(play: Play, place: Place, cards: Sequence[Entered]) -> None:
    """Cards that the pile stood for come out of it. Once they are all entered, the pile is no more."""
    if not (pile := piles.pile_in(play, place)):
        return
    if not cards:
        play.say(f"{pile} was not checked, since none of its cards was entered.", "read")
        return
    dealt = sum(not play.card(card.id).stage(card.held.stage).permanent for card in cards)
    text = f"{plural(len(cards), 'card')} came from {pile}. Is that all that it stands for?"
    if not play.confirm(text, default=False, suggested=dealt >= pile.card.size):
        untracked.bring_out(play, cards)
        return
    old = _snapshot(play)
    entry.lay(play, cards)
    mending.set_place(play, pile.id, "box")
    play.advance(kingdom_told=True)
    change = _fame_between(old, play).capitalize()
    play.say(f"{plural(len(cards), 'card')} in place of the pile {pile.name}. {change}.")

"""Compares the real deck with the record, and turns each difference into a patch.

The real cards are always right. Those that belong to a "pile", the one record for all untracked cards, are
taken out of it and tracked from then on.
"""

from collections.abc import Iterator, Sequence

from kl_tracker.cards.ids import sort_ids
from kl_tracker.offers import offer
from kl_tracker.rules.changes import markings
from kl_tracker.rules.deck import entry, notation, piles, stickers, untracked
from kl_tracker.rules.deck.entry import CardEntry
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.repair import card_editor, deck_in_hand, differences, patch
from kl_tracker.rules.repair.patch import CardPatch, snapshot
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face, token
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import CardState, Crossed, Place
from kl_tracker.text import escape_tokens, plural

_CHANGED = "changed"  # the answer for a missing card that the player has, but with other markings


def check(play: Play, home: bool = False, look: bool = False) -> None:
    """Compares the real cards with the record, and corrects the record.

    During the voyage it checks the fleet, or with `home` the home kingdom. With `look`, it reports the
    differences and changes nothing.
    """
    place: Place = "kingdom" if home else play.active_place
    before = snapshot(play)
    real = deck_in_hand.DeckInHand(play, place).ask()
    has_pile = piles.pile_in(play, place)
    from_pile = [card_id for card_id in real if has_pile and not piles.is_tracked(play, card_id)]
    message_count = len(play.messages)
    has_differences = _correct_tracked_cards(play, place, real, from_pile, look=look)
    _confirm_other_details(play, before, list(filter(before.owns, real)), look=look)
    _update_pile(play, place, [CardEntry(card_id, real[card_id], frozenset()) for card_id in from_pile])
    if play.cards == before.cards and not has_differences:
        count = plural(len(real), "card")
        play.say(f"The record agrees with your {count}: {fame.fame_of(play.faces(place))} fame.", "read")
    if look:
        _discard_changes(play, before, message_count)
    patch.report_top_of_box(play, before)
    if place != "kingdom":
        _report_unchecked(play, real)


def _correct_tracked_cards(
    play: Play, place: Place, real: dict[str, CardState], from_pile: Sequence[str], *, look: bool
) -> bool:
    """Corrects the cards that differ from the record or are missing, and returns whether there were any."""
    patches = _patches(play, {card_id: state for card_id, state in real.items() if card_id not in from_pile})
    missing = [face.id for face in play.faces(place) if not face.card.pile and face.id not in real]
    for card_id in sort_ids([*patches, *missing] if look else _choose_differences(play, patches, missing)):
        if card_id in patches:
            _apply_and_report(play, patches[card_id], place)
            if printing := real[card_id].printing:
                play.update_card(card_id, printing=printing)
        elif look:
            play.say(f"{play.face(card_id)}: only in the record.")
        else:
            _apply_and_report(play, _ask_where_it_is(play, play.face(card_id)), place)
    return bool(patches or missing)


def _discard_changes(play: Play, before: Game, first_message: int) -> None:
    """Restores the record, and turns the messages about the changes into plain information."""
    play.messages[first_message:] = [
        {**line, "tone": "read"} if line["tone"] == "did" else line for line in play.messages[first_message:]
    ]
    play.cards, play.progress = before.cards, before.progress


def _report_unchecked(play: Play, real: dict[str, CardState]) -> None:
    """Says which cards a check of the fleet has left out: the stowed ones and those at home."""
    if stowed := [face for face in play.faces("stowed") if face.id not in real]:
        play.say(f"Not checked: {plural(len(stowed), 'stowed card')}.", "read")
    if any(not face.card.pile for face in play.faces("kingdom")):
        play.say("The cards at home were not checked.", "read", offer("check them", "check", home=True))


def _patches(game: Game, real: dict[str, CardState]) -> dict[str, CardPatch]:
    """Returns a patch for each card that differs from its record. It is empty if only the printing does."""
    changed = [card_id for card_id, state in real.items() if state != game.state_of(card_id)]
    patches = (CardPatch.to_match(card_id, game.state_of(card_id), real[card_id]) for card_id in changed)
    return {one.card: one for one in patches if one.describe(game) or real[one.card].printing}


def _choose_differences(play: Play, patches: dict[str, CardPatch], missing: Sequence[str]) -> list[str]:
    """Asks which differences to apply, since some may be typing mistakes."""
    card_ids = sort_ids([*patches, *missing])
    if len(card_ids) < 2:
        return card_ids
    options = [
        Option(card_id, token(card_id, patches[card_id].stage or 1), patches[card_id].describe(play))
        if card_id in patches
        else Option(card_id, str(play.face(card_id)), "not in your deck")
        for card_id in card_ids
    ]
    text = f"{plural(len(options), 'card')} differ from the record. Which do you mend?"
    # The player has named these cards, so the question may show those that the record has in the box.
    cards, progress = dict(play.cards), play.progress
    for one in patches.values():
        one.apply(play)
    chosen = play.ask_many(
        text, options, 0, len(options), name="mend", suggested=card_ids, if_skipped=card_ids
    )
    play.cards, play.progress = cards, progress
    return chosen


def _ask_where_it_is(play: Play, face: Face) -> CardPatch:
    """Asks about a recorded card that the player has left out."""
    here, possible = face.state.place, patch.possible_places(play, face.id)
    labels = {**differences.PLACE_NAMES, here: "I have it, as recorded", "box": "in the box: I never took it"}
    destroyed_first = sorted(possible, key=lambda place: place != "destroyed")
    options = [Option(place, labels[place]) for place in destroyed_first]
    options.insert(2, Option(_CHANGED, "I have it, with another stage, marks or stickers"))
    answer = play.ask_one(f"{face} is recorded, but not in your deck. Where is it?", options, name="where")
    if answer != _CHANGED:
        return CardPatch(face.id, patch.read_place(answer))
    with play.following_up():
        play.update_card(face.id, stage=card_editor.pick_stage(play, face, "Which stage is face up?"))
        deck_in_hand.ask_for_markings(play, face.id, with_stickers=True)
    real = play.state_of(face.id)
    play.cards[face.id] = face.state  # the caller makes the change, through the patch
    return CardPatch.to_match(face.id, face.state, real)


def _confirm_other_details(play: Play, before: Game, card_ids: Sequence[str], *, look: bool) -> None:
    """Asks the player to confirm recorded details that deck entry skips: other stages and crossings-out."""
    details = (detail for card_id in sort_ids(card_ids) for detail in _skipped_details(play, before, card_id))
    found = {str(number): detail for number, detail in enumerate(details, 1)}
    if found and look:
        text = f"Not entered, so it stays as recorded: {'; '.join(label for label, _ in found.values())}."
        play.say(text, "read", offer("change it", "fix", card=""))
        return
    text = "The record also has these. Pick any that is NOT on the card."
    options = [Option(key, label) for key, (label, _) in found.items()]
    for key in play.ask_many(text, options, 0, len(found), name="not-there", if_skipped=[]):
        _, removal = found[key]
        _apply_and_report(play, removal, play.state_of(removal.card).place)


def _skipped_details(game: Game, before: Game, card_id: str) -> Iterator[tuple[str, CardPatch]]:
    """Yields a description of each recorded detail that deck entry skips, with a patch that removes it.

    Marks on a stage that is not face up no longer matter, so they are listed only if the record had that
    stage face up before the check.
    """
    now = game.face(card_id)
    for number in now.state.markings:
        face, where = game.face(card_id, number), f"{now}, stage {number}"
        if face.markings.stickers and number != now.stage.stage:
            label = f"{where}: stickers {stickers.describe_stickers(game, face)}"
            yield label, CardPatch.for_stage(face, stickers=())
        if face.markings.written and number != notation.stage_with_written_fame(game, now).stage.stage:
            label = f"{where}: written fame {differences.describe_written(face)}"
            yield label, CardPatch.for_stage(face, written=())
        was_face_up = number == before.state_of(card_id).stage
        marks_were_asked = number == notation.stage_with_marks(game, now).stage.stage
        if was_face_up and not marks_were_asked and (face.markings.boxes or face.markings.tally):
            label = f"{where}: marks {differences.describe_marks(face)}"
            yield label, CardPatch.for_stage(face, boxes=(), tally=0)
        if crossed := markings.describe_crossed_out(face):
            yield f"{where}: {crossed} crossed out", CardPatch.for_stage(face, crossed=Crossed())


def _apply_and_report(play: Play, card_patch: CardPatch, place: Place) -> None:
    """Applies a patch, and says what it changes."""
    if not (what := card_patch.describe(play)):
        return
    was = play.face(card_patch.card)
    card_patch.apply(play)
    if was.state.place != play.state_of(card_patch.card).place:
        what = f"only in {'the record' if was.state.place == place else 'your deck'}; now {what}"
    label = play.face(card_patch.card) if play.exists(card_patch.card) else escape_tokens(was.name)
    play.say(f"{label}: {what}.")


def _update_pile(play: Play, place: Place, cards: Sequence[CardEntry]) -> None:
    """Takes the entered cards out of the pile of untracked cards, and removes the pile if none is left."""
    if not (pile := piles.pile_in(play, place)):
        return
    if not cards:
        play.say(f"{pile} was not checked, since none of its cards was entered.", "read")
        return
    deck_size = sum(not play.card(card.id).stage(card.state.stage).permanent for card in cards)
    text = f"{plural(len(cards), 'card')} came from {pile}. Is that all that it stands for?"
    if not play.ask_yes_no(
        text, name="whole", positional=True, if_skipped=False, suggested=deck_size >= pile.card.size
    ):
        untracked.take_out_of_pile(play, cards)
        return
    old = snapshot(play)
    entry.record_cards(play, cards)
    CardPatch(pile.id, "box").apply(play)  # a pile has no box, so this removes it
    play.update_progress(kingdom_told=True)
    change = patch.describe_fame_change(old, play).capitalize()
    play.say(f"{plural(len(cards), 'card')} in place of the pile {escape_tokens(pile.name)}. {change}.")

"""Asks about the cards of a pile, and takes cards out of it.

A "pile" is one record for all untracked cards, and a "goal" is a card whose fame counts other cards. When a
card comes out of a pile, or a count raises a goal's fame, the pile loses that much fame. So the total of the
kingdom or the fleet changes only when the player gives a new one.

To "survey" a pile is to ask which goals it holds, and what they count. A `positional` question can be
answered by a script without giving the question's name.
"""

from collections.abc import Sequence

from kl_tracker import limits
from kl_tracker.cards.fame_rule import FameRule
from kl_tracker.rules.deck import entry
from kl_tracker.rules.deck.entry import CardEntry, Objection
from kl_tracker.rules.deck.piles import (
    is_tracked,
    keeping_total_fame,
    may_hold_untracked,
    pile_in,
    require_kingdom,
    resize,
)
from kl_tracker.rules.procedure import printing_questions
from kl_tracker.rules.procedure.answers import WrongAnswer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Question
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face, token
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, CardState, Place

_USUAL_FAME_GAIN = 100  # the fame that a small kingdom may well gain in one expansion
_WHOLE_PLACE_NAMES = {"kingdom": "whole home kingdom", "fleet": "whole fleet", "stowed": "whole fleet"}


def take_out_of_pile(play: Play, cards: Sequence[CardEntry]) -> list[Face]:
    """Starts tracking the cards that are not tracked yet, and takes them out of the pile if there is one."""
    for card in cards:
        if is_tracked(play, card.id):
            continue
        if pile := pile_in(play, card.state.place):
            play.say(f"Took {_take_one_out(play, pile, card)} out of {pile}.")
        else:
            play.say(f"Added {entry.record_cards(play, [card])[0]}.")
    return [play.face(card.id) for card in cards]


def _take_one_out(play: Play, pile: Face, card: CardEntry) -> Face:
    """Records a card, and reduces the pile's fame, size and counts by what the card adds to them."""
    place = card.state.place
    rules = _counting_rules(play, place)
    with keeping_total_fame(play, place):
        (face,) = entry.record_cards(play, [card])
        counted = {}
        for key, rule in rules.items():
            in_pile = fame.share(rule, pile)
            if key in pile.state.counted or (in_pile and not _counts_all_cards(rule)):
                counted[key] = max(0, in_pile - fame.share(rule, face))
        play.update_card(pile.id, counted=counted)
        deck_cards = 0 if face.stage.permanent else 1  # a pile's size leaves out its permanent cards
        resize(play, pile.id, size=max(0, pile.card.size - deck_cards))
        if (its_rule := fame.counting_rule(face)) and not its_rule.is_linear:
            _ask_count(play, face, its_rule, place)
    return face


def ask_to_name_cards(
    play: Play, text: str, place: Place, *, name: str, objection: Objection | None = None
) -> list[Face]:
    """Asks the player to name untracked cards of some kind, and takes them out of the pile."""
    tracked = {card_id for card_id in play.cards if is_tracked(play, card_id)}

    def any_objection(face: Face) -> str:
        if face.id in tracked:
            return f"{face} is tracked already"
        return objection(face) if objection else ""

    cards = entry.ask_cards(play, text, place, objection=any_objection, name=name, review=False)
    return take_out_of_pile(play, cards)


def ask_for_protector(play: Play, face: Face, *, positional: bool = False) -> None:
    """Asks whether the untracked card that protects this one is alive, and if so takes it out of the pile."""
    protector = face.stage.lives_while
    if not protector or is_tracked(play, protector.card) or protector.card in play.already_asked:
        return
    play.already_asked.add(protector.card)
    stage = protector.stage or 1
    if play.ask_yes_no(
        f"Is {token(protector.card, stage)}, which protects {face}, alive at home?",
        notes=tuple(effect.does for _, effect in face.effects() if not effect.steps),
        name="guardian",
        positional=positional,
    ):
        take_out_of_pile(
            play, [CardEntry(protector.card, CardState(place="kingdom", stage=stage), frozenset())]
        )


def count_or_ask(play: Play, text: str, known: int, place: Place) -> int:
    """Returns how many of something a place holds: `known`, unless untracked cards require asking."""
    if not may_hold_untracked(play, place):
        return known
    most = known + limits.MARKS
    notes = (f"The tracked cards give {known}. Include them.",)
    return play.ask_number(text, known, most, notes=notes, suggested=known, name="count")


def ask_count_if_unknown(
    play: Play, face: Face, rule: FameRule, place: Place, *, positional: bool = False
) -> None:
    """Asks what the pile adds to a card's count, unless that is known and the pile is unchanged since."""
    pile, key = pile_in(play, place), fame.count_key(rule)
    is_known = pile and key in pile.state.counted and _is_surveyed(play, pile)
    if not pile or is_known or f"{key} in {place}" in play.already_asked:
        return
    with keeping_total_fame(play, place):
        _ask_count(play, face, rule, place, positional=positional)


def survey(play: Play, place: Place = "kingdom", *, side: str = "") -> None:
    """Asks for a pile's goal cards, counts and fame, so that the total stays correct when cards move."""
    pile = pile_in(play, place)
    if not pile or _is_surveyed(play, pile) or f"surveyed {place}" in play.already_asked:
        return
    play.update_card(pile.id, surveyed=False)
    ask_for_goals(play, place)
    ask_needed_counts(play, place)
    ask_total_fame(play, place, side=side)
    play.already_asked.add(f"surveyed {place}")
    if place != play.active_place:
        play.update_card(pile.id, surveyed=True)


def ask_for_goals(play: Play, place: Place) -> None:
    """Asks the player to name the untracked cards whose fame depends on counting other cards."""
    text = "Which of your untracked cards have fame that counts other cards, such as goals?"
    ask_to_name_cards(play, text, place, name="goals")


def needs_survey(game: Game, place: Place) -> bool:
    """Tells whether the pile in a place may hold goal cards that the player has not named yet."""
    pile = pile_in(game, place)
    return bool(pile and not _is_surveyed(game, pile))


def ask_needed_counts(play: Play, place: Place, *, positional: bool = False) -> None:
    """Asks what the pile adds to each goal with a threshold or a cap. Other goals need no count."""
    for face in play.faces(place):
        if (rule := fame.counting_rule(face)) and not rule.is_linear:
            ask_count_if_unknown(play, face, rule, place, positional=positional)


def ask_before_scoring(play: Play) -> None:
    """Asks for everything that a score needs, including the current fame of the active untracked cards."""
    require_kingdom(play)
    printing_questions.require_for_fame(play, play.faces(*OWNED))
    if play.on_voyage and needs_survey(play, "kingdom"):
        ask_total_fame(play, "kingdom")
    ask_total_fame(play, play.active_place)


def ask_total_fame(
    play: Play, place: Place, *, positional: bool = False, is_new: bool = False, side: str = ""
) -> None:
    """Asks for the total fame of the kingdom or fleet. The pile gets that minus the tracked cards' fame.

    With `positional`, a script may answer by position. `is_new` says that the pile has no fame yet. `side` is
    what the question calls the cards.
    """
    pile = pile_in(play, place)
    if not pile or place in play.already_asked:
        return
    if pile.state.as_filed and place != play.active_place and not play.answers.has("fame"):
        return  # its fame was given for the voyage, and cannot change while it stays at home
    printing_questions.require_for_fame(play, play.faces(place))
    recorded = fame.fame_of(play.faces(place))
    known = recorded - pile.stage.fame
    has_tracked = any(not face.card.pile for face in play.faces(place))
    side = side or _WHOLE_PLACE_NAMES[place]
    notes = [f"Include the cards known so far, which give {known}."] if has_tracked else []
    if not is_new:  # the recorded value is usually out of date, so it is shown but not preselected
        advice = f"Count it on the cards: the record has {recorded}, but cannot follow untracked ones."
        notes.insert(0, advice)
    question = Question(
        "number",
        f"What is the fame of your {side}{'' if is_new else ' now'}, without purged fame?",
        least=-limits.FAME,
        notes=tuple(notes),
        name="fame",
        positional=positional,
    )
    whole = play.ask(question)
    _confirm_if_unlikely(play, whole, known, None if is_new else recorded)
    if whole != recorded:
        resize(play, pile.id, fame=pile.stage.fame + whole - recorded)
        if not is_new:
            play.say(f"{pile} now has {play.face(pile.id).stage.fame} fame.")
    play.already_asked.add(place)


def _confirm_if_unlikely(play: Play, whole: int, known: int, recorded: int | None) -> None:
    """Asks the player to confirm a fame value that looks like a typing mistake."""
    if whole < known:
        doubt = f"less than the {known} that the known cards give"
    elif recorded and abs(whole - recorded) > max(abs(recorded) // 2, _USUAL_FAME_GAIN):
        doubt = f"far from the {recorded} that the record has"
    else:
        return
    fame_question, text = play.answers.answered[-1], f"{whole} is {doubt}. Is it right?"
    if not play.ask_yes_no(text, name="sure", suggested=False, if_skipped=True):
        raise WrongAnswer("Count the fame again, and give it.", fame_question.key)


def _counts_all_cards(rule: FameRule) -> bool:
    return rule.count == "cards" and not rule.tagged


def _is_surveyed(game: Game, pile: Face) -> bool:
    """Tells whether a pile's goals are known. That holds only while its cards are not being played."""
    return pile.state.surveyed and pile.state.place != game.active_place


def _counting_rules(game: Game, place: Place) -> dict[str, FameRule]:
    """Returns the counting rules that apply to a place or the fleet, keyed by what they count."""
    rules = (fame.counting_rule(face, purged=True) for face in game.faces(place, "fleet", "stowed"))
    return {fame.count_key(rule): rule for rule in rules if rule}


def _ask_count(play: Play, face: Face, rule: FameRule, place: Place, *, positional: bool = False) -> None:
    """Asks how many things a rule counts in a place, and stores the pile's share of them."""
    pile, key = pile_in(play, place), fame.count_key(rule)
    assert pile
    others = [other for other in play.faces(place) if other.id != pile.id]
    known = fame.count(rule, others)
    where = _WHOLE_PLACE_NAMES[place]
    total = play.ask_number(
        f"For {face}, count each {fame.counted_thing(rule)} in your {where}. How many are there?",
        known,
        known + limits.CARDS_AT_ONCE,
        notes=(f"The cards known so far give {known}. Include them.",),
        suggested=known + fame.share(rule, pile),
        name="count",
        positional=positional,
    )
    play.already_asked.add(f"{key} in {place}")
    play.update_card(pile.id, counted={**pile.state.counted, key: total - known})
    if _counts_all_cards(rule):
        resize(play, pile.id, size=total - known)

"""Asks about the cards of a pile, and takes cards out of it.

When a card comes out of a pile, or a count raises a goal, the pile loses that much fame. So the total of the
kingdom or the fleet changes only when the player gives a new one.
"""

from collections.abc import Sequence

from kl_tracker import limits
from kl_tracker.cards.fame_rule import FameRule
from kl_tracker.cards.ids import HOME_SET
from kl_tracker.rules.deck import entry
from kl_tracker.rules.deck.entry import Entered, Objection
from kl_tracker.rules.deck.piles import (
    is_tracked,
    may_hold_untracked,
    pile_in,
    require_kingdom,
    resize,
    same_fame,
)
from kl_tracker.rules.procedure import prints
from kl_tracker.rules.procedure.answers import WrongAnswer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Question
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face, token
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, HeldCard, Place

_USUAL_CHANGE = 100  # the fame that a small kingdom may well gain in one expansion
_WHOLE = {"kingdom": "whole home kingdom", "fleet": "whole fleet", "stowed": "whole fleet"}


def take_out_of_pile(play: Play, cards: Sequence[Entered]) -> list[Face]:
    """Starts tracking cards that were in a pile, and reduces the pile's fame, size and counts to match."""
    for card in cards:
        pile = pile_in(play, card.held.place)
        if is_tracked(play, card.id) or not pile:
            if not is_tracked(play, card.id):
                play.say(f"Added {entry.record_cards(play, [card])[0]}.")
            continue
        rules = _rules(play, card.held.place)
        with same_fame(play, card.held.place):
            (face,) = entry.record_cards(play, [card])
            counted = {
                kind: max(0, told - fame.share(rule, face))
                for kind, rule in rules.items()
                if ((told := fame.share(rule, pile)) and not _counts_all_cards(rule))
                or kind in pile.held.counted
            }
            play.update_card(pile.id, counted=counted)
            resize(play, pile.id, size=max(0, pile.card.size - (not face.stage.permanent)))
            if (rule := fame.counting_rule(face)) and not rule.is_linear:
                _ask_count(play, face, rule, card.held.place)
        play.say(f"Took {face} out of {pile}.")
    return [play.face(card.id) for card in cards]


def ask_which(
    play: Play, text: str, place: Place, *, name: str, objection: Objection | None = None
) -> list[Face]:
    """Asks the player to name untracked cards of some kind, and takes them out of the pile."""
    cards = entry.ask_cards(
        play,
        text,
        place,
        bare_set=HOME_SET,
        objection=_only_untracked(play, objection),
        name=name,
        review=False,
    )
    return take_out_of_pile(play, cards)


def ask_for_protector(play: Play, face: Face, *, ordered: bool = False) -> None:
    """Asks whether the untracked card that protects this one is alive, and if so takes it out of the pile."""
    guardian = face.stage.lives_while
    if not guardian or is_tracked(play, guardian.card) or guardian.card in play.settled:
        return
    play.settled.add(guardian.card)
    stage = guardian.stage or 1
    if play.ask_yes_no(
        f"Is {token(guardian.card, stage)}, which protects {face}, alive at home?",
        notes=tuple(effect.does for _, effect in face.effects() if not effect.steps),
        name="guardian",
        in_order=ordered,
    ):
        take_out_of_pile(play, [Entered(guardian.card, HeldCard(place="kingdom", stage=stage), frozenset())])


def count(play: Play, text: str, known: int, place: Place) -> int:
    """Returns how many of something a place holds: `known`, unless untracked cards require asking."""
    if not may_hold_untracked(play, place):
        return known
    most = known + limits.MARKS
    notes = (f"The tracked cards give {known}. Include them.",)
    return play.ask_number(text, known, most, notes=notes, suggested=known, name="count")


def learn_count(play: Play, face: Face, rule: FameRule, place: Place, *, ordered: bool = False) -> None:
    """Asks what the pile adds to a card's count, unless that is known and the pile is unchanged since."""
    pile, kind = pile_in(play, place), fame.count_key(rule)
    if not pile or (kind in pile.held.counted and _is_surveyed(play, pile)) or kind in play.settled:
        return
    with same_fame(play, place):
        _ask_count(play, face, rule, place, ordered=ordered)


def survey(play: Play, place: Place = "kingdom", *, side: str = "") -> None:
    """Asks for a pile's goal cards, counts and fame, so that the total stays correct when cards move."""
    pile = pile_in(play, place)
    if not pile or _is_surveyed(play, pile) or f"surveyed {place}" in play.settled:
        return
    play.update_card(pile.id, surveyed=False)
    ask_for_goals(play, place)
    ask_needed_counts(play, place)
    ask_whole_fame(play, place, side=side)
    play.settled.add(f"surveyed {place}")
    if place != play.active_place:
        play.update_card(pile.id, surveyed=True)


def ask_for_goals(play: Play, place: Place) -> None:
    """Asks the player to name the untracked cards whose fame depends on counting other cards."""
    text = "Which of your untracked cards have fame that counts other cards, such as goals?"
    ask_which(play, text, place, name="goals")


def needs_survey(game: Game, place: Place) -> bool:
    """Tells whether the pile in a place may hold goal cards that the player has not named yet."""
    pile = pile_in(game, place)
    return bool(pile and not _is_surveyed(game, pile))


def ask_needed_counts(play: Play, place: Place, *, ordered: bool = False) -> None:
    """Asks what the pile adds to each goal with a threshold or a cap. Other goals need no count."""
    for face in play.faces(place):
        if (rule := fame.counting_rule(face)) and not rule.is_linear:
            learn_count(play, face, rule, place, ordered=ordered)


def before_a_score(play: Play) -> None:
    """Asks for everything that a score needs, including the current fame of the active untracked cards."""
    require_kingdom(play)
    prints.require_for_fame(play, play.faces(*OWNED))
    if play.on_voyage and needs_survey(play, "kingdom"):
        ask_whole_fame(play, "kingdom")
    ask_whole_fame(play, play.active_place)


def ask_whole_fame(
    play: Play, place: Place, *, ordered: bool = False, is_new: bool = False, side: str = ""
) -> None:
    """Asks for the total fame of the kingdom or fleet. The pile gets that minus the tracked cards' fame."""
    pile = pile_in(play, place)
    if not pile or place in play.settled:
        return
    if pile.held.as_filed and place != play.active_place and not play.answers.has("fame"):
        return
    prints.require_for_fame(play, play.faces(place))
    now = fame.fame_of(play.faces(place))
    tracked, known = any(not face.card.pile for face in play.faces(place)), now - pile.stage.fame
    side = side or _WHOLE[place]
    notes = [f"Include the cards known so far, which give {known}."] if tracked else []
    if not is_new:  # the recorded value is usually out of date, so it is shown but not preselected
        notes.insert(0, f"Count it on the cards: the record has {now}, but cannot follow untracked ones.")
    question = Question(
        "number",
        f"What is the fame of your {side}{'' if is_new else ' now'}, without purged fame?",
        least=-limits.FAME,
        notes=tuple(notes),
        name="fame",
        in_order=ordered,
    )
    whole = play.ask(question)
    _confirm_if_odd(play, whole, known, None if is_new else now)
    if whole != now:
        resize(play, pile.id, fame=pile.stage.fame + whole - now)
        if not is_new:
            play.say(f"{pile} now has {play.face(pile.id).stage.fame} fame.")
    play.settled.add(place)


def _confirm_if_odd(play: Play, whole: int, known: int, recorded: int | None) -> None:
    """Asks the player to confirm a fame value that looks like a typing mistake."""
    if whole < known:
        odd = f"less than the {known} that the known cards give"
    elif recorded and abs(whole - recorded) > max(abs(recorded) // 2, _USUAL_CHANGE):
        odd = f"far from the {recorded} that the record has"
    else:
        return
    asked = play.answers.answered[-1]
    if not play.ask_yes_no(f"{whole} is {odd}. Is it right?", name="sure", suggested=False, if_skipped=True):
        raise WrongAnswer("Count the fame again, and give it.", asked.key)


def _counts_all_cards(rule: FameRule) -> bool:
    return rule.count == "cards" and not rule.tagged


def _is_surveyed(game: Game, pile: Face) -> bool:
    return pile.held.surveyed and pile.held.place != game.active_place


def _rules(game: Game, place: Place) -> dict[str, FameRule]:
    """Returns the counting rules that apply to a place or the fleet, keyed by what they count."""
    rules = (fame.counting_rule(face, purged=True) for face in game.faces(place, "fleet", "stowed"))
    return {fame.count_key(rule): rule for rule in rules if rule}


def _ask_count(play: Play, face: Face, rule: FameRule, place: Place, *, ordered: bool = False) -> None:
    """Asks how many things a rule counts in a place, and stores the pile's share of them."""
    pile, kind = pile_in(play, place), fame.count_key(rule)
    assert pile
    others = [other for other in play.faces(place) if other.id != pile.id]
    known = fame.count(rule, others)
    now = known + fame.share(rule, pile)
    in_all = play.ask_number(
        f"For {face}, count each {fame.counted_thing(rule)} in your {_WHOLE[place]}. How many are there?",
        known,
        known + limits.CARDS_AT_ONCE,
        notes=(f"The cards known so far give {known}. Include them.",),
        suggested=now,
        name="count",
        in_order=ordered,
    )
    play.settled.add(kind)
    play.update_card(pile.id, counted={**pile.held.counted, kind: in_all - known})
    if _counts_all_cards(rule):
        resize(play, pile.id, size=in_all - known)


def _only_untracked(game: Game, objection: Objection | None = None) -> Objection:
    """Returns an objection that also rejects cards that are already tracked."""
    tracked = {card_id for card_id in game.cards if is_tracked(game, card_id)}
    return lambda face: (
        f"{face} is tracked already" if face.id in tracked else objection(face) if objection else ""
    )

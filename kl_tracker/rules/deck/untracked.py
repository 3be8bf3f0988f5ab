"""What is asked about the cards of a pile, and how one is brought out of it.

Nothing here changes a side's fame by itself: what a card brings out of a pile, or a count adds to a goal,
the pile gives up. Only the player's word on the whole does.
"""

from collections.abc import Sequence

from kl_tracker import limits
from kl_tracker.cards.ids import HOME_SET, set_of
from kl_tracker.cards.schema import FameRule
from kl_tracker.errors import Malformed
from kl_tracker.offers import offer
from kl_tracker.rules.deck import entry, identifying, notation
from kl_tracker.rules.deck.entry import Entered, Objection
from kl_tracker.rules.deck.piles import DOUBT, holds_more, is_tracked, pile_in, resize, same_fame
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Question
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face, token
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Held, Place

_WHOLE = {"kingdom": "whole home kingdom", "fleet": "whole fleet", "stowed": "whole fleet"}


def bring_out(play: Play, cards: Sequence[Entered]) -> list[Face]:
    """Puts cards that were in the pile into the record."""
    for card in cards:
        pile = pile_in(play, card.held.place)
        if is_tracked(play, card.id) or not pile:
            if not is_tracked(play, card.id):
                play.say(f"Added {entry.lay(play, [card])[0]}.")
            continue
        rules = _rules(play, card.held.place)
        with same_fame(play, card.held.place):
            (face,) = entry.lay(play, [card])
            counted = {
                kind: max(0, told - fame.share(rule, face))
                for kind, rule in rules.items()
                if ((told := fame.share(rule, pile)) and not _is_its_size(rule)) or kind in pile.held.counted
            }
            play.put(pile.id, counted=counted)
            resize(play, pile.id, size=max(0, pile.card.size - (not face.stage.permanent)))
            if (rule := fame.counting_rule(face)) and not rule.is_linear:
                _ask_count(play, face, rule, card.held.place)
        play.say(f"Took {face} out of {pile}.")
    return [play.face(card.id) for card in cards]


def ask_which(
    play: Play, text: str, place: Place, *, name: str, unanswered: str, objection: Objection | None = None
) -> list[Face]:
    """Has the player name the untracked cards of some kind, and brings them out."""
    cards = entry.ask_cards(
        play,
        text,
        place,
        bare_set=HOME_SET,
        objection=_only_untracked(play, objection),
        name=name,
        unanswered=unanswered,
        review=False,
    )
    return bring_out(play, cards)


def ask_for_its_guardian(play: Play, face: Face, *, ordered: bool = False) -> None:
    guardian = face.stage.lives_while
    if not guardian or is_tracked(play, guardian.card) or guardian.card in play.settled:
        return
    play.settled.add(guardian.card)
    stage = guardian.stage or 1
    if play.confirm(
        f"Is {token(guardian.card, stage)}, which protects {face}, alive at home?",
        notes=tuple(effect.does for _, effect in face.effects() if not effect.steps),
        name="" if ordered else "guardian",
        default=None if ordered else False,
        unanswered=f"The card that protects {face} was taken not to be among the untracked ones.",
    ):
        bring_out(play, [Entered(guardian.card, Held(place="kingdom", stage=stage), frozenset())])


def count(play: Play, text: str, known: int, place: Place) -> int:
    """How many of something a side has in all, of which the record has `known`."""
    if not holds_more(play, place):
        return known
    unanswered = f"Only tracked cards were counted, which gives {known}: {text}"
    most = known + limits.MARKS
    notes = (f"The tracked cards give {known}. Include them.",)
    return play.number(
        text, known, most, notes=notes, suggested=known, name="count", default=known, unanswered=unanswered
    )


def learn_count(play: Play, face: Face, rule: FameRule, place: Place, *, ordered: bool = False) -> None:
    """Asks what the pile adds to a card's count, unless that was asked and the pile has lain still since."""
    pile, kind = pile_in(play, place), fame.kind_of_count(rule)
    if not pile or (kind in pile.held.counted and _is_surveyed(play, pile)) or kind in play.settled:
        return
    with same_fame(play, place):
        _ask_count(play, face, rule, place, ordered=ordered)


def survey(play: Play, place: Place = "kingdom", *, side: str = "") -> None:
    """All that it takes for a side's fame to stay right while cards come and go."""
    pile = pile_in(play, place)
    if not pile or _is_surveyed(play, pile) or f"surveyed {place}" in play.settled:
        return
    if is_taken_as_filed(play, pile):
        text = f"{pile} is taken as the file gave it: with no goal in it, and nothing that a goal counts."
        play.say(text, "warning", offer("name such cards", "type"))
        play.settled |= {f"surveyed {place}", DOUBT}
        return
    assumed = len(play.assumed)
    play.put(pile.id, surveyed=False, as_filed=False)
    ask_which(
        play,
        "Which of your untracked cards have fame that counts other cards, such as goals?",
        place,
        name="goals",
        unanswered="No untracked card was taken to have fame that counts other cards, as a goal has.",
    )
    ask_counts_that_matter(play, place)
    ask_whole_fame(play, place, side=side)
    play.settled.add(f"surveyed {place}")
    if len(play.assumed) == assumed and place != play.active_place:
        play.put(pile.id, surveyed=True)


def is_taken_as_filed(play: Play, pile: Face) -> bool:
    """A script may still say more by name."""
    return pile.held.as_filed and (play.attended or not play.is_answered("goals"))


def ask_counts_that_matter(play: Play, place: Place, *, ordered: bool = False) -> None:
    """A rule that gives the same for each card needs none: only cards that come or go change its worth."""
    for face in play.faces(place):
        if (rule := fame.counting_rule(face)) and not rule.is_linear:
            learn_count(play, face, rule, place, ordered=ordered)


def before_a_score(play: Play) -> None:
    """Untracked cards that are being played with have changed unrecorded, so their fame is asked again."""
    if play.on_voyage:
        survey(play)
    ask_whole_fame(play, play.active_place)


def ask_whole_fame(
    play: Play, place: Place, *, ordered: bool = False, is_new: bool = False, side: str = ""
) -> None:
    if not (pile := pile_in(play, place)) or place in play.settled:
        return
    now = fame.fame_of(play.faces(place))
    tracked, known = any(not face.card.pile for face in play.faces(place)), now - pile.stage.fame
    side = side or _WHOLE[place]
    notes = [f"Include the cards known so far, which give {known}."] if tracked else []
    if not is_new:  # what the record has is out of date more often than not, so Enter does not take it
        notes.insert(0, f"Count it on the cards: the record has {now}, but cannot follow untracked ones.")
    question = Question(
        "number",
        f"What is the fame of your {side}{'' if is_new else ' now'}, without purged fame?",
        least=-limits.FAME,
        notes=tuple(notes),
        suggested=known if is_new and tracked and not play.attended else None,
        name="" if ordered else "fame",
        default=None if ordered or is_new else now,
        unanswered=f"{pile} was taken to have kept its {pile.stage.fame} fame.",
    )
    if (whole := play.ask(question)) != now:
        resize(play, pile.id, fame=pile.stage.fame + whole - now)
        if not is_new:
            play.say(f"{pile} now has {play.face(pile.id).stage.fame} fame.")
    play.settled.add(place)


def _is_its_size(rule: FameRule) -> bool:
    return rule.count == "cards" and not rule.tagged


def _is_surveyed(game: Game, pile: Face) -> bool:
    return pile.held.surveyed and pile.held.place != game.active_place


def _rules(game: Game, place: Place) -> dict[str, FameRule]:
    rules = (fame.counting_rule(face, purged=True) for face in game.faces(place, "fleet", "stowed"))
    return {fame.kind_of_count(rule): rule for rule in rules if rule}


def _ask_count(play: Play, face: Face, rule: FameRule, place: Place, *, ordered: bool = False) -> None:
    pile, kind = pile_in(play, place), fame.kind_of_count(rule)
    assert pile
    others = [other for other in play.faces(place) if other.id != pile.id]
    known, is_answered = fame.count(rule, others), ordered or play.is_answered("count")
    now = known + fame.share(rule, pile)
    in_all = play.number(
        f"For {face}, count each {fame.counted_thing(rule)} in your {_WHOLE[place]}. How many are there?",
        known,
        known + limits.CARDS_AT_ONCE,
        notes=(f"The cards known so far give {known}. Include them.",),
        suggested=now,
        name="" if ordered else "count",
        default=None if ordered else now,
        unanswered=f"{face} was taken to count {now}; untracked cards may add to that.",
    )
    play.settled.add(kind)
    if is_answered:
        play.put(pile.id, counted={**pile.held.counted, kind: in_all - known})
        if _is_its_size(rule):
            resize(play, pile.id, size=in_all - known)


def named_in_a_move(play: Play, name: str) -> str:
    """The name itself; or, where it means a card of the pile, that card's id once it is brought out."""
    if not (pile := pile_in(play, play.active_place)):
        return name
    try:
        typed = notation.read(play, name)
    except Malformed:
        return name  # the move has its own words for a name that is none
    if len(typed.cards) != 1:
        return name
    one = typed.cards[0]
    held = [
        c for c in play.cards if c == one.id(set_of(c)) and is_tracked(play, c) and (play.owns(c) or one.set)
    ]
    if held and not typed.letters:
        return name
    if not (typed.letters or one.stage):
        text = f"No card {one.number} is tracked. Is it one of {pile}?"
        if not play.confirm(text, name="in-pile", default=False, suggested=True):
            return name
    (fit,) = identifying.identify(play, typed, HOME_SET, held, alone=True)
    if is_tracked(play, fit.id):
        return fit.id
    with entry.Entry(play, pile.held.place, HOME_SET, (), None) as entering:
        entering.put(fit, typed, asks=True)
        cards = entering.cards
    return bring_out(play, cards)[0].id


def _only_untracked(game: Game, objection: Objection | None = None) -> Objection:
    tracked = {card_id for card_id in game.cards if is_tracked(game, card_id)}
    return lambda face: (
        f"{face} is tracked already" if face.id in tracked else objection(face) if objection else ""
    )

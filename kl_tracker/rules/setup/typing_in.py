"""Asking for what lies on the table."""

from collections.abc import Collection

from kl_tracker import limits
from kl_tracker.cards.ids import DISTANT_LANDS
from kl_tracker.cards.schema import FameRule
from kl_tracker.errors import Illegal, Malformed
from kl_tracker.offers import offer
from kl_tracker.rules.changes import own_cards, score_path
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Question
from kl_tracker.rules.setup import table
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import OWNED, Place
from kl_tracker.text import fold, plural, whole_numbers

_HELP = (
    "Part the cards with spaces: 66 83:3 fk:74:2 8-13 (fk: is the base game).",
    "After a card, :3 is its stage, x7 its marks, +8 a sticker, =18 written fame.",
)


def type_in(play: Play) -> None:
    """Asks for a whole table, a line at a time."""
    if play.cards:
        raise Illegal("This campaign has cards already.", offer("start another", "new", name="", type=True))
    playing = play.progress.set
    note = "You may leave cards out: their fame is summed up next."
    home = ask_cards(play, "kingdom", "Which cards are in your home kingdom?", note)
    ask_the_rest_of_home(play, may_be_whole=True)
    if playing == DISTANT_LANDS:
        note = "Give none if you have not sailed."
        ask_cards(play, "fleet", "Which cards are in your fleet?", note, elsewhere=home)
    ask_purges(play)
    top = play.number("What number is on top of the box? Give 0 if you do not know.", 0, limits.CARD_NUMBER)
    table.settle(play, f"{playing}:{top}" if top else None)
    play.say(f"Typed in {plural(len(play.faces(*OWNED)), 'card')}.")


def ask_cards(play: Play, place: Place, text: str, note: str, elsewhere: Collection[str] = ()) -> list[str]:
    typed = play.ask(Question("text", text, notes=(note, *_HELP)))
    card_ids = table.lay_typed(play, typed, place, play.progress.set)
    if twice := [card_id for card_id in card_ids if card_id in elsewhere]:
        raise Malformed(f"Card {twice[0]} cannot be both at home and in the fleet. Give it once.")
    return card_ids


def ask_the_rest_of_home(play: Play, *, may_be_whole: bool) -> None:
    """One pile stands for the home cards that are not known, and holds the fame that the others lack.

    That is exact for a rule that gives the same for each card counted, since only cards that come or go
    later change its worth. A rule with a threshold must also be told how near the pile brings it.
    """
    home = play.faces("kingdom")
    size, tags, produced = 0, {}, {}
    for face in home:
        rule = fame.counting_rule(face)
        if not rule or rule.is_linear or not (more := _ask_how_many_more(play, face, rule, may_be_whole)):
            continue
        if rule.count == "cards":
            size = more
        elif rule.count == "production":
            produced[rule.of] = more
        elif rule.count in ("tag", "cards_tagged"):
            tags[rule.of] = more
    known = fame.fame_of(home)
    whole = play.number(
        "What is the fame of your whole home kingdom, without purged fame?",
        -limits.FAME,
        notes=(f"The home cards known so far give {known}. Include them.",) if home else (),
        suggested=known if may_be_whole else None,
    )
    if whole != known or size or tags or produced:
        facts = {"tags": tuple(tags), "counts_as": tags, "produces": (produced,) if produced else ()}
        pile = own_cards.new_card(play, "kingdom", "The rest of the kingdom", pile=True, size=size, **facts)
        own_cards.resize_pile(play, pile, size, whole - fame.fame_of(play.faces("kingdom")))


def _ask_how_many_more(play: Play, face: Face, rule: FameRule, may_be_whole: bool) -> int:
    """What the rule counts at home beyond the cards that are known."""
    known = sum(fame.share(rule, other) for other in play.faces("kingdom"))
    in_all = play.number(
        f"{face} is worth {fame.describe(rule)}. How many does your whole home kingdom have?",
        known,
        known + limits.CARDS_AT_ONCE,
        suggested=known if may_be_whole else None,
    )
    return in_all - known


def ask_purges(play: Play) -> None:
    typed = play.ask(Question("text", "What purged fame is on the box so far? Give each number, or none."))
    for value in [] if fold(typed) == "none" else whole_numbers(typed, "each purge", -limits.FAME):
        score_path.record(play, "purge", "Earlier purge", value)

"""Asking for what lies on the table, for `kl type` and for card 159 on a voyage that was not tracked."""

from collections.abc import Collection

from kl_tracker import limits
from kl_tracker.cards.ids import DISTANT_LANDS
from kl_tracker.cards.schema import FameRule
from kl_tracker.errors import Illegal, Malformed
from kl_tracker.rules import fame, own_cards, path, table
from kl_tracker.rules.face import Face, token
from kl_tracker.rules.homeward import Homecoming
from kl_tracker.rules.kingdom import OWNED, Place
from kl_tracker.rules.play import Play
from kl_tracker.rules.questions import Option, Question
from kl_tracker.text import fold, listing, plural, whole_numbers

_HELP = (
    "Part the cards with spaces: 66 83:3 fk:74:2 8-13 (fk: is the base game).",
    "After a card, :3 is its stage, x7 its marks, +8 a sticker, =18 written fame.",
)


def type_in(play: Play) -> None:
    """Asks for a whole table, a line at a time."""
    if play.cards:
        raise Illegal("This campaign has cards already. Start another with kl new NAME --type.")
    playing = play.progress.set
    note = "You may leave cards out: their fame is summed up next."
    home = _ask_cards(play, "kingdom", "Which cards are in your home kingdom?", note)
    _ask_the_rest_of_home(play, may_be_whole=True)
    if playing == DISTANT_LANDS:
        note = "Give none if you have not sailed."
        _ask_cards(play, "fleet", "Which cards are in your fleet?", note, elsewhere=home)
    _ask_purges(play)
    top = play.number("What number is on top of the box? Give 0 if you do not know.", 0, limits.CARD_NUMBER)
    table.settle(play, f"{playing}:{top}" if top else None)
    play.say(f"Typed in {plural(len(play.faces(*OWNED)), 'card')}.")


def ask_for_the_voyage(play: Play) -> None:
    """As little as card 159 needs: the fleet, and of home only what bears on the fleet's fate or the sums."""
    play.say("No fleet is tracked. Type it in as it lies after the last round's end.", "read")
    note = "Include the seafaring cards in the box."
    if not (fleet := _ask_cards(play, "fleet", "Which cards are in your fleet?", note)):
        raise Illegal("A fleet has at least one card. Type their numbers.")
    play.advance(phase="ashore")
    home_is_tracked = bool(play.faces("kingdom"))
    text = "Which home cards have fame that counts other cards, such as goals?"
    note = "The cards that join can change their worth. Give none to skip."
    _ask_cards(play, "kingdom", text, note, elsewhere=fleet)
    for face in play.faces("fleet"):
        _ask_for_its_guardian(play, face)
    _ask_the_rest_of_home(play, may_be_whole=home_is_tracked)
    if not fame.purged_fame(play):
        _ask_purges(play)


def ask_what_is_in_the_box(play: Play, result: Homecoming) -> None:
    options = [
        Option(card_id, token(card_id, 1), f"named on {listing(map(str, faces))}")
        for card_id, faces in result.kept_in_box.items()
    ]
    text = "Step 5: which of these numbers are still in the Distant Lands box?"
    there = play.many(text, options, 0, len(options), suggested=list(result.kept_in_box))
    for card_id in result.kept_in_box:
        if card_id not in there:
            play.put(card_id, place="destroyed")


def _ask_cards(play: Play, place: Place, text: str, note: str, elsewhere: Collection[str] = ()) -> list[str]:
    typed = play.ask(Question("text", text, notes=(note, *_HELP)))
    card_ids = table.lay_typed(play, typed, place, play.progress.set)
    if twice := [card_id for card_id in card_ids if card_id in elsewhere]:
        raise Malformed(f"Card {twice[0]} cannot be both at home and in the fleet. Give it once.")
    return card_ids


def _ask_for_its_guardian(play: Play, face: Face) -> None:
    guardian = face.stage.lives_while
    if not guardian or not play.undiscovered(guardian.card):
        return
    text = f"Is {token(guardian.card, guardian.stage)}, which protects {face}, alive at home?"
    if play.confirm(text, notes=tuple(effect.does for _, effect in face.effects() if not effect.steps)):
        table.lay(play, guardian.card, "kingdom", guardian.stage)


def _ask_the_rest_of_home(play: Play, *, may_be_whole: bool) -> None:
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


def _ask_purges(play: Play) -> None:
    typed = play.ask(Question("text", "What purged fame is on the box so far? Give each number, or none."))
    for value in [] if fold(typed) == "none" else whole_numbers(typed, "each purge", -limits.FAME):
        path.record(play, "purge", "Earlier purge", value)

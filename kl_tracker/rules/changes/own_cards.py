"""Adds cards that the database lacks, and corrects the data of those that it has.

An "own" card is one that the player has described, and a pile is one entry for many untracked cards. A
stage's facts are its title, tags, production and fame, which may be fixed or a rule such as "2 per person".
"""

from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from kl_tracker import limits
from kl_tracker.cards.fame_rule import FameRule
from kl_tracker.cards.ids import OWN, number_of, set_of
from kl_tracker.cards.schema import Card, Stage
from kl_tracker.errors import Illegal, Malformed
from kl_tracker.offers import REPEAT_COMMAND, offer
from kl_tracker.rules.changes.own_facts import LIMIT_FIELDS, read_production, read_tags_and_fame_rule
from kl_tracker.rules.deck import piles
from kl_tracker.rules.procedure import card_names
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.fame import describe
from kl_tracker.rules.state.kingdom import Correction, Place
from kl_tracker.text import clean, whole_number


def next_own_number(play: Play) -> int:
    """Returns the number that the next added card or pile gets in its id."""
    return max((number_of(card_id) for card_id in play.cards if set_of(card_id) == OWN), default=0) + 1


def new_card(play: Play, place: Place, name: str, *, pile: bool = False, size: int = 1, **facts: Any) -> Face:
    """Creates a card, or a pile of untracked cards, with the next free `own:` id and puts it in `place`."""
    number = next_own_number(play)
    try:
        stage = Stage(stage=1, name=_checked_title(name), tally=True, rosettes=limits.STICKERS, **facts)
        card = Card(set=OWN, number=number, pile=pile, size=size, stages=(stage,))
    except ValidationError as error:
        first = error.errors()[0]
        raise Malformed(f"The card's {first['loc'][0]} is out of range: {first['msg']}. Check it.") from error
    return play.update_card(card.id, place=place, seen=True, facts=card)


def _checked_title(name: str) -> str:
    if not (title := clean(name, "title", limits.NAME_LENGTH)):
        raise Malformed("A card of your own needs a title. Give one.")
    return title


def add(
    play: Play,
    name: str,
    tags: Sequence[str] = (),
    fame: int = 0,
    rule: str = "",
    produces: str = "",
    permanent: bool = False,
    negative: bool = False,
    pile: int | None = None,
    home: bool = False,
) -> None:
    """Adds a card or a pile from the facts that the player typed."""
    parsed_tags, fame_rule = read_tags_and_fame_rule(play, tags, rule)
    face = new_card(
        play,
        "kingdom" if home else play.active_place,
        name,
        pile=pile is not None,
        size=1 if pile is None else pile,
        tags=parsed_tags,
        fame=fame,
        fame_rule=fame_rule,
        produces=read_production(produces, play.catalogue.resources),
        permanent=permanent,
        negative=negative,
    )
    play.say(f"Added {face} to the {face.state.place}.")


def edit(
    play: Play,
    face: Face,
    title: str | None = None,
    fame: int | None = None,
    size: int | None = None,
    tags: str | None = None,
    rule: str | None = None,
    produces: str | None = None,
    permanent: bool | None = None,
    negative: bool | None = None,
) -> None:
    """Changes the facts of an added card, and drops any correction of the same facts."""
    given = _parse_facts(play, title, tags, fame, rule, produces, permanent, negative)
    play.update_markings(face, corrected=face.markings.corrected.model_copy(update=dict.fromkeys(given)))
    card = face.card
    stages = (old.model_copy(update=given) if old.stage == face.stage.stage else old for old in card.stages)
    card = card.model_copy(update={"stages": tuple(stages)})
    if size is not None:
        size = whole_number(size, "the number of cards", 0, limits.CARDS_AT_ONCE)
        if len(card.stages) > 1:
            raise Illegal(f"{face} has several stages, so it is one card and no pile. Leave the size out.")
        card = card.model_copy(update={"pile": card.pile or size != 1})
    play.update_card(face.id, facts=card)
    if size is not None:
        piles.resize(play, face.id, size=size)


def correct(
    play: Play,
    card: str,
    stage: int | None = None,
    name: str | None = None,
    tags: str | None = None,
    fame: int | None = None,
    produces: str | None = None,
    permanent: bool | None = None,
    negative: bool | None = None,
    clear: bool = False,
    rule: str | None = None,
    each: int | None = None,
    limit: int | None = None,
) -> None:
    """Overrides one stage's printed facts with the player's. `each` and `limit` adjust its fame rule."""
    face = card_names.owned_card(play, card)
    if stage is not None:
        play.check_stage(face.id, stage)
    face = play.face(face.id, stage)
    given = _parse_facts(play, name or None, tags, fame, rule, produces, permanent, negative)
    if "fame_rule" in given and not given["fame_rule"]:
        raise Illegal(
            "A correction cannot take a rule away.", offer("make it worth nothing", REPEAT_COMMAND, each=0)
        )
    if (each, limit) != (None, None):
        rule_to_adjust = given.get("fame_rule", face.stage.fame_rule)
        given["fame_rule"] = _rule_with_numbers(face, rule_to_adjust, each, limit)
    if (clear and given) or not (clear or given):
        raise Illegal(
            "Give the facts to correct, such as the fame, or clear the corrections; not both.",
            offer("correct the fame", REPEAT_COMMAND, fame=""),
        )
    given = _ask_if_fame_replaces_or_adds(play, face, given)
    corrected = Correction() if clear else face.markings.corrected.model_copy(update=given)
    play.update_markings(face, corrected=corrected)
    what = [describe(value) if isinstance(value, FameRule) else fact for fact, value in given.items()]
    play.say(f"Cleared the corrections of {face}." if clear else f"Corrected {face}: {', '.join(what)}.")


def _ask_if_fame_replaces_or_adds(play: Play, face: Face, given: dict[str, Any]) -> dict[str, Any]:
    """Asks whether new fame replaces the old, if a stage would end up with both a fixed fame and a rule."""
    stage = face.stage
    fixed, rule = given.get("fame", stage.fame), given.get("fame_rule", stage.fame_rule)
    had_both = stage.fame and stage.fame_rule
    if not (fixed and rule) or had_both or ("fame" in given and "fame_rule" in given):
        return given
    # A new number that replaces a rule's fame becomes the fame for each thing that the rule counts.
    rule_alone = rule.model_copy(update={"each": fixed}) if "fame" in given else rule
    options = [
        Option("replace", describe(rule_alone)),
        Option("add", f"{fixed}, and on top of that {describe(rule)}"),
    ]
    is_added = play.ask_one(f"What fame does {face} give?", options, name="rule") == "add"
    return given if is_added else given | {"fame": 0, "fame_rule": rule_alone}


def _parse_facts(
    play: Play,
    title: str | None,
    tags: str | None,
    fame: int | None,
    rule: str | None,
    produces: str | None,
    permanent: bool | None,
    negative: bool | None,
) -> dict[str, Any]:
    """Reads the facts that were given, and returns them under the names that a stage has for them."""
    parsed_tags, fame_rule = read_tags_and_fame_rule(play, [tags or ""], rule or "")
    facts = {
        "name": None if title is None else _checked_title(title),
        "tags": None if tags is None else parsed_tags,
        "fame": None if fame is None else whole_number(fame, "the fame", -limits.FAME),
        "produces": None if produces is None else read_production(produces, play.catalogue.resources),
        "permanent": permanent,
        "negative": negative,
    }
    given: dict[str, Any] = {fact: value for fact, value in facts.items() if value is not None}
    return given if rule is None else given | {"fame_rule": fame_rule}


def _rule_with_numbers(face: Face, rule: FameRule | None, each: int | None, limit: int | None) -> FameRule:
    """Returns a fame rule with another fame for `each` thing that it counts, or another `limit`."""
    if not rule:
        raise Illegal(
            f"{face} has no rule for its fame.", offer("correct its fame", "correct", card=face.id, fame="")
        )
    numbers = {} if each is None else {"each": whole_number(each, "the rule's fame", -limits.FAME)}
    if limit is not None:
        field = next((field for field in LIMIT_FIELDS if getattr(rule, field) is not None), "most")
        numbers[field] = whole_number(limit, "the rule's limit", 0, limits.MARKS)
    return rule.model_copy(update=numbers)

"""Cards that the database lacks, and the player's corrections to those that it has."""

import re
from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from kl_tracker import limits
from kl_tracker.cards.fields import RESOURCES, Resource
from kl_tracker.cards.ids import OWN, number_of, set_of
from kl_tracker.cards.query import read_resource
from kl_tracker.cards.schema import Card, FameRule, Production, Stage
from kl_tracker.errors import Illegal, Malformed
from kl_tracker.offers import AGAIN, offer
from kl_tracker.rules.procedure import card_names
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import Correction, Place
from kl_tracker.text import clean, fold, shown, whole_number


def read_tags(texts: Sequence[str]) -> tuple[str, ...]:
    tags = (clean(fold(tag), "tag", limits.NAME_LENGTH) for text in texts for tag in re.split("[,;]", text))
    return tuple(dict.fromkeys(tag for tag in tags if tag and tag != "none"))


def read_production(text: str) -> Production:
    """Production in words, such as `2 coins, 1 wood or 1 sword`."""
    choices = []
    for alternative in re.split(r" or |/", fold(clean(text, "production", limits.NAME_LENGTH))):
        choice: dict[Resource, int] = {}
        # Each resource with its count if it has one, as in `2 coins` or `wood`.
        for count, word in re.findall(r"([0-9]*) ?([^\s0-9,+]+)", alternative.replace(" and ", " ")):
            if word != "none":
                resource = read_resource(word)
                choice[resource] = choice.get(resource, 0) + whole_number(count or 1, "the production", 1, 99)
        if not choice and alternative not in ("", "none"):
            raise Malformed(f"Give production as in `2 coins, 1 wood or 1 sword`, not {shown(text)}.")
        choices += [choice] if choice else []
    return tuple(choices)


def read_fame_rule(text: str) -> FameRule:
    """A rule in words, such as `2 per person`, `3 per mark`, `1 per sword` or `1 per card, at most 20`."""
    # The fame for each, a word for "per", what is counted, and a cap if any.
    pattern = (
        r"(-?[0-9]{1,4}) ?(?:per|for each|each|x|/) ?([a-z' ]{1,40}?)(?:,? (?:at most|max) ([0-9]{1,5}))?"
    )
    if not (match := re.fullmatch(pattern, fold(text[: limits.NAME_LENGTH * 2]))):
        raise Malformed(
            f"Give a fame rule as in `2 per person` or `3 per mark, at most 30`, not {shown(text)}."
        )
    thing, rule = match[2].strip(), {"each": match[1], "most": match[3]}
    if thing in ("mark", "card"):
        return FameRule.model_validate({"count": f"{thing}s", **rule})
    return FameRule.model_validate(
        {"count": "production" if thing in RESOURCES else "tag", "of": thing, **rule}
    )


def new_card(play: Play, place: Place, name: str, *, pile: bool = False, size: int = 1, **facts: Any) -> Face:
    number = max((number_of(card_id) for card_id in play.cards if set_of(card_id) == OWN), default=0) + 1
    if not (title := clean(name, "title", limits.NAME_LENGTH)):
        raise Malformed("A card of your own needs a title. Give one.")
    try:
        stage = Stage(stage=1, name=title, tally=True, rosettes=limits.STICKERS, **facts)
        card = Card(set=OWN, number=number, pile=pile, size=size, stages=(stage,))
    except ValidationError as error:
        first = error.errors()[0]
        raise Malformed(f"The card's {first['loc'][0]} is out of range: {first['msg']}. Check it.") from error
    return play.put(card.id, place=place, seen=True, facts=card)


def resize_pile(play: Play, pile: Face, size: int, fame: int) -> None:
    """The new fame takes the place of any correction, too."""
    stage = pile.card.stage(1).model_copy(update={"fame": whole_number(fame, "a pile's fame", -limits.FAME)})
    play.put(pile.id, facts=pile.card.model_copy(update={"size": size, "stages": (stage,)}))
    play.wear(pile, corrected=pile.wear.corrected.model_copy(update={"fame": None}))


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
    face = new_card(
        play,
        "kingdom" if home else play.active_place,
        name,
        pile=pile is not None,
        size=1 if pile is None else pile,
        tags=read_tags(tags),
        fame=fame,
        fame_rule=read_fame_rule(rule) if rule else None,
        produces=read_production(produces),
        permanent=permanent,
        negative=negative,
    )
    play.say(f"Added {face} to the {face.held.place}.")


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
) -> None:
    face = card_names.owned_card(play, card)
    if stage is not None:
        play.check_stage(face.id, stage)
    face = play.face(face.id, stage)
    facts = {
        "name": None if name is None else clean(name, "title", limits.NAME_LENGTH) or None,
        "tags": None if tags is None else read_tags([tags]),
        "fame": None if fame is None else whole_number(fame, "the fame", -limits.FAME),
        "produces": None if produces is None else read_production(produces),
        "permanent": permanent,
        "negative": negative,
    }
    given = {fact: value for fact, value in facts.items() if value is not None}
    if clear == bool(given):
        raise Illegal(
            "Give the facts to correct, such as the fame, or clear the corrections; not both.",
            offer("correct the fame", AGAIN, fame=""),
        )
    play.wear(face, corrected=Correction() if clear else face.wear.corrected.model_copy(update=given))
    play.say(f"Cleared the corrections of {face}." if clear else f"Corrected {face}: {', '.join(given)}.")

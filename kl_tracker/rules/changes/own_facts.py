"""Parses a card's facts as a player types them: tags, production and a rule for its fame.

Tags are a card's kinds, such as person or land. Production is the resources that it gives, and fame is its
victory points.
"""

import re
from collections.abc import Collection, Sequence

from kl_tracker import limits
from kl_tracker.cards.fame_rule import FameRule
from kl_tracker.cards.fields import RESOURCES, Resource
from kl_tracker.cards.schema import Production
from kl_tracker.errors import Declined, Malformed
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.game import Game
from kl_tracker.text import clean, fold, quoted, singulars, suggestion, whole_number

# A fame rule, such as `2 per person, at most 30` or `25 with no enemy`.
_RULE = re.compile(
    r"""(?P<each>[+-]?[0-9]{1,4})(?:\ fame)?\ ?
    (?:(?:per|for\ each|for\ every|each|x|/)
      |(?:with|if)\ (?:at\ least\ (?P<at_least>[0-9]{1,4})|at\ most\ (?P<at_most>[0-9]{1,4})|(?P<no>no)\b))
    \ ?(?P<thing>[a-z'\ -]{1,40}?)
    (?:,?\ (?:at\ most|max)\ (?P<most>[0-9]{1,5})|\ short\ of\ (?P<short_of>[0-9]{1,4}))?""",
    re.VERBOSE,
)
LIMIT_FIELDS = ("most", "short_of", "at_least", "at_most")  # the fields of a `FameRule` that limit it
_COUNT_BY_PHRASE = {
    "mark": "marks",
    "marked box": "marks",
    "empty box": "unmarked",
    "card": "cards",
    "non-permanent card": "cards",
    "negative card": "negative",
}
# Words that show a rule to count something other than cards with a tag.
_NOT_TAGS = {
    "card", "purge", "purged", "destroyed", "discovered", "undiscovered", "blocked", "played", "round",
    "turn", "expansion", "sticker", "stage", "upgrade", "upgraded", "fame", "resource", "production", "box",
    "mark", "permanent", "friendly", "negative", "other", "different",
    "in", "on", "of", "with", "without", "and", "or", "not",
}  # fmt: skip


def read_tags(texts: Sequence[str]) -> tuple[str, ...]:
    tags = (clean(fold(tag), "tag", limits.NAME_LENGTH) for text in texts for tag in re.split("[,;]", text))
    return tuple(dict.fromkeys(tag for tag in tags if tag and tag != "none"))


def read_production(text: str, resources: Collection[str] = RESOURCES) -> Production:
    """Reads production in words, such as `2 coins, 1 wood or 1 sword`."""
    choices = []
    for alternative in re.split(r" or |/", fold(clean(text, "production", limits.NAME_LENGTH))):
        choice: dict[Resource, int] = {}
        # Each resource with its count if it has one, as in `2 coins` or `wood`.
        for count, word in re.findall(r"([0-9]*) ?([^\s0-9,+]+)", alternative.replace(" and ", " ")):
            if word != "none":
                if not (resource := _resource_named(word, resources)):
                    raise Malformed(f"There is no resource {quoted(word)}.{suggestion(word, RESOURCES)}")
                choice[resource] = choice.get(resource, 0) + whole_number(count or 1, "the production", 1, 99)
        if not choice and alternative not in ("", "none"):
            raise Malformed(f"Give production as in `2 coins, 1 wood or 1 sword`, not {quoted(text)}.")
        if choice:
            choices.append(choice)
    return tuple(choices)


def _resource_named(word: str, resources: Collection[str]) -> str | None:
    return next((known for known in resources if known in (*singulars(word), f"{word}s")), None)


def read_fame_rule(text: str, tags: Collection[str] = (), resources: Collection[str] = RESOURCES) -> FameRule:
    """Reads a rule such as `2 per person`, `3 per mark, at most 30` or `25 with no enemy`.

    A plural is understood if it is that of a resource or of one of the known `tags`.
    """
    if not (match := _RULE.fullmatch(fold(text[: limits.NAME_LENGTH * 2]))):
        raise Malformed(
            f"Give a fame rule as in `2 per person` or `3 per mark, at most 30`, not {quoted(text)}."
        )
    rule_limits = {field: match[field] for field in LIMIT_FIELDS if match[field]}
    if match["no"]:
        rule_limits["at_most"] = "0"
    if len(rule_limits) > 1:
        raise Malformed(f"The rule {quoted(text)} has two limits. Keep one.")
    count, of = _read_counted_thing(match["thing"].strip(), tags, resources)
    return FameRule.model_validate({"count": count, "of": of, "each": match["each"], **rule_limits})


def _read_counted_thing(thing: str, tags: Collection[str], resources: Collection[str]) -> tuple[str, str]:
    """Returns a `FameRule`'s `count` and `of` for the words after `per`."""
    for word in singulars(thing):
        if word in _COUNT_BY_PHRASE:
            return _COUNT_BY_PHRASE[word], ""
        if word in tags and word not in resources:
            return "tag", word
        if word.endswith(" card") and word.removesuffix(" card") in tags:
            return "cards_tagged", word.removesuffix(" card")
    if resource := _resource_named(thing.removesuffix(" produced").removesuffix(" production"), resources):
        return "production", resource
    if not thing or any(singular in _NOT_TAGS for word in thing.split() for singular in singulars(word)):
        raise Malformed(
            f"Fame for each {quoted(thing)} cannot be counted. A rule counts a tag, a resource that is "
            "produced, marks or cards. For anything else, give a fixed fame and keep it up to date."
        )
    return "tag", thing


def known_tags(game: Game) -> set[str]:
    """Returns the tags of every printed card, added card, correction and sticker."""
    cards = [*game.catalogue.cards.values(), *(state.facts for state in game.cards.values() if state.facts)]
    tags = {tag for card in cards for stage in card.stages for tag in (*stage.tags, *stage.symbols)}
    for state in game.cards.values():
        for markings in state.markings.values():
            tags.update(markings.corrected.tags or ())
    return tags | {sticker.tag for sticker in game.catalogue.stickers.values() if sticker.tag}


def read_tags_and_fame_rule(
    play: Play, tags: Sequence[str], rule: str
) -> tuple[tuple[str, ...], FameRule | None]:
    """Parses tags and a fame rule. It makes plurals singular, and asks about tags that look like typos."""
    typed = read_tags(tags)
    has_rule = fold(rule) not in ("", "none")
    known = known_tags(play) if typed or has_rule else set()
    card_tags = tuple(dict.fromkeys(_singular_if_known(tag, known) for tag in typed))
    for tag in card_tags:
        if tag not in known and (advice := suggestion(tag, sorted(known), list_all=False, likeness=0.8)):
            text = f"No other card has the tag {quoted(tag)}.{advice} Keep it as typed?"
            if not play.ask_yes_no(text, name="new-tag", suggested=False):
                raise Declined("Nothing has changed. Give the tags again.")
    if not has_rule:
        return card_tags, None
    countable = {*known, *card_tags}
    fame_rule = read_fame_rule(rule, countable, play.catalogue.resources)
    if fame_rule.count == "tag" and fame_rule.of not in countable:
        advice = suggestion(fame_rule.of, [*sorted(known), *RESOURCES], list_all=False)
        raise Malformed(
            f"No card has the tag {quoted(fame_rule.of)}, so the rule would count nothing."
            f"{advice or ' Add a card with that tag first.'}"
        )
    return card_tags, fame_rule


def _singular_if_known(tag: str, known: Collection[str]) -> str:
    return next((singular for singular in singulars(tag) if singular in known), tag)

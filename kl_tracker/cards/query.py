"""The query language of `kl search`, `kl list` and the page."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from kl_tracker import limits
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.fields import RESOURCES, Resource
from kl_tracker.cards.ids import OWN, SET_NAMES, number_of, read_numbers
from kl_tracker.cards.schema import Card, Stage
from kl_tracker.errors import Malformed
from kl_tracker.text import fold, listing, shown, suggestion, words_of

FIELDS = ("keyword", "tag", "set", "leads-to", "produces", "fame", "is", "place")
PLACES = ("kingdom", "fleet", "stowed", "destroyed", "purged")
_QUALITIES: dict[str, Callable[[Card, Stage], bool]] = {
    "permanent": lambda card, stage: stage.permanent,
    "negative": lambda card, stage: stage.negative,
    "friendly": lambda card, stage: not stage.negative,
    "parchment": lambda card, stage: card.parchment,
    "upgradable": lambda card, stage: bool(stage.upgrades),
}


@dataclass(frozen=True)
class Subject:
    """A card as a query sees it: all its printed stages, or just the one that is face up."""

    card: Card
    stages: Sequence[Stage]
    place: str = ""
    note: str = ""


Test = Callable[[Subject], bool]


@dataclass(frozen=True)
class Vocabulary:
    """What the words of a query may mean. Suggestions come from `visible` cards alone."""

    catalogue: Catalogue
    cards: Sequence[Card]
    visible: Sequence[Card]
    bare_set: str
    more_tags: frozenset[str] = frozenset()  # from stickers and corrections


def read_resource(text: str) -> Resource:
    for resource in RESOURCES:
        if fold(text) in (resource, f"{resource}s", resource.removesuffix("s")):
            return resource
    raise Malformed(f"There is no resource {shown(text)}.{suggestion(text, RESOURCES)}")


def compile_query(words: Iterable[str], vocabulary: Vocabulary) -> Test:
    """A card matches when every term holds for one of its stages; a negated term must hold for none."""
    terms = [term for word in words for term in _split(word)]
    if len(terms) > limits.QUERY_TERMS:
        raise Malformed(f"A query has at most {limits.QUERY_TERMS} terms. Shorten it.")
    tests: list[tuple[Test, bool]] = []
    wanted = True
    for term in terms:
        bare = re.sub(r"^(-|!|not:)", "", term)
        if bare in ("not", ""):
            wanted = not wanted
            continue
        tests.append((_term(bare, vocabulary), wanted == (bare == term)))
        wanted = True
    if not wanted:
        raise Malformed("The query ends in a negation. Add the term to leave out, as in -tag:enemy.")
    return lambda subject: all(test(subject) == holds for test, holds in tests)


def split_line(line: str) -> list[str]:
    """A query typed as one line, in which double quotes keep a value with a space together."""
    return words_of(fold(line))


def _split(word: str) -> list[str]:
    """One argument is one term, unless a whole query was quoted as one."""
    if len(word) > limits.TEXT_LENGTH:
        raise Malformed(f"A query has at most {limits.TEXT_LENGTH:,} characters. Shorten it.")
    text = fold(word)
    # Without quotes, a space parts terms only before a `field:`, a negated word or `not`.
    parts = split_line(text) if '"' in text else re.split(r"(?<!:) (?=[-!]?[a-z_-]+:|-[a-z]|not )", text)
    # A leading `not` is a term of its own.
    parts = [piece for part in parts for piece in re.split(r"(?<=^not) ", part)]
    return [part.replace('"', "") for part in parts if part]


def _any_stage(holds: Callable[[Stage], object]) -> Test:
    return lambda subject: any(holds(stage) for stage in subject.stages)


def _term(term: str, vocabulary: Vocabulary) -> Test:
    if written := read_numbers(term, vocabulary.catalogue.sets):
        numbers, card_set = {one.number for one in written}, written[0].set
        return lambda subject: subject.card.number in numbers and card_set in (None, subject.card.set)
    field, colon, value = term.partition(":")
    if not colon:
        return lambda subject: term in _text_of(subject)
    field, value = field.replace("_", "-"), value.strip()
    if field not in FIELDS:
        guess = suggestion(field, FIELDS, list_all=False)
        raise Malformed(
            f"There is no field {shown(field)}.{guess} The fields are {listing(FIELDS)}; a title needs none."
        )
    if not value:
        raise Malformed(f"`{field}:` needs a value right after the colon.")
    return _field(field, value, vocabulary)


def _field(field: str, value: str, vocabulary: Vocabulary) -> Test:
    sets = vocabulary.catalogue.sets
    match field:
        case "keyword":
            keyword = vocabulary.catalogue.keyword(value, whole_words=True).name
            return _any_stage(lambda stage: keyword in stage.all_keywords())
        case "tag":
            if value not in _tags(vocabulary.cards) | vocabulary.more_tags:
                advice = suggestion(value, sorted(_tags(vocabulary.visible)))
                raise Malformed(f"No card has the tag {shown(value)}.{advice or ' Check its spelling.'}")
            return _any_stage(lambda stage: value in stage.tags)
        case "set":
            card_set = _one_of(SET_NAMES.get(value.replace("-", " "), value), [*sets, OWN], "set")
            return lambda subject: subject.card.set == card_set
        case "leads-to":
            targets = {one.id(vocabulary.bare_set) for one in read_numbers(value, sets) or []}
            if not targets & vocabulary.catalogue.cards.keys():
                last = max(map(number_of, vocabulary.catalogue.cards))
                raise Malformed(f"`leads-to:` takes a card number up to {last}, not {shown(value)}.")
            return _any_stage(lambda stage: targets & {*stage.leads_to, *stage.sticker_leads_to})
        case "produces":
            resource = read_resource(value)
            return _any_stage(lambda stage: any(choice.get(resource) for choice in stage.produces))
        case "fame":
            least, most = _fame_range(value)
            return _any_stage(lambda stage: least <= stage.fame <= most)
        case "is":
            quality = _QUALITIES[_one_of(value, _QUALITIES, "quality")]
            return lambda subject: any(quality(subject.card, stage) for stage in subject.stages)
        case _:
            place = _one_of("kingdom" if value == "home" else value, PLACES, "place")
            return lambda subject: subject.place == place or (place, subject.place) == ("fleet", "stowed")


def _one_of(value: str, known: Iterable[str], what: str) -> str:
    if value not in known:
        raise Malformed(f"There is no {what} {shown(value)}.{suggestion(value, known)}")
    return value


def _fame_range(value: str) -> tuple[int, int]:
    # The least, two dots, the most; the most only after the dots.
    match = re.fullmatch(r"(-?[0-9]{1,7})?(\.\.)?((?<=\.)-?[0-9]{1,7})?", value)
    if not match or not (match[1] or match[3]) or (match[1] and match[3] and int(match[1]) > int(match[3])):
        raise Malformed(f"`fame:` takes 5, 5.., ..5 or 2..5, not {shown(value)}.")
    least = int(match[1] or -limits.FAME)
    return least, int(match[3] or limits.FAME) if match[2] else least


def _tags(cards: Iterable[Card]) -> set[str]:
    return {tag for card in cards for stage in card.stages for tag in stage.tags}


def _text_of(subject: Subject) -> str:
    parts = [subject.note]
    for stage in subject.stages:
        parts += [stage.name, *stage.tags, *(effect.does for effect in stage.effects), *stage.rulings]
    return fold(" | ".join(parts))

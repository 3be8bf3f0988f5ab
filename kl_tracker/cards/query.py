"""Compiles the query language of `kl search`, `kl list` and the page, as in `tag:person -fame:0`.

A card has up to four printed stages, each with its own title, tags and fame (points). What is printed on a
card is secret until the player discovers it, so error messages must not give it away.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from kl_tracker import limits
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.fields import Resource
from kl_tracker.cards.ids import OWN, SET_NAMES, CardRef, number_of, parse_card, read_numbers
from kl_tracker.cards.keywords import find_keyword, has_keyword
from kl_tracker.cards.query_words import fold_accents, terms_of
from kl_tracker.cards.schema import Card, Stage
from kl_tracker.errors import Malformed
from kl_tracker.text import fold, list_words, quoted, singulars, suggestion

FIELDS = ("keyword", "tag", "set", "leads-to", "produces", "fame", "is", "place")
PLACES = ("kingdom", "fleet", "stowed", "destroyed", "purged")
_BROAD_FIELDS = ("keyword", "tag", "produces", "is")
_QUALITIES: dict[str, Callable[[Card, Stage], bool]] = {
    "permanent": lambda card, stage: stage.permanent,
    "negative": lambda card, stage: stage.negative,
    "friendly": lambda card, stage: not stage.negative,
    "parchment": lambda card, stage: card.parchment,
    "upgradable": lambda card, stage: bool(stage.upgrades),
}


@dataclass(frozen=True)
class QueriedCard:
    """Holds what a query tests: a card with all its printed stages, or with just the face-up one."""

    card: Card
    stages: Sequence[Stage]
    place: str = ""
    note: str = ""


Predicate = Callable[[QueriedCard], bool]


@dataclass(frozen=True)
class Vocabulary:
    """Holds the data that a query's words are looked up in. Suggestions use only `visible` cards."""

    catalogue: Catalogue
    visible: Iterable[Card]
    default_set: str  # the set of a card number that is given without one
    added_tags: frozenset[str] = frozenset()  # from stickers and corrections


@dataclass(frozen=True)
class Term:
    """Holds one condition of a query, which is true if any of its `values` matches.

    `field` is one of FIELDS, `number` or `text`. `wanted` is false for a negated term. To save work,
    `candidates` may list the only cards that can pass the test as they were first printed.
    """

    field: str
    values: tuple[str, ...]
    test: Predicate
    wanted: bool = True
    candidates: frozenset[str] | None = None

    def holds(self, subject: QueriedCard) -> bool:
        return self.test(subject) == self.wanted


@dataclass(frozen=True)
class Query:
    """Matches a card if all the terms of at least one alternative are true for it."""

    alternatives: Sequence[Sequence[Term]]

    def __call__(self, subject: QueriedCard) -> bool:
        return any(all(term.holds(subject) for term in terms) for terms in self.alternatives)

    @property
    def terms(self) -> list[Term]:
        return [term for terms in self.alternatives for term in terms]

    @property
    def places(self) -> set[str]:
        """Returns the places that the query asks for by name."""
        return self._requested_values("place")

    @property
    def sets(self) -> set[str]:
        """Returns the sets that the query asks for by name."""
        return self._requested_values("set")

    def _requested_values(self, field: str) -> set[str]:
        return {value for term in self.terms if term.field == field and term.wanted for value in term.values}

    @property
    def reads_faces(self) -> bool:
        """Tells whether the query tests printed content, which is secret for an undiscovered card."""
        return any(term.field not in ("number", "set", "place") for term in self.terms)

    @property
    def is_broad(self) -> bool:
        """Tells whether the query is one general condition, so that a count of matches spoils no card."""
        terms = [term for term in self.terms if term.field != "set"]
        return len(terms) == 1 and terms[0].field in _BROAD_FIELDS and len(terms[0].values) == 1

    def may_match(self, card_id: str) -> bool:
        """Tells whether a card, as first printed, can match at all. The card is not loaded for this."""
        return any(
            all(card_id in term.candidates for term in terms if term.wanted and term.candidates is not None)
            for terms in self.alternatives
        )

    def may_match_in(self, card_set: str) -> bool:
        """Tells whether the `set:` terms allow a card of that set."""
        return any(
            all((card_set in term.values) == term.wanted for term in terms if term.field == "set")
            for terms in self.alternatives
        )


def _read_resource(text: str, known: Sequence[str]) -> Resource:
    """Returns the resource that a word names, in the singular or the plural."""
    for resource in known:
        if fold(text) in (resource, f"{resource}s", resource.removesuffix("s")):
            return resource
    raise Malformed(f"There is no resource {quoted(text)}.{suggestion(text, known)}")


def compile_query(words: Iterable[str], vocabulary: Vocabulary) -> Query:
    """Compiles typed words into a query.

    A term matches a card if it matches any of its stages, and a negated term if it matches none. Adjacent
    terms must all match, and `or` separates such groups.
    """
    texts = [text for word in words for text in terms_of(word)]
    if len(texts) > limits.QUERY_TERMS:
        raise Malformed(f"A query has at most {limits.QUERY_TERMS} terms. Shorten it.")
    if texts in (["or"], ["and"]):  # alone, these are searched for as text
        return Query([[_compile_term(texts[0], vocabulary)]])
    groups: list[list[str]] = [[]]
    for text in texts:
        if text in ("or", "|"):
            groups.append([])
        elif text != "and":
            groups[-1].append(text)
    if len(groups) > 1 and not all(groups):
        raise Malformed('"or" needs a term on each side, as in tag:person or tag:building.')
    return Query([_compile_group(group, vocabulary) for group in groups])


def _compile_group(texts: Sequence[str], vocabulary: Vocabulary) -> list[Term]:
    """Compiles a group of terms, applying the negations `-`, `!` and `not`."""
    terms, negations = [], 0
    for text in texts:
        bare = re.sub(r"^(-|!|not:)", "", text)
        if bare in ("not", ""):
            negations += 1
        elif words := bare.replace('"', ""):
            negations += int(text != bare)
            terms.append(replace(_compile_term(words, vocabulary), wanted=negations % 2 == 0))
            negations = 0
    if negations % 2:
        raise Malformed("The query ends in a negation. Add the term to leave out, as in -tag:enemy.")
    return terms


def _compile_term(text: str, vocabulary: Vocabulary) -> Term:
    """Compiles one term: a card number, free text, or `field:value`."""
    if (ref := parse_card(text, vocabulary.catalogue.sets)).numbers:
        return _card_term(ref)
    field, colon, given = text.partition(":")
    if not colon:
        return Term("text", (text,), _text_test(text))
    field = field.replace("_", "-")
    if field not in FIELDS:
        guess = suggestion(field, FIELDS, list_all=False)
        raise Malformed(
            f"There is no field {quoted(field)}.{guess} "
            f"The fields are {list_words(FIELDS)}; a title needs none."
        )
    if not (values := tuple(filter(None, map(str.strip, given.split(","))))):
        raise Malformed(f"`{field}:` needs a value right after the colon.")
    return _field_term(field, values, vocabulary)


def _field_term(field: str, values: tuple[str, ...], vocabulary: Vocabulary) -> Term:
    """Returns the term for `field:a,b`, with each value in its standard spelling."""
    if field == "set":
        values = tuple(_read_set_id(value, vocabulary.catalogue) for value in values)
    if field == "place":
        values = tuple(
            _read_choice("kingdom" if value == "home" else value, PLACES, "place") for value in values
        )
    candidates = None
    if field == "tag":
        cards_by_tag = _cards_by_tag(vocabulary.catalogue)
        values = tuple(_read_tag(value, cards_by_tag, vocabulary) for value in values)
        candidates = frozenset(card_id for tag in values for card_id in cards_by_tag.get(tag, ()))
    tests = [_field_test(field, value, vocabulary) for value in values]
    return Term(field, values, lambda subject: any(test(subject) for test in tests), candidates=candidates)


def _card_term(ref: CardRef) -> Term:
    """Returns the term for a card number or a range, which may also name a stage, as in `9:2` or `9k`."""
    numbers = {one.number for one in ref.numbers}
    card_set, _, stage = ref.numbers[0]

    def has_number(subject: QueriedCard) -> bool:
        return subject.card.number in numbers and card_set in (None, subject.card.set)

    def has_stage(subject: QueriedCard) -> bool:
        return has_number(subject) and any(
            stage in (None, one.stage) and fold_accents(one.name).startswith(ref.letters)
            for one in subject.stages
        )

    if not ref.names_a_stage:
        return Term("number", (ref.text,), has_number)
    has_text = _text_test(ref.text)  # "2 wood" is written like a card too
    return Term("text", (ref.text,), lambda subject: has_stage(subject) or has_text(subject))


def _text_test(text: str) -> Predicate:
    """Returns a test that finds the text anywhere on a card, or its singular as a whole word.

    So `rats` finds a rat, but not a pirate. Apostrophes are ignored, so `fishermans` finds `Fisherman's`.
    """
    words = text.replace("'", "") or text
    forms = [
        re.escape(words),
        *(rf"\b{re.escape(singular)}\b" for singular in singulars(words) if len(singular) > 1),
    ]
    pattern = re.compile("|".join(forms))
    return lambda subject: bool(pattern.search(_searchable_text(subject)))


def _any_stage(holds: Callable[[Stage], object]) -> Predicate:
    return lambda subject: any(holds(stage) for stage in subject.stages)


def _field_test(field: str, value: str, vocabulary: Vocabulary) -> Predicate:
    """Returns the test for one value of a `field:value` term."""
    sets = vocabulary.catalogue.sets
    match field:
        case "keyword":
            keyword = find_keyword(vocabulary.catalogue, vocabulary.visible, value, whole_words=True)
            return _any_stage(lambda stage: has_keyword(stage, keyword))
        case "tag":
            return _any_stage(lambda stage: value in map(fold_accents, (*stage.tags, *stage.symbols)))
        case "set":
            return lambda subject: subject.card.set == value
        case "leads-to":
            targets = {one.id(vocabulary.default_set) for one in read_numbers(value, sets) or []}
            if not any(target in vocabulary.catalogue.cards for target in targets):
                last = max(map(number_of, vocabulary.catalogue.cards))
                raise Malformed(f"`leads-to:` takes a card number up to {last}, not {quoted(value)}.")
            return _any_stage(lambda stage: targets & {*stage.leads_to, *stage.sticker_leads_to})
        case "produces":
            resource = _read_resource(value, vocabulary.catalogue.resources)
            return _any_stage(lambda stage: any(choice.get(resource) for choice in stage.produces))
        case "fame":
            least, most = _read_fame_range(value)
            return _any_stage(lambda stage: least <= stage.fame <= most)
        case "is":
            quality = _QUALITIES[_read_choice(value, _QUALITIES, "quality")]
            return lambda subject: any(quality(subject.card, stage) for stage in subject.stages)
        case _:  # the last field, `place`, where the fleet includes its stowed cards
            return lambda subject: subject.place == value or (value, subject.place) == ("fleet", "stowed")


def _read_set_id(value: str, catalogue: Catalogue) -> str:
    names = SET_NAMES | {fold_accents(card_set.name): card_set.id for card_set in catalogue.sets.values()}
    return _read_choice(names.get(value.replace("-", " "), value), [*catalogue.sets, OWN], "set")


def _cards_by_tag(catalogue: Catalogue) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for kind in ("tags", "symbols"):
        for tag, card_ids in catalogue.cards_by(kind).items():
            found.setdefault(fold_accents(tag), set()).update(card_ids)
    return found


def _read_tag(value: str, printed: Iterable[str], vocabulary: Vocabulary) -> str:
    """Returns the tag that a word names, in the singular or the plural."""
    added = set(map(fold_accents, vocabulary.added_tags))
    for form in singulars(value):
        if form in printed or form in added:
            return form
    seen = {
        tag for card in vocabulary.visible for stage in card.stages for tag in (*stage.tags, *stage.symbols)
    }
    advice = suggestion(value, sorted(seen | added))
    raise Malformed(f"No card has the tag {quoted(value)}.{advice or ' Check its spelling.'}")


def _read_choice(value: str, known: Iterable[str], what: str) -> str:
    """Returns the known word that `value` names, in the singular or the plural, or raises Malformed."""
    for form in singulars(value):
        if form in known:
            return form
    raise Malformed(f"There is no {what} {quoted(value)}.{suggestion(value, known)}")


def _read_fame_range(value: str) -> tuple[int, int]:
    # A number, or two dots with a number on one side or both.
    match = re.fullmatch(r"(-?[0-9]{1,7})?(\.\.)?((?<=\.)-?[0-9]{1,7})?", value)
    if not match or not (match[1] or match[3]) or (match[1] and match[3] and int(match[1]) > int(match[3])):
        raise Malformed(f"`fame:` takes 5, 5.., ..5 or 2..5, not {quoted(value)}.")
    low, dots, high = match.groups()
    if not dots:
        return int(low), int(low)
    return int(low or -limits.FAME), int(high or limits.FAME)


def _searchable_text(subject: QueriedCard) -> str:
    parts = [subject.note]
    for stage in subject.stages:
        effects = [effect.does for effect in stage.effects]
        parts += [stage.name, *stage.tags, *stage.symbols, *effects, *stage.rulings]
    return fold_accents(" | ".join(parts)).replace("'", "")

"""Gathers the sentences that may answer a question. Hidden cards are left out, so no ranking leaks one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kl_tracker.campaigns.card_rows import set_name_of
from kl_tracker.campaigns.lookup.card_search import VisibleCards
from kl_tracker.campaigns.lookup.glossary import known_stickers, notes_on
from kl_tracker.campaigns.lookup.owned_sets import owned_sets
from kl_tracker.cards.ids import DEFAULT_SET, HOME_SET, SET_NAMES, set_of
from kl_tracker.cards.keywords import known_keywords
from kl_tracker.cards.printings import PrintChange
from kl_tracker.cards.schema import Keyword, Sticker
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.text import capital, plural

TopicKind = Literal["keyword", "card", "sticker", "changes"]
# How likely each kind of topic is to be asked about. A printed keyword has the weight 1.
_GAME_WORD_WEIGHT = 0.85  # a word such as "round" is more often a question's context than its subject
_PARCHMENT_WEIGHT = 0.9  # such a card of instructions holds general rules
_CARD_WEIGHT = 0.75
_STICKER_WEIGHT = 0.7
_CHANGES_WEIGHT = 0.7
# How likely a card is to be in front of the player, if it is neither held nor of the set being played.
_FAMILIAR_CARD_FACTOR = 0.85
_UNFAMILIAR_CARD_FACTOR = 0.7
_CHANGES_NAMES = (
    "print changes", "errata", "erratum", "changelog", "change log", "version", "edition", "printing",
    "reprint", "misprint", "what changed", "what has changed",
)  # fmt: skip


class Passage(NamedTuple):
    """Holds a text that can be quoted on its own.

    The `main` passages answer a question that only names the topic. A `summary` is a main passage that
    repeats others, so its own words are not searched. A `fact` puts a card's icons into words.
    """

    text: str
    source: str  # the heading under which it is quoted
    title: str = ""  # of its stage, if it is from a card
    role: Literal["main", "summary", "note", "ruling", "fact"] = "note"
    search_words: str = ""  # they find the passage, but are not shown

    @property
    def is_main(self) -> bool:
        return self.role in ("main", "summary")


@dataclass(frozen=True)
class Topic:
    """Holds something that a question can be about, and the ways in which a question may name it."""

    id: str  # a keyword, a card id, `sticker N` or `print changes`
    kind: TopicKind
    passages: list[Passage]
    names: list[str] = field(default_factory=list)
    other_words: tuple[str, ...] = ()  # what players call it, such as VP for fame
    titles: tuple[str, ...] = ()  # of a card's stages
    kind_weight: float = 1.0  # one of the weights above
    nearness: float = 1.0  # 1, or one of the factors above
    card_number: str = ""  # it names a card alone, or after one of `set_names`
    set_names: tuple[str, ...] = ()

    def all_names(self) -> tuple[str, ...]:
        return *self.names, *self.other_words, *self.titles, *self.set_names


def visible_topics(spoiler_filter: SpoilerFilter) -> list[Topic]:
    """Returns all topics that the player may read. Owned cards come first, so that they win ties."""
    game = spoiler_filter.game
    cards = sorted(
        spoiler_filter.ids(),
        key=lambda card: (not game.owns(card), set_of(card) != game.progress.set),
    )
    keywords = known_keywords(game.catalogue, VisibleCards(spoiler_filter))
    return [
        *(_keyword_topic(spoiler_filter, keyword) for keyword in keywords),
        *(_sticker_topic(spoiler_filter, sticker) for sticker in known_stickers(spoiler_filter)),
        *(_card_topic(spoiler_filter, card_id) for card_id in cards),
        _changes_topic(spoiler_filter),
    ]


def _keyword_topic(spoiler_filter: SpoilerFilter, keyword: Keyword) -> Topic:
    source = f"Glossary: {keyword.name}"
    passages = [
        Passage(spoiler_filter.render(keyword.means), source, role="main", search_words=keyword.name),
        *(Passage(text, source, search_words=keyword.name) for text in notes_on(spoiler_filter, keyword)),
    ]
    names = [keyword.name, *keyword.spellings]
    weight = _GAME_WORD_WEIGHT if keyword.spellings else 1  # a printed keyword has no other spellings
    return Topic(keyword.name, "keyword", passages, names, keyword.other_words, kind_weight=weight)


def _set_names(spoiler_filter: SpoilerFilter, card_id: str) -> tuple[str, ...]:
    """Returns the ways to name a card's set, such as `fk`, `Feudal Kingdom` and `base game`."""
    set_id = set_of(card_id)
    nicknames = [name for name, its_set in SET_NAMES.items() if its_set == set_id]
    return set_id, set_name_of(spoiler_filter.game, card_id), *nicknames


def _nearness(spoiler_filter: SpoilerFilter, card_id: str) -> float:
    """Returns 1 for a card that is held or of the set being played, and less for one that is further off."""
    game = spoiler_filter.game
    if game.owns(card_id) or set_of(card_id) == game.progress.set:
        return 1
    is_familiar = game.state_of(card_id).seen or set_of(card_id) in (DEFAULT_SET, HOME_SET)
    return _FAMILIAR_CARD_FACTOR if is_familiar else _UNFAMILIAR_CARD_FACTOR


def _sticker_topic(spoiler_filter: SpoilerFilter, sticker: Sticker) -> Topic:
    topic_id = f"sticker {sticker.number}"
    place = "" if sticker.goes_on == "any card" else f" It goes on {sticker.goes_on}."
    text = f"{capital(topic_id)} gives {spoiler_filter.render(sticker.gives)}.{place}"
    names = [f"sticker {word} {sticker.number}" for word in ("", "number", "no")]
    names += [f"{sticker.name} sticker", f"number {sticker.number} sticker", "which sticker", "what sticker"]
    if not sticker.number.isdecimal():  # a bare 13a can only mean a sticker, unlike a bare 13
        names.append(sticker.number)
    passage = Passage(text, f"Stickers: {sticker.number}", role="main", search_words=sticker.name)
    return Topic(topic_id, "sticker", [passage], names, kind_weight=_STICKER_WEIGHT)


def _card_topic(spoiler_filter: SpoilerFilter, card_id: str) -> Topic:
    game, card = spoiler_filter.game, spoiler_filter.game.card(card_id)
    faces = {number: game.face(card_id, number) for number in card.stage_numbers}
    passages = [
        passage for face in faces.values() for passage in _stage_passages(spoiler_filter, face, faces)
    ]
    for change in game.catalogue.changes_of.get(card_id, ()):
        if change.stage in faces:
            face, text = faces[change.stage], _change_in_words(spoiler_filter, change)
            source, words = (
                f"Print changes: {_source(spoiler_filter, face)}",
                _search_words(change.printing),
            )
            passages.append(Passage(text, source, face.name, search_words=words))
    return Topic(
        card_id,
        "card",
        passages,
        other_words=card.other_words,
        # A title that is also a tag, such as Ship, more often means the tag.
        titles=tuple(face.name for face in faces.values() if face.name.lower() not in face.tags),
        kind_weight=_PARCHMENT_WEIGHT if card.parchment else _CARD_WEIGHT,
        nearness=_nearness(spoiler_filter, card_id),
        card_number=str(card.number),
        set_names=_set_names(spoiler_filter, card_id),
    )


def _source(spoiler_filter: SpoilerFilter, face: Face) -> str:
    """Says which stage of which card a passage is from. The two sides of a parchment are one text."""
    set_name = set_name_of(spoiler_filter.game, face.id)
    card = f"{set_name} {face.card.number}" if set_name else "added by you"
    return f"{face.name} ({card}{'' if face.card.parchment else f', stage {face.stage.stage}'})"


def _stage_passages(
    spoiler_filter: SpoilerFilter, face: Face, faces: Mapping[int, Face]
) -> Iterator[Passage]:
    """Yields a stage's effects, rulings and facts. `faces` has all stages of its card."""
    source = _source(spoiler_filter, face)
    # A parchment holds the rules of its whole set, so the set's name finds it too.
    words = set_name_of(spoiler_filter.game, face.id) if face.card.parchment else ""
    for number, effect in enumerate(face.stage.effects, 1):
        remark = "You have crossed this out: " if number in face.markings.crossed.effects else ""
        if effect.needs_sticker not in (None, *face.sticker_numbers):
            remark += f"Only with sticker {effect.needs_sticker}: "
        yield Passage(remark + spoiler_filter.render(effect.does), source, face.name, "main", words)
    for ruling in spoiler_filter.rulings(face.stage):
        yield Passage(ruling, source, face.name, "ruling", words)
    for fact in map(spoiler_filter.render, _facts(face, faces)):
        yield Passage(fact, source, face.name, "fact" if face.stage.effects else "main")


def _facts(face: Face, faces: Mapping[int, Face]) -> Iterator[str]:
    """Yields a sentence for each thing that a stage shows in icons."""
    stage = face.stage
    kinds = [*face.tags, *["permanent"] * stage.permanent, *["negative"] * stage.negative]
    if kinds:
        yield f"Its tags: {', '.join(kinds)}."
    if face.production:
        yield f"It produces {face.production_in_words()}."
    if face.stays_in_play:
        yield "It stays in play."
    if face.sticker_fame or face.markings.written or face.markings.crossed.fame:
        besides = ", besides what it counts" if fame.counting_rule(face) else ""
        yield f"As you have marked it, it is worth {fame.own_fame(face)} fame{besides}."
    elif stage.fame:
        yield f"It is worth {stage.fame} fame."
    if stage.fame_rule and not face.markings.crossed.fame:
        yield f"Its fame: {fame.describe(stage.fame_rule)}."
    for upgrade in stage.upgrades:
        yield f"Its upgrade to {faces[upgrade.to].name} costs: {face.cost_in_words(upgrade)}."
    for track in stage.tracks:
        gains = f", which give: {'; '.join(dict.fromkeys(filter(None, track.gain)))}" if track.gain else ""
        yield f"It has {plural(track.boxes, 'box', 'boxes')}{gains}."


def _change_in_words(spoiler_filter: SpoilerFilter, change: PrintChange) -> str:
    """Returns a change, with as much detail as the cards that may be seen allow."""
    parts = [change.summary]
    if any(map(spoiler_filter.sees, change.cards)) and change.now not in change.summary:
        parts.append(f"The first print has {change.was}; the later one has {change.now}.")
    if all(map(spoiler_filter.sees, change.cards)):
        parts.append(change.detail)
    return spoiler_filter.render(" ".join(filter(None, parts)))


def _changes_topic(spoiler_filter: SpoilerFilter) -> Topic:
    """Returns the topic of print changes: a summary per printing, and each change not on a visible card."""
    catalogue, sets = spoiler_filter.game.catalogue, {DEFAULT_SET, *owned_sets(spoiler_filter)}
    by_printing: dict[tuple[str, str], list[PrintChange]] = {}
    for change in catalogue.changes:
        if change.set in sets:
            by_printing.setdefault((change.set, change.printing), []).append(change)
    passages = []
    for (set_id, printing), changes in by_printing.items():
        name = catalogue.sets[set_id].name
        source = f"Print changes: {name}, {printing}"
        words = f"{name} {_search_words(printing)} {'base game' if set_id == HOME_SET else ''}"
        texts = [_change_in_words(spoiler_filter, change) for change in changes]
        passages.append(Passage(" ".join(texts), source, role="summary", search_words=words))
        for change, text in zip(changes, texts, strict=True):
            if not (change.stage and any(map(spoiler_filter.sees, change.cards))):
                passages.append(Passage(text, source, search_words=words))
    printings = [name for set_id, _ in by_printing for name in catalogue.printings_of(set_id)]
    versions = [name for name in printings if not name.isalpha()]  # 1.1 names the topic, but "first" does not
    return Topic(
        "print changes", "changes", passages, [*_CHANGES_NAMES, *versions], kind_weight=_CHANGES_WEIGHT
    )


def _search_words(printing: str) -> str:
    """Returns the words with which a player may ask what a printing has changed."""
    return f"print change new {printing}" + (" second" if printing == "later" else "")

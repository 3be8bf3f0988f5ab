"""Gathers the sentences that may answer a question. Hidden cards are left out, so no ranking leaks one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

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
# The prior weight of each kind of topic, relative to a printed keyword. A general game word, such as
# round, is more often a question's context than its subject. A parchment holds general rules.
_GAME_WORD = 0.85
_PARCHMENT = 0.9
_CARD = 0.75
_STICKER = 0.7
_CHANGES = 0.7
# The same for a card that is neither held nor of the set being played.
_NEAR_CARD = 0.85
_FAR_CARD = 0.7
_CHANGE_WORDS = (
    "print changes", "errata", "erratum", "changelog", "change log", "version", "edition", "printing",
    "reprint", "misprint", "what changed", "what has changed",
)  # fmt: skip


class Passage(NamedTuple):
    """Holds a text that can be quoted on its own.

    `source` says where it stands, and `title` is that of its stage. The `main` passages answer a question
    that only names the thing. A `summary` is a main passage that repeats others, so its own words are not
    searched. A `fact` puts a card's icons into words. The `hidden_words` find it, but are not shown.
    """

    text: str
    source: str
    title: str = ""
    role: Literal["main", "summary", "note", "ruling", "fact"] = "note"
    hidden_words: str = ""

    @property
    def is_main(self) -> bool:
        return self.role in ("main", "summary")


@dataclass(frozen=True)
class Topic:
    """Holds something that a question can be about, with its `names` and the `titles` of its stages.

    `likelihood` is the prior weight of this kind of topic, and `nearness` how likely the player is to have
    this one in front of them. A card is also named by its `card_number`, alone or after one of `set_names`.
    """

    about: str
    kind: TopicKind
    passages: list[Passage]
    names: list[str] = field(default_factory=list)
    other_words: tuple[str, ...] = ()
    titles: tuple[str, ...] = ()
    likelihood: float = 1.0
    nearness: float = 1.0
    card_number: str = ""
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
        Passage(spoiler_filter.render(keyword.means), source, role="main", hidden_words=keyword.name),
        *(Passage(text, source, hidden_words=keyword.name) for text in notes_on(spoiler_filter, keyword)),
    ]
    names, likelihood = [keyword.name, *keyword.spellings], _GAME_WORD if keyword.spellings else 1
    return Topic(keyword.name, "keyword", passages, names, keyword.other_words, likelihood=likelihood)


def _set_name(spoiler_filter: SpoilerFilter, card_id: str) -> str:
    """Returns the name of a card's set, or nothing for a card that the player has added."""
    card_set = spoiler_filter.game.catalogue.sets.get(set_of(card_id))
    return card_set.name if card_set else ""


def _set_names(spoiler_filter: SpoilerFilter, card_id: str) -> tuple[str, ...]:
    """Returns the ways to name a card's set, such as `fk`, `Feudal Kingdom` and `base game`."""
    set_id = set_of(card_id)
    nicknames = [name for name, named in SET_NAMES.items() if named == set_id]
    return set_id, _set_name(spoiler_filter, card_id), *nicknames


def _nearness(spoiler_filter: SpoilerFilter, card_id: str) -> float:
    """Returns 1 for a card that is held or of the set being played, and less for one that is further off."""
    game = spoiler_filter.game
    if game.owns(card_id) or set_of(card_id) == game.progress.set:
        return 1
    return (
        _NEAR_CARD if game.state_of(card_id).seen or set_of(card_id) in (DEFAULT_SET, HOME_SET) else _FAR_CARD
    )


def _sticker_topic(spoiler_filter: SpoilerFilter, sticker: Sticker) -> Topic:
    about = f"sticker {sticker.number}"
    place = "" if sticker.goes_on == "any card" else f" It goes on {sticker.goes_on}."
    text = f"{capital(about)} gives {spoiler_filter.render(sticker.gives)}.{place}"
    names = [f"sticker {word} {sticker.number}" for word in ("", "number", "no")]
    names += [f"{sticker.name} sticker", f"number {sticker.number} sticker", "which sticker", "what sticker"]
    names += [] if sticker.number.isdecimal() else [sticker.number]
    passage = Passage(text, f"Stickers: {sticker.number}", role="main", hidden_words=sticker.name)
    return Topic(about, "sticker", [passage], names, likelihood=_STICKER)


def _card_topic(spoiler_filter: SpoilerFilter, card_id: str) -> Topic:
    game, card = spoiler_filter.game, spoiler_filter.game.card(card_id)
    faces = {number: game.face(card_id, number) for number in card.stage_numbers}
    passages = [
        passage for face in faces.values() for passage in _stage_passages(spoiler_filter, face, faces)
    ]
    for change in game.catalogue.changes_of.get(card_id, ()):
        if change.stage in faces:
            face, text = faces[change.stage], _change_in_words(spoiler_filter, change)
            source = f"Print changes: {_source(spoiler_filter, face)}"
            passages.append(Passage(text, source, face.name, hidden_words=_print_words(change.printing)))
    return Topic(
        card_id,
        "card",
        passages,
        other_words=card.other_words,
        # A title that is also a tag, such as Ship, more often means the tag.
        titles=tuple(face.name for face in faces.values() if face.name.lower() not in face.tags),
        likelihood=_PARCHMENT if card.parchment else _CARD,
        nearness=_nearness(spoiler_filter, card_id),
        card_number=str(card.number),
        set_names=_set_names(spoiler_filter, card_id),
    )


def _source(spoiler_filter: SpoilerFilter, face: Face) -> str:
    """Says which stage of which card a passage is from. The two sides of a parchment are one text."""
    set_name = _set_name(spoiler_filter, face.id)
    card = f"{set_name} {face.card.number}" if set_name else "added by you"
    return f"{face.name} ({card}{'' if face.card.parchment else f', stage {face.stage.stage}'})"


def _stage_passages(
    spoiler_filter: SpoilerFilter, face: Face, faces: Mapping[int, Face]
) -> Iterator[Passage]:
    """Yields a stage's effects, rulings and facts. `faces` has all stages of its card."""
    source = _source(spoiler_filter, face)
    set_name = _set_name(spoiler_filter, face.id) if face.card.parchment else ""
    for number, effect in enumerate(face.stage.effects, 1):
        remark = "You have crossed this out: " if number in face.markings.crossed.effects else ""
        yield Passage(remark + spoiler_filter.render(effect.does), source, face.name, "main", set_name)
    for ruling in spoiler_filter.rulings(face.stage):
        yield Passage(ruling, source, face.name, "ruling", set_name)
    for fact in _facts(face, faces):
        yield Passage(
            spoiler_filter.render(fact), source, face.name, "fact" if face.stage.effects else "main"
        )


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
    printings: dict[tuple[str, str], list[PrintChange]] = {}
    for change in catalogue.changes:
        if change.set in sets:
            printings.setdefault((change.set, change.printing), []).append(change)
    passages = []
    for (set_id, printing), changes in printings.items():
        name = catalogue.sets[set_id].name
        source = f"Print changes: {name}, {printing}"
        words = f"{name} {_print_words(printing)} {'base game' if set_id == HOME_SET else ''}"
        texts = [_change_in_words(spoiler_filter, change) for change in changes]
        passages.append(Passage(" ".join(texts), source, role="summary", hidden_words=words))
        for change, text in zip(changes, texts, strict=True):
            if not (change.stage and any(map(spoiler_filter.sees, change.cards))):
                passages.append(Passage(text, source, hidden_words=words))
    numbered = [
        name for set_id, _ in printings for name in catalogue.printings_of(set_id) if not name.isalpha()
    ]
    return Topic("print changes", "changes", passages, [*_CHANGE_WORDS, *numbered], likelihood=_CHANGES)


def _print_words(printing: str) -> str:
    return f"print change new {printing}" + (" second" if printing == "later" else "")

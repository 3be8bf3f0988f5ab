"""Works out which cards a player means by a number, a stage, some letters or a title.

Every set numbers its cards from 0, so a number alone can mean several cards. A card has up to four stages,
each with its own title, and one of them is face up. A command reads a reference with `parse`, and looks it up
with `resolve`.
"""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from kl_tracker.cards.ids import SET_NAMES, CardNumber, CardRef, parse_card, set_of, sort_ids, split_names
from kl_tracker.cards.query_words import letters_of
from kl_tracker.errors import Ambiguous, Illegal, Malformed
from kl_tracker.offers import offer
from kl_tracker.rules.state.face import Face, token
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.text import fold, list_words, quoted, suggestion

_MOST_IDS_IN_AN_ERROR = 8
_MOST_WORDS_IN_A_NAME = 6


class NamedCard(NamedTuple):
    """Identifies a card that a reference matches, and the `stages` that its stage or title matches."""

    id: str
    stages: tuple[int, ...] = ()


def parse(game: Game, text: str) -> CardRef:
    """Parses a reference to one card or a range of cards, in any notation."""
    return parse_card(with_set_ids(game, text), game.sets)._replace(text=text)


def parse_list(game: Game, texts: Iterable[str]) -> list[CardRef]:
    """Parses a list into one reference for each card. A set's name or a title may span several texts."""
    texts = list(texts)
    if len(texts) > 1 and _is_a_title(game, " ".join(texts)):
        texts = [" ".join(texts)]
    refs = [parse(game, name) for name in split_names([with_set_ids(game, ",".join(texts))], game.sets)]
    return [one for ref in refs for one in split_range(ref)]


def count_card_words(game: Game, words: Sequence[str]) -> int:
    """Returns how many of a command's first words name a card, by title or by number. It may be 0."""
    for count in range(min(len(words), _MOST_WORDS_IN_A_NAME), 0, -1):
        text = " ".join(words[:count])
        is_number_last = not re.search("[0-9]", " ".join(words[: count - 1]))
        if (is_number_last and parse(game, text).numbers) or _is_a_title(game, text):
            return count
    return 0


def split_range(ref: CardRef) -> list[CardRef]:
    """Splits a range into a reference for each of its cards."""
    if len(ref.numbers) <= 1:
        return [ref]
    return [CardRef(one.id(one.set) if one.set else str(one.number), (one,), "") for one in ref.numbers]


def with_set_ids(game: Game, text: str) -> str:
    """Replaces the whole name of a set, where a number follows it, with the set's id."""
    folded = replaced = fold(text)
    names = {fold(card_set.name): card_set.id for card_set in game.catalogue.sets.values()} | SET_NAMES
    for name, set_id in names.items():
        if name.partition(" ")[0] in replaced:
            words = "[ ,]".join(map(re.escape, name.split()))
            replaced = re.sub(rf"\b{words}[ ,:#-]{{0,3}}(?=[0-9])", f"{set_id}:", replaced)
    return text if replaced == folded else replaced


def resolve(game: Game, ref: CardRef, scope: Iterable[str]) -> list[NamedCard]:
    """Returns the cards in `scope` that a reference matches, in the same order.

    Letters after a number match the start of a stage's title. Letters alone match a whole title, or else
    the start of any word in it. A match reveals a title, so `scope` must hold only cards that the player
    has seen or is holding.
    """
    if not ref.numbers:
        return _resolve_title(game, ref.letters, scope)
    wanted = letters_of(ref.letters)
    cards = [c for c in scope if any(c == one.id(set_of(c)) for one in ref.numbers) and game.exists(c)]
    if not ref.names_a_stage:
        return [NamedCard(card_id) for card_id in cards]
    titled = _cards_with_title(game, cards, lambda title: letters_of(title).startswith(wanted))
    stage = ref.numbers[0].stage
    return [
        NamedCard(one.id, stages)
        for one in titled
        if (stages := tuple(number for number in one.stages if stage in (None, number)))
    ]


def _resolve_title(game: Game, text: str, scope: Iterable[str]) -> list[NamedCard]:
    """Returns the cards that have exactly this title, or else those with a word that begins with the text."""
    if not (wanted := letters_of(text)):
        return []
    card_ids, word_start = list(scope), f" {_plain_words(text)}"

    def matches_in_part(title: str) -> bool:
        return word_start in f" {_plain_words(title)}" or letters_of(title).startswith(wanted)

    exact = _cards_with_title(game, card_ids, lambda title: letters_of(title) == wanted)
    return exact or _cards_with_title(game, card_ids, matches_in_part)


def _prefer_face_up(game: Game, cards: list[NamedCard]) -> list[NamedCard]:
    """Returns the cards that matched by their face-up stage, or all of them if none did."""
    return [card for card in cards if game.state_of(card.id).stage in card.stages] or cards


def names_another_stage(game: Game, ref: CardRef, card: NamedCard) -> bool:
    """Tells whether a reference names another stage than the one recorded as face up.

    A title without a number counts only if the card could have reached that stage since. Any other title
    is taken as an earlier name of the card.
    """
    if not card.stages or game.state_of(card.id).stage in card.stages:
        return False
    ahead = set(later_stages(game.face(card.id))) - {1}  # stage 1 is where the card began
    return bool(ref.numbers or ahead.intersection(card.stages))


def wrong_stage_error(game: Game, ref: CardRef, card: NamedCard) -> Illegal:
    """Returns the error for a reference that names another stage than the recorded one."""
    stage = card.stages[0]
    return Illegal(
        f"{quoted(ref.text)} means {token(card.id, stage)}, but the record has {game.face(card.id)}, "
        f"on stage {game.state_of(card.id).stage}. Give the card's number alone.",
        offer("put the record right", "fix", card=card.id, stage=stage),
    )


def later_stages(face: Face) -> list[int]:
    """Returns the stages that a card can reach from the one that is face up, the nearest first."""
    found = [face.stage.stage]
    for number in found:
        stage = face.card.stage(number)
        targets = [*(upgrade.to for upgrade in stage.upgrades), *stage.turns_to]
        found += [to for to in dict.fromkeys(targets) if to not in found and to in face.card.stage_numbers]
    return found[1:]


def candidate_cards(
    spoiler_filter: SpoilerFilter, ref: CardRef, known: Collection[str] = ()
) -> list[NamedCard]:
    """Returns the cards that a reference to one card could mean, or raises an error if there are none.

    Owned cards are preferred. Otherwise a number without a set means one of the `known` cards, or else the
    card of the set being played.
    """
    game = spoiler_filter.game
    if not ref.numbers:
        seen = spoiler_filter.ids()
        if not (found := resolve(game, ref, seen)):
            titles = [game.face(c, stage).name for c in seen for stage in game.card(c).stage_numbers]
            advice = suggestion(ref.text, titles, list_all=False) or " Give its number."
            raise Malformed(f"No discovered card is called {quoted(ref.text)}.{advice}")
        return _prefer_face_up(game, [card for card in found if game.owns(card.id)]) or found
    card_ids = ids_for_number(game, ref.numbers[0], known)
    if not ref.names_a_stage:
        return [NamedCard(card_id) for card_id in card_ids]
    visible = list(filter(spoiler_filter.sees, card_ids))
    in_any_set = filter(spoiler_filter.sees, map(ref.numbers[0].id, sorted(game.sets))) if ref.letters else ()
    if found := resolve(game, ref, visible) or resolve(game, ref, dict.fromkeys(in_any_set)):
        return _prefer_face_up(game, found)
    if not visible:
        raise Malformed(f"Card {card_ids[0]} has not been discovered. Give its number alone.")
    raise no_such_stage_error(game, ref, visible)


def resolve_one(spoiler_filter: SpoilerFilter, text: str, known: Collection[str] = ()) -> NamedCard:
    """Returns the one card that a text means. It refuses an ambiguous text instead of asking."""
    return _require_one(text, candidate_cards(spoiler_filter, parse_single(spoiler_filter.game, text), known))


def resolve_list(game: Game, texts: Iterable[str], scope: Collection[str]) -> list[str]:
    """Returns the ids of the cards that a list names, preferring those in `scope`. It asks no question."""
    card_ids = []
    for ref in parse_list(game, texts):
        found = resolve(game, ref, sort_ids(scope)) or candidate_cards(SpoilerFilter(game), ref)
        card = _require_one(ref.text, _prefer_face_up(game, found))
        if names_another_stage(game, ref, card):
            raise wrong_stage_error(game, ref, card)
        card_ids.append(card.id)
    return require_distinct(card_ids)


def ids_for_number(game: Game, number: CardNumber, known: Collection[str] = ()) -> list[str]:
    """Returns the ids of the cards that a number could mean, preferring owned cards that are not piles."""
    ids = sort_ids({number.id(card_set) for card_set in (*game.sets, *map(set_of, known))})
    held = [card_id for card_id in ids if game.owns(card_id) and not game.card(card_id).pile]
    default_id = number.id(game.progress.set)
    known_ids = [default_id] if default_id in known else [card_id for card_id in ids if card_id in known]
    return held or known_ids or require_existing(game, [default_id])


def parse_single(game: Game, text: str) -> CardRef:
    """Reads a text that must name one card, and refuses a range."""
    if len((ref := parse(game, text)).numbers) > 1:
        raise Malformed(f"{quoted(text)} is not one card. Name a single card.")
    return ref


def require_distinct(card_ids: list[str]) -> list[str]:
    """Returns the ids unchanged, or raises Malformed if one appears twice."""
    if twice := next((c for at, c in enumerate(card_ids) if c in card_ids[:at]), None):
        raise Malformed(f"Card {twice} is named twice. Name it once.")
    return card_ids


def require_existing(game: Game, card_ids: Sequence[str]) -> list[str]:
    """Returns those of the cards that exist, and refuses the number if none does."""
    if found := [card_id for card_id in card_ids if game.exists(card_id)]:
        return found
    card_set = game.catalogue.sets.get(set_of(card_ids[0]))
    ends = f" {card_set.name} has cards 0 to {card_set.size - 1}." if card_set and card_set.size else ""
    raise Malformed(f"There is no card {card_ids[0]}.{ends or ' Check the number.'}")


def no_such_stage_error(game: Game, ref: CardRef, card_ids: Sequence[str]) -> Malformed:
    """Returns the error for a stage or letters that none of these cards has. It reveals no title."""
    stage, cards = ref.numbers[0].stage, list_words(card_ids, "or")
    if not ref.letters:
        numbers = sorted({number for card_id in card_ids for number in game.card(card_id).stage_numbers})
        return Malformed(f"Card {cards} has no stage {stage}. Use {list_words(map(str, numbers), 'or')}.")
    where = "" if stage is None else f" on stage {stage}"
    return Malformed(f"Card {cards} has no title{where} that begins {quoted(ref.letters)}. Look at it again.")


def _plain_words(title: str) -> str:
    return " ".join(map(letters_of, title.replace("-", " ").split()))


def _titles_by_stage(game: Game, card_id: str) -> dict[int, list[str]]:
    """Returns what each stage is called: in print, as corrected, and with a name that is written on it."""
    titles = {stage.stage: [stage.name] for stage in game.card(card_id).stages}
    for number in game.state_of(card_id).markings.keys() & titles.keys():
        face = game.face(card_id, number)
        titles[number] += filter(None, [face.name, face.stage.name, face.markings.name])
    return {
        number: [*names, *(name[4:] for name in names if name.lower().startswith("the "))]
        for number, names in titles.items()
    }


def _cards_with_title(game: Game, card_ids: Iterable[str], fits: Callable[[str], bool]) -> list[NamedCard]:
    found = []
    for card_id in card_ids:
        titles = _titles_by_stage(game, card_id)
        if stages := tuple(stage for stage, names in titles.items() if any(map(fits, names))):
            found.append(NamedCard(card_id, stages))
    return found


def _is_a_title(game: Game, text: str) -> bool:
    if re.search("[0-9]", text):
        return False
    seen = SpoilerFilter(game).ids()
    return bool(_cards_with_title(game, seen, lambda title: letters_of(title) == letters_of(text)))


def _require_one(text: str, found: Sequence[NamedCard]) -> NamedCard:
    """Returns the only card that a text matches, or raises Ambiguous with the candidates."""
    if len(found) == 1:
        return found[0]
    ids = [card.id for card in found[:_MOST_IDS_IN_AN_ERROR]]
    if len(found) > len(ids):
        ids.append("more")
    raise Ambiguous(f"{quoted(text)} could be {list_words(ids, 'or')}. Give one of those.")

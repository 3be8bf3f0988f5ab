"""Works out which expansions a kingdom can still play, and which cards are left in the main box.

After the base game a kingdom plays expansions, one at a time. Each score is written on the "score path", a
row of ten spaces on the side of the box. The "main box" is the base game's, and also keeps the cards of
finished expansions that can still be discovered. A "small" expansion is a single card, its `cover`.
"""

from kl_tracker.cards.card_sets import SCORE_PATH_SPACES, Expansion
from kl_tracker.cards.ids import read_numbers, set_of, sort_ids
from kl_tracker.errors import Ambiguous, Malformed
from kl_tracker.offers import Offer
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, PathEntry
from kl_tracker.text import fold, list_words, plural, quoted, suggestion

_PHASE_NAMES = {
    "preparing": "before the voyage",
    "at_sea": "at sea",
    "ashore": "ashore",
    "homeward": "ready for card 159",
}


def describe_progress(game: Game) -> str:
    """Describes the campaign's progress in a few words: the expansion, its phase and the round."""
    progress = game.progress
    if not game.playing:
        just_home = progress.played[-1:] == (game.voyage.id,)
        return f"{game.voyage.name} is finished" if just_home else "Between expansions"
    parts = [game.playing.name, _PHASE_NAMES.get(progress.phase, "")]
    if progress.round and progress.phase != "homeward":
        parts.append(f"round {progress.round}")
    return ", ".join(filter(None, parts))


def all_expansions(game: Game) -> list[Expansion]:
    """Returns every expansion of the known sets, whether or not this kingdom can still play it."""
    return [one for one in game.catalogue.expansions.values() if one.phase != "base"]


def owns_box(game: Game, set_id: str) -> bool:
    """Says whether the player owns a box. Until they have said, every box counts as theirs."""
    boxes = game.progress.boxes
    is_always_owned = set_id == game.base_game.set or not game.catalogue.is_bundled(set_id)
    return is_always_owned or boxes is None or set_id in boxes


def why_no_room(game: Game, places: int) -> str:
    """Says why the score path has no room for that many more scores, or returns an empty text if it has."""
    left = SCORE_PATH_SPACES - game.score_spaces_used
    if places <= left:
        return ""
    if left <= 0:
        return f"All {SCORE_PATH_SPACES} places on the score path are used"
    return f"That takes {plural(places, 'place')} on the score path, which has {left} left"


def why_not_playable(game: Game, expansion: Expansion) -> str:
    """Says why the kingdom cannot begin this expansion, or returns an empty text if it can."""
    if expansion.id in game.progress.played:
        return f"This kingdom has played {expansion}, and plays each expansion once"
    if expansion.phase == "small" and expansion.cover and not game.undiscovered(expansion.cover):
        return f"The card of {expansion} has left the box"
    if not owns_box(game, expansion.set):
        return f"{game.catalogue.sets[expansion.set].name} is not among the boxes that you said you own"
    return why_no_room(game, expansion.places)


def score_entry(game: Game, expansion: Expansion) -> PathEntry | None:
    """Finds an expansion's score on the path: by its key, or by its name in a campaign of format 1."""
    scores = [entry for entry in game.progress.path if entry.kind == "score"]
    keyed = [entry for entry in scores if entry.key == expansion.id]
    labelled = [entry for entry in scores if not entry.key and entry.label == expansion.name]
    return next(iter(keyed + labelled), None)


def spellings(game: Game, expansion: Expansion) -> tuple[str, ...]:
    """Returns what a player may call an expansion: its name, and its box unless that is the base game's."""
    card_set = game.catalogue.sets.get(expansion.set)
    shares_the_base_box = expansion.set == game.base_game.set and expansion.phase != "base"
    if not card_set or shares_the_base_box:
        return (expansion.name,)
    return tuple(dict.fromkeys([expansion.name, card_set.name, card_set.id]))


def matching(game: Game, text: str, *, exactly: bool = False) -> list[Expansion]:
    """Returns the expansions that match a text by id, name, box or card number, or else by a word's start."""
    wanted, known = _normalized(text), list(game.expansions.values())
    numbers = read_numbers(text, game.sets) or []
    by_name = [one for one in known if wanted in (_normalized(one.id), _normalized(one.name))]
    by_box = [one for one in known if wanted in map(_normalized, spellings(game, one))]
    by_card = [
        one for one in known if one.phase == "small" and [one.cover] == [n.id(one.set) for n in numbers]
    ]
    by_word = [one for one in known if wanted and not exactly and f" {wanted}" in f" {_normalized(one.name)}"]
    return by_name or by_box or by_card or by_word


def find(game: Game, text: str, *offers: Offer) -> Expansion:
    """Returns the one expansion that a text names, or raises an error if none or several match."""
    found = matching(game, text)
    if len(found) > 1:
        raise Ambiguous(f"{quoted(text)} could be {list_words((one.name for one in found), 'or')}. Give one.")
    if not found:
        names = [one.name for one in all_expansions(game)]
        raise Malformed(f"No expansion is called {quoted(text)}.{suggestion(text, names)}", *offers)
    return found[0]


def _normalized(text: str) -> str:
    return fold(text.replace("-", " ").replace("_", " ")).replace("'", "").strip('"')


def foundations_left(game: Game, set_id: str) -> list[str]:
    """Returns the cover card of each foundation that the player has not taken yet.

    A foundation is a packet of cards that its cover card introduces. It counts as taken once the cover, or
    any card that the cover names, is discovered.
    """
    covers = map(game.card, game.catalogue.sets[set_id].foundations)
    return [cover.id for cover in covers if all(map(game.undiscovered, (cover.id, *cover.printed_numbers)))]


def in_main_box(game: Game) -> list[str]:
    """Returns the undiscovered cards that lie in the main box, as far as the record shows or implies."""
    base = game.catalogue.sets[game.base_game.set]
    found = [f"{base.id}:{number}" for number in range((base.last_in_order or 0) + 1, base.size or 0)]
    found += waiting_in_main_box(game)
    for card_set in game.catalogue.sets.values():
        left = foundations_left(game, card_set.id)
        # A foundation that was taken has put some of its cards in the main box, by a `shelve` step.
        for cover in (game.card(card_id) for card_id in card_set.foundations if card_id not in left):
            found += [c for step in cover.stage(1).all_steps() if step.do == "shelve" for c in step.cards]
    return list(filter(game.is_discoverable, dict.fromkeys(found)))


def waiting_in_main_box(game: Game) -> dict[str, list[Face]]:
    """Returns the cards at the back of the main box, each with the owned cards that can discover it.

    For an expansion that was not tracked, any card that an owned card can discover is assumed to be there.
    """
    waiting: dict[str, list[Face]] = {c: [] for c, state in game.cards.items() if state.place == "main_box"}
    under_way = (game.base_game.set, game.playing.set if game.playing else None)
    for face in game.faces(*OWNED):
        for card_id in face.card.leads_to:
            untracked = game.state_of(card_id).place == "box" and set_of(card_id) not in under_way
            if card_id in waiting or (untracked and not face.state.facts):
                waiting.setdefault(card_id, []).append(face)
    return {card_id: waiting[card_id] for card_id in sort_ids(waiting)}

"""What an import tells the player: how the file was understood, and what play could not have reached."""

from collections.abc import Iterator, Sequence

from kl_tracker.campaigns.files.layout import Layout
from kl_tracker.campaigns.results import said
from kl_tracker.cards.ids import HOME_SET, OWN, number_of
from kl_tracker.offers import offer
from kl_tracker.rules.distant_lands import voyage
from kl_tracker.rules.procedure import prints
from kl_tracker.rules.state import expansions, fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import ABROAD, OWNED
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.text import listing, plural

_MOST_NAMED = 6
_MOST_WARNINGS = 30


def tell(layout: Layout) -> None:
    """Completes the layout's lines, and spells out the cards in them."""
    game = layout.play
    for line in game.lines:
        if line.tone == "warning":
            layout.remark(line.text, *line.offers)
    _compare_fame(layout)
    for cards, what in _out_of_reach(game):
        if cards:
            layout.remark(f"Play could not have led to this: {what}: {some(cards)}.")
    if negative := [str(e.fame) for e in game.progress.path if e.kind == "purge" and (e.fame or 0) < 0]:
        layout.remark(f"A purge is seldom worth less than nothing, but was read as {listing(negative[:3])}.")
    _warn_of_prints(layout)
    if (more := len(layout.lines) - _MOST_WARNINGS) > 0:
        layout.lines[_MOST_WARNINGS:] = [said("warning", f"And {plural(more, 'more remark')}.")]
    sight = Sight(game)
    lines = [*(said("read", text) for text in _summary(layout)), *layout.lines]
    layout.lines = [{**line, "text": sight.sentence(line["text"])} for line in lines]


def some(things: Sequence[object]) -> str:
    """The first few of a list, and how many more there are."""
    more = len(things) - _MOST_NAMED
    return listing([*map(str, things[:_MOST_NAMED]), *([f"{more} more"] if more > 0 else [])])


def _summary(layout: Layout) -> Iterator[str]:
    game = layout.play
    sides = {"at home": game.faces("kingdom"), "in the fleet": game.faces(*ABROAD)}
    parts = [
        f"{plural(sum(face.card.size for face in side), 'card')} {where} with {fame.fame_of(side)} fame"
        for where, side in sides.items()
        if side
    ]
    if purges := [entry.fame or 0 for entry in game.progress.path if entry.kind == "purge"]:
        parts.append(f"{sum(purges)} fame from {plural(len(purges), 'purge')}")
    yield f"Read {listing(parts) or 'no cards'}: {fame.total(game)} fame in all."
    if added := [f"{face} with {fame.own_fame(face)}" for face in game.faces(*OWNED) if face.card.set == OWN]:
        yield f"Added cards and piles, and their fame: {some(added)}."
    if layout.bare and layout.bare_set != HOME_SET:
        at_home = [game.face(card_id) for card_id in layout.bare if game.held(card_id).place == "kingdom"]
        meant = f"A number without a set was read as a card of {game.catalogue.sets[layout.bare_set].name}"
        how = f"A base-game card is written {HOME_SET}:38."
        yield f"{meant}, at home too: {some(at_home)}. {how}" if at_home else f"{meant}."
    top = game.top_of_box()
    on_top = f", with card {Sight(game).number(top[0])} on top of the box" if top else ""
    yield f"The campaign stands at: {expansions.standing(game)}{on_top}."


def _compare_fame(layout: Layout) -> None:
    game = layout.play
    worths = fame.worths(game.faces("kingdom")) | fame.worths(game.faces(*ABROAD))
    differing = [
        f"{game.face(card_id)} has {worths[card_id]}, not {stated}"
        for card_id, stated in layout.stated_fame.items()
        if worths.get(card_id, stated) != stated
    ]
    if differing:
        layout.remark(
            f"Fame is worked out from the cards, and differs from the file's: {some(differing)}. "
            "Check their stages, stickers and marks.",
            offer("put a card right", "fix", card=""),
        )


def _out_of_reach(game: Game) -> Iterator[tuple[list[Face], str]]:
    held = [face for face in game.faces(*OWNED) if not face.held.facts]
    yield [face for face in held if face.card.parchment and not face.card.kept], "a parchment is held"
    held = [face for face in held if not face.card.parchment]
    home = [face for face in held if face.held.place == "kingdom"]
    if not game.came_home:
        departure = game.card_calling("set_sail")
        found_at_sea = [f for f in home if f.card.set == departure.set and f.card.number > departure.number]
        yield found_at_sea, "a card that is discovered on the voyage is at home"
        stay = [f for f in home if game.on_voyage and voyage.always_sails(f) and f not in found_at_sea]
        yield stay, "a seafaring or cargo card did not sail"
    if top := game.top_of_box():
        yield _held_too_early(game, held, top[0]), "a card from further down the box is held"
    stages = [game.face(face.id, number) for face in held for number in face.held.wear]
    yield [face for face in stages if _has_a_stray_sticker(game, face)], "a sticker belongs elsewhere"
    yield (
        [face for face in stages if face.wear.tally and not face.stage.tally],
        "a tally is kept on no place for it",
    )
    yield [face for face in stages if _has_stray_writing(face)], "fame is written where there is no rosette"
    yield (
        [face for face in stages if _skips_a_box(face)],
        "a box is skipped on a track that is marked in order",
    )


def _held_too_early(game: Game, held: Sequence[Face], top: str) -> list[Face]:
    card_set = game.catalogue.sets[game.progress.set]
    last = card_set.last_in_order or 0
    early = [f for f in held if f.card.set == card_set.id and number_of(top) < f.card.number <= last]
    led_to = {to for card in game.catalogue.cards.values() for to in card.leads_to} if early else set()
    return [face for face in early if face.id not in led_to]


def _has_a_stray_sticker(game: Game, face: Face) -> bool:
    awaited = {effect.needs_sticker for effect in face.stage.effects}
    known = (game.catalogue.stickers.get(number) for number in face.sticker_numbers if number not in awaited)
    return any(sticker and sticker.goes_on != "any card" for sticker in known)


def _has_stray_writing(face: Face) -> bool:
    return len(face.wear.written) > face.stage.rosettes + face.sticker_numbers.count("16")


def _skips_a_box(face: Face) -> bool:
    marked = [box for box in face.stage.boxes() if box.number in face.marked and box.track.ordered]
    return any(
        free.track is box.track and free.number < box.number for box in marked for free in face.free_boxes()
    )


def _warn_of_prints(layout: Layout) -> None:
    if differing := prints.unsure(layout.play):
        layout.remark(
            f"These differ on the base game's later print, and count as on the first: {some(differing)}.",
            offer("use the later print", "printing", name="later"),
        )

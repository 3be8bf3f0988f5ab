"""Summarises an import: how the file was understood, and what in it is impossible under the rules."""

from collections.abc import Iterator, Sequence

from kl_tracker.campaigns.importers.kingdom_builder import KingdomBuilder
from kl_tracker.cards.ids import HOME_SET, OWN, number_of
from kl_tracker.messages import Message, message
from kl_tracker.rules.deck import piles
from kl_tracker.rules.procedure import printing_questions
from kl_tracker.rules.state import expansions, fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import FLEET_PLACES, OWNED
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.rules.steps import voyage
from kl_tracker.text import list_words, plural

_MAX_LISTED = 6
_MAX_REMARKS = 30


def summary_lines(builder: KingdomBuilder) -> list[Message]:
    """Writes the summary, with the remarks that were made while reading."""
    game = builder.play
    remarks = [message(line["tone"], line["text"], *line["next"]) for line in game.messages]
    remarks = [line for line in remarks if line["tone"] in ("warning", "todo")] + builder.remarks
    for cards, violation in _rule_violations(builder):
        if cards:
            text = f"Play could not have led to this: {violation}: {first_few(cards)}."
            remarks.append(message("warning", text))
    if (left_out := len(remarks) - _MAX_REMARKS) > 0:
        remarks[_MAX_REMARKS:] = [message("warning", f"And {plural(left_out, 'more remark')}.")]
    spoiler_filter = SpoilerFilter(game)
    summary = [*(message("read", text) for text in _what_was_read(builder)), *remarks]
    return [{**line, "text": spoiler_filter.sentence(line["text"])} for line in summary]


def first_few(things: Sequence[object]) -> str:
    """Lists the first few things, and says how many more there are."""
    left_out = len(things) - _MAX_LISTED
    return list_words([*map(str, things[:_MAX_LISTED]), *([f"{left_out} more"] if left_out > 0 else [])])


def _what_was_read(builder: KingdomBuilder) -> Iterator[str]:
    game = builder.play
    sides = {"at home": game.faces("kingdom"), "in the fleet": game.faces(*FLEET_PLACES)}
    parts = [
        f"{plural(sum(face.card.size for face in side), 'card')} {where} with {fame.fame_of(side)} fame"
        for where, side in sides.items()
        if side
    ]
    if purges := [entry.fame or 0 for entry in game.progress.path if entry.kind == "purge"]:
        parts.append(f"{sum(purges)} fame from {plural(len(purges), 'purge')}")
    yield f"Read {list_words(parts) or 'no cards'}: {fame.total(game)} fame in all."
    unknown = ["your home kingdom"] if piles.kingdom_unknown(game) else []
    if builder.has_pile_without_fame:
        unknown.append("the fame of a pile")
    if unsure_printing := printing_questions.cards_of_unknown_printing(game):
        unknown.append(f"the print of {first_few(unsure_printing)}")
    if unknown:
        yield f"The file leaves open {list_words(unknown)}. You will be asked when a number depends on it."
    own = [face for face in game.faces(*OWNED) if face.card.set == OWN and face.card.size]
    if added := [f"{face} with {fame.own_fame(face)}" for face in own]:
        yield f"Added cards and piles, and their fame: {first_few(added)}."
    if builder.cards_given_default_set and (default_set := builder.finder.default_set) != HOME_SET:
        faces = map(game.face, builder.cards_given_default_set)
        at_home = [face for face in faces if face.state.place == "kingdom"]
        sentence = f"A number without a set was read as a card of {game.catalogue.sets[default_set].name}"
        yield f"{sentence}, at home too: {first_few(at_home)}." if at_home else f"{sentence}."
    if played := [expansion.name for expansion in game.played if expansion.places]:
        yield f"Played so far: {list_words(played)}."
    top = game.top_of_box()
    on_top = f", with card {SpoilerFilter(game).number(top[0])} on top of the box" if top else ""
    yield f"The campaign stands at: {expansions.describe_progress(game)}{on_top}."


def _rule_violations(builder: KingdomBuilder) -> Iterator[tuple[list[Face], str]]:
    """Lists what the file states clearly but the rules do not allow, with the cards concerned."""
    game = builder.play
    held = [face for face in game.faces(*OWNED) if not face.state.facts]
    yield [face for face in held if face.card.is_read_once], "a parchment is held"
    held = [face for face in held if not face.card.parchment]
    home = [face for face in held if face.state.place == "kingdom"]
    if not game.came_home:
        of_the_voyage = [face for face in home if face.card.set == game.voyage.set]
        found_at_sea = [face for face in of_the_voyage if not builder.finder.is_found_before_sailing(face.id)]
        yield found_at_sea, "a card that is discovered on the voyage is at home"
        should_have_sailed = [
            face for face in home if game.on_voyage and voyage.always_sails(face) and face not in found_at_sea
        ]
        yield should_have_sailed, "a seafaring or cargo card did not sail"
    if top := game.top_of_box():
        yield _held_too_early(game, held, top[0]), "a card from further down the box is held"
    stages = [game.face(face.id, number) for face in held for number in face.state.markings]
    yield [face for face in stages if _has_a_stray_sticker(game, face)], "a sticker belongs elsewhere"
    with_stray_tally = [face for face in stages if face.markings.tally and not face.stage.tally]
    yield with_stray_tally, "a tally is kept on no place for it"
    yield [face for face in stages if _has_stray_writing(face)], "fame is written where there is no rosette"
    yield list(filter(_skips_a_box, stages)), "a box is skipped on a track that is marked in order"


def _held_too_early(game: Game, held: Sequence[Face], top: str) -> list[Face]:
    """Lists the held cards that come after `top`, the next one to draw, and that no other card discovers."""
    card_set = game.catalogue.sets[game.progress.set]
    last = card_set.last_in_order or 0
    early = [
        face for face in held if face.card.set == card_set.id and number_of(top) < face.card.number <= last
    ]
    led_to = (
        {card_id for card in game.catalogue.cards.values() for card_id in card.leads_to} if early else set()
    )
    return [face for face in early if face.id not in led_to]


def _has_a_stray_sticker(game: Game, face: Face) -> bool:
    needed = {effect.needs_sticker for effect in face.stage.effects}
    known = (game.catalogue.stickers.get(number) for number in face.sticker_numbers if number not in needed)
    return any(sticker and sticker.goes_on != "any card" for sticker in known)


def _has_stray_writing(face: Face) -> bool:
    """Tells whether a stage has more written numbers than spaces for them. Sticker 16 adds a space."""
    return len(face.markings.written) > face.stage.rosettes + face.sticker_numbers.count("16")


def _skips_a_box(face: Face) -> bool:
    marked = [box for box in face.stage.boxes() if box.number in face.marked and box.track.ordered]
    return any(
        free.track is box.track and free.number < box.number for box in marked for free in face.free_boxes()
    )

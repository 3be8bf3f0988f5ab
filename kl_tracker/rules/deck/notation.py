"""Parses and formats the short notation for a card and its markings, and records what was typed.

`59k` is card 59 on the stage whose title begins with K, `83:3` is card 83 on stage 3, `21x7` has seven marks,
and `2:3+coin` has a coin sticker. A "rosette" is a blank on a card in which the player writes fame.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from kl_tracker import limits
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.ids import OWN, CardNumber, CardRef
from kl_tracker.errors import Malformed
from kl_tracker.rules.deck import sticker_fame
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import card_refs
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import NO_MARKINGS, CardState, PlacedSticker
from kl_tracker.text import fold, plural, quoted, suggestion, whole_number

# One marking: x7 marks, @4 a box, *30 a tally, =18 written fame, or + and a sticker. A sticker's
# name ends before the next of these.
_MARKING = re.compile(r"([x@*=])(-?[0-9]+)|\+((?:(?!x[0-9])[a-z0-9])+)")
_ITEM = re.compile(rf"(.*?)((?:{_MARKING.pattern})*)")
# A space separates stickers only before a number that does not begin a name such as `2 fame`.
BETWEEN_STICKERS = r"[,;]| (?=#?[0-9]+(?:[a-z]|x[0-9]+)?(?:[ ,;=]|$)(?!fame))"


@dataclass
class TypedMarkings:
    """Holds the marks, stickers and writing that a player or a file gives for one stage."""

    marks: int = 0
    boxes: list[int] = field(default_factory=list)
    tally: int = 0
    stickers: list[PlacedSticker] = field(default_factory=list)
    written: list[int] = field(default_factory=list)
    name: str = ""


@dataclass(frozen=True)
class TypedCard:
    """Holds one item of a line: a reference to cards, and the markings typed after it."""

    ref: CardRef
    markings: TypedMarkings
    given_parts: frozenset[str]  # which of `marks`, `stickers` and `written` it gives

    @property
    def cards(self) -> tuple[CardNumber, ...]:
        return self.ref.numbers

    @property
    def letters(self) -> str:
        return self.ref.letters


def split_line(game: Game, line: str) -> list[str]:
    """Splits a line into items, one for each card or range. Full set names are accepted."""
    return split_items(card_refs.with_set_ids(game, line), game.sets)


def split_items(line: str, sets: Collection[str]) -> list[str]:
    """Splits a line at commas and spaces, keeping a title's words and a card's markings with their card."""
    line = re.sub(r"\bcard (?=#?[0-9])", "", fold(line))
    # `dl 12` becomes `dl:12`, `8 - 13` becomes `8-13`, and `+2 fame` becomes `+2fame`.
    line = re.sub(rf"\b({'|'.join([OWN, *sets])}) (?=#?[0-9])", r"\1:", line)
    line = re.sub(r"(?<=[0-9]) ?- (?=\S)| ?- ?(?<=[0-9]-)", "-", line)
    line = re.sub(r"(\+[0-9]+) fame\b", r"\1fame", line)
    items: list[str] = []
    for part in re.split("[,;]", line):
        items_before = len(items)
        for word in part.split():
            name, follows_an_item = without_markings(word), len(items) > items_before
            is_title_word = not re.search("[0-9]", name)
            if follows_an_item and not name:  # markings go with the card before them
                items[-1] += word
            elif follows_an_item and is_title_word and without_markings(items[-1]) == items[-1]:
                items[-1] += f" {word}"
            else:
                items.append(word)
    if len(items) > limits.CARDS_AT_ONCE:
        raise Malformed(f"Name at most {limits.CARDS_AT_ONCE:,} cards at once.")
    return items


def parse_item(game: Game, item: str) -> TypedCard:
    """Parses one item. An `=` directly after a write-in sticker gives that sticker's fame."""
    text = fold(item)
    name = without_markings(text)
    ref = card_refs.parse(game, name)._replace(text=item)
    if re.search(r"[0-9+=@*:]", ref.letters):
        raise Malformed(f"{quoted(item)} is not a card. Give its number and first letters, as in 59k.")
    markings, given_parts, awaits_fame = TypedMarkings(), set(), False
    for sign, value, sticker in _MARKING.findall(text[len(name) :]):
        is_sticker_fame, awaits_fame = awaits_fame and sign == "=", False
        given_parts.add("stickers" if sticker or is_sticker_fame else "written" if sign == "=" else "marks")
        if sticker:
            markings.stickers.append(PlacedSticker(number=read_sticker(game.catalogue, sticker)))
            awaits_fame = sticker_fame.must_be_asked(game.catalogue, markings.stickers[-1].number)
        elif is_sticker_fame:
            fame = whole_number(value, "a sticker's fame", -limits.FAME)
            markings.stickers[-1] = PlacedSticker(number=markings.stickers[-1].number, fame=fame)
        elif sign == "=":
            markings.written.append(whole_number(value, "the written fame", -limits.FAME))
        elif sign == "@":
            markings.boxes.append(whole_number(value, "a box", 1, limits.MARKS))
        elif sign == "*":
            markings.tally = whole_number(value, "the tally", 0, limits.MARKS)
        else:
            markings.marks = whole_number(value, "the marks", 0, limits.MARKS)
    return TypedCard(ref, markings, frozenset(given_parts))


def has_only_markings(item: str) -> bool:
    """Tells whether an item has only markings and no card, such as `+8`."""
    return not without_markings(fold(item))


def format_card(game: Game, face: Face) -> str:
    """Returns the notation for a card's current stage and markings."""
    marked = stage_with_marks(game, face)
    boxes, tally = marked.markings.boxes, marked.markings.tally
    if not marked.stage.tracks:
        marks = f"x{tally}" if tally else ""
    elif boxes == tuple(range(1, len(boxes) + 1)) and not tally:
        marks = f"x{len(boxes)}" if boxes else ""
    else:
        marks = "".join(f"@{box}" for box in boxes) + (f"*{tally}" if tally else "")
    stickers = "".join(
        f"+{placed.number}={placed.fame}"
        if placed.fame is not None and sticker_fame.must_be_asked(game.catalogue, placed.number)
        else f"+{placed.number}"
        for placed in face.markings.stickers
    )
    written = "".join(f"={fame}" for fame in stage_with_written_fame(game, face).markings.written)
    return f"{face.id}:{face.stage.stage}{marks}{written}{stickers}"


def describe_markings(game: Game, face: Face) -> str:
    """Describes the stickers, marks and written fame of a card's current stage."""

    def sticker_name(placed: PlacedSticker) -> str:
        if placed.fame is not None:
            return f"{placed.number} with {placed.fame} fame"
        known = game.catalogue.stickers.get(placed.number)
        name = known.name if known else placed.number
        return f"{name} with {plural(placed.marks, 'mark')}" if placed.marks else name

    stickers = [sticker_name(placed) for placed in face.markings.stickers]
    marks = stage_with_marks(game, face).marks
    written = stage_with_written_fame(game, face).markings.written
    parts = [
        f"{'stickers' if stickers[1:] else 'sticker'} {', '.join(stickers)}" if stickers else "",
        plural(marks, "mark") if marks else "",
        f"written {', '.join(map(str, written))}" if written else "",
    ]
    return "; ".join(filter(None, parts))


def stage_with_marks(game: Game, face: Face) -> Face:
    """Returns the stage whose marks count for this one: itself, or the one that its fame rule names."""
    rule = face.stage.fame_rule
    reads_another = rule and rule.count != "written" and not (face.stage.tracks or face.stage.tally)
    return game.face(face.id, rule.stage) if rule and reads_another else face


def stage_with_written_fame(game: Game, face: Face) -> Face:
    """Returns the stage on which fame is written: the one that the card's rule reads."""
    rule = face.stage.fame_rule
    return game.face(face.id, rule.stage) if rule and rule.count == "written" else face


def apply_typed(play: Play, card_id: str, typed: TypedCard, recorded: CardState | None = None) -> None:
    """Applies the markings of a typed item to a card, leaving unchanged whatever the item omits.

    A sticker typed without its fame keeps the fame that it has in `recorded`, which defaults to the card
    itself.
    """
    face, markings = play.face(card_id), typed.markings
    if "marks" in typed.given_parts:
        marked = play.update_markings(stage_with_marks(play, face), boxes=(), tally=0)
        apply_markings(
            play, card_id, marked.stage.stage, TypedMarkings(markings.marks, markings.boxes, markings.tally)
        )
    recorded_stickers = (recorded or face.state).markings.get(face.stage.stage, NO_MARKINGS).stickers
    fame_is_written = bool(markings.written) and not stage_with_written_fame(play, face).stage.fame_rule
    stickers = sticker_fame.fill_in(
        play, markings.stickers, recorded_stickers, is_written_beside=fame_is_written
    )
    apply_markings(
        play, card_id, face.stage.stage, TypedMarkings(stickers=list(stickers), written=markings.written)
    )


def apply_markings(play: Play, card_id: str, stage: int, markings: TypedMarkings) -> None:
    """Records the markings of a stage, and refuses marks that the stage has no boxes for."""
    play.check_stage(card_id, stage)
    face = play.face(card_id, stage)
    box_count, tally = face.stage.box_count, markings.tally
    boxes = markings.boxes or list(range(1, markings.marks + 1))
    if markings.boxes and markings.marks not in (0, len(markings.boxes)):
        raise Malformed(f"Card {card_id} has both marks and boxes, and they differ. Give one of them.")
    if face.stage.tally and not markings.boxes and markings.marks > box_count:  # too many for its boxes
        boxes, tally = [], tally + markings.marks
    if len(set(boxes)) < len(boxes):
        raise Malformed(f"Card {card_id} has a box listed twice. List it once.")
    if any(not 1 <= box <= box_count for box in boxes):
        raise Malformed(
            f"Stage {stage} of card {card_id} has {plural(box_count, 'box', 'boxes')}, so it cannot have "
            f"box {max(boxes)} marked. Check the marks and the stage."
        )
    if len(markings.stickers) > limits.STICKERS or len(markings.written) > limits.STICKERS:
        raise Malformed(f"A stage holds at most {limits.STICKERS} stickers or written numbers. Check them.")
    fields = {
        "boxes": tuple(sorted(boxes)),
        "tally": whole_number(tally, "the marks", 0, limits.MARKS),
        "stickers": tuple(markings.stickers),
        "name": markings.name,
    }
    face = play.update_markings(face, **{name: value for name, value in fields.items() if value})
    if markings.written:
        play.update_markings(stage_with_written_fame(play, face), written=tuple(markings.written))


def read_sticker(catalogue: Catalogue, text: str) -> str:
    """Parses a sticker's number or name, and returns its number. Unknown numbers are accepted."""
    wanted = fold(text).removeprefix("sticker").strip(" #")
    # A number with its letter if any, less the zeros that a spreadsheet adds: 13a, 08, 8.0.
    if match := re.fullmatch(r"0*([1-9][0-9]{0,2}[a-z]?)(?:\.0+)?", wanted):
        return match[1]
    for sticker in catalogue.stickers.values():
        spellings = {sticker.name, f"{sticker.name}s", " ".join(reversed(sticker.name.split()))}
        if re.sub("[ _-]", "", wanted) in {spelling.replace(" ", "") for spelling in spellings}:
            return sticker.number
    names = [sticker.name for sticker in catalogue.stickers.values()]
    raise Malformed(f"There is no sticker {quoted(text)}.{suggestion(text, names)}")


def read_placed_sticker(catalogue: Catalogue, text: str) -> PlacedSticker:
    """Parses a sticker: `8` or `coin`, `16=40` with its fame, or `61x1` with a mark."""
    name, _, fame = fold(text).replace(":", "=").partition("=")
    marked = re.fullmatch(r"([0-9]+)x([0-9]+)", name)
    number = read_sticker(catalogue, marked[1] if marked else name)
    known = catalogue.stickers.get(number)
    if marked:
        most = known.boxes if known else 0
        return PlacedSticker(
            number=number, marks=whole_number(marked[2], f"the marks on sticker {number}", 0, most)
        )
    if fame and known and not (known.write_in or known.secret):
        raise Malformed(f"Sticker {number} gives {known.gives} and takes no fame of its own. Leave that out.")
    return PlacedSticker(
        number=number, fame=whole_number(fame, "a sticker's fame", -limits.FAME) if fame else None
    )


def without_markings(item: str) -> str:
    """Returns an item without its markings, such as `59k` for `59k+coin`."""
    match = _ITEM.fullmatch(item) if len(item) <= limits.TEXT_LENGTH else None
    return match[1] if match else item

"""A card as a player types it, such as `59k`, `83:3`, `21x7` or `2:3+coin`, and putting that on a stage."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from kl_tracker import limits
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.ids import OWN, Written, read_numbers
from kl_tracker.errors import Malformed
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Stuck
from kl_tracker.text import fold, plural, shown, suggestion, whole_number

HELP = "Type the number and the title's first letters: 59k. Stickers: 59k+8, 59k+coin."
# One thing on a card: x7 marks, @4 a box, *30 a tally, =18 written fame, or + and a sticker. A sticker's
# name ends before the next of these.
_ON_IT = re.compile(r"([x@*=])(-?[0-9]+)|\+((?:(?!x[0-9])[a-z0-9])+)")
_ITEM = re.compile(rf"(.*?)((?:{_ON_IT.pattern})*)")
_NUMBER_THEN_LETTERS = re.compile(r"(.*[0-9])?([^0-9]*)")


@dataclass
class Worn:
    """What a table says is on one stage."""

    marks: int = 0
    boxes: list[int] = field(default_factory=list)
    tally: int = 0
    stickers: list[Stuck] = field(default_factory=list)
    written: list[int] = field(default_factory=list)
    name: str = ""


@dataclass(frozen=True)
class Typed:
    """One item of a line. It has `cards` (several for a range), the first `letters` of a title, or both."""

    text: str
    cards: tuple[Written, ...]
    letters: str
    worn: Worn
    said: frozenset[str]  # which of `marks`, `stickers` and `written` it gives


def split(line: str, sets: Collection[str]) -> list[str]:
    """The items of a line. Spaces part them, except before a title's words and what is on a card."""
    # `dl 12` becomes `dl:12`, `8 - 13` becomes `8-13`, and `+2 fame` becomes `+2fame`.
    line = re.sub(rf"\b({'|'.join([OWN, *sets])}) (?=#?[0-9])", r"\1:", fold(line))
    line = re.sub(r"(?<=[0-9]) ?- (?=\S)| ?- ?(?<=[0-9]-)", "-", line)
    line = re.sub(r"(\+[0-9]+) fame\b", r"\1fame", line)
    items: list[str] = []
    for part in re.split("[,;]", line):
        first = len(items)
        for word in part.split():
            head = _head(word)
            if len(items) > first and not head:
                items[-1] += word
            elif len(items) > first and not re.search("[0-9]", head) and _head(items[-1]) == items[-1]:
                items[-1] += f" {word}"
            else:
                items.append(word)
    if len(items) > limits.CARDS_AT_ONCE:
        raise Malformed(f"Name at most {limits.CARDS_AT_ONCE:,} cards at once.")
    return items


def read(game: Game, item: str) -> Typed:
    text = fold(item)
    head = _head(text)
    parts = _NUMBER_THEN_LETTERS.fullmatch(head)
    number, letters = (parts[1], parts[2]) if parts else (head, "")
    cards = read_numbers(number, game.sets) if number else []
    if cards is None or re.search(r"[+=@*:]", letters) or (letters and len(cards) > 1):
        raise Malformed(f"{shown(item)} is not a card. Give a number, as in 59k, 83:3 or 21x7.")
    worn, said = Worn(), set()
    for sign, value, sticker in _ON_IT.findall(text[len(head) :]):
        said.add("stickers" if sticker else "written" if sign == "=" else "marks")
        if sticker:
            worn.stickers.append(Stuck(number=read_sticker(game.catalogue, sticker)))
        elif sign == "=":
            worn.written.append(whole_number(value, "the written fame", -limits.FAME))
        elif sign == "@":
            worn.boxes.append(whole_number(value, "a box", 1, limits.MARKS))
        elif sign == "*":
            worn.tally = whole_number(value, "the tally", 0, limits.MARKS)
        else:
            worn.marks = whole_number(value, "the marks", 0, limits.MARKS)
    return Typed(item, tuple(cards), letters.strip(), worn, frozenset(said))


def is_bare_wear(item: str) -> bool:
    """Whether an item names no card, as `+8` does not."""
    return not _head(fold(item))


def write(game: Game, face: Face) -> str:
    """What to type for a card as it lies."""
    marked = marks_of(game, face)
    boxes, tally = marked.wear.boxes, marked.wear.tally
    if not marked.stage.tracks:
        marks = f"x{tally}" if tally else ""
    elif boxes == tuple(range(1, len(boxes) + 1)) and not tally:
        marks = f"x{len(boxes)}" if boxes else ""
    else:
        marks = "".join(f"@{box}" for box in boxes) + (f"*{tally}" if tally else "")
    stickers = "".join(f"+{number}" for number in face.sticker_numbers)
    written = "".join(f"={fame}" for fame in rosettes_of(game, face).wear.written)
    return f"{face.id}:{face.stage.stage}{marks}{stickers}{written}"


def marks_of(game: Game, face: Face) -> Face:
    """The stage whose marks count: this one, unless it has no room for any and its rule reads another's."""
    rule = face.stage.fame_rule
    reads_another = rule and rule.count != "written" and not (face.stage.tracks or face.stage.tally)
    return game.face(face.id, rule.stage) if rule and reads_another else face


def rosettes_of(game: Game, face: Face) -> Face:
    """The stage on which fame is written: the one that the card's rule reads."""
    rule = face.stage.fame_rule
    return game.face(face.id, rule.stage) if rule and rule.count == "written" else face


def put_typed(play: Play, card_id: str, typed: Typed) -> None:
    """What the item says takes the place of what the record has; the rest stays."""
    face, worn = play.face(card_id), typed.worn
    if "marks" in typed.said:
        marked = play.wear(marks_of(play, face), boxes=(), tally=0)
        put_on(play, card_id, marked.stage.stage, Worn(worn.marks, worn.boxes, worn.tally))
    put_on(play, card_id, face.stage.stage, Worn(stickers=worn.stickers, written=worn.written))


def put_on(play: Play, card_id: str, stage: int, worn: Worn) -> None:
    """The table is taken as it is, except for marks that the card has no room for."""
    play.check_stage(card_id, stage)
    face = play.face(card_id, stage)
    count, tally = face.stage.box_count, worn.tally
    boxes = worn.boxes or list(range(1, worn.marks + 1))
    if worn.boxes and worn.marks not in (0, len(worn.boxes)):
        raise Malformed(f"Card {card_id} has both marks and boxes, and they differ. Give one of them.")
    if face.stage.tally and not worn.boxes and worn.marks > count:
        boxes, tally = [], tally + worn.marks
    if len(set(boxes)) < len(boxes):
        raise Malformed(f"Card {card_id} has a box listed twice. List it once.")
    if any(not 1 <= box <= count for box in boxes):
        raise Malformed(
            f"Stage {stage} of card {card_id} has {plural(count, 'box', 'boxes')}, so it cannot have box "
            f"{max(boxes)} marked. Check the marks and the stage."
        )
    if len(worn.stickers) > limits.STICKERS or len(worn.written) > limits.STICKERS:
        raise Malformed(f"A stage holds at most {limits.STICKERS} stickers or written numbers. Check them.")
    given = {"boxes": tuple(sorted(boxes)), "tally": whole_number(tally, "the marks", 0, limits.MARKS)}
    face = play.wear(
        face,
        **{k: v for k, v in (given | {"stickers": tuple(worn.stickers), "name": worn.name}).items() if v},
    )
    if worn.written:
        play.wear(rosettes_of(play, face), written=tuple(worn.written))


def read_sticker(catalogue: Catalogue, text: str) -> str:
    """A sticker's number, from its number or its name. A number from another expansion passes."""
    wanted = fold(text).removeprefix("sticker").strip(" #")
    # A number with its letter if any, less the zeros that a spreadsheet adds: 13a, 08, 8.0.
    if match := re.fullmatch(r"0*([1-9][0-9]{0,2}[a-z]?)(?:\.0+)?", wanted):
        return match[1]
    for sticker in catalogue.stickers.values():
        spellings = {sticker.name, f"{sticker.name}s", " ".join(reversed(sticker.name.split()))}
        if re.sub("[ _-]", "", wanted) in {spelling.replace(" ", "") for spelling in spellings}:
            return sticker.number
    names = [sticker.name for sticker in catalogue.stickers.values()]
    raise Malformed(f"There is no sticker {shown(text)}.{suggestion(text, names)}")


def _head(item: str) -> str:
    """An item without what is on the card."""
    match = _ITEM.fullmatch(item) if len(item) <= limits.TEXT_LENGTH else None
    return match[1] if match else item

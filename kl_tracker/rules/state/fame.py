"""Computes the fame (score) of cards, with the reason for each part of it.

A stage has printed fame, stickers and perhaps a rule, such as "2 for each person". To purge a card is to
remove it for good and keep its fame. During the voyage, the fleet and the cards at home are counted apart.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kl_tracker.cards.fame_rule import FameRule
from kl_tracker.rules.state.card_refs import later_stages
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import FLEET_PLACES, NO_MARKINGS
from kl_tracker.text import fold, plural


@dataclass(frozen=True)
class FameSource:
    """Holds one part of a card's fame, with the reason for it."""

    fame: int
    why: str


def counting_rule(face: Face, *, purged: bool = False) -> FameRule | None:
    """Returns the card's rule, if its fame depends on other cards."""
    rule = _active_rule(face, purged)
    return rule if rule and rule.counts_cards else None


def own_fame(face: Face, *, purged: bool = False) -> int:
    """Returns the part of a card's fame that depends on no other card."""
    if purged not in face.own_fame:
        times = face.stage.in_purge.times if purged and face.stage.in_purge else 1
        face.own_fame[purged] = times * sum(part.fame for part in _own_parts(face, purged))
    return face.own_fame[purged]


class ScoredTogether(list[Face]):
    """Holds cards whose fame rules count each other. It caches the counts, so the list must not change."""

    def __init__(self, faces: Iterable[Face] = ()) -> None:
        super().__init__(faces)
        self.counts: dict[tuple[str, str, str, bool], int] = {}


def count(rule: FameRule, among: Sequence[Face]) -> int:
    """Returns what a rule counts among those cards. Pass a `ScoredTogether` to cache the counts."""
    counts = among.counts if isinstance(among, ScoredTogether) else {}
    kind = rule.count, rule.of, rule.tagged, rule.grows_with_count
    if kind not in counts:
        found = 0
        for other in among:
            if (its_share := other.shares.get(kind)) is None:
                its_share = other.shares[kind] = share(rule, other)
            found += its_share
        counts[kind] = found
    return counts[kind]


def parts(face: Face, among: Sequence[Face]) -> list[FameSource]:
    """Returns the parts that make up a card's fame. Its rule counts the cards in `among`."""
    found = _own_parts(face, purged=False)
    if rule := counting_rule(face):
        counted = count(rule, among)
        found.append(FameSource(rule.fame_for(counted), f"{describe(rule)}: {counted} counted"))
    return found


def worth(face: Face, among: Sequence[Face], *, purged: bool = False) -> int:
    """Returns a card's fame. Its rule counts the cards in `among`."""
    rule = counting_rule(face, purged=purged)
    return own_fame(face, purged=purged) + (rule.fame_for(count(rule, among)) if rule else 0)


def card_fame(game: Game, card_id: str) -> int:
    """Returns a card's fame, which may depend on the other cards of its kingdom or fleet."""
    face = game.face(card_id)
    return worth(face, game.cards_counted_with(card_id) if counting_rule(face) else ())


def fame_by_card(faces: Sequence[Face]) -> dict[str, int]:
    """Returns each card's fame by its id, with fame rules counting only these cards."""
    among = ScoredTogether(faces)
    return {face.id: worth(face, among) for face in among}


def fame_of(faces: Sequence[Face]) -> int:
    """Returns the total fame of the cards, with fame rules counting only these cards."""
    among = ScoredTogether(faces)
    return sum(worth(face, among) if face.stage.fame_rule else own_fame(face) for face in among)


def fame_in_purge(faces: Sequence[Face], among: Sequence[Face], others: Sequence[int] = ()) -> list[int]:
    """Returns the fame of each card in one purge, followed by `others`, the fame of untracked cards."""
    among = ScoredTogether(among)
    values = [*(worth(face, among, purged=True) for face in faces), *others]
    for index, face in enumerate(faces):
        if partners := {*face.card.one_with} - {face.id}:  # such cards count as one, so they go together
            values[index] += sum(worth(other, among, purged=True) for other in among if other.id in partners)
        if (rule := _active_rule(face, purged=True)) and rule.count == "purged_with":
            values[index] += rule.fame_for(len(values) - 1)
    for index, face in enumerate(faces):  # a card may raise all the others of its purge to a least fame
        if face.stage.in_purge and (least := face.stage.in_purge.least_fame) is not None:
            values = [value if other == index else max(value, least) for other, value in enumerate(values)]
    return values


def purged_fame(game: Game) -> int:
    """Returns the fame of all purges so far."""
    return sum(entry.fame or 0 for entry in game.progress.path if entry.kind == "purge")


def fleet_and_home_fame(game: Game) -> tuple[int, int]:
    """Returns the fame of the fleet, and that of the cards at home."""
    return game.cached("fame", lambda: (fame_of(game.faces(*FLEET_PLACES)), fame_of(game.faces("kingdom"))))


def total(game: Game) -> int:
    """Returns the whole score: the fame of all owned cards plus the purged fame."""
    return sum(fleet_and_home_fame(game)) + purged_fame(game)


def count_key(rule: FameRule) -> str:
    """Returns a key shared by all rules that count the same thing. A pile stores its counts under it."""
    once = "once" if rule.count == "tag" and not rule.grows_with_count else ""
    return "/".join([rule.count, rule.of, rule.tagged, once]).rstrip("/")


def share(rule: FameRule, face: Face) -> int:
    """Returns what one card adds to a rule's count.

    A card that may count as several does so if that gives more fame. A negative card always does.
    """
    if face.state.counted and (pile_count := face.state.counted.get(count_key(rule))) is not None:
        return pile_count
    if rule.tagged and rule.tagged not in face.tags:
        return 0
    match rule.count:
        case "tag":
            once = int(rule.of in face.tags)
            per_mark = face.marks if face.stage.counts_as_per_mark == rule.of else 0
            several = face.stage.counts_as.get(rule.of, 0)
            if rule.grows_with_count or not face.friendly:
                return max(once, per_mark, several)
            return once
        case "cards_tagged":
            return int(rule.of in face.tags)
        case "symbol":
            return face.symbols.count(rule.of)
        case "negative":
            return int(not face.friendly)
        case "producers":
            return int(face.produced(rule.of) > 0)
        case "title":
            return int(f" {rule.of} " in f" {fold(face.stage.name)} " or rule.of in face.tags)
        case "production":
            return face.produced(rule.of)
        case "cards":
            return 0 if face.stage.permanent else face.card.size
        case _:  # "fameless"
            return int(
                not (face.stage.permanent or face.card.size != 1 or counting_rule(face) or own_fame(face))
            )


def describe(rule: FameRule) -> str:
    """Puts a rule into words, such as `2 for each mark, at most 100`."""
    suffix = f", at most {rule.most}" if rule.most is not None else ""
    suffix += ", once purged" if rule.only_purged else ""
    if fixed_wording := {
        "highest_box": "the highest marked box",
        "box_sum": "the marked boxes",
        "written": "as written",
        "itself": str(rule.each),
    }.get(rule.count):
        return fixed_wording + suffix
    thing = counted_thing(rule)
    if rule.at_least is not None:
        return f"{rule.each} with at least {rule.at_least} {thing}{suffix}"
    if rule.at_most is not None:
        return f"{rule.each} with {f'at most {rule.at_most}' if rule.at_most else 'no'} {thing}{suffix}"
    short = f" short of {rule.short_of}" if rule.short_of is not None else ""
    return f"{rule.each} for each {thing}{short}{suffix}"


def counted_thing(rule: FameRule) -> str:
    """Names one of the things that a rule counts, such as `non-permanent card`."""
    resource = "resource" if rule.of == "any" else rule.of
    thing = {
        "marks": "mark",
        "unmarked": "empty box",
        "own_production": "resource that it produces",
        "tag": rule.of,
        "cards_tagged": f"{rule.of} card",
        "symbol": f"{rule.of} symbol",
        "title": f'"{rule.of}" in a title',
        "production": f"{resource} produced",
        "producers": f"card that produces {resource}",
        "cards": "non-permanent card",
        "fameless": "non-permanent card with exactly 0 fame",
        "negative": "negative card",
        "purged_with": "other card of the purge",
    }[rule.count]
    return f"{thing} among {rule.tagged} cards" if rule.tagged else thing


def fame_still_to_gain(game: Game, face: Face) -> int:
    """Returns the fame that a card can still gain by its own upgrades, turns and boxes."""
    reachable = [face.stage.stage, *later_stages(face)]
    return max(_best_own_fame(game.face(face.id, number)) for number in reachable) - own_fame(face)


def _best_own_fame(face: Face) -> int:
    """Returns the fame that a stage has on its own with its boxes marked to best effect."""
    rule = _active_rule(face, purged=False)
    if not rule or rule.counts_cards or rule.count == "written":
        return own_fame(face)
    filled, now = _count_on_own_card(rule, face, all_marked=True), _count_on_own_card(rule, face)
    return own_fame(face) + max(0, rule.fame_for(filled) - rule.fame_for(now))


def _active_rule(face: Face, purged: bool) -> FameRule | None:
    """Returns the stage's fame rule, unless it is crossed out or waits for the card to be purged."""
    rule = face.stage.fame_rule
    return rule if rule and not face.markings.crossed.fame and (purged or not rule.only_purged) else None


def _own_parts(face: Face, purged: bool) -> list[FameSource]:
    """Returns the parts of a card's fame that depend on no other card."""
    found = []
    if face.stage.fame:
        printed = FameSource(face.stage.fame, "as you gave it" if face.card.pile else "printed")
        found.append(FameSource(0, "crossed out") if face.markings.crossed.fame else printed)
    rule = _active_rule(face, purged)
    if rule and not rule.counts_cards:
        counted = _count_on_own_card(rule, face)
        suffix = f": {counted} counted" if rule.count in ("marks", "unmarked") else ""
        found.append(FameSource(rule.fame_for(counted), describe(rule) + suffix))
    if rule and face.fame_from_other_stage:
        found.append(FameSource(face.fame_from_other_stage, f"from stage {rule.stage}"))
    printed_rule = face.stage.fame_rule  # the numbers that it reads are lost with it if it is crossed out
    is_read_by_rule = (
        printed_rule and printed_rule.count == "written" and printed_rule.stage in (None, face.stage.stage)
    )
    if face.markings.written and not is_read_by_rule:
        found.append(FameSource(sum(face.markings.written), "as written"))
    if face.sticker_fame:
        found.append(FameSource(face.sticker_fame, f"from {plural(face.fame_stickers, 'sticker')}"))
    return found


def _count_on_own_card(rule: FameRule, face: Face, *, all_marked: bool = False) -> int:
    """Returns the count for a rule that depends only on its own card, now or with all its boxes marked."""
    stage = face.card.stage(rule.stage or face.stage.stage)
    markings = face.state.markings.get(stage.stage, NO_MARKINGS)
    boxes = {*(range(1, stage.box_count + 1) if all_marked else markings.boxes), *stage.premarked}
    match rule.count:
        case "marks":
            return len(boxes) + markings.tally
        case "unmarked":
            return stage.box_count - len(boxes)
        case "written":
            return sum(markings.written)
        case "itself":
            return 1
        case "own_production":
            return face.produced()
        case "purged_with":
            return 0  # `fame_in_purge` adds them
    values = [box.fame for box in stage.boxes() if box.number in boxes]
    return sum(values) if rule.count == "box_sum" else max(values, default=0)

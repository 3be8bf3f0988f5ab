"""A backup of net13200/Kingdom-legacy-helper, a phone tracker that knows no card and no set."""

import re
from typing import Any

from kl_tracker import limits
from kl_tracker.campaigns.files import foreign
from kl_tracker.campaigns.files.layout import Layout
from kl_tracker.campaigns.files.phone_ledger_format import (
    NEWEST,
    Campaign,
    Chapter,
    Ledger,
    LoggedCard,
    read_ledger,
)
from kl_tracker.cards.card_sets import Expansion
from kl_tracker.cards.ids import HOME_SET, Written, ranges, set_of
from kl_tracker.errors import Malformed, Refused
from kl_tracker.offers import offer
from kl_tracker.rules.changes import markings, own_cards, places, score_path
from kl_tracker.rules.player import expansions as standing
from kl_tracker.rules.player.marking_moves import read_sticker
from kl_tracker.rules.setup import table
from kl_tracker.rules.state import expansions, fame
from kl_tracker.rules.state.kingdom import Note, Place, Stuck
from kl_tracker.text import clean, fold, listing, shown

_MARK = re.compile(r'"kind"\s*:\s*"kingdom-ledger-backup"|"schemaVersion"\s*:')
# What a player may type around an expansion's name: `Kingdom Legacy: Merchants`, `Merchants expansion`.
_AROUND_A_NAME = re.compile(
    r"^(?:(?:kingdom legacy|kl|expansion|exp|the|[0-9]+)\b\W*)+|\W+(?:expansion|exp)\W*$"
)
_STARTING_CARDS = range(1, 11)
_STAGES = {"front-top": 1, "front-bottom": 2, "back-top": 4, "back-bottom": 3}
_PLACES: dict[str, Place] = {"destroyed": "destroyed", "purged": "purged", "undiscovered": "box"}


def looks_like_one(text: str) -> bool:
    return text.lstrip().startswith("{") and bool(_MARK.search(text))


def read_into(name: str, text: str, layout: Layout) -> Layout:
    ledger = read_ledger(name, text)
    campaign = _chosen(layout, ledger)
    foreign.start_at_the_base_game(layout)
    layout.name = _words(campaign.name, limits.NAME_LENGTH)
    if ledger.schema_version < NEWEST:
        layout.remark("A backup of that version holds no cards, so only the starting cards are recorded.")
    doubts = foreign.Doubts()
    try:
        for card in campaign.cards:
            _lay(layout, campaign, card, doubts)
        _lay_the_unlogged(layout, campaign, doubts)
        _find_the_place(layout, campaign)
        _copy_the_path(layout, campaign)
    except Refused as error:
        raise Malformed(f"{name}: {error}") from error
    doubts.tell(layout)
    return layout


def _chosen(layout: Layout, ledger: Ledger) -> Campaign:
    named = [one for one in ledger.campaigns if layout.wanted and fold(one.name) == fold(layout.wanted)]
    active = [one for one in ledger.campaigns if one.id == ledger.active_id]
    chosen = (named or active or ledger.campaigns)[0]
    if others := [shown(one.name) for one in ledger.campaigns if one is not chosen]:
        layout.remark(
            f"Of the backup's campaigns, {shown(chosen.name)} was read. For {listing(others[:9], 'or')}, "
            "import it again under that name."
        )
    return chosen


def _words(text: str, longest: int = limits.TEXT_LENGTH) -> str:
    return clean(text[:longest], "text")


def _lay_the_unlogged(layout: Layout, campaign: Campaign, doubts: foreign.Doubts) -> None:
    """The starting cards and the rounds' discoveries count, even if the player did not log them."""
    put_back = {card.serial for card in campaign.cards if card.status == "undiscovered"}
    found = {*_STARTING_CARDS, *(serial for one in campaign.rounds for serial in one.discovered)}
    for serial in sorted(found - put_back):
        if f"{HOME_SET}:{serial}" not in layout.play.cards:
            _lay(layout, campaign, LoggedCard(serial=serial), doubts)


def _known(layout: Layout, chapter: Chapter) -> Expansion | None:
    play, name = layout.play, fold(_words(chapter.name, limits.NAME_LENGTH))
    found = expansions.matching(play, name) or expansions.matching(play, _AROUND_A_NAME.sub("", name))
    return found[0] if len(found) == 1 and found[0].phase != "base" else None


def _identify(layout: Layout, campaign: Campaign, card: LoggedCard) -> str | None:
    """By its name, or else as the only card of that number in the boxes that were open when it was logged.

    None if several fit, since a wrong guess would show a hidden card.
    """
    play = layout.play
    begun = [_known(layout, one) for one in campaign.expansions if one.start_round <= card.added_round]
    opened = [HOME_SET, *(one.set for one in begun if one)]
    numbered = [c for c in (f"{one}:{card.serial}" for one in layout.catalogue.sets) if play.exists(c)]
    titled = [c for c in numbered if fold(card.name) in [fold(s.name) for s in play.card(c).stages]]
    found = (
        [c for c in titled if set_of(c) in opened]
        or (titled if campaign.expansions else [])
        or [c for c in numbered if set_of(c) in opened]
    )
    return found[0] if len(found) == 1 else None


def _lay(layout: Layout, campaign: Campaign, card: LoggedCard, doubts: foreign.Doubts) -> None:
    play, place = layout.play, _PLACES.get(card.status, "kingdom")
    title, note = _words(card.name, limits.NAME_LENGTH), _words(card.notes)
    if not (card_id := _identify(layout, campaign, card)):
        if place == "kingdom":
            layout.make_room()
            facts: dict[str, Any] = {"fame": card.fame, "permanent": card.status == "permanent"}
            added = own_cards.new_card(play, place, title or f"Card {card.serial}", **facts)
            play.put(added.id, note=note)
            doubts.add("The set of some cards is not known, so they were added with your fame: {}.", added.id)
        return
    printed = play.card(layout.claim(Written(set_of(card_id), card.serial)))
    if printed.parchment and not printed.kept:
        play.put(card_id, place="box" if place == "box" else "destroyed", seen=place != "box")
        return
    stage = foreign.stage_on_that_face(printed.stage_numbers, _STAGES[card.orientation])
    face = play.put(
        card_id, place=place, stage=(place != "box" and stage) or 1, seen=place != "box", note=note
    )
    _put_on(layout, card_id, card, doubts if place == "kingdom" else foreign.Doubts())
    if place != "kingdom":
        return
    if not stage:
        doubts.add("These lay on a side that has no stage, and were turned over: {}.", card_id)
    if fold(title) not in ("", *(fold(one.name) for one in printed.stages)):
        layout.remark(f"{shown(title)} is not the title of {face}. Check the number.")
    if card.one_time_crossed_out:
        doubts.add("The backup does not say what is crossed out on {}.", card_id)
    if card.fame:
        _take_the_fame(layout, card_id, card.fame)


def _put_on(layout: Layout, card_id: str, card: LoggedCard, doubts: foreign.Doubts) -> None:
    play, worn, unread = layout.play, table.Worn(), []
    texts = [("goods" if kind == "trade" else kind) for kind, n in card.boosts.items() for _ in range(n)]
    for text in [*texts, *(sticker.text for sticker in card.stickers)]:
        if number := _sticker_meant(layout, text):
            worn.stickers.append(Stuck(number=number))
        else:
            unread.append(text)
    face = play.face(card_id)
    table.put_on(play, card_id, face.stage.stage, worn)
    if worn.stickers and face.stage.stage != 1:
        doubts.add("The backup gives stickers no stage, so those of {} are on the one face up.", card_id)
    if unread:
        play.put(card_id, note=_words("; ".join(filter(None, [face.held.note, *unread]))))
        doubts.add("Some stickers of {} were not understood, and are in the card's note.", card_id)
    if count := card.checkboxes_marked:
        roomy = [s.stage for s in face.card.stages if s.tally or s.box_count >= count]
        if face.stage.stage in roomy or len(roomy) == 1:
            stage = face.stage if face.stage.stage in roomy else face.card.stage(roomy[0])
            marks = table.Worn(marks=count) if stage.box_count >= count else table.Worn(tally=count)
            table.put_on(play, card_id, stage.stage, marks)
        else:
            doubts.add("Not carried over: the marks of {}, which do not fit one stage's boxes.", card_id)


def _sticker_meant(layout: Layout, text: str) -> str | None:
    """A sticker by its name, as in `+2 fame`, or by `#8`. A bare number could be either."""
    words = fold(text[: limits.NAME_LENGTH]).lstrip("+ ")
    try:
        number = read_sticker(layout.catalogue, words)
    except Refused:
        return None
    known = layout.catalogue.stickers.get(number)
    return number if known and not (words.isdecimal() or known.write_in) else None


def _take_the_fame(layout: Layout, card_id: str, typed: int) -> None:
    """On a card with rosettes, what the player's figure has beyond the rest is the fame written there."""
    play = layout.play
    layout.stated_fame[card_id] = typed
    face = play.face(card_id)
    rosettes = markings.rosettes_of(play, face)
    if rosettes.stage.rosettes and typed > fame.own_fame(face):
        play.wear(rosettes, written=(typed - fame.own_fame(face),))


def _find_the_place(layout: Layout, campaign: Campaign) -> None:
    play = layout.play
    base_is_over = campaign.game_over or bool(campaign.expansions)
    last = play.catalogue.sets[HOME_SET].last_in_order or 0
    top = min(campaign.next_serial or _STARTING_CARDS.stop, last + 1)
    put_back = {f"{HOME_SET}:{card.serial}" for card in campaign.cards if card.status == "undiscovered"}
    unlogged = [
        c for c in (f"{HOME_SET}:{n}" for n in range(top)) if play.undiscovered(c) and c not in put_back
    ]
    places.destroy_unseen(play, unlogged)
    if lost := [card_id for card_id in unlogged if not play.card(card_id).parchment]:
        layout.remark(
            f"These come before the top of the box but are not in the backup, and count as destroyed: "
            f"{ranges(lost, '')}.",
            offer("go through your deck", "check"),
        )
    chapters = [(one, _known(layout, one)) for one in campaign.expansions]
    finished = [known.name for one, known in chapters if known and one.status == "finished"]
    now = next(((one, known) for one, known in chapters if one.status == "playing"), None)
    foreign.find_the_place(layout, now[1].name if now and now[1] else "", finished)
    if play.progress.phase == "base" and base_is_over:
        standing.start_with(play)
    elif play.progress.phase == "base":
        play.advance(next_card=top, round=campaign.round.number)
    if now and now[1] and now[0].start_round <= campaign.round.number:
        number, rounds = campaign.round.number - now[0].start_round + 1, now[1].rounds
        number = min(number, rounds or number)
        play.advance(round=number, rounds_left=rounds - number + 1 if rounds else None)
    for one, known in chapters:
        if not known:
            play.advance(played=(*play.progress.played, _words(one.name, limits.NAME_LENGTH)))
            layout.remark(f"The expansion {shown(one.name)} is not known, and counts as one that is played.")


def _copy_the_path(layout: Layout, campaign: Campaign) -> None:
    """Purges, scores and notes. A score comes before the first round of the next expansion."""
    play = layout.play
    if campaign.purged_fame_adjust:
        layout.add_purge(campaign.purged_fame_adjust)
    purges = sorted(campaign.purges, key=lambda purge: purge.round)
    scored = [(play.base_game.name, play.base_game.id, campaign.base_score)]
    for one in campaign.expansions:
        known = _known(layout, one)
        scored.append((known.name, known.id, one.score) if known else (one.name, "", one.score))
    ends = [*(one.start_round for one in campaign.expansions), limits.MARKS + 1]
    for (label, key, score), end in zip(scored, ends, strict=True):
        while purges and purges[0].round < end:
            purge = purges.pop(0)
            layout.add_purge(purge.fame, _words(purge.label, limits.NAME_LENGTH) or "Purge")
        if score is not None:
            score_path.record(play, "score", _words(label, limits.NAME_LENGTH), score, key=key, earlier=True)
    notes = [
        Note(text=_words(f"Round {one.number}: {one.notes}")) for one in campaign.rounds if one.notes.strip()
    ]
    play.advance(notes=tuple(notes))

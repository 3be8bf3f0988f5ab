"""Imports the cards, piles and purges that a spreadsheet's rows describe.

A pile is many cards that are entered as one sum of fame. A purge removes cards from the game, and their fame
still counts towards the score. The columns `kl_card` and `kl_campaign` come only from kl's own export.
"""

import re
from collections.abc import Sequence
from functools import partial

from kl_tracker import limits
from kl_tracker.campaigns.importers import campaign_progress, kl_columns, sheet_rows, totals
from kl_tracker.campaigns.importers.kingdom_builder import OWN_CARD_KEYS, KingdomBuilder
from kl_tracker.campaigns.importers.refusals import located
from kl_tracker.campaigns.importers.sheet_header import place_named
from kl_tracker.campaigns.importers.sheet_rows import Sheet, SheetRow
from kl_tracker.campaigns.importers.summary import first_few
from kl_tracker.cards.ids import OWN, set_of
from kl_tracker.errors import Ambiguous, Malformed
from kl_tracker.offers import offer
from kl_tracker.rules.changes import own_cards
from kl_tracker.rules.deck import piles
from kl_tracker.rules.deck.notation import apply_markings
from kl_tracker.rules.procedure import printing_questions
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.rules.state import fame, invariants
from kl_tracker.rules.state.kingdom import FLEET_PLACES, CardState, Place
from kl_tracker.text import clean, fold, quoted, whole_number

_SUMMED_COLUMNS = ("cards", "marks", "tally", "written")


def read(filename: str, sheets: Sequence[Sheet], builder: KingdomBuilder) -> None:
    rows = [row for sheet in sheets for row in sheet_rows.read(builder, sheet)]
    if len(rows) > 2 * limits.CARDS_AT_ONCE:
        raise Malformed(
            f"{filename} has too many rows. A table holds at most {limits.CARDS_AT_ONCE:,} cards."
        )
    campaign_row = next((row for row in rows if "kl_campaign" in row.values), None)
    if campaign_row:
        with located(str(campaign_row)):
            campaign = kl_columns.read_campaign(campaign_row.values["kl_campaign"])
            kl_columns.restore_progress(builder, campaign)
        builder.written_by_kl = True
    rows = _without_totals(builder, [row for row in rows if row.fault or row.values.keys() - {"kl_campaign"}])
    _fill_in_places(builder, rows)
    builder.finder.note_sets(row.values.get("card", "") for row in rows)
    _add_rows(builder, rows)
    play = builder.play
    if campaign_row:
        kl_columns.restore_gone_cards(builder, campaign)
    elif not play.cards and not play.progress.path:
        raise Malformed(f"{filename} has a header and no cards. Check that it is the right file.")
    if not (campaign_row or play.progress.path) and any(map(_has_campaign_column, sheets)):
        # The cell is in the first card's row, which the player may have deleted with that card.
        _ask_for_purged_fame(
            builder, f"In {filename}, the cell kl_campaign with the purges is gone. What is your purged fame?"
        )
    if not campaign_row or (play.faces(*FLEET_PLACES) and not play.on_voyage):
        with located(filename):
            campaign_progress.infer_from_card_list(builder, lists_home=bool(play.faces("kingdom")))
    if campaign_row and (problem := next(invariants.problems(play), None)):
        raise Malformed(f"{campaign_row}: by the column kl_campaign, {problem}. Empty it.")
    for warning in invariants.warnings(play):
        builder.remark("warning", warning)


def _has_campaign_column(sheet: Sheet) -> bool:
    _, headings = sheet.rows[sheet.header]
    return "kl_campaign" in map(fold, headings)


def _ask_for_purged_fame(builder: KingdomBuilder, text: str) -> None:
    if number := builder.play.ask_number(text, -limits.FAME, limits.FAME, name="purges"):
        builder.add_purge(number)


def _without_totals(builder: KingdomBuilder, rows: list[SheetRow]) -> list[SheetRow]:
    """Drops the rows labelled as totals, except those that are the only figures for the purged fame."""
    purges = [row for row in rows if row.place == "purged" and "fame" in row.values]
    only_figures = purges if all(map(totals.is_called_a_total, purges)) else []
    kept = []
    for row in rows:
        is_a_total = totals.is_called_a_total(row)
        if row.fault and (row in only_figures or not is_a_total):
            raise Malformed(f"{row}: {row.fault}")
        if not is_a_total:
            kept.append(row)
        elif row in only_figures:
            # One of several may add up the others, so they keep their labels and are asked about.
            label = {"title": totals.label_of(row)} if len(only_figures) > 1 else {}
            kept.append(SheetRow(row.where, row.number, "purged", {**label, "fame": row.values["fame"]}))
        else:
            _report_total_row(builder, row)
    return kept


def _report_total_row(builder: KingdomBuilder, row: SheetRow) -> None:
    stated = _stated_fame(row)
    figure = "" if stated is None else f", with {stated} fame"
    builder.remark("read", f"{row} is a row of totals{figure}, and adds nothing.")


def _fill_in_places(builder: KingdomBuilder, rows: list[SheetRow]) -> None:
    """Fills in blank places as `kingdom`, and asks if a blank could mean "as in the row above"."""
    unclear: list[tuple[SheetRow, Place]] = []
    place_above: Place = "kingdom"
    for index, row in enumerate(rows):
        if index and row.where != rows[index - 1].where:
            place_above = "kingdom"
        if not row.place:
            row.place = "kingdom"
            if place_above != "kingdom":
                unclear.append((row, place_above))
        elif row.place != "purged" or "card" in row.values:  # a purge's fame heads no group of cards
            place_above = row.place
    if not unclear:
        return
    numbers = first_few([row.number for row, _ in unclear])
    options = [Option("home", "At home"), Option("above", "In the same place as the row above")]
    text = f"{unclear[0][0].where} {numbers}: the place is blank. Where are those cards?"
    if builder.play.ask_one(text, options, name="place") == "above":
        for row, place in unclear:
            row.place = place


def _add_rows(builder: KingdomBuilder, rows: list[SheetRow]) -> None:
    """Imports the rows. Cards go first, since a row with only fame may turn out to be their sum."""
    card_ids: dict[SheetRow, list[str]] = {}
    for row in rows:
        with located(str(row)):
            card_ids[row] = [] if _has_only_fame(row) else _add_row(builder, row)
    fame_by_card = _fame_by_card(builder.play)
    fame_by_row = {
        row: _stated_fame(row) or sum(fame_by_card.get(card_id, 0) for card_id in card_ids[row])
        for row in rows
    }
    meanings = [_add_fame_row(builder, row, fame_by_row) for row in rows if _has_only_fame(row)]
    if "purge" not in meanings:
        _add_fame_of_purged_cards(builder, [row for row in fame_by_row if row.place == "purged"])
    fame_by_card = _fame_by_card(builder.play)  # again, since a card's fame may count the new piles
    for row in rows:
        if len(card_ids[row]) == 1 and "card" in row.values:
            (card_id,) = card_ids[row]
            _compare_fame(builder, row, card_id, fame_by_card[card_id])


def _has_only_fame(row: SheetRow) -> bool:
    """Tells whether a row has fame and no card. A row of totals may add up other columns too."""
    return "fame" in row.values and row.values.keys() <= {"title", "fame", "note", *_SUMMED_COLUMNS}


def _fame_by_card(play: Play) -> dict[str, int]:
    return fame.fame_by_card(play.faces("kingdom")) | fame.fame_by_card(play.faces(*FLEET_PLACES))


def _add_fame_row(builder: KingdomBuilder, row: SheetRow, fame_by_row: dict[SheetRow, int]) -> totals.Meaning:
    """Imports a row with only fame, and returns what it was. A total is removed from `fame_by_row`."""
    with located(str(row)):
        number = whole_number(row.values["fame"], "the fame", -limits.FAME)
    meaning = totals.meaning_of(builder.play, row, fame_by_row)
    with located(str(row)):
        if meaning == "total":
            del fame_by_row[row]
            _report_total_row(builder, row)
        elif meaning == "purge":
            builder.add_purge(number)
        else:
            _add_row(builder, SheetRow(row.where, row.number, row.place, {"title": "The rest", **row.values}))
    return meaning


def _stated_fame(row: SheetRow) -> int | None:
    """Returns the row's fame if that is a number. Beside a card it may be words, such as `2 per land`."""
    try:
        return whole_number(row.values.get("fame", ""), "the fame", -limits.FAME)
    except Malformed:
        return None


def _add_fame_of_purged_cards(builder: KingdomBuilder, purged: list[SheetRow]) -> None:
    """Records a purge for purged cards, where the sheet has no row for the purge itself."""
    if not purged:
        return
    if builder.written_by_kl:  # kl writes no such row, so the player has edited it in
        text = f"{purged[0]} has a purged card. How much fame is to be added to the file's earlier purges?"
        _ask_for_purged_fame(builder, text)
        return
    fames = [_stated_fame(row) for row in purged]
    if None in fames:
        text = f"{purged[0]} has a purged card, and no row has the purge's fame. What is your purged fame?"
        fames = [builder.play.ask_number(text, -limits.FAME, limits.FAME, name="purges")]
    builder.add_purge(sum(filter(None, fames)))


def _compare_fame(builder: KingdomBuilder, row: SheetRow, card_id: str, worth: int) -> None:
    """Refuses a row whose fame differs from the card's, since a stage, sticker or mark must be missing."""
    play, stated = builder.play, _stated_fame(row)
    face = play.face(card_id)
    if stated in (None, worth) or printing_questions.has_unknown_printing(play, face):
        return
    if builder.written_by_kl:
        text = f"{face} has {worth} fame, not the sheet's {stated}: fame is worked out from the cards."
        builder.remark("read", text, offer("put it right", "fix", card=card_id))
        return
    counts_unlisted_cards = fame.counting_rule(face) and piles.pile_in(play, face.state.place)
    is_as_printed = stated == face.stage.fame and (stated or face.stage.fame_rule)
    if not (counts_unlisted_cards or is_as_printed):
        raise Ambiguous(
            f"{row}: card {card_id} has {worth} fame at stage {face.stage.stage}, not {stated}. "
            "Check its stage, stickers, marks and written fame, or empty the fame."
        )


def _add_row(builder: KingdomBuilder, row: SheetRow) -> list[str]:
    """Imports one row, and returns the ids of the cards that it adds to the kingdom or the fleet."""
    values, place = dict(row.values), row.place or "kingdom"
    title, card, kl_card = values.pop("title", ""), values.pop("card", ""), values.pop("kl_card", "")
    values.pop("kl_campaign", None)
    saved = kl_columns.read_card(kl_card) if kl_card else None
    if place_named(title or card) and not (title and card) and not values:
        raise Malformed(
            f"{quoted(title or card)} looks like a heading. Give each card its `place` in a column."
        )
    may_name_printed_card = title and not values.keys() & {*OWN_CARD_KEYS}
    if place in ("destroyed", "purged"):
        if card or may_name_printed_card:
            builder.add_gone_cards(place, card or title, title if card else "")
        return []
    if saved and saved.facts and saved.facts.id == fold(card):
        return [_add_card_with_saved_facts(builder, place, saved, {"title": title, **values})]
    if re.match(f"{OWN}:", fold(card)):
        # Our own fame column already includes stickers and marks, so they must not count again.
        plain = {key: value for key, value in values.items() if key in ("fame", "tags", "note")}
        return builder.add_entry(place, {"name": title, **plain})
    if card:
        card_values = {key: value for key, value in values.items() if key not in OWN_CARD_KEYS}
        restore = partial(kl_columns.restore_card, builder, saved) if saved else None
        return builder.add_entry(place, {"card": card, "title": title, **card_values}, restore)
    if may_name_printed_card:
        if builder.finder.is_a_title(title):
            return builder.add_entry(place, {"card": title, **values})
        if builder.finder.is_nearly_a_title(title):
            raise Ambiguous(
                f"{quoted(title)} may be a misspelt title. Give the card's number, or for your own its fame."
            )
    return builder.add_entry(place, {"name": title, **values} if title else values)


def _add_card_with_saved_facts(
    builder: KingdomBuilder, place: Place, saved: CardState, values: dict[str, str]
) -> str:
    """Imports a player-defined card from the card data in its row, since their set may have changed."""
    assert saved.facts
    play, card_id = builder.play, saved.facts.id
    if card_id in play.cards:
        raise Malformed(f"card {card_id} is listed twice. List it once.")
    builder.check_card_limit()
    stage = whole_number(values.get("stage", 1), "the stage", 1, 4)
    play.cards[card_id] = CardState(place=place, stage=stage, facts=saved.facts)
    kl_columns.restore_card(builder, saved, card_id)
    apply_markings(play, card_id, stage, builder.read_markings(values))
    face = play.update_card(card_id, note=clean(values.get("note", ""), "note"))
    if set_of(card_id) == OWN and not (face.state.markings or face.stage.fame_rule):
        # Nothing is on it, so the player may have edited its title, fame and tags in the sheet.
        tags = values.get("tags", "")
        number = whole_number(values.get("fame", 0), "the fame", -limits.FAME)
        own_cards.edit(
            play, face, values["title"], number, tags=None if tags == ", ".join(face.tags) else tags
        )
    return card_id

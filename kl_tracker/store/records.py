"""Reads and writes campaigns, their history and their saved answers, as plain JSON data.

A campaign is one playthrough, and its kingdom is the present state: the cards and the progress through the
rounds. Each move adds a history entry, and undo moves the campaign's `position` back. An "abandoned line" is
a branch of moves that were undone and then replaced by new moves.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy.orm import defer
from sqlmodel import Session, col, delete, func, insert, or_, select

from kl_tracker.deltas import JsonObject, apply_delta
from kl_tracker.store import abandoned
from kl_tracker.store.faults import Damaged, report_unreadable_records
from kl_tracker.store.tables import (
    LARGEST_INTEGER,
    AbandonedLineRow,
    AnswersRow,
    CampaignRow,
    EntryRow,
    HeldRow,
    read_settings,
)

LAST_CAMPAIGN_ID = "last_campaign"  # the setting that keeps ids from being used again after a restore
_LOG_COLUMNS = ("number", "at", "command", "forced", "lines", "takes_back")
_ALL_COLUMNS = (*_LOG_COLUMNS, "before", "after", "move")
_ROWS_PER_BATCH = 500


class WholeCampaign(NamedTuple):
    """Holds all of a campaign except its name. `position` is the number of the last entry not undone."""

    kingdom: JsonObject
    entries: Sequence[JsonObject]
    position: int
    lines: Sequence[JsonObject] = ()  # its abandoned lines


class Records:
    """Reads and writes the campaigns of one database in one transaction. `home` is for error messages."""

    def __init__(self, session: Session, home: Path) -> None:
        self.session, self.home = session, home

    def has_campaigns(self) -> bool:
        return self.session.exec(select(CampaignRow.id).limit(1)).first() is not None

    def campaigns(self) -> Sequence[CampaignRow]:
        with report_unreadable_records(self.home):
            return self.session.exec(select(CampaignRow).order_by(col(CampaignRow.id))).all()

    def add(self, name: str, whole: WholeCampaign) -> CampaignRow:
        campaign_id = highest_campaign_id(self.session) + 1
        campaign = CampaignRow(id=campaign_id, name=name, position=0, revision="", progress={})
        self.session.add(campaign)
        self.replace(campaign, whole)
        return campaign

    def replace(self, campaign: CampaignRow, whole: WholeCampaign) -> None:
        """Replaces a campaign's kingdom and history. The caller must make sure that no entry is lost."""
        for table in (HeldRow, EntryRow, AbandonedLineRow):
            self.session.exec(delete(table).where(col(table.campaign_id) == campaign.id))
        campaign.progress = {}
        self.apply(campaign, [whole.kingdom], whole.position)
        self._insert_entries(campaign, 1, whole.entries)
        self.session.add_all(AbandonedLineRow(campaign_id=campaign.id, **line) for line in whole.lines)

    def whole_campaign(self, campaign: CampaignRow) -> WholeCampaign:
        """Returns a campaign's kingdom with its full history, as a copy or an export needs it."""
        entries = [_unnumbered(entry) for entry in self.each_entry(campaign)]
        return WholeCampaign(
            self.kingdom(campaign), entries, campaign.position, self.abandoned_lines_as_json(campaign)
        )

    def kingdom(self, campaign: CampaignRow) -> JsonObject:
        return {"progress": campaign.progress, "cards": self._read_cards(campaign)}

    def _read_cards(self, campaign: CampaignRow, *conditions: Any) -> JsonObject:
        query = select(HeldRow.card_id, HeldRow.place, HeldRow.stage, HeldRow.details)
        with report_unreadable_records(self.home):
            rows = self.session.exec(query.where(HeldRow.campaign_id == campaign.id, *conditions))
            return {card: {"place": place, "stage": stage, **details} for card, place, stage, details in rows}

    def apply(self, campaign: CampaignRow, changes: Sequence[JsonObject], position: int) -> None:
        """Applies deltas to the kingdom in order, and sets the position in the history.

        Each delta is an entry's `after` (to make or redo the move) or its `before` (to undo it).
        """
        touched = col(HeldRow.card_id).in_({card for change in changes for card in change.get("cards", ())})
        progress, cards = campaign.progress, self._read_cards(campaign, touched)
        with report_unreadable_records(self.home):
            for change in changes:
                progress = apply_delta(progress, change.get("progress", {}))
                for card_id, delta in change.get("cards", {}).items():
                    cards[card_id] = None if delta is None else apply_delta(cards.get(card_id) or {}, delta)
            rows = [_held_row(campaign, card_id, state) for card_id, state in cards.items() if state]
        campaign.position, campaign.progress = position, progress
        campaign.revision = os.urandom(8).hex()
        self.session.exec(delete(HeldRow).where(col(HeldRow.campaign_id) == campaign.id, touched))
        if rows:
            self.session.connection().execute(insert(HeldRow), rows)

    def add_entry(self, campaign: CampaignRow, entry: JsonObject) -> AbandonedLineRow | None:
        """Records a move. Undone moves become an abandoned line, which is returned."""
        number, line = campaign.position + 1, None
        if self.history_length(campaign) >= number:
            lines = self.abandoned_lines(campaign, entries=False)
            undone = self._remove_entries_from(campaign, number)
            line = abandoned.new_line(lines, campaign.id, number, undone)
            self.session.add(line)
        self._insert_entries(campaign, number, [entry])
        self.apply(campaign, [entry["after"]], number)
        return line

    def history_length(self, campaign: CampaignRow) -> int:
        """Returns the number of the last entry, undone ones included."""
        query = select(func.max(EntryRow.number)).where(EntryRow.campaign_id == campaign.id)
        return self.session.exec(query).one() or 0

    def started_at(self, campaign: CampaignRow) -> str:
        """Returns the time of the first entry, which all copies of a campaign share."""
        first = (EntryRow.campaign_id == campaign.id, EntryRow.number == 1)
        return self.session.exec(select(EntryRow.at).where(*first)).first() or ""

    def entries(
        self, campaign: CampaignRow, first: int = 1, *, last: int | None = None, states: bool = False
    ) -> list[JsonObject]:
        """Returns the entries numbered `first` to `last`. Without `last`, the undone ones are included.

        With `states`, each has its `before`, `after` and `move` too.
        """
        entries = list(self.each_entry(campaign, first, last=last, states=states))
        # Only the entries that are not undone are sure to exist.
        if last is not None and len(entries) < min(last, campaign.position) - max(first, 1) + 1:
            raise Damaged(self.home, f"a history entry from {first} to {last} is missing")
        return entries

    def each_entry(
        self, campaign: CampaignRow, first: int = 1, *, last: int | None = None, states: bool = True
    ) -> Iterator[JsonObject]:
        """Yields the same entries as `entries()`, without holding all of them in memory."""
        numbers = col(EntryRow.number).between(first, LARGEST_INTEGER if last is None else last)
        return self._read_entries(campaign, _ALL_COLUMNS if states else _LOG_COLUMNS, numbers)

    def entries_for_log_of(self, campaign: CampaignRow, card_id: str) -> list[JsonObject]:
        """Returns the entries that a card's log needs.

        Those are the ones that change the card or the progress, and the first undone one.
        """
        number, first_undone = col(EntryRow.number), campaign.position + 1
        wanted = or_(_after_has_key(card_id), _after_has_key("progress"), number == first_undone)
        return list(self._read_entries(campaign, _ALL_COLUMNS, wanted, number <= first_undone))

    def _read_entries(
        self, campaign: CampaignRow, columns: Sequence[str], *conditions: Any
    ) -> Iterator[JsonObject]:
        query = (
            select(*(getattr(EntryRow, name) for name in columns))
            .where(EntryRow.campaign_id == campaign.id, *conditions)
            .order_by(col(EntryRow.number))
            .execution_options(yield_per=_ROWS_PER_BATCH)
        )
        with report_unreadable_records(self.home), self.session.exec(query) as rows:
            for row in rows:
                yield dict(zip(columns, row, strict=True))

    def newest_first(self, campaign: CampaignRow) -> Iterator[JsonObject]:
        """Yields the entries that are not undone, newest first, with their deltas."""
        last, count = campaign.position, 20  # few at first, since a caller may need only the newest
        while last:
            first = max(1, last - count + 1)
            yield from reversed(self.entries(campaign, first, last=last, states=True))
            last, count = first - 1, _ROWS_PER_BATCH

    def entries_of_card(self, campaign: CampaignRow, card_id: str, first: int = 1) -> Iterator[JsonObject]:
        """Yields the entries from `first` on that changed a card and are not undone, newest first."""
        not_undone = col(EntryRow.number).between(first, campaign.position)
        query = select(EntryRow.number).where(
            EntryRow.campaign_id == campaign.id, not_undone, _after_has_key(card_id)
        )
        for number in self.session.exec(query.order_by(col(EntryRow.number).desc())).all():
            (entry,) = self.entries(campaign, number, last=number, states=True)
            if card_id in entry["after"].get("cards", ()):  # the text search also finds keys at other depths
                yield entry

    def abandoned_lines(self, campaign: CampaignRow, *, entries: bool = True) -> dict[int, AbandonedLineRow]:
        """Returns the abandoned lines by number. With `entries=False`, their entries are loaded lazily."""
        query = select(AbandonedLineRow).where(AbandonedLineRow.campaign_id == campaign.id)
        if not entries:
            query = query.options(defer(AbandonedLineRow.entries))  # type: ignore[arg-type]
        with report_unreadable_records(self.home):
            lines = self.session.exec(query.order_by(col(AbandonedLineRow.number)))
            return {line.number: line for line in lines}

    def abandoned_line_count(self, campaign: CampaignRow) -> int:
        query = select(func.count()).where(AbandonedLineRow.campaign_id == campaign.id)
        return self.session.exec(query).one()

    def abandoned_lines_as_json(self, campaign: CampaignRow) -> list[JsonObject]:
        names = ("number", "parent", "start", "recency", "entries")
        lines = self.abandoned_lines(campaign).values()
        return [{name: getattr(line, name) for name in names} for line in lines]

    def switch_to_line(self, campaign: CampaignRow, chain: list[AbandonedLineRow]) -> None:
        """Makes the last abandoned line of `chain` the moves that can be redone.

        The campaign must already be undone to before the chain starts.
        """
        start, entries = chain[0].start, abandoned.entries_of(chain)
        lines = self.abandoned_lines(campaign)
        abandoned.make_current(lines, chain, cut_off=self._remove_entries_from(campaign, start))
        self._insert_entries(campaign, start, entries)

    def _remove_entries_from(self, campaign: CampaignRow, first: int) -> list[JsonObject]:
        """Deletes the entries from number `first` on, and returns them."""
        entries = [_unnumbered(entry) for entry in self.each_entry(campaign, first)]
        beyond = (col(EntryRow.campaign_id) == campaign.id, col(EntryRow.number) >= first)
        self.session.exec(delete(EntryRow).where(*beyond))
        return entries

    def _insert_entries(self, campaign: CampaignRow, first: int, entries: Sequence[JsonObject]) -> None:
        defaults = {"forced": False, "takes_back": None, "move": None}
        rows = [
            {**defaults, **entry, "campaign_id": campaign.id, "number": number}
            for number, entry in enumerate(entries, first)
        ]
        self.session.connection().execute(insert(EntryRow), rows)

    def saved_kinds(self, campaign: CampaignRow) -> list[str]:
        """Returns the kinds of move that were left unfinished and have saved answers."""
        return list(self.session.exec(select(AnswersRow.kind).where(AnswersRow.campaign_id == campaign.id)))

    def saved_answers(self, campaign: CampaignRow) -> dict[str, AnswersRow]:
        with report_unreadable_records(self.home):
            rows = self.session.exec(select(AnswersRow).where(AnswersRow.campaign_id == campaign.id))
            return {row.kind: row for row in rows}

    def save_answers(
        self, campaign: CampaignRow, kind: str, action: JsonObject, answers: Iterable[Any]
    ) -> None:
        """Saves the answers given so far to an unfinished move, replacing any saved for that kind of move."""
        keys: JsonObject = {"campaign_id": campaign.id, "kind": kind, "revision": campaign.revision}
        self.session.merge(AnswersRow(**keys, action=action, answers=list(answers)))

    def copy_answers(self, original: CampaignRow, copy: CampaignRow) -> None:
        """Copies the saved answers to another campaign. Those that were up to date stay up to date."""
        for row in self.saved_answers(original).values():
            revision = copy.revision if row.revision == original.revision else row.revision
            columns: JsonObject = {"kind": row.kind, "action": row.action, "answers": row.answers}
            self.session.add(AnswersRow(campaign_id=copy.id, revision=revision, **columns))

    def drop_answers(self, campaign: CampaignRow, kind: str) -> None:
        saved = (col(AnswersRow.campaign_id) == campaign.id, col(AnswersRow.kind) == kind)
        self.session.exec(delete(AnswersRow).where(*saved))


def highest_campaign_id(session: Session) -> int:
    """Returns the highest id that a campaign has, or had before a restore."""
    in_use = session.exec(select(func.max(CampaignRow.id))).one() or 0
    retired = read_settings(session).get(LAST_CAMPAIGN_ID, "")
    return max(in_use, int(retired) if retired.isdecimal() else 0)


def _held_row(campaign: CampaignRow, card_id: str, state: JsonObject) -> JsonObject:
    """Splits the state of a card into the columns of `held_card`."""
    return {
        "campaign_id": campaign.id,
        "card_id": card_id,
        "place": state["place"],
        "stage": state.get("stage", 1),
        "details": {key: value for key, value in state.items() if key not in ("place", "stage")},
    }


def _after_has_key(key: str) -> Any:
    """Returns an SQL condition that searches the raw JSON of an entry's `after` for that key."""
    return func.instr(EntryRow.after, f'"{key}":') > 0


def _unnumbered(entry: JsonObject) -> JsonObject:
    """Returns an entry without its number and null fields, as abandoned lines and exports store it."""
    return {name: value for name, value in entry.items() if name != "number" and value is not None}

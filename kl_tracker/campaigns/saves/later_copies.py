"""Compares an imported campaign with local copies of it, and merges their histories.

This lets a player take a campaign to another device, play on, and bring it back. A history is a tree of
"lines": line 0 is the current history, and every other line holds moves that were undone and replaced.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from kl_tracker.deltas import JsonObject
from kl_tracker.store.records import WholeCampaign
from kl_tracker.store.store import Store
from kl_tracker.store.tables import CampaignRow
from kl_tracker.text import fold

_EntryId = tuple[int, int]  # the number of an entry's line, and its own number


@dataclass(frozen=True)
class LocalCopy:
    """Describes a local campaign whose history starts as the imported one's does.

    `shared` counts their common entries that are not undone. `is_behind` says that the import has all the
    local campaign's current moves and more; `has_every_move` says that the import has nothing new.
    """

    campaign: CampaignRow
    whole: WholeCampaign
    shared: int
    is_behind: bool
    has_every_move: bool


def closest_local_copy(store: Store, name: str, imported: WholeCampaign) -> LocalCopy | None:
    """Returns the local campaign that shares the most entries with the import, or None if none shares any."""
    copies = [
        _compare(row, store.whole_campaign(row), imported)
        for row in store.campaigns()
        if not row.deleted and store.started_at(row) == imported.entries[0]["at"]
    ]
    return max(
        (copy for copy in copies if copy.shared),
        key=lambda copy: (copy.shared, copy.is_behind, fold(copy.campaign.name) == fold(name)),
        default=None,
    )


def merge(local: WholeCampaign, imported: WholeCampaign) -> WholeCampaign:
    """Returns the imported campaign, plus the undone and abandoned moves that only the local one has."""
    tree = _HistoryTree(imported)
    tree.add_missing(local)
    abandoned = [line for number, line in tree.lines.items() if number]
    return imported._replace(entries=tree.lines[0]["entries"], lines=abandoned)


def _compare(campaign: CampaignRow, local: WholeCampaign, imported: WholeCampaign) -> LocalCopy:
    pairs = zip(local.entries[: local.position], imported.entries[: imported.position], strict=False)
    are_equal = [_entry_key(ours) == _entry_key(theirs) for ours, theirs in pairs]
    shared = [*are_equal, False].index(False)  # how many agree before the first that differs
    has_local_moves = (0, local.position) in _HistoryTree(imported).matches(local)
    has_new_moves = len(_HistoryTree(local).matches(imported)) < sum(1 for _ in _walk(imported))
    is_behind = has_local_moves and has_new_moves
    return LocalCopy(campaign, local, shared, is_behind=is_behind, has_every_move=not has_new_moves)


def _entry_key(entry: JsonObject) -> str:
    """Returns a text that is the same for two copies of an entry."""
    return json.dumps([entry["at"], entry["command"], entry["after"]], sort_keys=True)


def _walk(whole: WholeCampaign) -> Iterator[tuple[_EntryId, _EntryId, JsonObject]]:
    """Yields (the previous entry's id, this entry's id, the entry) for all lines, parents first."""
    current = {"number": 0, "parent": 0, "start": 1, "entries": whole.entries}
    for line in sorted([current, *whole.lines], key=lambda line: line["start"]):
        previous = line["parent"], line["start"] - 1
        for number, entry in enumerate(line["entries"], line["start"]):
            yield previous, (line["number"], number), entry
            previous = line["number"], number


class _HistoryTree:
    """Holds a campaign's history as a tree, in which an entry can be looked up by its predecessor."""

    def __init__(self, whole: WholeCampaign) -> None:
        current = {"number": 0, "start": 1, "entries": whole.entries}
        self.lines: dict[int, JsonObject] = {
            line["number"]: {**line, "entries": list(line["entries"])} for line in [current, *whole.lines]
        }
        # The values are lists, since a move that is undone and made again within a second has the same key.
        self._successors: dict[tuple[_EntryId, str], list[_EntryId]] = {}
        for previous, entry_id, entry in _walk(whole):
            self._successors.setdefault((previous, _entry_key(entry)), []).append(entry_id)

    def matches(self, other: WholeCampaign) -> dict[_EntryId, list[_EntryId]]:
        """Maps the id of each of the other history's entries to its ids in this one, if it has any."""
        found = {(0, 0): [(0, 0)]}  # what comes before the first entry
        for previous, entry_id, entry in _walk(other):
            key, parents = _entry_key(entry), found.get(previous, ())
            if ids := [match for parent in parents for match in self._successors.get((parent, key), ())]:
                found[entry_id] = ids
        del found[0, 0]
        return found

    def add_missing(self, other: WholeCampaign) -> None:
        """Adds the entries that only the other history has."""
        our_ids = {entry_id: ids[0] for entry_id, ids in self.matches(other).items()}
        for previous, entry_id, entry in _walk(other):
            if entry_id in our_ids:
                continue
            line, number = self.lines[our_ids[previous][0]], entry_id[1]
            if line["start"] + len(line["entries"]) != number:  # that line goes on with another move
                line = self._add_branch(line["number"], number)
            line["entries"].append(entry)
            our_ids[entry_id] = line["number"], number

    def _add_branch(self, parent: int, start: int) -> JsonObject:
        number = max(self.lines) + 1
        self.lines[number] = {"number": number, "parent": parent, "start": start, "recency": 0, "entries": []}
        return self.lines[number]

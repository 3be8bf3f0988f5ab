"""Compares an imported campaign with local copies of it, and merges their histories."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from kl_tracker.deltas import JsonObject
from kl_tracker.store.records import WholeCampaign
from kl_tracker.store.store import Store
from kl_tracker.store.tables import CampaignRow
from kl_tracker.text import fold

_Place = tuple[int, int]  # an entry's line (0 is the current history) and its number


@dataclass(frozen=True)
class Relative:
    """Describes a local campaign whose history starts as the imported one's does.

    `shared` counts their common entries that are not undone. `is_behind` says that the import has all the
    local campaign's current moves and more; `is_ahead` says that the import has nothing new.
    """

    campaign: CampaignRow
    whole: WholeCampaign
    shared: int
    is_behind: bool
    is_ahead: bool


def closest_relative(store: Store, name: str, imported: WholeCampaign) -> Relative | None:
    """Returns the local campaign that shares the most entries with the import, or None if none shares any."""
    relatives = [
        _compared(row, store.whole(row), imported)
        for row in store.campaigns()
        if not row.deleted and store.started_at(row) == imported.entries[0]["at"]
    ]
    return max(
        (one for one in relatives if one.shared),
        key=lambda one: (one.shared, one.is_behind, fold(one.campaign.name) == fold(name)),
        default=None,
    )


def joined(here: WholeCampaign, imported: WholeCampaign) -> WholeCampaign:
    """Returns the imported campaign, plus the undone and abandoned moves that only the local one has."""
    tree = _Tree(imported)
    tree.graft(here)
    entries, lines = tree.lines[0]["entries"], [line for number, line in tree.lines.items() if number]
    return imported._replace(entries=entries, lines=lines)


def _compared(campaign: CampaignRow, here: WholeCampaign, imported: WholeCampaign) -> Relative:
    in_force = (one.entries[: one.position] for one in (here, imported))
    same = [_key(ours) == _key(theirs) for ours, theirs in zip(*in_force, strict=False)]
    knows_ours = (0, here.position) in _Tree(imported).places_of(here)
    brings_news = len(_Tree(here).places_of(imported)) < sum(1 for _ in _walk(imported))
    shared = [*same, False].index(False)
    return Relative(campaign, here, shared, knows_ours and brings_news, not brings_news)


def _key(entry: JsonObject) -> str:
    return json.dumps([entry["at"], entry["command"], entry["after"]], sort_keys=True)


def _walk(whole: WholeCampaign) -> Iterator[tuple[_Place, _Place, JsonObject]]:
    """Yields (the previous entry's place, this entry's place, the entry) for all lines, parents first."""
    in_force = {"number": 0, "parent": 0, "start": 1, "entries": whole.entries}
    for line in sorted([in_force, *whole.lines], key=lambda one: one["start"]):
        previous = line["parent"], line["start"] - 1
        for number, entry in enumerate(line["entries"], line["start"]):
            yield previous, (line["number"], number), entry
            previous = line["number"], number


class _Tree:
    """Holds a campaign's history as a tree, in which an entry can be looked up by its predecessor."""

    def __init__(self, whole: WholeCampaign) -> None:
        in_force = {"number": 0, "start": 1, "entries": whole.entries}
        self.lines: dict[int, JsonObject] = {
            line["number"]: {**line, "entries": list(line["entries"])} for line in [in_force, *whole.lines]
        }
        # A move that was undone and made again within the second is there twice.
        self._next: dict[tuple[_Place, str], list[_Place]] = {}
        for previous, place, entry in _walk(whole):
            self._next.setdefault((previous, _key(entry)), []).append(place)

    def places_of(self, other: WholeCampaign) -> dict[_Place, list[_Place]]:
        """Maps the place of each entry that both histories have, from the other history to this one."""
        found = {(0, 0): [(0, 0)]}
        for previous, place, entry in _walk(other):
            key = _key(entry)
            if here := [at for before in found.get(previous, ()) for at in self._next.get((before, key), ())]:
                found[place] = here
        del found[0, 0]
        return found

    def graft(self, other: WholeCampaign) -> None:
        """Adds the entries that only the other history has."""
        found = {place: here[0] for place, here in self.places_of(other).items()}
        for previous, place, entry in _walk(other):
            if place not in found:
                line, number = self.lines[found[previous][0]], place[1]
                if line["start"] + len(line["entries"]) != number:
                    new = max(self.lines) + 1
                    line = self.lines[new] = {
                        "number": new,
                        "parent": line["number"],
                        "start": number,
                        "recency": 0,
                        "entries": [],
                    }
                line["entries"].append(entry)
                found[place] = line["number"], number

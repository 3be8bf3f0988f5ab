"""Several campaigns: starting, listing, switching, renaming and deleting them; and the settings."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import TypedDict

from kl_tracker import limits
from kl_tracker.campaigns.acting import entry
from kl_tracker.campaigns.desk import SPOILERS, Desk, View
from kl_tracker.campaigns.overview import standing
from kl_tracker.campaigns.results import Told, said, telling
from kl_tracker.cards.catalogue import LATEST_PRINTING, read_printing
from kl_tracker.errors import Illegal, Malformed
from kl_tracker.offers import Offer, offer
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, Change, Kingdom, empty_kingdom
from kl_tracker.store.shelf import Shelf
from kl_tracker.store.tables import CampaignRow
from kl_tracker.text import clean, fold, plural, shown, suggestion, yes_or_no


class Named(Told):
    name: str


class Started(Named):
    total: int
    printing: str


class CampaignLine(TypedDict):
    name: str
    current: bool
    deleted: bool
    printing: str
    standing: str
    total: int


class Campaigns(TypedDict):
    campaigns: list[CampaignLine]


class Settings(Told):
    spoilers: bool
    home: str


def new(
    desk: Desk, name: str, printing: str | None = None, table: Path | None = None, *, base: bool = False
) -> Started:
    chosen = read_printing(printing) if printing is not None else None
    with desk.database.transaction(write=True) as shelf:
        name = unused_name(shelf, name)
        if table is None:
            return start(shelf, name, empty_kingdom(chosen or LATEST_PRINTING, base=base))
        from kl_tracker.campaigns.files.table_kinds import read_table

        laid = read_table(table, shelf.catalogue, chosen, base=base)
        return start(shelf, name, laid.kingdom, laid.remarks)


def start(shelf: Shelf, name: str, kingdom: Kingdom, remarks: Sequence[str] = ()) -> Started:
    """The first history entry holds the whole starting state, and cannot be undone."""
    game = Game(shelf.catalogue, kingdom)
    cards = len(game.faces(*OWNED))
    what = f"{shelf.catalogue.sets[kingdom.progress.set].name}, printing {kingdom.progress.printing}"
    what += f", {plural(cards, 'card')}" if cards else ""
    whole = Change(progress=kingdom.progress, cards=dict(kingdom.cards))
    shelf.create(name, kingdom.plain(), [entry("new", [f"Started: {what}."], Change(), whole)], 1)
    lines = [said("did", f"Started {name}: {what}."), *(said("warning", remark) for remark in remarks)]
    return {**telling(*lines), "name": name, "total": fame.total(game), "printing": kingdom.progress.printing}


def named(name: str, did: str, *offers: Offer) -> Named:
    return {**telling(said("did", did, *offers)), "name": name}


def told(*lines: tuple[str, str], **more: object) -> View:
    """The untyped form of `results.telling`, for programs written against the first release."""
    return {"done": True, "lines": [{"tone": tone, "text": text, "next": []} for tone, text in lines], **more}


def campaigns(desk: Desk) -> Campaigns:
    with desk.database.transaction() as shelf:
        current = shelf.current()
        listed: list[CampaignLine] = []
        for row in shelf.campaigns():
            game = desk.game(shelf, desk.kingdom(shelf, row))
            listed.append(
                {
                    "name": row.name,
                    "current": row is current,
                    "deleted": row.deleted,
                    "printing": game.progress.printing,
                    "standing": standing(game),
                    "total": fame.total(game),
                }
            )
        return {"campaigns": listed}


def switch(desk: Desk, name: str) -> Named:
    with desk.database.transaction(write=True) as shelf:
        shelf.make_current(campaign := find(shelf, name))
        return named(campaign.name, f"Now playing {campaign.name}.")


def rename(desk: Desk, name: str, old: str | None = None) -> Named:
    with desk.database.transaction(write=True) as shelf:
        campaign = shelf.current() if old is None else find(shelf, old)
        if not campaign:
            raise Illegal("No campaign is current. Give the old name and the new one.")
        was, campaign.name = campaign.name, unused_name(shelf, name, but=campaign)
        return named(campaign.name, f"Renamed {was} to {campaign.name}.")


def delete(desk: Desk, name: str) -> Named:
    """A deleted campaign is only hidden; nothing ever erases one."""
    with desk.database.transaction(write=True) as shelf:
        campaign = find(shelf, name)
        shelf.back_up("before-delete")
        campaign.deleted = True
        return named(
            campaign.name, f"Deleted {campaign.name}.", offer("bring it back", "undelete", name=campaign.name)
        )


def undelete(desk: Desk, name: str) -> Named:
    with desk.database.transaction(write=True) as shelf:
        campaign = find(shelf, name, deleted=True)
        campaign.name, campaign.deleted = free_name(shelf, campaign.name), False
        shelf.make_current(campaign)
        return named(campaign.name, f"Brought back {campaign.name}, and made it the current campaign.")


def configure(desk: Desk, key: str | None = None, value: str | None = None) -> Settings:
    if key is not None and fold(key) != SPOILERS:
        raise Malformed(f"There is no setting {shown(key)}.{suggestion(key, [SPOILERS])}")
    with desk.database.transaction(write=value is not None) as shelf:
        if value is not None:
            shelf.set_setting(SPOILERS, "on" if yes_or_no(value, "the setting") else "off")
        state = shelf.setting(SPOILERS) or "off"
    lines = said("read", f"Spoilers are {state}."), said("read", f"Your data is in {desk.home}.")
    return {**telling(*lines), "spoilers": state == "on", "home": str(desk.home)}


def unused_name(shelf: Shelf, name: str, but: CampaignRow | None = None) -> str:
    if not fold(cleaned := clean(name, "campaign's name", limits.NAME_LENGTH)):
        raise Malformed("A campaign needs a name. Give one.")
    if any(
        fold(row.name) == fold(cleaned) and not row.deleted and row is not but for row in shelf.campaigns()
    ):
        raise Illegal(f"There is a campaign {shown(cleaned)} already. Choose another name, or use kl switch.")
    return cleaned


def free_name(shelf: Shelf, name: str) -> str:
    """The name itself, or else with a number after it."""
    taken = {fold(row.name) for row in shelf.campaigns() if not row.deleted}
    numbered = (f"{name[: limits.NAME_LENGTH - 8]} ({n})" if n > 1 else name for n in count(1))
    return next(candidate for candidate in numbered if fold(candidate) not in taken)


def find(shelf: Shelf, name: str, *, deleted: bool = False, where: str = "") -> CampaignRow:
    rows = [row for row in shelf.campaigns() if row.deleted == deleted]
    if found := [row for row in rows if fold(row.name) == fold(name)]:
        return found[-1]
    advice = suggestion(name, [row.name for row in rows]) or " See kl campaigns."
    raise Malformed(f"There is no {'deleted ' if deleted else ''}campaign {shown(name)}{where}.{advice}")

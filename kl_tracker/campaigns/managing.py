"""Several campaigns: starting, listing, switching, renaming and deleting them; and the settings."""

from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import TypedDict

from kl_tracker import limits
from kl_tracker.campaigns.desk import SPOILERS, Desk, View, notices
from kl_tracker.campaigns.results import Said, Told, said, telling
from kl_tracker.campaigns.starting import Named, Started, about, start, started
from kl_tracker.cards.catalogue import LATEST_PRINTING, read_base_printing, read_printing
from kl_tracker.errors import Illegal, Malformed
from kl_tracker.offers import offer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.expansions import standing
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import empty_kingdom
from kl_tracker.store.shelf import Shelf
from kl_tracker.store.tables import CampaignRow
from kl_tracker.text import clean, fold, shown, suggestion, yes_or_no

__all__ = ["Named", "Started", "start"]


class PathScore(TypedDict):
    label: str
    fame: int | None


class CampaignLine(TypedDict):
    """`scores` are those of its score path, without the purges."""

    id: int
    name: str
    current: bool
    deleted: bool
    printing: str
    standing: str
    total: int
    scores: list[PathScore]


class Comparison(TypedDict):
    """The current campaign against another, at the last `point` of the score path that both have written."""

    other: str
    point: int
    label: str
    fame: int
    other_fame: int


class Campaigns(TypedDict):
    campaigns: list[CampaignLine]
    comparisons: list[Comparison]


class Settings(Told):
    spoilers: bool
    home: str


def new(
    desk: Desk,
    name: str,
    printing: str | None = None,
    table: Path | None = None,
    *,
    base: bool = False,
    base_printing: str | None = None,
    expansion: str | None = None,
    round: int = 0,
) -> Started:
    """With an `expansion`, the kingdom stands before its opening or in that `round`; with "", between two."""
    chosen = read_printing(printing) if printing is not None else None
    of_base = read_base_printing(base_printing) if base_printing is not None else None
    if expansion is not None and base:
        raise Malformed("A campaign starts with the base game or with an expansion. Choose one.")
    if round and not expansion:
        raise Malformed("A round goes with an expansion. Name one, or leave the round out.")
    with desk.database.transaction(write=True) as shelf:
        name = unused_name(shelf, name)
        understood: list[Said] = []
        if table is None:
            kingdom = empty_kingdom(chosen or LATEST_PRINTING, base=base, base_printing=of_base)
        else:
            from kl_tracker.campaigns.files.table_kinds import read_table

            laid = read_table(table, shelf.catalogue, chosen, base=base, base_printing=of_base)
            kingdom, understood = laid.kingdom, laid.lines
        if expansion is not None:
            from kl_tracker.rules.player.expansions import start_with

            start_with(play := Play(shelf.catalogue, kingdom), expansion, round)
            kingdom = play.kingdom
        result = start(shelf, name, kingdom)
        result["lines"] += understood
        return result


def copy(desk: Desk, name: str) -> Started:
    """A second campaign just like the current one, with all its history. It becomes the current one."""
    with desk.seat(write=True) as seat:
        shelf, original = seat.shelf, seat.campaign
        title = unused_name(shelf, name)
        twin = shelf.create(title, *shelf.whole(original))
        shelf.copy_answers(original, twin)
        result = started(shelf, twin, seat.game, f"Copied {original.name} as {title}. Now playing {title}.")
        result["lines"][0]["next"].append(offer("go back", "switch", name=original.name))
        return result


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
                    "id": row.id,
                    "name": row.name,
                    "current": row is current,
                    "deleted": row.deleted,
                    "printing": game.progress.printing,
                    "standing": standing(game),
                    "total": fame.total(game),
                    "scores": _scores(game),
                }
            )
        return {"campaigns": listed, "comparisons": list(_comparisons(listed))}


def _scores(game: Game) -> list[PathScore]:
    """The path begins with the base game's score, which is blank if the record begins with an expansion's."""
    written = [entry for entry in game.progress.path if entry.kind == "score"]
    scores: list[PathScore] = [{"label": entry.label, "fame": entry.fame} for entry in written]
    if written and written[0].key not in ("", game.base_game.id):
        scores.insert(0, {"label": game.base_game.name, "fame": None})
    return scores


def _comparisons(listed: Sequence[CampaignLine]) -> Iterator[Comparison]:
    own = next((line["scores"] for line in listed if line["current"]), [])
    for other in listed:
        if other["current"] or other["deleted"]:
            continue
        for point, (ours, theirs) in reversed(list(enumerate(zip(own, other["scores"], strict=False), 1))):
            if ours["fame"] is not None and theirs["fame"] is not None:
                yield {
                    "other": other["name"],
                    "point": point,
                    "label": ours["label"],
                    "fame": ours["fame"],
                    "other_fame": theirs["fame"],
                }
                break


def switch(desk: Desk, name: str) -> Named:
    with desk.database.transaction(write=True) as shelf:
        shelf.make_current(campaign := find(shelf, name))
        return about(shelf, campaign, f"Now playing {campaign.name}.")


def rename(desk: Desk, name: str, old: str | None = None) -> Named:
    with desk.database.transaction(write=True) as shelf:
        campaign = shelf.current() if old is None else find(shelf, old)
        if not campaign:
            raise Illegal("No campaign is current. Give the old name and the new one.")
        was, campaign.name = campaign.name, unused_name(shelf, name, but=campaign)
        return about(shelf, campaign, f"Renamed {was} to {campaign.name}.")


def delete(desk: Desk, name: str) -> Named:
    """A deleted campaign is only hidden; nothing ever erases one."""
    with desk.database.transaction(write=True) as shelf:
        campaign = find(shelf, name)
        shelf.back_up("before-delete")
        campaign.deleted = True
        return about(
            shelf,
            campaign,
            f"Deleted {campaign.name}.",
            offer("bring it back", "undelete", name=campaign.name),
        )


def undelete(desk: Desk, name: str) -> Named:
    with desk.database.transaction(write=True) as shelf:
        campaign = find(shelf, name, deleted=True)
        campaign.name, campaign.deleted = free_name(shelf, campaign.name), False
        shelf.make_current(campaign)
        return about(shelf, campaign, f"Brought back {campaign.name}, and made it the current campaign.")


def configure(desk: Desk, key: str | None = None, value: str | None = None) -> Settings:
    if key is not None and fold(key) != SPOILERS:
        raise Malformed(f"There is no setting {shown(key)}.{suggestion(key, [SPOILERS])}")
    with desk.database.transaction(write=value is not None) as shelf:
        if value is not None:
            shelf.set_setting(SPOILERS, "on" if yes_or_no(value, "the setting") else "off")
        state = shelf.setting(SPOILERS) or "off"
    lines = said("read", f"Spoilers are {state}."), said("read", f"Your data is in {desk.home}.")
    return {**telling(*lines, *notices(shelf)), "spoilers": state == "on", "home": str(desk.home)}


def unused_name(shelf: Shelf, name: str, but: CampaignRow | None = None) -> str:
    if not fold(cleaned := clean(name, "campaign's name", limits.NAME_LENGTH)):
        raise Malformed("A campaign needs a name. Give one.")
    if any(
        fold(row.name) == fold(cleaned) and not row.deleted and row is not but for row in shelf.campaigns()
    ):
        raise Illegal(
            f"There is a campaign {shown(cleaned)} already. Choose another name.",
            offer("play that one", "switch", name=cleaned),
        )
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
    missing = f"There is no {'deleted ' if deleted else ''}campaign {shown(name)}{where}."
    if advice := suggestion(name, [row.name for row in rows]):
        raise Malformed(missing + advice)
    raise Malformed(missing, offer("see your campaigns", "campaigns"))

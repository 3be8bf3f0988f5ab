"""Finds a campaign by its name, and checks or makes up a name for a new one. Case is ignored."""

import re
from itertools import count

from kl_tracker import limits
from kl_tracker.errors import Illegal, Malformed
from kl_tracker.offers import offer
from kl_tracker.store.store import Store
from kl_tracker.store.tables import CampaignRow
from kl_tracker.text import clean, fold, quoted, suggestion


def check_new_name(store: Store, name: str, renamed: CampaignRow | None = None) -> str:
    """Returns the cleaned name, or raises an error if it is empty or another campaign has it."""
    cleaned = clean(name, "campaign's name", limits.NAME_LENGTH)
    if not fold(cleaned):
        raise Malformed("A campaign needs a name. Give one.")
    others = (row for row in store.campaigns() if not row.deleted and row is not renamed)
    if any(fold(row.name) == fold(cleaned) for row in others):
        raise Illegal(
            f"There is a campaign {quoted(cleaned)} already. Choose another name.",
            offer("play that one", "switch", name=cleaned),
        )
    return cleaned


def free_name(store: Store, name: str) -> str:
    """Returns the name if it is free, or else with the next free number: "Avalon (2)" gives "Avalon (3)"."""
    taken = {fold(row.name) for row in store.campaigns() if not row.deleted}
    if fold(name) not in taken:
        return name
    match = re.fullmatch(r"(.+) \(([0-9]{1,3})\)", name)
    stem, number = match.groups() if match else (name, "1")
    numbered = (f"{stem[: limits.NAME_LENGTH - 8]} ({n})" for n in count(int(number) + 1))
    return next(candidate for candidate in numbered if fold(candidate) not in taken)


def find_campaign(store: Store, name: str, *, deleted: bool = False, where: str = "") -> CampaignRow:
    """Returns the newest campaign of that name. `where` is added to the refusal if there is none."""
    rows = [row for row in store.campaigns() if row.deleted == deleted]
    if found := [row for row in rows if fold(row.name) == fold(name)]:
        return found[-1]
    missing = f"There is no {'deleted ' if deleted else ''}campaign {quoted(name)}{where}."
    if advice := suggestion(name, [row.name for row in rows]):
        raise Malformed(missing + advice)
    raise Malformed(missing, offer("see your campaigns", "campaigns"))

"""Builds the URLs of screens. Each starts with the campaign's id, so a browser tab keeps its campaign.

Throughout `web/`, an "address" is a URL without its host, and the "root" is its start, such as `/c/1`.
"""

import json
import re
from dataclasses import dataclass, field
from urllib.parse import quote, urlencode

from kl_tracker.rules.actions import Action
from kl_tracker.rules.procedure.answers import SavedAnswer

# An optional root, a path (never `//`, which would lead to another site), a query and a fragment.
_SCREEN = re.compile(r"(?:/c/[0-9]+)?(/(?!/)[\w/:%.-]*)(\?[\w=&%+.*~:-]*)?(#[\w:-]*)?", re.ASCII)


def root_of(campaign: int | None) -> str:
    return "" if campaign is None else f"/c/{campaign}"


def with_query(address: str, **query: str) -> str:
    """Adds the values that are not empty to an address.

    >>> with_query("/c/1/?q=7#top", notice="a1", typed="")
    '/c/1/?q=7&notice=a1#top'
    """
    base, hash_sign, fragment = address.partition("#")
    added = urlencode({name: value for name, value in query.items() if value}, safe=":,/")
    separator = "&" if "?" in base else "?"
    return f"{base}{separator if added else ''}{added}{hash_sign}{fragment}"


def screen_within(root: str, wanted: str) -> str:
    """Returns the wanted screen within this campaign, or the list of cards if `wanted` is no screen."""
    match = _SCREEN.fullmatch(wanted)
    return root + ("".join(match.groups("")) if match else "/")


def compact_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


@dataclass(frozen=True)
class PendingMove:
    """Holds a move whose questions are still being answered. It is encoded whole in a URL or a form.

    `carried` holds the answers of a move that does not save them. `next_screen` is shown after the move.
    """

    action: Action
    carried: dict[str, SavedAnswer] = field(default_factory=dict)
    next_screen: str = ""

    def form_fields(self, etag: str) -> dict[str, str]:
        """Returns the hidden fields of a form that makes the move, if the campaign is still at `etag`."""
        return {
            "etag": etag,
            "kind": self.action.kind,
            "args": compact_json({"args": self.action.args, "force": self.action.force}),
            "carried": compact_json(self.carried) if self.carried else "",
            "next": self.next_screen,
        }

    def next_screen_address(self, root: str) -> str:
        return screen_within(root, self.next_screen)

    def address(self, root: str, etag: str, question: str = "") -> str:
        """Returns the address of the question with that key, or else of the next open one."""
        fields = self.form_fields(etag)
        return with_query(
            f"{root}/do/{quote(self.action.kind)}",
            args=fields["args"] if self.action.args or self.action.force else "",
            carried=fields["carried"],
            question=question,
            next=self.next_screen,
            at=etag,
        )

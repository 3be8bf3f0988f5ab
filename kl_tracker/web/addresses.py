"""Addresses of screens. Each begins with its campaign, so that a tab stays with that one."""

import json
import re
from dataclasses import dataclass, field
from urllib.parse import quote, urlencode

from kl_tracker.campaigns.acting import Action, Answer

CAMPAIGN = "/c/{campaign:int}"
# A screen's address: perhaps its campaign, then a path that no browser reads as another site, and the rest.
_SCREEN = re.compile(r"(?:/c/[0-9]+)?(/(?!/)[\w/:%.-]*)(\?[\w=&%+.*~:-]*)?(#[\w:-]*)?", re.ASCII)


def root_of(campaign: int | None) -> str:
    return "" if campaign is None else f"/c/{campaign}"


def with_query(address: str, **query: str) -> str:
    """Empty values are left out.

    >>> with_query("/c/1/?q=7#top", did="a1", typed="")
    '/c/1/?q=7&did=a1#top'
    """
    start, mark, fragment = address.partition("#")
    added = urlencode({name: value for name, value in query.items() if value}, safe=":,/")
    joint = "&" if "?" in start else "?"
    return f"{start}{joint if added else ''}{added}{mark}{fragment}"


def screen_within(root: str, wanted: str) -> str:
    """The screen that a form asks to return to, in this campaign; the list of cards if it names none."""
    match = _SCREEN.fullmatch(wanted)
    return root + ("".join(match.groups("")) if match else "/")


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def packed(action: Action) -> str:
    """An action's arguments as the form field `args`."""
    return compact({"args": action.args, "force": action.force})


@dataclass(frozen=True)
class Underway:
    """An action on its way through its questions. An address or a form holds all of it.

    `earlier` are the answers that followed before the player went back, and `onward` is the screen for after.
    """

    action: Action
    answers: list[Answer] = field(default_factory=list)
    earlier: list[Answer] = field(default_factory=list)
    onward: str = ""

    def fields(self) -> dict[str, str]:
        return {
            "kind": self.action.kind,
            "args": packed(self.action),
            "answers": compact(self.answers),
            "earlier": compact(self.earlier),
            "next": self.onward,
        }

    def unasked(self, ticket: str) -> dict[str, str]:
        """The fields that record an action which has no question."""
        return {"kind": self.action.kind, "args": packed(self.action), "next": self.onward, "ticket": ticket}

    def leads_to(self, root: str) -> str:
        return screen_within(root, self.onward)

    def address(self, root: str, ticket: str) -> str:
        return with_query(
            f"{root}/do/{quote(self.action.kind)}",
            args=packed(self.action) if self.action.args or self.action.force else "",
            answers=compact(self.answers) if self.answers else "",
            earlier=compact(self.earlier) if self.earlier else "",
            next=self.onward,
            at=ticket,
        )

    def back(self) -> "Underway":
        return Underway(self.action, self.answers[:-1], [*self.answers[-1:], *self.earlier], self.onward)

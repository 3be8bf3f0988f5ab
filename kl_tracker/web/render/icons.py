"""Draws the icons of `static/icons.svg`: alone, within a card's text, and as production, fame and costs.

A list of 300 cards has over a thousand of these, which Jinja's macros take twice as long to draw.
"""

import re
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from markupsafe import Markup

RESOURCE_ICONS = ("coin", "wood", "stone", "metal", "sword", "goods", "science", "herbs")
CARD_ICONS = ("person", "land", "building", "seafaring")  # for a price that is paid in cards
_AMOUNT = re.compile(rf"\b([0-9]+) ({'|'.join(RESOURCE_ICONS)})s?\b")  # 2 wood, 3 coins
_BANNER_TAGS = ("seafaring", "person", "building", "land")
_ONE_BY_ONE = 3  # up to this many of a produced resource are drawn singly, as on the cards


def banner(card: Mapping[str, Any]) -> str:
    """Returns the CSS classes that colour a card's banner."""
    tags = card["tags"]
    kind = next((tag for tag in _BANNER_TAGS if tag in tags), "" if tags else "plain")
    return ("negative" if card["negative"] else kind) + (" permanent" if card["permanent"] else "")


class Icons:
    """Renders icons as HTML. `static` is the URL of the static files."""

    def __init__(self, static: str) -> None:
        self._file = escape(f"{static}/icons.svg")

    def icon(self, name: str, label: str = "") -> Markup:
        """Draws one icon. Give it a label unless the words beside it say what it means."""
        return Markup(self._icon(escape(name), escape(label)))

    def with_icons(self, text: str) -> Markup:
        """Returns the text as HTML, with an icon for each amount of a resource."""

        def drawn(match: re.Match[str]) -> str:
            icon = self.icon(match[2], match[0].partition(" ")[2])
            return f'<span class="inline">{match[1]}&thinsp;{icon}</span>'

        return Markup(_AMOUNT.sub(drawn, escape(text)))

    def amounts(self, some: Mapping[str, int], *, signed: bool = False) -> Markup:
        return Markup(self._amounts(some, signed=signed))

    def production(self, choices: Sequence[Mapping[str, int]]) -> Markup:
        """Draws what a card produces, with a slash between choices."""
        slash = '<span role="img" aria-label="or">/</span>'
        drawn = slash.join(self._amounts(choice, one_by_one=_ONE_BY_ONE) for choice in choices)
        label = '<span class="unseen">Produces</span>' if choices else ""
        return Markup(f'<span class="amounts">{label}{drawn}</span>')

    def rosette(self, fame: int | str) -> Markup:
        """Draws a card's fame. Any text, such as a star, stands for fame that varies."""
        figure = escape(str(fame))
        classes = "rosette" + " long" * (len(figure) > 2) + " below" * figure.startswith("-")
        label = f"{fame if isinstance(fame, int) else 'variable'} fame"
        drawn = f"{self._icon('fame')}<b>{figure}</b>"
        return Markup(f'<span class="{classes}" role="img" aria-label="{label}">{drawn}</span>')

    def cost(self, price: Mapping[str, int], also: str = "", *, arrow: bool = False) -> Markup:
        """Draws a price. `also` is the part of it that is given in words."""
        drawn = (self._amounts(price) if price else "") + escape(also) or "free"
        end = self._icon("arrow") if arrow else ""
        return Markup(f'<span class="cost"><span class="unseen">Costs</span>{drawn}{end}</span>')

    def _icon(self, name: str, label: str = "") -> str:
        meaning = f'role="img" aria-label="{label}"' if label else 'aria-hidden="true"'
        return f'<svg class="icon" {meaning}><use href="{self._file}#{name}"/></svg>'

    def _amounts(self, some: Mapping[str, int], *, signed: bool = False, one_by_one: int = 0) -> str:
        parts = []
        for name, count in some.items():
            figure = f"{count:+d}" if signed else count
            if count and (name in RESOURCE_ICONS or name in CARD_ICONS):
                icon = self._icon(name)
                drawn = icon * count if 0 < count <= one_by_one else f"{figure}{icon}"
                meaning = f'role="img" aria-label="{figure} {name}" title="{name}"'
                parts.append(f'<span class="amount" {meaning}>{drawn}</span>')
            elif count:
                parts.append(f"<span>{figure} {escape(name)}</span>")
        return f'<span class="amounts">{"".join(parts)}</span>'

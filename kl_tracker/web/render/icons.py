"""Draws the icons of `static/icons.svg`: alone, within a card's text, and as production, fame and costs.

A rosette is the badge in which a card prints its fame (its points), and a banner is the strip with its title.
This is Python because a list of 300 cards has over a thousand icons, and Jinja's macros take twice as long.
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
_MAX_REPEATED_ICONS = 3  # production up to this amount repeats its icon, as on the cards


def banner_classes(card: Mapping[str, Any]) -> str:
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

        def amount_html(match: re.Match[str]) -> str:
            icon = self.icon(match[2], match[0].partition(" ")[2])
            return f'<span class="inline">{match[1]}&thinsp;{icon}</span>'

        return Markup(_AMOUNT.sub(amount_html, escape(text)))

    def amounts(self, counts: Mapping[str, int], *, signed: bool = False) -> Markup:
        return Markup(self._amounts(counts, signed=signed))

    def production(self, choices: Sequence[Mapping[str, int]]) -> Markup:
        """Draws what a card produces, with a slash between choices."""
        slash = '<span role="img" aria-label="or">/</span>'
        html = slash.join(self._amounts(choice, max_repeats=_MAX_REPEATED_ICONS) for choice in choices)
        label = '<span class="visually-hidden">Produces</span>' if choices else ""
        return Markup(f'<span class="amounts">{label}{html}</span>')

    def rosette(self, fame: int | str) -> Markup:
        """Draws a card's fame. Any text, such as a star, stands for fame that varies."""
        number = escape(str(fame))
        classes = "rosette" + " long" * (len(number) > 2) + " below" * number.startswith("-")
        label = f"{fame if isinstance(fame, int) else 'variable'} fame"
        html = f"{self._icon('fame')}<b>{number}</b>"
        return Markup(f'<span class="{classes}" role="img" aria-label="{label}">{html}</span>')

    def cost(self, price: Mapping[str, int], also: str = "", *, arrow: bool = False) -> Markup:
        """Draws a price. `also` is the part of it that is given in words."""
        amounts = self._amounts(price) if price else ""
        html = (amounts + escape(also)) or "free"
        if arrow:
            html += self._icon("arrow")
        return Markup(f'<span class="cost"><span class="visually-hidden">Costs</span>{html}</span>')

    def _icon(self, name: str, label: str = "") -> str:
        aria = f'role="img" aria-label="{label}"' if label else 'aria-hidden="true"'
        return f'<svg class="icon" {aria}><use href="{self._file}#{name}"/></svg>'

    def _amounts(self, counts: Mapping[str, int], *, signed: bool = False, max_repeats: int = 0) -> str:
        parts = []
        for name, count in counts.items():
            number = f"{count:+d}" if signed else count
            if count and (name in RESOURCE_ICONS or name in CARD_ICONS):
                icon = self._icon(name)
                html = icon * count if 0 < count <= max_repeats else f"{number}{icon}"
                aria = f'role="img" aria-label="{number} {name}" title="{name}"'
                parts.append(f'<span class="amount" {aria}>{html}</span>')
            elif count:
                parts.append(f"<span>{number} {escape(name)}</span>")
        return f'<span class="amounts">{"".join(parts)}</span>'

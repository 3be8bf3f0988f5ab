"""Filling in the templates."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from statistics import multimode
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Macro
from markupsafe import Markup, escape

from kl_tracker import limits
from kl_tracker.campaigns.desk import Desk
from kl_tracker.cards.ids import DEFAULT_SET
from kl_tracker.errors import Refused
from kl_tracker.text import capital, plural
from kl_tracker.web import addresses, assets, wording

_KEPT_DRAWINGS = 200


class _Templates(Environment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """Nearly all that is drawn is a dict, so its keys are tried first, which is quicker."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


def _hidden(fields: Mapping[str, object]) -> Markup:
    """A form's hidden fields. A screen has scores of them, which a macro draws too slowly."""
    pairs = ((escape(name), escape(value)) for name, value in fields.items())
    return Markup("".join(f'<input type="hidden" name="{name}" value="{value}">' for name, value in pairs))


class Drawing:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._tiles: dict[str, tuple[object, str]] = {}
        self._drawn: dict[tuple[str, str], str] = {}
        self._templates = _Templates(
            loader=FileSystemLoader(assets.FOLDER / "templates"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._templates.globals.update(
            static=assets.versioned(),
            icon=wording.icon,
            hidden=_hidden,
            as_before=self._as_before,
            tiles=self._drawn_tiles,
            with_query=addresses.with_query,
            RESOURCE_ICONS=wording.RESOURCE_ICONS,
            DEFAULT_SET=DEFAULT_SET,
            CARD_ICONS=wording.CARD_ICONS,
            ANY_NUMBER=limits.CARDS_AT_ONCE,
            PLACES=wording.PLACES,
            PROCEDURES=wording.PROCEDURES,
            CONFIRMED=wording.CONFIRMED,
        )
        self._templates.filters.update(
            spoken=self._spoken,
            set_name=lambda card_id: self._set_names.get(card_id.partition(":")[0], ""),
            pictured=lambda text: wording.pictured(self._spoken(text)),
            printed_number=wording.printed_number,
            standing=wording.standing,
            capital=capital,
            moment=wording.moment,
            compact=addresses.compact,
            plural=plural,
            commonest=lambda items: multimode(items)[:1],
            runs=lambda items, key: groupby(items, itemgetter(key)),
        )

    def page(self, name: str, data: Mapping[str, Any]) -> str:
        return self._templates.get_template(f"{name}.html").render(data)

    @cached_property
    def _set_names(self) -> dict[str, str]:
        with self._desk.looking() as sight:
            return {one.id: one.name for one in sight.game.catalogue.sets.values()}

    def _spoken(self, text: str) -> str:
        try:
            return wording.without_ids(text, self._set_names)
        except Refused:  # the text may be the very message that the database is damaged
            return text

    def _as_before(self, macro: Macro, *data: object) -> str:
        """Calls a macro that depends on its arguments alone, unless it has been called with the same."""
        key = macro.name, repr(data)
        if (drawn := self._drawn.get(key)) is None:
            if len(self._drawn) >= _KEPT_DRAWINGS:
                self._drawn.clear()
            drawn = self._drawn[key] = macro(*data)
        return drawn

    def _drawn_tiles(self, cards: Iterable[Mapping[str, Any]], root: str, changed: Collection[str]) -> Markup:
        """The list follows most moves, so a tile is drawn again only when its card has changed."""
        draw = vars(self._templates.get_template("parts/tile.html").module)["tile"]
        drawn = []
        for card in cards:
            facts = (card, root, card["id"] in changed)
            known = self._tiles.get(card["id"])
            if not known or known[0] != facts:
                known = self._tiles[card["id"]] = facts, draw(*facts)
            drawn.append(known[1])
        return Markup("".join(drawn))

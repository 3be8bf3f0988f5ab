"""Sets up Jinja with the functions, filters and constants that the templates use."""

from collections.abc import Mapping
from functools import cache
from html import escape
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from statistics import multimode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from kl_tracker import limits
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.cards.ids import DEFAULT_SET
from kl_tracker.errors import Refused
from kl_tracker.text import capital, plural
from kl_tracker.web import addresses
from kl_tracker.web.render import wording
from kl_tracker.web.render.chores import report
from kl_tracker.web.render.icons import CARD_ICONS, RESOURCE_ICONS, Icons, banner

_FOLDER = Path(__file__).parent.with_name("templates")


def environment(tracker: Tracker, static: str, *, on_phone: bool) -> Environment:
    """Returns the templates, for a page whose static files are at the address `static`."""

    @cache
    def set_names() -> dict[str, str]:
        with tracker.looking() as spoiler_filter:
            return {one.id: one.name for one in spoiler_filter.game.catalogue.sets.values()}

    def readable(text: str) -> str:
        try:
            return wording.without_ids(text, set_names())
        except Refused:  # the text may be the very message that the database is damaged
            return text

    icons = Icons(static)
    templates = Environment(
        loader=FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals.update(
        static=static,
        on_phone=on_phone,
        icon=icons.icon,
        hidden=_hidden_fields,
        with_query=addresses.with_query,
        RESOURCE_ICONS=RESOURCE_ICONS,
        DEFAULT_SET=DEFAULT_SET,
        CARD_ICONS=CARD_ICONS,
        ANY_NUMBER=limits.CARDS_AT_ONCE,
        PLACES=wording.PLACES,
        PROCEDURES=wording.PROCEDURES,
        AGREEMENTS=wording.AGREEMENTS,
        DESTRUCTIVE=wording.DESTRUCTIVE,
        destructive_label=wording.destructive_label,
    )
    templates.filters.update(
        readable=readable,
        set_name=lambda card_id: set_names().get(card_id.partition(":")[0], ""),
        with_icons=lambda text: icons.with_icons(readable(text)),
        report=report,
        banner=banner,
        latest_lines=wording.latest_lines,
        amounts=icons.amounts,
        production=icons.production,
        rosette=icons.rosette,
        cost=icons.cost,
        printed_number=wording.printed_number,
        standing=wording.standing,
        capital=capital,
        moment=wording.moment,
        compact=addresses.compact,
        plural=plural,
        commonest=lambda items: multimode(items)[:1],
        runs=lambda items, key: groupby(items, itemgetter(key)),
    )
    return templates


def _hidden_fields(fields: Mapping[str, object]) -> Markup:
    pairs = ((escape(name), escape(str(value))) for name, value in fields.items())
    return Markup("".join(f'<input type="hidden" name="{name}" value="{value}">' for name, value in pairs))

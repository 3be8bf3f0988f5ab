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
from kl_tracker.cards.ids import DEFAULT_SET, set_of
from kl_tracker.errors import Refused
from kl_tracker.text import capital, plural
from kl_tracker.web import addresses
from kl_tracker.web.render import wording
from kl_tracker.web.render.chores import report
from kl_tracker.web.render.icons import CARD_ICONS, RESOURCE_ICONS, Icons, banner_classes

_FOLDER = Path(__file__).parent.with_name("templates")


def environment(tracker: Tracker, static: str, *, on_phone: bool) -> Environment:
    """Returns the templates, for a page whose static files are at the address `static`."""

    @cache
    def set_names() -> dict[str, str]:
        with tracker.open_for_lookup() as spoiler_filter:
            return {card_set.id: card_set.name for card_set in spoiler_filter.game.catalogue.sets.values()}

    def readable(text: str) -> str:
        """Rewrites the card ids in a message, such as fk:7, as a player would say them."""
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
        hidden_fields=_hidden_fields,
        with_query=addresses.with_query,
        RESOURCE_ICONS=RESOURCE_ICONS,
        DEFAULT_SET=DEFAULT_SET,
        CARD_ICONS=CARD_ICONS,
        NO_LIMIT=limits.CARDS_AT_ONCE,
        LOCATION_WORDS=wording.LOCATION_WORDS,
        PROCEDURE_NAMES=wording.PROCEDURE_NAMES,
        CONFIRM_LABELS=wording.CONFIRM_LABELS,
        DANGEROUS_CONFIRMATIONS=wording.DANGEROUS_CONFIRMATIONS,
        destructive_label=wording.destructive_label,
    )
    templates.filters.update(
        readable=readable,
        set_name=lambda card_id: set_names().get(set_of(card_id), ""),
        with_icons=lambda text: icons.with_icons(readable(text)),
        report=report,
        banner_classes=banner_classes,
        latest_lines=wording.latest_lines,
        amounts=icons.amounts,
        production=icons.production,
        rosette=icons.rosette,
        cost=icons.cost,
        printed_number=wording.printed_number,
        progress_text=wording.progress_text,
        capital=capital,
        date_and_time=wording.date_and_time,
        compact_json=addresses.compact_json,
        plural=plural,
        most_common=lambda items: multimode(items)[:1],
        group_consecutive=lambda items, key: groupby(items, itemgetter(key)),
    )
    return templates


def _hidden_fields(fields: Mapping[str, object]) -> Markup:
    pairs = ((escape(name), escape(str(value))) for name, value in fields.items())
    return Markup("".join(f'<input type="hidden" name="{name}" value="{value}">' for name, value in pairs))

"""Pieces that several views share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypedDict

from kl_tracker.text import plural

if TYPE_CHECKING:
    from rich.table import Table

_TAG_COLOURS = {"seafaring": "cyan", "person": "yellow", "building": "bright_blue", "land": "green"}


class Banner(TypedDict):
    tags: list[str]
    permanent: bool
    negative: bool


def colour(stage: Banner) -> str:
    if stage["negative"]:
        return "red"
    if stage["permanent"]:
        return "magenta"
    return next((shade for tag, shade in _TAG_COLOURS.items() if tag in stage["tags"]), "default")


def plain_table(
    *columns: str, header: bool = True, right: Sequence[int] = (), fixed: Sequence[int] = ()
) -> "Table":
    """Without rules. Columns in `right` and `fixed` keep their width; the others fold."""
    from rich.table import Table

    table = Table(box=None, pad_edge=False, show_header=header, header_style="dim")
    for at, title in enumerate(columns):
        table.add_column(
            title, justify="right" if at in right else "left", no_wrap=at in (*right, *fixed), overflow="fold"
        )
    return table


def hidden_note(count: int) -> str:
    return (
        f"{plural(count, 'undiscovered card')} {'is' if count == 1 else 'are'} hidden; --spoilers shows all."
    )

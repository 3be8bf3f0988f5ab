"""Defines the commands that look up cards, keywords, stickers and the changes between printings."""

from typing import Annotated

import typer

from kl_tracker.cli import screen
from kl_tracker.cli.completion import complete
from kl_tracker.cli.options import (
    ALLOW_LEADING_DASHES,
    Json,
    OneCard,
    PrintingOption,
    Spoilers,
    without_unknown_options,
)
from kl_tracker.cli.output import show
from kl_tracker.cli.session import tracker

app = typer.Typer()


@app.command("card")
def card(
    name: OneCard, spoilers: Spoilers = None, printing: PrintingOption = None, as_json: Json = False
) -> None:
    """Show a card with all its stages."""
    from kl_tracker.campaigns.lookup import card_view
    from kl_tracker.cli.views.card import draw_card

    # If several cards fit the name, a player gets the likeliest one, and a script is refused.
    likeliest = screen.at_a_terminal() and not as_json
    view = card_view.card(
        tracker(), " ".join(name), spoilers=spoilers, printing=printing, likeliest=likeliest
    )
    show(view, as_json, draw_card)


@app.command("search", context_settings=ALLOW_LEADING_DASHES)
def search(
    query: Annotated[list[str], typer.Argument(metavar="QUERY...", autocompletion=complete)],
    spoilers: Spoilers = None,
    as_json: Json = False,
) -> None:
    """Find cards.

    Terms: free text, keyword:purge, tag:person, set:dl, leads-to:121, produces:wood, fame:5.., is:permanent,
    place:fleet. All must hold, unless "or" parts them. A minus before a term negates it.
    """
    from kl_tracker.campaigns.lookup import card_search
    from kl_tracker.cli.views.search import draw_found

    view = card_search.search(tracker(), without_unknown_options(query), spoilers=spoilers)
    show(view, as_json, draw_found)


@app.command("keyword")
def keyword(
    name: Annotated[list[str] | None, typer.Argument(metavar="[KEYWORD]", autocompletion=complete)] = None,
    spoilers: Spoilers = None,
    as_json: Json = False,
    long: Annotated[
        bool, typer.Option("--long", help="Explain every keyword, however long that is.")
    ] = False,
) -> None:
    """Explain a keyword and list its cards; or show the glossary."""
    from kl_tracker.campaigns.lookup import glossary
    from kl_tracker.cli.views.lookup import draw_glossary, draw_keyword, draw_keyword_names

    if name:
        show(glossary.keyword(tracker(), " ".join(name), spoilers=spoilers), as_json, draw_keyword)
    else:
        draw = draw_keyword_names if screen.at_a_terminal() and not long else draw_glossary
        show(glossary.glossary(tracker(), spoilers=spoilers), as_json, draw)


@app.command("tree")
def tree(name: OneCard, spoilers: Spoilers = None, as_json: Json = False) -> None:
    """Draw what a card leads to."""
    from kl_tracker.campaigns.lookup import card_tree
    from kl_tracker.cli.views.lookup import draw_tree

    show(card_tree.tree(tracker(), " ".join(name), spoilers=spoilers), as_json, draw_tree)


@app.command("stickers")
def stickers(as_json: Json = False, spoilers: Spoilers = None) -> None:
    """List the stickers."""
    from kl_tracker.campaigns.lookup import glossary
    from kl_tracker.cli.views.lookup import draw_stickers

    show(glossary.stickers(tracker(), spoilers=spoilers), as_json, draw_stickers)


@app.command("changes")
def changes(spoilers: Spoilers = None, as_json: Json = False) -> None:
    """List what later printings changed on your cards."""
    from kl_tracker.campaigns.lookup import print_changes
    from kl_tracker.cli.views.lookup import draw_changes

    show(print_changes.changes(tracker(), spoilers=spoilers), as_json, draw_changes)

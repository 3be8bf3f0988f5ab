"""Defines the command that answers a rules question."""

from typing import Annotated

import typer

from kl_tracker.cli.options import ALLOW_LEADING_DASHES, Json, Spoilers, without_unknown_options
from kl_tracker.cli.output import show
from kl_tracker.cli.session import tracker

app = typer.Typer()


@app.command("ask", context_settings=ALLOW_LEADING_DASHES)
def ask(
    words: Annotated[list[str], typer.Argument(metavar="WORDS...")],
    spoilers: Spoilers = None,
    as_json: Json = False,
) -> None:
    """Answer a rules question.

    Type it as you would say it: kl ask can I upgrade a blocked card. The answers are quoted from the
    glossary, your discovered cards, the stickers and the print changes.
    """
    from kl_tracker.campaigns.lookup.ask import answers
    from kl_tracker.cli.views.rules_answers import draw_answers

    question = " ".join(without_unknown_options(words))
    show(answers.ask(tracker(), question, spoilers=spoilers), as_json, draw_answers)

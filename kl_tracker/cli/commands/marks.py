"""Defines the commands for stickers, marks, notes, writing and crossing out.

A "box" here is a tick box that is printed on a card, and a mark is a tick in it.
"""

from typing import Annotated, Any

import typer

from kl_tracker.cli.actions import perform
from kl_tracker.cli.completion import complete
from kl_tracker.cli.options import (
    ALLOW_LEADING_DASHES,
    Answers,
    Force,
    Json,
    number_or_none,
    split_off_card,
    without_unknown_options,
)

app = typer.Typer()
CardAndSticker = Annotated[
    list[str],
    typer.Argument(
        metavar="CARD STICKER",
        help="A sticker's number or name, as the command stickers lists them.",
        autocompletion=complete,
    ),
]
CardAndCount = Annotated[
    list[str],
    typer.Argument(metavar="CARD [COUNT]", help="The count is 1 by default.", autocompletion=complete),
]
CardAndText = Annotated[list[str], typer.Argument(metavar="CARD [TEXT]", autocompletion=complete)]
Boxes = Annotated[
    list[int] | None, typer.Option("--box", "-b", help="A particular box, by its number; repeatable.")
]


def _card_and_sticker(words: list[str]) -> dict[str, Any]:
    card, sticker = split_off_card(words)
    if not sticker:  # every word was taken for the title, but the last must be the sticker
        card, sticker = " ".join(words[:-1]), words[-1]
    if not card:
        raise typer.BadParameter("give the card and the sticker")
    return {"card": card, "sticker": sticker}


def _card_and_count(words: list[str]) -> dict[str, Any]:
    card, count = split_off_card(words)
    return {"card": card, "count": number_or_none(count, "COUNT")}


@app.command("sticker")
def sticker(
    words: CardAndSticker,
    fame: Annotated[
        int | None, typer.Option(help="The fame of sticker 16, or of one from another expansion.")
    ] = None,
    answers: Answers = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Put a sticker on the current stage."""
    perform("sticker", as_json, answers, force=force, fame=fame, **_card_and_sticker(words))


@app.command("unsticker")
def unsticker(words: CardAndSticker, answers: Answers = None, as_json: Json = False) -> None:
    """Take off a sticker that was recorded wrongly."""
    perform("unsticker", as_json, answers, **_card_and_sticker(words))


@app.command("mark")
def mark(
    words: CardAndCount,
    boxes: Boxes = None,
    answers: Answers = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Mark the next boxes, or add to a tally."""
    perform("mark", as_json, answers, force=force, **_card_and_count(words), boxes=boxes or [])


@app.command("unmark")
def unmark(words: CardAndCount, boxes: Boxes = None, answers: Answers = None, as_json: Json = False) -> None:
    """Take back the last marks."""
    perform("unmark", as_json, answers, **_card_and_count(words), boxes=boxes or [])


@app.command("write", context_settings=ALLOW_LEADING_DASHES)
def write(
    words: CardAndText,
    erase: Annotated[bool, typer.Option("--erase", help="Erase what is written.")] = False,
    force: Force = False,
    as_json: Json = False,
    answers: Answers = None,
) -> None:
    """Write fame (a number) or a name on a card."""
    card, text = split_off_card(without_unknown_options(words), needs_rest=not erase)
    perform("write", as_json, answers, force=force, card=card, text=text, erase=erase)


@app.command("cross")
def cross(
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="CARD [WHAT]",
            help="A resource, fame, stays in play, effect N or cost RESOURCE.",
            autocompletion=complete,
        ),
    ],
    restore: Annotated[
        bool, typer.Option("--restore", help="Restore all that is crossed out on this stage.")
    ] = False,
    answers: Answers = None,
    as_json: Json = False,
) -> None:
    """Cross out production, fame, an effect or a cost."""
    card, what = split_off_card(words, needs_rest=not restore)
    perform("cross", as_json, answers, card=card, what=what, restore=restore)


@app.command("note", context_settings=ALLOW_LEADING_DASHES)
def note(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[CARD] [TEXT]", autocompletion=complete)
    ] = None,
    as_json: Json = False,
    on_round: Annotated[
        bool, typer.Option("--round", help="The note is on this round, not on a card.")
    ] = False,
    on_campaign: Annotated[bool, typer.Option("--campaign", help="The note is on the campaign.")] = False,
    answers: Answers = None,
) -> None:
    """Put a note on a card, the round or the campaign; without text, remove it."""
    if on_round and on_campaign:
        raise typer.BadParameter("give --round or --campaign, not both")
    if on_round or on_campaign:
        text = " ".join(without_unknown_options(words))
        perform("jot", as_json, answers, text=text, on_round=on_round)
        return
    if not words:
        raise typer.BadParameter("give the card, or --round or --campaign")
    card, text = split_off_card(without_unknown_options(words), needs_rest=True)
    perform("note", as_json, answers, card=card, text=text)

"""The status, the card list, the score and the score path."""

import textwrap
from itertools import groupby

from rich.text import Text

from kl_tracker.campaigns.overview import CardList, PathRow, Score, ScorePath, Status
from kl_tracker.cli import screen
from kl_tracker.cli.views.styles import colour, plain_table
from kl_tracker.text import plural

_LABEL_WIDTH = 14


def draw_status(view: Status) -> None:
    """No row takes more than a few lines, so that the whole fits one screen."""
    console, counts = screen.console(), view["counts"]
    split = [f"kingdom {view['kingdom_fame']}", f"purged {view['purged_fame']}"]
    if view["on_voyage"]:
        split.insert(1, f"fleet {view['fleet_fame']}")
    cards = [
        f"{counts[place]} {words}"
        for place, words in (("fleet", "in the fleet"), ("stowed", "stowed"))
        if counts[place]
    ]
    permanent = [f"{card['name']} ({card['number']}) {card['marked']}".strip() for card in view["permanent"]]
    rows = [
        ("Now", ". ".join(filter(None, [view["standing"], view["countdown"]])), 2, ""),
        ("Fame", f"{view['total']} ({', '.join(split)})", 1, "bold yellow"),
        (
            "Cards",
            ", ".join(
                [*cards, f"{counts['kingdom']} {'at home' if view['on_voyage'] else 'in the kingdom'}"]
            ),
            1,
            "",
        ),
        ("Permanent", ", ".join(permanent), 5, "magenta"),
        ("Negative", ", ".join(view["negative"]), 3, "red"),
        ("At round end", ", ".join(view["at_round_end"]), 2, ""),
        ("Last move", view["last"], 2, ""),
        ("Unfinished", ", ".join(f"kl {kind}" for kind in view["unfinished"]), 1, "yellow"),
        ("Next", view["next"], 2, "bold"),
    ]
    screen.say(f"{view['name']} (printing {view['printing']})", "bold")
    for label, text, most, style in rows:
        wrapped = textwrap.wrap(
            text, max(20, console.width - _LABEL_WIDTH), max_lines=most, placeholder=" ..."
        )
        for at, line in enumerate(wrapped):
            console.print(Text.assemble((f"{'' if at else label:{_LABEL_WIDTH}}", "dim"), (line, style)))


def draw_list(view: CardList) -> None:
    console = screen.console()
    wide = console.width >= 76
    for place, group in groupby(
        view["cards"], lambda card: "gone" if card["place"] in ("destroyed", "purged") else card["place"]
    ):
        cards = list(group)
        table = plain_table(
            "No.",
            "Card",
            "St",
            *(["Tags"] if wide else []),
            "Produces",
            "On it",
            "Fame",
            right=[0, 2, 5 + wide],
        )
        for card in cards:
            on_it = [
                card["marked"],
                *(f"+{number}" for number in card["stickers"]),
                ("stowed" if card["stowed"] else ""),
                (card["place"] if place == "gone" else ""),
            ]
            name = Text.assemble(
                (card["name"], colour(card)), (f"\n{card['note']}" if card["note"] else "", "dim italic")
            )
            tags = [", ".join(card["tags"])] if wide else []
            table.add_row(
                card["number"],
                name,
                str(card["stage"]),
                *tags,
                card["produces"],
                " ".join(filter(None, on_it)),
                str(card["fame"] or ""),
            )
        fame = f", {sum(card['fame'] for card in cards)} fame" if place != "gone" else ""
        screen.say(f"{place.capitalize()}: {plural(len(cards), 'card')}{fame}", "bold")
        console.print(table)
    if not view["cards"]:
        screen.say("No cards.")


def draw_score(view: Score) -> None:
    table = plain_table("", "", "", "", header=False, right=[0, 2])
    for place, cards in groupby(view["cards"], lambda card: card["place"]):
        table.add_row(
            "",
            place.capitalize(),
            str(view["fleet_fame"] if place == "fleet" else view["kingdom_fame"]),
            style="bold",
        )
        for card in cards:
            several = len(card["parts"]) > 1
            why = "; ".join(
                f"{part['fame']}: {part['why']}" if several else part["why"] for part in card["parts"]
            )
            table.add_row(
                card["number"], Text(card["name"], colour(card)), str(card["fame"]), Text(why, "dim")
            )
    table.add_row(
        "",
        "Purged",
        str(view["purged_fame"]),
        Text(" + ".join(map(str, view["purges"])), "dim not bold"),
        style="bold",
    )
    table.add_row("", "Total", str(view["total"]), style="bold yellow")
    screen.console().print(table)


def draw_path(view: ScorePath) -> None:
    console = screen.console()
    entries: list[PathRow] = [
        *view["entries"],
        {"number": 0, "kind": "score", "label": "Now", "fame": view["total"]},
    ]
    most, room = max(1, *(entry["fame"] or 0 for entry in entries)), max(5, min(console.width, 120) - 46)
    table = plain_table("", "", "", "", "", header=False, right=[0, 3], fixed=[2, 4])
    for entry in entries:
        full, light = "#+" if console.options.ascii_only else "█░"
        bar = (full if entry["kind"] == "score" else light) * round(room * (entry["fame"] or 0) / most)
        fame = "" if entry["fame"] is None else str(entry["fame"])
        table.add_row(
            str(entry["number"] or ""), entry["label"], Text(entry["kind"], "dim"), fame, Text(bar, "yellow")
        )
    console.print(table)

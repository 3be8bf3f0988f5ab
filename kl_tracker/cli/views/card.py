"""One card, its stages drawn side by side."""

from itertools import groupby

from rich import box
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from kl_tracker.campaigns.lookup import BoxView, CardView, SeenCard, StageView
from kl_tracker.cli import screen
from kl_tracker.cli.views.styles import colour
from kl_tracker.text import plural

_STAGE_WIDTH = 38
_PLACES = {
    "kingdom": "in the kingdom",
    "fleet": "in the fleet",
    "stowed": "stowed in the box",
    "box": "undiscovered",
    "main_box": "undiscovered, in the main box",
    "waiting": "waiting for the round's end",
}


def draw_card(view: CardView) -> None:
    if view["hidden"] is True:
        state = "left the game unseen" if view["place"] in ("destroyed", "purged") else "is undiscovered"
        screen.say(f"Card {view['number']} {state}, so it is hidden. --spoilers shows it.")
        return
    console, stages = screen.console(), view["stages"]
    facts = [
        str(_PLACES.get(view["place"], view["place"])),
        *(["parchment"] if view["parchment"] else []),
        *(["two-sided"] if view["choose_side"] else []),
    ]
    facts += [f"worth {view['worth']} fame"] if view["worth"] is not None else []
    screen.say(f"{view['name']} ({view['id']}): {', '.join(facts)}", "bold")
    across = (
        1 if view["parchment"] else max(n for n in (1, 2, 4) if n == 1 or n * _STAGE_WIDTH <= console.width)
    )
    across = min(across, len(stages))
    grid, width = Table.grid(), min(console.width // across, 100 // min(across, 2))
    for _ in range(across):
        grid.add_column(width=width)
    for first in range(0, len(stages), across):
        row = [_panel(view, stage) for stage in stages[first : first + across]]
        height = max(len(console.render_lines(panel, console.options.update_width(width))) for panel in row)
        for panel in row:
            panel.height = height
        grid.add_row(*row)
    console.print(grid)
    for label, text in _footnotes(view):
        console.print(Text.assemble((f"{label}: ", "dim"), text))


def _panel(view: SeenCard, stage: StageView) -> Panel:
    now = stage["stage"] == view["stage"]
    banner = [*stage["tags"], *(["permanent"] if stage["permanent"] else [])]
    banner += ["negative (skull)" if view["skull"] else "negative"] if stage["negative"] else []
    lines = [Text(", ".join(banner), "italic")] if banner else []
    fame = ", plus ".join(filter(None, [str(stage["fame"] or ""), stage["fame_rule"]]))
    facts = [("Produces", stage["produces"], ""), ("Fame", fame, "bold yellow")]
    facts += [(f"To stage {upgrade['to']}", upgrade["cost"], "") for upgrade in stage["upgrades"]]
    lines += [Text.assemble((f"{label}: ", "dim"), (text, style)) for label, text, style in facts if text]
    for effect in stage["effects"]:
        kind = "" if effect["type"] == "text" else f" {effect['type']}"
        text = (effect["does"], "" if effect["in_force"] else "dim strike")
        lines.append(
            Text(effect["does"])
            if view["parchment"]
            else Text.assemble((f"{effect['number']}{kind}: ", "dim"), text)
        )
    for track, boxes in groupby(stage["boxes"], lambda one: one["track"]):
        lines.append(Text(_boxes(track, list(boxes))))
    worn = {
        "Tally": str(stage["tally"] or ""),
        "Stickers": ", ".join(
            f"{s['number']} ({s['name']})" if s["name"] else s["number"] for s in stage["stickers"]
        ),
        "Written": ", ".join(map(str, stage["written"])),
        "Crossed out": stage["crossed_out"],
        "Corrected by you": ", ".join(stage["corrected"]),
    }
    lines += [Text(f"{label}: {text}", "cyan") for label, text in worn.items() if text]
    lines += [Text(", ".join(stage["keywords"]), "dim italic")] if stage["keywords"] else []
    title = Text(f"{stage['stage']} {stage['name']}{' (now)' if now else ''}", "bold")
    return Panel(
        Text("\n").join(lines),
        title=title,
        title_align="left",
        border_style=colour(stage),
        box=box.HEAVY if now else box.ROUNDED,
    )


def _boxes(track: str, boxes: list[BoxView]) -> str:
    drawn = " ".join(f"[{'x' if one['marked'] else one['fame'] or '_'}]" for one in boxes)
    following = next((one for one in boxes if not one["marked"]), None)
    terms = [
        f"{word} {what}"
        for word, what in ((("costs", following["cost"]), ("gives", following["gain"])) if following else ())
        if what
    ]
    return f"{track + ': ' if track else ''}{drawn}{' next ' + ' and '.join(terms) if terms else ''}"


def _footnotes(view: SeenCard) -> list[tuple[str, str]]:
    hidden = [plural(view["led_from_hidden"], "hidden card")] if view["led_from_hidden"] else []
    notes = [
        (f"Ruling, stage {stage['stage']}", ruling) for stage in view["stages"] for ruling in stage["rulings"]
    ]
    notes += [
        ("Leads to", ", ".join(to["number"] if to["hidden"] else to["label"] for to in view["leads_to"])),
        ("Discovered by", ", ".join([*(source["label"] for source in view["led_from"]), *hidden])),
        ("Note", view["note"]),
    ]
    if moves := view["moves"]:
        number = view["number"]
        possible = [f"turn {number} {way['to']} ({way['how']})" for way in moves["turn"]]
        possible += [f"use {number} {effect['effect']}" for effect in moves["use"]]
        possible += [f"mark {number}"] if moves["mark"] or moves["tally"] else []
        notes.append(("Moves", "; ".join(possible)))
    return [(label, text) for label, text in notes if text]

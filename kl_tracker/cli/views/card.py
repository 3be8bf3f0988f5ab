"""Draws one card, with its stages side by side."""

from itertools import groupby

from rich import box
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from kl_tracker.campaigns.lookup.card_view import CardView, SeenCard
from kl_tracker.campaigns.lookup.stage_view import BoxView, EffectView, StageView, StuckView
from kl_tracker.cards.schema import EFFECT_KEYWORDS
from kl_tracker.cli import screen
from kl_tracker.cli.views.styles import colour
from kl_tracker.text import amounts, listing, plural

_STAGE_WIDTH = 38
_NAMESAKES = 6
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
    screen.say(_heading(view), "bold")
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


def _heading(view: SeenCard) -> str:
    facts = [_PLACES.get(view["place"], view["place"])]
    if view["idle"]:
        facts.append(view["idle"])
    if view["parchment"]:
        facts.append("parchment")
    if view["choose_side"]:
        facts.append("two-sided")
    if view["worth"] is not None:
        facts.append(f"worth {view['worth']} fame")
    return f"{view['name']} ({view['id']}): {', '.join(facts)}"


def _panel(view: SeenCard, stage: StageView) -> Panel:
    now = stage["stage"] == view["stage"]
    lines = [Text(_banner(view, stage), "italic"), *_printed(stage)]
    lines += [Text(effect["does"]) if view["parchment"] else _effect(effect) for effect in stage["effects"]]
    for track, boxes in groupby(stage["boxes"], lambda one: one["track"]):
        lines += _track(track, list(boxes))
    lines += [*_markings(stage), Text(", ".join(_keywords_not_shown(stage)), "dim italic")]
    return Panel(
        Text("\n").join(line for line in lines if line),
        title=Text(f"{stage['stage']} {stage['name']}{' (now)' if now else ''}", "bold"),
        title_align="left",
        border_style=colour(stage),
        box=box.HEAVY if now else box.DOUBLE if stage["stage"] in view["named_stages"] else box.ROUNDED,
    )


def _keywords_not_shown(stage: StageView) -> list[str]:
    """Returns the keywords that neither the banner nor an effect's type shows already."""
    return [name for name in stage["keywords"] if name not in ("Permanent", *EFFECT_KEYWORDS.values())]


def _banner(view: SeenCard, stage: StageView) -> str:
    words = list(stage["tags"])
    if stage["permanent"]:
        words.append("permanent")
    if stage["negative"]:
        words.append("negative (skull)" if view["skull"] else "negative")
    return ", ".join(words)


def _printed(stage: StageView) -> list[Text]:
    fame = ", plus ".join(filter(None, [str(stage["fame"] or ""), stage["fame_rule"]]))
    facts = [
        ("Produces", stage["produces"], ""),
        ("Equipped by", listing(stage["equip"], "or"), ""),
        ("While equipped", " or ".join(map(amounts, stage["equipped_production"])), ""),
        ("Fame", fame, "bold yellow"),
        *((f"To stage {upgrade['to']}", upgrade["cost"], "") for upgrade in stage["upgrades"]),
    ]
    return [Text.assemble((f"{label}: ", "dim"), (text, style)) for label, text, style in facts if text]


def _effect(effect: EffectView) -> Text:
    kind = "" if effect["type"] == "text" else f" {effect['type']}"
    text = (effect["does"], "" if effect["in_force"] else "dim strike")
    return Text.assemble((f"{effect['number']}{kind}: ", "dim"), text)


def _track(name: str, boxes: list[BoxView]) -> list[Text]:
    """Returns a line for each run of boxes with the same cost and gain. An empty box shows its fame."""
    lines = []
    for terms, run in groupby(boxes, _terms):
        drawn = " ".join(f"[{'x' if one['marked'] else one['fame'] or '_'}]" for one in run)
        lines.append(Text(f"{drawn} {terms}".strip()))
    if name:
        lines[0] = Text.assemble((f"{name}: ", "dim"), lines[0])
    return lines


def _terms(one: BoxView) -> str:
    asks = [f"at {one['needs_tally']}"] if one["needs_tally"] else []
    if one["cost"]:
        asks.append(f"costs {one['cost']}")
    if not asks:
        return f"gives: {one['gain']}" if one["gain"] else ""
    return ": ".join(filter(None, [", ".join(asks), one["gain"]]))


def _markings(stage: StageView) -> list[Text]:
    written = ", ".join(map(str, stage["written"]))
    if written and stage["rosettes"] > 1:
        written += f" ({len(stage['written'])} of {stage['rosettes']})"
    markings = {
        "Tally": str(stage["tally"] or ""),
        "Stickers": ", ".join(map(_sticker, stage["stickers"])),
        "Written": written,
        "Crossed out": stage["crossed_out"],
        "Corrected by you": ", ".join(stage["corrected"]),
    }
    return [Text(f"{label}: {text}", "cyan") for label, text in markings.items() if text]


def _sticker(sticker: StuckView) -> str:
    if sticker["boxes"]:
        return f"{sticker['number']} ({sticker['name']}, {sticker['marks']} of {sticker['boxes']} marked)"
    return f"{sticker['number']} ({sticker['name']})" if sticker["name"] else sticker["number"]


def _footnotes(view: SeenCard) -> list[tuple[str, str]]:
    hidden = [plural(view["led_from_hidden"], "hidden card")] if view["led_from_hidden"] else []
    notes = [
        (f"Ruling, stage {stage['stage']}", ruling) for stage in view["stages"] for ruling in stage["rulings"]
    ]
    notes += [
        (
            f"Prints, stage {one['stage']}",
            f"{one['was']} at first, {one['now']} later; shown as the {view['own_printing']} print",
        )
        for one in view["reprints"]
    ]
    notes += [
        ("Leads to", ", ".join(to["number"] if to["hidden"] else to["label"] for to in view["leads_to"])),
        ("Discovered by", ", ".join([*(source["label"] for source in view["led_from"]), *hidden])),
        ("Note", view["note"]),
    ]
    if moves := view["moves"]:
        number = view["number"]
        possible = [f"turn {number} {way['to']} ({way['how']}; {way['motion']} it)" for way in moves["turn"]]
        possible += [f"use {number} {effect['effect']}" for effect in moves["use"]]
        if moves["mark"] or moves["tally"]:
            possible.append(f"mark {number}")
        notes.append(("Moves", "; ".join(possible)))
    also = [other["label"] for other in view["namesakes"]]
    notes.append(("Also", ", ".join(also if len(also) <= _NAMESAKES else [*also[:_NAMESAKES], "more"])))
    return [(label, text) for label, text in notes if text]

"""Draws one card, with its stages side by side.

A card has up to four stages (its printed halves), and a stage may have tracks: rows of tick boxes to mark.
A parchment is a card with only instructions on it.
"""

from itertools import groupby

from rich import box
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from kl_tracker.campaigns.lookup.card_view import CardView, SeenCard
from kl_tracker.campaigns.lookup.stage_view import BoxView, EffectView, PlacedStickerView, StageView
from kl_tracker.cards.schema import EFFECT_KEYWORDS
from kl_tracker.cli import screen
from kl_tracker.cli.views.styles import colour
from kl_tracker.text import format_amounts, list_words, plural

_MIN_STAGE_WIDTH = 38
_MAX_OTHER_MATCHES = 6  # of the further cards that fit the name which the player typed
_LOCATION_WORDS = {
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
    max_columns = next((count for count in (4, 2) if count * _MIN_STAGE_WIDTH <= console.width), 1)
    columns = 1 if view["parchment"] else min(max_columns, len(stages))
    width = min(console.width // columns, 100 if columns == 1 else 50)
    grid = Table.grid()
    for _ in range(columns):
        grid.add_column(width=width)
    for first in range(0, len(stages), columns):
        row = [_stage_panel(view, stage) for stage in stages[first : first + columns]]
        height = max(len(console.render_lines(panel, console.options.update_width(width))) for panel in row)
        for panel in row:
            panel.height = height
        grid.add_row(*row)
    console.print(grid)
    for label, text in _footnotes(view):
        console.print(Text.assemble((f"{label}: ", "dim"), text))


def _heading(view: SeenCard) -> str:
    facts = [_LOCATION_WORDS.get(view["place"], view["place"])]
    if view["idle"]:
        facts.append(view["idle"])
    if view["parchment"]:
        facts.append("parchment")
    if view["choose_side"]:
        facts.append("two-sided")
    if view["worth"] is not None:
        facts.append(f"worth {view['worth']} fame")
    return f"{view['name']} ({view['id']}): {', '.join(facts)}"


def _stage_panel(view: SeenCard, stage: StageView) -> Panel:
    is_current = stage["stage"] == view["stage"]
    lines = [Text(_banner_text(view, stage), "italic"), *_printed_facts(stage)]
    lines += [
        Text(effect["does"]) if view["parchment"] else _effect_line(effect) for effect in stage["effects"]
    ]
    for track, boxes in groupby(stage["boxes"], lambda tick_box: tick_box["track"]):
        lines += _track_lines(track, list(boxes))
    lines += [*_marking_lines(stage), Text(", ".join(_keywords_not_shown(stage)), "dim italic")]
    border = box.DOUBLE if stage["stage"] in view["named_stages"] else box.ROUNDED  # as in `card 9:2`
    return Panel(
        Text("\n").join(line for line in lines if line),
        title=Text(f"{stage['stage']} {stage['name']}{' (now)' if is_current else ''}", "bold"),
        title_align="left",
        border_style=colour(stage),
        box=box.HEAVY if is_current else border,
    )


def _keywords_not_shown(stage: StageView) -> list[str]:
    """Returns the keywords that neither the banner nor an effect's type shows already."""
    return [name for name in stage["keywords"] if name not in ("Permanent", *EFFECT_KEYWORDS.values())]


def _banner_text(view: SeenCard, stage: StageView) -> str:
    words = list(stage["tags"])
    if stage["permanent"]:
        words.append("permanent")
    if stage["negative"]:
        words.append("negative (skull)" if view["skull"] else "negative")
    return ", ".join(words)


def _printed_facts(stage: StageView) -> list[Text]:
    fame = ", plus ".join(filter(None, [str(stage["fame"] or ""), stage["fame_rule"]]))
    facts = [
        ("Produces", stage["produces"], ""),
        ("Equipped by", list_words(stage["equip"], "or"), ""),
        ("While equipped", " or ".join(map(format_amounts, stage["equipped_production"])), ""),
        ("Fame", fame, "bold yellow"),
        *((f"To stage {upgrade['to']}", upgrade["cost"], "") for upgrade in stage["upgrades"]),
    ]
    return [Text.assemble((f"{label}: ", "dim"), (text, style)) for label, text, style in facts if text]


def _effect_line(effect: EffectView) -> Text:
    kind = "" if effect["type"] == "text" else f" {effect['type']}"
    text = (effect["does"], "" if effect["in_force"] else "dim strike")
    remark = "" if effect["in_force"] else " (not in force)"
    return Text.assemble((f"{effect['number']}{kind}: ", "dim"), text, (remark, "dim"))


def _track_lines(name: str, boxes: list[BoxView]) -> list[Text]:
    """Returns a line for each run of boxes with the same cost and gain. An empty box shows its fame."""
    lines = []
    for cost_and_gain, similar_boxes in groupby(boxes, _cost_and_gain):
        drawn = " ".join(
            f"[{'x' if tick_box['marked'] else tick_box['fame'] or '_'}]" for tick_box in similar_boxes
        )
        lines.append(Text(f"{drawn} {cost_and_gain}".strip()))
    if name:
        lines[0] = Text.assemble((f"{name}: ", "dim"), lines[0])
    return lines


def _cost_and_gain(tick_box: BoxView) -> str:
    conditions = [f"at {tick_box['needs_tally']}"] if tick_box["needs_tally"] else []
    if tick_box["cost"]:
        conditions.append(f"costs {tick_box['cost']}")
    if not conditions:
        return f"gives: {tick_box['gain']}" if tick_box["gain"] else ""
    return ": ".join(filter(None, [", ".join(conditions), tick_box["gain"]]))


def _marking_lines(stage: StageView) -> list[Text]:
    written = ", ".join(map(str, stage["written"]))
    if written and stage["rosettes"] > 1:  # a rosette is a printed space to write fame in
        written += f" ({len(stage['written'])} of {stage['rosettes']})"
    markings = {
        "Tally": str(stage["tally"] or ""),
        "Stickers": ", ".join(map(_sticker_text, stage["stickers"])),
        "Written": written,
        "Crossed out": stage["crossed_out"],
        "Corrected by you": ", ".join(stage["corrected"]),
    }
    return [Text(f"{label}: {text}", "cyan") for label, text in markings.items() if text]


def _sticker_text(sticker: PlacedStickerView) -> str:
    if sticker["boxes"]:
        return f"{sticker['number']} ({sticker['name']}, {sticker['marks']} of {sticker['boxes']} marked)"
    return f"{sticker['number']} ({sticker['name']})" if sticker["name"] else sticker["number"]


def _footnotes(view: SeenCard) -> list[tuple[str, str]]:
    """Returns the label and the text of each line below the card."""
    notes = [
        (f"Ruling, stage {stage['stage']}", ruling) for stage in view["stages"] for ruling in stage["rulings"]
    ]
    for change in view["reprints"]:
        text = f"{change['was']} at first, {change['now']} later; shown as the {view['own_printing']} print"
        notes.append((f"Prints, stage {change['stage']}", text))
    leads_to = [card["number"] if card["hidden"] else card["label"] for card in view["leads_to"]]
    discovered_by = [card["label"] for card in view["led_from"]]
    if view["led_from_hidden"]:
        discovered_by.append(plural(view["led_from_hidden"], "hidden card"))
    other_matches = [card["label"] for card in view["namesakes"]]
    if len(other_matches) > _MAX_OTHER_MATCHES:
        other_matches[_MAX_OTHER_MATCHES:] = ["more"]
    notes += [
        ("Leads to", ", ".join(leads_to)),
        ("Discovered by", ", ".join(discovered_by)),
        ("Note", view["note"]),
        ("Moves", "; ".join(_possible_commands(view))),
        ("Also", ", ".join(other_matches)),
    ]
    return [(label, text) for label, text in notes if text]


def _possible_commands(view: SeenCard) -> list[str]:
    moves, number = view["moves"], view["number"]
    if not moves:
        return []
    commands = [f"turn {number} {turn['to']} ({turn['how']}; {turn['motion']} it)" for turn in moves["turn"]]
    commands += [f"use {number} {effect['effect']}" for effect in moves["use"]]
    if moves["mark"] or moves["tally"]:
        commands.append(f"mark {number}")
    return commands

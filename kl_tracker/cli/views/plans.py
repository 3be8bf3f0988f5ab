"""Draws the planner's plans for card 159 side by side: one for each aim, such as the highest score.

Card 159 ends Distant Lands. Ships open trade routes, whose seats bring persons home, and crates bring other
cards. A plan says which cards to use for each, and which to bring.
"""

from collections.abc import Callable, Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from kl_tracker.campaigns.card_159.homecoming import SortedCard
from kl_tracker.campaigns.card_159.plans import DistinctPlan, Plans
from kl_tracker.cards.ids import DEFAULT_SET, format_ids
from kl_tracker.cli import screen
from kl_tracker.cli.views.styles import draw_lines
from kl_tracker.cli.wording import command, quoted
from kl_tracker.text import list_words, plural

_RESERVED_LINES = 7  # lines for the command, the first sentence, the notes and the next prompt
# The label of a row, and the key of its cards in a plan.
_CARD_ROWS = {"Trade": "trade", "Crates": "crates", "Bring": "join"}
_DescribeCards = Callable[[Sequence[SortedCard]], str]  # `_titles`, `_numbers` or `_count`


def draw_plans(view: Plans, *, detail: bool = False) -> None:
    """Draws the plans on one screen. With `detail`, the reasons come first and the totals stay in sight."""
    routes, places = plural(view["routes"], "route"), plural(view["crate_places"], "crate place")
    screen.say(f"If you went home now: the fleet can open {routes} and has {places}.", "bold")
    if detail:
        _draw_reasons(view)
        _draw_left_behind(view)
    screen.console().print(_table(view, _titles, detail=True) if detail else _table_that_fits(view))
    if view["keep"]:
        screen.say(f"Keeping those cards costs {view['cost_of_keeping']} fame against the best plan.")
    draw_lines(view["lines"])
    if view["written_to"]:
        screen.say(f"If you have left out upgrades or marks, run {command('check')} and plan again.")
        screen.say(
            f"Wrote the plan for {view['title'].lower()}. Carry it out with: "
            f"{command('finish')} --plan {quoted(view['written_to'])}",
            "green",
        )
    elif not detail:
        screen.say("For every title, the reasons and what is left behind, add --detail.", "dim")


def _titles(cards: Sequence[SortedCard]) -> str:
    return ", ".join(card["label"] for card in cards)


def _numbers(cards: Sequence[SortedCard]) -> str:
    return format_ids((card["id"] for card in cards), DEFAULT_SET)


def _count(cards: Sequence[SortedCard]) -> str:
    return plural(len(cards), "card")


def _table_that_fits(view: Plans) -> Table:
    """Returns the table with card titles, or with numbers or counts if that is too tall for the screen."""
    console = screen.console()
    for describe in (_titles, _numbers):
        table = _table(view, describe)
        if len(console.render_lines(table)) <= console.height - _RESERVED_LINES:
            return table
    return _table(view, _count)


def _table(view: Plans, describe: _DescribeCards, *, detail: bool = False) -> Table:
    plans = view["choices"]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    table.add_column("", style="dim", no_wrap=True)
    for plan in plans:
        table.add_column(Text(_heading(plan, len(plans))), overflow="fold", ratio=1)
    if view["words"]["goal"]:
        table.add_row("Goal", *(plan["words"]["goal"] for plan in plans))
    for label, key in _CARD_ROWS.items():
        if any(plan["piles"][key] for plan in plans):
            table.add_row(label, *(describe(plan["piles"][key]) or "-" for plan in plans))
    if detail:
        table.add_row("Box keeps", *(plan["words"]["to_main_box"] or "-" for plan in plans))
    table.add_row("Produces", *(_production(plan, detail) for plan in plans))
    table.add_row("To gain", *(f"{plan['growth']} fame" for plan in plans))
    table.add_row(
        "Total", *(Text(f"{plan['total']} (purge {plan['purge_fame']})", "bold yellow") for plan in plans)
    )
    return table


def _heading(plan: DistinctPlan, plan_count: int) -> str:
    if plan_count == 1:
        return "The best plan for every aim"
    return list_words([plan["titles"][0], *map(str.lower, plan["titles"][1:])])


def _production(plan: DistinctPlan, detail: bool) -> str:
    resources = f": {plan['produces']}" if detail and plan["produces"] else ""
    return f"{plan['production']}{resources}"


def _draw_reasons(view: Plans) -> None:
    if view["reasons"]:
        order = " / ".join(plan["title"].lower() for plan in view["choices"])
        screen.say(f"Where they differ ({order}):", "bold")
    for difference in view["reasons"]:
        fates, reason = " / ".join(difference["fates"]), f" ({difference['reason']})"
        line = Text.assemble(f"  {_titles(difference['cards'])}: ", (fates, "cyan"), (reason, "dim"))
        screen.console().print(line)


def _draw_left_behind(view: Plans) -> None:
    labels_by_reason: dict[str, list[str]] = {}
    for card in view["left_behind"]:
        benefits = [f"{card['growth']} to gain"] if card["growth"] else []
        if card["production"]:
            benefits.append(f"produces {card['production']}")
        labels_by_reason.setdefault(f"{', '.join(benefits)}; needs {card['needs']}", []).append(card["label"])
    if labels_by_reason:
        screen.say(f"Left behind by the plan for {view['title'].lower()}:", "bold")
    for reason, labels in labels_by_reason.items():
        screen.say(f"  {', '.join(labels)}: {reason}")

"""Draws the plans for card 159 side by side."""

from collections.abc import Callable, Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from kl_tracker.campaigns.card_159.homecoming import SortedCard
from kl_tracker.campaigns.card_159.plans import DistinctPlan, Plans
from kl_tracker.cards.ids import DEFAULT_SET, ranges
from kl_tracker.cli import screen
from kl_tracker.cli.wording import command, quoted
from kl_tracker.text import listing, plural

_AROUND_THE_TABLE = 7  # lines for the command, the first sentence, the notes and the next prompt
_PILES = {"Trade": "trade", "Crates": "crates", "Bring": "join"}
_Naming = Callable[[Sequence[SortedCard]], str]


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
    for line in view["lines"]:
        screen.say(f"! {line['text']}", "yellow")
    if view["written_to"]:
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
    return ranges((card["id"] for card in cards), DEFAULT_SET)


def _count(cards: Sequence[SortedCard]) -> str:
    return plural(len(cards), "card")


def _table_that_fits(view: Plans) -> Table:
    """Returns the table with card titles, or with numbers or counts if that is too tall for the screen."""
    console = screen.console()
    for naming in (_titles, _numbers):
        table = _table(view, naming)
        if len(console.render_lines(table)) <= console.height - _AROUND_THE_TABLE:
            return table
    return _table(view, _count)


def _table(view: Plans, naming: _Naming, *, detail: bool = False) -> Table:
    plans = view["choices"]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    table.add_column("", style="dim", no_wrap=True)
    for plan in plans:
        table.add_column(Text(_heading(plan, len(plans))), overflow="fold", ratio=1)
    if view["words"]["goal"]:
        table.add_row("Goal", *(plan["words"]["goal"] for plan in plans))
    for label, pile in _PILES.items():
        if any(plan["piles"][pile] for plan in plans):
            table.add_row(label, *(naming(plan["piles"][pile]) or "-" for plan in plans))
    if detail:
        table.add_row("Box keeps", *(plan["words"]["to_main_box"] or "-" for plan in plans))
    table.add_row("Produces", *(_production(plan, detail) for plan in plans))
    table.add_row("To gain", *(f"{plan['growth']} fame" for plan in plans))
    table.add_row(
        "Total", *(Text(f"{plan['total']} (purge {plan['purge_fame']})", "bold yellow") for plan in plans)
    )
    return table


def _heading(plan: DistinctPlan, among: int) -> str:
    if among == 1:
        return "The best plan for every aim"
    return listing([plan["titles"][0], *map(str.lower, plan["titles"][1:])])


def _production(plan: DistinctPlan, detail: bool) -> str:
    return (
        f"{plan['production']}: {plan['produces']}"
        if detail and plan["produces"]
        else str(plan["production"])
    )


def _draw_reasons(view: Plans) -> None:
    if view["reasons"]:
        order = " / ".join(plan["title"].lower() for plan in view["choices"])
        screen.say(f"Where they differ ({order}):", "bold")
    for one in view["reasons"]:
        fates = " / ".join(one["fates"])
        screen.console().print(
            Text.assemble(f"  {_titles(one['cards'])}: ", (fates, "cyan"), (f" ({one['reason']})", "dim"))
        )


def _draw_left_behind(view: Plans) -> None:
    alike: dict[str, list[str]] = {}
    for card in view["left_behind"]:
        gives = [f"{card['growth']} to gain"] if card["growth"] else []
        if card["production"]:
            gives.append(f"produces {card['production']}")
        alike.setdefault(f"{', '.join(gives)}; needs {card['needs']}", []).append(card["label"])
    if alike:
        screen.say(f"Left behind by the plan for {view['title'].lower()}:", "bold")
    for reason, labels in alike.items():
        screen.say(f"  {', '.join(labels)}: {reason}")

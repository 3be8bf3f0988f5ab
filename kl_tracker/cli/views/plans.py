"""The planner's plans side by side."""

from rich import box
from rich.table import Table
from rich.text import Text

from kl_tracker.campaigns.planning import Plans
from kl_tracker.cli import screen
from kl_tracker.text import plural

_MISSES_SHOWN = 5


def draw_plans(view: Plans) -> None:
    console, plans = screen.console(), view["plans"]
    if not view["differences"]:
        plans = [{**plans[0], "title": "The best plan for every aim"}]
    routes, places = plural(view["routes"], "route"), plural(view["crate_places"], "crate place")
    screen.say(f"If you went home now: the fleet can open {routes} and has {places}.", "bold")
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    table.add_column("", style="dim", no_wrap=True)
    for plan in plans:
        table.add_column(Text(plan["title"]), overflow="fold", ratio=1)
    table.add_row(
        "Total", *(Text(f"{plan['total']} (purge {plan['purge_fame']})", "bold yellow") for plan in plans)
    )
    table.add_row("To gain", *(f"{plan['growth']} fame" for plan in plans))
    table.add_row(
        "Produces",
        *(f"{plan['production']}{': ' if plan['produces'] else ''}{plan['produces']}" for plan in plans),
    )
    for label, key in (
        ("Goal", "goal"),
        ("Trade", "trade"),
        ("Crates", "crates"),
        ("Bring", "join"),
        ("Box keeps", "to_main_box"),
    ):
        table.add_row(label, *(plan["words"][key] or "-" for plan in plans))
    console.print(table)
    if view["keep"]:
        screen.say(
            f"Keeping those cards costs {view['cost_of_keeping']} fame against the best plan without that "
            "wish."
        )
    if view["differences"]:
        screen.say("Where they differ:", "bold")
    for difference in view["differences"]:
        console.print(
            Text.assemble(
                f"  {difference['label']}: ",
                (" / ".join(difference["fates"]), "cyan"),
                (f" ({difference['reason']})", "dim"),
            )
        )
    if missed := view["left_behind"]:
        screen.say(f"Left behind by the plan for {view['title'].lower()}:", "bold")
        for card in missed[:_MISSES_SHOWN]:
            screen.say(
                f"  {card['label']}: {card['growth']} to gain, produces {card['production']}; needs "
                f"{card['needs']}"
            )
        if len(missed) > _MISSES_SHOWN:
            screen.say(f"  and {len(missed) - _MISSES_SHOWN} more", "dim")
    if view["written_to"]:
        screen.say(
            f"Wrote the plan for {view['title'].lower()}. Carry it out with: "
            f"kl finish --plan {view['written_to']}",
            "green",
        )

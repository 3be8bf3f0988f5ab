"""Search results, the glossary, trees, stickers and print changes."""

from rich.text import Text
from rich.tree import Tree

from kl_tracker.campaigns.desk import View
from kl_tracker.cli import screen
from kl_tracker.cli.views.styles import hidden_note, plain_table
from kl_tracker.text import plural


def draw_found(view: View) -> None:
    table = plain_table("", "", "", header=False, right=[0], fixed=[2])
    for card in view["cards"]:
        place = "" if card["place"] == "box" else card["place"].replace("_", " ")
        table.add_row(card["number"], " / ".join(card["titles"]), Text(place, "dim"))
    if view["cards"]:
        screen.console().print(table)
    screen.say(
        f"{plural(len(view['cards']), 'card')}." + f" {hidden_note(view['hidden'])}" * bool(view["hidden"]),
        "dim",
    )


def draw_keyword(view: View) -> None:
    screen.say(view["name"], "bold")
    screen.say(view["means"])
    draw_found(view)


def draw_glossary(view: View) -> None:
    for keyword in view["keywords"]:
        screen.console().print(Text.assemble((f"{keyword['name']}: ", "bold cyan"), keyword["means"]))


def draw_tree(view: View) -> None:
    def label(node: View) -> Text:
        return Text(node["label"] + " (see above)" * node["repeated"], "dim" if node["hidden"] else "")

    def grow(branch: Tree, node: View) -> Tree:
        for child in node["leads_to"]:
            grow(branch.add(label(child)), child)
        return branch

    screen.console().print(grow(Tree(label(view)), view))


def draw_stickers(view: View) -> None:
    table = plain_table("No.", "Name", "Gives", right=[0])
    for sticker in view["stickers"]:
        table.add_row(sticker["number"], sticker["name"], sticker["gives"])
    screen.console().print(table)


def draw_changes(view: View) -> None:
    for change in view["changes"]:
        screen.say(f"{change['printing']}: {change['summary']} {change['detail']}".strip())
        if change["cards"]:
            screen.say(f"  Cards: {', '.join(card['number'] for card in change['cards'])}", "dim")
        if change["hidden"]:
            screen.say(f"  {hidden_note(change['hidden'])}", "dim")

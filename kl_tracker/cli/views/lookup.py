"""Draws the glossary, the tree of cards that a card leads to, the stickers, and what reprints changed."""

from rich.text import Text
from rich.tree import Tree

from kl_tracker.campaigns.lookup.card_search import FoundCard
from kl_tracker.campaigns.lookup.card_tree import TreeNode
from kl_tracker.campaigns.lookup.glossary import Glossary, KeywordView, Stickers
from kl_tracker.campaigns.lookup.print_changes import ChangeView, PrintingChanges
from kl_tracker.cards.ids import HOME_SET
from kl_tracker.cli import screen
from kl_tracker.cli.views.search import draw_cards
from kl_tracker.cli.views.styles import hidden_cards_note
from kl_tracker.cli.views.tables import Cell, draw_side_by_side, draw_table, headings
from kl_tracker.cli.wording import command
from kl_tracker.text import plural


def draw_keyword(view: KeywordView) -> None:
    screen.say(view["name"], "bold")
    screen.say(view["means"])
    for note in view["notes"]:
        screen.say(note, "dim")
    draw_cards(view, _stages_that_match)


def _stages_that_match(card: FoundCard) -> str:
    if [stage["stage"] for stage in card["stages"]] == [card["stage"]]:
        return card["name"]
    stages = (
        f"stage {stage['stage']}" + ("" if stage["name"] == card["name"] else f" {stage['name']}")
        for stage in card["stages"]
    )
    return f"{card['name']}: {', '.join(stages)}"


def draw_glossary(view: Glossary) -> None:
    for keyword in view["keywords"]:
        screen.console().print(Text.assemble((f"{keyword['name']}: ", "bold cyan"), keyword["means"]))


def draw_keyword_names(view: Glossary) -> None:
    draw_side_by_side([Text(keyword["name"], "cyan") for keyword in view["keywords"]])
    screen.say(f"{command('keyword NAME')} explains one, and --long all.", "dim")


def draw_tree(view: TreeNode) -> None:
    def label(node: TreeNode) -> Text:
        suffix = " (see above)" if node["repeated"] else ""
        return Text(node["label"] + suffix, "dim" if node["hidden"] else "")

    def add_children(branch: Tree, node: TreeNode) -> Tree:
        for child in node["leads_to"]:
            add_children(branch.add(label(child)), child)
        return branch

    screen.console().print(add_children(Tree(label(view)), view))


def draw_stickers(view: Stickers) -> None:
    rows = [[sticker["number"], sticker["name"], sticker["gives"]] for sticker in view["stickers"]]
    draw_table([headings("No.", "Name", "Gives"), *rows], right=[0])


def draw_changes(view: PrintingChanges) -> None:
    for card_set in view["sets"]:
        screen.say(f"{card_set['name']}; yours is taken for the {card_set['printing']} print", "bold")
        if card_set["set"] == HOME_SET:
            _draw_base_game_changes(card_set["changes"])
        else:
            _draw_expansion_changes(card_set["changes"])


def _draw_expansion_changes(changes: list[ChangeView]) -> None:
    for change in changes:
        screen.say(f"{change['printing']}: {change['summary']} {change['detail']}".strip())
        if change["cards"]:
            screen.say(f"  Cards: {', '.join(card['label'] for card in change['cards'])}", "dim")
        if change["hidden"]:
            screen.say(f"  {hidden_cards_note(change['hidden'])}", "dim")


def _draw_base_game_changes(changes: list[ChangeView]) -> None:
    rows: list[list[Cell]] = []
    for change in changes:
        if not (change["cards"] or change["hidden"]):
            screen.say(change["summary"])
        for card in change["cards"]:
            printing = card["printing"] if card["held"] else ""
            rows.append([card["number"], card["title"], change["was"], change["now"], (printing, "cyan")])
    if rows:
        draw_table([headings("No.", "Stage", "First", "Later", "Yours"), *rows], right=[0], fixed=[4])
    if hidden := sum(change["hidden"] for change in changes):
        screen.say(f"{plural(hidden, 'difference')} on undiscovered cards; --spoilers shows all.", "dim")

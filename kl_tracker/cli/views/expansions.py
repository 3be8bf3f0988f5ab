"""Draws the expansions of a campaign, and the cards that wait in its main box (the base game's box).

The score path on that box has a fixed number of places, and most expansions take one of them.
"""

from kl_tracker.campaigns.kingdom.expansions import Expansions, MainBox
from kl_tracker.cli import screen
from kl_tracker.cli.views.tables import Cell, draw_table, headings
from kl_tracker.cli.wording import worded
from kl_tracker.text import plural

_STATE_WORDS_AND_STYLES = {
    "played": ("played", ""),
    "playing": ("being played", "bold"),
    "offered": ("to play", ""),
    "not_owned": ("not owned", "dim"),
    "out_of_reach": ("out of reach", "dim"),
}


def draw_expansions(view: Expansions) -> None:
    screen.say(f"{view['places_used']} of the score path's {view['places']} places are used.", "bold")
    rows: list[list[Cell]] = []
    for expansion in view["expansions"]:
        state, style = _STATE_WORDS_AND_STYLES[expansion["state"]]
        box = f"in the {expansion['box']} box" if expansion["box"] not in ("", expansion["name"]) else ""
        remark = plural(expansion["places"], "place") if expansion["places"] != 1 else box
        score = "" if expansion["score"] is None else f"{expansion['score']} fame"
        rows.append([(expansion["name"], style), (state, style), score, (remark, "dim")])
    draw_table(rows, right=[2])
    if view["swaps"]:
        screen.say(worded("You added cards that are now bundled.", view["swaps"]))


def draw_main_box(view: MainBox) -> None:
    if not view["cards"]:
        screen.say("No card of an expansion waits in the main box.")
        return
    rows: list[list[Cell]] = [headings("card", "box", "discovered by")]
    for card in view["cards"]:
        sources = ", ".join(source["label"] for source in card["led_from"])
        rows.append([card["id"], card["box"], sources or ("no card that you hold", "dim")])
    draw_table(rows, fixed=[0, 1])

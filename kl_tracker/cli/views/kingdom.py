"""Draws the status, the card list, the score and the score path.

Fame is the game's word for points. The score path is the row of scores and purges on the game box. The
briefing reminds the player of threats, unclaimed rewards, the last moves and their own notes.
"""

from datetime import datetime
from itertools import groupby

from rich.text import Text

from kl_tracker.campaigns.card_rows import CardRow
from kl_tracker.campaigns.kingdom.briefing import Briefing, NoteRow
from kl_tracker.campaigns.kingdom.card_list import CardList, ListedCard
from kl_tracker.campaigns.kingdom.score import PathRow, Score, ScoredCard, ScorePath
from kl_tracker.campaigns.kingdom.status import Status
from kl_tracker.cards.card_sets import SCORE_PATH_SPACES
from kl_tracker.cards.ids import number_of
from kl_tracker.cli import screen
from kl_tracker.cli.views.styles import card_label, colour, draw_lines
from kl_tracker.cli.views.tables import Cell, Fact, draw_facts, draw_side_by_side, draw_table, headings
from kl_tracker.cli.wording import command, command_of, worded
from kl_tracker.text import plural

_RESERVED_LINES = 4  # lines of the screen that go to the command, the title, the prompt and its toolbar
_MIN_WIDTH_FOR_TAGS = 76


def draw_status(view: Status) -> None:
    """Draws the status on one screen, truncating the longest facts if needed."""
    counts, briefing, played = view["counts"], view["briefing"], view["expansions_played"]
    fame_parts = [f"kingdom {view['kingdom_fame']}", f"purged {view['purged_fame']}"]
    if view["on_voyage"]:
        fame_parts.insert(1, f"fleet {view['fleet_fame']}")
    card_counts = [
        f"{counts[place]} {words}"
        for place, words in (("fleet", "in the fleet"), ("stowed", "stowed"))
        if counts[place]
    ]
    card_counts.append(f"{counts['kingdom']} {'at home' if view['on_voyage'] else 'in the kingdom'}")
    permanent = [f"{card_label(card)} {card['marked']}".strip() for card in view["permanent"]]
    threats = set(map(card_label, briefing["threats"]))  # these have a line of their own
    facts = [
        ("Now", ". ".join(filter(None, [view["standing"], view["countdown"]])), ""),
        ("Fame", f"{view['total']} ({', '.join(fame_parts)})", "bold yellow"),
        ("!", "\n".join(worded(line["text"], line["next"]) for line in view["lines"]), "yellow"),
        ("Cards", ", ".join(card_counts), ""),
        ("Expansions", f"{played} of {SCORE_PATH_SPACES} places used" if played else "", ""),
        ("Permanent", ", ".join(permanent), "magenta"),
        ("Negative", ", ".join(label for label in view["negative"] if label not in threats), "red"),
        ("At round end", ", ".join(label for label in view["at_round_end"] if label not in threats), ""),
        *_briefing_facts(briefing),
        ("Own sets", "\n".join(view["problems"]), "yellow"),
        ("Now bundled", worded("", view["swaps"]).strip(), ""),
        ("Unfinished", ", ".join(command(kind) for kind in view["unfinished"]), "yellow"),
        ("Next", _next_step(view), "bold"),
    ]
    screen.say(f"{view['name']} (printing {view['printing']})", "bold")
    draw_facts(facts, max_lines=max(len(facts), screen.console().height - _RESERVED_LINES))


def draw_briefing(briefing: Briefing) -> None:
    draw_facts(_briefing_facts(briefing), max_lines=max(8, screen.console().height - _RESERVED_LINES))


def _next_step(view: Status) -> str:
    """Says what to do next. It names only the box's top card, since a number of cards could be a spoiler."""
    offer, top_card = view["offers"][0], view["top_of_box"]
    reason = f"with card {number_of(top_card)} on top of the box" if top_card else f"to {offer['purpose']}"
    return f"{command_of(offer)}, {reason}"


def _briefing_facts(briefing: Briefing) -> list[Fact]:
    threats = [
        f"{card_label(threat)}{', if in play' if threat['if_in_play'] else ''}: {threat['text']}"
        for threat in briefing["threats"]
    ]
    rewards = [f"{card_label(reward)}: {reward['text']}" for reward in briefing["rewards"]]
    moves = [move["text"] for move in briefing["last_moves"]]
    facts = [("Threats", "\n".join(threats), "red"), ("Not yet taken", "\n".join(rewards), "green")]
    if briefing["paused"]:
        facts.append(("Last played", f"{briefing['ago']}, on {_day(briefing['last_played'])}", "bold"))
        facts.append(("Last moves", "\n".join(moves), ""))
    else:
        facts.append(("Last move", "".join(moves[-1:]), ""))
    notes = [_note_text(note) for note in briefing["notes"] if note["current"] or briefing["paused"]]
    return [*facts, ("Your note", "\n".join(notes), "italic")]


def _day(timestamp: str) -> str:
    return datetime.fromisoformat(timestamp).astimezone().date().isoformat()


def _note_text(note: NoteRow) -> str:
    return f"Round {note['round']}: {note['text']}" if note["round"] else note["text"]


def draw_list(view: CardList, *, long: bool = False) -> None:
    """Draws the cards by place. Those that would overflow a terminal go side by side, unless `long`."""
    is_wide = screen.console().width >= _MIN_WIDTH_FOR_TAGS
    is_brief = not long and _overflows(len(view["cards"]) + 2)
    for index, (section, group) in enumerate(groupby(view["cards"], _list_section)):
        cards = list(group)
        fame = f", {sum(card['fame'] for card in cards)} fame" if section != "gone" else ""
        hint = " (--long for tags and production)" if is_brief and index == 0 else ""
        screen.say(f"{section.capitalize()}: {plural(len(cards), 'card')}{fame}{hint}", "bold")
        if is_brief:
            draw_side_by_side([_brief_entry(card) for card in cards])
        else:
            titles = headings("No.", "Card", "St", "Tags" if is_wide else "", "Produces", "On it", "Fame")
            draw_table([titles, *(_list_row(card, is_wide) for card in cards)], right=[0, 2, 6])
    if not view["cards"]:
        screen.say("No cards.")
    draw_lines(view["lines"])


def _list_section(card: ListedCard) -> str:
    return "gone" if card["place"] in ("destroyed", "purged") else card["place"]


def _overflows(lines: int) -> bool:
    return screen.prints_to_terminal() and lines > screen.console().height - _RESERVED_LINES


def _brief_entry(card: CardRow) -> Text:
    """Returns a card's number, its title and any fame that it has."""
    fame = [(f" {card['fame']:+}", "bold yellow")] if card["fame"] else []
    return Text.assemble((f"{card['number']} ", "dim"), (card["name"], colour(card)), *fame)


def _list_row(card: ListedCard, with_tags: bool) -> list[Cell]:
    markings = [card["marked"], *(f"+{number}" for number in card["stickers"]), card["idle"]]
    if card["stowed"]:
        markings.append("stowed")
    if card["place"] in ("destroyed", "purged"):
        markings.append(card["place"])
    return [
        card["number"],
        ("\n".join(filter(None, [card["name"], card["note"]])), colour(card)),
        str(card["stage"]),
        ", ".join(card["tags"]) if with_tags else "",
        card["produces"],
        " ".join(filter(None, markings)),
        str(card["fame"] or ""),
    ]


def draw_score(view: Score, *, long: bool = False) -> None:
    """Draws each card's fame. On a small terminal, cards with only printed fame go side by side."""
    is_brief = not long and _overflows(len(view["cards"]) + 3)
    rows: list[list[Cell]] = []
    for place, group in groupby(view["cards"], lambda card: card["place"]):
        cards = list(group)
        fame = view["fleet_fame"] if place == "fleet" else view["kingdom_fame"]
        rows.append(["", (place.capitalize(), "bold"), (str(fame), "bold"), ""])
        rows += [_score_row(card) for card in cards if not (is_brief and card["as_printed"])]
        if is_brief:
            draw_table(rows, right=[0, 2])
            draw_side_by_side([_brief_entry(card) for card in cards if card["as_printed"]])
            rows = []
    purges = " + ".join(map(str, view["purges"]))
    rows.append(["", ("Purged", "bold"), (str(view["purged_fame"]), "bold"), (purges, "dim")])
    rows.append(["", ("Total", "bold yellow"), (str(view["total"]), "bold yellow"), ""])
    draw_table(rows, right=[0, 2])
    draw_lines(view["lines"])


def _score_row(card: ScoredCard) -> list[Cell]:
    parts = card["parts"]
    reasons = [part["why"] if len(parts) == 1 else f"{part['fame']}: {part['why']}" for part in parts]
    return [card["number"], (card["name"], colour(card)), str(card["fame"]), ("; ".join(reasons), "dim")]


def draw_path(view: ScorePath) -> None:
    console = screen.console()
    entries: list[PathRow] = [
        *view["entries"],
        {"number": 0, "kind": "score", "label": "Now", "fame": view["total"]},
    ]
    highest_fame = max(1, *(entry["fame"] or 0 for entry in entries))
    longest_bar = max(5, min(console.width, 120) - 46)  # the other columns take up to 46
    score_block, purge_block = ("#", "+") if console.options.ascii_only else ("█", "░")
    rows: list[list[Cell]] = []
    for entry in entries:
        block = score_block if entry["kind"] == "score" else purge_block
        bar = block * round(longest_bar * (entry["fame"] or 0) / highest_fame)
        fame = "" if entry["fame"] is None else str(entry["fame"])
        rows.append(
            [str(entry["number"] or ""), entry["label"], (entry["kind"], "dim"), fame, (bar, "yellow")]
        )
    draw_table(rows, right=[0, 3], fixed=[2, 4])
    draw_lines(view["lines"])

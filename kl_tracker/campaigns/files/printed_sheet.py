"""The kingdom as one printable page."""

from html import escape

from kl_tracker.campaigns.desk import Seat
from kl_tracker.campaigns.overview import CardRow, card_row, sides, standing, totals
from kl_tracker.rules.state import fame

_STYLE = """
@page { size: A4; margin: 10mm }
body { font: 9pt/1.25 system-ui, sans-serif; color: #111; max-width: 190mm; margin: 0 auto }
h1 { font-size: 15pt; margin: 0; overflow-wrap: anywhere }
h2 { font-size: 1.1em; margin: .6em 0 .2em; border-bottom: 1px solid; break-after: avoid }
header p { margin: .2em 0 }
main { columns: 3; column-gap: 5mm }
main.full { columns: 4; font-size: 7.5pt; line-height: 1.15; column-gap: 3mm }
main p { display: flex; gap: .4em; margin: 0; border-bottom: 1px dotted #bbb; break-inside: avoid }
main span { flex: 1; min-width: 0; overflow-wrap: anywhere }
i { font-style: normal; color: #555 }
.negative span { color: #a11 }
"""
_ROOMY = 130
_NOTE = 60


def write(seat: Seat) -> str:
    game, sums = seat.game, totals(seat.game)
    parts = []
    for title, side in zip(("Fleet", "Kingdom"), sides(game), strict=True):
        if side:
            parts.append(f"<h2>{title}: {fame.fame_of(side)} fame</h2>")
            parts += [_card(card_row(seat.sight, face, side)) for face in side]
    if game.progress.path:
        parts.append("<h2>Score path</h2>")
    for entry in game.progress.path:
        value = "" if entry.fame is None else entry.fame
        parts.append(f"<p><span>{escape(entry.label)} <i>{entry.kind}</i></span><b>{value}</b></p>")
    name, body = escape(seat.campaign.name), "\n".join(parts)
    return (
        f'<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>{name}</title><style>'
        f"{_STYLE}</style>\n"
        f"<header><h1>{name}</h1><p>{standing(game)}. Printing {game.progress.printing}. "
        f"<b>Total {sums['total']} fame</b>, of which {sums['purged_fame']} purged.</p></header>\n"
        f'<main class="{"full" if len(parts) > _ROOMY else ""}">\n{body}\n</main></html>\n'
    )


def _card(row: CardRow) -> str:
    note = row["note"][:_NOTE] + ("..." if len(row["note"]) > _NOTE else "")
    extras = [
        f"st. {row['stage']}" if row["stage"] > 1 else "",
        " ".join(f"+{number}" for number in row["stickers"]),
        row["marked"] if row["marks"] else "",
        "stowed" if row["stowed"] else "",
        note,
    ]
    return (
        f'<p class="{"negative" if row["negative"] else ""}"><i>{row["number"]}</i>'
        f"<span>{escape(row['name'])} <i>{escape(' '.join(filter(None, extras)))}</i></span><b>"
        f"{row['fame'] or ''}</b></p>"
    )

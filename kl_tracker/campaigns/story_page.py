"""The story as one HTML page that needs no other file, no script and no network."""

from collections.abc import Callable, Iterable
from datetime import datetime
from html import escape
from itertools import groupby
from math import ceil, floor, log10
from pathlib import Path

from kl_tracker.campaigns.desk import Desk
from kl_tracker.campaigns.files import saving
from kl_tracker.campaigns.results import Written, said, telling
from kl_tracker.campaigns.story import Chapter, PathLine, Story, StoryCard, story, when
from kl_tracker.text import listing, plural

_STYLE = Path(__file__).with_suffix(".css")
_BANNERS = ("seafaring", "person", "building", "land")
_PURGED_BY_NAME = 8
# Hills, trees and a castle, as one outline.
_SKYLINE = (
    "M0 80V72Q60 58 120 66L126 50L132 66L138 46L145 66H168V44H172V40H176V44H180V40H184V44H188V54H204V30H201"
    "L214 10V0L226 3L215 7V10L227 30H224V46H232V38H236V42H241V38H245V42H250V38H254V46H260V26H257L269 8L281 26"
    "H278V54H292V44H296V40H300V44H304V40H308V44H312V66H336V58L345 51L354 58V67H362L368 50L374 67"
    "Q430 62 480 72V80H252V68A9 9 0 0 0 234 68V80Z"
)


def save(desk: Desk, path: Path, ask: Callable[[str], bool] | None = None) -> Written:
    kept = saving.save(desk, path, story_html(desk), "story", ask=ask)
    return {**telling(said("did", f"Wrote the story to {path}."), *kept), "file": str(path)}


def story_html(desk: Desk) -> str:
    return page(story(desk))


def page(story: Story) -> str:
    sections = [
        _section("Fame, round by round", _chart(story)),
        _section("The chronicle", _wrapped("ol", "chronicle", _chronicle(story))),
        _section("Pride of the kingdom", _wrapped("ul", "cards", map(_card, story["finest"]))),
        _section("Best upgrades", _wrapped("ol", "ledger", _upgrades(story))),
        _section("Named in ink", _wrapped("ul", "cards", map(_card, story["named"]))),
        _section("From the margins", "".join(_notes(story))),
    ]
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>The story of {escape(story["name"])}</title>
<style>{_STYLE.read_text(encoding="utf-8")}</style>
{_header(story)}
<main>
{"".join(sections)}
</main>
<footer>A kingdom of Kingdom Legacy, as recorded with kl-tracker. This page names cards that its player has
discovered, and no others.</footer>
</html>
"""


def _header(story: Story) -> str:
    first, last = _day(story["began"]), _day(story["last_played"])
    figures = [
        (sum(chapter["rounds"] for chapter in story["chapters"]), "round"),
        (story["cards"], "card"),
        (sum(chapter["upgrades"] for chapter in story["chapters"]), "upgrade"),
        (story["sittings"], "sitting"),
    ]
    items = (f"<li><b>{n:,}</b> {plural(n, noun).partition(' ')[2]}</li>" for n, noun in figures if n)
    return f"""<header>
<p class="over">The story of</p>
<h1>{escape(story["name"])}</h1>
<p>{escape(story["standing"])} &middot; {first if first == last else f"{first} to {last}"}</p>
<svg viewBox="0 0 480 80" preserveAspectRatio="xMidYMax slice" aria-hidden="true"><path d="{_SKYLINE}"/></svg>
</header>
<div class="figures"><p class="seal"><b>{story["total"]:,}</b> fame</p>{_wrapped("ul", "", items)}</div>"""


def _chart(story: Story) -> str:
    """The line stretches with the page, while its labels are ordinary text and keep their size."""
    points = story["points"]
    if len(points) < 2:
        return ""
    ticks = _ticks([point["fame"] for point in points])

    def x(at: float) -> float:
        return round(100 * min(max(at, 0), len(points) - 1) / (len(points) - 1), 2)

    def y(fame: int) -> float:
        return round(100 * (ticks[-1] - fame) / (ticks[-1] - ticks[0]), 2)

    parts = []
    for chapter, run in groupby(range(len(points)), lambda at: points[at]["chapter"]):
        first, *more = run
        left, right = x(first - 1), x(more[-1] if more else first)
        place = f"left:{left}%;width:{right - left:.2f}%"
        parts.append(f'<div class="band hue{chapter % 4}" style="{place}"><span>{chapter + 1}</span></div>')
    parts += [f'<div class="tick" style="top:{y(tick)}%"><span>{tick:,}</span></div>' for tick in ticks]
    line = " ".join(f"{x(at)},{y(point['fame'])}" for at, point in enumerate(points))
    parts.append(
        '<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">'
        f'<polygon points="0,{y(0)} {line} 100,{y(0)}"/><polyline points="{line}"/></svg>'
    )
    purges, scores = ({one["point"] for one in lines} for lines in (story["purges"], story["scores"]))
    for at, point in enumerate(points):
        kind = "score" if at in scores or at == len(points) - 1 else "purge" if at in purges else ""
        title = escape(f"{when(story, at)}: {point['fame']} fame")
        place = f"left:{x(at)}%;top:{y(point['fame'])}%"
        parts.append(f'<i class="dot {kind}" style="{place}" title="{title}"></i>')
    key = [
        f'<li><span class="numeral hue{at % 4}">{at + 1}</span> {escape(chapter["name"])}</li>'
        for at, chapter in enumerate(story["chapters"])
    ]
    if purges - {None}:
        key.append('<li><i class="dot purge"></i> purge</li>')
    summary = f"Fame went from {points[0]['fame']} to {points[-1]['fame']}."
    chart = f'<div class="chart" role="img" aria-label="{summary}">{"".join(parts)}</div>'
    return chart + _wrapped("ul", "key", key)


def _ticks(values: list[int]) -> list[int]:
    """At most six round numbers that span the values and zero."""
    low, high = min(0, *values), max(1, *values)
    size = 10 ** max(0, floor(log10((high - low) / 5)))
    step = next(size * times for times in (1, 2, 5, 10) if size * times * 5 >= high - low)
    return list(range(floor(low / step) * step, ceil(high / step) * step + 1, step))


def _chronicle(story: Story) -> Iterable[str]:
    def chapter_of(line: PathLine) -> int | None:
        return None if line["point"] is None else story["points"][line["point"]]["chapter"]

    earlier = [
        f"<p>{escape(one['label'])}: <b>{one['fame']:,}</b> fame.</p>"
        for one in [*story["scores"], *story["purges"]]
        if one["point"] is None and one["fame"] is not None
    ]
    if earlier:
        heading = "<h3>Written on the box</h3>"
        yield f'<li><span class="numeral"></span><div>{heading}{"".join(earlier)}</div></li>'
    for at, chapter in enumerate(story["chapters"]):
        purges = "".join(_purge(one) for one in story["purges"] if chapter_of(one) == at)
        gain = chapter["fame"] - chapter["fame_before"]
        yield (
            f'<li><span class="numeral hue{at % 4}">{at + 1}</span><div><h3>{escape(chapter["name"])}</h3>'
            f"<p>{_summary(chapter)}</p>{purges}</div>"
            f'<p class="sum"><b>{chapter["fame"]:,}</b> {gain:+,}</p></li>'
        )


def _summary(chapter: Chapter) -> str:
    counts = [
        plural(chapter["rounds"], "round") if chapter["rounds"] else "",
        f"{plural(chapter['discovered'], 'card')} discovered" if chapter["discovered"] else "",
        plural(chapter["upgrades"], "upgrade") if chapter["upgrades"] else "",
    ]
    if not any(counts):
        return "" if chapter["finished"] else "The tale is yet to be told."
    return f"{listing(filter(None, counts))}{'' if chapter['finished'] else ' so far'}."


def _purge(purge: PathLine) -> str:
    names = list(dict.fromkeys(purge["cards"]))[:_PURGED_BY_NAME]
    if others := sum(name not in names for name in purge["cards"]):
        names.append(plural(others, "more card"))
    gone = f"{escape(listing(names))} passed into legend" if names else "A purge"
    return f'<p class="purged"><i class="dot purge"></i> {gone}, for <b>{purge["fame"] or 0:,}</b> fame.</p>'


def _card(card: StoryCard) -> str:
    banner = next((tag for tag in _BANNERS if tag in card["tags"]), "")
    banner = "negative" if card["negative"] else "permanent" if card["permanent"] else banner
    gone = card["place"] in ("purged", "destroyed")
    worth = f"<em>{card['place']}</em>" if gone else f'<p class="seal"><b>{card["fame"]:,}</b> fame</p>'
    tags = escape(", ".join(card["tags"])) or "&nbsp;"
    return f'<li class="{banner}"><h3>{escape(card["name"])}</h3>{worth}<small>{tags}</small></li>'


def _upgrades(story: Story) -> Iterable[str]:
    for one in story["upgrades"]:
        yield (
            f"<li><p>{escape(one['was'])} <span>became</span> <b>{escape(one['became'])}</b>"
            f'<small>{escape(when(story, one["point"]))}</small></p><b class="gain">{one["gain"]:+}</b></li>'
        )


def _notes(story: Story) -> Iterable[str]:
    def quote(text: str, source: str) -> str:
        caption = f"<figcaption>{escape(source)}</figcaption>"
        return f"<figure><blockquote>{escape(text)}</blockquote>{caption}</figure>"

    for note in story["notes"]:
        where = [note["during"], f"round {note['round']}" if note["round"] else ""]
        yield quote(note["text"], ", ".join(filter(None, where)) or f"on {story['name']}")
    for card in story["noted"]:
        yield quote(card["note"], f"on {card['name']}")


def _section(title: str, body: str) -> str:
    return f"<section><h2>{title}</h2>\n{body}</section>\n" if body else ""


def _wrapped(tag: str, kind: str, items: Iterable[str]) -> str:
    inside = "\n".join(items)
    return f'<{tag} class="{kind}">{inside}</{tag}>' if inside else ""


def _day(at: str) -> str:
    day = datetime.fromisoformat(at).astimezone()
    return f"{day.day} {day:%B %Y}"

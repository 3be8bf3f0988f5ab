"""How each command and screen grows with ten times the cards and ten times the history."""

from statistics import median

from benchmarks import fronts
from benchmarks.timing import KL, Bench

TARGET = 12  # times the time or memory
# In this order they leave each campaign as the next one needs it. "{}" is the home's folder.
COMMANDS = (
    "undo --entry 2", "undo --card dl:57", "mark dl:21", "turn dl:83", "fix dl:21 --marks 3", "undo 3",
    "redo", "note --round Calm", "status", "list", "score", "path", "upgrades", "deck", "expansions",
    "card dl:83", "search tag:person", "ask what does reset mean", "log", "log dl:83", "story",
    "story --out {}/story.html", "export {}/campaign.yaml", "export {}/campaign.json", "export {}/cards.csv",
    "export {}/sheet.html", "campaigns", "backup", "doctor", "copy Twin", "import {}/campaign.yaml",
    "import {}/campaign.json",
)  # fmt: skip
EVERYDAY_SCREENS = ("/", "/round", "/card/dl:83", "/score", "/more", "/history", "/ask?q=reset")
OTHER_SCREENS = ("/?q=person", "/upgrades", "/deck", "/expansions", "/history?card=dl:83", "/story/frame")
_LOADS = 9


def report(bench: Bench) -> None:
    """Prints a table of the full campaign against the large one. Both are changed by it."""
    print(f"\n| ten times the campaign | full | tenfold | × time | × memory | target |\n{'| --- ' * 6}|")

    def row(what: str, seconds: list[float], megabytes: list[float]) -> None:
        slower, larger = seconds[1] / seconds[0], megabytes[1] / megabytes[0]
        times = " | ".join(f"{one * 1000:.0f} ms" for one in seconds)
        verdict = bench.verdict(max(slower, larger), TARGET)
        print(f"| {what} | {times} | {slower:.3g} | {larger:.3g} | {TARGET}{verdict} |")

    homes = ("as built", "large")
    for home in homes:
        bench.time("the day's backup", [KL, "config", "spoilers", "off"], home)
    for line in COMMANDS:
        names = [f"{home} {line}" for home in homes]
        for name, home in zip(names, homes, strict=True):
            bench.time(name, [KL, *(word.format(bench.folder / home) for word in line.split())], home)
        seconds = [bench.seconds[name][0] for name in names]
        row(f"`kl {line.replace('{}/', '')}`", seconds, [bench.megabytes[name] for name in names])
    addresses = (*EVERYDAY_SCREENS, *OTHER_SCREENS)
    small, large = fronts.screens(KL, [(bench.env(home), "/c/1") for home in homes], addresses, _LOADS)
    for address in addresses:
        pair = small[address], large[address]
        row(f"the screen `{address}`", [median(one.seconds) for one in pair], [one.megabytes for one in pair])

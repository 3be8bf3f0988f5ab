"""Measures every speed target side by side, and exits with 1 if one is missed.

Needs Linux and the extra [web].

This process imports nothing of kl, because a child's peak memory starts from its parent's.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks import fronts, growth
from benchmarks.timing import IMPORT, KL, NO_TARGET, Bench

COLD = {
    "status": "status",
    "card": "card dl:83",
    "search": "search tag:person",
    "ask": "ask what does reset mean",
    "turn": "turn dl:83",
    "undo": "undo",
    "fix": "fix dl:21 --marks 3",
}
COLD_TARGET, PROMPT_TARGET, PAGE_TARGET = 1.25, 0.04, 0.06  # times the import
COMPLETION = {"_KL_COMPLETE": "complete_bash", "COMP_WORDS": "kl turn 8", "COMP_CWORD": "2"}
MOST_BACKUPS = 7 + 20 + 5 * 3  # daily, before a restore, and the five other kinds
FLEETS = {"60": "60 cards at home", "0": "no cards at home"}


def one_pass(bench: Bench) -> None:
    """Times every cold start once."""
    bench.time("import", IMPORT)
    bench.time("coloured", [KL, "status"], TTY_COMPATIBLE="1")
    bench.time("help", [KL, "--help"])
    bench.time("completion", [KL], "full", **COMPLETION)
    shutil.rmtree(bench.folder / "first", ignore_errors=True)
    bench.time("first", [KL, "new", "First"], "first")
    for home in FLEETS:
        bench.time(f"plan {home}", [KL, "plan"], home)
    for name, line in COLD.items():
        bench.time(f"import before {name}", IMPORT)
        for home in ("full", "tenfold"):
            bench.time(f"{home} {name}", [KL, *line.split()], home)
    for home in ("full", "tenfold"):  # so that the next pass has something to fix
        bench.time("tidying", [KL, "undo"], home)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--passes", type=int, default=7, help="how often each cold start is timed")
    passes = parser.parse_args().passes
    began = time.monotonic()
    with TemporaryDirectory(prefix="kl-benchmark-") as folder:
        bench = Bench(Path(folder))
        for kind in ("full", "tenfold", "large", "counting", *FLEETS):
            subprocess.run(
                [sys.executable, "-m", "benchmarks.campaigns", f"{folder}/{kind}", kind],
                env=bench.env(kind),
                check=True,
            )
        shutil.copytree(f"{folder}/full", f"{folder}/as built")
        one_pass(bench)  # warms the disk cache, compiles the bytecode and makes the day's backup
        for front in (fronts.at_the_prompt, fronts.on_the_page):
            front(KL, bench.env("full"), 4)
        bench.seconds.clear()
        bench.megabytes.clear()
        for _ in range(passes):
            one_pass(bench)
        report(bench, passes)
        growth.report(bench)
    print(f"\nThis took {(time.monotonic() - began) / 60:.0f} minutes.")
    sys.exit(bench.missed)


def report(bench: Bench, passes: int) -> None:
    baseline = median(bench.seconds["import"])
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {passes} passes.")
    print(
        f"The import takes {baseline * 1000:.0f} ms.\n\n| what | measured | figure | target |\n"
        "| --- | --- | --- | --- |"
    )
    for name in COLD:
        bench.against(f"`kl {name}`, cold", f"full {name}", f"import before {name}", COLD_TARGET, "× import")
    bench.against("`kl status`, cold, drawn as at a terminal", "coloured", "import", NO_TARGET, "× import")
    bench.against("`kl --help`", "help", "import", 0.5, "× import")
    bench.against("a shell completion", "completion", "import", 0.5, "× import")
    bench.against("the very first command", "first", "import", 3, "× import")
    for home, words in FLEETS.items():
        bench.against(f"`kl plan`, largest fleet, {words}", f"plan {home}", "full status", 1.5, "× status")
    report_on_the_fronts(bench, min(200, 30 * passes))
    for home in ("full", "tenfold"):
        bench.seconds[home] = [
            sum(one) for one in zip(*(bench.seconds[f"{home} {n}"] for n in COLD), strict=True)
        ]
    bench.against("ten times the history: the cold commands above", "tenfold", "full", 1.1, "× time")
    more = max(bench.megabytes[f"tenfold {name}"] / bench.megabytes[f"full {name}"] for name in COLD)
    bench.row("ten times the history: the worst of them", "", more, 1.1, "× memory")
    report_on_everyday_screens(bench)
    largest = max(bench.megabytes, key=bench.megabytes.__getitem__)
    bench.row("memory, the most of any process", largest, bench.megabytes[largest], 100, "MB")
    database = (bench.folder / "full" / "kl.sqlite").stat().st_size / 1e6
    backup = max(path.stat().st_size for path in (bench.folder / "full" / "backups").iterdir()) / 1e6
    sizes = f"{database:.2f} MB + {MOST_BACKUPS} × {backup:.2f} MB"
    bench.row("disk: a full campaign and all its backups", sizes, database + MOST_BACKUPS * backup, 10, "MB")


def report_on_everyday_screens(bench: Bench) -> None:
    # The campaign with the long history is the tenth in its folder.
    campaigns = [(bench.env("full"), "/c/1"), (bench.env("tenfold"), "/c/10")]
    usual, long = fronts.screens(KL, campaigns, growth.EVERYDAY_SCREENS, 30)
    for address in growth.EVERYDAY_SCREENS:
        seconds = median(long[address].seconds)
        slower = seconds / median(usual[address].seconds)
        bench.row(f"ten times the history: `{address}`", f"{seconds * 1000:.0f} ms", slower, 1.25, "× time")


def report_on_the_fronts(bench: Bench, count: int) -> None:
    def import_thrice() -> None:
        for _ in range(3):
            bench.time("between", IMPORT)

    def p95(what: str, times: list[float], target: float) -> None:
        """Prints the 95th percentile against the imports just before and after."""
        import_thrice()
        baseline = median(bench.seconds["between"][-6:])
        slow = quantiles(times, n=20, method="inclusive")[-1]
        bench.row(what, f"{slow * 1000:.1f} ms", slow / baseline, target, "× import")

    import_thrice()
    moves = {}
    for home, words in (("full", ""), ("tenfold", ", ten times the history")):
        for where, front, target in (
            ("in `kl play`", fronts.at_the_prompt, PROMPT_TARGET),
            ("on the page", fronts.on_the_page, PAGE_TARGET),
        ):
            moves[home, front], bench.megabytes[f"{home} {where}"] = front(KL, bench.env(home), count)
            p95(f"a move {where}, p95{words}", moves[home, front], target)
    for line in ("upgrades", "deck"):
        p95(
            f"`{line}` in `kl play`, p95",
            fronts.at_the_prompt(KL, bench.env("full"), count // 2, [line])[0],
            0.1,
        )
    counting = median(fronts.at_the_prompt(KL, bench.env("counting"), 20)[0])
    ratio = counting / median(moves["full", fronts.at_the_prompt])
    bench.row(
        "a move with ten times the cards, all counting cards",
        f"{counting * 1000:.0f} ms",
        ratio,
        12,
        "× move",
    )


if __name__ == "__main__":
    main()

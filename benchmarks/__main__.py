"""Measures every speed target side by side, and exits with 1 if one is missed.

Needs Linux and the extra [web].

This process imports nothing of kl, because a child's peak memory starts from its parent's.
"""

import argparse
import math
import os
import platform
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks import fronts

KL = str(Path(sys.executable).with_name("kl"))
IMPORT = [sys.executable, "-c", "import typer, rich.console, sqlmodel"]
COLD = {
    "status": "status",
    "card": "card dl:83",
    "search": "search tag:person",
    "turn": "turn dl:83",
    "undo": "undo",
    "fix": "fix dl:21 --marks 3",
}
COMPLETION = {"_KL_COMPLETE": "complete_bash", "COMP_WORDS": "kl turn 8", "COMP_CWORD": "2"}
MOST_BACKUPS = 7 + 20 + 5 * 3  # daily, before a restore, and the five other kinds
FLEETS = {"60": "60 cards at home", "0": "no cards at home"}


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.megabytes: dict[str, float] = defaultdict(float)
        self.missed = False

    def env(self, home: str) -> dict[str, str]:
        """Bytecode is cached, as it is after an installation, and for the yardstick alike."""
        env = {
            **os.environ,
            "KL_HOME": str(self.folder / home),
            "PYTHONPYCACHEPREFIX": str(self.folder / "pyc"),
        }
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        return env

    def time(self, name: str, command: list[str], home: str = "full", **more: str) -> None:
        began = time.perf_counter()
        process = subprocess.Popen(command, env=self.env(home) | more, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        self.seconds[name].append(time.perf_counter() - began)
        self.megabytes[name] = max(self.megabytes[name], usage.ru_maxrss / 1000)
        process.returncode = status
        if status:
            raise SystemExit(f"{' '.join(command)} failed.")

    def one_pass(self) -> None:
        self.time("import", IMPORT)
        for name, line in COLD.items():
            self.time(f"import before {name}", IMPORT)
            for home in ("full", "tenfold"):
                self.time(f"{home} {name}", [KL, *line.split()], home)
        for home in ("full", "tenfold"):  # so that the next pass has something to fix
            self.time("tidying", [KL, "undo"], home)
        self.time("coloured", [KL, "status"], TTY_COMPATIBLE="1")
        self.time("help", [KL, "--help"])
        self.time("completion", [KL], "full", **COMPLETION)
        shutil.rmtree(self.folder / "first", ignore_errors=True)
        self.time("first", [KL, "new", "First"], "first")
        for home in FLEETS:
            self.time(f"plan {home}", [KL, "plan"], home)

    def row(self, what: str, measured: str, figure: float, target: float, unit: str) -> None:
        self.missed |= figure > target
        verdict = " MISSED" if figure > target else ""
        goal = f"{target:g}" if math.isfinite(target) else "none"
        print(f"| {what} | {measured} | {figure:.3g} {unit} | {goal}{verdict} |")

    def against(self, what: str, name: str, other: str, target: float, unit: str) -> None:
        """Ratios are taken within a pass, since a shared machine's speed drifts between passes."""
        ratio = median(a / b for a, b in zip(self.seconds[name], self.seconds[other], strict=True))
        self.row(what, f"{median(self.seconds[name]) * 1000:.0f} ms", ratio, target, unit)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--passes", type=int, default=15, help="how often each cold start is timed")
    passes = parser.parse_args().passes
    with TemporaryDirectory(prefix="kl-benchmark-") as folder:
        bench = Bench(Path(folder))
        for kind in ("full", "tenfold", "counting", *FLEETS):
            subprocess.run(
                [sys.executable, "-m", "benchmarks.campaigns", f"{folder}/{kind}", kind],
                env=bench.env(kind),
                check=True,
            )
        bench.one_pass()  # warms the disk cache, compiles the bytecode and makes the day's backup
        for front in (fronts.at_the_prompt, fronts.on_the_page):
            front(KL, bench.env("full"), 4)
        bench.seconds.clear()
        bench.megabytes.clear()
        for _ in range(passes):
            bench.one_pass()
        report(bench, passes)
    sys.exit(bench.missed)


def report(bench: Bench, passes: int) -> None:
    baseline = median(bench.seconds["import"])
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {passes} passes.")
    print(
        f"The import takes {baseline * 1000:.0f} ms.\n\n| what | measured | figure | target |\n"
        "| --- | --- | --- | --- |"
    )
    for name in COLD:
        bench.against(f"`kl {name}`, cold", f"full {name}", f"import before {name}", 1, "× import")
    bench.against("`kl status`, cold, drawn as at a terminal", "coloured", "import", math.inf, "× import")
    bench.against("`kl --help`", "help", "import", 0.5, "× import")
    bench.against("a shell completion", "completion", "import", 0.5, "× import")
    bench.against("the very first command", "first", "import", 3, "× import")
    for home, words in FLEETS.items():
        bench.against(f"`kl plan`, largest fleet, {words}", f"plan {home}", "full status", 1.5, "× status")
    report_on_the_fronts(bench, min(200, 24 * passes))
    for home in ("full", "tenfold"):
        bench.seconds[home] = [
            sum(one) for one in zip(*(bench.seconds[f"{home} {n}"] for n in COLD), strict=True)
        ]
    bench.against("ten times the history: the six cold commands", "tenfold", "full", 1.1, "× time")
    more = max(bench.megabytes[f"tenfold {name}"] / bench.megabytes[f"full {name}"] for name in COLD)
    bench.row("ten times the history: the worst of the six", "", more, 1.1, "× memory")
    largest = max(bench.megabytes, key=bench.megabytes.__getitem__)
    bench.row("memory, the most of any process", largest, bench.megabytes[largest], 100, "MB")
    database = (bench.folder / "full" / "kl.sqlite").stat().st_size / 1e6
    backup = max(path.stat().st_size for path in (bench.folder / "full" / "backups").iterdir()) / 1e6
    sizes = f"{database:.2f} MB + {MOST_BACKUPS} × {backup:.2f} MB"
    bench.row("disk: a full campaign and all its backups", sizes, database + MOST_BACKUPS * backup, 10, "MB")


def report_on_the_fronts(bench: Bench, count: int) -> None:
    def import_thrice() -> None:
        for _ in range(3):
            bench.time("between", IMPORT)

    def p95(what: str, times: list[float], target: float) -> None:
        """Against the imports just before and after, since the machine's speed drifts."""
        import_thrice()
        baseline = median(bench.seconds["between"][-6:])
        slow = quantiles(times, n=20, method="inclusive")[-1]
        bench.row(what, f"{slow * 1000:.1f} ms", slow / baseline, target, "× import")

    import_thrice()
    moves = {}
    for home, words in (("full", ""), ("tenfold", ", ten times the history")):
        for where, front in (("in `kl play`", fronts.at_the_prompt), ("on the page", fronts.on_the_page)):
            moves[home, front], bench.megabytes[f"{home} {where}"] = front(KL, bench.env(home), count)
            p95(f"a move {where}, p95{words}", moves[home, front], 0.04)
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

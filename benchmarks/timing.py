"""Timing processes, and printing each figure beside its target."""

import math
import os
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

KL = str(Path(sys.executable).with_name("kl"))
IMPORT = [sys.executable, "-c", "import typer, rich.console, sqlmodel"]
NO_TARGET = math.inf


class Bench:
    """The timings and peak memory so far, by name. Each home is a folder of `folder`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.megabytes: dict[str, float] = defaultdict(float)
        self.missed = False

    def env(self, home: str) -> dict[str, str]:
        """Returns the environment for a home. Bytecode is cached, as it is after an installation."""
        env = {
            **os.environ,
            "KL_HOME": str(self.folder / home),
            "PYTHONPYCACHEPREFIX": str(self.folder / "pyc"),
        }
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        return env

    def time(self, name: str, command: list[str], home: str = "full", **more: str) -> None:
        """Runs a command once, and ends the benchmark if it fails."""
        began = time.perf_counter()
        process = subprocess.Popen(
            command, env=self.env(home) | more, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        self.seconds[name].append(time.perf_counter() - began)
        self.megabytes[name] = max(self.megabytes[name], usage.ru_maxrss / 1000)
        process.returncode = status
        if status:
            raise SystemExit(f"{' '.join(command)} failed.")

    def row(self, what: str, measured: str, figure: float, target: float, unit: str) -> None:
        goal = f"{target:g}" if math.isfinite(target) else "none"
        print(f"| {what} | {measured} | {figure:.3g} {unit} | {goal}{self.verdict(figure, target)} |")

    def against(self, what: str, name: str, other: str, target: float, unit: str) -> None:
        """Prints the median ratio of two timings within a pass, since a machine's speed drifts."""
        ratio = median(a / b for a, b in zip(self.seconds[name], self.seconds[other], strict=True))
        self.row(what, f"{median(self.seconds[name]) * 1000:.0f} ms", ratio, target, unit)

    def verdict(self, figure: float, target: float) -> str:
        """Notes a missed target, and returns the word to print after it."""
        self.missed |= figure > target
        return " MISSED" if figure > target else ""

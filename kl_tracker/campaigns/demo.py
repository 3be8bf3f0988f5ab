"""A finished voyage in a scratch folder, so that trying the wizard touches no campaign."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from kl_tracker.campaigns import managing
from kl_tracker.campaigns.desk import Desk
from kl_tracker.paths import bundled

PLAN = bundled("data") / "demo" / "plan.yaml"


@contextmanager
def scratch_voyage() -> Iterator[Desk]:
    with TemporaryDirectory(prefix="kl-demo-") as folder:
        desk = Desk(Path(folder))
        managing.new(desk, "Demo", table=bundled("data") / "demo" / "table.yaml")
        yield desk

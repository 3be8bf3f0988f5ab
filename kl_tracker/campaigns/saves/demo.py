"""Sets up a temporary campaign at the end of Distant Lands, in which the player can try out card 159."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from kl_tracker.campaigns.saves import campaign_list
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.paths import bundled_folder

PLAN = bundled_folder("data") / "demo" / "plan.yaml"


@contextmanager
def demo_tracker() -> Iterator[Tracker]:
    with TemporaryDirectory(prefix="kl-demo-") as folder:
        tracker = Tracker(Path(folder))
        campaign_list.new(tracker, "Demo", table=bundled_folder("data") / "demo" / "table.yaml")
        yield tracker

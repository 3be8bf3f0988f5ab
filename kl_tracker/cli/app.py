"""The whole of `kl`."""

from kl_tracker.cli import groups, play_and_serve
from kl_tracker.cli.dispatch import Dispatcher

GROUPS = {**groups.GROUPS, "At the table": (play_and_serve.app,)}
_KL = Dispatcher(GROUPS)
command, command_names, run = _KL.command, _KL.names, _KL.run

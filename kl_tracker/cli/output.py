"""Prints what a function of `campaigns/` has returned, as JSON or as text for a player."""

import json
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, TypeVar, cast, overload

from kl_tracker.cli.wording import worded

if TYPE_CHECKING:
    from kl_tracker.campaigns.results import Result

Data = TypeVar("Data", bound=Mapping[str, object])


@overload
def show(view: "Result", as_json: bool) -> None: ...
@overload
def show(view: Data, as_json: bool, draw: Callable[[Data], None]) -> None: ...
def show(view: Mapping[str, object], as_json: bool, draw: Callable[..., None] | None = None) -> None:
    """Prints a view, which is plain data. Without `draw`, it is shown as the outcome of a change."""
    if as_json:
        if "lines" in view:  # messages, whose suggested next actions are spelt out as commands
            lines = cast("Result", view)["lines"]
            worded_lines = [{**line, "text": worded(line["text"], line["next"])} for line in lines]
            view = {**view, "lines": worded_lines}
        print(json.dumps(view, indent=2))
    elif draw:
        draw(view)
    else:
        from kl_tracker.cli.views.outcome import draw_outcome

        draw_outcome(cast("Result", view))

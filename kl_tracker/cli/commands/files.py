"""Defines the commands that write and read files: export and import."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from kl_tracker.cli.options import Answers, Json, PrintingOption
from kl_tracker.cli.output import show
from kl_tracker.cli.session import tracker

app = typer.Typer()


@app.command("export")
def export(file: Path, as_json: Json = False) -> None:
    """Write the campaign (.yaml, .json), its cards (.csv) or a sheet (.html)."""
    from kl_tracker.campaigns.saves import transfers
    from kl_tracker.cli.questions.confirmation import with_answers

    show(with_answers(partial(transfers.export, tracker(), file), as_json), as_json)


@app.command("import")
def import_file(
    file: Path,
    name: Annotated[str | None, typer.Option(help="What to call the campaign.")] = None,
    printing: PrintingOption = None,
    answers: Answers = None,
    as_json: Json = False,
) -> None:
    """Read an export, a table, a spreadsheet or another tool's save."""
    from kl_tracker.campaigns.saves import transfers
    from kl_tracker.cli.questions.confirmation import with_answers

    run_import = partial(transfers.import_file, tracker(), file, name, printing)
    show(with_answers(run_import, as_json, answers), as_json)

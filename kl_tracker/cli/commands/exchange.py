"""Files in and out."""

from pathlib import Path
from typing import Annotated

import typer

from kl_tracker.cli.options import Json, PrintingOption
from kl_tracker.cli.output import show
from kl_tracker.cli.replacing import asker
from kl_tracker.cli.session import desk

app = typer.Typer()


@app.command("export")
def export(file: Path, as_json: Json = False) -> None:
    """Write the campaign (.yaml, .json), its cards (.csv) or a sheet (.html)."""
    from kl_tracker.campaigns import exchange

    show(exchange.export(desk(), file, asker(as_json)), as_json)


@app.command("import")
def import_file(
    file: Path,
    name: Annotated[str | None, typer.Option(help="What to call the campaign.")] = None,
    printing: PrintingOption = None,
    as_json: Json = False,
) -> None:
    """Read an export, a table, a spreadsheet or another tool's save."""
    from kl_tracker.campaigns import exchange

    show(exchange.import_file(desk(), file, name, printing), as_json)

"""Between expansions."""

import typer

app = typer.Typer()

"""Putting the record right."""

import typer

app = typer.Typer()

"""The Typer commands, a module for each group in `kl --help`."""

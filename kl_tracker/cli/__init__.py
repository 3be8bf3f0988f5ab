"""Implements the `kl` command. Commands import their code only when run, to keep `--help` quick."""

"""The `kl` command. Modules that declare commands import the use cases late, to keep `--help` quick."""

"""An unofficial companion for Kingdom Legacy.

The public surface is the `kl` command; see docs/scripting.md.
"""

"""Implements the interactive prompt that `kl play` opens."""

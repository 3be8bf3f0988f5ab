"""Turns the results of `campaigns/` into HTML."""

"""Bringing the record in line with a table that was not tracked."""

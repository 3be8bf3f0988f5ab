"""Holds the moves that a player records, each checked against the printed card."""
